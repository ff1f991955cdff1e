"""Writes everything as one JSON file, or the results as CSV.

Text is handed to `write` in small pieces, since MicroPython slows down with all that it holds.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...formats.csv_text import csv_heading, csv_line
from ..statistics.measure_table import MEASURES, PACE_COLUMNS
from . import settings
from .documents import DRAFT, EDITOR_DRAFT, PROGRESS
from .result_rows import COLUMNS, FACTS
from .results import RETRY
from .saves import ARCHIVED, HEAD, REPLAY, RESULT
from .store import TRACK, compact

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.work import Work
    from ..statistics.measure_table import Result
    from .history import History

    Progress = Callable[[float], object]  # is told the share that is done, which the steps of the database do not know
    Write = Callable[[str], object]

VERSION = 3
LAST_COLUMNS = ["logic", "imported"] + PACE_COLUMNS
CSV_COLUMNS = FACTS + [measure.name for measure in MEASURES] + LAST_COLUMNS
BATCH, LONG_TEXTS = 50, 10  # how many results, and how many replays or tracks, are read at once
PREFIXES = {"retries": (RETRY,), "games": (HEAD,), "drafts": (EDITOR_DRAFT, DRAFT), "progress": (PROGRESS,)}


class Export:
    """One file's writer. Either of `everything` and `csv` writes the whole of it.

    `write_quoted` writes a text as a JSON string, for a caller that can do so faster than Python.
    """

    def __init__(self, history: History, write: Write, progress: Progress, write_quoted: Write | None = None) -> None:
        self._history = history
        self._store = history.saves.store
        self._write = write
        self._write_quoted = write_quoted or (lambda text: write(json.dumps(text)))
        self._progress = progress
        self._done = self._total = 0

    def everything(self) -> Work[None]:
        write = self._write
        yield from self._count(RESULT, REPLAY, TRACK)
        write(f'{{"surefoot":"backup","version":{VERSION},"columns":{compact(COLUMNS)},"results":[')
        yield from self._results(lambda result: compact(list(map(result.get, COLUMNS))), ",\n")
        write("]")
        yield from self._section("replays", (REPLAY,), len(REPLAY))
        yield from self._section("tracks", (TRACK,), len(TRACK))
        for section in sorted(PREFIXES):
            yield from self._section(section, PREFIXES[section], 0)
        write(',\n"settings":' + compact(self._store.read_json(settings.KEY, settings.VERSION)) + "}\n")

    def csv(self) -> Work[None]:
        yield from self._count(RESULT)
        self._write(csv_heading(CSV_COLUMNS))
        yield from self._results(_csv_line, "")

    def _count(self, *prefixes: str) -> Work[None]:
        for prefix in prefixes:
            keys = [""]
            while keys := (yield from self._store.scan_keys(prefix, keys[-1], 10 * BATCH)):
                self._total += len(keys)

    def _results(self, text_of: Callable[[Result], str], separator: str) -> Work[None]:
        after = ""
        while page := (yield from self._history.results.page(after, BATCH)):
            self._write((separator if after else "") + separator.join([text_of(result) for result in page]))
            after = page[-1]["id"]
            self._advance(len(page))

    def _section(self, section: str, prefixes: tuple[str, ...], cut: int) -> Work[None]:
        """Write the records under some prefixes as an object. `cut` characters are left off each key."""
        self._write(f',\n"{section}":{{')
        separator = ""
        for prefix in prefixes:
            page = [("", "")]
            while page := (yield from self._store.scan(prefix, page[-1][0], LONG_TEXTS)):
                for key, text in page:
                    if prefix == HEAD and self._history.saves.head(key[len(HEAD) :]).get("ended") == ARCHIVED:
                        continue
                    self._write(f"{separator}{json.dumps(key[cut:])}:")
                    self._write_quoted(text)
                    separator = ",\n"
                    yield 0
                self._advance(len(page))
        self._write("}")

    def _advance(self, records: int) -> None:
        self._done += records
        self._progress(self._done / max(self._done, self._total))


def _csv_line(result: Result) -> str:
    values = [result[name] for name in FACTS] + [measure.value(result) for measure in MEASURES]
    values += [result[name] for name in LAST_COLUMNS]
    return csv_line(values)
