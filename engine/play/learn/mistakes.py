"""Finds the mistakes in the player's own games: needless guesses, and fatal guesses where another cell was safer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import BudgetError, InputError
from ...core.game import Game
from ...core.record import Record
from ...core.rules import CLASSIC
from ...formats.links.link import read_link_in_slices
from ...solver.inference.budget import Budget
from ...solver.inference.odds import SAME_RISK
from ...solver.proofs.review import MOVE_STEPS, NEEDLESS, review
from ..storage.replays import replay_link
from ..storage.results import Results
from ..storage.retries import retries
from .ideas import GUESS, IDEAS, easiest_idea

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.position import Position
    from ...core.work import Work
    from ..storage.store import Store

MOST_GAMES = 20
MOST_IN_A_GAME = 3  # the last ones; a game of wild clicking must not crowd out the others


class Mistake:
    """The player opened `cell` in this `position`, where `idea` led to a better one."""

    def __init__(self, name: str, position: Position, cell: Cell, idea: str) -> None:
        self.name = name
        self.position = position
        self.cell = cell
        self.idea = idea

    def is_move(self, position: Position, cell: Cell) -> bool:
        """Whether it opened that cell with the same numbers on show."""
        own = self.position
        return (self.cell, own.grid.width, own.shown) == (cell, position.grid.width, position.shown)


def recent_mistakes(store: Store) -> Work[list[Mistake]]:
    """Return the mistakes of the latest classic games, newest first, and each once."""
    games: list[tuple[str, str]] = []
    for result in Results(store).newest_first():
        yield 0
        if result["game"] == CLASSIC.name:
            games.append((result["id"], replay_link(store, result["id"])))
            if len(games) == MOST_GAMES:
                break
    oldest = games[-1][0] if games else ""
    games += [(name, link) for name, link in retries(store) if name > oldest]
    mistakes: list[Mistake] = []
    # Oldest first, so that a mistake keeps its name when its game goes on after an undo.
    for done, (name, link) in enumerate(sorted(games)):
        for _share in _add_mistakes(name, link, mistakes):
            yield done / len(games)
    mistakes.reverse()
    return mistakes


def most_missed(mistakes: list[Mistake]) -> tuple[str, int]:
    """The idea behind the most mistakes, the easier among equals, and how many those are."""
    missed = [mistake.idea for mistake in mistakes]
    count, rank = max((missed.count(idea), -rank) for rank, idea in enumerate(IDEAS))
    return IDEAS[-rank], count


def _add_mistakes(game_id: str, link: str, mistakes: list[Mistake]) -> Work[None]:
    try:
        record = yield from read_link_in_slices(link)
    except InputError:
        return  # the replay had to make room, or is damaged
    if not isinstance(record, Record):
        return
    guesses = [
        guess
        for guess in (yield from review(record)).guesses
        if guess.verdict == NEEDLESS or (guess.is_fatal and guess.risk > guess.best_risk + SAME_RISK)
    ]
    game = Game(record, 0)
    for guess in guesses[-MOST_IN_A_GAME:]:
        while game.cursor < guess.index:
            game.step()
            yield 0
        position = game.position()
        if any(mistake.is_move(position, guess.cell) for mistake in mistakes):
            continue
        try:
            idea = (yield from easiest_idea(position, Budget(MOVE_STEPS))) if guess.verdict == NEEDLESS else GUESS
        except BudgetError:
            continue
        # If only the marked start was safe, a task, which has no such mark, would call the guess necessary.
        if idea != GUESS or guess.best_risk:
            mistakes.append(Mistake(f"{game_id}:{guess.index}", position, guess.cell, idea))
