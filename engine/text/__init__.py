"""The message catalogue's look-up. English is the source text, and the fallback.

The language is set once, before any other module is imported, so a module may translate its constants.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable


class Language:
    """The player's language: English, until the page puts its own functions here. A missing translation is ""."""

    def __init__(self) -> None:
        self.code = "en"
        self.codes = ["en"]  # of all that the page has
        self.has: Callable[[str], bool] = lambda tag: tag in self.codes
        self.translate: Callable[[str], str] = lambda message: ""
        self.translate_plural: Callable[[str, int], str] = lambda one, count: ""
        self.format_number: Callable[[float, int], str] = _english_number
        self.format_date: Callable[[str], str] = str


def _english_number(value: float, places: int) -> str:
    return f"{value:.{places}f}" if places else f"{round(value):,}"


language = Language()


def _(message: str, **fields: object) -> str:
    """Return a message in the player's language, with its named fields filled in."""
    text = language.translate(message) or message
    return text.format(**fields) if fields else text


def pgettext(context: str, message: str) -> str:
    """Return the translation of a word that means something else elsewhere, such as "Open", by its context."""
    return language.translate(context + "\x04" + message) or message


def ngettext(one: str, many: str, count: int, **fields: object) -> str:
    """Return the form of a message that goes with `count`, which is also one of its fields."""
    text = language.translate_plural(one, abs(count)) or (one if count == 1 else many)
    return text.format(count=number(count), **fields)


def number(value: float, places: int = 0) -> str:
    """Return a number as the player's language writes it, with that many decimal places."""
    return language.format_number(value, places)


def date(text: str) -> str:
    """Return a day, such as 2026-12-25, or a time, such as 2026-12-25 18:30, in the player's language."""
    return language.format_date(text)
