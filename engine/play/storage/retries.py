"""Games that went on after a loss was undone, and were not won. They have no result, but their mistakes count."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...formats.links.link import write_link_in_slices

if TYPE_CHECKING:
    from ...core.record import Record
    from ...core.work import Work
    from .store import Store

RETRY = "retry:"
MOST_RETRIES = 10


def keep_retry(store: Store, name: str, record: Record) -> Work[None]:
    """Store a game's replay, and drop the oldest beyond MOST_RETRIES."""
    store.try_write(RETRY + name, (yield from write_link_in_slices(record)))
    for key in store.keys(RETRY)[:-MOST_RETRIES]:
        store.write(key, "")


def retries(store: Store) -> list[tuple[str, str]]:
    """The name and the replay's link of each."""
    return [(key[len(RETRY) :], store.read(key)) for key in store.keys(RETRY)]
