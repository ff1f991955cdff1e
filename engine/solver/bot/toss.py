"""True 50/50s: two cells, one of them a mine, that neither the total nor any other cell's number tells apart."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import BudgetError, InputError
from ...core.fragment import neighbours_beyond
from ...core.rules import HAZARD
from ..inference.count import count_layouts

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from ..inference.budget import Budget
    from ..inference.count import Chances
    from ..inference.logic import Logic
    from ..inference.sweep import Demand


def plain_tosses(logic: Logic) -> dict[Cell, Cell]:
    """Return the cells of the true 50/50s that single numbers show, each with its partner. They may form chains."""
    partners: dict[Cell, list[Cell]] = {}
    for _, need, cells in logic.demands():
        if need == 1 and len(cells) == 2:
            partners.setdefault(cells[0], []).append(cells[1])
            partners.setdefault(cells[1], []).append(cells[0])
    tosses: dict[Cell, Cell] = {}
    seen: set[Cell] = set()
    for first in partners:
        if first in seen:
            continue
        chain, sides = [first], {first: 1}
        for cell in chain:
            for partner in partners[cell]:
                if partner not in sides:
                    sides[partner] = -sides[cell]
                    chain.append(partner)
        seen.update(chain)
        if _look_alike(logic, sides):
            tosses.update({cell: min(partners[cell]) for cell in chain})
    return tosses


def all_tosses(logic: Logic, chances: Chances, budget: Budget) -> Work[dict[Cell, Cell]]:
    """Return those, and the pairs whose one mine takes several numbers or the total to see, within the budget."""
    tosses = plain_tosses(logic)
    pairs = [cells for cells, risk in chances.risks if len(cells) == 2 and risk == 0.5]
    if chances.interior == 2 and chances.interior_risk == 0.5:
        pairs.append(logic.interior())
    for one, other in pairs:
        if one not in tosses and _look_alike(logic, {one: 1, other: -1}):
            demands = logic.demands() + [(one, 1, [one, other])]
            try:
                if (yield from _layouts(logic, demands, budget)) == chances.layouts():
                    tosses[one], tosses[other] = other, one
            except BudgetError:
                break
    return tosses


def _layouts(logic: Logic, demands: list[Demand], budget: Budget) -> Work[int]:
    unknown, mines = sum(logic.unsettled), logic.unsettled[HAZARD]
    try:
        return (yield from count_layouts(logic.grid, demands, unknown, mines, budget)).layouts()
    except InputError:
        return 0


def _look_alike(logic: Logic, sides: dict[Cell, int]) -> bool:
    """Return whether mines in the cells of one side, or in those of the other, give the same total and numbers."""
    differences: dict[Cell, int] = {}
    for cell, side in sides.items():
        if cell >= logic.grid.size or neighbours_beyond(logic.grid, cell):
            return False  # a number beyond the cut may tell
        for near in logic.grid.neighbours(cell):
            if near not in sides and logic.weights[near] != HAZARD:
                differences[near] = differences.get(near, 0) + side
    return not sum(sides.values()) and not any(differences.values())
