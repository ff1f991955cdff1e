"""The choices that a player has about a position's sides and its total."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.fragment import SIDES

if TYPE_CHECKING:
    from ...core.grid import Grid

# By the longer side and the shorter. Beginner is 8 by 8 in older games.
USUAL_MINES = {(8, 8): 10, (9, 9): 10, (16, 16): 40, (30, 16): 99}


def toggled(cut: tuple[str, ...], side: str) -> tuple[str, ...]:
    """Return the cut sides once that side has changed from a wall to a cut, or back."""
    return tuple([one for one in SIDES if (one in cut) != (one == side)])


def usual_mines(grid: Grid) -> int | None:
    """Return the total that most games give a board of this size, if it is a standard one."""
    return USUAL_MINES.get((max(grid.width, grid.height), min(grid.width, grid.height)))
