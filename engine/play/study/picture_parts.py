"""One cell of a picture as SVG shapes, from the classes of its face. The colours are those of the light theme."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..faces import Face

CELL = 32
INK = "#14171c"
ORANGE, PURPLE = "#d05c00", "#7b3fe0"
NUMBER_COLOURS = ("", "#1a5fc8", "#1b7332", "#c22a22", "#5b2fa8", "#8a4a0b", "#0a6d78", "#17332f", "#4c5f5b")

# In each table, the first class that a cell has decides.
GROUNDS = (
    ("boom", "#ff6a4d"),
    ("wrong", "#ffd9d2"),
    ("maybe-mine", "#ffdcd7"),
    ("maybe-safe", "#d6f5e1"),
    ("hint-clash", "#ffb3a8"),
    ("hint-safe", "#7fdca4"),
    ("proof-safe", "#7fdca4"),
    ("wrong-flag", "#7fdca4"),
    ("mark", "#1c5f59"),
    ("answer-safe", "#7fdca4"),
    ("answer-mine", "#f59a90"),
    ("hint-mine", "#f59a90"),
    ("hint-guess", "#ffcf5c"),
    ("zone-a", "#ffd9a8"),
    ("zone-b", "#dfccff"),
    ("hint-clue", "#fff3c4"),
    ("reveal", "#fdfaf1"),
    ("cell", "#3f9e90"),
)
# The ground of a cell with odds, by the tenths of its risk, and the ground and picture of a certain one.
HEAT = ("#e4eda0", "#f7dc78", "#fbc25e", "#f9a755") + ("#f48a50",) * 2 + ("#ea6a55",) * 4
CERTAIN = {"0": ("#7fdca4", "tick"), "1": ("#d9b8b3", "mine")}
PICTURES = (
    ("wrong", "cross"),
    ("maybe-mine", "mine"),
    ("maybe-safe", "tick"),
    ("hint-safe", "tick"),
    ("proof-safe", "tick"),
    ("wrong-flag", "tick"),
    ("mark", "flag"),
    ("answer-safe", "tick"),
    ("answer-mine", "mine"),
    ("mine", "mine"),
    ("hint-mine", "mine"),
    ("coal", "mine"),
    ("gift2", "gift2"),
    ("gift3", "gift3"),
    ("start", "ring"),
)
FRAMES = (
    ("hint-suppose", f'stroke="{ORANGE}" rx="14"'),
    ("clue-a", f'stroke="{ORANGE}"'),
    ("clue-b", f'stroke="{PURPLE}" stroke-dasharray="5 3"'),
    ("proof-cell", f'stroke="{INK}"'),
    ("hint-guess", f'stroke="{INK}"'),
    ("differs", f'stroke="{INK}"'),
    ("hint-clue", 'stroke="#7a5c00"'),
)
# The outline round a number's cells: its colour, and how far inside them it runs.
ZONES = (("a", ORANGE, 1), ("b", PURPLE, 4))
# Each is drawn on a square of 24.
SYMBOLS = {
    "flag": '<path d="M8 3c4 0 6 4 13 4.5C16 12 12 11 8 14z" fill="#ffc53d"/>'
    '<path d="M6 2h2v18H6zM2 22.5c1-5 9-5 10 0z" fill="#fffdf6"/>',
    "mine": f'<path d="M12 2v20M2 12h20M5 5l14 14M19 5L5 19" stroke="{INK}" stroke-width="2.8" stroke-linecap="round"/>'
    f'<circle cx="12" cy="12" r="7.6" fill="{INK}"/><circle cx="9.5" cy="9.5" r="1.8" fill="#fff"/>',
    "coal": f'<path d="M2.5 15l3-8 7-3.5 7 4 2 8-5 5.5H7z" fill="{INK}"/>',
    "gift2": '<circle cx="12" cy="13" r="7" fill="#ffcf5c" stroke="#5a3a00"/>'
    '<path d="M12 6v14M5 13h14" stroke="#c8202b" stroke-width="2.2"/>',
    "gift3": '<path d="M3 10h18v12H3zM1.5 5h21v5h-21z" fill="#e5323c" stroke="#fff"/>'
    '<path d="M12 5v17" stroke="#ffe08a" stroke-width="4"/>',
    "tick": f'<path d="M5 14l5 5L19 8" fill="none" stroke="{INK}" stroke-width="3.2" stroke-linecap="round"/>',
    "cross": '<path d="M4 4l16 16M20 4L4 20" stroke="#b3231c" stroke-width="3" stroke-linecap="round"/>',
    "ring": '<circle cx="12" cy="12" r="8" fill="none" stroke="#fff" stroke-width="3"/>'
    '<circle cx="12" cy="12" r="3" fill="#fff"/>',
}


def cell_shapes(face: Face, is_xmas: bool) -> str:
    classes, data = face[0].split(), dict(face[3])
    ground = _first(GROUNDS, classes)
    picture = "gift" + data["value"] if "present" in classes else _first(PICTURES, classes)
    if "odds" in data and (ground == GROUNDS[-1][1] or "hint-guess" in classes) and not picture:
        ground, picture = CERTAIN.get(data["odds"]) or (HEAT[int(float(data["odds"]) * 10)], "")
    shapes = f'<rect x="1" y="1" width="30" height="30" rx="5" fill="{ground}"/>'
    if picture:
        faint = ' opacity=".5"' if "maybe-mine" in classes or "maybe-safe" in classes else ""
        shapes += f'<use href="#sf-{"coal" if is_xmas and picture == "mine" else picture}" x="4" y="4"{faint}/>'
    else:
        shapes += _label(face[1], classes, data)
    if "hint-clash" in classes:
        shapes += f'<path d="M7 25L25 7" stroke="{INK}" stroke-width="2"/>'
    if frame := _first(FRAMES, classes):
        shapes += f'<rect x="2" y="2" width="28" height="28" fill="none" stroke-width="3" {frame}/>'
    return shapes + (_outlines(classes) if "zone-a" in classes or "zone-b" in classes else "")


def _first(table: tuple[tuple[str, str], ...], classes: list[str]) -> str:
    for name, value in table:
        if name in classes:
            return value
    return ""


def _label(clue: str, classes: list[str], data: dict[str, str]) -> str:
    if clue:
        return _text(clue, 20, NUMBER_COLOURS[min(int(clue), 8)])
    if "percent" in data:
        return _text(data["percent"] + "%", 10, INK)
    if data.get("peek", "0") != "0":
        return _text(data["peek"], 14, INK)
    return _text("?", 20, INK) if "question" in classes or "hint-guess" in classes or "proof-cell" in classes else ""


def _text(text: str, size: int, colour: str) -> str:
    return f'<text x="16" y="{16 + (size + 1) // 3}" font-size="{size}" fill="{colour}">{text}</text>'


def _outlines(classes: list[str]) -> str:
    shapes = ""
    for zone, colour, near in ZONES:
        far = CELL - near
        sides = (("n", f"M0 {near}h32"), ("e", f"M{far} 0v32"), ("s", f"M0 {far}h32"), ("w", f"M{near} 0v32"))
        if path := "".join([line for side, line in sides if f"{zone}-{side}" in classes]):
            shapes += f'<path d="{path}" stroke="{colour}" stroke-width="3"/>'
    return shapes
