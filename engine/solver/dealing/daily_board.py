"""The daily puzzle. A date's board is a promise, so it rests only on what can never change.

It is the first of a stream of random layouts that complete logic clears, which is a fact about the layout, however the
solver comes to it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import Board
from ...core.deal import OPENING, free_cells, scatter
from ...core.grid import Grid, cells_holding
from ...core.rules import CLASSIC, HAZARD
from ...core.seeded_random import SeededRandom
from ..inference.budget import Budget
from .bitboard import Bitboard

if TYPE_CHECKING:
    from ...core.work import Work

SIDE = 16
MINES = 40
MARGIN = 3  # the start keeps this far from the edges


def daily_board(date: str) -> Work[Board]:
    """Return the board of a date, which is written as 2026-12-25."""
    grid = Grid(SIDE, SIDE)
    random = SeededRandom("daily " + date)
    row = MARGIN + random.below(SIDE - 2 * MARGIN)
    col = MARGIN + random.below(SIDE - 2 * MARGIN)
    board = Board(CLASSIC, grid, (MINES,), start=grid.cell(row, col))
    bitboard, budget = Bitboard(grid), Budget()
    while True:
        board.layout = bytes((yield from scatter(board, free_cells(board, board.start, OPENING), random)))
        mines = cells_holding(board.layout, HAZARD)
        budget.charge(MINES)
        if (yield from bitboard.is_clearable(mines, board.start, budget)):
            return board
