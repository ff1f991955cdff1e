"""Makes the result of a game that was played in another program.

Its id comes from the file's date and a digest of the game, so that the same file counts once on any device.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.game import Game
from ...formats.links.link import write_link_in_slices
from ..statistics.streaks import days_in, read_date
from .level_names import custom_name, levels_that_fit
from .result_rows import measured_result
from .stamps import DIGITS, TIME_DIGITS
from .store import compact, digest

if TYPE_CHECKING:
    from ...core.record import Record
    from ...core.work import Work
    from .results import Entry

FIRST_YEAR = 1970


def imported_entry(record: Record, played: str, otherwise: str) -> Work[Entry]:
    """Return what `Results.merge` stores for a replay. An unfinished game counts as abandoned.

    `played` is the file's own time, as "2026-12-25 18:30" with or without ":45". If it is empty or no time, the game
    began at `otherwise`, which has that form too, and it lies before every game that has a date.
    """
    game = Game(record, 0)
    while game.cursor < len(record.moves):
        game.step()
        yield 0
    seconds = _seconds(played)
    name = _base_36(1000 * max(seconds, 0)) + digest(compact([game.grid.width, bytes(game.layout).hex(), record.moves]))
    result = yield from measured_result(name, (otherwise if seconds < 0 else played)[:16], game)
    result.update(level=_level(game), imported=1)

    return result, (yield from write_link_in_slices(record)), ""


def _level(game: Game) -> str:
    mines = sum(map(bool, game.layout))
    exact = [level.name for level in levels_that_fit(game.grid, mines) if level.mines == (mines, mines)]
    return exact[0] if exact else custom_name(game.grid, mines)


def _seconds(time: str) -> int:
    """Return the seconds from 1970 to a time, as if it were in UTC, or -1 if it is no such time."""
    try:
        year, month, day = (int(part) for part in read_date(time[:10], "").split("-"))
        hour, minute, second = int(time[11:13]), int(time[14:16]), int(time[17:] or "0")
    except (InputError, ValueError):
        return -1
    is_plain = time[:16] == f"{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}"
    if not (is_plain and year >= FIRST_YEAR and 0 <= hour < 24 and 0 <= minute < 60 and 0 <= second < 60):
        return -1
    days = sum(337 + days_in(past, 2) for past in range(FIRST_YEAR, year))
    days += sum(days_in(year, past) for past in range(1, month)) + day - 1
    return ((24 * days + hour) * 60 + minute) * 60 + second


def _base_36(number: int) -> str:
    return "".join(DIGITS[number // 36 ** (TIME_DIGITS - 1 - place) % 36] for place in range(TIME_DIGITS))
