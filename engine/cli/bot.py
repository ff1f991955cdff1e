"""`surefoot bot`: lets our bot, and one of the user's, play random boards on every core."""

from __future__ import annotations

import json
from concurrent.futures import BrokenExecutor
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from ..api.arguments import seed_from
from ..api.bots import DEFAULT_GAMES, MAX_GAMES, Score
from ..core.errors import InputError
from ..core.work import finish
from ..play.session.options import read_setup, whole_number
from ..solver.bot.strategy import game_seed, play_random_board
from .bot_file import BotFile
from .cores import on_every_core
from .terminal import finish_with_progress

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from collections.abc import Callable

    from ..core.work import Work
    from ..play.session.options import Options

    Player = Callable[[Options, list[str]], int]  # plays the boards of some seeds, and counts its wins

# Batches depend on the number of games alone, so that a bot with a memory does the same on any number of cores.
BATCHES = 32
LARGEST_BATCH = 200
HELP = {
    "level": "as for generate; in Xmas only a perfect game counts as a win",
    "first": "opening (the default): start with an opening at row 3, column 3, counting from 0; safe: in a corner",
    "games": f"how many games ({DEFAULT_GAMES} by default)",
    "seed": "any text; the same seed and settings give the same games",
}


def add_arguments(parser: ArgumentParser) -> None:
    for name, text in HELP.items():
        parser.add_argument(f"--{name}", help=text)
    parser.add_argument("--player", metavar="FILE", help="a Python file whose choose(position) plays beside our bot")
    parser.add_argument("--json", action="store_true", help="print a JSON object with games and wins")


def run(args: Namespace) -> None:
    options = {name: getattr(args, name) for name in HELP if getattr(args, name) is not None}
    read_setup(options)  # a bad option is refused before any process starts
    games = whole_number(options, "games", 1, MAX_GAMES, DEFAULT_GAMES)
    seed = seed_from(options)

    def score(player: Player, label: str) -> Score:
        return Score(games, finish_with_progress(count_wins(player, options, seed, games), label))

    if args.player is None:
        ours = score(our_bot, "Playing")
        print(json.dumps({"games": games, "wins": ours.wins}) if args.json else f"The bot won {ours}.")
        return
    theirs = score(BotFile(args.player).count_wins, "Your bot is playing")
    ours = score(our_bot, "Surefoot's bot is playing")
    if args.json:
        print(json.dumps({"games": games, "wins": theirs.wins, "surefoot_wins": ours.wins}))
    else:
        print(f"Your bot won {theirs}.\nSurefoot's bot won {ours}.")


def our_bot(options: Options, seeds: list[str]) -> int:
    setup = read_setup(options)
    return sum(finish(play_random_board(setup, seed)) for seed in seeds)


def count_wins(player: Player, options: Options, seed: str, games: int) -> Work[int]:
    """Return the player's wins in a seed's series of games, which are shared out among the cores."""
    size = min(ceil(games / BATCHES), LARGEST_BATCH)
    batches = [range(first, min(first + size, games)) for first in range(0, games, size)]
    try:
        return sum((yield from on_every_core(partial(_play_batch, player, options, seed), batches)))
    except BrokenExecutor:
        raise InputError("The bot's process ended in the middle of a game.") from None


def _play_batch(player: Player, options: Options, seed: str, batch: range) -> int:
    return player(options, [game_seed(seed, index) for index in batch])
