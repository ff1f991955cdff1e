"""What `analyse` found, as the lines of a CSV file."""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from ..core.measures import efficiency, speed
from ..formats.csv_text import csv_line
from ..play.storage.replay_import import moment_of, written_time
from ..solver.pace import JUMP, KINDS

if TYPE_CHECKING:
    from ..formats.document import Origin
    from .facts import Facts

COLUMNS = [
    *("file", "format", "player", "began", "game", "width", "height", "mines", "outcome", "assisted", "time_ms"),
    *("bbbv", "solved_bbbv", "clicks", "bbbv_per_second", "efficiency", "zini", "logic", "score"),
    *(f"{kind}_{unit}" for kind in (*KINDS, JUMP) for unit in ("moves", "ms")),
]


def spreadsheet_line(facts: Facts, origin: Origin | None) -> str:
    """Return a game's line. As in the page's CSV, the 3BV that was open from the start is left out."""
    row: Facts = facts | {"began": origin and _began(origin)}
    if "outcome" in facts:
        row |= {"assisted": int(facts["assisted"]), "clicks": facts["left"] + facts["right"] + facts["double"]}
    if "pace" in facts:
        for name in ("bbbv", "solved_bbbv"):
            row[name] -= facts.get("given_bbbv", 0)
        row["bbbv_per_second"] = speed(row["solved_bbbv"], row["time_ms"])
        row["efficiency"] = efficiency(row["solved_bbbv"], row["clicks"])
        for kind, spent in facts["pace"].items():
            row |= {f"{kind}_moves": spent["moves"], f"{kind}_ms": spent["time_ms"]}
    return csv_line(map(row.get, COLUMNS))


def _began(origin: Origin) -> str | None:
    moment = moment_of(origin)
    if not moment:
        return written_time(origin) or None
    try:
        return f"{datetime(1970, 1, 1) + timedelta(seconds=moment):%Y-%m-%d %H:%M:%S}Z"
    except OverflowError:
        return None
