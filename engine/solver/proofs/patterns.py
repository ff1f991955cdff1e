"""The names that players have for numbers in a line, in classic. Each is also the id of a lesson.

A pattern lies along a wall: all the unknown cells of its numbers are in one row or column beside them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...core.position import ITEM
from .proof import PAIR

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...core.position import Position
    from ..inference.sweep import Demand
    from .numbers import Numbers
    from .proof import Known, Step

    DemandOf = Callable[[Cell], Demand]

# Easiest first. A long pattern comes before the 1-2 inside it, as that is what a player sees.
PATTERNS = ("1-1", "1-2-1", "1-2-2-1", "1-2")


def name_patterns(numbers: Numbers, steps: list[Step]) -> None:
    known: Known = {}
    for step in steps:
        if step.rule == PAIR and numbers.heaviest == 1:
            step.pattern = pattern_of(numbers.position, step.demands, lambda clue: numbers.demand(clue, known))
        known.update(step.proved)


def pattern_of(position: Position, pair: list[Demand], demand_of: DemandOf) -> str:
    """Return the pattern that a pair begins, or "". It goes by needs, so known mines can reduce a 2-3 to a 1-2."""
    grid = position.grid
    (row, col), (next_row, next_col) = [grid.place(clue) for _, clue in sorted([(one[1], one[0]) for one in pair])]
    down, right = next_row - row, next_col - col
    if abs(down) + abs(right) != 1:
        return ""
    for name in PATTERNS:
        needs = [int(digit) for digit in name.split("-")]
        cells = [grid.cell(row + down * index, col + right * index) for index in range(len(needs))]
        line = [demand_of(cell) for cell in cells if cell != OUTSIDE and position.shown[cell] < ITEM]
        wall = {grid.place(cell)[abs(down)] for demand in line for cell in demand[2]}
        # A plain 1-2 is not named after a longer pattern that only shows once mines are taken away.
        is_alike = is_reduced(position, line) == is_reduced(position, pair)
        if [demand[1] for demand in line] == needs and len(wall) == 1 and is_alike:
            return name
    return ""


def is_reduced(position: Position, demands: list[Demand]) -> bool:
    """Return whether known mines have lowered any of the numbers."""
    return any(need < position.shown[clue] for clue, need, _ in demands)
