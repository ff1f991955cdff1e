"""Grades a classic board by the hardest logic that it needs.

The board is played in rounds. Each takes the first of these that proves anything, and applies all that it proves: one
number, a pair of numbers, a chain of all the numbers, or all of them with the count of mines.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import OPENED
from ...core.deal import EASY, EVIL, GUESS, HARD, MEDIUM
from ...core.grid import OUTSIDE, cells_holding
from ...core.rules import HAZARD
from ..inference.budget import Budget
from ..inference.local import is_decisive
from .bitboard import ROUND_STEPS, Bitboard

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.grid import Grid
    from ...core.work import Work
    from ..inference.local import Finding
    from ..inference.sweep import Graph

    EdgeResult = tuple[int, int, list[Graph], list[Finding]]  # a kind, what it proves, and the sweep behind a chain

PAIR, CHAIN, COUNT, STUCK = range(4)
EVIL_CHAINS = 3
CELLS_A_ROUND = 1000  # on a larger board, a round is charged as several
CELLS_CACHED = 6000  # the larger the board, the fewer of its edges are remembered


class Round:
    """A round that single numbers could not make: the cells `opened` and `unknown` before it, and those `proven`."""

    def __init__(self, kind: int, opened: int, unknown: int, proven: int) -> None:
        self.kind = kind
        self.opened = opened
        self.unknown = unknown
        self.proven = proven


def grade(board: Board) -> Work[str]:
    """Return a laid board's grade, played from its start and its open cells, or GUESS if logic cannot clear it."""
    if board.layout is None:
        raise ValueError("a board has to be dealt before it is graded")
    grader = Grader(board.grid)
    opened = grader.set_of(cells_holding(board.cover, OPENED) + ([] if board.start == OUTSIDE else [board.start]))
    mines = grader.set_of(cells_holding(board.layout, HAZARD))
    return grade_of((yield from grader.play(mines, opened, [], Budget())))


def grade_of(rounds: list[Round]) -> str:
    if not rounds:
        return EASY
    if rounds[-1].kind == STUCK:
        return GUESS
    chains = count_chains(rounds)
    return EVIL if chains >= EVIL_CHAINS else HARD if chains else MEDIUM


def count_chains(rounds: list[Round]) -> int:
    return [each.kind for each in rounds].count(CHAIN)


class Grader(Bitboard):
    """A Bitboard that plays layouts in rounds, to grade them."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self.round_steps = ROUND_STEPS * (1 + grid.size // CELLS_A_ROUND)
        self._edges: dict[tuple[int, int, int], EdgeResult] = {}  # layouts that differ little stall at the same edges

    def play(self, mines: int, opened: int, known: list[Round], budget: Budget) -> Work[list[Round]]:
        """Return the rounds that need more than one number. `known` are the first, if they were played before."""
        rounds, spread = known[:], self.spread
        unknown, proven = self.all ^ opened, 0
        if rounds:
            opened, unknown, proven = rounds[-1].opened, rounds[-1].unknown, rounds[-1].proven
        mines &= unknown
        empty = unknown ^ mines
        while True:
            safe = proven & empty
            mines ^= proven & mines
            while True:
                empty ^= safe
                opened |= safe
                if not empty:
                    return rounds
                if budget.spend(self.round_steps):
                    yield budget.progress()
                mines ^= spread(opened ^ opened & spread(empty)) & mines
                safe = spread(opened ^ opened & spread(mines)) & empty
                if not safe:
                    break
            kind, proven = yield from self._hard_round(opened & spread(empty), mines, empty, budget)
            rounds.append(Round(kind, opened, mines | empty, proven))
            if not proven:
                return rounds

    def _hard_round(self, numbers: int, mines: int, empty: int, budget: Budget) -> Work[tuple[int, int]]:
        # Pairs may come in any order, since they all come before the next chain: the quick kind goes first.
        budget.charge(2 * self.round_steps)
        if proven := self.by_adjacent_pairs(numbers, mines, empty):
            return PAIR, proven
        beside = self.spread(numbers)
        edge = numbers, mines & beside, empty & beside
        result = self._edges.get(edge)
        if not result:
            if len(self._edges) * self.grid.size > CELLS_CACHED:
                self._edges.clear()
            result = self._edges[edge] = yield from self._by_edge(numbers, mines, empty, budget)
        kind, proven, graphs, findings = result
        if proven:
            return kind, proven
        proven = self._decided((yield from self.by_total(graphs, findings, numbers, mines, empty, budget)))
        return COUNT if proven else STUCK, proven

    def _by_edge(self, numbers: int, mines: int, empty: int, budget: Budget) -> Work[EdgeResult]:
        """Return what the numbers prove without the total. That depends only on the cells beside them."""
        if proven := (yield from self._by_pairs(numbers, mines, empty, budget)):
            return PAIR, proven, [], []
        graphs, findings = yield from self.by_numbers(numbers, mines, empty, budget)
        return CHAIN, self._decided(findings), graphs, findings

    def _by_pairs(self, numbers: int, mines: int, empty: int, budget: Budget) -> Work[int]:
        """Return what pairs prove: the cells that two do not share, if one has only mines there and the other none."""
        weights = self.weights_beside(numbers, mines, empty)
        proven: list[int] = []
        seen: dict[int, list[tuple[set[int], set[int]]]] = {}  # by an empty cell: the earlier numbers beside it
        for clue in self.unpack(numbers):
            spots = {clue + step for step in self.steps if clue + step in weights}
            own_mines = {spot for spot in spots if weights[spot]}
            own_empty = spots - own_mines
            for spot in own_empty:
                for other_mines, other_empty in seen.setdefault(spot, []):
                    if (own_empty <= other_empty and other_mines <= own_mines) or (
                        other_empty <= own_empty and own_mines <= other_mines
                    ):
                        proven += (own_mines ^ other_mines) | (own_empty ^ other_empty)
                seen[spot].append((own_mines, own_empty))
            if budget.spend(4):
                yield budget.progress()
        return self.pack(proven)

    def _decided(self, findings: list[Finding]) -> int:
        return self.pack([spot for spots, options in findings if is_decisive(options) for spot in spots])
