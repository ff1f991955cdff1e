"""A position's numbers as the player sees them, and the three rules that use them: number, pair and count."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.fragment import extent, neighbours_beyond
from ...core.grid import cells_holding
from ...core.position import HIDDEN, ITEM
from ...core.rules import EMPTY, HAZARD
from ..inference.local import MAY_BE_HAZARD, compare, is_decisive, options_of
from .proof import COUNT, NUMBER, PAIR, Step

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.position import Position
    from ...core.work import Work
    from ..inference.budget import Budget
    from ..inference.local import Finding
    from ..inference.sweep import Demand
    from .proof import Known


class Numbers:
    """A position's numbers. `clues` are those with `covered` neighbours, and a cell's `watchers` those round it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.grid = position.grid
        self.heaviest = len(position.rules.kinds)
        self.hidden = cells_holding(position.shown, HIDDEN)
        self.clues: list[Cell] = []
        self.needs = [0] * self.grid.size  # less the items that were dug up
        self.covered: list[list[Cell]] = [[]] * self.grid.size
        self.watchers: list[tuple[Cell, ...]] = [()] * extent(self.grid)

    def read(self, budget: Budget) -> Work[None]:
        shown, steps, watchers = self.position.shown, self.grid.steps, self.watchers
        is_cut = bool(self.grid.cut)
        for clue, need in enumerate(shown):
            if need < ITEM:
                cells = []
                for step in steps[clue]:
                    value = shown[clue + step]
                    if value == HIDDEN:
                        cells.append(clue + step)
                        watchers[clue + step] += (clue,)
                    elif value > ITEM:
                        need -= value - ITEM
                for cell in neighbours_beyond(self.grid, clue) if is_cut else ():
                    cells.append(cell)
                    watchers[cell] += (clue,)
                    budget.charge(1)
                if cells:
                    self.clues.append(clue)
                    self.needs[clue], self.covered[clue] = need, cells
            if not clue % 64 and budget.spend(48):
                yield budget.progress()

    def demand(self, clue: Cell, known: Known) -> Demand:
        """Return a number's need, and its unknown cells."""
        need, cells = self.needs[clue], []
        for cell in self.covered[clue]:
            if cell not in known:
                cells.append(cell)
            elif known[cell]:
                need -= 1
            elif self.heaviest > 1:
                cells.append(cell)  # free of coal, but it may still be a present
        return clue, need, cells

    def overlapping(self, clue: Cell, cells: list[Cell]) -> list[Cell]:
        """Return the other numbers that touch some of a number's cells."""
        found = [clue]
        for cell in cells:
            for other in self.watchers[cell]:
                if other not in found:
                    found.append(other)
        return found[1:]

    def apply(self, rule: str, clues: list[Cell], known: Known) -> Step | None:
        """Return the step that a rule makes of some numbers, if it proves anything new or is a clash."""
        demands = [self.demand(clue, known) for clue in clues]
        if rule == COUNT:
            return self._count(demands, known)
        return self.single(demands[0], known) if rule == NUMBER else self.pair(demands[0], demands[1], known)

    def single(self, demand: Demand, known: Known) -> Step | None:
        _, need, cells = demand
        if not 0 <= need <= self.heaviest * len(cells):
            return _clash(NUMBER, [demand])
        if not cells:
            return None
        options = options_of(len(cells), need, need, self.heaviest)
        return _step(NUMBER, [demand], [(cells, options)], known) if is_decisive(options) else None

    def pair(self, first: Demand, second: Demand, known: Known) -> Step | None:
        findings = compare(first[1], first[2], second[1], second[2], self.heaviest)
        if findings is None:
            return _clash(PAIR, [first, second])
        return _step(PAIR, [first, second], findings, known) if findings else None

    def _count(self, demands: list[Demand], known: Known) -> Step | None:
        touched = [cell for demand in demands for cell in demand[2]]
        inside = set(touched)
        if len(inside) < len(touched):
            return None
        outside = [cell for cell in self.hidden if cell not in known and cell not in inside]
        unproven = self.position.totals[0] - sum(known.values())
        left = unproven - sum([demand[1] for demand in demands])
        step: Step | None = None
        if not 0 <= left <= len(outside):
            step = _clash(COUNT, demands)
        elif left in (0, len(outside)):
            step = _step(COUNT, demands, [(outside, 1 << (HAZARD if left else EMPTY))], known)
        if step:
            step.unproven, step.outside = unproven, len(outside)
        return step


def _step(rule: str, demands: list[Demand], findings: list[Finding], known: Known) -> Step | None:
    step = Step(rule, demands)
    for cells, options in findings:
        weight = HAZARD if options == MAY_BE_HAZARD else EMPTY
        for cell in cells:
            if cell not in known:
                step.proved[cell] = weight
    return step if step.proved else None


def _clash(rule: str, demands: list[Demand]) -> Step:
    step = Step(rule, demands)
    step.is_clash = True
    return step
