"""The rules by which a game in progress, a draft, progress or a retry from elsewhere joins what is stored here.

Each function returns ADDED, UPDATED, or nothing if the text brings nothing new. It raises if the browser will not take
the text. `strict` is strict durability.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...core.errors import InputError
from .documents import merged_progress
from .results import no_room
from .saves import ABANDONED, HEAD, RESULT, read_game
from .store import CONFLICT, DAMAGE, FAILED, compact

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.game import Game
    from ...core.work import Work
    from .history import History
    from .store import Store

ADDED, UPDATED = "added", "updated"


def merge_game(history: History, name: str, text: str, strict: bool = False) -> Work[str]:
    """Store a game if it is unknown, or has gone on from the copy or the abandoned result that is here."""
    store, key = history.saves.store, HEAD + name
    while True:
        here, recorded = yield from store.fetch([key, RESULT + name])
        result = history.results.read(RESULT + name, recorded)
        if here or result:
            theirs, ours = (yield from _game_in(text)), (yield from _game_in(here))
            if not theirs:
                return ""
            if here:
                moves = ours.record.moves if ours else theirs.record.moves
                goes_further = len(theirs.record.moves) > len(moves) and theirs.record.moves[: len(moves)] == moves
            elif result:
                clicks = theirs.left + theirs.right + theirs.double
                goes_further = result["outcome"] == ABANDONED and clicks > result["clicks"]
            if not goes_further:
                return ""
        if (yield from _replace(store, key, here, text, strict)):
            return UPDATED if here else ADDED


def merge_draft(history: History, key: str, text: str, strict: bool = False) -> Work[str]:
    """Store a draft if there is none here."""
    return _merge(history, key, lambda here: here or text, strict)


def merge_retry(history: History, key: str, text: str, strict: bool = False) -> Work[str]:
    """Store the link of a retry, unless a longer one is here."""
    return _merge(history, key, lambda here: max((len(here), here), (len(text), text))[1], strict)


def merge_progress(history: History, key: str, text: str, strict: bool = False) -> Work[str]:
    """Merge progress field by field, if it is of the version that is here."""

    def merged(stored: str) -> str:
        try:
            there = json.loads(text)
            here = json.loads(stored or compact({"version": there["version"]}))
            both = merged_progress(here, there) if here["version"] == there["version"] else here
        except DAMAGE:
            return stored
        return stored if both == here else compact(both)

    return _merge(history, key, merged, strict)


def _merge(history: History, key: str, merged: Callable[[str], str], strict: bool) -> Work[str]:
    store = history.saves.store
    while True:
        here = (yield from store.fetch([key]))[0]
        text = merged(here)
        if text == here:
            return ""
        if (yield from _replace(store, key, here, text, strict)):
            return UPDATED if here else ADDED


def _replace(store: Store, key: str, old: str, new: str, strict: bool) -> Work[bool]:
    """Return whether the text was stored. It is not if another tab has changed the old one meanwhile."""
    outcome = yield from store.commit({key: new}, {key: old}, strict)
    if outcome == FAILED:
        raise no_room()
    return outcome != CONFLICT


def _game_in(text: str) -> Work[Game | None]:
    try:
        return (yield from read_game(text, lambda: 0)).game
    except DAMAGE + (InputError,):
        return None
