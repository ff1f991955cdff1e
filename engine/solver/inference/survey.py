"""Reads a position into Logic, and draws the plainest conclusions on the way.

Most numbers of a game in progress have long had all their mines, and visiting each would be most of the solver's work.
So two rules are first applied to the whole board at once, with the arithmetic of core/cell_bytes.py:

1. A number that equals its count of covered neighbours is "full": they are all mines.
2. A number that has all its mines is "met": its other covered neighbours are safe.

Each picture here is one integer, with a byte for each cell:

    the position    covered    around(covered)    full       weights    needs, less weights    safe
    1 ? ? ?         0 1 1 1    1 . . .            1 0 0 0    0 1 0 0    0 . . .                0 0 1 0
    1 1 2 1         0 0 0 0    1 2 3 2            1 0 0 0    0 0 0 0    0 0 1 1                0 0 0 0

The 1s on the left are full, which proves a mine. That meets the next 1, which proves a safe cell. Only the two numbers
that still need a mine are then visited, to be handed to Logic. Xmas has no first rule: it subtracts what was dug up.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import cells_holding
from ...core.position import ITEM
from .logic import UNKNOWN, Logic

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...core.position import Position
    from ...core.work import Work
    from .budget import Budget

BIAS = 32  # added to every need, so that an impossible number never borrows from the next byte


def read_position(position: Position, budget: Budget) -> Work[Logic]:
    grid = position.grid
    board = _CellBytes(grid)
    ones = board.ones
    shown = int.from_bytes(position.shown, "little")
    covered = shown >> 7 & ones  # of all that a cell can show, only HIDDEN has bit 7, and only items join it in bit 6
    unnumbered = shown >> 6 & ones
    clues = ones ^ unnumbered
    met = ones * BIAS
    needs = (shown & clues * 255) + met
    if len(position.totals) == 1:
        full = clues & board.same(needs, met + board.around(covered))
        weights = covered & board.nonzero(board.around(full))
        unknown = covered ^ weights
    else:
        items = unnumbered ^ covered
        weights = (shown & items * 255) - items * ITEM
        unknown = covered
    needs -= board.around(weights)
    unmet = board.nonzero(needs ^ met)
    safe = unknown & board.nonzero(board.around(clues ^ clues & unmet))
    unknown ^= safe
    if budget.spend(grid.size // 16):
        yield budget.progress()

    logic = Logic(grid, position.totals)
    known = board.spell(weights | unknown * UNKNOWN)
    logic.weights = bytearray(known)
    for weight in range(len(logic.unsettled)):
        logic.unsettled[weight] -= known.count(bytes([weight]))
    logic.safe = board.cells(safe)
    all_needs = board.spell(needs)
    for clue in board.cells(clues & unmet):
        cells = [clue + step for step in grid.steps[clue] if known[clue + step] == UNKNOWN]
        logic.demand(clue, all_needs[clue] - BIAS, cells)
        if budget.spend(2):
            yield budget.progress()
    return logic


class _CellBytes:
    """Arithmetic on a byte for each cell, where no byte passes 127. A set of cells has ones and zeros."""

    def __init__(self, grid: Grid) -> None:
        self._size = grid.size
        self._row_bits = 8 * grid.width
        self.ones = int.from_bytes(b"\x01" * grid.size, "little")
        self._all = self.ones * 255
        self._tops = self.ones * 127
        self._before_last_col = int.from_bytes((b"\xff" * (grid.width - 1) + b"\x00") * grid.height, "little")

    def around(self, values: int) -> int:
        """Return each cell's value, added to those of its neighbours."""
        values += ((values & self._before_last_col) << 8) + (values >> 8 & self._before_last_col)
        return (values + (values << self._row_bits) + (values >> self._row_bits)) & self._all

    def nonzero(self, values: int) -> int:
        return (values + self._tops) >> 7 & self.ones

    def same(self, values: int, others: int) -> int:
        return self.nonzero(values ^ others) ^ self.ones

    def spell(self, values: int) -> bytes:
        return values.to_bytes(self._size, "little")

    def cells(self, members: int) -> list[Cell]:
        return cells_holding(self.spell(members), 1)
