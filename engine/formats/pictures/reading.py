"""What a picture of a Minesweeper shows, cell by cell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.position import HIDDEN, Position
from ...core.rules import CLASSIC
from .blanks import BLANK, settle_blanks
from .finder import find_grid
from .logic import follow_numbers
from .looks import sort_cells
from .marks import DOUBTFUL, find_marks

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from .picture import Picture, Placement


class Reading:
    """The cells of a picture. `signs` has, for each, a digit, H if it is covered, or F for a flag or a mine on show.

    Cells that look alike have the same number in `looks`. The `doubtful` ones were taken as covered.
    """

    def __init__(
        self, placement: Placement, signs: list[str], looks: list[int], doubtful: list[Cell], is_over: bool
    ) -> None:
        self.placement = placement
        self.signs = signs
        self.looks = looks
        self.doubtful = doubtful
        self.is_over = is_over

    def rows(self) -> list[str]:
        return self.placement.grid.rows("".join(self.signs))

    def position(self) -> Position:
        """Return the position, whose total is unknown."""
        shown = bytes([int(sign) if sign.isdigit() else HIDDEN for sign in self.signs])
        flags = tuple(cell for cell, sign in enumerate(self.signs) if sign == "F")
        return Position(CLASSIC, self.placement.grid, (), shown, flags)


def read_picture(picture: Picture) -> Work[Reading]:
    """Find the grid in a picture, and read its cells."""
    placement = yield from find_grid(picture)
    return (yield from read_cells(picture, placement))


def read_cells(picture: Picture, placement: Placement) -> Work[Reading]:
    """Read the cells of a grid whose place in the picture is known."""
    grid = placement.grid
    looks, backings = yield from sort_cells(picture, placement)
    marks = yield from find_marks(looks)
    signs = [BLANK] * grid.size
    numbers = [0] * grid.size
    for n, mark in enumerate(marks):
        for cell in mark.cells:
            signs[cell] = mark.sign
    doubtful = yield from settle_blanks(grid, signs, backings)
    global DEBUG
    DEBUG = looks, marks, backings
    doubtful += [cell for cell, sign in enumerate(signs) if sign == DOUBTFUL]
    signs = [{"*": "F", "?": "H", "-": "H"}.get(s, s) for s in signs]
    return Reading(placement, signs, numbers, doubtful, False)
