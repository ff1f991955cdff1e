"""The straight edges in a picture: those that run down it, and those that run across.

Many rows of pixels are one integer, so that all of them are compared at once, as in `core/cell_bytes.py`. An edge's
strength is a byte of 0, FAINT, PLAIN or STRONG, chosen so that `|` gives the stronger of two, and `&` the weaker.
"""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...core.work import Work
    from .picture import Picture

    Box = tuple[float, float, float, float]  # left, top, width and height

FAINT, PLAIN, STRONG = 1, 3, 7
CONTRASTS = (2, 6, 16)  # the least difference for each strength, in a colour's 128 steps
STEP = 2  # pixels between two strengths along a line
WORD = 4 * STEP  # the pixels whose strengths fill a word of four bytes
BAND = 4 * WORD  # rows that are compared together
HALF = BAND // 2


class Edges:
    """The edges that run one way. A place is a column of pixels if they are upright, and a row if they are level."""

    def __init__(self, strengths: bytes, places: int) -> None:
        """`strengths` has a line for each place, which ends in a 0."""
        self.places = places
        self._strengths = strengths
        self._line = len(strengths) // places

    def runs(self, length: float, width: float = 1) -> Work[Edges]:
        """Return only the edges that go on for `length`, where they begin, and each `width` places wide."""
        strengths = int.from_bytes(self._strengths, "little")
        for shift in _doublings(int(length / STEP)):
            strengths &= strengths >> 8 * shift
            yield 0.0
        for shift in _doublings(int(width + 0.5)):
            strengths |= strengths >> 8 * self._line * shift
            yield 0.0
        return Edges(strengths.to_bytes(len(self._strengths), "little"), self.places)

    def indices(self, pixels: list[float]) -> list[int]:
        """Return where in a line the strengths at those pixels are."""
        return [max(0, min(self._line - 1, int(pixel / STEP + 0.5))) for pixel in pixels]

    def read(self, place: float, indices: list[int]) -> bytes:
        """Return some strengths of the line at a place."""
        strengths, start = self._strengths, max(0, min(self.places - 1, int(place + 0.5))) * self._line
        return bytes([strengths[start + index] for index in indices])

    def amount(self, place: int, first: int, last: int, faint: int) -> int:
        """Return how much edge a line has between two indices: `faint` for a faint one, 4 if plain, 8 if strong."""
        first, last, count = first + place * self._line, last + place * self._line, self._strengths.count
        some = last - first - count(b"\0", first, last)
        return some and 4 * some - (4 - faint) * count(b"\1", first, last) + 4 * count(b"\7", first, last)


def find_edges(picture: Picture, box: Box, across: int, down: int) -> Work[tuple[Edges, Edges]]:
    """Return the upright and the level edges in a box of a picture, scaled to `across` by `down`."""
    left, top, pixel_width, pixel_height = box[0], box[1], box[2] / across, box[3] / down
    wide, high = (across + WORD - 1) // WORD * WORD, BAND + 2
    band = _Band(wide)
    columns = [array("I") for _ in range(across - 2)]
    rows = []
    for y in range(0, down, BAND):
        sample = picture.sample(left, top + y * pixel_height, wide * pixel_width, high * pixel_height, wide, high)
        words = band.upright(sample)
        yield 0.0
        for start in range(0, HALF * wide, 4 * wide):
            for at, column in enumerate(columns, start):
                column.append(words[at])
        words = band.level(sample)
        yield 0.0
        for row in range(min(BAND, down - 2 - y)):
            start = row % HALF * wide + row // HALF
            rows.append(array("I", [words[at] for at in range(start, start + wide, WORD)]))
    # Anything shorter than two steps is texture.
    return (yield from _joined(columns).runs(2 * STEP)), (yield from _joined(rows).runs(2 * STEP))


def _joined(lines: list[array[int]]) -> Edges:
    """Return the edges in those lines. The first and the last place have none: they lack a pixel to one side."""
    blank = bytes(4 * len(lines[0]))
    return Edges(b"\0".join([blank] + [bytes(line) for line in lines] + [blank, b""]), len(lines) + 2)


def _doublings(total: int) -> list[int]:
    """Return the shifts by which something 1 long, joined to itself each time, comes to be `total` long."""
    shifts, reached = [], 1
    while reached < total:
        shifts.append(min(reached, total - reached))
        reached += shifts[-1]
    return shifts


class _Band:
    """Some rows of a picture, compared as one integer, with four bytes for each pixel and 7 bits for each colour.

    Only every other pixel along an edge counts, so the integer holds only those: its garbage is most of the cost.
    """

    def __init__(self, wide: int) -> None:
        pixels = wide * (HALF + 2)
        ones = int.from_bytes(b"\1\1\1\0" * pixels, "little")
        self._wide = wide
        self._size = 4 * pixels
        self._tops = ones << 7
        self._colours = self._tops - ones
        self._even_columns = int.from_bytes(b"\xfe\xfe\xfe\0\0\0\0\0" * (pixels // 2), "little")
        self._first_bytes = int.from_bytes(b"\7\0\0\0" * pixels, "little")
        self._limits = [ones * (128 - least) for least in CONTRASTS]

    def upright(self, rgba: bytes) -> array[int]:
        """Return the words of the even rows."""
        row = 4 * self._wide
        even_rows = b"".join([rgba[at : at + row] for at in range(0, BAND * row, STEP * row)])
        return self._words(int.from_bytes(even_rows, "little") >> 1 & self._colours, 1, self._wide)

    def level(self, rgba: bytes) -> array[int]:
        """Return the words of the even columns. Each of the upper half is followed by that of the lower half."""
        upper = int.from_bytes(rgba[: self._size], "little") & self._even_columns
        lower = int.from_bytes(rgba[-self._size :], "little") & self._even_columns
        return self._words(upper >> 1 | lower << 31, self._wide, STEP)

    def _words(self, near: int, aside: int, along: int) -> array[int]:
        """Return a word for each pixel, with the next four strengths along the edge that passes beside it.

        The pixel beside another, and the next one that counts along, are `aside` and `along` pixels later.
        """
        # Pixels two apart are compared, since scaling smears an edge over the one between.
        far, tops = near >> 64 * aside, self._tops
        is_more = ((near | tops) - far) & tops
        swap = (near ^ far) & (is_more - (is_more >> 7))
        difference = (far ^ swap) - (near ^ swap)
        faint, plain, strong = ((difference + limit) & tops for limit in self._limits)
        strengths = faint >> 7 | plain >> 6 | strong >> 5
        strengths = (strengths | strengths >> 8 | strengths >> 16) & self._first_bytes  # the most of any colour
        shift = 32 * along - 8
        strengths |= strengths >> shift
        strengths |= strengths >> 2 * shift
        return array("I", strengths.to_bytes(self._size, "little"))
