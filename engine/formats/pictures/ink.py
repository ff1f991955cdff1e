"""Splits one cell into its ground and its ink, whatever their colours.

The ground is the commonest colour of a ring inside the cell's edge. Ink is what differs from it and reaches the
middle, so bevels and grid lines are left out. Its rectangle is scaled to one size, in which shapes are compared.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .picture import Picture

    Colour = tuple[int, int, int]
    Box = tuple[float, float, float, float]

SIDE = 20  # samples across a cell
ACROSS, DOWN = 8, 12  # samples of a shape
DARKEST = 15  # a shape's samples run from 0 to this
FAINTEST = 14  # ink differs from its ground by at least this, of 255
NARROWEST = 0.5  # of its height: narrower ink is not stretched, or a plain 1 would be a block
EDGE = 4  # the samples from each side in which a bevel or a line may lie


def _ring(depth: int) -> list[int]:
    last = SIDE - 1 - depth
    span = range(depth, last + 1)
    return [y * SIDE + x for y in span for x in span if x in (depth, last) or y in (depth, last)]


GROUND = _ring(3)
MIDDLE = [y * SIDE + x for y in range(6, SIDE - 6) for x in range(6, SIDE - 6)]


class Ink:
    """What is drawn on a cell. `height` is a share of the cell's, and `colour` that of the strongest ink."""

    def __init__(self, shape: list[int], colour: Colour, height: float) -> None:
        self.shape = shape
        self.colour = colour
        self.height = height


def split_cell(picture: Picture, box: Box) -> tuple[Colour, Ink | None]:
    """Return the ground of the cell in that rectangle, and its ink if it has any."""
    left, top, width, height = box
    pixels = picture.sample(left, top, width, height, SIDE, SIDE)
    ground = _median(pixels, GROUND)
    peak = max(_strengths(pixels, MIDDLE, ground))
    if peak < FAINTEST:
        return ground, None
    strengths = _strengths(pixels, range(SIDE * SIDE), ground)
    least = peak * 2 // 5
    _rub_out_lines(strengths, least)
    inked = _joined_to_middle(strengths, least)
    x, across = _extent([(spot % SIDE, strengths[spot]) for spot in inked], least)
    y, down = _extent([(spot // SIDE, strengths[spot]) for spot in inked], least)
    if down < SIDE / 7 or (peak < 3 * FAINTEST and max(across, down) > SIDE * 0.7):
        return ground, None  # a speck, or shading
    wide = max(across, down * NARROWEST)
    x -= (wide - across) / 2
    step_x, step_y = width / SIDE, height / SIDE
    close = picture.sample(left + x * step_x, top + y * step_y, wide * step_x, down * step_y, ACROSS, DOWN)
    shape = _strengths(close, range(ACROSS * DOWN), ground)
    full = max(max(shape) * 4 // 5, 1)
    colour = _median(close, [spot for spot, strength in enumerate(shape) if strength >= full] or [0])
    return ground, Ink([min(strength * DARKEST // full, DARKEST) for strength in shape], colour, down / SIDE)


def _median(pixels: bytes, spots: list[int]) -> Colour:
    red, green, blue = [sorted([pixels[spot * 4 + part] for spot in spots])[len(spots) // 2] for part in range(3)]
    return red, green, blue


def _strengths(pixels: bytes, spots: list[int] | range, ground: Colour) -> list[int]:
    """Return how far each of those samples is from the ground. Green counts double, as JPEG keeps it best."""
    red, green, blue = ground
    return [
        (abs(pixels[(at := spot * 4)] - red) + 2 * abs(pixels[at + 1] - green) + abs(pixels[at + 2] - blue)) >> 2
        for spot in spots
    ]


def _rub_out_lines(strengths: list[int], least: int) -> None:
    """Clear, on each side, everything out from the innermost line that runs the cell's length."""
    last = SIDE - 1
    doomed = []
    for start, inward, along in ((0, SIDE, 1), (last * SIDE, -SIDE, 1), (0, 1, SIDE), (last, -1, SIDE)):
        found = False
        for depth in range(EDGE - 1, -1, -1):
            first = start + depth * inward
            gaps = [
                spot for spot in range(first + 2 * along, first + (last - 1) * along, along) if strengths[spot] <= least
            ]
            found = found or depth == 0 or len(gaps) < 2
            if found:
                doomed.append(range(first, first + SIDE * along, along))
    for line in doomed:
        for spot in line:
            strengths[spot] = 0


def _joined_to_middle(strengths: list[int], least: int) -> list[int]:
    """Return the samples stronger than `least` that a path of such samples joins to the middle."""
    inked = [spot for spot in MIDDLE if strengths[spot] > least]
    seen = bytearray(SIDE * SIDE)
    for spot in inked:
        seen[spot] = 1
    for spot in inked:  # it grows as it is walked, and never reaches the edge, which is clear
        for other in (spot - 1, spot + 1, spot - SIDE, spot + SIDE):
            if strengths[other] > least and not seen[other]:
                seen[other] = 1
                inked.append(other)
    return inked


def _extent(inked: list[tuple[int, int]], least: int) -> tuple[float, float]:
    """Return where ink begins along one axis, and its length. A faint end is taken to fill part of its sample."""
    peaks = [0] * SIDE
    for place, strength in inked:
        if strength > peaks[place]:
            peaks[place] = strength
    places = [place for place in range(SIDE) if peaks[place]]
    first, last = places[0], places[-1]
    start = first + 1 - min(peaks[first] / (2 * least), 1)
    return start, max(last + min(peaks[last] / (2 * least), 1) - start, 1)
