"""Writes EVF, version 4."""

from __future__ import annotations

from struct import pack
from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.game import WON
from ...core.grid import OUTSIDE
from ...core.measures import Measures
from ..document import Origin, duration_ms
from ..links.bits import BitWriter
from ..losses import COUNTRY, DATE, MODE, OUTER_TRACK
from ..modes import OUR_PROGRAM, STANDARD, mode_of, special_mode
from .clicks import clicks_of
from .evf import END, EVENTS, LATEST, NO_COUNTRY, PAUSE, SUMMARY_CONVERTED, SUMMARY_NO_FLAGS, SUMMARY_WON
from .recorder import SLICE, USUAL_CELL_SIZE, centre, check_time

if TYPE_CHECKING:
    from ...core.work import Work
    from ..document import Document, Written
    from .events import Events

QUESTION_MARKS_OFF = 0x80
MIN_CELL_SIZE, MAX_PIXELS = 5, 32767
CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def write(document: Document) -> Work[Written]:
    record = document.records[0]
    board, grid = record.board, record.board.grid
    size = record.track.cell_size if record.track else USUAL_CELL_SIZE
    if not MIN_CELL_SIZE <= size <= min(255, MAX_PIXELS // max(grid.width, grid.height)):
        size = USUAL_CELL_SIZE
    clicks = yield from clicks_of(record, "EVF", size, can_question=False)
    game = clicks.game
    packed, dropped_track = yield from _pack_events(clicks.events, centre(board, OUTSIDE, size))
    origin, mode = document.origin or Origin(OUR_PROGRAM), mode_of(document)
    converted = 0 if origin.program == OUR_PROGRAM else SUMMARY_CONVERTED
    source, dropped_source = _pack_origin(origin, duration_ms(game))
    summary = (SUMMARY_WON if game.outcome == WON else 0) | (0 if game.ever_flagged else SUMMARY_NO_FLAGS)
    bitmap = BitWriter()
    bitmap.put_each(game.layout, 1)
    parts = [
        bytes([LATEST, summary | converted, QUESTION_MARKS_OFF, grid.height, grid.width]),
        pack(">HBHHI", board.totals[0], size, mode, Measures(game).bbbv, duration_ms(game)),
        source,
        document.player.encode() + b"\0",
        origin.competition.encode() + b"\0",
        bytes(3),  # no ids
        bitmap.finish(),
        bytes(2),  # no metrics
        packed,
        bytes([END, 0, 0]),  # no checksum
    ]
    dropped_mode = [] if special_mode(document) in (STANDARD, mode) else [MODE]
    return b"".join(parts), clicks.dropped + (dropped_track if record.track else []) + dropped_source + dropped_mode


def _pack_origin(origin: Origin, time_ms: int) -> Written:
    """Return the country, the dates and the programs. EVF cannot hold a country's name, or a time with no zone."""
    code = origin.country.upper()
    is_code = len(code) == 2 and not code.strip(CAPITALS)
    end_us = origin.start_us and min(origin.start_us + time_ms * 1000, (1 << 64) - 1)
    dates = origin.start_us.to_bytes(8, "big") + end_us.to_bytes(8, "big")
    programs = origin.program + ("\0" if origin.program == OUR_PROGRAM else f"\0{OUR_PROGRAM}\0utf-8\0")
    dropped = ([DATE] if origin.local_time else []) + ([COUNTRY] if code and not is_code else [])
    return (code.encode() if is_code else NO_COUNTRY) + dates + programs.encode(), dropped


def _pack_events(events: Events, outside: tuple[int, int]) -> Work[Written]:
    """Return the events as bytes.

    Other readers need a press to come first, and know only one place outside the board.
    """
    presses = [events.names.index(name) for name in ("lc", "rc") if name in events.names]
    if not presses:
        raise InputError("EVF begins with a left or a right click, and this replay has none.")
    first = min(presses)
    check_time(events.times[-1] - events.times[first])
    slices, packed = [], bytearray()  # MicroPython would copy one long bytearray over and over as it grew
    clock, last_x, last_y = events.times[first], 0, 0
    whole = not first
    for index in range(first, len(events)):
        x, y = events.xs[index], events.ys[index]
        if not (0 <= x < outside[0] and 0 <= y < outside[1]) and (x, y) != outside:
            x, y = outside
            whole = False
        gap = events.times[index] - clock
        while gap > 0xFF:
            pause = min(gap, 0xFFFF)
            packed.extend(pack(">BH", PAUSE, pause))
            gap -= pause
        packed.extend(pack(">BBhh", EVENTS.index(events.names[index]) + 1, gap, x - last_x, y - last_y))
        clock, last_x, last_y = events.times[index], x, y
        if not index % SLICE:
            slices.append(bytes(packed))
            packed = bytearray()
            yield index / len(events)
    return b"".join(slices) + bytes(packed), [] if whole else [OUTER_TRACK]
