"""The twelve ideas that the lessons teach, and which of them is the easiest way on from a position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...solver.inference.deduce import use_local_rules
from ...solver.inference.local import MAY_BE_HAZARD, compare
from ...solver.inference.survey import read_position
from ...solver.proofs.patterns import PATTERNS, is_reduced, pattern_of

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.position import Position
    from ...core.work import Work
    from ...solver.inference.budget import Budget
    from ...solver.inference.logic import Logic
    from ...solver.proofs.patterns import DemandOf

IDEAS = ("mines", "safe", "chord", "1-1", "1-2", "1-2-1", "1-2-2-1", "reduce", "corner", "count", "suppose", "guess")
MINES, SAFE, CHORD, ONE_ONE, ONE_TWO, ONE_TWO_ONE, ONE_TWO_TWO_ONE, REDUCE, CORNER, COUNT, SUPPOSE, GUESS = IDEAS
OTHER_PAIR = "pair"
PAIR_KINDS = PATTERNS + (OTHER_PAIR, REDUCE, CORNER)  # easiest first


def easiest_idea(position: Position, budget: Budget) -> Work[str]:
    """Return the easiest idea that leads to a safe cell, or GUESS if none does."""
    logic = yield from read_position(position, budget)
    yield from use_local_rules(logic, budget, pairs=False)
    if logic.safe:
        return SAFE
    kind = easiest_pair(position, logic)[0]
    yield from use_local_rules(logic, budget)
    if logic.safe:
        return ONE_TWO if kind == OTHER_PAIR else kind  # any two numbers side by side are compared as a 1-2 is
    yield from logic.use_numbers(budget)
    if logic.safe:
        return SUPPOSE
    yield from logic.use_all(budget)
    return COUNT if logic.safe else GUESS


def easiest_pair(position: Position, logic: Logic) -> tuple[str, bool]:
    """Return the easiest kind of pair that proves anything, or "", and whether it proves a safe cell itself.

    Single numbers must have done all that they can in `logic`.
    """
    needs, unknowns = logic.needs, logic.unknowns
    best = (len(PAIR_KINDS), True)
    for clue in logic.live_clues():
        for other in {other for cell in unknowns[clue] for other in logic.watchers[cell] if other > clue}:
            findings = compare(needs[clue], unknowns[clue], needs[other], unknowns[other], 1)
            if findings:
                only_mines = all(options == MAY_BE_HAZARD for _, options in findings)
                kind = kind_of(position, clue, other, lambda cell: (cell, needs[cell], unknowns[cell]))
                best = min(best, (PAIR_KINDS.index(kind), only_mines))
    return (PAIR_KINDS + ("",))[best[0]], not best[1]


def kind_of(position: Position, clue: Cell, other: Cell, demand_of: DemandOf) -> str:
    """Return which of the PAIR_KINDS two numbers are."""
    (row, col), (other_row, other_col) = position.grid.place(clue), position.grid.place(other)
    if abs(row - other_row) + abs(col - other_col) != 1:
        return CORNER
    pair = [demand_of(clue), demand_of(other)]
    return REDUCE if is_reduced(position, pair) else pattern_of(position, pair, demand_of) or OTHER_PAIR
