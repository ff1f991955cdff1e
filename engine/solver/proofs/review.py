"""Judges the moves of a classic game, each from what was visible when it was made."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import OPENED
from ...core.errors import BudgetError
from ...core.game import LOST, Game
from ...core.grid import OUTSIDE
from ...core.rules import EMPTY, HAZARD
from ..inference.budget import Budget
from ..inference.deduce import use_local_rules
from ..inference.guess import safest
from ..inference.logic import UNKNOWN
from ..inference.nearness import nearest
from ..inference.odds import chances_of
from ..inference.survey import read_position

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.record import Record
    from ...core.work import Work
    from ..inference.logic import Logic

FORCED, NEEDLESS = "forced", "needless"
MOVE_STEPS = 200_000
CELLS_A_SLICE = 100


class Guess:
    """A move that opened `cell` unproven. It was needless if some cell was safe, or this one a proven mine.

    `best_risk` is the lowest on the board. The best guess may have more, so ask bot/choice.py before blaming a move.
    """

    is_fatal = False  # a chord may hit a mine in another cell than its riskiest

    def __init__(self, index: int, time_ms: int, cell: Cell, risk: float, best_cell: Cell, best_risk: float) -> None:
        self.index = index
        self.time_ms = time_ms
        self.cell = cell
        self.risk = risk
        self.best_cell = best_cell
        self.best_risk = best_risk
        self.verdict = FORCED if best_risk and risk < 1 else NEEDLESS
        self.safe_cell = OUTSIDE if best_risk else best_cell


class Review:
    """A game's guesses and wasted moves, by index in the record."""

    def __init__(self) -> None:
        self.guesses: list[Guess] = []
        self.wasted: list[int] = []
        self.too_hard: list[int] = []


def review(record: Record) -> Work[Review]:
    result = Review()
    game = Game(record, 0)
    logic = yield from read_position(game.position(), Budget())
    effort = 0
    for index, (_time_ms, action, cell) in enumerate(record.moves):
        if game.outcome:
            break
        progress = index / len(record.moves)
        targets = [target for target in game.targets(action, cell) if target != record.board.start]
        if game.opened[EMPTY] and any(logic.weights[target] != EMPTY for target in targets):
            try:
                for _ in _judge(game, logic, targets, result):
                    yield progress
            except BudgetError:
                result.too_hard.append(index)
            effort += 10
        changed = game.step()
        if game.outcome == LOST and result.guesses and result.guesses[-1].index == index:
            result.guesses[-1].is_fatal = True
        if not changed:
            result.wasted.append(index)
        for opened in changed or [OUTSIDE]:
            if game.is_open(opened):
                logic.reveal(opened, game.clues[opened])
            effort += 1
            if effort >= CELLS_A_SLICE:
                effort = 0
                yield progress
    return result


def _judge(game: Game, logic: Logic, targets: list[Cell], result: Review) -> Work[None]:
    """Add the game's next move to the guesses, unless its targets are provably safe."""
    budget = Budget(MOVE_STEPS)
    yield from use_local_rules(logic, budget)
    if all(logic.weights[target] == EMPTY for target in targets):
        return
    chances = yield from chances_of(logic, budget)
    risks = {cell: risk for cells, risk in chances.risks for cell in cells}
    by_weight = {EMPTY: 0.0, HAZARD: 1.0, UNKNOWN: chances.interior_risk}
    risk, cell = max((risks.get(target, by_weight[logic.weights[target]]), target) for target in targets)
    best_cell, best_risk = safest(logic, chances)
    # Carry forward what is certain, so that later moves need not count again.
    certain = [(cells, 1 << int(risk)) for cells, risk in chances.risks if risk in (0, 1)]
    if chances.interior_risk == 0:
        certain.append((logic.interior(), 1 << EMPTY))
    logic.accept(certain)
    if risk:
        logic.safe = [safe for safe in logic.safe if game.cover[safe] != OPENED]
        if logic.safe:
            best_cell, best_risk = nearest(game.grid, logic.safe, cell), 0.0
        elif game.board.start != OUTSIDE and not game.is_open(game.board.start):
            best_cell, best_risk = game.board.start, 0.0
        result.guesses.append(Guess(game.cursor, game.record.moves[game.cursor][0], cell, risk, best_cell, best_risk))
