"""RAWVF, the replay as text: `Key: value` lines, the board, and a line for each event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import OPENED, Board, laid_board
from ...core.errors import InputError, quote
from ...core.game import LOST, WON, Game
from ...core.grid import OUTSIDE, Grid
from ...core.mouse import Mouse
from ...core.rules import CLASSIC
from ..binary import check_mines, cut_short
from ..decoding import decode, decode_name, without_utf16
from ..document import Document, Origin, duration_ms
from ..losses import DETAILS, MODE
from ..modes import RAWVF_NAMES, foreign_rule, several_games
from ..plain_text import is_digits, parse_number, parse_time, plain
from .events import Events
from .recorder import MOUSE_EVENTS, PARSING, USUAL_CELL_SIZE, play_events

if TYPE_CHECKING:
    from ...core.work import Work

EVENTS = {name.encode(): name for name in MOUSE_EVENTS + ("sc", "mt")}
SCROLLING = (b"sx", b"sy")
RULE_KEYS = ("Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")
# What a conversion keeps, or finds out again by playing the events.
KEPT_KEYS = ("rawvf_version", "program", "player", "country", "timestamp", "level", "width", "height", "mines", "mode")
PLAYED_KEYS = ("marks", "questionmarks", "superclick", "squaresize", "lives", "time", "bbbv", "bbbvs", "status")
MODES = {name.lower(): mode for mode, name in RAWVF_NAMES.items()}
OFF = ("", "off", "0", "no", "false")
MAX_HEADER_LINES = 1000
MAX_HEADER_BYTES = 1000  # of one line
MAX_EVENT_BYTES = 200
SPARE_MS = 1000  # some programs count the time from 1
SLICE_BYTES = 6000
MILLISECONDS = (1000, 100, 10, 1)  # in the last digit of a time with so many decimals


class Lines:
    """The lines of the header and the board, one at a time. The events stay bytes, which MicroPython reads faster."""

    def __init__(self, data: bytes) -> None:
        self.data = without_utf16(data).replace(b"\r", b"\n") + b"\n"
        self.at = 0

    def take(self) -> str:
        for _ in range(MAX_HEADER_LINES):
            end = self.data.find(b"\n", self.at)
            if end < 0:
                break
            raw = self.data[self.at : min(end, self.at + MAX_HEADER_BYTES)]
            line = plain(decode_name(raw) if b":" in raw else decode(raw)).strip()
            self.at = end + 1
            if line:
                return line
        raise cut_short("RAWVF")


def read(data: bytes) -> Work[Document]:
    lines = Lines(data)
    header = _read_header(lines)
    _check_rules(header)
    board = _read_board(lines, header)
    size = parse_number(header.get("squaresize") or str(USUAL_CELL_SIZE))
    if not size:
        raise _lacks("SquareSize")
    events, opened = yield from _read_events(lines.data, lines.at, board.grid)
    if opened:
        board = laid_board(CLASSIC, board.grid, board.layout or b"", opened)
    question_marks = _is_on(header, "marks") or _is_on(header, "questionmarks")
    game = yield from play_events(
        board, events, size, Mouse(question_marks, _is_on(header, "superclick")), bool(opened)
    )
    _judge(game, header, _ends_in_a_line(lines.data))
    return Document([game.record], player=header.get("player", ""), origin=_origin(header))


def _origin(header: dict[str, str]) -> Origin:
    start_us, local_time = parse_time(header.get("timestamp", ""))
    mode = MODES.get(header.get("mode", "").lower() or "classic")
    has_more = any(_is_on(header, key) for key in header if key not in KEPT_KEYS + PLAYED_KEYS)
    unread = ((MODE,) if mode is None else ()) + ((DETAILS,) if has_more else ())
    return Origin(header.get("program", ""), header.get("country", ""), start_us, local_time, mode, unread=unread)


def _read_header(lines: Lines) -> dict[str, str]:
    header: dict[str, str] = {}
    for _ in range(MAX_HEADER_LINES):
        key, colon, value = lines.take().partition(":")
        key, value = key.strip().lower(), value.strip()
        if key == "board" and colon and not value:
            return header
        header[key] = value
    raise _lacks("Board")


def _lacks(key: str) -> InputError:
    return InputError("The RAWVF file does not give its {key}.", key=key)


def _is_on(header: dict[str, str], key: str) -> bool:
    return header.get(key, "").lower() not in OFF


def _check_rules(header: dict[str, str]) -> None:
    for key in RULE_KEYS:
        if _is_on(header, key.lower()) and (key, header[key.lower()]) != ("Lives", "1"):
            raise foreign_rule(f"{key}: {header[key.lower()]}")
    if header.get("level", "").lower() == "marathon":
        raise foreign_rule("Level: Marathon")
    if "recursive" in header.get("mode", "").lower():
        raise foreign_rule("Mode: " + header["mode"])


def _ends_in_a_line(data: bytes) -> bool:
    """Return whether the last line has no end, and only part of an event."""
    words = data[data.rfind(b"\n", 0, len(data) - 1) + 1 :].split()
    return len(words) in (1, 2) and not words[0].strip(b"-.,0123456789") and len(words[-1].strip(b"-.,0123456789")) < 2


def _judge(game: Game, header: dict[str, str], ends_in_a_line: bool) -> None:
    """Refuse a game whose end does not agree with the file's header, and note whether it was assisted.

    Lucky moves a mine away and Cheat plays on past one, so there a loss counts only if the file says so too.
    """
    mode, status = (header.get("mode", "").lower() + " ").split(" ")[0], header.get("status", "").lower()
    claimed = LOST if status == "loss" else status
    differs = game.outcome != WON and (game.outcome == LOST or claimed) and game.outcome != claimed
    if differs and mode in ("lucky", "cheat"):
        raise foreign_rule("Mode: " + header["mode"])
    seconds = header.get("time", "").replace(",", ".").split(".")[0]
    ends_early = is_digits(seconds) and len(seconds) < 9 and int(seconds) * 1000 > duration_ms(game) + SPARE_MS
    if not game.outcome and (claimed in (WON, LOST) or ends_early or ends_in_a_line or not game.record.moves):
        raise InputError("The RAWVF file is cut short: its events end before the game does.")
    game.record.assisted = mode in ("upk", "cheat")


def _read_board(lines: Lines, header: dict[str, str]) -> Board:
    for key in ("Width", "Height"):
        if key.lower() not in header:
            raise _lacks(key)
    grid = Grid(parse_number(header["width"]), parse_number(header["height"]))
    layout = bytearray()
    for place in range(1, grid.height + 1):
        row = lines.take()
        if len(row) < grid.width and lines.at >= len(lines.data):
            raise cut_short("RAWVF")
        if len(row) != grid.width or row.lower() == "events:":
            raise InputError(
                "Row {row} of the RAWVF board is {line}, and the Width is {width}.",
                row=place,
                line=quote(row),
                width=grid.width,
            )
        layout.extend(bytes([int(char == "*") for char in row]))
    board = laid_board(CLASSIC, grid, bytes(layout))
    if header.get("mines"):
        check_mines("RAWVF", parse_number(header["mines"]), board)
    return board


def _read_events(data: bytes, at: int, grid: Grid) -> Work[tuple[Events, bytes]]:
    """Return the events, and the cover of a board that has cells open before the first press, or else nothing."""
    events = Events()
    cover = bytearray(grid.size)
    pressed = False
    while at < len(data):
        end = data.find(b"\n", min(at + SLICE_BYTES, len(data) - 1))
        for line in data[at:end].lower().replace(b"\xc2\xa0", b" ").replace(b",", b".").split(b"\n"):
            words = line.split(None, 2)
            if len(words) > 1 and words[1] in EVENTS:
                _add_event(events, line, words[0], EVENTS[words[1]])
                pressed = pressed or words[1] != b"mv"
            elif not pressed and len(words) == 3 and words[0].startswith(b"number"):
                cover[_cell_of(line, words, grid)] = OPENED
            elif words == [b"board:"]:
                raise several_games()
            elif b"(" in line and not words[0].strip(b"-.0123456789") and words[1] not in SCROLLING:
                raise _bad_event(line)  # any other line only repeats what playing shows
        at = end + 1
        yield PARSING * at / len(data)
    return events, bytes(cover) if any(cover) else b""


def _cell_of(line: bytes, words: list[bytes], grid: Grid) -> int:
    cell = grid.cell(parse_number(decode(words[2]).strip()) - 1, parse_number(decode(words[1])) - 1)
    if cell == OUTSIDE:
        raise _bad_event(line)
    return cell


def _add_event(events: Events, line: bytes, seconds: bytes, name: str) -> None:
    point = seconds.find(b".")
    decimals = len(seconds) - point - 1 if point >= 0 else 0
    if decimals > 3:
        seconds, decimals = seconds[: point + 4], 3
    opening, closing = line.find(b"("), line.find(b")")
    if len(line) > MAX_EVENT_BYTES or not (0 < opening < closing or name == "mt"):
        raise _bad_event(line)
    try:
        x, y = (b"0", b"0") if name == "mt" else line[opening + 1 : closing].split()
        events.add(int(seconds.replace(b".", b"", 1)) * MILLISECONDS[decimals], name, int(x), int(y))
    except ValueError:
        raise _bad_event(line) from None


def _bad_event(line: bytes) -> InputError:
    shown = quote(decode(line[:MAX_EVENT_BYTES]).strip())
    return InputError(
        'The RAWVF line {line} is cut short, or is not a mouse event such as "3.07 lr (99 67)".', line=shown
    )
