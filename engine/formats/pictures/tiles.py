"""Two rulings cut a whole picture into tiles. The board is the rectangle of them that is most like cells.

A cell has a divider on each side: a line, a gap, a bevel or just a change of shade. No edge runs right through it.
Some programs draw an open cell as no more than its digit, so the board then grows to take in such tiles.
A `way` is 0 for columns and the upright lines between them, and 1 for rows.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from .edges import FAINT, PLAIN, STRONG
from .spacing import BORDER, Ruling

if TYPE_CHECKING:
    from ...core.work import Work
    from .edges import Edges

WHOLE = 0.88  # how much of a cell has to be in the picture
BY_SIDES = (-6, -6, -3, 5, 10)  # what a tile is worth, by how many dividers it has
CROSSED = -10
DIGIT = 5  # what a tile outside the dividers is worth, if it has one
WIDEST_OPENING = 4  # how far to look for digits, past open blanks
SIDES = ((1, -1), (0, 1), (1, 1), (0, -1))  # top, right, bottom and left: each one's way, and which way is out


class Axis:
    """A ruling of some edges, renumbered so that line 0 begins the first whole tile of `count`."""

    def __init__(self, edges: Edges, ruling: Ruling, fit: float = 1.0) -> None:
        first = math.ceil((-0.5 - ruling.origin) / ruling.pitch - (1 - WHOLE))
        self.edges = edges
        self.fit = fit
        self.ruling = Ruling(ruling.at(first), ruling.pitch)
        self.count = max(0, int((edges.places - 0.5 - self.ruling.origin) / ruling.pitch + 1 - WHOLE))

    def strengths(self, first: float, last: float, other: Axis, share: float) -> Work[list[bytes]]:
        """Return, for each line and each tile of the other axis, the edge that runs along the tile's middle `share`.

        It lies from `first` to `last` of a pitch past the line.
        """
        runs = yield from self.edges.runs(share * other.ruling.pitch - 2, (last - first) * self.ruling.pitch + 1)
        indices = runs.indices([other.ruling.at(tile + (1 - share) / 2) + 0.5 for tile in range(other.count)])
        return [runs.read(self.ruling.at(line + first), indices) for line in range(self.count + 1)]

    def has_edge(self, lines: tuple[float, float], other: Axis, along: tuple[float, float]) -> bool:
        """Return whether an edge that is not faint lies between two lines, and between two of the other axis."""
        start, end = self.edges.indices([other.ruling.at(line) for line in along])
        first, last = (int(self.ruling.at(line)) for line in lines)
        places = range(max(0, first), min(self.edges.places, last + 1), 2)
        return any(self.edges.amount(place, start, end, 0) for place in places)

    def is_at_end(self, line: int) -> bool:
        """Return whether a line is too near the picture's end for a divider to be seen."""
        margin = 0.1 * self.ruling.pitch + 1
        return not margin < self.ruling.at(line) < self.edges.places - 1 - margin


