"""A finished game's result, set against the player's bests. The result card shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import LOST
from .summary import FASTEST, FASTEST_WITHOUT_FLAGS

if TYPE_CHECKING:
    from .measure_table import Result
    from .summary import Summary

LEAST_SOLVED, LEAST_SHARE = 10, 0.25  # of the 3BV. The first openings come so fast that less would mislead


class Report:
    """A finished game's result, and whether it is a best.

    `best_ms` and `best_score` are the bests before this game: 0 and None if there was none, or it cannot set one.
    `summary` has the result in it. A game that is not recorded has none.
    """

    def __init__(self, result: Result, summary: Summary | None = None) -> None:
        self.result = result
        self.time_ms: int = result["time_ms"]
        group = summary and not result["auto_flagged"] and summary.groups.get(summary.group_name(result))
        self._bests = group["bests"] if group else {}
        self._id = result["id"]
        self.best_ms = self._best_of_others(FASTEST) or 0
        score = self._best_of_others("score")
        self.best_score = None if score is None else -score
        self.is_best = self._leads(FASTEST)
        self.is_best_without_flags = self._leads(FASTEST_WITHOUT_FLAGS)
        self.is_best_score = self._leads("score")

    def projected_ms(self) -> int:
        """Return the time that a lost game would have taken at its speed so far, or 0 if too little was solved."""
        result = self.result
        solved, whole = result["solved_bbbv"], result["bbbv"]
        if result["outcome"] != LOST or solved < max(LEAST_SOLVED, LEAST_SHARE * whole):
            return 0
        return int(self.time_ms * (whole / solved))

    def _best_of_others(self, name: str) -> int | None:
        ranks: list[int] = [rank for rank, result_id, _began in self._bests.get(name, ()) if result_id != self._id]
        return ranks[0] if ranks else None

    def _leads(self, name: str) -> bool:
        return name in self._bests and bool(self._bests[name][0][1] == self._id)
