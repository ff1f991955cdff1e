"""Two rulings cut a whole picture into tiles. The board is the rectangle of them that is most like cells.

A cell has a divider on each side: a line, a gap, a bevel or just a change of shade. No edge runs right through it.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from .spacing import BORDER, Ruling

if TYPE_CHECKING:
    from ...core.work import Work
    from .edges import Edges

WHOLE = 0.88  # how much of a cell has to be in the picture
BY_SIDES = (-0.6, -0.6, -0.3, 0.5, 1.0)  # what a tile is worth, by how many dividers it has
CROSSED = -1.0


class Axis:
    """A ruling of some edges, renumbered so that line 0 begins the first whole tile of `count`."""

    def __init__(self, edges: Edges, ruling: Ruling) -> None:
        first = math.ceil((-0.5 - ruling.origin) / ruling.pitch - (1 - WHOLE))
        self.edges = edges
        self.ruling = Ruling(ruling.at(first), ruling.pitch)
        self.count = max(0, int((len(edges.lines) - 0.5 - self.ruling.origin) / ruling.pitch + 1 - WHOLE))

    def strengths(self, first: float, last: float, other: Axis, share: float) -> bytes:
        """Return, for each tile of the other axis, the edge between two lines that runs along its middle `share`."""
        edges, pitch = self.edges, other.ruling.pitch
        line = edges.unbroken(edges.strongest(self.ruling.at(first), self.ruling.at(last)), share * pitch - 3)
        start = other.ruling.at((1 - share) / 2) + 1
        return edges.read(line, [start + tile * pitch for tile in range(other.count)])

    def is_at_end(self, line: int) -> bool:
        """Return whether a line is too near the picture's end for a divider to be seen."""
        margin = 0.1 * self.ruling.pitch + 1
        return not margin < self.ruling.at(line) < len(self.edges.lines) - 1 - margin


class Tiling:
    """The tiles of two axes. `spans` has the board's columns and rows, and `worth` says how like a board they are."""

    def __init__(self, axes: tuple[Axis, Axis]) -> None:
        self.axes = axes
        self.dividers: tuple[list[bytes], list[bytes]] = ([], [])  # by axis, line, and tile of the other axis
        self.crossings: tuple[list[bytes], list[bytes]] = ([], [])
        self.spans = [range(0), range(0)]
        self.worth = 0.0

    def find_board(self) -> Work[None]:
        for way, axis in enumerate(self.axes):
            other = self.axes[1 - way]
            for line in range(axis.count + 1):
                seen = axis.strengths(line - BORDER, line + BORDER, other, 0.6)
                self.dividers[way].append(b"\3" * other.count if axis.is_at_end(line) else seen)
                self.crossings[way].append(axis.strengths(line + 0.36, line + 0.64, other, 1.0))
                yield 0.0
        worths = []
        for row in range(self.axes[1].count):
            worths.append([self._worth(col, row) for col in range(self.axes[0].count)])
            yield 0.0
        yield from self._take_best(worths)

    def _worth(self, col: int, row: int) -> float:
        upright, level = self.dividers
        down, across = self.crossings[0][col][row], self.crossings[1][row][col]
        left, right, top, bottom = upright[col][row], upright[col + 1][row], level[row][col], level[row + 1][col]
        if (down and down >= max(left, right)) or (across and across >= max(top, bottom)):
            return CROSSED
        return BY_SIDES[(left > 0) + (right > 0) + (top > 0) + (bottom > 0)]

    def _take_best(self, worths: list[list[float]]) -> Work[None]:
        """Take the rectangle with the greatest sum."""
        for top, first in enumerate(worths):
            if max(first, default=0) <= 0:
                continue
            sums = [0.0] * len(first)
            for bottom in range(top, len(worths)):
                run, left, is_hopeful = 0.0, 0, False
                for col, worth in enumerate(worths[bottom]):
                    sums[col] += worth
                    if run <= 0:
                        run, left = 0.0, col
                    run += sums[col]
                    if run > 0:
                        is_hopeful = True
                        if run > self.worth:
                            self.worth, self.spans = run, [range(left, col + 1), range(top, bottom + 1)]
                if not is_hopeful:
                    break
            yield 0.0
