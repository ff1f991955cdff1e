"""Deals a layout for any Setup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import ANY, NO_GUESS, deal_random
from .graded import deal_graded
from .no_guess import deal_no_guess

if TYPE_CHECKING:
    from ...core.board import Board, Layout
    from ...core.deal import Setup
    from ...core.grid import Cell
    from ...core.work import Work


def deal_layout(setup: Setup, board: Board, start: Cell, seed: str) -> Work[Layout]:
    """Return the layout of a blank board whose first cell is `start`. A fair deal begins as a random one."""
    if setup.deal != NO_GUESS:
        return deal_random(board, start, setup.first, seed)
    if setup.logic == ANY:
        return (yield from deal_no_guess(board, start, setup.first, seed))
    return (yield from deal_graded(board, start, setup.first, setup.logic, seed))
