"""What the player puts right in the reading of a picture: its cells, its sides, and where its grid lies."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.fragment import SIDES
from ...core.grid import Grid
from ...formats.pictures.picture import Placement

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...formats.pictures.reading import Reading

SIGNS = "012345678HF"
LEAST_CELL = 4  # pixels
MARGIN = 0.1  # of the picture, around a grid that was not found


class Corrections:
    """The player's changes to a `reading`, which are made in place."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self._doubtful = set(reading.doubtful)
        self._chosen: set[Cell] = set()  # set one by one, and so left alone when look-alikes change

    def correct(self, cell: Cell, sign: str) -> None:
        self._chosen.add(cell)
        self._set([cell], sign)

    def alike(self, cell: Cell) -> list[Cell]:
        """Return the cells that look like this one, and are in doubt or read as something else."""
        signs, looks = self.reading.signs, self.reading.looks
        return [
            other
            for other, look in enumerate(looks)
            if look == looks[cell]
            and other not in self._chosen
            and (signs[other] != signs[cell] or other in self._doubtful)
        ]

    def correct_alike(self, cell: Cell) -> list[Cell]:
        """Give the cell's sign to those that look like it, and return them."""
        cells = self.alike(cell)
        self._set(cells, self.reading.signs[cell])
        return cells

    def is_doubtful(self, cell: Cell) -> bool:
        return cell in self._doubtful

    def next_doubtful(self, after: Cell) -> Cell:
        """Return the first doubtful cell after that one, going round from the last to the first."""
        doubtful = self.reading.doubtful
        return min([cell for cell in doubtful if cell > after] or doubtful)

    def toggle_side(self, side: str) -> None:
        """Make a cut side a wall, or cut a wall."""
        placement = self.reading.placement
        grid = placement.grid
        cut = tuple(each for each in SIDES if (each in grid.cut) != (each == side))
        placement.grid = Grid(grid.width, grid.height, cut)

    def _set(self, cells: list[Cell], sign: str) -> None:
        for cell in cells:
            self.reading.signs[cell] = sign
            self._doubtful.discard(cell)
        self.reading.doubtful = [cell for cell in self.reading.doubtful if cell in self._doubtful]


class Outline:
    """The rectangle that the player fits to the cells of a picture. `edges` has where each side lies, in pixels."""

    def __init__(self, width: int, height: int, found: Placement | None) -> None:
        self._width, self._height = width, height
        at = found or Placement(
            width * MARGIN, height * MARGIN, width * (1 - 2 * MARGIN), height * (1 - 2 * MARGIN), Grid(1, 1)
        )
        self.edges = {"left": at.left, "top": at.top, "right": at.left + at.width, "bottom": at.top + at.height}

    def move(self, side: str, to: float) -> None:
        """Move a side as near there as the picture's edge and the opposite side allow."""
        edges = self.edges
        least, most = {
            "left": (0, edges["right"] - LEAST_CELL),
            "top": (0, edges["bottom"] - LEAST_CELL),
            "right": (edges["left"] + LEAST_CELL, self._width),
            "bottom": (edges["top"] + LEAST_CELL, self._height),
        }[side]
        edges[side] = max(least, min(to, most))

    def box(self) -> tuple[float, float, float, float]:
        """Return the left, top, width and height."""
        left, top = self.edges["left"], self.edges["top"]
        return left, top, self.edges["right"] - left, self.edges["bottom"] - top

    def placement(self, columns: int, rows: int) -> Placement:
        """Return a grid of that size in the rectangle. Every side is cut, since no wall has been seen."""
        left, top, width, height = self.box()
        if min(width / columns, height / rows) < LEAST_CELL:
            raise InputError("So many cells would be too small to read. Check the corners and the size.")
        return Placement(left, top, width, height, Grid(columns, rows, SIDES))
