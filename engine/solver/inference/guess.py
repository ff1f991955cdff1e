"""The least risky cell of a classic position, against which guesses are measured."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from .logic import UNKNOWN

if TYPE_CHECKING:
    from ...core.grid import Cell
    from .count import Chances
    from .logic import Logic


def safest(logic: Logic, chances: Chances) -> tuple[Cell, float]:
    """Return the least risky cell, and its risk. Among equals it has few unknown neighbours, so its number helps."""
    lowest = min([chances.interior_risk] + [risk for _, risk in chances.risks])
    if lowest == 1:
        return OUTSIDE, lowest
    equals = [cell for cells, risk in chances.risks if risk == lowest for cell in cells]
    if chances.interior_risk == lowest:
        equals += outskirts(logic, chances)
    return min((len(unknown_around(logic, cell)) or 9, cell) for cell in equals)[1], lowest


def risk_of(chances: Chances, cell: Cell) -> float:
    """Return an unknown cell's chance of a mine."""
    return ([risk for cells, risk in chances.risks if cell in cells] or [chances.interior_risk])[0]


def unknown_around(logic: Logic, cell: Cell) -> list[Cell]:
    return [cell + step for step in logic.grid.steps[cell] if logic.weights[cell + step] == UNKNOWN]


def outskirts(logic: Logic, chances: Chances) -> list[Cell]:
    """Return the interior cells worth a guess: the board's corners, and those beside the cells that numbers touch."""
    grid = logic.grid
    found = {0, grid.width - 1, grid.size - grid.width, grid.size - 1}
    for cells, _ in chances.risks:
        for cell in cells:
            found.update(grid.neighbours(cell))
    inner = [cell for cell in found if logic.weights[cell] == UNKNOWN and not logic.watchers[cell]]
    return inner or logic.interior()[:1]
