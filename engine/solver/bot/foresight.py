"""The bot's guess in classic: the cell that best survives this move and the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import BudgetError, InputError
from ...core.rules import HAZARD
from ..inference.budget import Budget
from ..inference.count import count, share
from ..inference.guess import outskirts, safest, unknown_around
from ..inference.odds import chances_of
from .endgame import MAX_LAYOUTS, MAX_UNKNOWN, perfect_guess
from .toss import plain_tosses

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from ..inference.count import Chances
    from ..inference.logic import Logic

SEARCH_STEPS = 300_000
LOOKAHEAD_STEPS = 300_000
NEARLY_SAFEST = 0.88  # of the safest cell's chance to survive
INTERIOR_CANDIDATES = 8
PROGRESS_BONUS = 0.05
SECOND_CHOICE_WEIGHT = 0.2  # the safest next cell may tell nothing, so the one after it counts a little


def choose_guess(logic: Logic) -> Work[Cell]:
    """Return the cell to guess. `logic` has drawn every conclusion, and has no safe cell."""
    chances = yield from chances_of(logic, Budget())
    return (yield from weigh_guesses(logic, chances))[0]


def weigh_guesses(logic: Logic, chances: Chances) -> Work[tuple[Cell, float | None]]:
    """Return the cell to guess, and the chance of winning if the whole game could be searched."""
    if sum(logic.unsettled) <= MAX_UNKNOWN and chances.layouts() <= MAX_LAYOUTS:
        try:
            return (yield from perfect_guess(logic, chances, Budget(SEARCH_STEPS)))
        except BudgetError:
            pass
    if tosses := plain_tosses(logic):
        return min(tosses), None  # it must be risked, and may as well help now
    best_cell, best_score = safest(logic, chances)[0], 0.0
    budget = Budget(LOOKAHEAD_STEPS)
    try:
        for risk, _, cell in _candidates(logic, chances):
            if (1 - risk) * (1 + PROGRESS_BONUS) <= best_score:
                break
            score = yield from _score(logic, chances, cell, 1 - risk, best_score, budget)
            if score > best_score:
                best_cell, best_score = cell, score
    except BudgetError:
        pass  # the best so far will do
    return best_cell, None


def _candidates(logic: Logic, chances: Chances) -> list[tuple[float, int, Cell]]:
    """Return the risk, unknown neighbours and cell of each guess worth weighing, the most promising first."""
    rated = [(risk, len(unknown_around(logic, cell)), cell) for cells, risk in chances.risks for cell in cells]
    if chances.interior:
        inner = []
        for cell in outskirts(logic, chances):
            around = unknown_around(logic, cell)
            inner.append((sum(not logic.watchers[near] for near in around), len(around), cell))
        rated += [(chances.interior_risk, around, cell) for _, around, cell in sorted(inner)[:INTERIOR_CANDIDATES]]
    least_safety = (1 - min(rated)[0]) * NEARLY_SAFEST
    return sorted(candidate for candidate in rated if 1 - candidate[0] >= least_safety)


def _score(logic: Logic, chances: Chances, cell: Cell, safety: float, to_beat: float, budget: Budget) -> Work[float]:
    """Return the chance to survive two moves, with a bonus for a safe cell, or 0 if the cell is not worth opening."""
    around = unknown_around(logic, cell)
    demands = [(clue, need, [other for other in cells if other != cell]) for clue, need, cells in logic.demands()]
    unknown, mines, layouts = sum(logic.unsettled) - 1, logic.unsettled[HAZARD], chances.layouts()
    survival = progress = 0.0
    unseen = safety
    outcomes = 0
    for number in range(len(around) + 1):
        try:
            after = yield from count(logic.grid, demands + [(cell, number, around)], unknown, mines, budget)
        except InputError:
            continue  # the cell cannot show this number
        outcomes += 1
        chance = share(after.layouts(), layouts)
        risks = [risk for cells, risk in after.risks for _ in cells[:2]]
        risks += [after.interior_risk] * min(2, after.interior)
        lowest, second = sorted(risks + [1.0, 1.0])[:2]
        if lowest == 0 or lowest == 1:
            progress += chance
        survival += chance * (1 - lowest - SECOND_CHOICE_WEIGHT * (second - lowest) if lowest < 1 else 1)
        unseen -= chance
        if (survival + unseen) * (1 + PROGRESS_BONUS * (progress + unseen)) <= to_beat:
            return 0.0
        if unseen < 1e-9:
            break
    # A cell that can show just one number tells nothing.
    return survival * (1 + PROGRESS_BONUS * progress) if outcomes > 1 else 0.0
