"""The retro theme's drawings: seven-segment counters and a round face. retro.css shows them in that theme alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..platform.browser import callback, element, window
from ..widgets.controls import drawing

if TYPE_CHECKING:
    from ..platform.browser import Element

# The segments' usual letters run clockwise from the top, and g is the middle one.
LIT = {
    "0": "abcdef",
    "1": "bc",
    "2": "abdeg",
    "3": "abcdg",
    "4": "bcfg",
    "5": "acdfg",
    "6": "acdefg",
    "7": "abc",
    "8": "abcdefg",
    "9": "abcdfg",
    "-": "g",
}
ACROSS, DOWN = "l3-3h10l3 3-3 3h-10z", "l3 3v12l-3 3-3-3v-12z"
SEGMENTS = {
    "a": "6 6" + ACROSS,
    "b": "23 7" + DOWN,
    "c": "23 27" + DOWN,
    "d": "6 46" + ACROSS,
    "e": "5 27" + DOWN,
    "f": "5 7" + DOWN,
    "g": "6 26" + ACROSS,
}
DIGIT_WIDTH, DIGIT_HEIGHT = 28, 52
FACE = (
    '<circle cx="12" cy="12" r="11" fill="#ff0"/>'
    '<g class="calm"><path d="M8.5 9v.5m7-.5v.5" stroke-width="2.6"/><path d="M7 14.5c2 4 8 4 10 0"/></g>'
    '<g class="tense"><path d="M8.5 8.5v.5m7-.5v.5" stroke-width="3.2"/><circle cx="12" cy="16" r="2.4"/></g>'
    '<g class="glad"><path d="M2 9.5l3-2h14l3 2M7 15.5c2 3.5 8 3.5 10 0"/>'
    '<path d="M5 8h6c0 5-6 5-6 0zm8 0h6c0 5-6 5-6 0z" fill="#000"/></g>'
    '<path class="dazed" d="M7 7.5l3 3m0-3l-3 3m7-3l3 3m0-3l-3 3M7.5 17.5c2-3.5 7-3.5 9 0"/>'
    '<path class="asleep" d="M6.5 10h4m3 0h4M10 16h4"/>'
)


class Retro:
    """The retro theme's counters and face, which follow the ordinary ones."""

    def __init__(self) -> None:
        face = drawing(FACE)
        face.setAttribute("class", "smiley")
        element("new-game").prepend(face)
        self._counters = [SegmentCounter(element(name)) for name in ("mines-left", "timer")]


class SegmentCounter:
    """A display of three digits or more, which shows the number in the element beside it."""

    def __init__(self, source: Element) -> None:
        self._source = source
        self._picture = drawing("<path/><path/>")
        self._picture.setAttribute("class", "segments")
        source.after(self._picture)
        observer = window.MutationObserver.new(callback(lambda *_records: self._draw()))
        observer.observe(source, window.JSON.parse('{"childList": true}'))
        self._draw()

    def _draw(self) -> None:
        digits = f"{int(self._source.textContent or 0):03d}"
        self._picture.setAttribute("viewBox", f"0 0 {len(digits) * DIGIT_WIDTH} {DIGIT_HEIGHT}")
        self._picture.firstChild.setAttribute("d", _path("8" * len(digits)))
        self._picture.lastChild.setAttribute("d", _path(digits))


def _path(digits: str) -> str:
    return "".join(
        f"M{place * DIGIT_WIDTH} 0m{SEGMENTS[name]}" for place, digit in enumerate(digits) for name in LIT[digit]
    )
