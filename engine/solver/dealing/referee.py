"""Judges the guesses of a forgiving or strict game, and redraws the layout where it disagrees with the ruling.

A guess opens a cell that could hold a mine and could be empty. It is forced if no cell is provably safe, and needless
otherwise. A forced guess is safe. A needless one takes its chance in a forgiving game, and is a mine in a strict one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import OPENED
from ...core.deal import STRICT
from ...core.errors import BudgetError
from ...core.grid import OUTSIDE, cells_holding
from ...core.rules import EMPTY, HAZARD
from ...core.seeded_random import SeededRandom
from ..inference.budget import Budget
from ..inference.deduce import use_local_rules
from ..inference.logic import UNKNOWN
from ..inference.nearness import distance
from ..inference.survey import read_position
from .redraw import redraw

if TYPE_CHECKING:
    from ...core.board import Layout
    from ...core.game import Game
    from ...core.grid import Cell
    from ...core.work import Work
    from ..inference.logic import Logic

ORDINARY = "ordinary"  # the move meets the layout as it lies
FORGIVEN = "forgiven"  # a forced guess, which is safe
PUNISHED = "punished"  # a needless guess in a strict game, which is a mine
DOUBTED = "doubted"  # the solver could not tell in time, so the move is safe
WITHHELD = "withheld"  # nor could it make the move safe, so the move must not be played

STEPS = 200_000
REACHES = (3, 5, 8)  # how far from a guess mines may move, when the whole board is too hard to redraw
MOST_TO_FOLLOW = 200  # after a move that opened more cells, reading the position afresh is quicker


class Referee:
    """The judge of one game's guesses. It has to see every move, just before that is played.

    A ruling and its layout depend on the seed, the layout and the position alone, so a reload changes neither. What
    is remembered from move to move serves only to pass a provably safe move quickly.
    """

    def __init__(self, game: Game, deal: str, seed: str) -> None:
        self.game = game
        self._strict = deal == STRICT
        self._seed = seed
        self._logic: Logic | None = None  # as of the last move that was judged
        self._known_open = bytearray()  # the cover as that logic has it
        self._opened = 0
        self._targets: list[Cell] = []

    def judge(self, action: int, cell: Cell) -> Work[str]:
        """Return the ruling on a move. The game's layout agrees with it afterwards."""
        game = self.game
        targets = [] if game.outcome else game.targets(action, cell)
        if not targets:
            return ORDINARY
        logic, self._logic = self._caught_up(), None  # work that is dropped half way leaves nothing behind
        if not (game.opened[EMPTY] or game.layout[cell]):
            return ORDINARY  # a first move that is safe is no guess
        if logic and not _are_safe(logic, targets):
            yield from use_local_rules(logic, Budget())
        ruling = ORDINARY
        if not (logic and _are_safe(logic, targets)):
            logic = yield from read_position(game.position(), Budget())
            self._known_open = bytearray(game.cover)
            ruling = yield from self._rule(logic, targets)
        self._logic, self._opened, self._targets = logic, game.opened[EMPTY], targets
        return ruling

    def _caught_up(self) -> Logic | None:
        """Return the logic, told what the last move opened, or None if it knows of cells that an undo has covered."""
        game, logic, known_open = self.game, self._logic, self._known_open
        if not logic or not 0 <= game.opened[EMPTY] - self._opened <= MOST_TO_FOLLOW:
            return None
        cells = self._targets[:]
        for cell in cells:
            if game.cover[cell] == OPENED != known_open[cell]:
                known_open[cell] = OPENED
                logic.reveal(cell, game.clues[cell])
                if not game.clues[cell]:
                    cells += game.grid.neighbours(cell)
        return logic

    def _rule(self, logic: Logic, targets: list[Cell]) -> Work[str]:
        yield from use_local_rules(logic, Budget())
        budget, sure = Budget(STEPS), True
        if _is_guess(logic, targets) and (self._strict or not logic.safe):
            try:
                yield from logic.use_all(budget, thorough=True)
            except BudgetError:
                sure = False
        hit = any(self.game.layout[cell] for cell in targets)
        needless = bool(logic.safe)
        if not _is_guess(logic, targets) or (needless and (not self._strict or (hit and not sure))):
            return ORDINARY
        ruling = DOUBTED if not sure else PUNISHED if needless else FORGIVEN
        if hit == (ruling == PUNISHED):
            return ruling
        try:
            layout = yield from self._redraw(logic, targets, not hit, budget)
        except BudgetError:
            return WITHHELD if hit else DOUBTED
        if not layout:
            return ORDINARY  # no layout has all of these cells empty
        self.game.deal(layout)
        board = self.game.board
        if board.start != OUTSIDE and layout[board.start]:
            board.start = OUTSIDE  # a repeat was begun elsewhere
        return ruling

    def _redraw(self, logic: Logic, targets: list[Cell], hit: bool, budget: Budget) -> Work[Layout | None]:
        """Redraw every unknown cell. If that is too hard: those near the guess, and those that touch no number."""
        game = self.game
        random = SeededRandom(f"redraw {self._seed} {game.opened[EMPTY]} {targets}")
        unknown = cells_holding(bytes(logic.weights), UNKNOWN)
        targets = [cell for cell in targets if logic.weights[cell] == UNKNOWN]
        try:
            return (yield from redraw(logic, game.layout, unknown, targets, hit, random, budget))
        except BudgetError:
            budget = Budget(STEPS)
            distances = [(cell, distance(game.grid, cell, targets[0])) for cell in unknown]
            for reach in REACHES:
                near = [cell for cell, away in distances if away <= reach * reach or not logic.watchers[cell]]
                if layout := (yield from redraw(logic, game.layout, near, targets, hit, random, budget)):
                    return layout
            raise


def _are_safe(logic: Logic, cells: list[Cell]) -> bool:
    return all(logic.weights[cell] == EMPTY for cell in cells)


def _is_guess(logic: Logic, targets: list[Cell]) -> bool:
    weights = [logic.weights[cell] for cell in targets]
    return UNKNOWN in weights and HAZARD not in weights
