"""All that can be proven in a position, in either game. Flags count for nothing, and nor do cells beyond a cut."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import BudgetError
from ...core.fragment import given
from .budget import Budget
from .survey import read_position

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.position import Position
    from ...core.work import Work
    from .logic import Logic


def safe_cells(position: Position) -> Work[list[Cell]]:
    """Return the covered cells that are surely no hazard, in row order. Past the budget: any found so far."""
    logic = yield from deduce(position, Budget())
    is_safe = bytearray(position.grid.size)
    for cell in logic.safe:
        is_safe[cell] = 1
    return [cell for cell, safe in enumerate(is_safe) if safe]


def check_possible(position: Position) -> Work[None]:
    """Raise InputError if no layout fits a position. One that is too hard to judge passes."""
    try:
        yield from deduce(position, Budget())
    except BudgetError:
        pass


def deduce(position: Position, budget: Budget) -> Work[Logic]:
    """Return Logic that has drawn every conclusion, or has at least a safe cell to show for its budget."""
    logic = yield from read_position(position, budget)
    yield from use_local_rules(logic, budget)
    try:
        yield from logic.use_all(budget, thorough=True)
    except BudgetError:
        if not given(position.grid, logic.safe):
            raise
    return _within_view(logic)


def deduce_all(position: Position) -> Work[Logic]:
    """Return Logic that has drawn every conclusion. Unlike `deduce`, it does not settle for those found so far."""
    budget = Budget()
    logic = yield from read_position(position, budget)
    yield from use_local_rules(logic, budget)
    yield from logic.use_all(budget, thorough=True)
    return _within_view(logic)


def use_local_rules(logic: Logic, budget: Budget, pairs: bool = True) -> Work[None]:
    """Draw every conclusion that one number allows, or with `pairs` two."""
    while steps := logic.use_singles() if logic.changed else pairs and logic.use_pairs():
        if budget.spend(steps):
            yield budget.progress()


def _within_view(logic: Logic) -> Logic:
    """Return Logic whose `safe` and `weights` end with the given cells. That of a fragment can then only be read."""
    if logic.grid.cut:
        logic.safe, logic.weights = given(logic.grid, logic.safe), logic.weights[: logic.grid.size]
    return logic
