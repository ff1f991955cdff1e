"""Unique names that sort in the order they were made, even if the device's clock is set back."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
TIME_DIGITS = 9


class Stamps:
    """A source of stamps. `by_clock` makes one: the time in base 36, and then the letters of the tab."""

    def __init__(self, by_clock: Callable[[], str]) -> None:
        self._by_clock = by_clock
        self._latest = ""

    def follow(self, stamps: list[str]) -> None:
        """Make later ones than these from now on. An import may have brought names that are no stamps."""
        for stamp in stamps:
            time = stamp[:TIME_DIGITS]
            if self._latest < time < "z" and len(time) == TIME_DIGITS and not time.strip(DIGITS):
                self._latest = time

    def make(self) -> str:
        stamp = self._by_clock()
        time = stamp[:TIME_DIGITS]
        self._latest = time if time > self._latest else _plus_one(self._latest)
        return self._latest + stamp[TIME_DIGITS:]


def _plus_one(time: str) -> str:
    front = time.rstrip("z")
    return front[:-1] + DIGITS[DIGITS.index(front[-1]) + 1] + "0" * (len(time) - len(front))
