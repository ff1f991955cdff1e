"""Finds the mistakes in the player's own games: needless guesses, and fatal ones neither safest nor best."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import BudgetError, InputError
from ...core.game import Game
from ...core.record import Record
from ...core.rules import CLASSIC
from ...formats.links.link import read_link_in_slices
from ...solver.bot.choice import best_guess
from ...solver.inference.budget import Budget
from ...solver.inference.odds import SAME_RISK
from ...solver.proofs.review import MOVE_STEPS, NEEDLESS, review
from ..storage.replays import replay_links
from ..storage.results import RETRY, Results
from .ideas import GUESS, IDEAS, easiest_idea

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.position import Position
    from ...core.work import Work
    from ..storage.store import Store

MOST_GAMES = 20
MOST_RETRIES = 10  # looked at besides those games
MOST_IN_A_GAME = 3  # the last ones; a game of wild clicking must not crowd out the others


class Mistake:
    """A move that opened `cell` in a `position` where `idea` led to a better one."""

    def __init__(self, name: str, position: Position, cell: Cell, idea: str) -> None:
        self.name = name
        self.position = position
        self.cell = cell
        self.idea = idea

    def is_move(self, position: Position, cell: Cell) -> bool:
        """Return whether it opened that cell with the same numbers on show."""
        own = self.position
        return (self.cell, own.grid.width, own.shown) == (cell, position.grid.width, position.shown)


def recent_mistakes(store: Store) -> Work[list[Mistake]]:
    """Return the mistakes of the latest classic games, newest first, and each once."""
    games = yield from _latest_games(store)
    mistakes: list[Mistake] = []
    # Oldest first, so that a mistake keeps its name when its game goes on after an undo.
    for done, (name, link) in enumerate(sorted(games)):
        for _share in _add_mistakes(name, link, mistakes):
            yield done / len(games)
    mistakes.reverse()
    return mistakes


def most_missed(mistakes: list[Mistake]) -> tuple[str, int]:
    """Return the idea behind the most mistakes, the easier among equals, and how many those are."""
    missed = [mistake.idea for mistake in mistakes]
    count, rank = max((missed.count(idea), -rank) for rank, idea in enumerate(IDEAS))
    return IDEAS[-rank], count


def _latest_games(store: Store) -> Work[list[tuple[str, str]]]:
    """Return the name and the replay's link of the latest classic results, and of the latest retries among them."""
    names: list[str] = []
    after = ""
    while len(names) < MOST_GAMES and (page := (yield from Results(store).page(after, MOST_GAMES, backwards=True))):
        names += [result["id"] for result in page if result["game"] == CLASSIC.name]
        after = page[-1]["id"]
    del names[MOST_GAMES:]
    retries = yield from store.scan(RETRY, count=MOST_RETRIES, backwards=True)
    games = [(key[len(RETRY) :], link) for key, link in retries if not names or key > RETRY + names[-1]]
    return games + list(zip(names, (yield from replay_links(store, names))))


def _add_mistakes(game_id: str, link: str, mistakes: list[Mistake]) -> Work[None]:
    try:
        record = yield from read_link_in_slices(link)
    except InputError:
        return  # the replay has been deleted, or is damaged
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
            if guess.verdict != NEEDLESS and (yield from best_guess(position)).approves(guess.cell):
                continue
        except BudgetError:
            continue
        # If only the marked start was safe, a task, which has no such mark, would call the guess necessary.
        if idea != GUESS or guess.best_risk:
            mistakes.append(Mistake(f"{game_id}:{guess.index}", position, guess.cell, idea))
