"""A calendar of daily puzzles, a month at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import WON
from ...play.statistics.streaks import add_days, add_months, days_in, keeps_streak, write_date
from ...text import _, date
from ..platform.browser import listen, set_flag
from ..widgets.controls import button, drawing, fill, tag
from .dates import format_day, weekday

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.statistics.streaks import FirstTries
    from ..platform.browser import Element, Event

A_MONDAY = "2024-01-01"
ARROWS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}
LABELS = {
    "": "{date}",
    "streak": _("{date}: won on the day"),
    "won": _("{date}: won"),
    "lost": _("{date}: not won"),
}


class MonthView:
    """A calendar of the `chosen` date's month. It tells `on_choice` of each new date."""

    def __init__(self, on_choice: Callable[[str], object]) -> None:
        self.chosen = self._today = ""
        self._first_tries: FirstTries = {}
        self._on_choice = on_choice
        self._title = tag("h3", id="month-title", aria_live="polite")
        self._days = tag("div", class_="days", role="group", aria_labelledby="month-title")
        earlier = self._turn_button("M15 5l-7 7 7 7", _("Previous month"), -1)
        self._later = self._turn_button("M9 5l7 7-7 7", _("Next month"), 1)
        names = [tag("span", format_day(add_days(A_MONDAY, day), weekday="short")) for day in range(7)]
        weekdays = tag("div", *names, class_="days soft", aria_hidden="true")
        self.node = tag("div", tag("div", earlier, self._title, self._later), weekdays, self._days, id="calendar")
        listen(self._days, "keydown", self._key)

    def show(self, first_tries: FirstTries, today: str, chosen: str) -> None:
        self._first_tries, self._today, self.chosen = first_tries, today, ""
        self._choose(chosen)

    def _turn_button(self, arrow: str, label: str, months: int) -> Element:
        def turn() -> None:
            year, month = add_months(int(self.chosen[:4]), int(self.chosen[5:7]), months)
            self._choose(min(self._today, write_date(year, month, min(int(self.chosen[8:]), days_in(year, month)))))

        return button(drawing(f'<path d="{arrow}"/>'), turn, class_="icon quiet", aria_label=label)

    def _choose(self, day: str) -> None:
        before, self.chosen = self.chosen, day
        if before[:7] != day[:7]:
            self._draw_month()
        else:
            self._mark(before, False)
        self._mark(day, True)
        self._on_choice(day)

    def _draw_month(self) -> None:
        year, month = int(self.chosen[:4]), int(self.chosen[5:7])
        dates = [write_date(year, month, day + 1) for day in range(days_in(year, month))]
        self._title.textContent = format_day(dates[0], month="long", year="numeric")
        fill(self._days, *[self._day_button(day) for day in dates])
        self._days.firstChild.style.gridColumnStart = str(weekday(dates[0]) + 1)
        set_flag(self._later, "aria-disabled", dates[-1] >= self._today)

    def _day_button(self, day: str) -> Element:
        first_try = self._first_tries.get(day)
        state = "streak" if keeps_streak(first_try) else "won" if first_try and first_try["outcome"] == WON else "lost"
        state = state if first_try else ""
        node = button(str(int(day[8:])), lambda: self._choose(day), data_date=day, data_try=state, tabindex=-1)
        node.setAttribute("aria-label", LABELS[state].format(date=date(day)))
        node.setAttribute("aria-current", "date" if day == self._today else "false")
        node.disabled = day > self._today
        return node

    def _button_of(self, day: str) -> Element:
        return self._days.children.item(int(day[8:]) - 1)

    def _mark(self, day: str, chosen: bool) -> None:
        set_flag(self._button_of(day), "aria-pressed", chosen)
        self._button_of(day).tabIndex = 0 if chosen else -1

    def _key(self, event: Event) -> None:
        if event.key in ARROWS:
            event.preventDefault()
            self._choose(min(self._today, add_days(self.chosen, ARROWS[event.key])))
            self._button_of(self.chosen).focus()
