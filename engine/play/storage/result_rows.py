"""A result's fields, and the table of rows in which results are stored and exported.

A table names its columns, so a measure can be added without a new version.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import ANY, DEALS, GRADES
from ...core.game import LOST, WON
from ...core.rules import CLASSIC, RULES
from ..session.options import mines_text
from ..statistics.measure_table import MEASURES, PACE_COLUMNS, has_pace, take_measures
from .saves import ABANDONED

if TYPE_CHECKING:
    from typing import Any

    from ...core.game import Game
    from ...core.work import Work
    from ..session.session import Session
    from ..statistics.measure_table import Result
    from .store import Upgrade

DAILY_LEVEL, GIVEN_LEVEL = "daily", "set board"  # the `level` of a game that was not dealt
FACTS = ["id", "began", "game", "level", "deal", "daily", "outcome", "assisted"]
PLAIN_COLUMNS = FACTS + [measure.name for measure in MEASURES if measure.take] + ["logic", "imported"]
COLUMNS = PLAIN_COLUMNS + PACE_COLUMNS
FIRST_COLUMNS = FACTS + ["time_ms", "bbbv", "solved_bbbv", "clicks", "no_flags", "score", "perfect"]  # in every table
NO_PACE = "no_pace"  # a column of a stored result whose replay gave no pace. It is not exported
VERSION = 2
UPGRADES: list[Upgrade] = [lambda table: dict(table, columns=FIRST_COLUMNS)]
LARGEST = 10**12

_LOWEST_SCORE = -LARGEST
_DEFAULTS: Result = dict(dict.fromkeys(COLUMNS), logic=ANY, auto_flagged=0, imported=0)
_NO_OR_YES = (0, 1)
_TEXTS = ("id", "began", "level", "daily")
_WORDS = {
    "game": set(RULES),
    "deal": set(DEALS + ("",)),
    "logic": set(GRADES + (ANY,)),
    "outcome": {WON, LOST, ABANDONED},
}


def make_result(name: str, began: str, session: Session) -> Work[Result]:
    game, setup = session.game, session.setup
    result = yield from measured_result(name, began, game)
    result["daily"] = session.daily
    if setup:
        amount = f"{setup.density}%" if setup.density else mines_text(setup.mines)
        size = f"{setup.grid.width}x{setup.grid.height}/" if setup.custom_size else ""
        result.update(level=setup.level or size + amount, deal=setup.deal, logic=setup.logic)
    elif session.daily:
        result["level"] = DAILY_LEVEL
    return result


def measured_result(name: str, began: str, game: Game) -> Work[Result]:
    """Return the result of a game on a given board, with all that the game itself tells."""
    result = dict(_DEFAULTS, id=name, began=began, game=game.rules.name, level=GIVEN_LEVEL, deal="", daily="")
    result.update(outcome=game.outcome or ABANDONED, assisted=int(game.record.assisted))
    result.update((yield from take_measures(game)))
    return result


def lacks_pace(result: Result) -> bool:
    """Return whether a result's pace is still to be worked out. Only a classic game that was won or lost has one."""
    is_due = result["game"] == CLASSIC.name and result["outcome"] != ABANDONED
    return is_due and not has_pace(result) and not result.get(NO_PACE)


def read_table(columns: list[str], rows: list[list[Any]]) -> list[Result]:
    """Return the results in a table. A damaged one raises one of DAMAGE."""
    results = []
    for row in rows:
        result: Result = dict(_DEFAULTS)
        result.update(zip(columns, row))
        if type(row) is not list or len(row) != len(columns) or not _is_valid(result):
            raise ValueError("not a table of results")
        results.append(result)
    return results


def _is_valid(result: Result) -> bool:
    """Return whether every column holds what it may. It makes no object, since those are slow on MicroPython."""
    for name in PLAIN_COLUMNS:
        value = result[name]
        if name in _WORDS:
            is_valid = value in _WORDS[name]
        elif name in _TEXTS:
            is_valid = type(value) is str
        elif value is None:
            is_valid = name not in FIRST_COLUMNS
        else:
            is_valid = type(value) is int and value < LARGEST and value >= (_LOWEST_SCORE if name == "score" else 0)
        if not is_valid:
            return False
    is_paced = has_pace(result)
    for name in PACE_COLUMNS:
        value = result[name]
        if not (type(value) is int and 0 <= value < LARGEST if is_paced else value is None):
            return False
    return bool(result["id"]) and ":" not in result["id"] and result["imported"] in _NO_OR_YES
