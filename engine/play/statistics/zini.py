"""ZiNi: the clicks that a greedy player who knows the layout needs, with flags and chords."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.minefield import Minefield
    from ...core.work import Work

CELLS_A_SLICE = 40
MOST_GAIN = 8


def zini(field: Minefield) -> Work[int]:
    """Return the ZiNi of a classic layout, played from all covered."""
    player = _GreedyPlayer(field)
    yield from player.survey()
    return (yield from player.clear())


class _GreedyPlayer:
    """The player whose clicks ZiNi counts.

    A cell's gain is the 3BV that opening it and chording on it would solve, less the clicks that takes.
    The greatest gain is played while it is 0 or more. Otherwise the first unsolved part of the 3BV is opened. "First",
    also among equal gains, goes down each column from the left.
    """

    def __init__(self, field: Minefield) -> None:
        grid = field.grid
        self._grid, self._mines, self._clues = grid, field.layout, field.clues
        self._done = bytearray(grid.size)  # open, or flagged
        self._gains = [0] * grid.size
        # A part of the 3BV is an opening or a lone number. Each of its cells has the same list of what a click opens.
        self._parts: list[list[Cell] | None] = [None] * grid.size
        self._best: list[int] = []  # a heap of gains with their cells, some out of date

    def survey(self) -> Work[None]:
        """Find the parts, and each cell's gain."""
        mines, clues, gains, parts, steps = self._mines, self._clues, self._gains, self._parts, self._grid.steps
        size = self._grid.size
        in_opening = bytearray(size)
        for first in range(size):
            if not (mines[first] or clues[first] or parts[first]):
                part = parts[first] = [first]
                members = {first}
                for count, cell in enumerate(part):
                    in_opening[cell] = 1
                    gains[cell] += 1
                    if not clues[cell]:
                        parts[cell] = part
                        for step in steps[cell]:
                            if cell + step not in members:
                                members.add(cell + step)
                                part.append(cell + step)
                    if count % CELLS_A_SLICE == 0:
                        yield 0
        for cell in range(size):
            if not mines[cell]:
                gains[cell] -= clues[cell] + 2  # the flags, the click that opens it, and the chord
                if not in_opening[cell]:
                    parts[cell] = [cell]
                    gains[cell] += 1
                    for step in steps[cell]:
                        gains[cell + step] += 1
            if cell % CELLS_A_SLICE == 0:
                yield 0
        for cell in range(size):
            self._change(cell, 0)
            if cell % CELLS_A_SLICE == 0:
                yield 0

    def clear(self) -> Work[int]:
        grid, done = self._grid, self._done
        clicks = 0
        for place in range(grid.size):
            first = self._cell_at(place)
            while self._parts[first] and not done[first]:
                best = self._take_best()
                if best is None:
                    clicks += 1
                    yield from self._open(first)
                else:
                    clicks += yield from self._chord(best)
                yield place / grid.size
        return clicks

    def _chord(self, cell: Cell) -> Work[int]:
        """Open a cell if need be, flag round it and chord. Return the clicks."""
        done, neighbours = self._done, self._grid.neighbours
        clicks = 1 if done[cell] else 2
        for near in [cell] + neighbours(cell):
            if done[near]:
                continue
            if self._mines[near]:
                clicks += 1
                done[near] = 1
                for number in neighbours(near):
                    self._change(number, 1)
            else:
                yield from self._open(near)
        return clicks

    def _open(self, first: Cell) -> Work[None]:
        done, part = self._done, self._parts[first]
        if not part:
            done[first] = 1
            self._change(first, 1)
        elif self._clues[first]:
            done[first] = 1  # its own gain stays: one click less to make, and one part less to solve
            for near in self._grid.neighbours(first):
                self._change(near, -1)
        else:
            for count, cell in enumerate(part):
                if done[cell]:
                    self._change(cell, -1)
                done[cell] = 1
                if count % CELLS_A_SLICE == CELLS_A_SLICE - 1:
                    yield 0

    def _change(self, cell: Cell, by: int) -> None:
        gain = self._gains[cell] = self._gains[cell] + by
        if gain >= 0 and not self._mines[cell]:
            grid = self._grid
            heappush(self._best, (MOST_GAIN - gain) * grid.size + cell % grid.width * grid.height + cell // grid.width)

    def _take_best(self) -> Cell | None:
        while self._best:
            shortfall, place = divmod(heappop(self._best), self._grid.size)
            cell = self._cell_at(place)
            if self._gains[cell] == MOST_GAIN - shortfall:
                return cell
        return None

    def _cell_at(self, place: int) -> Cell:
        """Return the cell that comes at that place, going down each column from the left."""
        col, row = divmod(place, self._grid.height)
        return row * self._grid.width + col
