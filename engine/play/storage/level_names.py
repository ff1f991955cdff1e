"""Names the level of a board that came with none, as one from a file does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..session.options import LEVELS

if TYPE_CHECKING:
    from ...core.grid import Grid
    from ..session.options import Level


def levels_that_fit(grid: Grid, mines: int) -> list[Level]:
    """Return the levels that could have dealt such a board, either way up."""
    sizes = ((grid.width, grid.height), (grid.height, grid.width))
    return [level for level in LEVELS if level.size in sizes and level.mines[0] <= mines <= level.mines[1]]


def custom_name(grid: Grid, mines: int) -> str:
    """Return the name under which a result is stored when its board is of no level."""
    return f"{grid.width}x{grid.height}/{mines}"
