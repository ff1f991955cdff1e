"""Splits one cell into its ground and its ink, whatever their colours.

A cell with no sharp edge in its middle is blank, however it is shaded. Otherwise ink is what differs from the ground
and reaches the middle, which leaves out bevels and grid lines. Its rectangle is scaled to one size, as its shape.
"""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .picture import Picture

    Colour = tuple[int, int, int]
    Box = tuple[float, float, float, float]

SIDE = 20  # samples across a cell
ACROSS, DOWN = 8, 12  # samples of a shape
DARKEST = 15  # a shape's samples run from 0 to this
FAINTEST = 14  # of 255: the least step from ground to ink
NARROWEST = 0.5  # of its height: narrower ink is not stretched, or a plain 1 would be a block
SMALL = 0.5  # of the cell: smaller ink is measured again, from nearer
ONE_TONE = 0.9  # the least cosine between two hues of one ink
EDGE = 4  # the samples from each side in which a bevel or a line may lie


def _square(inset: int, step: int = 1) -> list[int]:
    return [y * SIDE + x for y in range(inset, SIDE - inset, step) for x in range(inset, SIDE - inset, step)]


WHOLE, INSIDE, MIDDLE, CORE = _square(0), _square(3, 2), _square(6), _square(7)
AROUND = (-SIDE - 1, -SIDE, -SIDE + 1, -1, 1, SIDE - 1, SIDE, SIDE + 1)
SCATTERED = [spot for spot in WHOLE if spot % 3 == 0]


class Ink:
    """What is drawn on a cell, given its rectangle's pixels. `height` is a share of the cell's.

    A digit has one colour. A flag often `is_two_tone`, which is what tells it from a 1 with a foot.
    """

    def __init__(self, pixels: bytes, ground: Colour, height: float) -> None:
        strengths = _strengths(pixels, WHOLE[: ACROSS * DOWN], ground)
        full = max(max(strengths) * 4 // 5, 1)
        self.shape = [min(strength * DARKEST // full, DARKEST) for strength in strengths]
        self.height = height
        self.strength = full
        strong = [spot for spot, level in enumerate(self.shape) if level > DARKEST // 3] or [0]
        self.hue = _hue(_median(pixels, strong), ground)
        third = len(strong) // 3 + 1
        top, foot = _hue(_median(pixels, strong[:third]), ground), _hue(_median(pixels, strong[-third:]), ground)
        self.is_two_tone = hue_likeness(top, foot) < ONE_TONE


def split_cell(picture: Picture, box: Box, is_inverted: bool = False) -> tuple[Colour, Ink | None]:
    """Return the ground of the cell in that rectangle, and its ink if it has any.

    Bold ink can fill more of a cell than its ground. `is_inverted` asks for that reading.
    """
    pixels = picture.sample(*box, SIDE, SIDE)
    if _sharpest_step(pixels) < FAINTEST:
        return _median(pixels, CORE), None
    ground = _ground(pixels, is_inverted)
    inked = _inked_box(pixels, ground, box)
    if inked and max(inked[2] / box[2], inked[3] / box[3]) < SMALL:
        side = 1.5 * max(inked[2], inked[3])
        near = (inked[0] + (inked[2] - side) / 2, inked[1] + (inked[3] - side) / 2, side, side)
        inked = _inked_box(picture.sample(*near, SIDE, SIDE), ground, near)
    if not inked:
        return ground, None
    left, top, width, height = inked
    wide = max(width, height * NARROWEST)
    close = picture.sample(left - (wide - width) / 2, top, wide, height, ACROSS, DOWN)
    return ground, Ink(close, ground, height / box[3])


def _sharpest_step(pixels: bytes) -> int:
    """Return the greatest difference between samples that lie two apart in the middle."""
    sharpest = 0
    for spot in CORE:
        for step in (4, 4 * SIDE):
            one, other = spot * 4 - step, spot * 4 + step
            green = abs(pixels[one + 1] - pixels[other + 1])
            step = abs(pixels[one] - pixels[other]) + 2 * green + abs(pixels[one + 2] - pixels[other + 2])
            if step > sharpest:
                sharpest = step
    return sharpest // 4


def _ground(pixels: bytes, is_inverted: bool) -> Colour:
    """Return the colour of what is least like the ink. Of the middle's two extremes, ink is the rarer in the cell."""
    one = _farthest(pixels, _median(pixels, CORE))
    other = _farthest(pixels, one)
    near = max(_strengths(pixels, MIDDLE, one)) // 3
    counts = [len([1 for far in _strengths(pixels, SCATTERED, colour) if far < near]) for colour in (one, other)]
    strengths = _strengths(pixels, INSIDE, one if (counts[0] < counts[1]) != is_inverted else other)
    least = sorted(strengths)[len(INSIDE) * 7 // 10]
    return _median(pixels, [spot for place, spot in enumerate(INSIDE) if strengths[place] >= least])


def _farthest(pixels: bytes, colour: Colour) -> Colour:
    strengths = _strengths(pixels, MIDDLE, colour)
    return _median(pixels, [MIDDLE[strengths.index(max(strengths))]])


def _inked_box(pixels: bytes, ground: Colour, box: Box) -> Box | None:
    """Return the ink's rectangle, given the samples of the rectangle `box`."""
    strengths = _strengths(pixels, WHOLE, ground)
    least = max([strengths[spot] for spot in MIDDLE]) * 2 // 5 + 1
    _rub_out_lines(strengths, least)
    inked = _joined_to_middle(strengths, least)
    if not inked:
        return None
    x, across = _extent([(spot % SIDE, strengths[spot]) for spot in inked], least)
    y, down = _extent([(spot // SIDE, strengths[spot]) for spot in inked], least)
    step_x, step_y = box[2] / SIDE, box[3] / SIDE
    return box[0] + x * step_x, box[1] + y * step_y, across * step_x, down * step_y


def hue_likeness(one: list[float], other: list[float]) -> float:
    """Return the cosine between two hues: 1 if they are the same."""
    return sum([one[part] * other[part] for part in range(3)])


def _hue(colour: Colour, ground: Colour) -> list[float]:
    """Return the direction from the ground to a colour, which blurring leaves as it is."""
    way = [colour[part] - ground[part] for part in range(3)]
    length = sqrt(sum([part * part for part in way])) or 1.0
    return [part / length for part in way]


def _median(pixels: bytes, spots: list[int]) -> Colour:
    red, green, blue = [sorted([pixels[spot * 4 + part] for spot in spots])[len(spots) // 2] for part in range(3)]
    return red, green, blue


def _strengths(pixels: bytes, spots: list[int], ground: Colour) -> list[int]:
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
            gaps = [spot for spot in range(first + along, first + last * along, along) if strengths[spot] <= least]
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
        for step in AROUND:
            other = spot + step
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
