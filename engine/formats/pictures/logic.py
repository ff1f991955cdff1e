"""Holds a reading to the game's rules, one number at a time. That cannot prove it right, but finds most slips."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...core.work import Work

UNKNOWN, SAFE, MINE = 0, 1, 2


def room_for_mines(grid: Grid, signs: list[str]) -> list[int]:
    """Return how many neighbours of each cell are not numbers. Those beyond a cut side count."""
    room = [len(steps) for steps in grid.steps]
    for cell, sign in enumerate(signs):
        if sign.isdigit():
            for step in grid.steps[cell]:
                room[cell + step] -= 1
        if grid.cut:
            room[cell] += _beyond(grid, cell)
    return room


def follow_numbers(grid: Grid, signs: list[str]) -> Work[tuple[list[Cell], bool]]:
    """Return the numbers that cannot be met, and whether every cell that is not open has to be a mine."""
    states = [SAFE if sign.isdigit() else UNKNOWN for sign in signs]
    waiting = [cell for cell, sign in enumerate(signs) if sign.isdigit()]
    is_waiting = [True] * grid.size
    broken = []
    for count, cell in enumerate(waiting):  # it grows as it is walked
        if count % 128 == 0:
            yield 1.0
        around = [states[cell + step] for step in grid.steps[cell]]
        lacking, unknown = int(signs[cell]) - around.count(MINE), around.count(UNKNOWN)
        room = unknown + (_beyond(grid, cell) if grid.cut else 0)
        if not 0 <= lacking <= room:
            broken.append(cell)
        elif 0 < lacking < room:
            is_waiting[cell] = False
        elif unknown:
            for other in grid.neighbours(cell):
                if states[other] == UNKNOWN:
                    states[other] = MINE if lacking else SAFE
                    for number in grid.neighbours(other):
                        if not is_waiting[number]:
                            is_waiting[number] = True
                            waiting.append(number)
    return broken, all(sign.isdigit() or states[cell] == MINE for cell, sign in enumerate(signs))


def _beyond(grid: Grid, cell: Cell) -> int:
    """Return how many of a cell's neighbours lie beyond a cut side."""
    if len(grid.steps[cell]) == 8:
        return 0
    row, col = grid.place(cell)
    rows = 1 + (row > 0 or "top" in grid.cut) + (row < grid.height - 1 or "bottom" in grid.cut)
    cols = 1 + (col > 0 or "left" in grid.cut) + (col < grid.width - 1 or "right" in grid.cut)
    return rows * cols - 1 - len(grid.steps[cell])
