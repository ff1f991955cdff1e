"""Which cell is closest. Among equal steps, advice takes the one nearest to where the player is looking."""

from __future__ import annotations

from ...core.grid import OUTSIDE, Cell, Grid


def distance(grid: Grid, cell: Cell, other: Cell) -> int:
    """Return the squared distance between two cells. Every cell is equally far from OUTSIDE."""
    if other == OUTSIDE:
        return 0
    width = grid.width
    return (cell // width - other // width) ** 2 + (cell % width - other % width) ** 2


def nearest(grid: Grid, cells: list[Cell], near: Cell) -> Cell:
    return min((distance(grid, cell, near), cell) for cell in cells)[1]


def by_distance(grid: Grid, cells: list[Cell], near: Cell) -> list[Cell]:
    """Return the cells, the nearest first, and equals in row order."""
    return [rank % grid.size for rank in sorted([distance(grid, cell, near) * grid.size + cell for cell in cells])]
