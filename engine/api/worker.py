"""What the page's worker runs: a user's bot, on MicroPython.

The worker makes a `Run`, and calls its `step` again and again, because MicroPython collects garbage only between calls.
An error is left to end the run: the worker sends its traceback to the page.
"""

from __future__ import annotations

import builtins
import json
import sys
from typing import TYPE_CHECKING

from ..solver.bot.strategy import game_seed, play_random_board
from .bots import BotGame, bot_in, bot_setup
from .exceptions import Error

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..core.deal import Setup

    # A reply; a game in which it is the bot's turn; or a number, while there is nothing to tell.
    Replies = Iterator[dict[str, object] | BotGame | float]

FILE_NAME = "bot.py"


class Run:
    """One press of Watch or Score. `request` is JSON, with the bot's `source`, a `level`, a `seed` and `solver`.

    Each reply is a turn of the seed's game. Given a number of `games`, each is a whole game of the seed's series,
    which Surefoot's bot plays too from the index `compare_from` on.
    """

    def __init__(self, request: str) -> None:
        asked = json.loads(request)
        sys.modules["surefoot"] = sys.modules[__name__.rsplit(".", 1)[0]]
        builtins.input = _no_input  # MicroPython's would wait for ever
        names: dict[str, object] = {"__name__": "bot"}
        exec(compile(asked["source"], FILE_NAME, "exec"), names)
        self._choose, setup = bot_in(names), bot_setup({"level": asked["level"]})
        if "games" in asked:
            self._replies = _score(setup, asked["seed"], asked["solver"], asked["games"], asked["compare_from"])
        else:
            self._replies = _watch(setup, asked["seed"], asked["solver"])

    def step(self) -> str:
        """Work for a moment, and return the next reply as JSON, or "" if there is none yet."""
        reply = next(self._replies)
        if isinstance(reply, BotGame):
            reply.take_turn(self._choose)
        return json.dumps(reply) if isinstance(reply, dict) else ""


def _no_input(*_prompt: object) -> str:
    raise Error("A bot cannot use input(): it plays by itself, and there is nowhere to type.")


def _watch(setup: Setup, seed: str, solver: bool) -> Replies:
    game, told = BotGame(setup, seed, solver), 0
    while True:  # the page stops asking when the game ends
        yield {"cells": game.opened[told:]}
        told = len(game.opened)
        yield game


def _score(setup: Setup, series: str, solver: bool, games: int, compare_from: int) -> Replies:
    for index in range(games):
        seed = game_seed(series, index)
        game = BotGame(setup, seed, solver)
        while not game.is_over():
            yield game
        ours = index >= compare_from and (yield from play_random_board(setup, seed))
        yield {"cells": game.opened, "won": game.won(), "surefoot_won": ours}
