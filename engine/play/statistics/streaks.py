"""The daily puzzle's dates, its streaks, and a result that gives nothing away. Dates are text, such as 2026-12-25."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.game import WON
from ...core.measures import percent
from ...core.order import in_order
from ...core.strings import DIGITS
from ...text import _, ngettext
from ..words import seconds

if TYPE_CHECKING:
    from .measure_table import Result

    FirstTries = dict[str, Result]  # by date


def read_date(text: str, today: str) -> str:
    parts = (text.strip() or today).split("-")
    if len(parts) == 3 and len(parts[0]) == 4 and all(0 < len(part) <= 4 and not part.strip(DIGITS) for part in parts):
        year, month, day = (int(part) for part in parts)
        if year and 1 <= month <= 12 and 1 <= day <= days_in(year, month):
            return write_date(year, month, day)
    raise InputError("It is not a date such as 2026-12-25.")


def write_date(year: int, month: int, day: int) -> str:
    return f"{year:04}-{month:02}-{day:02}"


def days_in(year: int, month: int) -> int:
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return (31, 29 if leap else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]


def add_days(date: str, days: int) -> str:
    """Return the date that many days later, or earlier: four weeks at most."""
    year, month, day = (int(part) for part in date.split("-"))
    day += days
    if day < 1:
        year, month = add_months(year, month, -1)
        day += days_in(year, month)
    elif day > days_in(year, month):
        day -= days_in(year, month)
        year, month = add_months(year, month, 1)
    return write_date(year, month, day)


def add_months(year: int, month: int, months: int) -> tuple[int, int]:
    year, index = divmod(12 * year + month - 1 + months, 12)
    return year, index + 1


def keeps_streak(first_try: Result | None) -> bool:
    """Return whether a first try was won, unassisted, and begun on the day itself."""
    if not first_try or first_try["assisted"]:
        return False
    return bool(first_try["outcome"] == WON and first_try["began"][:10] == first_try["daily"])


def streak(first_tries: FirstTries, today: str) -> int:
    """Return the days in a row that kept the streak. Today's puzzle may still be to come."""
    date = today if today in first_tries else add_days(today, -1)
    days = 0
    while keeps_streak(first_tries.get(date)):
        days += 1
        date = add_days(date, -1)
    return days


def best_streak(first_tries: FirstTries) -> int:
    runs: dict[str, int] = {}  # the streak at each date
    for date in in_order([date for date, first_try in first_tries.items() if keeps_streak(first_try)]):
        runs[date] = runs.get(add_days(date, -1), 0) + 1
    return max(list(runs.values()) + [0])


def result_text(first_try: Result, days: int) -> str:
    """Return a daily result as a line to paste in a chat."""
    date = first_try["daily"]
    if first_try["outcome"] == WON:
        time = seconds(first_try["time_ms"])
        alone = _("Surefoot daily {date}: won in {time}.", date=date, time=time)
        helped = _("Surefoot daily {date}: won in {time}, with help.", date=date, time=time)
    else:
        cleared = percent(first_try["solved_bbbv"], first_try["bbbv"])
        alone = _("Surefoot daily {date}: {percent}% cleared.", date=date, percent=cleared)
        helped = _("Surefoot daily {date}: {percent}% cleared, with help.", date=date, percent=cleared)
    text = helped if first_try["assisted"] else alone
    return text + " " + ngettext("Streak: {count} day.", "Streak: {count} days.", days) if days else text
