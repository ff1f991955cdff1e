"""Board text in a file: one board with a row on each line, or many with a board on each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import FLAGGED, Board
from ...core.errors import InputError, quote
from ...core.limits import MAX_SIDE
from ...core.record import Record
from ...core.rules import HAZARD
from ...core.strings import DIGITS
from ..decoding import decode
from ..detect import BOARD_LETTERS, content_lines
from ..losses import PRESENT_MARKS
from ..plain_text import lines_of, packed, sizes
from .board_text import read_board, write_board
from .lines import read_each, write_each
from .size_line import Stated

if TYPE_CHECKING:
    from ...core.work import Work
    from ..document import Document, Written

SIGNS = ".*_"  # the letters of board text that words seldom have
GRID_SIGNS = "#?-!hum"  # what other grids have beside them
ROW_SIGNS = SIGNS + GRID_SIGNS + "fx" + DIGITS


def read(data: bytes) -> Work[Document]:
    # Word processors make one character of three dots.
    text = decode(data).replace("\u2026", "...")
    lines = content_lines(text)
    stated = Stated()
    if len(lines) > 1 and _is_title(lines[0], lines[1]):
        stated.take(lines.pop(0))
    rows = [line for line in lines if "/" not in line]
    if len(rows) == len(lines):
        _check_rows(rows)
        _check_comments(lines_of(text), rows)
        _check_covered(rows)
        lines = ["/".join(rows)] if rows else []
    elif rows:
        raise InputError(
            "A line with a / is a whole board, but {line} has none."
            " End a board of one row with /, and begin a comment with #.",
            line=quote(rows[0]),
        )
    return (yield from read_each(lines, lambda line: Record(_checked(read_board(line), stated))))


def write(document: Document) -> Work[Written]:
    data = yield from write_each(document.records, lambda record: _readable_text(record.board))
    return data, [PRESENT_MARKS] if any(_has_marked_present(record.board) for record in document.records) else []


def _readable_text(board: Board) -> str:
    _check_flags(board)  # what could not be read back is not written
    return write_board(board)


def _has_marked_present(board: Board) -> bool:
    return any(weight > HAZARD and cover == FLAGGED for weight, cover in zip(board.layout or b"", board.cover))


def _checked(board: Board, stated: Stated) -> Board:
    """Return the board, unless its flags or the stated total show that it was meant as something else."""
    _check_flags(board)
    mines, grid = board.totals[0], board.grid
    total = mines - board.cover.count(bytes([FLAGGED])) if stated.unflagged else mines
    if stated.mines not in (None, total) and stated.size in (None, (grid.width, grid.height)):
        raise InputError("The text says {stated} mines, and its board has {total}.", stated=stated.mines, total=total)
    return board


def _check_flags(board: Board) -> None:
    if not sum(board.totals) and FLAGGED in board.cover:
        raise InputError("The board has flags and no mine. In board text X is a wrong flag, and * is a mine.")


def _check_covered(rows: list[str]) -> None:
    """Refuse a grid whose covered cells are `x` or `_`. It has no dots, or only as blanks, away from any `x`."""
    rows = [packed(row.lower()) for row in rows[: MAX_SIDE + 1]]
    signs = set("".join(rows))
    is_suspect = "x" in signs or ("_" in signs and not signs & set(".*"))
    if not is_suspect or not signs & set(DIGITS) or signs & set("spgcqr") or ("." in signs and signs & set("0_")):
        return
    for at, row in enumerate(rows):
        for col, sign in enumerate(row[:MAX_SIDE]):
            if sign == "x" and any("." in near[max(col - 1, 0) : col + 2] for near in rows[max(at - 1, 0) : at + 2]):
                return
    raise InputError("In board text a covered cell is a dot, X is a wrong flag and _ is an open cell.")


def _check_comments(lines: list[str], rows: list[str]) -> None:
    width = len(packed(rows[0])) if rows else 0
    for line in lines:
        letters = packed(line.lower()) if line[0] == "#" else ""
        if letters and len(letters) == width and not letters.strip(ROW_SIGNS):
            raise InputError("{line} looks like a row, but in board text # begins a comment.", line=quote(line))


def _check_rows(rows: list[str]) -> None:
    """Refuse a line of words as such. It would otherwise be reported for its length."""
    for row in rows[: MAX_SIDE + 1]:
        if row.lower().strip(BOARD_LETTERS + " \t") and not any(sign in row for sign in SIGNS):
            raise InputError("{line} is not a row of board text. If it is a comment, begin it with #.", line=quote(row))


def _is_title(line: str, following: str) -> bool:
    """Return whether a first line is a title. One that may as well be a row with a slip or a note is refused."""
    letters = packed(line.lower())
    strays = [char for char in letters if char not in BOARD_LETTERS]
    rows = [row for row in letters.split("/") if row] if "/" in letters else [letters, packed(following)]
    signs = sum(letters.count(sign) for sign in SIGNS)
    same_shape = len({len(row) for row in rows}) == 1
    if not strays:
        return len(sizes(letters)) > 1 and not same_shape  # such as 9x9x10, whose x is a letter too
    has_slip = same_shape and (signs or len(strays) == 1 or not letters.strip(ROW_SIGNS))
    has_row = any(len(word) == len(rows[-1]) > 1 and not word.strip(SIGNS) for word in line.split())
    if has_slip or has_row or signs > 2 * len(strays):
        raise InputError(
            "{sign} in the first line, {line}, is not a letter of board text. If the line is a title, begin it with #.",
            sign=quote(strays[0]),
            line=quote(line),
        )
    return True
