"""Small pieces of text."""

from __future__ import annotations

DIGITS = "0123456789"


def whole_percent(chance: float) -> int:
    """Return a chance as a whole percentage, which is 0 or 100 only for certainty."""
    return int(chance * 100) if chance in (0, 1) else max(1, min(99, int(chance * 100 + 0.5)))


def without_controls(text: str, instead: str) -> str:
    """Return the text with `instead` for each control character, which could break a line or command a terminal."""
    return "".join(instead if char < " " or "\x7f" <= char <= "\x9f" else char for char in text)
