"""Random deals. A seed's deal is a promise to everyone who shared it, so the order of the draws may never change."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import Board
from .errors import BudgetError
from .seeded_random import SeededRandom
from .work import finish

if TYPE_CHECKING:
    from .board import Layout
    from .grid import Cell, Grid
    from .rules import Rules
    from .work import Work

OPENING, SAFE = "opening", "safe"
DEALS = NO_GUESS, RANDOM, FORGIVING, STRICT = ("no-guess", "random", "forgiving", "strict")
FAIR_DEALS = (FORGIVING, STRICT)  # dealt at random, and redrawn where a guess calls for it
GRADES = EASY, MEDIUM, HARD, EVIL = ("easy", "medium", "hard", "evil")
ANY = "any"  # asks for no grade
GUESS = "guess"  # the grade of a board that logic cannot clear
DRAWS_A_SLICE = 200


class Setup:
    """The settings of a deal. It has either a range of `mines`, ends included, or a `density` in percent.

    `level` is a level's name, or empty for a custom board. `custom_size` says that the size is not a level's to turn.
    `logic` is the grade that a no-guess board must have, or ANY.
    """

    def __init__(
        self,
        rules: Rules,
        grid: Grid,
        mines: tuple[int, int] = (0, 0),
        density: int = 0,
        first: str = OPENING,
        deal: str = RANDOM,
        level: str = "",
        custom_size: bool = False,
        logic: str = ANY,
    ) -> None:
        self.rules = rules
        self.grid = grid
        self.mines = mines
        self.density = density
        self.first = first
        self.deal = deal
        self.level = level
        self.custom_size = custom_size
        self.logic = logic


class GradeNotFound(BudgetError):
    """The failure to find the `wanted` grade in time. `layout` is the nearest that was found, and `grade` its own."""

    def __init__(self, message: str, wanted: str, grade: str, layout: Layout) -> None:
        super().__init__(message, wanted=wanted, grade=grade)
        self.grade = grade
        self.layout = layout


def blank_board(setup: Setup, seed: str) -> Board:
    """Return a board with its totals drawn and its layout still to be dealt."""
    random = SeededRandom("totals " + seed)
    if not setup.density:
        fewest, most = setup.mines
        return Board(setup.rules, setup.grid, (fewest + random.below(most - fewest + 1),))
    # Leave out the cells that the first dig clears, so that the rest of the board has the density asked for.
    grid, kinds = setup.grid, setup.rules.kinds
    cleared = min(grid.width, 3) * min(grid.height, 3) if setup.first == OPENING else 1
    room = grid.size - cleared or grid.size - 1
    shares = [index for index, kind in enumerate(kinds) for _ in range(kind.share)]
    while True:
        totals = [0] * len(kinds)
        for _ in range(room):
            if random.below(100) < setup.density:
                totals[shares[random.below(len(shares))]] += 1
        board = Board(setup.rules, grid, tuple(totals))
        if board.goal_cells():
            return board


def free_cells(board: Board, start: Cell, first: str) -> list[Cell]:
    """Return the cells that may hold an item when play begins at `start`."""
    clear = [start] + board.grid.neighbours(start)
    if first != OPENING or sum(board.totals) > board.grid.size - len(clear):
        clear = [start]
    cells = list(range(board.grid.size))
    for cell in sorted(clear, reverse=True):
        del cells[cell]
    return cells


def scatter(board: Board, free: list[Cell], random: SeededRandom) -> Work[bytearray]:
    """Return a uniformly random layout of the board's items on `free` cells. Those move to the front of `free`."""
    layout = bytearray(board.grid.size)
    below, size = random.below, len(free)
    weights = b"".join([bytes([weight]) * total for weight, total in enumerate(board.totals, 1)][::-1])
    for first in range(0, len(weights), DRAWS_A_SLICE):
        if first:
            yield 0
        for index, weight in enumerate(weights[first : first + DRAWS_A_SLICE], first):
            other = index + below(size - index)
            cell = free[other]
            free[other] = free[index]
            free[index] = cell
            layout[cell] = weight
    return layout


def deal_random(board: Board, start: Cell, first: str, seed: str) -> Layout:
    return bytes(finish(scatter(board, free_cells(board, start, first), SeededRandom("layout " + seed))))
