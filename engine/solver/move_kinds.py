"""Says how much thought each move of a classic game called for.

What is proven is kept from move to move, so a move costs about as much as the numbers that it changed. The complete
solver runs only for a move that single numbers and pairs leave open.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.board import FLAGGED, OPENED
from ..core.errors import BudgetError
from ..core.grid import cells_holding
from ..core.position import Position
from ..core.rules import EMPTY, HAZARD
from .inference.budget import Budget
from .inference.deduce import use_local_rules
from .inference.local import compare
from .inference.logic import UNKNOWN
from .inference.survey import read_position
from .proofs.patterns import PATTERNS, pattern_of
from .proofs.review import MOVE_STEPS

if TYPE_CHECKING:
    from ..core.game import Game
    from ..core.grid import Cell
    from ..core.work import Work
    from .inference.logic import Logic
    from .inference.sweep import Demand

NUMBER, PAIR, DEEP, GUESS, WASTED = "number", "pair", "deep", "guess", "wasted"


class Judge:
    """The judge of one game's moves. It has to `see` what each one changed. `weigh` sets `kind` and `pattern`."""

    def __init__(self, game: Game) -> None:
        self.kind = self.pattern = ""
        self._game = game
        self._shown = bytearray(game.position().shown)
        self._by_numbers = _Reasoner(self, game, pairs=False, trusts_flags=True)
        self._by_pairs = _Reasoner(self, game, pairs=True, trusts_flags=True)
        self._by_all = _Reasoner(self, game, pairs=True, trusts_flags=False)
        self._left_open = ""  # once the complete solver has seen these numbers, the kind of what it did not prove

    def position(self) -> Position:
        game = self._game
        return Position(game.rules, game.grid, game.board.totals, bytes(self._shown))

    def see(self, changed: list[Cell]) -> None:
        game = self._game
        for cell in changed:
            if game.cover[cell] == OPENED:
                self._shown[cell] = game.clues[cell]
                self._left_open = ""
        for reasoner in (self._by_numbers, self._by_pairs, self._by_all):
            reasoner.unseen += changed

    def weigh(self, targets: list[Cell], as_mines: bool) -> Work[None]:
        """Judge the game's next move, which opens or flags those cells."""
        self.pattern = ""
        self.kind = (yield from self._kind(targets, HAZARD if as_mines else EMPTY)) if targets else WASTED
        if self.kind == PAIR:
            self.pattern = _pattern(self.position(), self._by_numbers.logic, targets)

    def _kind(self, targets: list[Cell], weight: int) -> Work[str]:
        for cell in targets:
            if self._game.layout[cell] != weight:
                return GUESS  # what is false has no proof
        is_easy = yield from self._by_numbers.proves(targets)
        if is_easy and not self._by_numbers.trusted:
            return NUMBER
        if not (yield from self._by_all.proves(targets)):
            logic = self._by_all.logic
            if not self._left_open:
                try:
                    yield from logic.use_all(Budget(MOVE_STEPS), thorough=True)
                    self._left_open = GUESS
                except BudgetError:
                    self._left_open = DEEP
            if not _are_known(logic, targets):
                return self._left_open
        if is_easy:
            return NUMBER
        return PAIR if (yield from self._by_pairs.proves(targets)) else DEEP


class _Reasoner:
    """What single numbers prove, or with `pairs` two. It takes in the `unseen` cells only when it has to.

    `trusted` has the flags on mines that it took as known, as it could not prove them.
    """

    logic: Logic

    def __init__(self, judge: Judge, game: Game, pairs: bool, trusts_flags: bool) -> None:
        self.unseen: list[Cell] = []
        self.trusted: set[Cell] = set()
        self._judge = judge
        self._game = game
        self._pairs = pairs
        self._trusts_flags = trusts_flags
        self._has_read = False

    def proves(self, cells: list[Cell]) -> Work[bool]:
        if self._has_read and not self.trusted and _are_known(self.logic, cells):
            return True
        game, budget = self._game, Budget()
        cover, unseen = game.cover, self.unseen
        self.unseen = []
        # Logic cannot forget, so it begins again when a flag that it trusted is taken off.
        has_lost_flag = self.trusted and any(cell in self.trusted and cover[cell] != FLAGGED for cell in unseen)
        if not self._has_read or has_lost_flag:
            self.logic = yield from read_position(self._judge.position(), budget)
            self._has_read, self.trusted = True, set()
            unseen = cells_holding(bytes(cover), FLAGGED)
        logic, flags, revealed = self.logic, [], set()
        for cell in unseen:
            if cover[cell] == FLAGGED:
                flags.append(cell)
            elif cover[cell] == OPENED and cell not in revealed:  # it may have been marked before it was opened
                revealed.add(cell)
                logic.reveal(cell, game.clues[cell])
                if budget.spend(2):
                    yield 0
        yield from use_local_rules(logic, budget, self._pairs)
        for cell in flags if self._trusts_flags else ():
            if game.layout[cell] and logic.weights[cell] == UNKNOWN:
                self.trusted.add(cell)
                logic.settle(cell, HAZARD)
                budget.charge(2)
                yield from use_local_rules(logic, budget, self._pairs)
        return _are_known(logic, cells)


def _are_known(logic: Logic, cells: list[Cell]) -> bool:
    return UNKNOWN not in [logic.weights[cell] for cell in cells]


def _pattern(position: Position, logic: Logic, targets: list[Cell]) -> str:
    """Return the name of the pair that proves a target, or else a cell of a number beside it. `logic` has no pairs."""

    def demand_of(clue: Cell) -> Demand:
        return clue, logic.needs[clue], logic.unknowns[clue]

    def watching(cells: list[Cell]) -> list[Cell]:
        return sorted({clue for cell in cells for clue in logic.watchers[cell]})

    wanted = [cell for cell in targets if logic.weights[cell] == UNKNOWN]
    for cells in (wanted, [cell for clue in watching(wanted) for cell in logic.unknowns[clue]]):
        names = []
        for first in map(demand_of, watching(cells)):
            for second in map(demand_of, watching(first[2])):
                findings = compare(first[1], first[2], second[1], second[2], HAZARD) or []
                if any(cell in cells for proved, _ in findings for cell in proved):
                    names.append(pattern_of(position, [first, second], demand_of))
        if names:
            return ([name for name in PATTERNS if name in names] + [""])[0]
    return ""
