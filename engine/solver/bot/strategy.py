"""A player that opens what is provable, and otherwise guesses with care."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import OPENING, blank_board, deal_random
from ...core.grid import OUTSIDE
from ...core.position import HIDDEN
from ...core.rules import HAZARD
from ..dealing.playout import Playout
from ..inference.budget import Budget
from ..inference.deduce import deduce
from .foresight import choose_guess

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.deal import Setup
    from ...core.grid import Cell, Grid
    from ...core.position import Position
    from ...core.work import Work
    from ..inference.logic import Logic

OPENING_START = 3  # the row and column from which an opening wins most often


def next_cells(position: Position) -> Work[list[Cell]]:
    """Return every provably safe cell, or else one guess. Empty if there is nothing left to open."""
    if min(position.shown) == HIDDEN:
        return [first_cell(position.grid, OPENING)]
    logic = yield from deduce(position, Budget())
    if logic.safe:
        return logic.safe
    cell = yield from _guess(logic)
    return [] if cell == OUTSIDE else [cell]


def first_cell(grid: Grid, first: str) -> Cell:
    """Return where to begin: a corner, the likeliest zero, or further in if a zero is promised, as that opens more."""
    if first != OPENING:
        return 0
    return grid.cell(min(OPENING_START, grid.height // 2), min(OPENING_START, grid.width // 2))


def random_board(setup: Setup, seed: str) -> Board:
    """Return the board that any bot plays for a seed: a random deal, with the first cell as its start."""
    board = blank_board(setup, seed)
    board.start = first_cell(board.grid, setup.first)
    board.layout = deal_random(board, board.start, setup.first, seed)
    return board


def game_seed(seed: str, index: int) -> str:
    """Return the seed of one game in a series."""
    return f"{seed}/{index}"


def play_random_board(setup: Setup, seed: str) -> Work[bool]:
    """Return whether the bot clears a seed's random deal without opening a hazard."""
    return play_board(random_board(setup, seed))


def play_board(board: Board) -> Work[bool]:
    """Return whether the bot clears a board from its start without opening a hazard."""
    layout = bytearray(board.layout or b"")
    playout = Playout(board, layout, [board.start])
    while not (yield from playout.run(Budget(), complete=True)):
        cell = yield from _guess(playout.logic)
        if layout[cell] == HAZARD:
            return False
        playout.logic.safe.append(cell)
    return True


def _guess(logic: Logic) -> Work[Cell]:
    if sum(logic.unsettled) == logic.unsettled[HAZARD]:
        return OUTSIDE
    if logic.heaviest == 1:
        return (yield from choose_guess(logic))
    return (yield from _estimate(logic))


def _estimate(logic: Logic) -> Work[Cell]:
    """Return a guess for Xmas, which has no exact odds. Each cell is judged by the most worrying of its numbers."""
    unknown = sum(logic.unsettled)
    # `sums[n][s]` is the chance that n cells weigh s. No weight is quite ruled out, so that no sum is.
    shares = [(total + 0.01) / unknown for total in logic.unsettled]
    sums = [[1.0]]
    for _ in range(8):
        longer = [0.0] * (len(sums[-1]) + logic.heaviest)
        for total, chance in enumerate(sums[-1]):
            for weight, share in enumerate(shares):
                longer[total + weight] += chance * share
        sums.append(longer)
    budget = Budget()
    risks = dict.fromkeys(logic.interior()[:1], shares[HAZARD])
    for _, need, cells in logic.demands():
        risk = shares[HAZARD] * sums[len(cells) - 1][need - HAZARD] / sums[len(cells)][need] if need else 0.0
        for cell in cells:
            risks[cell] = max(risk, risks.get(cell, 0.0))
        if budget.spend(2):
            yield budget.progress()
    return min((risk, cell) for cell, risk in risks.items())[1]
