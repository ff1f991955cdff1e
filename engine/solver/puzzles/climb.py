"""Deals a puzzle of a given size, by climbing.

Large sizes are too rare to be drawn. So a climb changes one number at a time, and keeps the change if some cell is
still safe and the size is no further from the one that is wanted. There it wanders on until the puzzle is a good one.
It needs no layout, since measuring a puzzle also shows that its numbers can be met.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import Grid
from ...core.seeded_random import SeededRandom
from ..inference.budget import Budget
from .quality import is_good, position_of
from .size import Puzzle

if TYPE_CHECKING:
    from ...core.position import Position
    from ...core.work import Work
    from .size import Clues

STEPS = {size: 1_000_000 if size <= 5 else 10_000_000 if size <= 7 else 50_000_000 for size in range(1, 10)}
PATIENCE = 3_000  # changes with no gain, before a climb starts afresh
VALUES = (1, 1, 1, 2, 2, 2, 3, 3, 4)
SPARE_NUMBERS = 2  # beyond the size so far: room to grow, and at the end, numbers that lead nowhere


def deal_puzzle(size: int, seed: str) -> Work[Position]:
    """Return a good puzzle of that size. Past its steps it raises BudgetError."""
    chance = SeededRandom(f"puzzle/{size}/{seed}")
    budget = Budget(STEPS[size], f"No puzzle of size {size} was found within the budget. Try another seed.")
    while True:
        puzzle = yield from _climb(size, chance, budget)
        if puzzle:
            return position_of(puzzle)


def _climb(size: int, chance: SeededRandom, budget: Budget) -> Work[Puzzle | None]:
    side = 4 + (size + 1) // 4
    grid = Grid(side + chance.below(2), side + chance.below(2))
    clues: Clues = {}
    reached = idle = 0
    while idle < PATIENCE:
        idle += 1
        if budget.spend(1):
            yield budget.progress()
        changed = _changed(grid, clues, max(reached, 3) + SPARE_NUMBERS, chance)
        puzzle = Puzzle(grid, changed, budget)
        found = puzzle.size(reached)
        if not reached <= found <= size:
            continue
        if found > reached:
            idle = 0
        clues, reached = changed, found
        if found == size and (yield from is_good(puzzle, size)):
            return puzzle
    return None


def _changed(grid: Grid, clues: Clues, most: int, chance: SeededRandom) -> Clues:
    """Return the numbers with one of them added, moved, or given another value."""
    changed = dict(clues)
    cell = chance.below(grid.size)
    if len(clues) == most:
        old = list(clues)[chance.below(most)]
        del changed[old]
        if chance.below(2):
            near = [old] + grid.neighbours(old)
            cell = near[chance.below(len(near))]
    changed[cell] = VALUES[chance.below(len(VALUES))]
    return changed
