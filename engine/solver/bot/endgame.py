"""Perfect play in classic, by searching the whole game once few layouts remain.

A layout is an integer with a bit for each unknown cell. A set of layouts is an integer with a bit for each layout.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import BudgetError
from ...core.rules import HAZARD
from ..inference.budget import TOO_HARD
from ..inference.guess import safest, unknown_around

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from ..inference.budget import Budget
    from ..inference.count import Chances
    from ..inference.logic import Logic

    Choice = tuple[Cell, int, list[int]]  # a cell, the layouts in which it is safe, and those for each number it shows

MAX_LAYOUTS = 1000
MAX_UNKNOWN = 64
MAX_DEPTH = 24  # MicroPython's stack is small


def perfect_guess(logic: Logic, chances: Chances, budget: Budget) -> Work[tuple[Cell, float]]:
    """Return the guess that wins on the most layouts, and the share of them that it wins."""
    cells = [cell for group, _ in chances.risks for cell in group] + logic.interior()
    bits = {cell: 1 << index for index, cell in enumerate(cells)}
    layouts = yield from _all_layouts(logic, cells, bits, budget)
    choices = []
    for cell in sorted(cells):
        around = sum(bits[near] for near in unknown_around(logic, cell))
        by_number = [0] * 9
        for index, layout in enumerate(layouts):
            if not layout & bits[cell]:
                by_number[_size(layout & around)] |= 1 << index
        choices.append((cell, sum(by_number), [members for members in by_number if members]))
        if budget.spend(len(layouts) // 2):
            yield budget.progress()
    wins, best = yield from _Search(budget).best((1 << len(layouts)) - 1, choices, 0)
    return (safest(logic, chances)[0] if best is None else best), wins / len(layouts)


def _all_layouts(logic: Logic, cells: list[Cell], bits: dict[Cell, int], budget: Budget) -> Work[list[int]]:
    """Return every layout that fits. It decides a cell at a time, in sweep order, so a wrong start is soon dropped."""
    clues = {clue: (need, sum(bits[cell] for cell in around)) for clue, need, around in logic.demands()}
    undecided = everything = (1 << len(cells)) - 1
    layouts = [0]
    for cell in cells:
        undecided ^= bits[cell]
        layouts += [layout | bits[cell] for layout in layouts]
        for need, around in [clues[clue] for clue in logic.watchers[cell]] + [(logic.unsettled[HAZARD], everything)]:
            least = need - _size(around & undecided)
            layouts = [layout for layout in layouts if least <= _size(layout & around) <= need]
            if len(layouts) > 8 * MAX_LAYOUTS:
                raise BudgetError(TOO_HARD)
            if budget.spend(1 + len(layouts) // 2):
                yield budget.progress()
    return layouts


def _size(members: int) -> int:
    return bin(members).count("1")


class _Search:
    """A search of every way to play on, within a budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[int, int] = {}

    def best(self, layouts: int, choices: list[Choice], depth: int) -> Work[tuple[int, Cell | None]]:
        """Return how many of the layouts the best play wins, and its first cell, or None if none tells them apart."""
        if depth > MAX_DEPTH:
            raise BudgetError(TOO_HARD)
        if self._budget.spend(len(choices)):
            yield self._budget.progress()
        telling, free = [], []
        for choice in choices:
            survivors = layouts & choice[1]
            if survivors and _is_split(survivors, choice[2]):
                telling.append(choice)
                if survivors == layouts:
                    free.append(choice)
        if free:
            parts = [layouts]
            for _, _, by_number in free:
                parts = [part & members for part in parts for members in by_number if part & members]
            options = [(0, free[0][0], parts)]
        else:
            options = [(_size(layouts & ~safe), cell, by_number) for cell, safe, by_number in telling]
            options.sort()
        size = _size(layouts)
        most, best = 1, None
        for losses, cell, parts in options:
            possible = size - losses
            if possible <= most:
                break
            for members in parts:
                part = layouts & members
                if part & part - 1:
                    if part not in self._wins:
                        self._wins[part] = (yield from self.best(part, telling, depth + 1))[0]
                    possible -= _size(part) - self._wins[part]
                    if possible <= most:
                        break
            if possible > most:
                most, best = possible, cell
        return most, best


def _is_split(layouts: int, by_number: list[int]) -> bool:
    for members in by_number:
        part = layouts & members
        if part:
            return part != layouts
    return False
