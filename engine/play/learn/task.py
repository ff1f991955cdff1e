"""A task: a position, a goal, and the cells that answer it. It is judged on the position as given."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import FLAGGED, Board
from ...core.errors import InputError
from ...core.game import Game
from ...core.grid import OUTSIDE, cells_holding
from ...core.minefield import minefield_of
from ...core.record import MARK, OPEN, QUESTION, Record
from ...core.rules import HAZARD
from ...solver.bot.choice import best_guess
from ...solver.inference.deduce import deduce_all
from ...solver.inference.odds import SAME_RISK, odds
from .goals import ALL_MINES, ALL_SAFE, BEST_GUESS, ONE_MINE

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.minefield import Minefield
    from ...core.position import Position
    from ...core.work import Work


class Attempt:
    """The outcome of a move: the cells that it `changed`, the answers that it `found`, or the `wrong` cell."""

    def __init__(self, changed: list[Cell], found: int = 0, wrong: Cell = OUTSIDE) -> None:
        self.changed = changed
        self.found = found
        self.wrong = wrong


class Task:
    """A position with a goal, and the cells that answer it. `field` shows it.

    Cells that are `found` safe stay covered until it is solved, so that they tell nothing new. They are opened then, if
    it was `given` as a board.
    """

    def __init__(self, given: Board | Position, goal: str, answers: set[Cell]) -> None:
        self.given = given
        self.goal = goal
        self.answers = answers
        self.field = _field_of(given)
        self.position = self.field.position()
        self.wants_flags = goal in (ALL_MINES, ONE_MINE)
        self.found: set[Cell] = set()
        self.mistakes = 0
        self.solved = False

    def again(self) -> Task:
        return Task(self.given, self.goal, self.answers)

    def missing(self) -> list[Cell]:
        """Return the answers that have not been given, in no order."""
        cover = self.field.cover
        return [
            cell for cell in self.answers if not (cover[cell] == FLAGGED if self.wants_flags else cell in self.found)
        ]

    def play(self, action: int, cell: Cell) -> Attempt:
        """Return a move's outcome. A wrong one changes nothing. Where safe cells are asked for, flags are notes."""
        field = self.field
        if self.solved or cell == OUTSIDE or cell in self.found:
            return Attempt([])
        if action in (MARK, QUESTION):
            if not self.wants_flags or field.is_open(cell) or field.cover[cell] == FLAGGED:
                return Attempt(field.mark(MARK, cell))
            return self._judge([cell])
        pressed = [cell] if action == OPEN and not field.is_open(cell) else field.targets(action, cell)
        targets = [target for target in pressed if target not in self.found]
        return self._judge(targets) if targets and not self.wants_flags else Attempt([])

    def _judge(self, cells: list[Cell]) -> Attempt:
        field = self.field
        for cell in cells:
            if cell not in self.answers:
                self.mistakes += 1
                return Attempt([], wrong=cell)
        if self.wants_flags:
            field.mark(MARK, cells[0])
        else:
            self.found.update(cells)
            if field.cover[cells[0]] == FLAGGED:
                field.mark(MARK, cells[0])
        self.solved = self.goal not in (ALL_SAFE, ALL_MINES) or not self.missing()
        changed = cells[:]
        if self.solved and isinstance(field, Game):
            for cell in self.found:
                changed += field.play((0, OPEN, cell))
        return Attempt(changed, len(cells))


def make_task(given: Board | Position, goal: str) -> Work[Task]:
    """Return the task, or raise an error that says why it has no answer."""
    if not given.rules.has_tasks:
        raise InputError("A task needs a classic board or position.", "task")
    position = _field_of(given).position()
    if goal == BEST_GUESS:
        risks = yield from odds(position)
        lowest = min([risk for risk in risks if risk is not None])
        best = {cell for cell, risk in enumerate(risks) if risk is not None and risk <= lowest + SAME_RISK}
        if 0 < lowest < 1:
            guess = yield from best_guess(position)
            best.update([guess.cell] + list(guess.tosses))
        return Task(position, goal, best)  # without the layout, in which the best guess may be a mine
    logic = yield from deduce_all(position)
    if goal not in (ALL_MINES, ONE_MINE):
        if not logic.safe:
            raise InputError("This task has no answer: no covered cell can be proven safe.", "task")
        return Task(given, goal, set(logic.safe))
    task = Task(given, goal, set(cells_holding(bytes(logic.weights), HAZARD)))
    if not task.missing():
        raise InputError("This task has no answer: no cell without a flag can be proven to be a mine.", "task")
    return task


def _field_of(given: Board | Position) -> Minefield:
    return Game(Record(given, assisted=True)) if isinstance(given, Board) else minefield_of(given)
