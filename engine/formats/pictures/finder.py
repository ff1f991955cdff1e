"""Finds the grid of cells in a picture.

`edges` finds the straight edges, and `spacing` suggests evenly spaced lines among them. Each likely pair of rulings
is tried by `tiles`, and the one with the best board wins. Last, `walls` looks beyond each side.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.grid import Grid
from .edges import find_edges
from .picture import Placement
from .spacing import best_chain, centred, find_peaks, likely_pitches
from .tiles import Axis, Tiling
from .walls import cut_sides

if TYPE_CHECKING:
    from ...core.work import Work
    from .edges import Edges
    from .picture import Picture
    from .spacing import Ruling

WORKING_PIXELS = 700_000
MOST_STRETCH = 1.45  # of a cell's longer side to its shorter
TRIES = 5


def find_grid(picture: Picture) -> Work[Placement]:
    """Return where the board's whole cells are, and which of its sides are cut."""
    box = (0, 0, picture.width, picture.height)
    scale = min(1.0, (WORKING_PIXELS / (box[2] * box[3])) ** 0.5)
    across, down = max(3, int(box[2] * scale)), max(3, int(box[3] * scale))
    edges = yield from find_edges(picture, box, across, down)
    best = None
    for rulings in (yield from _likely_rulings(edges)):
        tiling = Tiling((Axis(edges[0], rulings[0]), Axis(edges[1], rulings[1])))
        yield from tiling.find_board()
        if tiling.worth >= 2:
            tiling = yield from _refined(tiling)
        if DEBUG: print([(round(a.ruling.origin,1), round(a.ruling.pitch,2)) for a in tiling.axes], tiling.spans, round(tiling.worth,1))
        if min(map(len, tiling.spans)) >= 2 and (not best or _merit(tiling) > _merit(best)):
            best = tiling
    if not best:
        raise InputError("No board was found in this picture.")
    if DEBUG:
        for r in range(best.axes[1].count): print("".join({1.0:"#",.5:"+",-.3:"-",-.6:".",-1:"X"}[best._worth(c,r)] for c in range(best.axes[0].count)))
    cols, rows = best.spans
    x, y = best.axes[0].ruling, best.axes[1].ruling
    sx, sy = box[2] / across, box[3] / down
    grid = Grid(len(cols), len(rows), cut_sides(best))
    return Placement((x.at(cols.start) + 0.5) * sx, (y.at(rows.start) + 0.5) * sy, len(cols) * x.pitch * sx, len(rows) * y.pitch * sy, grid)

DEBUG = False

def _merit(tiling: Tiling) -> float:
    return tiling.worth * (tiling.axes[0].ruling.pitch * tiling.axes[1].ruling.pitch) ** 0.5


def _likely_rulings(edges: tuple[Edges, Edges]) -> Work[list[tuple[Ruling, Ruling]]]:
    """Return the pairs of rulings that are worth trying, best first."""
    peaks, pitches = [], []
    for each in edges:
        peaks.append((yield from find_peaks(each)))
        pitches += (yield from likely_pitches(peaks[-1], len(each.lines)))[:8]
    chains: list[list[tuple[float, Ruling]]] = [[], []]
    for pitch in pitches:
        for way in (0, 1):
            weight, ruling = best_chain(peaks[way], pitch)
            if weight:
                chains[way].append((weight, ruling))
            yield 0.0
    pairs = []
    for weight, x in chains[0]:
        for other_weight, y in chains[1]:
            stretch = max(x.pitch / y.pitch, y.pitch / x.pitch)
            if stretch < MOST_STRETCH:
                pairs.append((-weight * other_weight * (1 if stretch < 1.04 else 0.6), len(pairs), x, y))
    chosen: list[tuple[Ruling, Ruling]] = []
    for _, _, x, y in sorted(pairs):
        if not any(abs(x.pitch / a.pitch - 1) < 0.04 and abs(y.pitch / b.pitch - 1) < 0.04 for a, b in chosen):
            chosen.append((x, y))
    return chosen[:TRIES]


def _refined(tiling: Tiling) -> Work[Tiling]:
    """Return a tiling anew, with its lines fitted to the dividers of the board that it found."""
    axes = []
    for way, axis in enumerate(tiling.axes):
        span, other, other_span = tiling.spans[way], tiling.axes[1 - way].ruling, tiling.spans[1 - way]
        lines = span[1:] if len(span) > 2 else range(span.start, span.stop + 1)
        ruling = yield from centred(axis.edges, axis.ruling, lines, other.at(other_span.start), other.at(other_span.stop))
        axes.append(Axis(axis.edges, ruling))
    better = Tiling((axes[0], axes[1]))
    yield from better.find_board()
    return better
