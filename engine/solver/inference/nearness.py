"""Which cell is closest. Among equal steps, advice takes the one nearest to where the player is looking."""

from __future__ import annotations

from ...core.fragment import extent
from ...core.grid import OUTSIDE, Cell, Grid


def distance(grid: Grid, cell: Cell, other: Cell) -> int:
    """Return the squared distance between two cells. Every cell is equally far from OUTSIDE."""
    if other == OUTSIDE:
        return 0
    if grid.cut:
        (row, col), (other_row, other_col) = grid.place(cell), grid.place(other)
        return (row - other_row) ** 2 + (col - other_col) ** 2
    width = grid.width
    return (cell // width - other // width) ** 2 + (cell % width - other % width) ** 2


def nearest(grid: Grid, cells: list[Cell], near: Cell) -> Cell:
    return min((distance(grid, cell, near), cell) for cell in cells)[1]


def by_distance(grid: Grid, cells: list[Cell], near: Cell) -> list[Cell]:
    """Return the cells, the nearest first, and equals in row order."""
    size = extent(grid)
    return [rank % size for rank in sorted([distance(grid, cell, near) * size + cell for cell in cells])]
