"""Finds count steps: numbers that share no unknown cell, and between them need all the mines that are left.

Its mirror image is numbers that hold all the safe cells that are left. Both are a heaviest set packing.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...core.rules import EMPTY, HAZARD
from .proof import COUNT
from .search import Reason

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from ..inference.sweep import Demand
    from .proof import Step
    from .search import Search

    Packing = tuple[int, int, tuple[Cell, ...]]  # what its numbers hold, minus how many they are, and the numbers

MOST_PACKINGS = 64  # kept at a time. Only a tangle has more, and a supposition can stand in for a count that is missed


def find_count(search: Search, weight: int, target: Cell = OUTSIDE) -> Work[Reason | None]:
    """Return a count that proves cells to hold `weight`, any `target` among them, or that is a clash."""
    numbers, known = search.numbers, search.known
    mines = numbers.position.totals[0] - sum(known.values())
    wanted = mines if weight == EMPTY else len(numbers.hidden) - len(known) - mines
    demands = {}
    for clue in numbers.clues:
        demand = numbers.demand(clue, known)
        if demand[2] and target not in demand[2]:
            demands[clue] = demand
        if search.budget.spend(1):
            yield search.budget.progress()
    if wanted > sum([_held(demand, weight) for demand in demands.values()]):
        return None
    clues: list[Cell] = []
    for first in sorted(demands) if wanted >= 0 else ():
        if first in demands:
            clues += yield from _heaviest(search, _take_stretch(search, first, demands), weight)
    step = numbers.apply(COUNT, sorted(clues), known)
    search.budget.charge(len(numbers.hidden) // 4)
    if not step or (target != OUTSIDE and target not in step.proved):
        return None
    return Reason(step, search.reasons_for(_used(search, step)))


def _held(demand: Demand, weight: int) -> int:
    """Return how many of a number's unknown cells do not hold `weight`."""
    return demand[1] if weight == EMPTY else len(demand[2]) - demand[1]


def _take_stretch(search: Search, first: Cell, demands: dict[Cell, Demand]) -> list[Demand]:
    """Remove the demands that are connected to the first, and return them with neighbours close together."""
    stretch = [demands.pop(first)]
    for clue, _, cells in stretch:
        stretch += [demands.pop(other) for other in search.numbers.overlapping(clue, cells) if other in demands]
    return stretch


def _heaviest(search: Search, stretch: list[Demand], weight: int) -> Work[list[Cell]]:
    """Return the numbers of a stretch that share no cell and hold the most. A key's bits rule out the next numbers."""
    index_of = {demand[0]: index for index, demand in enumerate(stretch)}
    best: dict[int, Packing] = {0: (0, 0, ())}
    for index, demand in enumerate(stretch):
        clue, held = demand[0], _held(demand, weight)
        later = [index_of.get(other, 0) - index for other in search.numbers.overlapping(clue, demand[2])]
        rules_out = sum([1 << gap for gap in later if gap > 0])
        options = [(packing, barred >> 1) for barred, packing in best.items()]
        for barred, (total, fewness, clues) in best.items():
            if not barred & 1:
                options.append(((total + held, fewness - 1, clues + (clue,)), (barred | rules_out) >> 1))
        best = {}
        for packing, barred in sorted(options, reverse=True):
            if barred not in best and len(best) < MOST_PACKINGS:
                best[barred] = packing
        if search.budget.spend(4 + len(options)):
            yield search.budget.progress()
    return list(best[0][2])


def _used(search: Search, step: Step) -> list[Cell]:
    """Return the known cells that a count rests on: those its numbers would share, and those outside that it counts."""
    touches: dict[Cell, int] = {}
    for clue in step.numbers:
        for cell in search.numbers.covered[clue]:
            touches[cell] = touches.get(cell, 0) + 1
    counted = EMPTY if step.unproven > step.need else HAZARD
    return [
        cell
        for cell in search.trail
        if touches.get(cell, 0) > 1 or (cell not in touches and search.known[cell] == counted)
    ]
