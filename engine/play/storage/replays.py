"""The replay of each result, stored as a link, and its pointer track, stored apart."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.record import Record
from ...formats.links.link import read_link_in_slices
from ..session.pointer_path import restore_track
from .saves import REPLAY
from .store import TRACK

if TYPE_CHECKING:
    from ...core.work import Work
    from .store import Store


def replay_links(store: Store, result_ids: list[str]) -> Work[list[str]]:
    """Return the link of each result's replay, or empty text where there is none."""
    return store.fetch([REPLAY + result_id for result_id in result_ids])


def read_replay(store: Store, result_id: str) -> Work[Record | None]:
    """Return a result's game, with its pointer track if that is stored. None if it has no replay."""
    link, track = yield from store.fetch([REPLAY + result_id, TRACK + result_id])
    if not link:
        return None
    record = yield from read_link_in_slices(link)
    if not isinstance(record, Record):
        raise InputError("The replay is damaged: it does not hold a game.")
    yield from restore_track(record, track)
    return record
