"""Works out the pace of stored games from their replays, and adds it to their results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.record import Record
from ...formats.links.link import read_link_in_slices
from ...solver.pace import pace
from ..statistics.measure_table import PACE_COLUMNS, PACE_KINDS, PACE_PATTERNS
from .result_rows import NO_PACE, lacks_pace
from .results import PACED, UNCOUNTED, Results, record_text
from .saves import REPLAY, RESULT
from .store import DAMAGE, FAILED, STORED

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.work import Work
    from ...solver.pace import Pace
    from .store import Store

PAGE = 20


class Pacer:
    """The giver of a pace to results. Its work can be dropped at any point, since each result takes one transaction."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._results = Results(store)

    def add(self, result_id: str) -> Work[str]:
        """Store a result's pace, or that its replay gives none. Return the outcome, or nothing if nothing was due."""
        key = RESULT + result_id
        text, link = yield from self._store.fetch([key, REPLAY + result_id])
        result = self._results.read(key, text)
        if not (result and link and lacks_pace(result)):  # an import may yet bring the replay
            return ""
        result.update((yield from _columns_from(link)))
        if self._store.failing:  # the result may wait in memory, to be stored only with its replay
            return FAILED
        mark = UNCOUNTED + result_id
        (marked,) = yield from self._store.fetch([mark])
        texts = {key: record_text(result), mark: marked + PACED}
        # It is a conflict if Undo, Erase history or another tab has changed the result meanwhile.
        return (yield from self._store.commit(texts, {key: text, mark: marked}))

    def fill_in(self, gained: Callable[[], object]) -> Work[None]:
        """Add the pace to each result that lacks it, newest first, and call `gained`. It ends if the room runs out."""
        after = ""
        while not self._store.failing and (page := (yield from self._results.page(after, PAGE, backwards=True))):
            for result in page:
                outcome = (yield from self.add(result["id"])) if lacks_pace(result) else ""
                if outcome == FAILED:
                    return
                if outcome == STORED:
                    gained()
            after = page[-1]["id"]


def pace_columns(found: Pace) -> dict[str, int]:
    """Return a pace as the values of PACE_COLUMNS."""
    columns = dict.fromkeys(PACE_COLUMNS, 0)
    for kind in PACE_KINDS:
        columns[kind + "_moves"], columns[kind + "_ms"] = found.moves[kind], found.time_ms[kind]
    for pattern, time_ms in zip(found.patterns, found.charged_ms):
        if pattern:
            columns[PACE_PATTERNS[pattern] + "_moves"] += 1
            columns[PACE_PATTERNS[pattern] + "_ms"] += time_ms
    return columns


def _columns_from(link: str) -> Work[dict[str, int]]:
    try:
        record = yield from read_link_in_slices(link)
        if isinstance(record, Record):
            columns = pace_columns((yield from pace(record)))
            if min(columns.values()) >= 0:  # or the result would be taken for damaged
                return columns
    except DAMAGE + (InputError,):
        pass
    return {NO_PACE: 1}
