"""Moves what releases 1 and 2 kept in localStorage into the database. Nothing else knows their keys.

Each step stores some data and then a receipt for each old text, with strict durability. Only then are the old keys
removed, if they are unchanged. A kill before the receipt repeats a merge, which does no harm. A key that is still there
after it, or that comes back because the browser had not written its removal to disk, is known by its receipt and is
only removed. So it cannot undo what the player has done since.
"""

from __future__ import annotations

import json
from hashlib import sha256
from typing import TYPE_CHECKING

from .documents import DRAFT, PROGRESS
from .merging import merge_game, merge_record
from .result_rows import FIRST_COLUMNS, read_table
from .results import RETRY, store_merged
from .saves import game_head
from .store import DAMAGE, aside_key, compact, versioned

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping
    from typing import Protocol

    from ...core.work import Work
    from .history import History
    from .store import Fields

    Texts = dict[str, str]

    class OldStorage(Protocol):
        """The old keys, without the project's prefix."""

        def keys(self, prefix: str) -> list[str]: ...
        def read(self, key: str) -> str: ...
        def remove(self, texts: Texts) -> None:
            """Remove all of these keys, or none if one holds other text by now."""


GAME, PARTS, RESULT, SHARD, ASIDE, FIRST_TRIES = "game:", "moves:", "result:", "results:", "aside:", "first-tries"
LINK, REPLAY, TRACK = "link:", "replay:", "track:"  # release 2 wrote its replays as `link:`
NOTES = ("discarded", "streak", FIRST_TRIES, "editor", DRAFT, PROGRESS, RETRY)  # these keep their keys
CACHE = "summary"  # release 1's
MOVED = "moved:"  # in the database: receipts, and each game and its parts as they were last moved
NEWEST_VERSION = 2  # of an old game or table of results
MOVES_A_PART = 32
MOST_PARTS = 100_000
KEYS_A_STEP = 20


