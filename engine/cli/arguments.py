"""Values that more than one command takes."""

from __future__ import annotations

from ..core.errors import InputError, quote
from ..core.grid import OUTSIDE, Cell, Grid


def read_cell(name: str, text: str, grid: Grid) -> Cell:
    """Return the cell that the option `name` gives as ROW,COL."""
    try:
        row, col = (int(part) for part in text.split(","))
    except ValueError:
        raise InputError(f"{name} {quote(text)} is not ROW,COL, such as 0,4.", name) from None
    if grid.cell(row, col) == OUTSIDE:
        last = f"{grid.height - 1},{grid.width - 1}"
        raise InputError(f"{name} {quote(text)} is off the board, which runs from 0,0 to {last}.", name)
    return grid.cell(row, col)
