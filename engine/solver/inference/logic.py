"""What is known of a board, and the rules that add to it. It never sees a layout: it is told what opened cells show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.position import HIDDEN, ITEM
from ...core.rules import EMPTY, HAZARD
from .local import MAY_BE_HAZARD, SOLE_WEIGHT, compare, options_of
from .sweep import sweep, unmet
from .tally import by_numbers, by_totals, totals_matter, wrong_totals

if TYPE_CHECKING:
    from ...core.board import Totals
    from ...core.grid import Cell, Grid
    from ...core.work import Work
    from .budget import Budget
    from .local import Finding
    from .sweep import Demand

UNKNOWN = HIDDEN
BATCH = 40  # numbers looked at between two looks at the budget


class Logic:
    """Each cell's weight as far as it is proven, and what each number still needs.

    With no total, `unsettled` means nothing. `read_position` adds the cells beyond a fragment's cuts.
    """

    def __init__(self, grid: Grid, totals: Totals) -> None:
        self.grid = grid
        self.has_total = bool(totals)
        self.heaviest = len(totals) or HAZARD
        self.weights = bytearray(bytes([UNKNOWN]) * grid.size)
        self.unsettled = [grid.size - sum(totals)] + list(totals or (0,))  # how many UNKNOWN cells have each weight
        self.safe: list[Cell] = []  # proven to be no hazard, for the owner to open. In Xmas a cell may come twice
        self.needs = [0] * grid.size  # for a number: the weight in its unknown cells
        self.unknowns: list[list[Cell]] = [[]] * grid.size  # for a number: those cells
        self.watchers: list[tuple[Cell, ...]] = [()] * grid.size  # for an unknown cell: the numbers around it
        self.changed: list[Cell] = []  # numbers to look at alone
        self._uncompared: list[Cell] = []  # numbers to look at in pairs
        self._is_uncompared = bytearray(grid.size)
        self._clues: list[Cell] = []

    def reveal(self, cell: Cell, shown: int) -> None:
        """Take in what a cell shows, once it is open."""
        weights = self.weights
        if weights[cell] == UNKNOWN:
            self.settle(cell, shown - ITEM if shown > ITEM else EMPTY)
        if shown > ITEM:
            return
        cells = []
        for step in self.grid.steps[cell]:
            weight = weights[cell + step]
            if weight == UNKNOWN:
                cells.append(cell + step)
            else:
                shown -= weight
        if shown:
            self.demand(cell, shown, cells)
        else:
            for near in cells:
                self.settle(near, EMPTY)
            self.safe += cells

    def demand(self, clue: Cell, need: int, cells: list[Cell]) -> None:
        self.needs[clue] = need
        self.unknowns[clue] = cells
        watchers, watcher = self.watchers, (clue,)
        for cell in cells:
            watchers[cell] += watcher
        self._clues.append(clue)
        self.changed.append(clue)

    def settle(self, cell: Cell, weight: int) -> None:
        self.weights[cell] = weight
        self.unsettled[weight] -= 1
        for clue in self.watchers[cell]:
            self.unknowns[clue].remove(cell)
            self.needs[clue] -= weight
            self.changed.append(clue)

    def accept(self, findings: list[Finding]) -> None:
        for cells, options in findings:
            if options in SOLE_WEIGHT:
                for cell in cells:
                    self.settle(cell, SOLE_WEIGHT[options])
            if not options & MAY_BE_HAZARD:
                self.safe += cells

    def live_clues(self) -> list[Cell]:
        """Return the numbers that have unknown cells."""
        unknowns = self.unknowns
        self._clues = [clue for clue in self._clues if unknowns[clue]]
        return self._clues

    def demands(self) -> list[Demand]:
        return [(clue, self.needs[clue], self.unknowns[clue]) for clue in self.live_clues()]

    def interior(self) -> list[Cell]:
        """Return the unknown cells that touch no number."""
        watchers = self.watchers
        return [cell for cell, weight in enumerate(self.weights) if weight == UNKNOWN and not watchers[cell]]

    def use_singles(self) -> int:
        """Look at a batch of changed numbers, one at a time. Return the steps taken."""
        changed, unknowns, needs, heaviest = self.changed, self.unknowns, self.needs, self.heaviest
        steps = 0
        while changed and steps < BATCH:
            clue = changed.pop()
            cells, need = unknowns[clue], needs[clue]
            if not (cells or need):
                continue
            steps += 1
            slack = heaviest * len(cells) - need
            if need < 0 or slack < 0:
                raise unmet(self.grid, clue)
            if not need:
                self.safe += cells
                while cells:
                    self.settle(cells[0], EMPTY)
                continue
            if slack < heaviest:
                self.accept([(cells[:], options_of(len(cells), need, need, heaviest))])
            if cells and not self._is_uncompared[clue]:
                self._is_uncompared[clue] = 1
                self._uncompared.append(clue)
        return steps + 1

    def use_pairs(self) -> int:
        """Compare a changed number with those that overlap it. Return the steps taken, or 0 if none was left."""
        unknowns, needs = self.unknowns, self.needs
        while self._uncompared:
            clue = self._uncompared.pop()
            self._is_uncompared[clue] = 0
            cells = unknowns[clue]
            if not cells:
                continue
            seen = [clue]
            for cell in cells:
                for other in self.watchers[cell]:
                    if other not in seen and not self._is_uncompared[other]:
                        seen.append(other)
            for other in seen[1:]:
                self.accept(compare(needs[clue], cells, needs[other], unknowns[other], self.heaviest) or [])
                if self.changed:
                    self.changed.append(clue)  # its other pairs are still to be compared
                    break
            return 2 * len(seen)
        return 0

    def use_numbers(self, budget: Budget) -> Work[None]:
        """Weigh all the numbers together, without the totals."""
        graphs = yield from sweep(self.grid, self.demands(), self.heaviest, budget)
        self.accept((yield from by_numbers(graphs, self.heaviest, budget)))

    def use_all(self, budget: Budget, thorough: bool = False) -> Work[None]:
        """Weigh all the numbers together, and then the totals: if that found nothing safe, or to be `thorough`."""
        if not self.has_total:
            return (yield from self.use_numbers(budget))
        items = self.unsettled[HAZARD:]
        if min(self.unsettled) < 0:
            raise wrong_totals(self.heaviest)
        graphs = yield from sweep(self.grid, self.demands(), self.heaviest, budget)
        findings = yield from by_numbers(graphs, self.heaviest, budget)
        try:
            if thorough or all(options & MAY_BE_HAZARD for _, options in findings):
                inside = sum(self.unsettled) - sum(len(cells) for cells, _ in findings)
                if totals_matter(findings, items, inside):
                    findings = yield from by_totals(graphs, items, self.interior(), budget)
        finally:
            # What the numbers prove stands, even if the totals are too hard.
            self.accept(findings)

    def find_safe(self, budget: Budget, complete: bool = True) -> Work[None]:
        """Use the cheapest rules that make `safe` hold a cell. Unless `complete`, stop after pairs."""
        while not self.safe:
            steps = self.use_singles() if self.changed else self.use_pairs()
            if not steps:
                if complete:
                    yield from self.use_all(budget)
                return
            if budget.spend(steps):
                yield budget.progress()
