"""Arithmetic on every cell of a board at once, which is far quicker than a loop over them.

A board of small values is one integer, with a byte for each cell. Adding two such integers adds them cell by cell.
A shift by 8 bits moves every value one column, and a shift by a row's bits moves it one row.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .grid import cells_holding

if TYPE_CHECKING:
    from .grid import Cell, Grid


class CellBytes:
    """The operations on one grid's integers, in which no byte may pass 127. A set of cells has ones and zeros."""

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
        """Return the set of the cells whose value is not 0."""
        return (values + self._tops) >> 7 & self.ones

    def same(self, values: int, others: int) -> int:
        """Return the set of the cells in which two boards agree."""
        return self.nonzero(values ^ others) ^ self.ones

    def spell(self, values: int) -> bytes:
        return values.to_bytes(self._size, "little")

    def cells(self, members: int) -> list[Cell]:
        return cells_holding(self.spell(members), 1)
