"""Reads a position into Logic, and draws the plainest conclusions on the way.

Most numbers of a game in progress have long had all their mines, and visiting each would be most of the solver's work.
So two rules are first applied to the whole board at once, with the arithmetic of core/cell_bytes.py:

1. A number that equals its count of covered neighbours is "full": they are all mines.
2. A number that has all its mines is "met": its other covered neighbours are safe.

Each picture here is one integer, with a byte for each cell:

    the position    covered    around(covered)    full       weights    needs, less weights    safe
    1 ? ? ?         0 1 1 1    1 . . .            1 0 0 0    0 1 0 0    0 . . .                0 0 1 0
    1 1 2 1         0 0 0 0    1 2 3 2            1 0 0 0    0 0 0 0    0 0 1 1                0 0 0 0

The 1s on the left are full, which proves a mine. That meets the next 1, which proves a safe cell. Only the two numbers
that still need a mine are then visited, to be handed to Logic. Xmas has no first rule: it subtracts what was dug up.

A number on a cut side has covered neighbours that are not in the picture. So it is never full, and always visited.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.cell_bytes import CellBytes
from ...core.fragment import cut_cells, extent, neighbours_beyond
from ...core.position import ITEM
from .logic import UNKNOWN, Logic

if TYPE_CHECKING:
    from ...core.grid import Grid
    from ...core.position import Position
    from ...core.work import Work
    from .budget import Budget

BIAS = 32  # added to every need, so that an impossible number never borrows from the next byte


def read_position(position: Position, budget: Budget) -> Work[Logic]:
    """Return Logic that knows all that the position shows. The player's flags count for nothing."""
    grid = position.grid
    assert not (grid.cut and position.totals)
    board = CellBytes(grid)
    ones = board.ones
    shown = int.from_bytes(position.shown, "little")
    covered = shown >> 7 & ones  # of all that a cell can show, only HIDDEN has bit 7, and only items join it in bit 6
    unnumbered = shown >> 6 & ones
    clues = ones ^ unnumbered
    met = ones * BIAS
    needs = (shown & clues * 255) + met
    on_cut = clues & _cut_set(grid) if grid.cut else 0
    if not position.rules.has_weights:
        full = (clues ^ on_cut) & board.same(needs, met + board.around(covered))
        weights = covered & board.nonzero(board.around(full))
        unknown = covered ^ weights
    else:
        assert position.totals
        items = unnumbered ^ covered
        weights = (shown & items * 255) - items * ITEM
        unknown = covered
    needs -= board.around(weights)
    unmet = board.nonzero(needs ^ met)
    safe = unknown & board.nonzero(board.around(clues ^ clues & unmet))
    unknown ^= safe
    if budget.spend(grid.size // 16):
        yield budget.progress()

    logic = Logic(grid, position.totals)
    known = board.spell(weights | unknown * UNKNOWN)
    extra = extent(grid) - grid.size
    logic.weights = bytearray(known + bytes(extra))  # beyond a cut, only the cells that a number touches are unknown
    logic.watchers += [()] * extra
    for weight in range(len(logic.unsettled)):
        logic.unsettled[weight] -= known.count(bytes([weight]))
    logic.safe = board.cells(safe)
    all_needs = board.spell(needs)
    for clue in board.cells(clues & unmet | on_cut):
        cells = [clue + step for step in grid.steps[clue] if known[clue + step] == UNKNOWN]
        beyond = neighbours_beyond(grid, clue)
        for cell in beyond:
            logic.weights[cell] = UNKNOWN
        logic.demand(clue, all_needs[clue] - BIAS, cells + beyond)
        if budget.spend(2 + len(beyond)):
            yield budget.progress()
    return logic


def _cut_set(grid: Grid) -> int:
    members = bytearray(grid.size)
    for cell in cut_cells(grid):
        members[cell] = 1
    return int.from_bytes(members, "little")
