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
    from collections.abc import Callable

    from ..core.game import Game
    from ..core.grid import Cell
    from ..core.work import Work
    from .inference.logic import Logic
    from .inference.sweep import Demand

NUMBER, PAIR, DEEP, GUESS, WASTED = "number", "pair", "deep", "guess", "wasted"
CELLS_TO_A_READING = 10  # with more than one cell in so many to catch up on, it is quicker to read the position anew


class Judge:
    """The judge of one game's moves. It has to `see` what each one changed. `weigh` sets `kind` and `pattern`."""

    def __init__(self, game: Game) -> None:
        self.kind = self.pattern = ""
        self._game = game
        self._shown = bytearray(game.position().shown)
        self._changes: list[Cell] = []
        self._by_numbers = _Reasoner(game, self._changes, self._position, pairs=False, trusts_flags=True)
        self._by_pairs = _Reasoner(game, self._changes, self._position, pairs=True, trusts_flags=True)
        self._by_all = _Reasoner(game, self._changes, self._position, pairs=True, trusts_flags=False)
        # Flags on mines that may have no proof. While there is none, what rests on flags is proven without them too.
        self._lucky = {cell for cell in cells_holding(bytes(game.cover), FLAGGED) if game.layout[cell]}

    def see(self, changed: list[Cell]) -> None:
        cover, clues = self._game.cover, self._game.clues
        self._changes += changed
        for cell in changed:
            if cover[cell] == OPENED:
                self._shown[cell] = clues[cell]
            elif cover[cell] != FLAGGED:
                self._lucky.discard(cell)
                self._by_numbers.lose_flag(cell)
                self._by_pairs.lose_flag(cell)
            elif self._game.layout[cell] and self.kind not in (NUMBER, PAIR):
                self._lucky.add(cell)

    def weigh(self, targets: list[Cell], as_mines: bool) -> Work[None]:
        """Judge the game's next move, which opens or flags those cells."""
        self.kind, self.pattern = WASTED, ""
        if not targets:
            return
        for cell in targets:
            if self._game.layout[cell] != (HAZARD if as_mines else EMPTY):
                self.kind = GUESS  # what is false has no proof
                return
        if self._by_numbers.knows(targets) or (yield from self._by_numbers.proves(targets)):
            self.kind = NUMBER
        else:
            self.kind = PAIR if (yield from self._by_pairs.proves(targets)) else DEEP
        if (self._lucky or self.kind == DEEP) and not self._by_all.knows(targets):
            yield from self._ask_for_proof(targets)
        if self.kind == PAIR:
            self.pattern = _pattern(self._position(), self._by_numbers.logic, targets)

    def _ask_for_proof(self, targets: list[Cell]) -> Work[None]:
        """Change the move's kind unless all the numbers and the total prove it, with no help from flags."""
        by_all = self._by_all
        if not (yield from by_all.proves(targets)) and not by_all.rest:
            try:
                yield from by_all.logic.use_all(Budget(MOVE_STEPS), thorough=True)
                by_all.rest = GUESS
            except BudgetError:
                by_all.rest = DEEP
        if not by_all.knows(targets):
            self.kind = by_all.rest
        self._lucky = {cell for cell in self._lucky if by_all.logic.weights[cell] == UNKNOWN}

    def _position(self) -> Position:
        game = self._game
        return Position(game.rules, game.grid, game.board.totals, bytes(self._shown))


class _Reasoner:
    """What single numbers prove, or with `pairs` two. It catches up on the game's `changes` only when it has to.

    Once the complete solver has seen the same numbers, `rest` is the kind of a move that is still unproven.
    """

    logic: Logic

    def __init__(
        self, game: Game, changes: list[Cell], position: Callable[[], Position], pairs: bool, trusts_flags: bool
    ) -> None:
        self.rest = ""
        self._game = game
        self._changes = changes
        self._position = position
        self._pairs = pairs
        self._trusts_flags = trusts_flags
        self._trusted: set[Cell] = set()  # the flags on mines that it took as known
        self._is_sound = False
        self._seen = 0

    def lose_flag(self, cell: Cell) -> None:
        if cell in self._trusted:
            self._is_sound = False  # Logic cannot forget, so it has to begin again

    def knows(self, cells: list[Cell]) -> bool:
        """Return whether it has proven the cells already."""
        if not self._is_sound:
            return False
        weights = self.logic.weights
        return UNKNOWN not in [weights[cell] for cell in cells]

    def proves(self, cells: list[Cell]) -> Work[bool]:
        game, budget = self._game, Budget()
        cover, unseen = game.cover, self._changes[self._seen :]
        self._seen += len(unseen)
        if not self._is_sound or len(unseen) * CELLS_TO_A_READING > game.grid.size:
            self.logic = yield from read_position(self._position(), budget)
            self._is_sound, self._trusted, self.rest = True, set(), ""
            unseen = cells_holding(bytes(cover), FLAGGED) if self._trusts_flags else []
        logic, flags = self.logic, []
        for cell in sorted(set(unseen)):  # a cell may have been marked before it was opened
            if cover[cell] == OPENED:
                logic.reveal(cell, game.clues[cell])
                self.rest = ""
                if budget.spend(2):
                    yield 0
            elif cover[cell] == FLAGGED and self._trusts_flags and game.layout[cell]:
                flags.append(cell)
        for cell in flags:
            if logic.weights[cell] == UNKNOWN:
                self._trusted.add(cell)
                logic.settle(cell, HAZARD)
                if budget.spend(2):
                    yield 0
        yield from use_local_rules(logic, budget, self._pairs)
        return self.knows(cells)


def _pattern(position: Position, logic: Logic, targets: list[Cell]) -> str:
    """Return the name of two adjacent numbers that prove a target, or else a cell that shares a number with it."""

    def demand_of(clue: Cell) -> Demand:
        return clue, logic.needs[clue], logic.unknowns[clue]

    def watching(cells: list[Cell]) -> set[Cell]:
        return {clue for cell in cells for clue in logic.watchers[cell]}

    width, needs, unknowns = position.grid.width, logic.needs, logic.unknowns
    wanted = [cell for cell in targets if logic.weights[cell] == UNKNOWN]
    for cells in (wanted, [cell for clue in watching(wanted) for cell in unknowns[clue]]):
        clues, names = watching(cells), set()
        for clue in clues:
            for other in (clue - width, clue - 1, clue + 1, clue + width):
                if 0 <= other < len(unknowns) and unknowns[other] and not (other < clue and other in clues):
                    findings = compare(needs[clue], unknowns[clue], needs[other], unknowns[other], HAZARD)
                    if findings and any(cell in cells for proved, _ in findings for cell in proved):
                        names.add(pattern_of(position, [demand_of(clue), demand_of(other)], demand_of))
        if names:
            return ([name for name in PATTERNS if name in names] + [""])[0]
    return ""
