"""A board as it stands before the first move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cell_bytes import CellBytes
from .errors import InputError
from .grid import OUTSIDE, Cell, Grid
from .rules import EMPTY, Rules

if TYPE_CHECKING:
    Layout = bytes  # the weight in each cell
    Totals = tuple[int, ...]  # how many items there are of each of the rules' kinds

# What lies on top of a cell.
COVERED, OPENED, FLAGGED, QUESTIONED = range(4)


class Board:
    """A grid, its totals and its `layout`, which is None until it is dealt. `start` is a safe first cell."""

    def __init__(
        self,
        rules: Rules,
        grid: Grid,
        totals: Totals,
        layout: Layout | None = None,
        cover: bytes | None = None,
        start: Cell = OUTSIDE,
    ) -> None:
        self.rules = rules
        self.grid = grid
        self.totals = totals
        self.layout = layout
        self.cover = cover or bytes(grid.size)
        self.start = start

    def copy(self) -> Board:
        """Return the same board, which a deal or a redraw can change without changing this one."""
        return Board(self.rules, self.grid, self.totals, self.layout, self.cover, self.start)

    def goal_cells(self) -> int:
        """Return how many cells have to be open for a win."""
        empty = self.grid.size - sum(self.totals)
        return sum(self.totals[weight - 1] if weight else empty for weight in self.rules.goal)


def laid_board(rules: Rules, grid: Grid, layout: Layout, cover: bytes | None = None, start: Cell = OUTSIDE) -> Board:
    """Return a board with a given layout, checked against the rules."""
    layout = bytes(layout)
    totals = tuple(layout.count(bytes([kind.weight])) for kind in rules.kinds)
    board = Board(rules, grid, totals, layout, cover and bytes(cover), start)
    if len(layout) != grid.size or len(board.cover) != grid.size:
        raise InputError(
            "The layout does not fit a board of {width} by {height}.", width=grid.width, height=grid.height
        )
    if max(layout) > len(rules.kinds) or max(board.cover) > QUESTIONED:
        raise InputError("The board holds something that the {game} game does not have.", game=rules.name)
    if sum(totals) == grid.size:
        raise InputError("A board needs an empty cell, and all {cells} of these are filled.", cells=grid.size)
    if not board.goal_cells():
        raise InputError("The board has nothing to find: it needs a small present at least.")
    if start != OUTSIDE and not (0 <= start < grid.size and layout[start] == EMPTY):
        raise InputError("The start has to be an empty cell of the board.")
    if rules.fatal and OPENED in board.cover:
        for cell in range(grid.size):
            if layout[cell] and board.cover[cell] == OPENED:
                raise InputError("The mine at {place} is open before the game begins.", place=grid.name(cell))
    return board


def count_clues(grid: Grid, layout: Layout | bytearray) -> bytearray:
    """Return the sum of the weights around every cell."""
    board, weights = CellBytes(grid), int.from_bytes(layout, "little")
    return bytearray(board.spell(board.around(weights) - weights))
