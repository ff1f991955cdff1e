"""How well the shared screenshots are read: as they are, and as people pass them on.

A reading is right if it has the label's size, open cells and cut sides. It is less if it is refused, or if it only
takes some open cells as covered. Anything else is wrong, and could lead to a false proof.
"""

from __future__ import annotations

import json
from collections import Counter
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from engine.api.pillow_picture import PillowPicture
from engine.core.errors import InputError
from engine.core.work import finish
from engine.formats.pictures.reading import Reading, read_picture

from . import report

SCREENSHOTS = Path(__file__).parents[2] / "shared/screenshots"
LEAST_RIGHT, MOST_WRONG, LEAST_WHOLE = 63, 2, 50
LEEWAY = 5  # for a picture that was passed on
COPIES = (("At 60% of the size", 0.6, "BMP"), ("At 150% of the size", 1.5, "BMP"), ("As JPEG of quality 70", 1, "JPEG"))


def main() -> None:
    report.heading("Reading screenshots of other Minesweepers")
    if not SCREENSHOTS.is_dir():
        print("  Skipped: the pictures in ../shared are not part of a clone.")
        return
    labels = [json.loads(line) for line in (SCREENSHOTS / "labels.jsonl").read_text().splitlines()]
    files = [(SCREENSHOTS / label["file"]).read_bytes() for label in labels]
    _report("As they are", labels, [_read(data) for data in files], 0)
    for name, scale, kind in COPIES:
        _report(name, labels, [_read(_copy(data, scale, kind)) for data in files], LEEWAY)


def _copy(data: bytes, scale: float, kind: str) -> bytes:
    image = Image.open(BytesIO(data)).convert("RGBA")
    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    size = round(image.width * scale), round(image.height * scale)
    copy = BytesIO()
    image.resize(size, Image.Resampling.LANCZOS).save(copy, kind, quality=70)
    return copy.getvalue()


def _read(data: bytes) -> Reading | None:
    try:
        return finish(read_picture(PillowPicture(data)))
    except InputError:
        return None


def _verdict(label: dict[str, Any], reading: Reading | None) -> str:
    if not reading:
        return "less"
    grid = reading.placement.grid
    if (grid.width, grid.height) != (label["width"], label["height"]) or set(label["cut"]) - set(grid.cut):
        return "wrong"
    pairs = list(zip("".join(label["rows"]), reading.signs))
    if any(read.isdigit() and read != true for true, read in pairs):
        return "wrong"
    return "less" if any(true.isdigit() and read != true for true, read in pairs) else "right"


def _report(name: str, labels: list[dict[str, Any]], readings: list[Reading | None], leeway: int) -> None:
    files: dict[str, list[str]] = {"right": [], "less": [], "wrong": []}
    counts: Counter[str] = Counter()
    for label, reading in zip(labels, readings):
        verdict = _verdict(label, reading)
        files[verdict].append(label["file"])
        signs = "".join(label["rows"])
        counts.update(flags=signs.count("F"), boards=not label["cut"])
        if reading and verdict != "wrong":
            found = sum(true == read == "F" for true, read in zip(signs, reading.signs))
            counts.update(found=found, whole=not reading.placement.grid.cut)
    less, wrong = " ".join(files["less"]), " ".join(files["wrong"])
    report.at_least(f"{name}: right", len(files["right"]), len(labels), LEAST_RIGHT - leeway, less and f"less: {less}")
    report.absolute(f"{name}: wrong", len(files["wrong"]), "pictures", MOST_WRONG + leeway, wrong)
    report.at_least(f"{name}: whole boards known to be whole", counts["whole"], counts["boards"], LEAST_WHOLE - leeway)
    report.at_least(f"{name}: flags found", counts["found"], counts["flags"])
