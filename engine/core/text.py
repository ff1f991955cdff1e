"""Small pieces of English."""

from __future__ import annotations


def capital(text: str) -> str:
    """MicroPython has no `capitalize`."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text) + "."


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"
