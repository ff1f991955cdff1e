"""Proves the cells at which number and pair steps are stuck, by the count and by supposing the opposite.

The complete solver says which cells can be proven, and whether that takes the total. This finds the steps.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import BudgetError
from ...core.rules import EMPTY, HAZARD
from ..inference.budget import TOO_HARD
from ..inference.nearness import by_distance
from .counting import find_count
from .proof import SUPPOSE, Step, supposition
from .search import Reason, support

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from .proof import Known
    from .search import Search

COMPARED = 6  # cells whose proofs are compared, for the easiest
PROBED = 24  # cells that are tried inside a supposition, before one is split on
DEEPEST = 8  # suppositions inside each other


class Supposer:
    """A prover that goes on from a stuck search. The complete solver found `provable`, with the total if `counts`."""

    def __init__(self, search: Search, provable: Known, counts: bool) -> None:
        self._search = search
        self._provable = provable
        self._counts = counts

    def prove_one(self, targets: list[Cell]) -> Work[Cell]:
        """Take steps until one of the targets is known, and return it. The first are preferred."""
        search = self._search
        helpers = by_distance(search.numbers.grid, list(self._provable), targets[0])
        while True:
            reason = (yield from self._easiest(targets, COMPARED)) or (yield from self._easiest(helpers, 1))
            reason = reason or (yield from self._refute(targets[0], HAZARD - self._provable[targets[0]], 1, True))
            assert reason
            search.accept(reason)
            while (yield from search.advance()):
                pass
            proven = [(search.reasons[cell].cost, index) for index, cell in enumerate(targets) if cell in search.known]
            if proven:
                return targets[min(proven)[1]]

    def _easiest(self, cells: list[Cell], enough: int) -> Work[Reason | None]:
        """Return a count, or else the easiest of the first few plain suppositions, that proves one of the cells."""
        search = self._search
        # Cells that touch the same numbers are alike, so one stands for them all.
        unlike, seen = [], set()
        for cell in cells:
            if cell not in search.known and search.numbers.watchers[cell] not in seen:
                seen.add(search.numbers.watchers[cell])
                unlike.append(cell)
        for cell in unlike if self._counts else ():
            reason = yield from find_count(search, self._provable[cell], cell)
            if reason:
                return reason
        found: list[Reason] = []
        for cell in unlike:
            reason = yield from self._refute(cell, HAZARD - self._provable[cell], 1, False)
            if reason:
                found.append(reason)
                if len(found) == enough:
                    break
        return min(found, key=lambda one: (len(one.step.steps), one.cost)) if found else None

    def _refute(self, cell: Cell, weight: int, depth: int, nested: bool) -> Work[Reason | None]:
        """Return the supposition that a cell holds `weight`, if it clashes: through further ones, if `nested`."""
        search = self._search
        start = len(search.trail)
        assumed = Reason(Step(SUPPOSE, []), [])
        assumed.step.proved[cell] = weight
        assumed.depth, assumed.cost = depth, 0
        search.accept(assumed)
        clash = yield from self._follow()
        while nested and not clash:
            search.accept((yield from self._inner_supposition(cell, depth + 1)))
            clash = yield from self._follow()
        search.rewind(start)
        if not clash:
            return None
        inside, outside = support(clash, depth)
        body = [reason.step for reason in inside if reason is not assumed] + [clash.step]
        refutation = Reason(supposition(cell, weight, body), outside)
        refutation.cost += len(body)
        return refutation

    def _follow(self) -> Work[Reason | None]:
        """Take steps until there is a clash, which is returned, or none is left."""
        search = self._search
        while True:
            reason = yield from search.advance()
            if not reason and self._counts:
                reason = (yield from find_count(search, EMPTY)) or (yield from find_count(search, HAZARD))
                if reason:
                    search.accept(reason)
            if not reason or reason.step.is_clash:
                return reason

    def _inner_supposition(self, near: Cell, depth: int) -> Work[Reason]:
        """Return a step onward from suppositions that cannot all hold, though no other rule shows it."""
        search = self._search
        if depth > DEEPEST:
            raise BudgetError(TOO_HARD)
        cells = self._unknown_near(near)
        for cell in cells:
            for weight in (HAZARD, EMPTY):
                reason = yield from self._refute(cell, weight, depth, False)
                if reason:
                    return reason
        busiest = min([(-len(search.numbers.watchers[cell]), index) for index, cell in enumerate(cells[:8])])[1]
        reason = yield from self._refute(cells[busiest], HAZARD, depth, True)
        assert reason
        return reason

    def _unknown_near(self, start: Cell) -> list[Cell]:
        """Return the unknown cells beside numbers, outwards from a cell. The total ties in those further off."""
        numbers, known = self._search.numbers, self._search.known
        reached, seen, found = [start], {start}, []
        for cell in reached:
            for clue in numbers.watchers[cell]:
                for other in numbers.covered[clue]:
                    if other not in seen and (other not in known or self._search.reasons[other].depth):
                        seen.add(other)
                        reached.append(other)
                        if other not in known:
                            found.append(other)
            if len(found) >= PROBED:
                break
        if self._counts:
            rest = [
                cell for cell in numbers.hidden if numbers.watchers[cell] and cell not in known and cell not in seen
            ]
            found += by_distance(numbers.grid, rest, start)
        self._search.budget.charge(len(seen))
        return found
