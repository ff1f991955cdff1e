"""Merges an export into what is stored. In any order, and any number of times, it keeps every result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import settings
from .backup import check_export, each_batch, each_game, each_text
from .merging import ADDED, UPDATED, merge_game, merge_record
from .results import RETRY

if TYPE_CHECKING:
    from ...core.work import Work
    from ..statistics.measure_table import Result
    from .backup import ExportFile
    from .exporting import Progress
    from .history import History
    from .store import Fields


class Import:
    """One import, and its counts of what was new. `added` counts results, and `games` those in progress."""

    def __init__(self, history: History, file: ExportFile, progress: Progress) -> None:
        self.added = self.games = self.updated = self.documents = self.replays = self.tracks = 0
        self._history = history
        self._file = file
        self._progress = progress
        self._done = self._total = 0

    def merge(self) -> Work[Import]:
        """Check the file, then store it a batch at a time. What was stored stays if the room runs out."""
        file = self._file
        outline = yield from check_export(file)
        self._total = outline["results"]
        yield from each_batch(file, outline, self._merge_results)
        yield from each_game(file, outline, self._merge_game)
        for section in ("drafts", "progress", "retries"):
            yield from each_text(file, section, self._merge_document)
        self._merge_settings(outline["settings"])
        return self

    def _merge_results(self, batch: list[Result]) -> Work[None]:
        ids = [result["id"] for result in batch]
        links = yield from self._file.texts("replays", ids)
        tracks = yield from self._file.texts("tracks", ids)
        merged = yield from self._history.results.merge(list(zip(batch, links, tracks)))
        self.added += merged.added
        self.updated += merged.updated
        self.replays += merged.replays
        self.tracks += merged.tracks
        self._done += len(batch)
        self._progress(self._done / self._total)

    def _merge_game(self, key: str, text: str) -> Work[None]:
        outcome = yield from merge_game(self._history.results, key, text)
        self.games += outcome == ADDED
        self.updated += outcome == UPDATED

    def _merge_document(self, key: str, text: str) -> Work[None]:
        is_new = yield from merge_record(self._history.saves.store, key, text)
        if key.startswith(RETRY):
            self.replays += is_new
        else:
            self.documents += is_new

    def _merge_settings(self, there: Fields) -> None:
        store = self._history.saves.store
        here = store.read_json(settings.KEY, settings.VERSION)
        if there.get("version") == settings.VERSION and set(there) - set(here):
            store.write_json(settings.KEY, settings.VERSION, dict(there, **here))
            self.documents += 1
