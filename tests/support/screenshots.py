"""Draws screenshots of made-up Minesweepers, in several skins."""

import random
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

FINE = 3  # cells are drawn this many times too large, and scaled down
COLOURS = ("#0000ff", "#007b00", "#ff0000", "#00007b", "#7b0000", "#007b7b", "#000000", "#6b6b6b")
PALE = ("#7cc7ff", "#66c266", "#ff7788", "#ee88ff", "#ddaa22", "#66cccc", "#bbbbbb", "#eeeeee")


@dataclass(frozen=True)
class Skin:
    """`covered` and `opened` have two colours where the board is chequered. With no `font`, Pillow's own is used."""

    page: str
    covered: tuple
    opened: tuple
    digits: tuple = COLOURS
    line: str = ""
    bevel: tuple = ()
    font: str = ""
    digit_size: float = 0.75


SKINS = {
    "bevelled": Skin("#e8e8e8", ("#c0c0c0",), ("#c0c0c0",), line="#808080", bevel=("#ffffff", "#808080")),
    "dark": Skin("#101214", ("#4c545c",), ("#384048",), PALE, line="#1e262e", bevel=("#707880", "#222a32")),
    "flat": Skin("#ffffff", ("#babdb6",), ("#dededc",), ("#2e3436",) * 8, line="#ffffff", digit_size=0.55),
    "chequered": Skin("#4a752c", ("#aad751", "#a2d149"), ("#e5c29f", "#d7b899")),
}


def played_rows(width, height, mines, seed=0, clicks=8, lost=False):
    """Rows of a game under way: digits, H for covered, F for a flag and, if it is `lost`, * for a mine on show."""
    dice = random.Random(seed)
    cells = [(row, col) for row in range(height) for col in range(width)]
    layout = set(dice.sample(cells, mines))
    around = {
        (row, col): [
            (r, c)
            for r in range(max(row - 1, 0), min(row + 2, height))
            for c in range(max(col - 1, 0), min(col + 2, width))
        ]
        for row, col in cells
    }
    clues = {cell: len(layout.intersection(around[cell])) for cell in cells if cell not in layout}
    waiting = [min(clues, key=clues.get), *dice.sample(sorted(clues), clicks)]
    shown = {}
    while waiting:
        cell = waiting.pop()
        if cell not in shown:
            shown[cell] = str(clues[cell])
            waiting += [] if clues[cell] else around[cell]
    for cell in sorted(layout):
        if any(other in clues and other in shown for other in around[cell]) and dice.random() < 0.4:
            shown[cell] = "F"
        elif lost:
            shown[cell] = "*"
    return ["".join(shown.get((row, col), "H") for col in range(width)) for row in range(height)]


def screenshot(rows, skin=SKINS["bevelled"], side=24, margin=30):
    """A picture of those rows, whose cells begin `margin` pixels from its left and top. A ? is a question mark."""
    picture = Image.new("RGB", (len(rows[0]) * side + 2 * margin, len(rows) * side + 2 * margin), skin.page)
    tiles = {(sign, shade): _tile(sign, shade, skin, side) for sign in set("".join(rows)) for shade in (0, -1)}
    for row, signs in enumerate(rows):
        for col, sign in enumerate(signs):
            picture.paste(tiles[sign, -((row + col) % 2)], (margin + col * side, margin + row * side))
    return picture


def _tile(sign, shade, skin, side):
    size = side * FINE
    is_covered = sign in "HF?"
    tile = Image.new("RGB", (size, size), (skin.covered if is_covered else skin.opened)[shade])
    pen = ImageDraw.Draw(tile)

    def at(*shares):
        return [share * size for share in shares]

    if is_covered and skin.bevel:
        pen.polygon(at(0, 0, 1, 0, 0, 1), skin.bevel[0])
        pen.polygon(at(1, 1, 1, 0, 0, 1), skin.bevel[1])
        pen.rectangle(at(0.12, 0.12, 0.87, 0.87), skin.covered[shade])
    elif skin.line:
        pen.rectangle(at(0, 0, 1, 0.04), skin.line)
        pen.rectangle(at(0, 0, 0.04, 1), skin.line)
    if sign == "F":
        pen.rectangle(at(0.5, 0.2, 0.57, 0.75), skin.digits[6])
        pen.rectangle(at(0.3, 0.7, 0.75, 0.79), skin.digits[6])
        pen.polygon(at(0.57, 0.18, 0.57, 0.54, 0.22, 0.36), "#f01010")
    elif sign == "*":
        pen.ellipse(at(0.27, 0.27, 0.73, 0.73), skin.digits[6])
        for spike in (at(0.17, 0.5, 0.83, 0.5), at(0.5, 0.17, 0.5, 0.83)):
            pen.line(spike, skin.digits[6], size // 14)
    elif sign not in "H0":
        height = size * skin.digit_size
        font = ImageFont.truetype(skin.font, height) if skin.font else ImageFont.load_default(height)
        colour = skin.digits[6 if sign == "?" else int(sign) - 1]
        pen.text(at(0.52, 0.52), sign, colour, font, "mm", stroke_width=0 if skin.font else size // 50)
    return tile.resize((side, side), Image.LANCZOS)
