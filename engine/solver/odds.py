"""Each covered cell's exact chance of a mine, in classic, if every layout that fits is equally likely."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.position import HIDDEN
from ..core.rules import HAZARD
from .budget import Budget
from .count import count
from .deduce import read_position, use_local_rules

if TYPE_CHECKING:
    from ..core.position import Position
    from ..core.work import Work
    from .count import Chances
    from .logic import Logic


def odds(position: Position) -> Work[list[float | None]]:
    """In row order, with None for an open cell."""
    budget = Budget()
    logic = yield from read_position(position, budget)
    chances = yield from chances_of(logic, budget)
    by_weight = {0: 0.0, 1: 1.0, HIDDEN: chances.interior_risk}
    risks = [by_weight[weight] if value == HIDDEN else None for value, weight in zip(position.shown, logic.weights)]
    for cells, risk in chances.risks:
        for cell in cells:
            risks[cell] = risk
    return risks


def chances_of(logic: Logic, budget: Budget) -> Work[Chances]:
    """The chances of the cells that are still unknown after the local rules."""
    yield from use_local_rules(logic, budget)
    return (yield from count(logic.grid, logic.demands(), sum(logic.unsettled), logic.unsettled[HAZARD], budget))
