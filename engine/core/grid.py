"""A board's geometry. A cell is its index in row order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..text import _
from .errors import InputError
from .limits import MAX_CELLS, MAX_SIDE

if TYPE_CHECKING:
    from typing import Any, TypeVar

    Cells = TypeVar("Cells", str, bytes, list[Any])

Cell = int
OUTSIDE = -1


class Grid:
    """A rectangle of cells, and which of them touch. Past its `cut` sides the board goes on: see fragment.py."""

    def __init__(self, width: int, height: int, cut: tuple[str, ...] = ()) -> None:
        if not 1 <= width <= MAX_SIDE:
            raise InputError(
                "A board's width must be from 1 to {most}, not {size}.", "width", most=MAX_SIDE, size=str(width)
            )
        if not 1 <= height <= MAX_SIDE:
            raise InputError(
                "A board's height must be from 1 to {most}, not {size}.", "height", most=MAX_SIDE, size=str(height)
            )
        if width * height > MAX_CELLS:
            raise InputError(
                "A board has at most {most} cells, and width {width} by height {height} makes {cells}.",
                "height",
                most=MAX_CELLS,
                width=width,
                height=height,
                cells=width * height,
            )
        self.width = width
        self.height = height
        self.cut = cut
        self.size = width * height
        # `cell + step` for each of `steps[cell]` are its neighbours. Cells share nine tuples, so this is cheap to make.
        self.steps: list[tuple[int, ...]] = []
        for row_moves, row_count in _runs(height):
            row: list[tuple[int, ...]] = []
            for col_moves, col_count in _runs(width):
                steps = tuple(down * width + right for down in row_moves for right in col_moves if down or right)
                row += [steps] * col_count
            self.steps += row * row_count

    def __repr__(self) -> str:
        return f"Grid({self.width}, {self.height}, {self.cut})" if self.cut else f"Grid({self.width}, {self.height})"

    def cell(self, row: int, col: int) -> Cell:
        """Return the cell at that place, or OUTSIDE."""
        return row * self.width + col if 0 <= row < self.height and 0 <= col < self.width else OUTSIDE

    def place(self, cell: Cell) -> tuple[int, int]:
        if cell < self.size:
            return divmod(cell, self.width)
        row, col = divmod(cell - self.size, self.width + 2)
        return row - 1, col - 1

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [cell + step for step in self.steps[cell]]

    def rows(self, values: Cells) -> list[Cells]:
        """Return a list, a text or bytes with an item for each cell, cut into rows."""
        return [values[left : left + self.width] for left in range(0, self.size, self.width)]

    def name(self, cell: Cell) -> str:
        """Return the cell as people read it, counting from 1."""
        row, col = self.place(cell)
        name = _("row {row}, column {column}", row=row + 1, column=col + 1)
        # Translators: the place of a cell just beyond the part of a board that is shown.
        return name if cell < self.size else _("{place}, out of view", place=name)


def cells_holding(values: bytes, value: int) -> list[Cell]:
    """Return the cells whose byte is `value`."""
    cells = []
    wanted = bytes([value])
    cell = values.find(wanted)  # searching is far quicker than a loop over every cell
    while cell >= 0:
        cells.append(cell)
        cell = values.find(wanted, cell + 1)
    return cells


def _runs(length: int) -> list[tuple[tuple[int, ...], int]]:
    """Return, along one axis, the moves that stay on the board, and how many places in a row allow them."""
    if length == 1:
        return [((0,), 1)]
    return [((0, 1), 1), ((-1, 0, 1), length - 2), ((-1, 0), 1)]
