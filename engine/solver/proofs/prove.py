"""The two questions that a proof answers: what about this cell, and what next?

Steps of one number or two are looked for first, so an easy answer never waits for the complete solver. For the same
reason a position that no layout fits may get an answer: `check_possible` is for positions that someone typed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import BudgetError, InputError
from ...core.fragment import given
from ...core.grid import OUTSIDE, cells_holding
from ...core.position import HIDDEN
from ...core.rules import EMPTY, HAZARD
from ..bot.choice import best_guess
from ..inference.budget import Budget
from ..inference.deduce import use_local_rules
from ..inference.guess import risk_of
from ..inference.logic import UNKNOWN
from ..inference.nearness import by_distance, nearest
from ..inference.odds import chances_of
from ..inference.survey import read_position
from ..inference.sweep import unmet
from .groundwork import with_groundwork
from .layouts import two_layouts
from .numbers import Numbers
from .patterns import name_patterns
from .proof import EITHER, MINE, NUMBER, SAFE, TOO_HARD, Proof, uses_count
from .search import Search, support
from .spares import Trimmer, replay
from .suppose import Supposer

if TYPE_CHECKING:
    from collections.abc import Callable, Container

    from ...core.grid import Cell
    from ...core.position import Position
    from ...core.work import Work
    from ..inference.logic import Logic
    from .proof import Known

WRONG_FLAG_STEPS = 2_000  # all that the complete solver gets, to doubt the flags, while there may be an easy step


def why(position: Position, cell: Cell) -> Work[Proof]:
    """Return the proof that a covered cell is safe, is a mine or could be either."""
    if position.shown[cell] != HIDDEN:
        raise InputError("The cell at {place} is open already.", place=position.grid.name(cell))
    budget = Budget()
    try:
        logic, provable, counts = yield from _solve(position, lambda found: cell in found, budget)
        if cell not in provable:
            return (yield from _either(position, logic, cell, budget))
        search = yield from _new_search(position, cell, budget)
        if (yield from _search_for(search, cell, lambda other: other == cell)) == OUTSIDE:
            if position.rules.has_weights:
                return Proof(position, cell, MINE if provable[cell] else SAFE)
            yield from Supposer(search, provable, counts).prove_one([cell])
        return (yield from _proof(search, cell))
    except BudgetError:
        return Proof(position, cell, TOO_HARD)


def hint(position: Position, near: Cell = OUTSIDE, skip: Container[Cell] = (), may_guess: bool = True) -> Work[Proof]:
    """Return the proof of the easiest safe cell, and among equals the nearest, or else of the best guess.

    A flag on a safe cell comes first, since it misleads the player in all that follows. The safe cells in `skip` are
    passed over. With no cell to name, the verdict is MINE if only mines are left. The search for the best guess is
    dear, and is left out unless `may_guess`.
    """

    def is_offered(cell: Cell) -> bool:
        return cell < position.grid.size and cell not in skip

    def safe_in(known: Known) -> list[Cell]:
        return [cell for cell, weight in known.items() if weight == EMPTY and is_offered(cell)]

    budget = Budget()
    try:
        flag = yield from _wrong_flag(position, [flag for flag in position.flags if flag not in skip], near)
        if flag != OUTSIDE and (proof := (yield from why(position, flag))).steps:
            return proof
        search = yield from _new_search(position, near, budget)
        cell = yield from _search_for(search, near, lambda other: search.known[other] == EMPTY and is_offered(other))
        if cell != OUTSIDE:
            return (yield from _proof(search, cell))
        logic, provable, counts = yield from _solve(position, lambda found: bool(safe_in(found)), budget)
        targets = by_distance(position.grid, safe_in(provable), near)
        if not targets and _has_only_hazards(logic):
            return Proof(position, OUTSIDE, MINE)
        if not targets:
            if given(position.grid, logic.safe) or not (may_guess and position.rules.has_odds):
                return Proof(position, OUTSIDE, EITHER)
            guess = yield from best_guess(position)
            proof = yield from _either(position, logic, guess.cell, budget)
            proof.guess = guess
            return proof
        if position.rules.has_weights:
            return Proof(position, targets[0], SAFE)
        flags = set(position.flags)
        cell = yield from Supposer(search, provable, counts).prove_one(
            [one for one in targets if one in flags] + targets
        )
        return (yield from _proof(search, cell))
    except BudgetError:
        return Proof(position, OUTSIDE, TOO_HARD)


def _new_search(position: Position, near: Cell, budget: Budget) -> Work[Search]:
    numbers = Numbers(position)
    yield from numbers.read(budget)
    return Search(numbers, near, budget)


def _search_for(search: Search, near: Cell, is_wanted: Callable[[Cell], bool]) -> Work[Cell]:
    """Take number and pair steps until one proves a cell that is wanted, and return that, or OUTSIDE."""
    grid = search.numbers.grid
    while reason := (yield from search.advance()):
        if reason.step.is_clash:
            raise unmet(grid, reason.step.numbers[0])
        wanted = [cell for cell in reason.step.proved if is_wanted(cell)]
        if wanted:
            return nearest(grid, wanted, near)
    return OUTSIDE


def _wrong_flag(position: Position, flags: list[Cell], near: Cell) -> Work[Cell]:
    """Return the nearest of some flags that is soon found to be on a safe cell, or OUTSIDE."""
    if not flags:
        return OUTSIDE
    budget = Budget()
    logic = yield from read_position(position, budget)
    yield from use_local_rules(logic, budget)
    if any(logic.weights[flag] == UNKNOWN for flag in flags):
        try:
            yield from logic.use_all(Budget(WRONG_FLAG_STEPS), thorough=True)
        except BudgetError:
            pass
    wrong = set(logic.safe).intersection(flags)
    return nearest(position.grid, list(wrong), near) if wrong else OUTSIDE


def _solve(position: Position, is_enough: Callable[[Known], bool], budget: Budget) -> Work[tuple[Logic, Known, bool]]:
    """Use ever dearer rules until they prove enough. Return the solver, those cells, and whether it used the total."""
    logic = yield from read_position(position, budget)
    for rules in (use_local_rules(logic, budget), logic.use_numbers(budget)):
        yield from rules
        provable = _provable(position, logic)
        if is_enough(provable):
            return logic, provable, False
    if not logic.has_total:
        return logic, provable, False
    yield from logic.use_all(budget, thorough=True)
    return logic, _provable(position, logic), True


def _has_only_hazards(logic: Logic) -> bool:
    """Return whether no unknown cell that is given can be safe, once every conclusion is drawn."""
    if logic.has_total:
        return sum(logic.unsettled) == logic.unsettled[HAZARD]
    return not cells_holding(bytes(logic.weights[: logic.grid.size]), UNKNOWN)


def _provable(position: Position, logic: Logic) -> Known:
    size, hazards = position.grid.size, cells_holding(bytes(logic.weights), HAZARD)
    found = {cell: HAZARD for cell in hazards if cell >= size or position.shown[cell] == HIDDEN}
    found.update(dict.fromkeys(logic.safe, EMPTY))
    return found


def _proof(search: Search, cell: Cell) -> Work[Proof]:
    numbers, budget, last = search.numbers, search.budget, search.reasons[cell]
    reasons = support(last)[0] + [last]
    # The mines that one number proves with no help come first, where the page can fold them.
    plain = [reason.step.rule == NUMBER and not reason.premises and bool(reason.step.mines) for reason in reasons]
    steps = [reason.step for first in (True, False) for reason, is_plain in zip(reasons, plain) if is_plain == first]
    steps = yield from replay(numbers, steps, {}, cell, budget)
    if len(steps) > 1 or steps[0].clash:
        steps = yield from Trimmer(numbers, steps, {}, cell, budget).trim()
        steps = yield from replay(numbers, steps, {}, cell, budget)
    if uses_count(steps):
        steps = yield from with_groundwork(numbers, steps, cell, budget)
    name_patterns(numbers, steps)
    return Proof(numbers.position, cell, MINE if search.known[cell] else SAFE, steps)


def _either(position: Position, logic: Logic, cell: Cell, budget: Budget) -> Work[Proof]:
    """Return the proof that a cell is undecided."""
    proof = Proof(position, cell, EITHER)
    if position.rules.has_odds:
        chances = yield from chances_of(logic, budget)
        proof.risk = risk_of(chances, cell)
        proof.layouts = yield from two_layouts(logic, proof.cell, budget)
    return proof
