"""Each covered cell's exact chance of a mine, in classic, if every layout that fits is equally likely.

With no total, the chances between 0 and 1 are estimates.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import EMPTY, HAZARD
from .budget import Budget
from .count import count
from .deduce import use_local_rules
from .estimate import estimate
from .logic import UNKNOWN
from .survey import read_position

if TYPE_CHECKING:
    from ...core.position import Position
    from ...core.work import Work
    from .count import Chances
    from .logic import Logic

SAME_RISK = 1e-9  # risks that differ by less are equal but for rounding
FEW_NUMBERS = 40  # counting so few is quicker than first comparing them in pairs


def odds(position: Position) -> Work[list[float | None]]:
    """Return each cell's chance of a mine in row order, with None for an open cell."""
    budget = Budget()
    logic = yield from read_position(position, budget)
    chances = yield from chances_of(logic, budget, pairs=len(logic.changed) > FEW_NUMBERS)
    by_weight = {EMPTY: None, HAZARD: 1.0, UNKNOWN: chances.interior_risk}
    risks = [by_weight[weight] for weight in logic.weights]
    for cell in logic.safe:
        risks[cell] = 0.0
    for cells, risk in chances.risks:
        for cell in cells:
            risks[cell] = risk
    return risks[: position.grid.size]


def chances_of(logic: Logic, budget: Budget, pairs: bool = True) -> Work[Chances]:
    """Return the chances of the cells that are still unknown after the local rules."""
    yield from use_local_rules(logic, budget, pairs)
    if not logic.has_total:
        return (yield from estimate(logic, budget))
    return (yield from count(logic.grid, logic.demands(), sum(logic.unsettled), logic.unsettled[HAZARD], budget))
