"""A board, a position or a whole game as letters and digits, for links and stored replays.

Those last for ever, so no detail of a version may change. docs/formats.md has the layout.
"""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING

from ...core.board import laid_board
from ...core.errors import InputError, quote
from ...core.fragment import SIDES
from ...core.grid import Cell, Grid
from ...core.limits import MAX_BYTES, MAX_MOVES
from ...core.position import HIDDEN, ITEM, Position
from ...core.record import Record
from ...core.rules import CLASSIC, XMAS, Rules
from ...core.work import finish
from .base64 import from_base64, to_base64
from .bits import BitReader, BitWriter

if TYPE_CHECKING:
    from ...core.board import Totals
    from ...core.record import Move
    from ...core.work import Work

FIRST, NO_TOTAL = VERSIONS = ("1", "2")  # the second is written only for a position with no total
ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
GAMES = (CLASSIC, XMAS)
LENGTH_BYTES = CHECKSUM_BYTES = 3
HEAD_BYTES = LENGTH_BYTES + CHECKSUM_BYTES
COUNT_BITS = 18
GAP_BITS = (8, 11, 14, 20)  # the widths of the time between moves; the last is given twice, high half first
LONG_GAP = 3
MOVES_A_SLICE, CELLS_A_SLICE = 100, 1000
MAX_CLUE = 24  # in a position, the codes after this one are dug items


def write_link(content: Record | Position) -> str:
    return finish(write_link_in_slices(content))


def write_link_in_slices(content: Record | Position) -> Work[str]:
    subject = content if isinstance(content, Position) else content.board
    out = BitWriter()
    out.put(isinstance(content, Position), 1)
    out.put(GAMES.index(subject.rules), 3)
    out.put(subject.grid.width, 8)
    out.put(subject.grid.height, 8)
    if isinstance(content, Position):
        _put_position(out, content)
    else:
        yield from _put_record(out, content)
    return seal(out.finish(), FIRST if subject.totals else NO_TOTAL)


def read_link(text: str) -> Record | Position:
    return finish(read_link_in_slices(text))


def read_link_in_slices(text: str) -> Work[Record | Position]:
    version, payload = unseal(text)
    source = BitReader(payload)
    try:
        is_position, rules, grid = source.take(1), GAMES[source.take(3)], Grid(source.take(8), source.take(8))
        if version == NO_TOTAL:
            if not is_position or rules is not CLASSIC:
                raise _no_game()
            cut = tuple([side for side in SIDES if source.take(1)])
            return _take_position(source, rules, Grid(grid.width, grid.height, cut), ())
        if is_position:
            return _take_position(source, rules, grid, tuple(source.take(_bits_for(grid.size)) for _ in rules.kinds))
        return (yield from _take_record(source, rules, grid))
    except IndexError:
        raise _no_game() from None


def seal(payload: bytes, version: str = FIRST) -> str:
    """Return the bytes spelled as text, behind the version, their length and their checksum."""
    payload += bytes(-len(payload) % 3)  # so that base 64 needs no padding
    data = len(payload).to_bytes(LENGTH_BYTES, "big") + _checksum(payload, version) + payload
    # Chat programs take punctuation for formatting or for the end of a sentence, so 9 escapes it.
    return version + to_base64(data).replace("9", "90").replace("+", "91").replace("/", "92")


