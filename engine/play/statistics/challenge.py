"""Sets a finished game against the time that a challenge gave to beat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.game import WON
from ...core.rules import HAZARD
from ...text import _
from ..storage.replays import read_replay
from ..storage.results import Results
from ..words import seconds

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.work import Work
    from ..session.session import Session
    from ..storage.store import Store
    from .measure_table import Result

GAMES_REMEMBERED = 100


def has_beaten(session: Session, beat_ms: int) -> bool:
    return session.game.outcome == WON and session.game.time_ms < beat_ms


def challenge_words(session: Session, beat_ms: int, seen_before: bool) -> str:
    """Return how a game compares with the time to beat. Only a first try with no help is said to have won."""
    game = session.game
    if game.outcome != WON:
        return _("The challenge stands.")
    gap = seconds(abs(game.time_ms - beat_ms))
    if game.time_ms > beat_ms:
        return _("{time} slower than the challenge.", time=gap)
    if game.time_ms == beat_ms:
        return _("Level with the challenge.")
    if seen_before or session.helped or game.record.auto_flagged:
        return _("{time} faster, but help or a repeat does not count.", time=gap)
    if game.opened[HAZARD]:
        return _("{time} faster, but you dug up coal.", time=gap)
    return _("You beat the challenge by {time}!", time=gap)


def was_played_before(store: Store, board: Board, result: Result) -> Work[bool]:
    """Return whether one of the latest games, other than that of `result`, was on the same board."""
    for other in (yield from Results(store).page("", GAMES_REMEMBERED, backwards=True)):
        if other["id"] != result["id"] and (other["game"], other["bbbv"]) == (result["game"], result["bbbv"]):
            try:
                record = yield from read_replay(store, other["id"])
            except InputError:
                continue
            if record and (record.board.grid.width, record.board.layout) == (board.grid.width, board.layout):
                return True
    return False
