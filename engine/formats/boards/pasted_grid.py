"""Reads a grid as people paste it: any usual signs, separators and borders, with or without a total. `.mine` is one.

Four steps lead from the text to a position or a board:

1. grid_spelling.py takes it out of code, markup and emoji.
2. grid_lines.py finds the rows among the titles and borders, and notes a stated size or total.
3. grid_cells.py cuts the rows into cells in every plausible way, with and without the margins of grid_margins.py.
4. grid_signs.py tries each meaning of each sign against the numbers, and keeps the reading with the least doubt.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import OPENED, Board, count_clues, laid_board
from ...core.errors import InputError, quote
from ...core.fragment import SIDES
from ...core.grid import Grid, cells_holding
from ...core.minefield import minefield_of
from ...core.position import HIDDEN, Position
from ...core.record import Record
from ...core.rules import CLASSIC
from ...text import _
from ..decoding import decode
from ..document import BLANK, COVERED, FLAG, MINE, SAFE, Document, TwoReadingsError
from .fragment import with_cut
from .grid_cells import tables
from .grid_lines import grid_lines
from .grid_signs import FLAGGED, disputed, settle

if TYPE_CHECKING:
    from ...core.work import Work
    from .fragment import Cut
    from .grid_signs import Reading
    from .size_line import Stated

DOT_MINE_LETTERS, DOT_MINE_MINES = "hf?mi", "f?m"


def read(data: bytes, cut: Cut | None = None) -> Work[Document]:
    return read_grid(decode(data), cut)


def read_grid(text: str, cut: Cut | None = None) -> Work[Document]:
    """Return what a grid holds. With no total its sides are those of `cut`, or all cut if that is not known."""
    lines, stated = grid_lines(text)
    if stated.size:
        Grid(*stated.size)  # refuses one that is too large
    yield 0.2
    found = yield from tables(lines, stated)
    sides = () if stated.mines is not None else SIDES if cut is None else cut
    readings = yield from settle(found, bool(stated.size), sides, cut is not None)
    documents = [_document(reading, stated, text, sides) for reading in readings]
    if len(documents) == 1:
        return documents[0]
    sign = disputed(readings)
    first, second = [
        f"{each.grid.width}\xd7{each.grid.height}. {sign_meaning(sign, each.meanings[sign]) if sign else ''}".strip()
        for each in readings
    ]
    error = TwoReadingsError(
        "The grid can be read in two ways. One: {first} The other: {second}"
        " Put its size above it, such as 9x9, and write H for a covered cell, 0 for a blank one and F for a flag.",
        first=first,
        second=second,
    )
    error.documents = documents
    raise error


def sign_meaning(sign: str, meaning: str) -> str:
    shown = quote(sign)
    return {
        COVERED: _("{sign} is a covered cell.", sign=shown),
        BLANK: _("{sign} is an open cell with no number.", sign=shown),
        FLAG: _("{sign} is a flag.", sign=shown),
        MINE: _("{sign} is a mine.", sign=shown),
        SAFE: _("{sign} is a safe cell.", sign=shown),
    }[meaning]


def _document(reading: Reading, stated: Stated, text: str, cut: Cut) -> Document:
    meanings = reading.meanings
    if stated.size and stated.mines is not None and all(sign in DOT_MINE_LETTERS for sign in meanings):
        return _dot_mine(reading, stated)
    is_answer = FLAG in meanings.values() and COVERED not in meanings.values() and not reading.is_crop
    if MINE in meanings.values() or is_answer:
        document = _layout(reading, stated)
    else:
        document = Document([], with_cut(_position(reading, stated), cut))
    document.signs = {sign if sign in text else sign.upper(): meanings[sign] for sign in meanings} or {"0": BLANK}
    return document


def _position(reading: Reading, stated: Stated) -> Position:
    grid, codes = reading.grid, reading.codes()
    flags = tuple(cells_holding(codes, FLAGGED))
    shown = codes.replace(bytes([FLAGGED]), bytes([HIDDEN]))
    if stated.mines is None:
        return Position(CLASSIC, grid, (), shown, flags)
    mines = stated.mines + (len(flags) if stated.unflagged else 0)
    if mines >= grid.size:
        raise InputError(
            "This position has room for at most {most} mines, not {given}.", most=grid.size - 1, given=mines
        )
    return Position(CLASSIC, grid, (mines,), shown, flags)


def _layout(reading: Reading, stated: Stated) -> Document:
    """Return the board of a grid that has nothing covered. It is an answer, and is played from the beginning."""
    meanings = reading.meanings
    mines = [sign for sign in meanings if meanings[sign] in (MINE, FLAG)]
    layout = bytes([int(sign in mines) for sign in reading.signs])
    if stated.mines is not None and not stated.unflagged and stated.mines != sum(layout):
        raise InputError(
            "The text says {stated} mines, and its board has {total}.", stated=stated.mines, total=sum(layout)
        )
    meanings.update(dict.fromkeys(mines, MINE))
    return Document([Record(laid_board(CLASSIC, reading.grid, layout))])


def _dot_mine(reading: Reading, stated: Stated) -> Document:
    if "m" in reading.meanings:
        reading.meanings["m"] = COVERED  # there it is a mine that the player has not found
    position = _position(reading, stated)
    board = _known_board(position, bytes([int(sign in DOT_MINE_MINES) for sign in reading.signs]))
    return Document([Record(board)] if board else [], position if not board or OPENED in board.cover else None)


def _known_board(position: Position, layout: bytes) -> Board | None:
    """Return the board, if the file shows every mine. Flags that add up but break a number are only wrong flags."""
    if sum(layout) != position.totals[0]:
        return None
    clues = count_clues(position.grid, layout)
    if any(shown not in (HIDDEN, clues[cell]) for cell, shown in enumerate(position.shown)):
        return None
    return laid_board(CLASSIC, position.grid, layout, minefield_of(position).board.cover)
