"""The daily puzzle's dialog: the streak, a calendar of past days, and each day's result to send."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.statistics.streaks import best_streak, result_text, streak
from ...text import _, date, ngettext, number
from ..files.home import page_home
from ..files.send import COPIED, REFUSED, has_sheet, send
from ..widgets.controls import button, tag
from ..widgets.dialog import Dialog
from .month_view import MonthView

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.statistics.streaks import FirstTries


class DailyDialog(Dialog):
    """The calendar of daily puzzles. `play` is given the date that was chosen."""

    def __init__(self, play: Callable[[str], object]) -> None:
        self._first_tries: FirstTries = {}
        self._today = ""
        self._streak = tag("p", id="daily-streak")
        self._month = MonthView(self._show_day)
        self._result = tag("p", id="daily-result", aria_live="polite")
        self._page = page_home().page
        self._link = tag("p", id="daily-link", class_="soft")
        self._status = tag("p", class_="soft", role="status")
        self._play = button("", self.closing(lambda: play(self._month.chosen)))
        label = _("Share result") if has_sheet(self._page) else _("Copy result")
        self._send = button(label, self._send_result, class_="primary")
        actions = tag("div", self._play, self._send, class_="actions")
        text = tag("div", self._result, self._link, id="daily-text")
        super().__init__("daily", _("Daily puzzle"), self._streak, self._month.node, text, self._status, actions)

    def show(self, first_tries: FirstTries, today: str, day: str) -> None:
        self._first_tries, self._today = first_tries, today
        self._streak.textContent = ngettext(
            "Streak: {count} day. Best streak: {best}.",
            "Streak: {count} days. Best streak: {best}.",
            streak(first_tries, today),
            best=number(best_streak(first_tries)),
        )
        self._month.show(first_tries, today, day)
        self.open()
        (self._play if self._send.hidden else self._send).focus()

    def _show_day(self, day: str) -> None:
        first_try = self._first_tries.get(day)
        self._send.hidden = not first_try
        self._link.textContent = f"{self._page}#daily={day}" if first_try else ""
        self._play.textContent = _("Play again") if first_try else _("Play")
        self._play.className = "" if first_try else "primary"
        if first_try:
            self._result.textContent = result_text(first_try, streak(self._first_tries, day))
            self._status.textContent = _("This is your first try. It gives nothing away about the board.")
        else:
            self._result.textContent = _("{date}: no result yet.", date=date(day))
            self._status.textContent = _("A win on the day, at the first try and without help, adds to the streak.")

    def _send_result(self) -> None:
        def tell(outcome: str) -> None:
            if outcome == COPIED:
                self._status.textContent = _("Copied.")
            elif outcome == REFUSED:
                self._status.textContent = _("The browser refused. Select the text instead.")

        send(str(self._result.textContent), str(self._link.textContent), tell)
