"""EVF, the replays of Metasweeper. Reads versions 0 to 4."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.grid import Grid
from ...core.mouse import Mouse
from ..binary import Fields, bitmap_board, check_mines, signed
from ..decoding import decode_name
from ..document import Document, Origin
from ..losses import DETAILS
from ..modes import OUR_PROGRAM, check_mode, judge, several_games
from ..plain_text import parse_time
from .events import Events
from .recorder import MOUSE_EVENTS, PARSING, SLICE, play_events

if TYPE_CHECKING:
    from ...core.work import Work

LATEST = 4
TOGGLES = ("l", "r", "m")
EVENTS = MOUSE_EVENTS + ("pf", "cc") + TOGGLES
SUMMARY_WON, SUMMARY_NO_FLAGS, SUMMARY_CONVERTED = 0x80, 0x10, 0x08
NO_COUNTRY = b"XX"
END, RESTART, METRIC, TEXT_METRIC, PAUSE = 0, 81, 200, 201, 255


def read(data: bytes) -> Work[Document]:
    fields = Fields(data, "EVF")
    version, summary = fields.take(2)
    if version > LATEST:
        raise InputError(
            "The file is not EVF of version 0 to 4: its first byte, the version, is {version}.", version=version
        )
    fields.take(1 if version >= 3 else 0)  # settings, whose bit for question marks real files get wrong
    height, width = fields.take(2)
    grid = Grid(width, height)
    mines, size, mode = fields.number(2), fields.number(1), fields.number(2)
    if not size:
        raise fields.bad_header()
    fields.take(6 if version == LATEST else 5)  # 3BV and time, which playing the events finds out
    player, origin = _read_names(fields, summary, mode) if version == LATEST else _read_old_names(fields, version, mode)
    board = bitmap_board(grid, fields.take((grid.size + 7) // 8))
    check_mines("EVF", mines, board)
    check_mode(mode)
    events = yield from (_read_events(fields) if version == LATEST else _read_old_events(fields))
    if any(toggle in events.names for toggle in TOGGLES):
        yield from _resolve_toggles(events.names)
    game = yield from play_events(board, events, size, Mouse())
    judge(game, mode, bool(summary & SUMMARY_WON))
    return Document([game.record], player=decode_name(player), origin=origin)


def _read_names(fields: Fields, summary: int, mode: int) -> tuple[bytes, Origin]:
    """Return the player's name, and the rest."""
    country, start_us, _end_us = fields.take(2), fields.number(8), fields.number(8)
    writer = program = decode_name(fields.string())
    if summary & SUMMARY_CONVERTED:
        writer, _encoding = decode_name(fields.string()), fields.string()
    player, competition, _unique_id = fields.string(), decode_name(fields.string()), fields.string()
    fields.counted(2)
    code = decode_name(country.replace(NO_COUNTRY, b""))
    return player, Origin(program, code, start_us, "", mode, competition, () if writer == OUR_PROGRAM else (DETAILS,))


def _read_old_names(fields: Fields, version: int, mode: int) -> tuple[bytes, Origin]:
    names = [fields.string() for _name in range(8 if version >= 2 else 7)]
    program, competition, start, country = [decode_name(names[index]) for index in (0, 2, 4, 6)]
    start_us, local_time = parse_time(start)
    return names[1], Origin(program, country, start_us, local_time, mode, competition, (DETAILS,))


def _read_events(fields: Fields) -> Work[Events]:
    for _ in range(fields.number(2)):
        fields.string()  # the name of a metric
    data, at, end = fields.data, fields.at, len(fields.data)
    events = Events()
    time_ms = x = y = records = 0
    while at < end and data[at] != END:
        code = data[at]
        if code <= len(EVENTS) and at + 6 <= end:
            time_ms += data[at + 1]
            x += signed(data[at + 2], data[at + 3])
            y += signed(data[at + 4], data[at + 5])
            events.add(time_ms, EVENTS[code - 1], x, y)
            at += 6
        elif code == RESTART and events:
            raise several_games()
        else:
            fields.at = at + 1
            time_ms += _pass_record(fields, code)
            at = fields.at
        records += 1
        if not records % SLICE:
            yield PARSING * at / end
    fields.at = at + 1
    fields.counted(2)  # the checksum
    return events


def _pass_record(fields: Fields, code: int) -> int:
    """Pass a record that is no mouse event, and return the time that it takes."""
    gap = fields.number(2 if code == PAUSE else 1)
    if code <= len(EVENTS):
        raise fields.cut_short()
    if 100 <= code <= 121:
        fields.take(2)
    elif code == METRIC:
        fields.take(10)
    elif code == TEXT_METRIC:
        fields.take(2)
        fields.string()
    elif code not in (RESTART, 82, 83, 99, PAUSE):
        raise fields.bad_event(code)
    return gap


def _read_old_events(fields: Fields) -> Work[Events]:
    data, end = fields.data, len(fields.data)
    events = Events()
    for at in range(fields.at, end, 8):
        code = data[at]
        if code in (0, 255):
            fields.at = at + 1
            fields.take(0 if code else 32)  # the checksum
            return events
        if code > len(EVENTS):
            raise fields.bad_event(code)
        if at + 8 > end:
            break
        time_ms = data[at + 1] << 16 | data[at + 2] << 8 | data[at + 3]
        events.add(time_ms, EVENTS[code - 1], data[at + 4] << 8 | data[at + 5], data[at + 6] << 8 | data[at + 7])
        if at % (SLICE * 8) < 8:
            yield PARSING * at / end
    raise fields.cut_short()


def _resolve_toggles(names: list[str]) -> Work[None]:
    """Make a press or a release of each event that only says which button changed."""
    down = dict.fromkeys(TOGGLES, False)
    for index, name in enumerate(names):
        if name != "mv":
            if name in down:
                name += "r" if down[name] else "c"
                names[index] = name
            if name == "cc":
                down["l"] = down["r"] = True
            elif name != "pf":
                down[name[0]] = name[1] == "c"
        if not index % SLICE:
            yield PARSING
