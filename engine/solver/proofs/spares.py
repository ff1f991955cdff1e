"""Turns the steps that a search took into a proof: each says all that it proves, and none can be left out."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from .proof import COUNT, SUPPOSE, all_steps, supposition, uses_count

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from ..inference.budget import Budget
    from .numbers import Numbers
    from .proof import Known, Step

NEVER = 1 << 28


def replay(numbers: Numbers, steps: list[Step], given: Known, goal: Cell, budget: Budget) -> Work[list[Step]]:
    """Return the steps taken afresh from what is given, up to a clash or the goal, less any that prove nothing."""
    known = dict(given)
    taken: list[Step] = []
    waiting = steps[::-1]
    while waiting:
        step = waiting.pop()
        again = None
        if step.rule != SUPPOSE:
            again = numbers.apply(step.rule, step.numbers, known)
        elif step.cell not in known:
            known[step.cell] = step.supposed
            body = yield from replay(numbers, step.body(), known, OUTSIDE, budget)
            del known[step.cell]
            if body and body[-1].is_clash:
                again = supposition(step.cell, step.supposed, body)
        elif known[step.cell] == step.supposed:
            waiting += step.body()[::-1]  # there is nothing left to suppose, and so its clash is ours
        if again:
            taken.append(again)
            known.update(again.proved)
            if again.is_clash or goal in known:
                break
        if budget.spend(4 + len(known) // 8 if step.rule in (COUNT, SUPPOSE) else 4):
            yield budget.progress()
    return taken


class Trimmer:
    """A pass that drops the spare ones from steps just replayed. The last step proves `goal`, or is a clash.

    It tries each step, from the last to the first. A count can rest on thousands, so it takes again only the later
    steps that read a cell which was lost.
    """

    def __init__(self, numbers: Numbers, steps: list[Step], given: Known, goal: Cell, budget: Budget) -> None:
        self._numbers = numbers
        self._steps = dict(enumerate(steps))
        self._last = len(steps) - 1
        self._goal = goal
        self._budget = budget
        self._weights = dict(given)
        self._proven_at = dict.fromkeys(given, -1)
        self._reads: list[list[Cell]] = []
        self._readers: dict[Cell, list[int]] = {}

    def trim(self) -> Work[list[Step]]:
        steps, budget = self._steps, self._budget
        for index in range(len(steps)):
            self._note(index)
            if budget.spend(2 + len(self._reads[index]) // 4):
                yield budget.progress()
        for index in range(self._last, -1, -1):
            step = steps[index]
            if index < self._last and (yield from self._drop(index)):
                continue
            if step.clash:
                known = self._known_before(index, {})
                known[step.cell] = step.supposed
                body = yield from replay(self._numbers, step.body(), known, OUTSIDE, budget)
                body = yield from Trimmer(self._numbers, body, known, OUTSIDE, budget).trim()
                steps[index] = supposition(step.cell, step.supposed, body)
        return [steps[index] for index in sorted(steps)]

    def _note(self, index: int) -> None:
        step, numbers = self._steps[index], self._numbers
        self._weights.update(step.proved)
        for cell in step.proved:
            self._proven_at[cell] = index
        parts = all_steps([step])
        if uses_count([step]):
            reads = numbers.hidden
        else:
            reads = [cell for part in parts for clue in part.numbers for cell in numbers.covered[clue]]
            reads += [part.cell for part in parts if part.clash]
        self._reads.append(reads)
        for cell in reads:
            if cell in self._weights:
                self._readers.setdefault(cell, []).append(index)

    def _known_before(self, index: int, moved: dict[Cell, int]) -> Known:
        proven_at, weights = self._proven_at, self._weights
        self._budget.charge(len(self._reads[index]) // 4)
        return {
            cell: weights[cell] for cell in self._reads[index] if moved.get(cell, proven_at.get(cell, NEVER)) < index
        }

    def _drop(self, dropped: int) -> Work[bool]:
        """Remove a step if the rest hold without it. None of the later ones is spare, so each must prove something."""
        moved: dict[Cell, int] = {}  # where cells would be proven instead
        retaken: dict[int, Step] = {}
        waiting: list[int] = []
        index, lost = dropped, list(self._steps[dropped].proved)
        while True:
            for cell in lost:
                moved[cell] = NEVER
                for reader in self._readers[cell]:
                    if reader > index and reader in self._steps:
                        heappush(waiting, reader)
            while waiting and waiting[0] <= index:
                heappop(waiting)
            if not waiting or NEVER not in moved.values():
                break  # nothing that a later step reads is still lost
            index = waiting[0]
            step = self._steps[index]
            if self._spoils_count(step, moved):
                return False
            known = self._known_before(index, moved)
            again = yield from replay(self._numbers, [step], known, OUTSIDE, self._budget)
            if not again or (index == self._last and not (again[0].is_clash or self._goal in again[0].proved)):
                return False
            retaken[index] = again[0]
            lost = [cell for cell in step.proved if cell not in again[0].proved]
            for cell in again[0].proved:
                moved[cell] = index
        del self._steps[dropped]
        self._steps.update(retaken)
        self._proven_at.update(moved)
        return True

    def _spoils_count(self, step: Step, moved: dict[Cell, int]) -> bool:
        """Return whether a count of safe cells has lost a mine away from its numbers. Counting again is slow."""
        if step.rule != COUNT or step.is_clash or step.unproven > step.need:
            return False
        named, watchers = step.numbers, self._numbers.watchers
        lost = [cell for cell, index in moved.items() if index == NEVER and self._weights[cell]]
        return any(all(clue not in named for clue in watchers[cell]) for cell in lost)
