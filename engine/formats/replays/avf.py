"""AVF, the replays of Minesweeper Arbiter. Only Arbiter can write one, since its checksum is private."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.grid import Grid
from ...core.mouse import Mouse
from ..binary import Fields, signed
from ..decoding import decode_name
from ..detect import avf_header
from ..document import Document, Origin
from ..losses import DETAILS
from .events import Events
from .recorder import PARSING, SLICE, USUAL_CELL_SIZE, play_events

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.work import Work

LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
CUSTOM = 6
EVENTS = {1: "mv", 3: "lc", 5: "lr", 9: "rc", 17: "rr", 33: "mc", 65: "mr", 11: "sc", 21: "lr", 145: "rr", 193: "mr"}
EVENT_BYTES = 8
QUESTION_MARKS_ON = 17
MAX_FILLER = 1024
CHECKSUM_BYTES = 17


def read(data: bytes) -> Work[Document]:
    fields = Fields(data, "AVF")
    if not fields.take(5)[0]:
        raise InputError("The file is FreeSweeper's kind of AVF, which Surefoot does not read. Save it as RAWVF.")
    board = _read_board(fields)
    header = avf_header(data, fields.at)
    header_end = data.find(b"]", max(header, 0))
    if header < 0 or header_end < 0:
        raise fields.cut_short()
    fields.at = _first_event(fields, header_end + 1, board.grid)
    events = yield from _read_events(fields)
    mouse = Mouse(question_marks=data[header - 2] == QUESTION_MARKS_ON)
    game = yield from play_events(board, events, USUAL_CELL_SIZE, mouse)
    dates = [field for field in data[header:header_end].split(b"|") if b":" in field]
    origin = Origin("Minesweeper Arbiter", local_time=decode_name(dates[0]) if dates else "", unread=(DETAILS,))
    return Document([game.record], player=_player(data, fields.at), origin=origin)


def _read_board(fields: Fields) -> Board:
    level = fields.number(1)
    if level == CUSTOM:
        width, height, mines = fields.number(1) + 1, fields.number(1) + 1, fields.number(2)
    elif level in LEVELS:
        width, height, mines = LEVELS[level]
    else:
        raise fields.bad_header()
    grid = Grid(width, height)
    return fields.board(grid, fields.cells(grid, mines, row_first=True, origin=1))


def _first_event(fields: Fields, start: int, grid: Grid) -> int:
    """Return where the events begin, after filler of no fixed length: at one in the first second, on the board."""
    data = fields.data
    highest_x = max(1, grid.width * USUAL_CELL_SIZE >> 8)
    for at in range(start, min(start + MAX_FILLER, len(data) - EVENT_BYTES)):
        if data[at] in EVENTS and data[at + 1] <= highest_x and data[at + 2] == 1 and not data[at + 6]:
            return at
    raise fields.cut_short()


def _read_events(fields: Fields) -> Work[Events]:
    data = fields.data
    events = Events()
    for at in range(fields.at, len(data) - EVENT_BYTES + 1, EVENT_BYTES):
        code, seconds = data[at], data[at + 6] << 8 | data[at + 2]  # seconds count from 1
        if not seconds:
            fields.at = at
            return events
        if code not in EVENTS:
            raise fields.bad_event(code)
        time_ms = (seconds - 1) * 1000 + data[at + 4] * 10
        events.add(time_ms, EVENTS[code], signed(data[at + 1], data[at + 3]), signed(data[at + 5], data[at + 7]))
        if at % (SLICE * EVENT_BYTES) < EVENT_BYTES:
            yield PARSING * at / len(data)
    raise fields.cut_short()


def _player(data: bytes, start: int) -> str:
    checksum = data.find(b"cs=", start)
    footer = data[checksum + 3 + CHECKSUM_BYTES :].rstrip(b"\r\n").split(b"\r")
    return decode_name(footer[-2]) if checksum >= 0 and len(footer) >= 2 else ""
