"""Shows the streak: in the small print of the Daily tab, and in a bar beside a daily puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.storage.saves import RESULT, STREAK
from ...text import _, date, ngettext
from ..platform.browser import Timer, document, element, listen, root, window
from ..platform.runner import Runner
from ..widgets.controls import button, drawing, tag
from .dates import format_day

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.scene import Scene
    from ...play.stage import Stage
    from ...play.storage.saves import Saves

MINUTE_MS = 60_000
CALENDAR = '<path d="M4 6h16v14H4zm4-3v4m8-4v4m-7 6.5l2 2 4-4"/>'


class DailyNote:
    """The date and the streak as last stored. Counting it needs late code: `count_streak` does, and stores it."""

    def __init__(
        self,
        stage: Stage,
        saves: Saves,
        count_streak: Callable[[], object],
        day_changed: Callable[[], object],
        show_calendar: Callable[[str], object],
    ) -> None:
        self._saves = saves
        self._day_changed = day_changed
        self._today = saves.local_time()[:10]
        self._timer = Timer(self.show)
        self._on_board = ""  # the date of the puzzle, if it is a daily one
        self._date, self._streak = tag("b"), tag("span")
        calendar = button(drawing(CALENDAR), lambda: show_calendar(self._on_board), aria_haspopup="dialog")
        calendar.append(_("Calendar"))
        self._bar = tag("div", tag("p", self._date, self._streak), calendar, id="daily-bar")
        element("dock").prepend(self._bar)
        self._follow(stage.scene)
        stage.on_scene(self._follow)
        self.show()
        listen(document, "visibilitychange", lambda _event: self.show())  # a tab may be left open overnight
        listen(window, "focus", lambda _event: self.show())
        if not saves.store.read(STREAK):
            Runner().start(saves.store.scan_keys(RESULT, count=1), lambda found: found and count_streak())

    def show(self) -> None:
        today = self._saves.local_time()[:10]
        text = format_day(today, month="short", day="numeric")
        stored, _space, last_day = self._saves.store.read(STREAK).partition(" ")
        days = int(stored) if stored.isdigit() and today <= last_day else 0
        streak = ngettext("Streak: {count} day.", "Streak: {count} days.", days)
        self._streak.textContent = streak if days else _("No streak yet.")
        if days:
            # Translators: on the Daily tab, which has little room: today's date, and the streak.
            text = ngettext("{date} \xb7 {count} day", "{date} \xb7 {count} days", days, date=text)
        element("daily-note").textContent = text
        # On every minute: one long wait for midnight would be thrown out by sleep, or by a change of the clock.
        self._timer.set(MINUTE_MS - int(window.Date.now() % MINUTE_MS))
        if today != self._today:
            self._today = today
            self._day_changed()

    def _follow(self, scene: Scene) -> None:
        self._on_board = scene.session.daily if scene.session else ""
        self._bar.hidden = not self._on_board
        root.toggleAttribute("data-daily", bool(self._on_board))
        if self._on_board:
            self._date.textContent = date(self._on_board)
