"""Deletes old replays or pointer tracks, when the player asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import PlayerError
from .store import FAILED

if TYPE_CHECKING:
    from ...core.work import Work
    from .history import History


def delete_before(history: History, date: str, prefixes: tuple[str, ...]) -> Work[int]:
    """Delete what lies under some prefixes for the games begun before a date. Returns how many the first had."""
    store, after, count = history.saves.store, "", 0
    while page := (yield from history.results.page(after)):
        after = page[-1]["id"]
        if ids := [result["id"] for result in page if result["began"] < date]:
            count += sum(map(bool, (yield from store.fetch([prefixes[0] + name for name in ids]))))
            if (yield from store.commit({prefix + name: "" for prefix in prefixes for name in ids})) == FAILED:
                raise PlayerError("This browser's storage is blocked, so not everything was deleted.")
    return count
