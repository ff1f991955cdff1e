"""What the results add up to, for each level, deal and grade. Imported games have groups of their own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import WON
from ..storage.result_rows import DAILY_LEVEL
from ..storage.saves import ABANDONED
from .measure_table import MEASURES

if TYPE_CHECKING:
    from typing import Any

    from .measure_table import Result

    Group = dict[str, Any]
    Best = list[Any]  # a rank, of which the lowest is best, the result's id, and when its game began

FASTEST, FASTEST_WITHOUT_FLAGS = "time_ms", "no_flags"  # the two lists of best times among a group's `bests`
RANKED = [measure for measure in MEASURES if measure.best_label]
BESTS_KEPT = 5
RECENT_TIMES = 100
DAILY_FIELDS = ("id", "began", "daily", "outcome", "assisted", "time_ms", "bbbv", "solved_bbbv")


class Summary:
    """The totals and bests of each group of results, and the first try at each daily puzzle."""

    def __init__(self) -> None:
        self.undoable: list[str] = []  # the ids of abandoned games, whose results Undo may take back
        self.groups: dict[str, Group] = {}
        self.dailies: dict[str, Result] = {}  # the DAILY_FIELDS of the first try at each date

    def can_add(self, result: Result) -> bool:
        """Return whether a result is newer than those of its group, and than any other try at its daily puzzle."""
        group, first_try = self.groups.get(self.group_name(result)), self.dailies.get(result["daily"])
        return bool(result["id"] > max(group["newest_id"] if group else "", first_try["id"] if first_try else ""))

    def add(self, result: Result) -> None:
        """Count a result, for which `can_add` has to hold."""
        if result["outcome"] == ABANDONED:
            self.undoable.append(result["id"])
        if result["daily"] and result["daily"] not in self.dailies:
            self.dailies[result["daily"]] = {name: result[name] for name in DAILY_FIELDS}
        name = self.group_name(result)
        group = self.groups.get(name)
        if not group:
            counts = dict.fromkeys(("games", "wins", "perfect", "streak", "best_streak"), 0)
            group = self.groups[name] = dict(counts, recent=[], seconds={}, bests={})
            group.update({fact: result[fact] for fact in ("game", "level", "deal", "logic")})
            group["assisted"] = self._is_assisted(result)
            if result["imported"]:  # left out otherwise, as in the summaries that are stored
                group["imported"] = True
        group["newest_id"] = result["id"]
        group["games"] += 1
        if result["outcome"] == WON:
            _add_win(group, result)
        else:
            group["streak"] = 0

    def group_name(self, result: Result) -> str:
        facts = result["game"], result["level"], result["deal"], result["logic"]
        name = " ".join(facts) + (" assisted" if self._is_assisted(result) else "")
        return name + " imported" if result["imported"] else name

    def _is_assisted(self, result: Result) -> bool:
        """Return whether a result had help, or is a second try at a daily puzzle, as another browser's can be."""
        if result["level"] == DAILY_LEVEL and self.dailies.get(result["daily"], result)["id"] != result["id"]:
            return True
        return bool(result["assisted"])


def _add_win(group: Group, result: Result) -> None:
    time_ms = result["time_ms"]
    group["wins"] += 1
    group["perfect"] += result["perfect"]
    group["streak"] += 1
    group["best_streak"] = max(group["best_streak"], group["streak"])
    group["recent"].append(time_ms)
    del group["recent"][:-RECENT_TIMES]
    second = str(time_ms // 1000)
    group["seconds"][second] = group["seconds"].get(second, 0) + 1
    if group["assisted"] or result["auto_flagged"] or not time_ms:  # a win by the first click is luck alone
        return
    _rank(group, FASTEST, time_ms, result)
    if result["no_flags"] and result["bbbv"]:
        _rank(group, FASTEST_WITHOUT_FLAGS, time_ms, result)
    for measure in RANKED:
        if measure.game == result["game"] and (value := measure.value(result)) is not None:
            _rank(group, measure.name, -value, result)


def _rank(group: Group, name: str, rank: float, result: Result) -> None:
    bests = group["bests"].get(name, ())
    if len(bests) < BESTS_KEPT or rank < bests[-1][0]:
        group["bests"][name] = sorted(list(bests) + [[rank, result["id"], result["began"]]])[:BESTS_KEPT]
