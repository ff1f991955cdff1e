"""Finds the player's best game at the level of a replay, for the review to set the two side by side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...solver.pace import pace
from ..statistics.summary import FASTEST
from ..storage.level_names import custom_name, levels_that_fit
from ..storage.replays import read_replay
from .curve import Curve

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.record import Record
    from ...core.work import Work
    from ..storage.history import History


class BestGame:
    """The fastest win at a level, or the next fastest if `is_second`. `record` is None if its replay is gone."""

    def __init__(self, time_ms: int, record: Record | None, is_second: bool, is_imported: bool) -> None:
        self.time_ms = time_ms
        self.record = record
        self.is_second = is_second
        self.is_imported = is_imported
        self.curve: Curve | None = None

    def trace(self) -> Work[None]:
        """Work out its `curve`. That is apart from finding it, so as not to hold up other work on the history."""
        if self.record:
            self.curve = Curve(self.record, (yield from pace(self.record)))


def best_game(history: History, record: Record, deal: str) -> Work[BestGame | None]:
    """Return the best game at a record's level, other than that record: one played here, or else an imported one.

    Records are kept for each deal, so those of `deal` are used if there are any.
    """
    levels = _level_names(record.board)
    at_level = [
        group
        for group in (yield from history.summarise()).groups.values()
        if group["game"] == record.board.rules.name and group["level"] in levels and FASTEST in group["bests"]
    ]
    for is_imported in (False, True):
        groups = [group for group in at_level if bool(group.get("imported")) == is_imported]
        groups = [group for group in groups if group["deal"] == deal] or groups
        bests = sorted([best for group in groups for best in group["bests"][FASTEST]])
        for place, (time_ms, result_id, _began) in enumerate(bests[:2]):
            try:
                other = yield from read_replay(history.saves.store, result_id)
            except InputError:
                other = None  # its time still stands
            if not (other and other.board.layout == record.board.layout and other.moves == record.moves):
                return BestGame(time_ms, other, place > 0, is_imported)
    return None


def _level_names(board: Board) -> list[str]:
    """Return the names under which results on such a board are stored. A file does not say its level."""
    mines = sum(map(bool, board.layout or b""))
    return [custom_name(board.grid, mines)] + [level.name for level in levels_that_fit(board.grid, mines)]
