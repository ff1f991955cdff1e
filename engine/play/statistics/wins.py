"""A group's wins as columns of whole numbers, so that a plot need not read thousands of results.

Each group has a record beside the summary, which holds its checksum. A line of it is one column, as a JSON list with no
brackets. So adding to it parses nothing, and a plot parses only the lines that it shows.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..storage.results import WINS
from ..storage.store import compact, digest
from .measure_table import MEASURES, PACE_KINDS, has_pace

if TYPE_CHECKING:
    from typing import Any

    from ...core.work import Work
    from ..storage.store import Store
    from .measure_table import Result

    Columns = dict[str, str]  # by name

RATES = [measure for measure in MEASURES if measure.name in ("bbbv_per_second", "efficiency")]
RATE_SCALE = 10_000
NAMES = ["id", "day", "auto_flagged", "time_ms"] + [measure.name for measure in RATES] + list(PACE_KINDS)
PER_GAME = "wasted"  # a wasted click is best not made at all, so its column has the time of them all, and not of each


class Wins:
    """A group's wins, oldest first: the stored ones, of which `check` is the checksum, and what has changed since."""

    def __init__(self, group_name: str, check: str = "") -> None:
        self.key = WINS + group_name
        self.check = check
        self._added: list[list[Any]] = [[] for _name in NAMES]
        self._paces: dict[str, list[int | None]] = {}  # of stored wins, by id

    def add(self, result: Result) -> None:
        day = result["began"][:10].replace("-", "")
        row = [result["id"], int(day) if day.isdigit() and len(day.encode()) == 8 else 0]
        row += [result["auto_flagged"], result["time_ms"]]
        for measure in RATES:
            rate = measure.value(result)
            row.append(round(rate * RATE_SCALE) if rate else None)
        for column, value in zip(self._added, row + _paces(result)):
            column.append(value)

    def add_pace(self, result: Result) -> None:
        """Note the pace of a win that was stored without it."""
        self._paces[result["id"]] = _paces(result)

    def has_changed(self) -> bool:
        return bool(self._added[0] or self._paces)

    def read(self, store: Store) -> Work[Columns | None]:
        """Return the columns as they now stand. None if the stored ones are missing, damaged or another summary's."""
        lines = [""] * len(NAMES)
        if self.check:
            (text,) = yield from store.fetch([self.key])
            if digest(text) != self.check:
                return None
            yield 0
            lines = text.split("\n")
        yield from self._fill_in_paces(lines)
        for index, added in enumerate(self._added):
            if added:
                lines[index] += ("," if lines[index] else "") + compact(added)[1:-1]
                yield 0
        return dict(zip(NAMES, lines))

    def _fill_in_paces(self, lines: list[str]) -> Work[None]:
        rows, ids = [], lines[0]
        for name, paces in self._paces.items():
            if (place := ids.find(compact(name))) >= 0:
                rows.append((ids[:place].count('","') + (place > 0), paces))
            yield 0
        for number, kind in enumerate(PACE_KINDS if rows else ()):
            column = values(lines[NAMES.index(kind)])
            for row, paces in rows:
                column[row] = paces[number]
            lines[NAMES.index(kind)] = compact(column)[1:-1]
            yield 0


def values(column: str) -> list[Any]:
    found: list[Any] = json.loads("[" + column + "]")
    return found


def columns_text(columns: Columns) -> str:
    return "\n".join([columns[name] for name in NAMES])


def _paces(result: Result) -> list[int | None]:
    """Return the milliseconds for a move of each kind. None where there was no such move, or there is no pace."""
    if not has_pace(result):
        return [None] * len(PACE_KINDS)
    paces: list[int | None] = []
    for kind in PACE_KINDS:
        moves = 1 if kind == PER_GAME else result[kind + "_moves"]
        paces.append(result[kind + "_ms"] // moves if moves else None)
    return paces
