"""Finds the grid of cells in a picture.

`edges` finds the straight edges, and `spacing` suggests evenly spaced lines among them. Each likely pair of rulings
is tried by `tiles`, and the one with the best board wins. Last, `walls` looks beyond each side.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.grid import Grid
from .edges import find_edges
from .picture import Placement
from .spacing import LEAST_PITCH, centred, likely_rulings
from .tiles import BY_SIDES, Axis, Tiling
from .walls import cut_sides

if TYPE_CHECKING:
    from ...core.work import Work
    from .edges import Box
    from .picture import Picture

WORKING_PIXELS = 600_000
GLANCE_PIXELS = 130_000
LONGEST_SIDE = 2000
SMALL_SIDE = 160  # a smaller picture is enlarged
CLEAR_PITCH = 24  # in working pixels: smaller cells get a closer look
LEAST_WORTH = 40
LEAST_FIT, FAIR_FIT, CLOSE_FIT = 0.1, 0.35, 0.7
MANY_CELLS = 48
OBVIOUS = 0.9  # of the most that a board's cells could be worth
OBVIOUS_PITCH = 12  # smaller tiles may be parts of cells, or badly placed
USUAL_STEPS = 200


def find_grid(picture: Picture) -> Work[Placement]:
    """Return where the board's whole cells are, and which of its sides are cut."""
    work, steps = _find(picture), 0
    while True:
        try:
            next(work)
        except StopIteration as done:
            placement: Placement = done.value
            return placement
        steps += 1
        yield steps / (steps + USUAL_STEPS)  # how many there will be is not known


def _find(picture: Picture) -> Work[Placement]:
    whole = (0, 0, picture.width, picture.height)
    if picture.width * picture.height > 1.5 * GLANCE_PIXELS:
        found = yield from _search(picture, whole, is_glance=True)
        if found and not found.grid.cut:  # a thin wall may need a closer look
            return found
    found = yield from _search(picture, whole)
    if found and _pitch(found) * _scale(whole) >= CLEAR_PITCH:
        return found
    # On a large screen, small cells may have been blurred together.
    if not found and _scale(whole) < 0.5:
        found = yield from _search_corners(picture)
    if not found:
        raise InputError("No board was found in this picture.")
    closer = _around(found, picture, 6 * _pitch(found))
    if _scale(whole) < 0.9 and _scale(closer) > 1.2 * _scale(whole):
        again = yield from _search(picture, closer)
        if again and again.grid.size * 6 > found.grid.size:  # the first may be its quarters, but no finer
            return again
    return found


def _search_corners(picture: Picture) -> Work[Placement | None]:
    """Return the board of most cells in four overlapping parts of a picture."""
    width, height = picture.width * 3 // 5, picture.height * 3 // 5
    best = None
    for top in (0, picture.height - height):
        for left in (0, picture.width - width):
            found = yield from _search(picture, (left, top, width, height))
            if found and (not best or found.grid.size > best.grid.size):
                best = found
    return best


def _pitch(found: Placement) -> float:
    return min(found.width / found.grid.width, found.height / found.grid.height)


def _scale(box: Box, pixels: int = WORKING_PIXELS) -> float:
    """Return the scale at which a box is searched, which bounds the time and the memory."""
    side = max(box[2], box[3])
    return min(2.0 if side < SMALL_SIDE else 1.0, math.sqrt(pixels / (box[2] * box[3])), LONGEST_SIDE / side)


def _around(found: Placement, picture: Picture, margin: float) -> Box:
    left, top = max(0, int(found.left - margin)), max(0, int(found.top - margin))
    right = min(picture.width, int(found.left + found.width + margin))
    bottom = min(picture.height, int(found.top + found.height + margin))
    return left, top, right - left, bottom - top


