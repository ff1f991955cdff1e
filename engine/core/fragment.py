"""The cells beyond a fragment's cut sides: a row or column along each, with the corner where two of them meet.

Such a cell's number is the grid's size, plus its index in the rectangle that is one cell larger on every side.
"""

from __future__ import annotations

from .grid import OUTSIDE, Cell, Grid

SIDES = ("top", "right", "bottom", "left")


def extent(grid: Grid) -> int:
    """Return how long a list has to be, to have a place for the cells beyond the cuts too."""
    return grid.size + (grid.width + 2) * (grid.height + 2) if grid.cut else grid.size


def cell_at(grid: Grid, row: int, col: int) -> Cell:
    """Return the cell at that place, whether it is given or lies just beyond a cut, or else OUTSIDE."""
    cut, cell = grid.cut, grid.cell(row, col)
    has_row = -("top" in cut) <= row < grid.height + ("bottom" in cut)
    has_col = -("left" in cut) <= col < grid.width + ("right" in cut)
    if cell == OUTSIDE and has_row and has_col:
        return grid.size + (row + 1) * (grid.width + 2) + col + 1
    return cell


def cut_cells(grid: Grid) -> list[Cell]:
    """Return the given cells that lie along a cut side, in row order."""
    lines = {
        "top": range(grid.width),
        "right": range(grid.width - 1, grid.size, grid.width),
        "bottom": range(grid.size - grid.width, grid.size),
        "left": range(0, grid.size, grid.width),
    }
    return sorted({cell for side in grid.cut for cell in lines[side]})


def neighbours_beyond(grid: Grid, cell: Cell) -> list[Cell]:
    """Return the cells beyond a cut that a given cell touches."""
    if not grid.cut or len(grid.steps[cell]) == 8:
        return []
    row, col = grid.place(cell)
    around = [cell_at(grid, row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    return [near for near in around if near >= grid.size]


def given(grid: Grid, cells: list[Cell]) -> list[Cell]:
    """Return the cells, less those beyond a cut."""
    return [cell for cell in cells if cell < grid.size]
