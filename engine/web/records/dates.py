"""Parts of dates, as the player's language writes them."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..platform.browser import window

if TYPE_CHECKING:
    from typing import Protocol

    class Script(Protocol):
        """What dates.js does."""

        def formatDay(self, date: str, parts: str) -> str: ...
        def weekday(self, date: str) -> int: ...


script: Script = window.surefootHost


def format_day(date: str, **parts: str) -> str:
    """Return a day in the player's language. `parts` are options of Intl.DateTimeFormat, such as month="long"."""
    return str(script.formatDay(date, json.dumps(parts)))


def weekday(date: str) -> int:
    """Return the day of the week, from 0 for Monday."""
    return int(script.weekday(date))
