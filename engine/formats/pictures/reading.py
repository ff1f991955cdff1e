"""What a picture of a Minesweeper shows, cell by cell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.position import HIDDEN, Position
from ...core.rules import CLASSIC
from .finder import find_grid
from .logic import follow_numbers
from .looks import distance, sort_cells
from .marks import DOUBTFUL, find_marks
from .naming import name_cells

if TYPE_CHECKING:
    from typing import TypeVar

    from ...core.grid import Cell, Grid
    from ...core.work import Work
    from .marks import Mark
    from .picture import Picture, Placement

    T = TypeVar("T")

SIGNS = {"*": "F", "?": "H", DOUBTFUL: "H"}
SAME_BLANK = 60  # blanks whose backings are this close look alike to a player
BLANK_LOOKS = 32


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
    placement = yield from _part(find_grid(picture), 0, 0.5)
    return (yield from _part(read_cells(picture, placement), 0.5, 1))


def read_cells(picture: Picture, placement: Placement) -> Work[Reading]:
    """Read the cells of a grid whose place in the picture is known."""
    grid = placement.grid
    looks, backings = yield from _part(sort_cells(picture, placement), 0, 0.7)
    marks = yield from _part(find_marks(looks), 0.7, 0.8)
    signs = yield from _part(name_cells(grid, marks, backings), 0.8, 0.9)
    _, is_cleared = yield from _part(follow_numbers(grid, signs), 0.9, 1)
    doubtful = [cell for cell, sign in enumerate(signs) if sign == DOUBTFUL]
    is_won = is_cleared and not grid.cut and not doubtful
    alike = yield from _alike(marks, signs, backings)
    return Reading(
        placement, [SIGNS.get(sign, sign) for sign in signs], alike, doubtful, is_won or _is_lost(grid, signs)
    )


def _is_lost(grid: Grid, signs: list[str]) -> bool:
    """Return whether the mines are on show, so that hardly a number lacks any. A round mark may else be a flag."""
    if signs.count("*") < 2:
        return False
    marked = [0] * grid.size
    for cell, sign in enumerate(signs):
        if sign in ("*", "F", DOUBTFUL):
            for step in grid.steps[cell]:
                marked[cell + step] += 1
    is_met = [marked[cell] >= int(sign) for cell, sign in enumerate(signs) if sign in "12345678"]
    return is_met.count(False) * 10 < len(is_met)


def _alike(marks: list[Mark], signs: list[str], backings: list[list[int]]) -> Work[list[int]]:
    """Return a number for each cell, which is equal for those of one mark, and for blanks of one sign and backing."""
    numbers = [-1] * len(signs)
    for number, mark in enumerate(marks):
        for cell in mark.cells:
            numbers[cell] = number
    firsts: list[Cell] = []
    for cell, sign in enumerate(signs):
        if numbers[cell] < 0:
            for first in firsts[:BLANK_LOOKS]:
                if signs[first] == sign and distance(backings[first], backings[cell]) < SAME_BLANK:
                    numbers[cell] = numbers[first]
                    break
            else:
                numbers[cell] = len(marks) + len(firsts)
                firsts.append(cell)
        if cell % 64 == 0:
            yield 1.0
    return numbers


def _part(work: Work[T], start: float, end: float) -> Work[T]:
    """Run work, and give its progress as running from `start` to `end`."""
    while True:
        try:
            progress = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield start + (end - start) * progress
