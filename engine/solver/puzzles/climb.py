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

STEPS = 60_000_000
PATIENCE = 3_000  # changes with no gain, before a climb starts afresh
VALUES = (1, 1, 1, 2, 2, 2, 3, 3, 4)
SPARE_NUMBERS = 2


def deal_puzzle(size: int, seed: str, steps: int = STEPS) -> Work[Position]:
    """Return a good puzzle of that size. Past its steps it raises BudgetError."""
    chance = SeededRandom(f"puzzle/{size}/{seed}")
    budget = Budget(steps, f"No puzzle of size {size} was found within the budget. Try another seed.")
    while True:
        puzzle = yield from _climb(size, chance, budget)
        if puzzle:
            return position_of(puzzle)


def _climb(size: int, chance: SeededRandom, budget: Budget) -> Work[Puzzle | None]:
    side = 4 + (size + 1) // 4
    grid = Grid(side + chance.below(2), side + chance.below(2))
    most = max(size, 3) + SPARE_NUMBERS
    clues: Clues = {}
    reached = idle = 0
    while idle < PATIENCE:
        idle += 1
        if budget.spend(1):
            yield budget.progress()
        changed = _changed(grid, clues, most, chance)
        puzzle = Puzzle(grid, changed, budget)
        found = puzzle.size()
        if not reached <= found <= size:
            continue
        if found > reached:
            idle = 0
        clues, reached = changed, found
        if found == size and _fills(puzzle) and (yield from is_good(puzzle, size)):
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


def _fills(puzzle: Puzzle) -> bool:
    """Return whether every row and column has a cell that touches a number."""
    rows, cols = zip(*(puzzle.grid.place(cell) for cell in [*puzzle.unknown, *puzzle.mines, *puzzle.clues]))
    return len(set(rows)) == puzzle.grid.height and len(set(cols)) == puzzle.grid.width
