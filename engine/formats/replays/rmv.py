"""RMV, the replays of Viennasweeper, in versions 1 and 2."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.grid import Grid
from ...core.mouse import Mouse
from ..binary import Fields, signed
from ..decoding import decode_name
from ..document import Document, Origin
from ..losses import DETAILS
from ..modes import check_mode, judge
from .events import Events
from .recorder import MOUSE_EVENTS, PARSING, SLICE, USUAL_CELL_SIZE, centre, play_events

if TYPE_CHECKING:
    from ...core.work import Work

# Each version's sections, in order.
SECTIONS = {
    1: ("result", "program", "player", "board", "preflags", "properties", "events", "checksum"),
    2: ("program", "player", "board", "preflags", "properties", "extensions", "events", "checksum"),
}
WINDOW_MARGIN = (12, 56)  # version 1 counts pixels from the window's corner
TIMESTAMP, LOST, WON, ABANDONED, SHORT_MOVE = 0, 15, 16, 17, 28


def read(data: bytes) -> Work[Document]:
    fields = Fields(data, "RMV")
    if fields.take(4) != b"*rmv":
        raise fields.bad_header()
    version = fields.number(2)
    sections = _cut_sections(fields, version)

    question_marks, _, mode = sections["properties"].take(3)
    check_mode(mode)
    size = sections["properties"].take(4)[3] if version == 2 else USUAL_CELL_SIZE
    if not size:
        raise fields.bad_header()

    layout = sections["board"]
    start_us = layout.number(4) * 1_000_000
    grid = Grid(layout.number(1), layout.number(1))
    board = layout.board(grid, layout.cells(grid, layout.number(2)))

    preflags = sections["preflags"]
    flags = preflags.cells(grid, preflags.number(2)) if preflags.data else []
    events = Events()
    for cell in flags:
        events.add(0, "pf", *centre(board, cell, size))
    ending = yield from _read_events(sections["events"], WINDOW_MARGIN if version == 1 else (0, 0), events)

    game = yield from play_events(board, events, size, Mouse(question_marks=bool(question_marks)))
    judge(game, mode, ending == WON)
    name, nickname, country, token = _player(sections["player"])
    origin = Origin("Viennasweeper", country, start_us, mode=mode, competition=token, unread=(DETAILS,))
    return Document([game.record], player=name or nickname, origin=origin)


def _cut_sections(fields: Fields, version: int) -> dict[str, Fields]:
    if version not in SECTIONS:
        raise InputError("The file is RMV version {version}, and Surefoot reads versions 1 and 2.", version=version)
    fields.take(4 if version == 1 else 6)  # the program, and a file size that real files get wrong
    lengths = [fields.number(4 if name == "events" else 2) for name in SECTIONS[version]]
    sections = [Fields(fields.take(length), "RMV") for length in lengths]
    return dict(zip(SECTIONS[version], sections))


def _read_events(fields: Fields, margin: tuple[int, int], events: Events) -> Work[int]:
    """Add the mouse events, and return the code of the record that ends them."""
    data, (left, top) = fields.data, margin
    clicked = False
    at = time_ms = x = y = records = 0
    end = len(data)
    while at < end:
        code = data[at]
        if 1 <= code <= len(MOUSE_EVENTS):
            if at + 9 > end:
                break
            time_ms = data[at + 1] << 16 | data[at + 2] << 8 | data[at + 3]
            x = signed(data[at + 5], data[at + 6]) - left
            y = signed(data[at + 7], data[at + 8]) - top
            name = MOUSE_EVENTS[code - 1]
            if name == "lr" and not clicked:
                events.add(time_ms, "lc", x, y)  # recording begins with the release that opens the first cell
            clicked = clicked or name != "mv"
            events.add(time_ms, name, x, y)
            at += 9
        elif code == SHORT_MOVE:
            if at + 3 > end:
                break
            nibbles = data[at + 2]
            time_ms, x, y = time_ms + data[at + 1], x + (nibbles >> 4 ^ 8) - 8, y + (nibbles & 15 ^ 8) - 8
            events.add(time_ms, "mv", x, y)
            at += 3
        elif code in (LOST, WON, ABANDONED):
            return code
        elif code == TIMESTAMP:
            at += 5
        elif 9 <= code < SHORT_MOVE:
            at += 3  # what a cell shows, which playing the events finds out
        else:
            raise fields.bad_event(code)
        records += 1
        if not records % SLICE:
            yield PARSING * min(at, end) / end
    raise fields.cut_short()


def _player(fields: Fields) -> list[str]:
    """Return the name, the nickname, the country and the tournament's token."""
    count = fields.number(2) if fields.data else 0
    return [decode_name(fields.counted(1)) if index < count else "" for index in range(4)]
