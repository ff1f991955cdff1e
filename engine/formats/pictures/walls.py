"""Tells a board's walls from the sides on which the picture cuts it.

Where a board goes on, so do the dividers between its cells. A side is a wall only if the picture shows a strip beyond
it with no dividers, although the same strip of each row within the board has them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core import fragment
from .spacing import BORDER
from .tiles import SIDES

if TYPE_CHECKING:
    from ...core.work import Work
    from .edges import Edges
    from .tiles import Tiling

LEAST_DEPTH, MOST_DEPTH = 0.07, 0.3  # of a cell: how far beyond a side to look
MANY = 6
COMPARED = 4  # rows within the board


def cut_sides(tiling: Tiling) -> Work[tuple[str, ...]]:
    """Return the sides on which no wall is seen."""
    dividers = []
    for axis in tiling.axes:
        dividers.append((yield from axis.edges.runs(0, 2 * BORDER * axis.ruling.pitch + 1)))
    walls = [_is_wall(tiling, way, outward, dividers[1 - way]) for way, outward in SIDES]
    for (way, outward), is_wall in zip(SIDES, walls):
        span = tiling.spans[way]
        if not is_wall and (span.stop < tiling.axes[way].count if outward > 0 else span.start > 0):
            return fragment.SIDES  # the picture goes on, and the board may too: what was found may be a patch of it
    return tuple(name for name, is_wall in zip(fragment.SIDES, walls) if not is_wall)


def _is_wall(tiling: Tiling, way: int, outward: int, dividers: Edges) -> bool:
    axis, span = tiling.axes[way], tiling.spans[way]
    ruling = axis.ruling
    side = span.stop if outward > 0 else span.start
    room = axis.edges.places - 1 - ruling.at(side) if outward > 0 else ruling.at(side)
    depth = min(MOST_DEPTH, (room - 2) / ruling.pitch)
    if depth < max(LEAST_DEPTH, 2 / ruling.pitch) or tiling.has_digits_beside(way, outward):
        return False
    strips = [side + outward * (depth - back) for back in range(min(len(span), COMPARED) + 1)]
    indices = dividers.indices([ruling.at(strip) - 1 for strip in strips])  # an edge is marked where it begins
    other = tiling.axes[1 - way].ruling
    seen = [dividers.read(other.at(line - BORDER), indices) for line in tiling.spans[1 - way][1:]]
    within = min(sum(1 for line in seen if line[strip]) for strip in range(1, len(strips)))
    # Among many dividers, one that is weaker than those within is taken for noise.
    beyond = sum(1 for line in seen if line[0] and (len(seen) < MANY or line[0] >= min(line[1:])))
    return within > 0.6 * len(seen) and beyond <= 0.3 * len(seen)
