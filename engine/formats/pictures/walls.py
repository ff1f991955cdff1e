"""Tells a board's walls from the sides on which the picture cuts it.

Where a board goes on, so do the dividers between its cells. A side is a wall only if the picture shows a strip beyond
it with no dividers, although the same strip of each row within the board has them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .spacing import BORDER

if TYPE_CHECKING:
    from .tiles import Tiling

LEAST_MARGIN = 0.12  # of a cell
DEPTHS = (0.14, 0.22, 0.32)  # of a cell


def cut_sides(tiling: Tiling) -> tuple[str, ...]:
    """Return the sides on which no wall is seen."""
    sides = (("top", 1, -1), ("right", 0, 1), ("bottom", 1, 1), ("left", 0, -1))
    return tuple(name for name, way, outward in sides if not _is_wall(tiling, way, outward))


def _is_wall(tiling: Tiling, way: int, outward: int) -> bool:
    axis, other, span = tiling.axes[way], tiling.axes[1 - way], tiling.spans[way]
    ruling = axis.ruling
    side = span.stop if outward > 0 else span.start
    room = len(axis.edges.lines) - 1 - ruling.at(side) if outward > 0 else ruling.at(side)
    depths = [depth for depth in (0.12, 0.2, 0.3) if 2 <= depth * ruling.pitch <= room - 1.5]
    if not depths:
        return False
    strips = [side - outward * back for back in range(min(len(span), 4) + 1)]
    # The edges are marked where they begin, so they seem to lie a little early.
    places = [ruling.at(strip + outward * depths[-1]) - 1.5 for strip in strips]
    lines = tiling.spans[1 - way][1:]
    seen = []
    for line in lines:
        near = other.edges.strongest(other.ruling.at(line - BORDER), other.ruling.at(line + BORDER))
        seen.append(other.edges.read(near, places))
    within = [sum(1 for each in seen if each[strip]) for strip in range(1, len(strips))]
    beyond = sum(1 for each in seen if each[0] and each[0] >= min(each[1:]))
    return min(within) > 0.6 * len(lines) and beyond <= 0.3 * len(lines)
