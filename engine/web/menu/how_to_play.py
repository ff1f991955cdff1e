"""The rules of the game in play, and the controls of the device in hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import XMAS
from ...text import _
from ..platform.browser import window
from ..widgets.controls import button, fill, tag
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.rules import Rules
    from ...play.input.gestures import Gestures
    from ...play.storage.settings import Settings


class HowToPlay(Dialog):
    """The dialog "How to play"."""

    def __init__(
        self, rules: Callable[[], Rules], gestures: Gestures, settings: Settings, show_keys: Callable[[], object]
    ) -> None:
        self._rules, self._gestures = rules, gestures
        self._settings = settings
        self._text = tag("div", class_="stack", id="help")
        buttons = button(_("Keys"), self.closing(show_keys)), button(_("Play"), self.close, class_="primary")
        super().__init__("help", _("How to play"), self._text, tag("p", *buttons, class_="actions"))

    def update(self) -> None:
        by_finger = self._gestures.by_finger or bool(window.matchMedia("(pointer: coarse)").matches)
        lines = _xmas(by_finger) if self._rules() is XMAS else _classic(by_finger, self._settings.left_chords)
        lines.append(_("Hint shows where to look. Press again for why, and again for the move."))
        fill(self._text, *[tag("p", line) for line in lines])


def _classic(by_finger: bool, left_chords: bool) -> list[str]:
    goal = _("Open every cell that has no mine. A number counts the mines in the eight cells around it.")
    if by_finger:
        moves = _("Tap opens a cell. Hold flags a mine. The Flag button swaps tap and hold.")
        chord = _("Tap a number whose mines are all flagged to open the rest around it.")
    else:
        moves = _("Click opens a cell. Right click flags a mine.")
        chord = _(
            "Press both buttons, or the middle one, on a number whose mines are all flagged to open the rest around it."
        )
        if left_chords:
            chord = _(
                "Click a number whose mines are all flagged to open the rest around it. So do both buttons together."
            )
    return [goal, moves, chord, _("Turn on Why and press a covered cell to learn whether it is safe.")]


def _xmas(by_finger: bool) -> list[str]:
    return [
        _("Dig up every present. A number adds up what lies around it: coal 1, small present 2, large present 3."),
        _("Presents score that much, and coal costs 5."),
        _("Double tap digs. Tap marks where you think the coal is.")
        if by_finger
        else _("Double click digs. Click marks where you think the coal is."),
    ]
