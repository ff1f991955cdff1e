"""Getting around the board by keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...text import _

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...core.minefield import Minefield
    from ..faces import Faces

FAR = 1000
# Rows down and columns right.
STRIDES = {
    "arrowup": (-1, 0),
    "arrowdown": (1, 0),
    "arrowleft": (0, -1),
    "arrowright": (0, 1),
    "home": (0, -FAR),
    "end": (0, FAR),
    "pageup": (-FAR, 0),
    "pagedown": (FAR, 0),
}
DIRECTIONS = (
    # Translators: this and the seven like it tell a screen reader of the neighbouring cells.
    _("Up left: {state}."),
    _("Up: {state}."),
    _("Up right: {state}."),
    _("Left: {state}."),
    "",
    _("Right: {state}."),
    _("Down left: {state}."),
    _("Down: {state}."),
    _("Down right: {state}."),
)


def moved(grid: Grid, cell: Cell, key: str) -> Cell:
    row, col = grid.place(cell)
    down, right = STRIDES[key]
    return grid.cell(max(0, min(grid.height - 1, row + down)), max(0, min(grid.width - 1, col + right)))


def next_number(field: Minefield, cell: Cell, backwards: bool = False) -> Cell:
    """Return the next number in reading order, round and round, that has a covered neighbour with no flag.

    Before the first move it is the board's marked start, if there is one.
    """
    size = field.grid.size
    if not field.started and field.board.start not in (OUTSIDE, cell):
        return field.board.start
    for distance in range(1, size + 1):
        other = (cell - distance if backwards else cell + distance) % size
        if field.is_open(other) and field.clues[other] and not field.layout[other] and field.openable_around(other):
            return other
    return OUTSIDE


def neighbour_words(faces: Faces, cell: Cell) -> str:
    grid = faces.field.grid
    row, col = grid.place(cell)
    words = []
    for index, direction in enumerate(DIRECTIONS):
        near = grid.cell(row + index // 3 - 1, col + index % 3 - 1)
        if direction and near != OUTSIDE:
            words.append(direction.format(state=faces.of(near)[2]))
    return " ".join(words) or _("This cell has no neighbours.")
