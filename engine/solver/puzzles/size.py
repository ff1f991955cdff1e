"""A puzzle's size: the fewest numbers that together prove some cell safe, once single numbers have proven their mines.

A climb measures thousands of boards a second, so a set of cells is one integer, with a bit for each cell. Another
integer holds a small count for each number, in fields of FIELD bits, and one subtraction takes a mine from every number
that it touches. The top bit of each field is a guard: it is set beforehand, and is gone if that count fell below zero.
A set of numbers is an integer too, with a 1 in the field of each.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ..inference.budget import Budget

    Clues = dict[Cell, int]  # what each open cell shows

FIELD = 5
GUARD = 1 << FIELD - 1


class Puzzle:
    """Some open numbers on a grid, and the cells that they prove `safe`: none, if they cannot all be met."""

    def __init__(self, grid: Grid, clues: Clues, budget: Budget) -> None:
        self.grid = grid
        self.clues = clues
        self._budget = budget
        self.covered = {
            cell: [cell + step for step in grid.steps[cell] if cell + step not in clues] for cell in sorted(clues)
        }
        self.mines = {cell for number, cells in self.covered.items() if len(cells) == clues[number] for cell in cells}
        self._numbers = [1 << FIELD * index for index in range(len(clues))]
        self._needs = self._room = 0
        touched: dict[Cell, int] = {}
        overfull = False
        for one, (number, cells) in zip(self._numbers, self.covered.items()):
            unknown = [cell for cell in cells if cell not in self.mines]
            need = clues[number] - len(cells) + len(unknown)
            overfull = overfull or not 0 <= need <= len(unknown)
            self._needs += need * one
            self._room += len(unknown) * one
            for cell in unknown:
                touched[cell] = touched.get(cell, 0) + one
        self._touched = [(1 << cell, numbers) for cell, numbers in sorted(touched.items())]
        self.unknown = sorted(touched)  # those that touch a number
        budget.charge(FIELD * len(clues))
        safe = 0 if overfull else self._proven_by(sum(self._numbers))
        self.safe = [cell for cell in self.unknown if safe >> cell & 1]

    def size(self) -> int:
        """Return the size, or 0 if no cell is safe."""
        return self._fewest(sum(self._numbers), self._numbers) if self.safe else 0

    def _fewest(self, numbers: int, optional: list[int]) -> int:
        """Return how few of some numbers, which prove a cell, still do if only the optional ones may be left out."""
        spare = [one for one in optional if self._proven_by(numbers - one)]
        smaller = [self._fewest(numbers - one, spare[index + 1 :]) for index, one in enumerate(spare)]
        return min(smaller, default=numbers.bit_count())

    def _proven_by(self, numbers: int) -> int:
        """Return the cells that are safe in every way of meeting some numbers, or none if there is no way."""
        guards, fields = numbers * GUARD, numbers * (GUARD - 1)
        room = self._room & fields | guards
        ways = {self._needs & fields: 0}  # by what the numbers still need, every cell that has been a mine on the way
        seen = steps = 0
        for cell, touching in self._touched:
            touching &= numbers
            if not touching:
                continue
            seen |= cell
            room -= touching
            steps += len(ways)
            before, ways = ways, {}
            for needs, mines in before.items():
                if room - needs & guards == guards:
                    ways[needs] = ways.get(needs, 0) | mines
                if (needs | guards) - touching & guards == guards:
                    ways[needs - touching] = ways.get(needs - touching, 0) | mines | cell
        self._budget.charge(steps)
        return seen & ~ways[0] if ways else 0