class Tiling:
    """The tiles of two axes. `spans` has the board's columns and rows, and `worth` says how like a board they are."""

    def __init__(self, axes: list[Axis]) -> None:
        self.axes = axes
        self.spans = [range(0), range(0)]
        self.worth = 0
        self.is_ruled = True  # all of the board's cells have dividers
        self._dividers: list[list[bytes]] = []  # by way, line, and tile of the other way
        self._crossings: list[list[bytes]] = []
        self._worths: list[list[int]] = []  # by row and column

    def find_board(self) -> Work[None]:
        """Take the best rectangle of tiles as the board."""
        for way, axis in enumerate(self.axes):
            other = self.axes[1 - way]
            dividers = yield from axis.strengths(-BORDER, BORDER, other, 0.6)
            for line in (0, axis.count):
                if axis.is_at_end(line):
                    dividers[line] = bytes([STRONG]) * other.count
            self._dividers.append(dividers)
            self._crossings.append((yield from axis.strengths(0.33, 0.67, other, 1.1)))
        yield from self._take_best(FAINT)

    def settle_sides(self) -> Work[None]:
        """Drop from the board what only happens to lie beside it, and add its cells that have no dividers."""
        inner = b"".join(self._across(way, tile, 1) for way in (0, 1) for tile in self.spans[way])
        faint = inner.count(bytes([FAINT])) + inner.count(b"\0")
        least = PLAIN if faint < 0.05 * len(inner) else FAINT  # beside plain dividers, a faint one is noise
        if least != FAINT:
            yield from self._take_best(least)
        self._keep_divided(0.3, least)
        before = list(self.spans)
        while any(self._grow(way, outward) for way, outward in SIDES):
            yield 0.0
        self.is_ruled = self.spans == before
        if self.is_ruled:
            self._keep_divided(0.55, least)

    def has_digits_beside(self, way: int, outward: int) -> bool:
        """Return whether nearly all the tiles beyond a side have digits."""
        tile = self.spans[way].stop if outward > 0 else self.spans[way].start - 1
        return 0 <= tile < self.axes[way].count and self._digits(way, tile) >= 0.75 * len(self.spans[1 - way])

    def _across(self, way: int, tile: int, inset: int) -> bytes:
        """Return the dividers within a column or a row of the board's breadth: with its two ends if `inset` is 0."""
        span, axis = self.spans[1 - way], self.axes[1 - way]
        lines = range(span.start + inset, span.stop + 1 - inset)
        return bytes([self._dividers[1 - way][line][tile] for line in lines if not axis.is_at_end(line)])

    def _digits(self, way: int, tile: int) -> int:
        """Return how many tiles of a column or a row, within the board's breadth, may have a digit."""
        return sum(self._has_digit((each, tile) if way else (tile, each)) for each in self.spans[1 - way])

    def _has_digit(self, tiles: tuple[int, int]) -> bool:
        """Return whether a tile has ink in its middle that, unlike a word's, stays clear of its sides."""
        for way, axis in enumerate(self.axes):
            tile, other, along = tiles[way], self.axes[1 - way], tiles[1 - way]
            middle = (along + 0.27, along + 0.7)
            if self._crossings[way][tile][along] or not axis.has_edge((tile + 0.25, tile + 0.75), other, middle):
                return False
            for line in (tile, tile + 1):
                side = (line - 0.08, line + 0.08)
                if self._dividers[way][line][along] < PLAIN and (
                    axis.has_edge(side, other, middle) or other.has_edge(middle, axis, side)
                ):
                    return False
        return True

    def _keep_divided(self, share: float, least: int) -> None:
        """Keep the longest stretch of columns, and of rows, in which each has that share of the usual dividers."""
        for way in (1, 0):
            span = self.spans[way]
            counts = [sum(2 if each >= least else min(each, 1) for each in self._across(way, tile, 1)) for tile in span]
            enough = share * sum(counts) / len(span)
            is_kept = [
                count >= enough or count + 2 * self._digits(way, tile) >= enough for tile, count in zip(span, counts)
            ]
            _, kept = _best_run([1 if each else -len(span) for each in is_kept])
            self.spans[way] = span[kept.start : kept.stop]

    def _grow(self, way: int, outward: int) -> bool:
        """Add the next column or row, if it has digits, or if the outline of cells with no dividers goes on into it."""
        span, breadth = self.spans[way], self.spans[1 - way]
        first, side = (span.stop, span.stop) if outward > 0 else (span.start - 1, span.start)
        is_closed = all(self._dividers[way][side][each] for each in breadth)
        is_crop = len(breadth) == self.axes[1 - way].count
        for tile in range(first, first + outward * (1 if is_closed else WIDEST_OPENING), outward):
            if not 0 <= tile < self.axes[way].count:
                break
            worths = [self._worths[tile][each] if way else self._worths[each][tile] for each in breadth]
            if worths.count(CROSSED) > 1:
                break
            if is_closed and BY_SIDES[4] not in worths and not (is_crop and self.has_digits_beside(way, outward)):
                break  # any digits there label the rows or the columns
            digits = self._digits(way, tile)
            if digits or (tile == first and not is_closed and bytes([STRONG]) in self._across(way, tile, 0)):
                self.worth += DIGIT * digits
                self.spans[way] = range(min(span.start, tile), max(span.stop, tile + 1))
                return True
        return False

    def _row_worths(self, row: int, least: int) -> list[int]:
        upright, level = self._dividers
        worths = []
        for col in range(self.axes[0].count):
            down, across = self._crossings[0][col][row], self._crossings[1][row][col]
            left, right, top, bottom = upright[col][row], upright[col + 1][row], level[row][col], level[row + 1][col]
            if (down and down >= left | right) or (across and across >= top | bottom):
                worths.append(CROSSED)
            else:
                worths.append(BY_SIDES[(left >= least) + (right >= least) + (top >= least) + (bottom >= least)])
        return worths

    def _take_best(self, least: int) -> Work[None]:
        """Take the rectangle of the greatest worth, counting only dividers of the `least` strength or more."""
        self.worth, self._worths = 0, []
        for row in range(self.axes[1].count):
            self._worths.append(self._row_worths(row, least))
            yield 0.0
        for top in range(len(self._worths)):
            sums = [0] * self.axes[0].count
            for bottom in range(top, len(self._worths)):
                sums = [total + worth for total, worth in zip(sums, self._worths[bottom])]
                worth, cols = _best_run(sums)
                if not worth:
                    break
                if worth > self.worth:
                    self.worth, self.spans = worth, [cols, range(top, bottom + 1)]
                if (bottom - top) % 16 == 0:
                    yield 0.0


def _best_run(values: list[int]) -> tuple[int, range]:
    """Return the greatest sum of neighbouring values, and their indices."""
    best = first = last = run = start = 0
    for index, value in enumerate(values):
        run += value
        if run <= 0:
            run, start = 0, index + 1
        elif run > best:
            best, first, last = run, start, index + 1
    return best, range(first, last)
