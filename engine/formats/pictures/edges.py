"""The straight edges in a picture: those that run down it, and those that run across.

A row of pixels is one integer, so that all of its pixels are compared at once. An edge's strength at a pixel is a
byte of 0, 1, 3 or 7, for none, faint, plain and strong. So `|` gives the stronger of two, and `&` the weaker.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...core.work import Work
    from .picture import Picture

    Box = tuple[float, float, float, float]  # left, top, width and height

CONTRASTS = (2, 6, 16)  # the least difference of each strength, in a colour's 128 steps
SHORTEST = 4  # pixels: anything shorter is texture
BAND = 64  # rows that are sampled together


class Edges:
    """The edges that run one way. `lines[place]` has their strengths along one column of pixels, or one row."""

    def __init__(self, lines: list[int], length: int, stride: int, step: int) -> None:
        """Along a line of `length` pixels, there is a strength for each `step` pixels, every `stride` bytes."""
        self.lines = lines
        self.length = length
        self._stride = stride
        self._step = step
        self._size = (length + step - 1) // step * stride

    def unbroken(self, line: int, length: float) -> int:
        """Return, for each pixel of a line, the least strength in the stretch of that length that begins there."""
        wanted, have = int(length / self._step), 1
        while have < wanted and line:
            more = min(have, wanted - have)
            line &= line >> 8 * self._stride * more
            have += more
        return line

    def strongest(self, first: float, last: float) -> int:
        """Return one line with the strongest edges of the lines from `first` to `last`."""
        merged = 0
        for line in self.lines[max(0, int(first + 0.5)) : max(0, int(last + 0.5) + 1)]:
            merged |= line
        return merged

    def read(self, line: int, places: list[float]) -> bytes:
        """Return a line's strengths at those places, from 0 to 3."""
        spelt, stride, step, last = line.to_bytes(self._size, "little"), self._stride, self._step, self.length - 1
        return bytes([b"\0\1\0\2\0\0\0\3"[spelt[int(max(0, min(last, at))) // step * stride]] for at in places])

    def amount(self, line: int, start: float = 0, end: float = 1e6) -> int:
        """Return how much edge a stretch of a line has: its pixels, of which the strong count double."""
        if not line:
            return 0
        spelt = line.to_bytes(self._size, "little")
        spelt = spelt[max(0, int(start)) // self._step * self._stride : int(end) // self._step * self._stride]
        return (len(spelt) - spelt.count(b"\0") + spelt.count(b"\7")) * self._step


def find_edges(picture: Picture, box: Box, across: int, down: int) -> Work[tuple[Edges, Edges]]:
    """Return the upright and the level edges in a box of a picture, scaled to `across` by `down`."""
    left, top, width, height = box
    size = 4 * across
    colours = int.from_bytes(b"\x7f\x7f\x7f\0" * across, "little")
    contrast = _Contrast(across)
    inner = int.from_bytes(b"\0\0\0\0" + b"\7\0\0\0" * (across - 2), "little")
    upright_rows, level = [], [0] * down
    above = [0, 0]
    for y in range(down):
        if y % BAND == 0:
            count = min(BAND, down - y)
            band = picture.sample(left, top + y * height / down, width, count * height / down, across, count)
        row = int.from_bytes(band[y % BAND * size : (y % BAND + 1) * size], "little") >> 1 & colours
        if y % 2 == 0:
            strengths = contrast.between(row, row >> 64) << 32 & inner
            upright_rows.append(strengths.to_bytes(size, "little"))
        if y >= 2:
            level[y - 1] = contrast.between(row, above[0])
        above = [above[1], row]
        if y % 4 == 0:
            yield y / down

    upright = []
    for index, column in enumerate(zip(*upright_rows)):
        if index % 4 == 0:
            upright.append(int.from_bytes(bytes(column), "little"))
        if index % 128 == 0:
            yield 1.0
    both = Edges(upright, down, 1, 2), Edges(level, across, 4, 1)
    for edges in both:
        for place, line in enumerate(edges.lines):
            edges.lines[place] = edges.unbroken(line, SHORTEST)
            if place % 64 == 0:
                yield 1.0
    return both


class _Contrast:
    """Compares rows of pixels, whose colours have 7 bits each."""

    def __init__(self, across: int) -> None:
        ones = int.from_bytes(b"\1\1\1\0" * across, "little")
        self._tops = ones << 7
        self._reds = int.from_bytes(b"\7\0\0\0" * across, "little")
        self._limits = [ones * (128 - least) for least in CONTRASTS]

    def between(self, row: int, other: int) -> int:
        """Return the strength of each pixel's difference, in the colour that differs most."""
        if row == other:
            return 0
        tops = self._tops
        is_more = ((row | tops) - other) & tops
        swap = (row ^ other) & (is_more - (is_more >> 7))
        difference = (other ^ swap) - (row ^ swap)
        faint, plain, strong = ((difference + limit) & tops for limit in self._limits)
        strengths = faint >> 7 | plain >> 6 | strong >> 5
        return (strengths | strengths >> 8 | strengths >> 16) & self._reds
