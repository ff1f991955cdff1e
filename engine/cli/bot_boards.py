"""The boards of a run of `surefoot bot`, in batches for the cores."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import ceil
from typing import TYPE_CHECKING

from ..api.bots import BotGame, bot_board, bot_setup, surefoot_wins
from ..core.deal import NO_GUESS
from ..solver.bot.strategy import game_seed
from .cores import on_every_core

if TYPE_CHECKING:
    from ..core.deal import Setup
    from ..core.work import Work
    from ..play.session.options import Options

# Batches depend on the number of games alone, so that a bot with a memory does the same on any number of cores.
BATCHES = 32
LARGEST_BATCH = 200


@dataclass(frozen=True)
class Boards:
    """Some games of a seed's series, as plain data that can be sent to a process."""

    options: Options
    series: str
    games: range
    layouts: tuple[bytes | None, ...] = ()  # if they were dealt in advance

    def setup(self) -> Setup:
        return bot_setup(self.options)

    def seeds(self) -> list[str]:
        return [game_seed(self.series, index) for index in self.games]

    def rest(self) -> Boards:
        """Return all but the first."""
        return replace(self, games=self.games[1:], layouts=self.layouts[1:])

    def first_game(self, solver: bool) -> BotGame:
        layout = self.layouts[0] if self.layouts else None
        return BotGame(self.setup(), game_seed(self.series, self.games.start), solver, layout)


def in_batches(options: Options, series: str, games: int, least: int = 1) -> list[Boards]:
    size = max(least, min(ceil(games / BATCHES), LARGEST_BATCH))
    return [Boards(options, series, range(first, min(first + size, games))) for first in range(0, games, size)]


def dealt(batches: list[Boards]) -> Work[list[Boards]]:
    """Return the batches with their no-guess boards dealt: that is slow, so it is done once and on no bot's clock."""
    if batches[0].setup().deal != NO_GUESS:
        return batches
    return (yield from on_every_core(_deal, batches))


def our_wins(batches: list[Boards]) -> Work[int]:
    """Return how many of the boards Surefoot's bot wins."""
    return sum((yield from on_every_core(_play, batches)))


def _deal(boards: Boards) -> Boards:
    setup = boards.setup()
    return replace(boards, layouts=tuple(bot_board(setup, seed).layout for seed in boards.seeds()))


def _play(boards: Boards) -> int:
    setup = boards.setup()
    return sum(surefoot_wins(setup, seed) for seed in boards.seeds())
