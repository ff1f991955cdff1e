"""The rules by which a game in progress, a draft, progress or a retry from elsewhere joins what is stored here.

The import and the migration share them. Each raises if the browser will not take the text.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .copies import fork_name, leads_to, origin, replay_moves, saved_moves
from .documents import PROGRESS, merged_progress
from .results import RETRY, store_merged
from .saves import ABANDONED, HEAD, REPLAY, RESULT, as_assisted
from .store import DAMAGE, compact

if TYPE_CHECKING:
    from ...core.work import Work
    from .results import Results
    from .store import Store, Texts

ADDED, UPDATED = "added", "updated"


def merge_game(results: Results, key: str, text: str) -> Work[str]:
    """Store a game, unless all of its moves are here already. Return ADDED, UPDATED or nothing."""
    store, name = results.store, key[len(HEAD) :]
    while True:
        saves = {other: store.read(other) for other in store.keys(HEAD) if origin(other) == origin(key)}
        place = yield from _place_for(results, name, text, saves)
        if not place:
            return ""
        here = saves.get(place, "")
        if (yield from store_merged(store, {place: text if place == key else as_assisted(text)}, {place: here})):
            return UPDATED if here else ADDED


def merge_record(store: Store, key: str, text: str) -> Work[bool]:
    """Merge a draft, progress or a retry, and return whether it brought anything."""
    while True:
        (here,) = yield from store.fetch([key])
        if key.startswith(RETRY):
            both = max((len(here), here), (len(text), text))[1]
        else:
            both = _merged_progress(here, text) if key.startswith(PROGRESS) else here or text
        if both == here:
            return False
        if (yield from store_merged(store, {key: both}, {key: here})):
            return True


def _place_for(results: Results, name: str, text: str, saves: Texts) -> Work[str]:
    """Return the key for a game: that of a copy from which it has gone on, its own, or a fork's. Or none."""
    store, key = results.store, HEAD + name
    recorded, link = yield from store.fetch([RESULT + name, REPLAY + name])
    result = results.read(RESULT + name, recorded)
    is_finished = result and result["outcome"] != ABANDONED
    replays = yield from store.scan(REPLAY + origin(name))
    moves = (yield from saved_moves(text)) if saves or result or replays else None
    if moves is None:  # there is nothing to compare, or no way to
        return "" if key in saves or result else key
    if is_finished and not link:
        return ""
    for _key, link in replays:
        if leads_to(moves, (yield from replay_moves(link))):
            return ""
    earlier = []
    for other, saved in saves.items():
        ours = yield from saved_moves(saved)
        if leads_to(moves, ours):
            return ""
        if leads_to(ours, moves):
            earlier.append(other)
    if earlier or not (key in saves or is_finished):
        return min(earlier or [key])
    fork = fork_name(name, moves)
    return "" if any((yield from store.fetch([HEAD + fork, RESULT + fork]))) else HEAD + fork


def _merged_progress(stored: str, text: str) -> str:
    """Return progress merged field by field, if it is of the version that is here."""
    try:
        there = json.loads(text)
        here = json.loads(stored or compact({"version": there["version"]}))
        both = merged_progress(here, there) if here["version"] == there["version"] else here
    except DAMAGE:
        return stored
    return stored if both == here else compact(both)
