"""What the learner has done. All of it only grows, so an import merges it by taking the greater."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..storage.documents import PROGRESS, merged_progress
from ..storage.store import DAMAGE

if TYPE_CHECKING:
    from ..storage.store import Fields, Store

LESSONS = PROGRESS + "lessons"
VERSION = 1
DONE, STREAK = "done", "streak"  # by idea: 1 once its lesson is finished; the most drills right in a row
PRACTISED = "practised"  # by a mistake's name: 1 once it was put right at the first try


class Progress:
    """The learner's counts in one record. With no store, as in an embed, nothing is read or kept."""

    def __init__(self, store: Store | None, record: str = LESSONS) -> None:
        self.store = store
        self._record = record

    def table(self, name: str) -> dict[str, int]:
        """Return the counts of one kind, such as DONE."""
        return _table(self._read(), name)

    def raise_to(self, name: str, key: str, value: int) -> None:
        """Raise a count to a value, unless it is as high already."""
        fields = self._read()
        table = _table(fields, name)
        if self.store and value > table.get(key, 0):
            table[key] = value
            fields[name] = table
            self.store.write_json(self._record, VERSION, fields, self._merge)

    def _merge(self, text: str) -> bool:
        """Take in counts that this tab overwrote before it had heard of them. Return whether they could be read."""
        try:
            theirs = json.loads(text)
            if not self.store or theirs["version"] != VERSION:
                return False
            self.store.write_json(self._record, VERSION, merged_progress(self._read(), theirs), self._merge)
        except DAMAGE:
            return False
        return True

    def _read(self) -> Fields:
        return self.store.read_json(self._record, VERSION) if self.store else {}


def _table(fields: Fields, name: str) -> dict[str, int]:
    found = fields.get(name)
    return {key: value for key, value in found.items() if type(value) is int} if isinstance(found, dict) else {}
