"""Makes a layout clearable by moving items where logic ends. It is for boards too dense or large to find by luck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.rules import EMPTY, HAZARD
from .logic import UNKNOWN
from .playout import Playout, add_weight, clues_of

if TYPE_CHECKING:
    from ..core.board import Board, Layout
    from ..core.chance import Chance
    from ..core.grid import Cell
    from ..core.work import Work
    from .budget import Budget

PARTNER_DRAWS = 12
FEW_CLUES = 10  # with fewer numbers than this to go on, more hazards could wall the player in


def repair(
    board: Board, layout: bytearray, free: list[Cell], start: Cell, chance: Chance, budget: Budget
) -> Work[Layout]:
    """Items move only among the `free` cells. It ends with a game from the first click that needs no repair."""
    clues = yield from clues_of(board.grid, layout, budget)
    while True:
        playout = Playout(board, layout, clues, [start])
        mender = _Mender(playout, free, chance, budget)
        if (yield from playout.run(budget, False)):
            return bytes(layout)
        while mender.mend():
            if budget.spend(10):
                yield budget.progress()
            if (yield from playout.run(budget, False)):
                break


class _Mender:
    """Changes the layout under a game in progress. That may spoil earlier steps, which the next game will show."""

    def __init__(self, playout: Playout, free: list[Cell], chance: Chance, budget: Budget) -> None:
        self._playout = playout
        self._logic = playout.logic
        self._layout = playout.layout
        self._free = free
        self._pool = free  # the free cells that are unknown, and some that were lately
        self._chance = chance
        self._budget = budget

    def mend(self) -> bool:
        """Give logic a way on. Returns False if the game has to start again."""
        logic = self._logic
        if len(self._pool) > 2 * sum(logic.unsettled):
            self._pool = self._playout.unknown_cells(self._scan(self._pool))
        clues = logic.live_clues()
        self._budget.spend(len(clues) // 16)
        if not clues:
            return self._breach()
        cells = logic.unknowns[self._pick(clues)]
        # Filling some numbers and clearing others keeps the density even, instead of pushing items to the far side.
        unknown = sum(logic.unsettled)
        crowded = (unknown - logic.unsettled[EMPTY]) * len(self._free) > unknown * sum(self._playout.board.totals)
        weights = (HAZARD, EMPTY) if crowded and len(clues) >= FEW_CLUES else (EMPTY, HAZARD)
        for weight in weights if logic.heaviest == 1 else (EMPTY,):
            if self._level(cells, weight):
                return True
        return self._move_out(cells)

    def _level(self, cells: list[Cell], weight: int) -> bool:
        """Give all the cells one weight, by swaps with other unknown cells."""
        for cell in cells:
            if self._layout[cell] != weight:
                partners = self._partners(weight, cells)
                if not partners:
                    return False
                self._swap(cell, self._pick(partners))
        return True

    def _partners(self, weight: int, barred: list[Cell]) -> list[Cell]:
        """Unknown cells of a weight. One that no number touches is best, since it disturbs nothing."""
        layout, weights = self._layout, self._logic.weights
        for _ in range(PARTNER_DRAWS):
            cell = self._pick(self._pool)
            if layout[cell] == weight and weights[cell] == UNKNOWN and not self._logic.watchers[cell]:
                return [cell]
        unknown = self._playout.unknown_cells(self._scan(self._pool))
        return [cell for cell in unknown if layout[cell] == weight and cell not in barred]

    def _breach(self) -> bool:
        """Items wall off the unknown cells: move one of the wall inside, and open its place."""
        logic, layout = self._logic, self._layout
        inside = self._playout.unknown_cells(self._scan(self._pool))
        self._budget.spend(len(inside))
        steps = logic.grid.steps
        wall = [cell + step for cell in inside for step in steps[cell] if logic.weights[cell + step] != UNKNOWN]
        partners = self._partners(EMPTY, [])
        if not partners:
            return self._move_out(inside)
        gap = self._pick(wall)
        logic.unsettled[EMPTY] -= 1
        logic.unsettled[layout[gap]] += 1
        logic.weights[gap] = EMPTY
        self._swap(gap, self._pick(partners))
        self._playout.cover(gap)
        logic.safe.append(gap)
        return True

    def _move_out(self, cells: list[Cell]) -> bool:
        """The last unknown cells have nobody to swap with, so one swaps with any cell of the board."""
        cell = self._pick(cells)
        others = [other for other in self._scan(self._free) if self._layout[other] != self._layout[cell]]
        if others:
            self._swap(cell, self._pick(others))
        return False

    def _swap(self, cell: Cell, other: Cell) -> None:
        layout, logic = self._layout, self._logic
        gain = layout[other] - layout[cell]
        for changed, change in ((cell, gain), (other, -gain)):
            layout[changed] += change
            add_weight(logic.grid, self._playout.clues, changed, change)
            for clue in logic.watchers[changed]:
                if changed in logic.unknowns[clue]:
                    logic.needs[clue] += change
                    logic.changed.append(clue)
        self._budget.spend(8)

    def _pick(self, cells: list[Cell]) -> Cell:
        return cells[self._chance.below(min(len(cells), 1 << 16))]

    def _scan(self, cells: list[Cell]) -> list[Cell]:
        self._budget.spend(len(cells) // 16)
        return cells
