"""Makes a layout clearable by moving items where logic ends. It is for boards too dense or large to find by luck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...core.rules import EMPTY, HAZARD
from ..inference.logic import UNKNOWN
from .playout import Playout, charge_for_layout

if TYPE_CHECKING:
    from ...core.board import Board, Layout
    from ...core.grid import Cell
    from ...core.seeded_random import SeededRandom
    from ...core.work import Work
    from ..inference.budget import Budget

PARTNER_DRAWS = 12
GAMES_A_SHAKE = 6  # two repairs can undo each other for ever, unless chance steps in
FEW_CLUES = 10  # with fewer numbers than this to go on, more hazards could wall the player in


def repair(
    board: Board,
    layout: bytearray,
    free: list[Cell],
    start: Cell,
    random: SeededRandom,
    budget: Budget,
    pairs: bool = True,
) -> Work[Layout]:
    """Return a layout that pairs of numbers, or else single ones, clear from `start`. Only `free` cells change."""
    yield from charge_for_layout(board.grid, layout, budget)
    games = 0
    while True:
        games += 1
        playout = Playout(board, layout, [start], pairs)
        mender = _Mender(playout, free, random, budget)
        if (yield from playout.run(budget, complete=False)):
            return bytes(layout)
        if games % GAMES_A_SHAKE == 0:
            mender.move_out(playout.unknown_cells(free))
            continue
        while mender.mend():
            if budget.spend(10):
                yield budget.progress()
            if (yield from playout.run(budget, complete=False)):
                if mender.steps_hold:
                    return bytes(layout)
                break


class _Mender:
    """An editor of the layout under a game in progress. If that spoils earlier steps, the next game shows it."""

    def __init__(self, playout: Playout, free: list[Cell], random: SeededRandom, budget: Budget) -> None:
        self._playout = playout
        self._logic = playout.logic
        self._layout = playout.layout
        self._free = free
        self._pool = free  # the free cells that are unknown, and some that were lately
        self._random = random
        self._budget = budget
        # In classic, a step of one number or two leaves unknown only cells that both numbers touch. So it holds
        # whatever those cells are later given, and only a change to a settled cell can spoil it.
        self.steps_hold = playout.logic.heaviest == 1

    def mend(self) -> bool:
        """Give logic a way on. Return False if the game has to start again."""
        logic = self._logic
        if len(self._pool) > 2 * sum(logic.unsettled):
            self._pool = self._playout.unknown_cells(self._scan(self._pool))
        clues = logic.live_clues()
        self._budget.charge(len(clues) // 16)
        if not clues:
            return self._breach()
        cells = logic.unknowns[self._pick(clues)]
        # Filling some numbers and clearing others keeps the density even, instead of pushing items to the far side.
        unknown = sum(logic.unsettled)
        crowded = (unknown - logic.unsettled[EMPTY]) * len(self._free) > unknown * sum(self._playout.board.totals)
        weights = (HAZARD, EMPTY) if crowded and len(clues) >= FEW_CLUES else (EMPTY, HAZARD)
        for weight in weights if logic.heaviest == 1 else (EMPTY,):
            if self._fill(cells, weight):
                return True
        self.move_out(cells)
        return False

    def move_out(self, cells: list[Cell]) -> None:
        """Swap unknown cells with ones that may be settled, as the last of them must. The game has to start again."""
        layout, weights = self._layout, self._logic.weights
        # The game ends with the last present, so those that are out of reach change places with coal that is not.
        presents = [cell for cell in self._scan(self._pool) if weights[cell] == UNKNOWN and layout[cell] > HAZARD]
        hazards = [cell for cell in self._scan(self._free) if weights[cell] == HAZARD]
        if presents and hazards:
            for cell, other in zip(presents, self._random.sample(hazards, min(len(presents), len(hazards)))):
                self._swap(cell, other)
            return
        cell = self._pick(cells)
        others = [other for other in self._scan(self._free) if layout[other] != layout[cell]]
        if others:
            self._swap(cell, self._pick(others))

    def _fill(self, cells: list[Cell], weight: int) -> bool:
        """Give all the cells one weight, by swaps with other unknown cells. Return whether that could be done."""
        for cell in cells:
            if self._layout[cell] != weight:
                partner = self._partner(weight, cells)
                if partner == OUTSIDE:
                    return False
                self._swap(cell, partner)
        return True

    def _partner(self, weight: int, barred: list[Cell]) -> Cell:
        """Return an unknown cell of a weight, or OUTSIDE. One that no number touches is best: it disturbs nothing."""
        layout, weights, pool = self._layout, self._logic.weights, self._pool
        for _ in range(PARTNER_DRAWS):
            cell = self._pick(pool)
            if layout[cell] == weight and weights[cell] == UNKNOWN and not self._logic.watchers[cell]:
                return cell
        first = self._random.below(len(pool))
        for tried in range(len(pool)):
            cell = pool[first - tried]
            if layout[cell] == weight and weights[cell] == UNKNOWN and cell not in barred:
                self._budget.charge(PARTNER_DRAWS + tried // 16)
                return cell
        self._budget.charge(PARTNER_DRAWS + len(pool) // 16)
        return OUTSIDE

    def _breach(self) -> bool:
        """Move one item of the wall round the unknown cells inside, and open its place. False means start again."""
        logic = self._logic
        inside = self._playout.unknown_cells(self._scan(self._pool))
        partner = self._partner(EMPTY, [])
        if partner == OUTSIDE:
            self.move_out(inside)
            return False
        gap = OUTSIDE
        while gap == OUTSIDE or logic.weights[gap] == UNKNOWN:
            gap = self._pick(logic.grid.neighbours(self._pick(inside)))
            self._budget.charge(1)
        self.steps_hold = False
        logic.unsettled[EMPTY] -= 1
        logic.unsettled[self._layout[gap]] += 1
        logic.weights[gap] = EMPTY
        self._swap(gap, partner)
        self._playout.cover(gap)
        logic.safe.append(gap)
        return True

    def _swap(self, cell: Cell, other: Cell) -> None:
        layout, logic = self._layout, self._logic
        gain = layout[other] - layout[cell]
        for changed, change in ((cell, gain), (other, -gain)):
            layout[changed] += change
            for step in logic.grid.steps[changed]:
                self._playout.clues[changed + step] += change
            for clue in logic.watchers[changed]:
                if changed in logic.unknowns[clue]:
                    logic.needs[clue] += change
                    logic.changed.append(clue)
        self._budget.charge(8)

    def _pick(self, cells: list[Cell]) -> Cell:
        return cells[self._random.below(len(cells))]

    def _scan(self, cells: list[Cell]) -> list[Cell]:
        self._budget.charge(len(cells) // 16)
        return cells
