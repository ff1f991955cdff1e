"""No-guess deals of a chosen grade.

A common grade is found by luck. A rare one is climbed to: mines move, and a move stays if the board still needs no
guess and has no fewer chains.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import EASY, EVIL, GRADES, GUESS, HARD, GradeNotFound, free_cells
from ...core.errors import BudgetError
from ...core.grid import cells_holding
from ...core.rules import HAZARD
from ...core.seeded_random import SeededRandom
from ..inference.budget import Budget
from .grading import Grader, count_chains, grade_of
from .no_guess import GAVE_UP, is_drawable, random_layout
from .repair import repair

if TYPE_CHECKING:
    from ...core.board import Board, Layout
    from ...core.grid import Cell
    from ...core.work import Work
    from .grading import Round

STEPS = 1_000_000
EVIL_STEPS = 3_000_000
# A board with few mines or few cells that is not found soon is not there.
STEPS_A_MINE = 300_000
STEPS_A_PAIR_OF_CELLS = 1_500
LUCK_STEPS = 10_000  # how long to wait for an easy or medium board before making one
DRAWS = 300  # random layouts to try before repairing one
PATIENCE = 600  # moves without a new chain before the climb starts again
AIMED_PERCENT = 80


def deal_graded(board: Board, start: Cell, first: str, logic: str, seed: str) -> Work[Layout]:
    """Return a classic layout with the board's total, whose grade from `start` is exactly `logic`."""
    search = _Search(board, start, first, logic, seed)
    try:
        while search.nearest_grade != logic:
            yield from search.attempt()
    except BudgetError:
        if not search.nearest_grade:
            raise
        raise GradeNotFound(
            "No board of the grade {wanted} was found for these settings. The nearest was {grade}.",
            logic,
            search.nearest_grade,
            search.nearest_layout(),
        ) from None
    return search.nearest_layout()


class _Search:
    """A search for a layout of one grade, which remembers the nearest. Sets of cells are the grader's."""

    def __init__(self, board: Board, start: Cell, first: str, logic: str, seed: str) -> None:
        self._board = board
        self._start = start
        self._logic = logic
        self._random = SeededRandom(f"{logic} {seed}")
        self._grader = grader = Grader(board.grid)
        self._free_cells = free_cells(board, start, first)
        self._free = grader.set_of(self._free_cells)
        self._opened = grader.set_of([start])
        most = EVIL_STEPS if logic == EVIL else STEPS
        steps = min(most, STEPS_A_MINE * board.totals[0], STEPS_A_PAIR_OF_CELLS * board.grid.size**2)
        self._budget = Budget(max(steps, 2 * LUCK_STEPS), GAVE_UP)
        self._nearest = 0
        self.nearest_grade = ""

    def nearest_layout(self) -> Layout:
        layout, down = bytearray(self._board.grid.size), self._grader.down
        for spot in self._grader.unpack(self._nearest):
            layout[spot - spot // down] = HAZARD
        return bytes(layout)

    def attempt(self) -> Work[None]:
        """Grade a new no-guess board, and climb from it if it is too easy."""
        mines = self._grader.set_of((yield from self._clearable_mines()))
        rounds = yield from self._grader.play(mines, self._opened, [], self._budget)
        self._note(mines, rounds)
        if self._logic in (HARD, EVIL) or self._budget.spent > LUCK_STEPS:
            yield from self._climb(mines, rounds)

    def _clearable_mines(self) -> Work[list[Cell]]:
        board, free, start, random, budget = self._board, self._free_cells, self._start, self._random, self._budget
        easy = self._logic == EASY
        for _ in range(DRAWS):
            layout = yield from random_layout(board, free, random, budget)
            if not is_drawable(board) or (easy and budget.spent > LUCK_STEPS):
                break
            if (yield from self._grader.is_clearable(free[: board.totals[0]], start, budget)):
                return free[: board.totals[0]]
        # A board of any grade comes first, so that there is one to offer if no easy one can be made.
        pairs = not (easy and self.nearest_grade)
        return cells_holding((yield from repair(board, layout, free, start, random, budget, pairs)), HAZARD)

    def _climb(self, mines: int, rounds: list[Round]) -> Work[None]:
        grader, budget = self._grader, self._budget
        idle = 0
        while idle < PATIENCE and self._too_easy_by(grade_of(rounds)) > 0 and mines not in (0, self._free):
            idle += 1
            if budget.spend(4 * grader.round_steps):
                yield budget.progress()
            moved = self._choose_move(mines, rounds)
            trial = mines ^ moved
            if grader.has_coin_toss(trial, grader.all ^ trial ^ self._opened):
                continue
            played = yield from grader.play(trial, self._opened, self._unchanged(rounds, moved), budget)
            grade, gain = grade_of(played), count_chains(played) - count_chains(rounds)
            if grade != GUESS and gain >= 0 and self._too_easy_by(grade) >= 0:
                mines, rounds = trial, played
                self._note(mines, rounds)
                if gain:
                    idle = 0

    def _choose_move(self, mines: int, rounds: list[Round]) -> int:
        """Return a mine and an empty cell, to change places.

        Most moves are aimed at the cells that a hard round brings into play. They decide the numbers that it opens,
        just when there is little else to go on, and they leave the earlier rounds as they were.
        """
        spread, below = self._grader.spread, self._random.below
        aim = others = self._free
        if rounds and below(100) < AIMED_PERCENT:
            chosen = rounds[below(len(rounds))]
            unseen = chosen.unknown & self._free
            unseen ^= unseen & spread(chosen.opened)
            around = spread(chosen.proven) & self._free
            aim, others = (around & unseen, unseen) if around & unseen else (around or aim, others)
        cell = self._pick(aim)
        opposite = self._free ^ mines if mines & cell else mines
        return cell | self._pick(opposite & others or opposite)

    def _pick(self, cells: int) -> int:
        spots = self._grader.unpack(cells)
        self._budget.charge(len(spots) // 16)
        return 1 << spots[self._random.below(len(spots))]

    def _unchanged(self, rounds: list[Round], moved: int) -> list[Round]:
        """Return the first rounds, in which the player could see no sign of the move."""
        around = self._grader.spread(moved)
        for index, each in enumerate(rounds):
            if each.opened & around or each.unknown & moved != moved:
                return rounds[:index]
        return rounds

    def _note(self, mines: int, rounds: list[Round]) -> None:
        grade = grade_of(rounds)
        if not self.nearest_grade or abs(self._too_easy_by(grade)) < abs(self._too_easy_by(self.nearest_grade)):
            self._nearest, self.nearest_grade = mines, grade

    def _too_easy_by(self, grade: str) -> int:
        return GRADES.index(self._logic) - GRADES.index(grade)
