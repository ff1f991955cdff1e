"""Finds number and pair steps, the easiest first, and remembers what each one rests on.

It is Dijkstra's algorithm over cells: a step costs its own effort, plus that of the steps which it uses.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

from ...core.rules import EMPTY, HAZARD
from ..inference.nearness import distance
from .proof import COUNT, NUMBER, PAIR, SUPPOSE

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from ..inference.budget import Budget
    from ..inference.sweep import Demand
    from .numbers import Numbers
    from .proof import Known, Step

EFFORT = {NUMBER: 1, PAIR: 10, COUNT: 10, SUPPOSE: 20}  # a number with eight mines to find is easier than a pair
MOST_COST = 1 << 27  # MicroPython's small integers end soon after
# Among equal costs: numbers to look at, then clashes, then steps that find many mines, then the nearest safe cells.
LOOK_ALONE, LOOK_IN_PAIRS, CLASH = -12, -11, -10


class Reason:
    """A step, with the `premises` that it rests on. `depth` is that of the innermost supposition among them."""

    def __init__(self, step: Step, premises: list[Reason]) -> None:
        self.step = step
        self.premises = premises
        self.order = self.depth = 0
        cost = EFFORT[step.rule]
        for premise in premises:
            cost += premise.cost
            if premise.depth > self.depth:
                self.depth = premise.depth
        self.cost: int = min(cost, MOST_COST)


class Search:
    """A search for steps. `known` has the cells proven so far, `reasons` says why, and `trail` has their order."""

    def __init__(self, numbers: Numbers, near: Cell, budget: Budget, pairs: bool = True) -> None:
        self.numbers = numbers
        self.budget = budget
        self.known: Known = {}
        self.reasons: dict[Cell, Reason] = {}
        self.trail: list[Cell] = []
        self._near = near
        self._takes_pairs = pairs
        self._accepted = 0
        self._found: list[Reason] = []
        self._demands: dict[Cell, Demand] = {}  # those that are up to date
        self._queue = [(1, LOOK_ALONE, clue) for clue in numbers.clues]  # a cost, a rank, and a clue or a step found
        self._waiting = {LOOK_ALONE: bytearray(numbers.grid.size), LOOK_IN_PAIRS: bytearray(numbers.grid.size)}

    def advance(self) -> Work[Reason | None]:
        """Take the easiest new step, or return a clash. None if there is neither."""
        queue, budget = self._queue, self.budget
        while queue:
            cost, rank, index = heappop(queue)
            if rank < CLASH:
                self._waiting[rank][index] = 0
                if rank == LOOK_ALONE:
                    self._look_alone(index, cost)
                else:
                    self._look_in_pairs(index)
            elif rank == CLASH or self.accept(self._found[index]):
                return self._found[index]
            if budget.spend(2):
                yield budget.progress()
        return None

    def accept(self, reason: Reason) -> bool:
        """Take in what a step proves. Return whether any of that is new."""
        before, waiting = len(self.trail), self._waiting[LOOK_ALONE]
        proved = reason.step.proved
        for cell in sorted(proved):
            if cell not in self.known:
                self.known[cell], self.reasons[cell] = proved[cell], reason
                self.trail.append(cell)
                for clue in self.numbers.watchers[cell]:
                    self._demands.pop(clue, None)
                    if not waiting[clue]:
                        waiting[clue] = 1
                        heappush(self._queue, (reason.cost + 1, LOOK_ALONE, clue))
        self._accepted += 1
        reason.order = self._accepted
        self.budget.charge(len(proved))
        return len(self.trail) > before

    def rewind(self, length: int) -> None:
        """Go back to when the search was stuck with a trail of that length."""
        while len(self.trail) > length:
            del self.known[self.trail.pop()]
        while self._queue:
            _, rank, index = self._queue.pop()
            if rank < CLASH:
                self._waiting[rank][index] = 0
        self._found, self._demands = [], {}

    def reasons_for(self, cells: list[Cell]) -> list[Reason]:
        """Return the steps that proved some known cells, each once, in the order in which they were taken."""
        by_order = {self.reasons[cell].order: self.reasons[cell] for cell in cells}
        return [by_order[order] for order in sorted(by_order)]

    def _look_alone(self, clue: Cell, cost: int) -> None:
        numbers, known = self.numbers, self.known
        demand = self._demands[clue] = numbers.demand(clue, known)
        step = numbers.single(demand, known)
        if step:
            # Mines follow from the safe cells round a number, and all else from its mines.
            used = EMPTY if numbers.heaviest == 1 and demand[1] > 0 else HAZARD
            self._queue_step(step, [cell for cell in numbers.covered[clue] if known.get(cell) == used])
        elif demand[2] and self._takes_pairs and not self._waiting[LOOK_IN_PAIRS][clue]:
            self._waiting[LOOK_IN_PAIRS][clue] = 1
            heappush(self._queue, (cost - 1 + EFFORT[PAIR], LOOK_IN_PAIRS, clue))

    def _look_in_pairs(self, clue: Cell) -> None:
        numbers, known, demands = self.numbers, self.known, self._demands
        waiting, heaviest = self._waiting[LOOK_IN_PAIRS], numbers.heaviest
        demand = demands.get(clue) or numbers.demand(clue, known)
        _, need, cells = demand
        touching = [other for cell in cells for other in numbers.watchers[cell] if not waiting[other] and other != clue]
        for other in sorted(set(touching)):
            second = demands.get(other) or numbers.demand(other, known)
            # Most pairs prove nothing, as their shared cells can hold more than one amount. This is quick to see.
            shared, other_need = touching.count(other), second[1]
            least = max(0, need - heaviest * (len(cells) - shared), other_need - heaviest * (len(second[2]) - shared))
            if min(heaviest * shared, need, other_need) - least < heaviest:
                step = numbers.pair(demand, second, known)
                if step:
                    self._queue_step(step, self._used_by_pair(step))
        self.budget.charge(len(touching) // 2)

    def _used_by_pair(self, step: Step) -> list[Cell]:
        """Return the known cells that a pair's step needs: as few as it holds with, and the easiest."""
        numbers, clues = self.numbers, step.numbers
        used = {cell: self.known[cell] for clue in clues for cell in numbers.covered[clue] if cell in self.known}
        for _, cell in sorted([(-self.reasons[cell].cost, cell) for cell in used]):
            weight = used.pop(cell)
            again = numbers.apply(PAIR, clues, used)
            if not again or again.is_clash != step.is_clash or any(new not in again.proved for new in step.proved):
                used[cell] = weight
            self.budget.charge(4)
        return list(used)

    def _queue_step(self, step: Step, used: list[Cell]) -> None:
        reason = Reason(step, self.reasons_for(used) if used else [])
        safe = [distance(self.numbers.grid, cell, self._near) for cell in step.proved if step.proved[cell] == EMPTY]
        rank = CLASH if step.is_clash else min(safe) if safe else -min(8, len(step.proved))
        heappush(self._queue, (reason.cost, rank, len(self._found)))
        self._found.append(reason)
        self.budget.charge(2)


def support(last: Reason, depth: int = 0) -> tuple[list[Reason], list[Reason]]:
    """Return all that a step rests on, in order: the steps at that depth, and the outer ones that they use."""
    found: dict[int, Reason] = {}
    waiting = last.premises[:]
    while waiting:
        reason = waiting.pop()
        if reason.order not in found:
            found[reason.order] = reason
            if reason.depth >= depth:
                waiting += reason.premises
    ordered = [found[order] for order in sorted(found)]
    return [one for one in ordered if one.depth >= depth], [one for one in ordered if one.depth < depth]
