"""No-guess deals, for both games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import free_cells, scatter
from ...core.errors import BudgetError
from ...core.seeded_random import SeededRandom
from ...text import _
from ..inference.budget import Budget
from .bitboard import Bitboard
from .playout import Playout, charge_for_layout
from .repair import repair

if TYPE_CHECKING:
    from ...core.board import Board, Layout
    from ...core.grid import Cell
    from ...core.work import Work

DRAWING_STEPS = 250_000
REPAIR_STEPS = 800_000
STEPS_A_CELL = 2_000  # a small board that is not found soon is not there
GAVE_UP = _("No board that needs no guess was found for these settings.")

# Up to these sizes and densities, by the number of kinds, a random layout is clearable often enough to wait for one.
DRAWN_CELLS = 900
DRAWN_PERCENT = {1: 22, 3: 30}


def deal_no_guess(board: Board, start: Cell, first: str, seed: str) -> Work[Layout]:
    """Return a layout with the board's totals that logic clears from `start`, without touching a hazard."""
    free = free_cells(board, start, first)
    random = SeededRandom("no-guess " + seed)
    most = STEPS_A_CELL * board.grid.size
    if is_drawable(board):
        try:
            return (yield from _draw(board, free, start, random, Budget(min(most, DRAWING_STEPS))))
        except BudgetError:
            pass  # some shapes, such as a single row, are hardly ever clearable by luck
    budget = Budget(min(most, REPAIR_STEPS), GAVE_UP)
    layout = yield from random_layout(board, free, random, budget)
    return (yield from repair(board, layout, free, start, random, budget))


def is_drawable(board: Board) -> bool:
    size = board.grid.size
    return size <= DRAWN_CELLS and 100 * sum(board.totals) <= DRAWN_PERCENT[len(board.totals)] * size


def _draw(board: Board, free: list[Cell], start: Cell, random: SeededRandom, budget: Budget) -> Work[Layout]:
    """Return the first random layout that complete logic clears, so every such layout is equally likely."""
    grid = board.grid
    bitboard = Bitboard(grid) if len(board.totals) == 1 else None
    while True:
        layout = yield from random_layout(board, free, random, budget)
        if bitboard:
            cleared = yield from bitboard.is_clearable(free[: board.totals[0]], start, budget)
        else:
            yield from charge_for_layout(grid, layout, budget)
            cleared = yield from Playout(board, layout, [start]).run(budget, complete=True)
        if cleared:
            return bytes(layout)


def random_layout(board: Board, free: list[Cell], random: SeededRandom, budget: Budget) -> Work[bytearray]:
    """Return a layout as `scatter` does, on a budget."""
    if budget.spend(1 + sum(board.totals) // 2):
        yield budget.progress()
    return (yield from scatter(board, free, random))
