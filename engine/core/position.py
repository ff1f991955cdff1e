"""What the player can see of a game. Advice is given from this alone, so it cannot cheat."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .board import Totals
    from .grid import Cell, Grid
    from .rules import Rules

HIDDEN = 255
ITEM = 100  # an item that was dug up shows as ITEM + its weight


class Position:
    """The board as the player sees it: `shown` has a clue, HIDDEN or an ITEM for each cell.

    `totals` count the items already dug up too. They are empty if unknown, which only classic allows, and a cut grid
    demands. `flags` are the player's opinion, and prove nothing.
    """

    def __init__(self, rules: Rules, grid: Grid, totals: Totals, shown: bytes, flags: tuple[Cell, ...] = ()) -> None:
        self.rules = rules
        self.grid = grid
        self.totals = totals
        self.shown = shown
        self.flags = flags

    def __repr__(self) -> str:
        """Return a row a line: `?` is covered, `F` flagged, and `*` an item that was dug up."""
        signs = ["?" if shown == HIDDEN else "*" if shown > ITEM else str(shown) for shown in self.shown]
        for cell in self.flags:
            signs[cell] = "F"
        gap = " " if self.rules.scores else ""  # its clues can have two digits
        return "\n".join(gap.join(row) for row in self.grid.rows(signs))
