"""Whether a position with no total would prove more, if a cut side were a wall or the total were known."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import BudgetError, InputError
from ...core.grid import Grid
from ...core.position import Position
from .budget import Budget
from .deduce import deduce_all
from .local import is_decisive
from .logic import UNKNOWN
from .sweep import sweep
from .tally import by_totals

if TYPE_CHECKING:
    from ...core.board import Totals
    from ...core.work import Work
    from .logic import Logic


class Gains:
    """What would prove more of the given cells. What the numbers rule out, or is too hard to judge, is left out."""

    walls: tuple[str, ...] = ()  # the cut sides of which any one would, as a wall
    whole = False  # all the cut sides would, as walls together
    total = False  # of a whole board: the total that was offered would, or with no offer, some total could


def gains(position: Position, offered: int | None = None) -> Work[Gains]:
    """Return what would prove more. `offered` is a count of mines to try on a whole board, such as the usual one."""
    found, cut = Gains(), position.grid.cut
    if position.totals:
        return found
    try:
        logic = yield from deduce_all(position)
    except (BudgetError, InputError):
        return found
    if not _undecided(logic):
        return found
    for side in cut:
        if (yield from _proves_more(position, logic, tuple(other for other in cut if other != side), ())):
            found.walls += (side,)
    if cut:
        found.whole = yield from _proves_more(position, logic, (), ())
    elif offered is None:
        found.total = yield from _some_total_decides(logic)
    else:
        found.total = yield from _proves_more(position, logic, (), (offered,))
    return found


def _undecided(logic: Logic) -> int:
    return bytes(logic.weights).count(bytes([UNKNOWN]))


def _proves_more(position: Position, known: Logic, cut: tuple[str, ...], totals: Totals) -> Work[bool]:
    grid = Grid(position.grid.width, position.grid.height, cut)
    try:
        logic = yield from deduce_all(Position(position.rules, grid, totals, position.shown))
    except (BudgetError, InputError):
        return False
    return _undecided(logic) < _undecided(known)


def _some_total_decides(logic: Logic) -> Work[bool]:
    if logic.interior():
        return True  # the lowest total that fits leaves no mine for the cells that touch no number
    budget = Budget()
    try:
        graphs = yield from sweep(logic.grid, logic.demands(), 1, budget)
        for mines in range(1, _undecided(logic)):
            try:
                findings = yield from by_totals(graphs, [mines], [], budget)
            except InputError:
                continue
            if any(is_decisive(options) for _, options in findings):
                return True
    except BudgetError:
        pass
    return False