def _search(picture: Picture, box: Box, is_glance: bool = False) -> Work[Placement | None]:
    """Return the best board within a box of the picture, if there is one. A glance finds only an obvious one."""
    scale = _scale(box, GLANCE_PIXELS if is_glance else WORKING_PIXELS)
    across, down = int(box[2] * scale), int(box[3] * scale)
    if min(across, down) < 2 * LEAST_PITCH:
        return None
    edges = yield from find_edges(picture, box, across, down)
    best = patch = None
    for rulings in (yield from likely_rulings(edges))[: 2 if is_glance else None]:
        tiling = Tiling([Axis(each, ruling) for each, ruling in zip(edges, rulings)])
        yield from tiling.find_board()
        if tiling.worth and (not best or _merit(tiling) > _merit(best) * 0.7):
            tiling = yield from _refined(tiling)
            if _is_board(tiling) and (not best or _merit(tiling) > _merit(best)):
                best = tiling
                if _is_obvious(best):
                    break
            elif min(axis.fit for axis in tiling.axes) >= CLOSE_FIT and _merit(tiling) > (
                _merit(patch) if patch else 0
            ):
                patch = tiling  # too small for a board, unless digits with no dividers fill the rest
    is_patch, best = not best, best or patch
    if not best or (is_glance and not _is_obvious(best)):
        return None
    yield from best.settle_sides()
    if not best.is_ruled:  # its outline says more of the pitch than its few dividers did
        refitted = yield from _refined(best)
        yield from refitted.settle_sides()
        if refitted.worth >= best.worth:
            best = refitted
    cols, rows = best.spans
    if not _is_board(best) or (is_patch and len(cols) * len(rows) < best.axes[0].count * best.axes[1].count):
        return None
    x, y = best.axes[0].ruling, best.axes[1].ruling
    pixel_width, pixel_height = box[2] / across, box[3] / down
    return Placement(
        box[0] + (x.at(cols.start) + 0.5) * pixel_width,
        box[1] + (y.at(rows.start) + 0.5) * pixel_height,
        len(cols) * x.pitch * pixel_width,
        len(rows) * y.pitch * pixel_height,
        Grid(len(cols), len(rows), (yield from cut_sides(best))),
    )


def _is_board(tiling: Tiling) -> bool:
    """Return whether a tiling has a board. Outside a tight crop, two rows of cells may be only a counter."""
    cols, rows = len(tiling.spans[0]), len(tiling.spans[1])
    x, y = tiling.axes
    is_tight = x.count * y.count <= (cols + 2) * (rows + 2)
    return tiling.worth >= LEAST_WORTH and min(_fits(tiling)) >= LEAST_FIT and min(cols, rows) >= (2 if is_tight else 3)


def _is_obvious(tiling: Tiling) -> bool:
    """Return whether a board has so many cells, so well divided, that no other ruling need be tried."""
    cells = len(tiling.spans[0]) * len(tiling.spans[1])
    return (
        cells >= MANY_CELLS
        and tiling.worth >= OBVIOUS * BY_SIDES[4] * cells
        and all(axis.fit >= FAIR_FIT and axis.ruling.pitch >= OBVIOUS_PITCH for axis in tiling.axes)
    )


def _fits(tiling: Tiling) -> list[float]:
    """Return how well each ruling fits. Many clear cells vouch for theirs, though a JPEG's blocks drown faint lines."""
    cells = len(tiling.spans[0]) * len(tiling.spans[1])
    is_clear = cells >= MANY_CELLS and tiling.worth >= 0.7 * BY_SIDES[4] * cells
    return [
        max(axis.fit, FAIR_FIT) if is_clear and axis.ruling.pitch >= 2 * LEAST_PITCH else axis.fit
        for axis in tiling.axes
    ]


def _merit(tiling: Tiling) -> float:
    """Return a board's worth, weighted by its cells' size: or else their quarters, being more, could win."""
    x, y = tiling.axes
    squareness = min(x.ruling.pitch / y.ruling.pitch, y.ruling.pitch / x.ruling.pitch)
    across, down = _fits(tiling)
    return float(tiling.worth * across * down * squareness * (x.ruling.pitch * y.ruling.pitch) ** 0.7)


def _refined(tiling: Tiling) -> Work[Tiling]:
    """Return a tiling anew, with its lines fitted to the dividers of the board that it found."""
    axes = []
    for way, axis in enumerate(tiling.axes):
        span, breadth, other = tiling.spans[way], tiling.spans[1 - way], tiling.axes[1 - way].ruling
        lines = range(span.start, span.stop + 1)
        if tiling.is_ruled and len(span) > 2:
            lines = lines[1:-1]  # a frame would pull the outer ones
        ruling, fit = yield from centred(
            axis.edges, axis.ruling, lines, other.at(breadth.start), other.at(breadth.stop)
        )
        axes.append(Axis(axis.edges, ruling, fit))
    better = Tiling(axes)
    yield from better.find_board()
    return better
