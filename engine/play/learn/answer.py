"""The proof that Show me gives. In a lesson it uses the lesson's idea, even where another would be shorter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...solver.inference.budget import Budget
from ...solver.inference.nearness import distance, nearest
from ...solver.proofs.numbers import Numbers
from ...solver.proofs.patterns import name_patterns
from ...solver.proofs.proof import COUNT, PAIR, SAFE, Proof
from ...solver.proofs.prove import hint, why
from ...solver.proofs.search import Reason, Search, support
from ...solver.proofs.spares import replay
from .ideas import PAIR_KINDS, kind_of

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from .task import Task


def prove_answer(task: Task, idea: str, framed: list[Cell]) -> Work[Proof]:
    """Return the proof of an answer that is still missing: by `idea` if it can be, and near the `framed` cells."""
    position, near = task.position, min(framed) if framed else OUTSIDE
    numbers, budget, missing = Numbers(position), Budget(), set(task.missing())
    yield from numbers.read(budget)
    search = Search(numbers, near, budget, pairs=False)
    while idea and (yield from search.advance()):
        pass
    if task.wants_flags:
        plain = missing.intersection(search.trail)
        return (yield from why(position, nearest(position.grid, sorted(plain or missing), near)))
    proof = None
    if idea in PAIR_KINDS:
        proof = yield from _prove_by(search, PAIR, _pairs_of_kind(search, idea, framed, near), missing)
    elif idea == COUNT:
        proof = yield from _prove_by(search, COUNT, [[clue] for clue in framed if clue in numbers.clues], missing)
    return proof or (yield from hint(position, near, task.found))


def _prove_by(search: Search, rule: str, choices: list[list[Cell]], wanted: set[Cell]) -> Work[Proof | None]:
    """Return a proof that a wanted cell is safe, by a rule on some choices of numbers and then by single numbers."""
    numbers = search.numbers
    for clues in choices:
        step = numbers.apply(rule, clues, search.known)
        if not step:
            continue
        # It rests on all that is known round it, needed or not: a lesson on subtracting mines has to subtract them.
        around = [cell for clue in clues for cell in numbers.covered[clue] if cell in search.known]
        first = Reason(step, search.reasons_for(search.trail if rule == COUNT else around))
        search.accept(first)
        reason: Reason | None = first
        while reason and not wanted.intersection(reason.step.safe):
            reason = yield from search.advance()
        if reason:
            cell = min(wanted.intersection(reason.step.safe))
            steps = [one.step for one in support(reason)[0] + [reason]]
            steps = yield from replay(numbers, steps, {}, cell, search.budget)
            name_patterns(numbers, steps)
            return Proof(numbers.position, cell, SAFE, steps)
    return None


def _pairs_of_kind(search: Search, kind: str, framed: list[Cell], near: Cell) -> list[list[Cell]]:
    """Return the overlapping pairs of a kind: the framed ones first, and then the nearest."""
    numbers, known = search.numbers, search.known
    ranked = []
    for clue in numbers.clues:
        for other in numbers.overlapping(clue, numbers.demand(clue, known)[2]):
            if other > clue and kind_of(numbers.position, clue, other, lambda one: numbers.demand(one, known)) == kind:
                unframed = (clue not in framed) + (other not in framed)
                ranked.append((unframed, distance(numbers.grid, clue, near), clue, other))
    return [[clue, other] for _, _, clue, other in sorted(ranked)]