def unseal(text: str) -> tuple[str, bytes]:
    """Return a link's version and its bytes."""
    if len(text) > MAX_BYTES:
        raise InputError("A text may be {most} MB at most.", most=MAX_BYTES // 1_000_000)
    # Mail wraps long lines, and a sentence leaves its punctuation behind.
    text = "".join(text.replace("\u2026", "").split()).rstrip(".,;:!?)]>'\"")
    if not text:
        raise _cut_short()
    if text[0] in "3456789":
        raise InputError("The link is from a newer release of Surefoot. Update this one to open it.")
    if text[0] not in VERSIONS:
        raise InputError(
            "The link is damaged, or is not from Surefoot: {value} does not begin with a version.", value=quote(text)
        )
    stray = text.strip(ALPHABET)
    if stray:
        raise InputError("The link is damaged: {sign} does not belong in it.", sign=quote(stray[0]))
    digits = text[1:].replace("92", "/").replace("91", "+").replace("90", "9")
    data = from_base64(digits[: len(digits) // 4 * 4])
    payload = data[HEAD_BYTES:]
    if len(data) < HEAD_BYTES + int.from_bytes(data[:LENGTH_BYTES], "big"):
        raise _cut_short()
    if seal(payload, text[0]) != text:
        # A cut through the last escape leaves the length whole.
        raise _cut_short() if text.endswith("9") else InputError("The link is damaged: its checksum does not match.")
    return text[0], payload


def _cut_short() -> InputError:
    return InputError("The link is cut short. Copy all of it, and try again.")


def _no_game() -> InputError:
    return InputError("The link is damaged: it does not hold a whole game.")


def _checksum(payload: bytes, version: str) -> bytes:
    """Return the check of a payload, which fails under any other version."""
    return sha256(payload if version == FIRST else version.encode() + payload).digest()[:CHECKSUM_BYTES]


def _bits_for(largest: int) -> int:
    return len(bin(largest)) - 2


def _put_record(out: BitWriter, record: Record) -> Work[None]:
    board = record.board
    if not board.layout:
        raise ValueError("a board has to be dealt before it is written")
    _check_count(len(record.moves))
    cell_bits = _bits_for(board.grid.size)
    out.put(record.assisted, 1)
    out.put(board.start + 1, cell_bits)
    yield from _put_cells(out, board.layout, _bits_for(len(board.rules.kinds)))
    has_cover = any(board.cover)
    out.put(has_cover, 1)
    if has_cover:
        yield from _put_cells(out, board.cover, 2)
    out.put(len(record.moves), COUNT_BITS)
    clock = 0
    for number, (time_ms, action, cell) in enumerate(record.moves):
        if number % MOVES_A_SLICE == MOVES_A_SLICE - 1:
            yield number / len(record.moves)
        gap = max(0, time_ms - clock)
        clock += gap
        width = 0
        while width < LONG_GAP and gap >> GAP_BITS[width]:
            width += 1
        out.put((cell + 1) << 4 | action << 2 | width, cell_bits + 4)
        if width == LONG_GAP:
            high, gap = divmod(gap, 1 << GAP_BITS[LONG_GAP])
            out.put(high, GAP_BITS[LONG_GAP])
        out.put(gap, GAP_BITS[width])


def _take_record(source: BitReader, rules: Rules, grid: Grid) -> Work[Record]:
    take = source.take
    cell_bits = _bits_for(grid.size)
    assisted = bool(take(1))
    start = take(cell_bits) - 1
    layout = yield from _take_cells(source, grid, _bits_for(len(rules.kinds)))
    cover = (yield from _take_cells(source, grid, 2)) if take(1) else None
    board = laid_board(rules, grid, layout, cover, start)
    count = take(COUNT_BITS)
    _check_count(count)
    moves: list[Move] = []
    # MicroPython seeks room for a move from the last small object on. With none among the moves, time is quadratic.
    small_objects = []
    clock = 0
    for number in range(count):
        if number % MOVES_A_SLICE == MOVES_A_SLICE - 1:
            yield number / count
        head = take(cell_bits + 4)
        cell, width = (head >> 4) - 1, head & 3
        if cell >= grid.size:
            raise InputError("The link is damaged: a move lies off the board.")
        if width == LONG_GAP:
            clock += take(GAP_BITS[LONG_GAP]) << GAP_BITS[LONG_GAP]
        clock += take(GAP_BITS[width])
        moves.append((clock, head >> 2 & 3, cell))
        if not number % 16:
            small_objects.append((number,))
    return Record(board, moves, assisted)


def _put_cells(out: BitWriter, values: bytes, bits: int) -> Work[None]:
    for first in range(0, len(values), CELLS_A_SLICE):
        yield 0.0
        out.put_each(values[first : first + CELLS_A_SLICE], bits)


def _take_cells(source: BitReader, grid: Grid, bits: int) -> Work[bytes]:
    values = b""
    while len(values) < grid.size:
        yield 0.0
        values += source.take_each(min(CELLS_A_SLICE, grid.size - len(values)), bits)
    return values


def _check_count(moves: int) -> None:
    if moves > MAX_MOVES:
        raise InputError("A replay may have {most} moves at most.", most=MAX_MOVES)


def _put_position(out: BitWriter, position: Position) -> None:
    for total in position.totals:
        out.put(total, _bits_for(position.grid.size))
    for side in () if position.totals else SIDES:
        out.put(side in position.grid.cut, 1)
    flags = set(position.flags)
    for cell, shown in enumerate(position.shown):
        out.put(shown != HIDDEN, 1)
        if shown == HIDDEN:
            out.put(cell in flags, 1)
        else:
            out.put(shown - ITEM + MAX_CLUE if shown > ITEM else shown, 5)


def _take_position(source: BitReader, rules: Rules, grid: Grid, totals: Totals) -> Position:
    if sum(totals) >= grid.size:
        raise _no_game()
    heaviest = len(rules.kinds)
    shown = bytearray(grid.size)
    flags: list[Cell] = []
    for cell in range(grid.size):
        if not source.take(1):
            shown[cell] = HIDDEN
            if source.take(1):
                flags.append(cell)
            continue
        code = source.take(5)
        if code <= 8 * heaviest:
            shown[cell] = code
        elif not rules.fatal and MAX_CLUE < code <= MAX_CLUE + heaviest:
            shown[cell] = ITEM + code - MAX_CLUE
        else:
            raise _no_game()
    return Position(rules, grid, totals, bytes(shown), tuple(flags))
