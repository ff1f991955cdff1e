"""A result's fields, and the table of rows in which results are stored and exported.

A table names its columns, so a measure can be added without a new version.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import ANY, DEALS, GRADES
from ...core.game import LOST, WON
from ...core.rules import RULES
from ..session.options import mines_text
from ..statistics.measure_table import MEASURES, take_measures
from .saves import ABANDONED

if TYPE_CHECKING:
    from typing import Any

    from ...core.work import Work
    from ..session.session import Session
    from ..statistics.measure_table import Result
    from .store import Fields, Upgrade

DAILY_LEVEL, GIVEN_LEVEL = "daily", "set board"  # the `level` of a game that was not dealt
FACTS = ["id", "began", "game", "level", "deal", "daily", "outcome", "assisted"]
COLUMNS = FACTS + [measure.name for measure in MEASURES if measure.take] + ["logic"]
FIRST_COLUMNS = FACTS + ["time_ms", "bbbv", "solved_bbbv", "clicks", "no_flags", "score", "perfect"]  # in every table
VERSION = 2
UPGRADES: list[Upgrade] = [lambda table: dict(table, columns=FIRST_COLUMNS)]
LARGEST = 10**12

_DEFAULTS = {"logic": ANY, "auto_flagged": 0}
_TEXTS = ("id", "began", "level", "daily")
_WORDS = {
    "game": set(RULES),
    "deal": set(DEALS + ("",)),
    "logic": set(GRADES + (ANY,)),
    "outcome": {WON, LOST, ABANDONED},
}


def make_result(name: str, began: str, session: Session) -> Work[Result]:
    game, setup = session.game, session.setup
    result: Result = {"id": name, "began": began, "game": game.rules.name, "daily": session.daily}
    result.update(outcome=game.outcome or ABANDONED, assisted=int(game.record.assisted))
    if setup:
        amount = f"{setup.density}%" if setup.density else mines_text(setup.mines)
        size = f"{setup.grid.width}x{setup.grid.height}/" if setup.custom_size else ""
        result.update(level=setup.level or size + amount, deal=setup.deal, logic=setup.logic)
    else:
        result.update(level=DAILY_LEVEL if session.daily else GIVEN_LEVEL, deal="", logic=ANY)
    result.update((yield from take_measures(game)))
    return result


def write_table(results: list[Result]) -> Fields:
    """Return results as `columns` and `rows`. Columns that a later release has added stay."""
    later = {name for result in results if len(result) > len(COLUMNS) for name in result} - set(COLUMNS)
    columns = COLUMNS + sorted(later)
    return {"columns": columns, "rows": [list(map(result.get, columns)) for result in results]}


def read_table(columns: list[str], rows: list[list[Any]]) -> list[Result]:
    """Return the results in a table. A damaged one raises one of DAMAGE."""
    if set(FIRST_COLUMNS) - set(columns) or set(map(type, rows)) - {list} or set(map(len, rows)) - {len(columns)}:
        raise ValueError("not a table of results")
    for name, values in zip(columns, zip(*rows)):
        if name in COLUMNS and not _are_valid(name, values):
            raise ValueError(name)
    missing = [name for name in COLUMNS if name not in columns]
    names, defaults = columns + missing, [_DEFAULTS.get(name) for name in missing]
    return [dict(zip(names, row + defaults)) for row in rows]


def _are_valid(name: str, values: tuple[Any, ...]) -> bool:
    if name in _WORDS:
        return set(values) <= _WORDS[name]
    if name in _TEXTS:
        return set(map(type, values)) == {str} and (name != "id" or (all(values) and ":" not in "".join(values)))
    known = list(values) if name in FIRST_COLUMNS else [value for value in values if value is not None] + [0]
    return (
        set(map(type, known)) == {int} and min(known) >= (-LARGEST if name == "score" else 0) and max(known) < LARGEST
    )
