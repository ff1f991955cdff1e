"""Writes RAWVF, Rev6."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.measures import Measures
from ..document import Origin, duration_ms
from ..losses import FINE_TRACK, MODE
from ..modes import OUR_PROGRAM, RAWVF_NAMES, STANDARD, mode_of, special_mode
from .clicks import clicks_of
from .recorder import SLICE, USUAL_CELL_SIZE

if TYPE_CHECKING:
    from ...core.record import PointerEvent
    from ...core.work import Work
    from ..document import Document, Written

LEVELS = {(8, 8, 10): "Beginner", (16, 16, 40): "Intermediate", (30, 16, 99): "Expert"}


def write(document: Document) -> Work[Written]:
    record, origin = document.records[0], document.origin or Origin("")
    size = USUAL_CELL_SIZE  # widely used readers ignore SquareSize
    clicks = yield from clicks_of(record, "RAWVF", size, can_question=True)
    game, grid, mines = clicks.game, record.board.grid, record.board.totals[0]
    mode = mode_of(document) if mode_of(document) in RAWVF_NAMES else STANDARD
    header = (
        ("RawVF_Version", "Rev6"),
        ("Program", origin.program or OUR_PROGRAM),
        ("Player", document.player),
        ("Country", origin.country),
        ("Timestamp", origin.local_time or str(origin.start_us or "")),
        ("Level", LEVELS.get((grid.width, grid.height, mines), "Custom")),
        ("Width", str(grid.width)),
        ("Height", str(grid.height)),
        ("Mines", str(mines)),
        ("Marks", "On" if clicks.question_marks else "Off"),
        ("Mode", RAWVF_NAMES[mode]),
        ("Time", _seconds(duration_ms(game))),
        ("BBBV", str(Measures(game).bbbv)),
        ("Status", game.outcome),
    )
    lines = [f"{key}: {value}" for key, value in header if value] + ["Board:"]
    for left in range(0, grid.size, grid.width):
        lines.append("".join(["*" if weight else "0" for weight in game.layout[left : left + grid.width]]))
    slices = [("\n".join(lines) + "\nEvents:\n").encode()]
    events = clicks.events
    for first in range(0, len(events), SLICE):
        yield first / len(events)
        some = [_line(events[index], size) for index in range(first, min(first + SLICE, len(events)))]
        slices.append("".join(some).encode())
    dropped = [FINE_TRACK] if record.track and record.track.cell_size > size else []
    return b"".join(slices), clicks.dropped + dropped + ([] if special_mode(document) in (STANDARD, mode) else [MODE])


def _line(event: PointerEvent, size: int) -> str:
    time_ms, name, x, y = event
    return f"{_seconds(time_ms)} {name} {x // size + 1} {y // size + 1} ({x} {y})\n"


def _seconds(time_ms: int) -> str:
    whole, thousandths = divmod(abs(time_ms), 1000)
    return ("-" if time_ms < 0 else "") + f"{whole}.{thousandths:03d}"
