"""Reads an export a piece at a time, and checks it whole before anything is changed."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...core.errors import InputError, quote
from ..statistics.streaks import read_date
from .exporting import BATCH, PREFIXES, VERSION
from .migration import old_games
from .result_rows import FIRST_COLUMNS, read_table
from .store import DAMAGE, first_line, upgraded

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from ...core.work import Work
    from ..statistics.measure_table import Result
    from .store import Fields, Upgrade

    TakeText = Callable[[str, str], Work[None]]  # is given a key and its text

    class ExportFile(Protocol):
        """A parsed export that stays outside Python: MicroPython slows down with every object that it holds."""

        def outline(self) -> Work[Fields]:
            """Return its fields, with a list of `results` given as its length, and an object of texts as True."""

        def rows(self, begin: int, end: int) -> Work[list[list[Any]]]: ...
        def keys(self, section: str) -> Work[list[str]]: ...
        def texts(self, section: str, keys: list[str]) -> Work[list[str]]: ...


MAX_BYTES = 500_000_000  # the file is read as one string, and Chromium's longest has 537 million characters
UPGRADES: list[Upgrade] = [
    lambda outline: dict(outline, columns=FIRST_COLUMNS, tracks=True, progress=True),
    lambda outline: dict(outline, retries=True, games_in_parts=True),
]
TEXT_SECTIONS = ("replays", "tracks", "retries", "games", "drafts", "progress")
HOURS, MINUTES = {f" {hour:02}:" for hour in range(24)}, {f"{minute:02}" for minute in range(60)}


def check_export(file: ExportFile) -> Work[Fields]:
    """Return the outline of a sound export, as of today's version."""
    outline = yield from file.outline()
    if outline.get("surefoot") != "backup" or type(outline.get("version")) is not int or outline["version"] < 1:
        raise InputError("The file is not a Surefoot export.")
    if outline["version"] > VERSION:
        raise InputError("The file is from a newer release of Surefoot. Update this one to import it.")
    outline = upgraded(outline, VERSION, UPGRADES)
    for section in TEXT_SECTIONS:
        if outline.get(section) is not True:
            raise _damaged(section)
    if not isinstance(outline.get("settings"), dict):
        raise _damaged("settings")
    try:
        yield from each_batch(file, outline, lambda batch: _check_dates(batch, "results"))
    except DAMAGE:
        raise _damaged("results") from None
    yield from each_game(file, outline, _check_game)
    return outline


def each_batch(file: ExportFile, outline: Fields, take: Callable[[list[Result]], Work[None]]) -> Work[None]:
    """Hand `take` the file's results, a batch at a time."""
    for begin in range(0, outline["results"], BATCH):
        yield from take(read_table(outline["columns"], (yield from file.rows(begin, begin + BATCH))))


def each_text(file: ExportFile, section: str, take: TakeText) -> Work[None]:
    """Hand `take` each record of a section. One whose key does not belong there is left out."""
    for key in (yield from file.keys(section)):
        if key.startswith(PREFIXES[section]):
            yield from take(key, (yield from file.texts(section, [key]))[0])


def each_game(file: ExportFile, outline: Fields, take: TakeText) -> Work[None]:
    """Hand `take` each game in progress, as one record."""
    if outline.get("games_in_parts"):
        keys = yield from file.keys("games")
        for key, text in old_games(dict(zip(keys, (yield from file.texts("games", keys))))):
            yield from take(key, text)
    else:
        yield from each_text(file, "games", take)


def _check_game(_key: str, text: str) -> Work[None]:
    """Check the dates that its result will have. A game that was exported damaged must not stop the rest."""
    try:
        head = json.loads(first_line(text))
    except DAMAGE:
        return
    if isinstance(head, dict) and all(isinstance(head.get(field), str) for field in ("began", "daily")):
        yield from _check_dates([head], "games")


def _check_dates(games: list[Fields], section: str) -> Work[None]:
    """Refuse a date in another spelling: streaks compare dates as text, so it would break one in silence."""
    for field, is_plain in (("began", _is_time), ("daily", lambda text: not text or _is_day(text))):
        for text in {game[field] for game in games}:
            if not is_plain(text):
                raise InputError("{name} {value}: {cause}", name=field, value=quote(text), cause=_damaged(section))
        yield 0


def _is_time(text: str) -> bool:
    return text[10:14] in HOURS and text[14:] in MINUTES and _is_day(text[:10])


def _is_day(text: str) -> bool:
    try:
        return read_date(text, "") == text
    except InputError:
        return False


def _damaged(section: str) -> InputError:
    # Translators: {section} is a name in the file, such as "results", and stays in English.
    return InputError("The file's {section} are damaged. Nothing was imported.", section=section)
