"""A game's solved 3BV over time, as the timeline draws it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import Game
from ...core.measures import Measures
from .playback import LEAD_MS, count_up_to

if TYPE_CHECKING:
    from ...core.record import Record
    from ...solver.pace import Pace

WIDTH, HEIGHT = 200, 100  # of a drawing. It has a point for each unit across, however many moves there were


class Curve:
    """The 3BV that a game had solved at each time, without any that was open from the start."""

    def __init__(self, record: Record, pace: Pace) -> None:
        self._moves, self._solved = record.moves, pace.solved_bbbv
        self._given = Measures(Game(record, 0)).given_bbbv if any(record.board.cover) else 0
        self.end_ms = record.moves[-1][0] if record.moves else 0

    def at(self, time_ms: int) -> int:
        return self.after(count_up_to(time_ms, len(self._moves), lambda index: self._moves[index][0]))

    def after(self, moves: int) -> int:
        return self._solved[moves - 1] - self._given if moves else 0

    def points(self, span_ms: int, top: int, stops: bool = False) -> str:
        """Return SVG points on a timeline of `span_ms` by `top` 3BV. A line that `stops` ends with its game."""
        points = []
        for x in range(WIDTH + 1):
            time_ms = round(x / WIDTH * (span_ms + LEAD_MS)) - LEAD_MS
            points.append(f"{x},{HEIGHT - HEIGHT * self.at(time_ms) / max(1, top):.1f}")
            if stops and time_ms >= self.end_ms:
                break
        return " ".join(points)