class Migration:
    """The move from the old keys, in two steps. Each raises if the database fails, and can be run again."""

    def __init__(self, old: OldStorage, history: History) -> None:
        self.share = 0.0  # of the history's keys, how many have been moved
        self._old = old
        self._results = history.results
        self._store = history.saves.store

    def move_games(self) -> Work[None]:
        """Move all that the first move may need. It comes before `move_history`."""
        for name in sorted({key.split(":")[1] for key in self._old.keys(GAME) + self._old.keys(PARTS)}):
            yield from self._move_game(name)
        for prefix in NOTES:
            for key in self._old.keys(prefix):
                for text in (yield from self._unmoved([key])).values():
                    yield from self._move_note(key, text)

    def move_history(self) -> Work[None]:
        """Move the results, with their replays and tracks, and what was set aside."""
        # A game can have a result in two tables, so its replay stays until every table has gone.
        tables = self._old.keys(SHARD) + self._old.keys(RESULT)
        keys = self._old.keys(LINK) + self._old.keys(REPLAY) + self._old.keys(TRACK)
        steps = range(0, len(keys), KEYS_A_STEP)
        with_replays = {key.split(":")[1] for key in keys}
        for key in tables:
            for text in (yield from self._unmoved([key])).values():
                yield from self._move_table(key, text, with_replays)
            self.share += 1 / (len(tables) + len(steps))
        some_are_left = bool(self._old.keys(SHARD) + self._old.keys(RESULT))
        for begin in steps:
            yield from self._move_replays(keys[begin : begin + KEYS_A_STEP], some_are_left)
            self.share += 1 / (len(tables) + len(steps))
        yield from self._set_aside((yield from self._unmoved(self._old.keys(ASIDE))))
        if cache := self._old.read(CACHE):
            self._old.remove({CACHE: cache})
        self.share = 1

    def _move_game(self, name: str) -> Work[None]:
        key, parts = GAME + name, f"{PARTS}{name}:"
        texts = {found: self._old.read(found) for found in self._old.keys(parts) + [key]}
        if _version(texts[key]) > NEWEST_VERSION:
            return
        # A tab of an old release may yet write a head that names these parts.
        records = {MOVED + part: text for part, text in texts.items() if part != key}
        earlier = yield from self._store.scan(MOVED + parts, count=MOST_PARTS)
        game = _whole_game(key, dict({part[len(MOVED) :]: text for part, text in earlier}, **texts))
        if not game:
            yield from self._set_aside((yield from self._unmoved(list(texts))), records)
            return
        here, before = yield from self._store.fetch([key, MOVED + key])
        if before and game_head(game)["touched"] <= game_head(before)["touched"]:
            self._old.remove(texts)
            return
        records[MOVED + key] = game
        if before and here == before:
            records[key] = game
        elif game.split("\n")[-1] != before.split("\n")[-1]:  # it has other moves
            yield from merge_game(self._results, key, game)
        yield from self._commit(texts, records, {key: here} if key in records else {})

    def _move_note(self, key: str, text: str) -> Work[None]:
        if key.startswith(("editor", DRAFT, PROGRESS)):
            if _version(text) > 1:
                return
            if _version(text) < 1:
                yield from self._set_aside({key: text})
                return
        if key.startswith((PROGRESS, RETRY)):
            yield from merge_record(self._store, key, text)
            yield from self._commit({key: text}, {}, {})
            return
        here = (yield from self._store.fetch([key]))[0]
        if key == FIRST_TRIES:
            tries = here.split() + [entry for entry in text.split() if entry.split("=")[0] not in here]
            yield from self._commit({key: text}, {key: " ".join(tries)}, {key: here})
        elif here in ("", text) or (yield from self._store.fetch([_receipt(key, here)]))[0]:
            yield from self._commit({key: text}, {key: text}, {key: here})
        else:
            yield from self._set_aside({key: text})  # there is newer work here

    def _move_table(self, key: str, text: str, with_replays: set[str]) -> Work[None]:
        try:
            table = json.loads(text)
            if table["version"] > NEWEST_VERSION:
                return
            yield 0
            results = read_table(FIRST_COLUMNS if table["version"] == 1 else table["columns"], table["rows"])
        except DAMAGE:
            yield from self._set_aside({key: text})
            return
        read, entries = self._old.read, []
        for result in results:
            name = result["id"]
            if name in with_replays:
                entries.append((result, read(LINK + name) or read(REPLAY + name), read(TRACK + name)))
            else:
                entries.append((result, "", ""))
            yield 0
        yield from self._results.merge(entries)
        yield from self._commit({key: text}, {}, {})

    def _move_replays(self, keys: list[str], tables_are_left: bool) -> Work[None]:
        """Most have gone along with their results. One that has no result is set aside, unless a table may have it."""
        texts = yield from self._unmoved(keys)
        places = {key: key if key.startswith(TRACK) else REPLAY + key.split(":")[1] for key in texts}
        wanted = list(places.values()) + [RESULT + key.split(":")[1] for key in texts]
        here = dict(zip(wanted, (yield from self._store.fetch(wanted))))
        strays, records = {}, {}
        for key, place in places.items():
            if not here[place] and here[RESULT + key.split(":")[1]]:  # an old tab wrote it after its result
                records[place] = texts[key]
            elif not here[place]:
                strays[key] = texts.pop(key)
        yield from self._commit(texts, records, dict.fromkeys(records, ""))
        if not tables_are_left:
            yield from self._set_aside(strays)

    def _set_aside(self, texts: Texts, records: Texts | None = None) -> Work[None]:
        copies = {aside_key(_damaged_key(key), text): text for key, text in texts.items()}
        yield from self._commit(texts, dict(list(copies.items()) + list((records or {}).items())), {})

    def _unmoved(self, keys: list[str]) -> Work[Texts]:
        """Return the texts of the keys that have no receipt, and remove the other keys."""
        texts = [(key, self._old.read(key)) for key in keys]
        receipts = yield from self._store.fetch([_receipt(key, text) for key, text in texts])
        if moved := {key: text for (key, text), receipt in zip(texts, receipts) if receipt}:
            self._old.remove(moved)
        return {key: text for key, text in texts if text and key not in moved}

    def _commit(self, texts: Texts, records: Texts, expected: Texts) -> Work[None]:
        """Store records and the receipts of old texts, and remove those. If another tab got there first, they stay."""
        records.update({_receipt(key, text): "1" for key, text in texts.items()})
        if texts and (yield from store_merged(self._store, records, expected)):
            self._old.remove(texts)


def old_games(texts: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield the key and version 3 text of each game among old keys. Damaged and newer ones are left out."""
    for key in texts:
        if key.startswith(GAME) and (game := _whole_game(key, texts)):
            yield key, game


def _whole_game(key: str, texts: Mapping[str, str]) -> str:
    """Return a game's head and parts as one record, or nothing if they do not make one."""
    parts = f"{PARTS}{key[len(GAME) :]}:"
    try:
        head: Fields = dict({"seed": "", "auto_flagged": False}, **json.loads(texts[key]))
        chunks = [json.loads(texts[f"{parts}{number}"]) for number in range(head.pop("chunks"))]
        if head["version"] not in (1, NEWEST_VERSION) or any(len(chunk) != MOVES_A_PART for chunk in chunks):
            return ""
        moves = [move for chunk in chunks + [head.pop("moves")] for move in chunk]
        game = "\n".join([versioned(3, head), compact(json.loads(texts[parts + "board"])), compact(moves)])
        game_head(game)
    except DAMAGE:
        return ""
    return game


def _damaged_key(key: str) -> str:
    """Return the key under which a text was first found. An old `aside:KEY:N` holds that of KEY."""
    return key[len(ASIDE) :].rsplit(":", 1)[0] if key.startswith(ASIDE) else key


def _version(text: str) -> int:
    """Return the version of a JSON object, or 0 if it is damaged."""
    try:
        version = json.loads(text)["version"]
    except DAMAGE:
        return 0
    return version if type(version) is int else 0


def _receipt(key: str, text: str) -> str:
    return MOVED + sha256(f"{key} {text}".encode()).digest()[:16].hex()
