"""Rush's row above the board: the score, the time that is left, and the mistakes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.puzzles.rush import MOST_MISTAKES, WARNING_MS
from ...text import _, number
from ..learn.path_view import TICK
from ..platform.browser import element, root
from ..widgets.controls import drawing, icon, tag

if TYPE_CHECKING:
    from ...play.puzzles.rush import Rush


class RushBar:
    """The row of a run. None of it is a live region, so a screen reader reads the clock only when asked."""

    def __init__(self) -> None:
        self._score, self._clock = tag("span", id="rush-score"), tag("span", id="rush-clock", role="timer")
        self._crosses = [tag("span", icon("close")) for _mistake in range(MOST_MISTAKES)]
        self._tally = tag("span", class_="unseen")
        score = tag("span", drawing(TICK), self._score, class_="count", aria_hidden="true")
        clock = tag("span", tag("span", _("Time left:"), class_="unseen"), self._clock)
        crosses = tag("span", *self._crosses, id="rush-mistakes", aria_hidden="true")
        element("new-game").after(tag("div", score, clock, crosses, self._tally, id="rush-bar"))

    def show(self, rush: Rush) -> None:
        self._score.textContent, self._tally.textContent = number(rush.score), rush.tally()
        for index, cross in enumerate(self._crosses):
            cross.toggleAttribute("data-made", index < rush.mistakes)
        root.setAttribute("data-rush", "")

    def show_time(self, left_ms: int) -> None:
        minutes, seconds = divmod((left_ms + 999) // 1000, 60)
        self._clock.textContent = f"{minutes}:{seconds:02}"
        self._clock.toggleAttribute("data-short", left_ms <= WARNING_MS)

    def hide(self) -> None:
        root.removeAttribute("data-rush")
