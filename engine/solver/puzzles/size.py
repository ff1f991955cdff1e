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
        # Number by number, so that each is soon finished with, and few ways are open at once.
        self._touched = [(1 << cell, numbers) for cell, numbers in touched.items()]
        self.unknown = sorted(touched)  # those that touch a number
        budget.charge(FIELD * len(clues))
        safe = 0 if overfull else self._proven_by(sum(self._numbers))
        self.safe = [cell for cell in self.unknown if safe >> cell & 1]

    def size(self, least: int = 1) -> int:
        """Return the size, or 0 if no cell is safe. A size under `least` is given as 0 too, which is far quicker."""
        if not self.safe:
            return 0
        fewest = len(self._numbers)
        # Sets of numbers that prove a cell, each with those that may still be left out, so that none comes twice.
        sets = [(sum(self._numbers), self._numbers)]
        while sets and fewest >= least:
            numbers, optional = sets.pop()
            fewest = min(fewest, numbers.bit_count())
            if numbers.bit_count() - len(optional) < fewest:
                spare = [one for one in optional if self._proven_by(numbers - one)]
                sets += [(numbers - one, spare[:index]) for index, one in enumerate(spare)]
        return fewest if fewest >= least else 0

    def _proven_by(self, numbers: int) -> int:
        """Return the cells that are safe in every way of meeting some numbers, or none if there is no way."""
        guards, fields = numbers * GUARD, numbers * (GUARD - 1)
        room = self._room & fields | guards
        ways = {self._needs & fields: 0}  # by what the numbers still need, every cell that has been a mine on the way
        groups: dict[int, int] = {}  # cells that touch the same numbers are alike, and are taken together
        for cell, touching in self._touched:
            if touching := touching & numbers:
                groups[touching] = groups.get(touching, 0) | cell
        for touching, cells in groups.items():
            self._budget.charge(len(ways))
            room -= touching * cells.bit_count()
            counts = [(touching * count, cells if count else 0) for count in range(cells.bit_count() + 1)]
            before, ways = ways, {}
            for needs, mines in before.items():
                for taken, used in counts:
                    if (needs | guards) - taken & guards != guards:
                        break
                    left = needs - taken
                    if room - left & guards == guards:
                        ways[left] = ways.get(left, 0) | mines | used
        return sum(groups.values()) & ~ways[0] if ways else 0
