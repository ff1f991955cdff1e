"""Plays a known layout by logic alone, for dealing and for the editor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import count_clues
from ...core.position import HIDDEN, ITEM
from ...core.rules import EMPTY, HAZARD
from ..inference.logic import BATCH, UNKNOWN, Logic

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.grid import Cell, Grid
    from ...core.work import Work
    from ..inference.budget import Budget


class Playout:
    """A known layout being played by logic alone. Without `pairs` it uses one number at a time, and never the count.

    Of `board`, only the rules, the grid and the totals count.
    """

    def __init__(self, board: Board, layout: bytearray, first_cells: list[Cell], pairs: bool = True) -> None:
        self.board = board
        self.layout = layout
        self.clues = count_clues(board.grid, layout)
        self._pairs = pairs
        self.logic = Logic(board.grid, board.totals)
        self.logic.safe += first_cells
        self.shown = bytearray(bytes([HIDDEN]) * board.grid.size)

    def run(self, budget: Budget, complete: bool) -> Work[bool]:
        """Play until logic ends, and return whether it won. Unless `complete`, use at most two numbers at once."""
        logic = self.logic
        while True:
            while logic.safe:
                if budget.spend(self._open_some()):
                    yield budget.progress()
            while logic.changed and not (self._pairs or logic.safe):
                if budget.spend(logic.use_singles()):
                    yield budget.progress()
            if self._pairs and not self._is_won():
                yield from logic.find_safe(budget, complete)
            if not logic.safe:
                return self._is_won()

    def cover(self, cell: Cell) -> None:
        self.shown[cell] = HIDDEN

    def unknown_cells(self, cells: list[Cell]) -> list[Cell]:
        weights = self.logic.weights
        return [cell for cell in cells if weights[cell] == UNKNOWN]

    def _is_won(self) -> bool:
        """Return whether the game is won. Once every hazard is found, the count says that the rest can be opened."""
        unsettled = self.logic.unsettled
        return (self._pairs and not unsettled[HAZARD]) or not any(unsettled[weight] for weight in self.board.rules.goal)

    def _open_some(self) -> int:
        safe, reveal = self.logic.safe, self.logic.reveal
        layout, clues, shown = self.layout, self.clues, self.shown
        steps = 0
        while safe and steps < BATCH:
            steps += 1
            cell = safe.pop()
            if shown[cell] == HIDDEN:
                shown[cell] = value = ITEM + layout[cell] if layout[cell] else clues[cell]
                reveal(cell, value)
        return steps


def charge_for_layout(grid: Grid, layout: bytearray, budget: Budget) -> Work[None]:
    """Spend the steps of setting up a layout. They may not change: where a budget ends decides a seed's deal."""
    for row in grid.rows(bytes(layout)):
        if budget.spend(1 + (grid.width - row.count(bytes([EMPTY]))) // 2 + grid.width // 16):
            yield budget.progress()
