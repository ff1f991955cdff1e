"""What the binary formats share: fields read with a check of the length, and two ways to list the mines."""

from __future__ import annotations

from ..core.board import Board, laid_board
from ..core.errors import InputError
from ..core.grid import OUTSIDE, Cell, Grid
from ..core.rules import CLASSIC
from .links.bits import BitReader


class Fields:
    """A reader of big-endian fields from the front of a file in the format called `name`."""

    def __init__(self, data: bytes, name: str, at: int = 0) -> None:
        self.data = data
        self.name = name
        self.at = at

    def take(self, count: int) -> bytes:
        if self.at + count > len(self.data):
            raise self.cut_short()
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size), "big")

    def counted(self, size: int) -> bytes:
        """Return bytes that follow their length, itself of `size` bytes."""
        return self.take(self.number(size))

    def string(self) -> bytes:
        """Return bytes that end with a zero."""
        end = self.data.find(b"\0", self.at)
        if end < 0:
            raise self.cut_short()
        return self.take(end + 1 - self.at)[:-1]

    def cells(self, grid: Grid, count: int, row_first: bool = False, origin: int = 0) -> list[Cell]:
        """Return cells given as pairs of bytes that count from `origin`."""
        pairs = self.take(2 * count)
        cells = []
        for at in range(0, len(pairs), 2):
            first, second = pairs[at] - origin, pairs[at + 1] - origin
            row, col = (first, second) if row_first else (second, first)
            cell = grid.cell(row, col)
            if cell == OUTSIDE:
                raise InputError(
                    "The {format} file is damaged: row {row}, column {column} is off its board.",
                    format=self.name,
                    row=row + 1,
                    column=col + 1,
                )
            cells.append(cell)
        return cells

    def board(self, grid: Grid, mines: list[Cell]) -> Board:
        layout = bytearray(grid.size)
        for cell in mines:
            if layout[cell]:
                raise InputError(
                    "The {format} file is damaged: it lists the mine at {place} twice.",
                    format=self.name,
                    place=grid.name(cell),
                )
            layout[cell] = 1
        return laid_board(CLASSIC, grid, bytes(layout))

    def cut_short(self) -> InputError:
        return cut_short(self.name)

    def bad_header(self) -> InputError:
        return InputError("The {format} file is damaged: its header makes no sense.", format=self.name)

    def bad_event(self, code: int) -> InputError:
        return InputError(
            "The {format} file is damaged: {code} is not the code of an event.", format=self.name, code=code
        )


def cut_short(name: str) -> InputError:
    return InputError("The {format} file is cut short, or damaged: it ends in the middle.", format=name)


def check_mines(name: str, claimed: int, board: Board) -> None:
    if claimed != board.totals[0]:
        raise InputError(
            "The {format} file claims {claimed} mines, and its board has {total}.",
            format=name,
            claimed=claimed,
            total=board.totals[0],
        )


def signed(high: int, low: int) -> int:
    """Return two bytes as a signed number. On MicroPython, `struct` would add half to a replay's opening."""
    return (high - 256 if high > 127 else high) * 256 + low


def bitmap_board(grid: Grid, bitmap: bytes, start: Cell = OUTSIDE) -> Board:
    """Return a board from a bit for each cell, highest first."""
    return laid_board(CLASSIC, grid, BitReader(bitmap).take_each(grid.size, 1), start=start)
