"""Whether a laid board needs a guess, and where."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import OPENED
from ...core.grid import OUTSIDE, cells_holding
from ...core.position import Position
from ..inference.budget import Budget
from .playout import Playout

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.grid import Cell
    from ...core.work import Work


def first_stall(board: Board, start: Cell) -> Work[Position | None]:
    """Return the position in which logic ends, from the board's open cells and `start`, or None if logic wins."""
    if board.layout is None:
        raise ValueError("a board has to be dealt before it is played")
    layout = bytearray(board.layout)
    first_cells = cells_holding(board.cover, OPENED)
    if start != OUTSIDE and not (layout[start] and board.rules.fatal):
        first_cells.append(start)
    playout = Playout(board, layout, first_cells)
    if (yield from playout.run(Budget(), complete=True)):
        return None
    return Position(board.rules, board.grid, board.totals, bytes(playout.shown))
