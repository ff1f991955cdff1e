"""Deletes the history, or old replays or pointer tracks, when the player asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import PlayerError
from .exporting import LONG_TEXTS
from .results import RETRY, SUMMARY, UNCOUNTED, WINS
from .saves import FIRST_TRIES, REPLAY, RESULT, STREAK
from .store import FAILED, TRACK

if TYPE_CHECKING:
    from ...core.work import Work
    from .history import History


def erase(history: History) -> Work[None]:
    """Delete every result, replay and track, and what was worked out from them."""
    store = history.saves.store
    blind_reads = store.blind_reads
    for prefix in (RESULT, REPLAY, TRACK, RETRY, UNCOUNTED, WINS):
        keys = [""]
        while keys := (yield from store.scan_keys(prefix, keys[-1])):
            store.change(dict.fromkeys(keys + [SUMMARY], ""))
            yield 0
    if store.blind_reads > blind_reads:
        raise _blocked()
    store.change(dict.fromkeys((FIRST_TRIES, STREAK, SUMMARY), ""))


def delete_before(history: History, date: str, prefixes: tuple[str, ...]) -> Work[int]:
    """Delete what lies under some prefixes for the games begun before a date. Returns how many the first had."""
    store, after, count = history.saves.store, "", 0
    blind_reads = store.blind_reads
    while page := (yield from history.results.page(after, LONG_TEXTS)):
        after = page[-1]["id"]
        if ids := [result["id"] for result in page if result["began"] < date]:
            count += sum(map(bool, (yield from store.fetch([prefixes[0] + name for name in ids]))))
            if (yield from store.commit({prefix + name: "" for prefix in prefixes for name in ids})) == FAILED:
                raise _blocked()
    if store.blind_reads > blind_reads:
        raise _blocked()
    return count


def _blocked() -> PlayerError:
    return PlayerError("This browser's storage is blocked, so not everything was deleted.")
