"""The small print of the Daily button: today's date, and the streak."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.storage.saves import RESULT, STREAK
from ...text import ngettext
from ..platform.browser import Timer, document, element, listen, window
from ..platform.runner import Runner
from .dates import format_day

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.storage.saves import Saves

MINUTE_MS = 60_000


class DailyNote:
    """The date and the streak as last stored. Counting it needs late code: `count_streak` does, and stores it."""

    def __init__(self, saves: Saves, count_streak: Callable[[], object], day_changed: Callable[[], object]) -> None:
        self._saves = saves
        self._day_changed = day_changed
        self._today = saves.local_time()[:10]
        self._timer = Timer(self.show)
        self.show()
        listen(document, "visibilitychange", lambda _event: self.show())  # a tab may be left open overnight
        listen(window, "focus", lambda _event: self.show())
        if not saves.store.read(STREAK):
            Runner().start(saves.store.scan_keys(RESULT, count=1), lambda found: found and count_streak())

    def show(self) -> None:
        today = self._saves.local_time()[:10]
        text = format_day(today, month="short", day="numeric")
        days, _, last_day = self._saves.store.read(STREAK).partition(" ")
        if days.isdigit() and int(days) and today <= last_day:
            # Translators: on the Daily button, which has little room: today's date, and the streak.
            text = ngettext("{date} \xb7 {count} day", "{date} \xb7 {count} days", int(days), date=text)
        element("daily-note").textContent = text
        # On every minute: one long wait for midnight would be thrown out by sleep, or by a change of the clock.
        self._timer.set(MINUTE_MS - int(window.Date.now() % MINUTE_MS))
        if today != self._today:
            self._today = today
            self._day_changed()
