"""Writes the table of shapes by which a screenshot's cells are named: `make shapes`.

It draws each sign in many ways, sharp and blurred, and takes its ink as the reader would. A drawing joins the table
only if none that is there already is much like it. The digits come from strokes given here, and from the DejaVu
fonts (Bitstream Vera licence) and the Liberation fonts (SIL Open Font License), which have to be installed.
"""

from __future__ import annotations

from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image, ImageDraw, ImageFont, ImageOps

from ..formats.pictures.ink import split_cell
from ..formats.pictures.shapes import likeness

if TYPE_CHECKING:
    from collections.abc import Iterator

TABLE = Path(__file__).parents[1] / "formats/pictures/shape_table.py"
SIZE = 160  # of a cell as it is drawn
SEEN_AT = (40, 12)  # and as it is read
ALIKE = 0.92
FONTS = (
    "DejaVuSans-Bold",
    "DejaVuSans",
    "LiberationSans-Bold",
    "LiberationSans-Regular",
    "DejaVuSansMono-Bold",
    "LiberationMono-Regular",
    "DejaVuSerif-Bold",
    "LiberationSerif-Bold",
    "LiberationSerif-Regular",
)
# Square digits, as in pixel fonts. Each is lines through points `xy`, from 00 at the top left to 88.
STROKES = (
    ("1", "40 48"),
    ("1", "22 40 48"),
    ("1", "12 50 58"),
    ("1", "11 40 48"),
    ("1", "20 40 48"),
    ("1", "22 40 48, 18 78"),
    ("1", "20 40 48, 08 88"),
    ("2", "01 10 70 81 83 06 08 88"),
    ("2", "00 80 84 04 08 88"),
    ("3", "00 70 81 83 74 85 87 78 08, 34 74"),
    ("3", "00 80 88 08, 24 84"),
    ("3", "00 80 33 63 85 86 68 28 07"),
    ("4", "20 04 84, 60 68"),
    ("4", "00 05 85, 80 88"),
    ("4", "68 60 05 06 86"),
    ("5", "80 00 04 74 85 87 78 08"),
    ("5", "80 20 14 33 63 85 86 68 28 07"),
    ("5", "70 20 04 33 63 85 86 68 28 06"),
    ("6", "60 31 13 06 28 68 86 85 63 33 05"),
    ("6", "70 10 01 07 18 78 87 85 74 04"),
    ("6", "60 14 06 28 68 86 85 63 23"),
    ("7", "00 80 82 48"),
    ("7", "00 80 88"),
    ("8", "10 70 81 83 74 85 87 78 18 07 05 14 03 01 10, 14 74"),
)
# The cloth of a flag whose pole is at x = 0, as shares of the flag's height.
CLOTHS = (
    ((0, 0), (0.55, 0.27), (0, 0.54)),
    ((0, 0), (0.8, 0.3), (0, 0.6)),
    ((0, 0), (0.45, 0), (0.5, 0.12), (0.85, 0.12), (0.85, 0.68), (0.45, 0.68), (0.4, 0.56), (0, 0.56)),
)


def drawings() -> Iterator[tuple[str, Image.Image]]:
    """Yield each sign with a cell that shows it."""
    for name, sign in product(FONTS, "12345678?"):
        cell, pen = _cell()
        pen.text((SIZE / 2, SIZE / 2), sign, 0, ImageFont.truetype(f"{name}.ttf", SIZE * 0.8), "mm")
        yield sign, cell
    for sign, (grey, outline) in product("12345678", ((150, 6), (180, 4))):
        cell, pen = _cell()
        font = ImageFont.truetype(f"{FONTS[2]}.ttf", SIZE * 0.8)
        pen.text((SIZE / 2, SIZE / 2), sign, grey, font, "mm", stroke_width=outline, stroke_fill=0)
        yield sign, cell
    for (sign, lines), weight in product(STROKES, (8, 15, 26)):
        cell, pen = _cell()
        for line in lines.split(","):
            points = [(44 + 9 * int(x), 40 + 10 * int(y)) for x, y in map(tuple, line.split())]
            pen.line(points, 0, weight, "curve")
            for x, y in (points[0], points[-1]):
                pen.rectangle((x - weight / 2, y - weight / 2, x + weight / 2, y + weight / 2), 0)
        yield sign, cell
    for cloth, way, foot, (cloth_grey, pole_grey) in product(CLOTHS, (1, -1), (0, 16, 36), ((0, 0), (90, 0), (0, 255))):
        cell, pen = _cell()
        pole = 80 - way * (10 if foot > 20 else 26)
        pen.line((pole, 32, pole, 128), pole_grey, 9)
        pen.polygon(
            [(pole - foot, 128), (pole + foot, 128), (pole + foot, 116), (pole, 104), (pole - foot, 116)], pole_grey
        )
        pen.polygon([(pole + way * 90 * x, 32 + 90 * y) for x, y in cloth], cloth_grey)
        yield "F", cell
    for radius, spikes, has_glint in product((32, 42), (0, 2, 4), (False, True)):
        cell, pen = _cell()
        pen.circle((80, 80), radius, 0)
        for x, y in ((54, 0), (0, 54), (38, 38), (38, -38))[:spikes]:
            pen.line((80 - x, 80 - y, 80 + x, 80 + y), 0, 10)
        if has_glint:
            pen.circle((76, 76), radius * 0.7, 70)
            pen.circle((68, 68), 10, 200)
        yield "*", cell
        if not spikes:
            pen.line((80, 80, 122, 34), 0, 12)  # a fuse
            yield "*", cell


def _cell() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    cell = Image.new("L", (SIZE, SIZE), 255)
    return cell, ImageDraw.Draw(cell)


class _Drawn:
    """A drawn cell as a Picture of `side` pixels each way."""

    def __init__(self, cell: Image.Image, side: int) -> None:
        self.width = self.height = side
        self._image = ImageOps.expand(cell.resize((side, side), Image.Resampling.BILINEAR), side, 255)

    def sample(self, left: float, top: float, width: float, height: float, across: int, down: int) -> bytes:
        left, top = left + self.width, top + self.height  # past its white margin
        box = (left, top, left + width, top + height)
        return self._image.resize((across, down), Image.Resampling.BILINEAR, box).convert("RGBA").tobytes()


def table_text() -> str:
    """Return the source of the table."""
    kept: dict[str, list[list[int]]] = {}
    for (sign, cell), side in product(drawings(), SEEN_AT):
        ink = split_cell(_Drawn(cell, side), (0, 0, side, side))[1]
        if ink and all(likeness(ink.shape, known) < ALIKE for known in kept.setdefault(sign, [])):
            kept[sign].append(ink.shape)
    lines = [sign + "".join(f"{level:x}" for level in shape) for sign in sorted(kept) for shape in kept[sign]]
    head = '"""Written by `make shapes`. A line has a sign, and then its shape, with a hexadecimal digit a sample."""'
    return f'{head}\n\nSHAPES = """\n' + "\n".join(lines) + '\n"""\n'


if __name__ == "__main__":
    TABLE.write_text(table_text())
