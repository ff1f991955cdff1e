"""The records that are kept between visits: text under keys, in one database.

Records that play needs at once, such as games and drafts, are *at hand* and read directly. The rest are fetched, as
Work. A write is not waited for. It stays in memory, where every read sees it, until the database has taken it.
"""

from __future__ import annotations

import json
from hashlib import sha256
from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.order import in_order
from ...core.work import wait_for
from ...text import _

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Literal, Protocol

    from ...core.work import Work

    Fields = dict[str, Any]
    Upgrade = Callable[[Fields], Fields]  # from one version's fields to the next one's
    Texts = dict[str, str]  # by key
    Reply = Callable[[Any], object]
    Watcher = Callable[[str], object]  # told, once a text is stored, which text it replaced

    class Database(Protocol):
        """What a Store needs of the browser. Requests take effect in the order made, and none raises.

        A read replies with the texts that it found, by key: None if it failed, and False if the database cannot be
        opened. A commit replies with its outcome, and with what the `watched` keys held before it.
        """

        def read(self, key: str) -> str: ...
        def first_line(self, key: str) -> str: ...
        def keys(self, prefix: str) -> list[str]: ...
        def fetch(self, keys: list[str], reply: Reply) -> None: ...
        def scan(self, prefix: str, after: str, count: int, backwards: bool, texts: bool, reply: Reply) -> None: ...
        def commit(self, texts: Texts, expected: Texts, watched: list[str], strict: bool, reply: Reply) -> None: ...


STORED, CONFLICT, FAILED = "stored", "conflict", "failed"
ASIDE = "aside:"
TRACK = "track:"
NEWER = _("That change lasts only for this visit: saving it would overwrite data from a newer release of Surefoot.")
# What damaged data can raise as it is read. The last is nesting too deep to parse.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RuntimeError)


class Change:
    """Texts that have to be stored together, and are not yet."""

    def __init__(self) -> None:
        self.texts: Texts = {}
        self.watchers: dict[str, Watcher] = {}
        self.refused = False


class Store:
    """The player's records. Empty text means no record, and writing it deletes one.

    `warn` is told if a change cannot be kept at all, and `show_failing` whenever `failing` changes.
    """

    def __init__(
        self, database: Database, warn: Callable[[str], object], show_failing: Callable[[bool], object]
    ) -> None:
        self.failing = False  # whether something that the database refused waits in memory
        self.blind_reads = 0  # how many have seen only what is in memory, since the database could not be opened
        self._database = database
        self._warn = warn
        self._show_failing = show_failing
        self._memory: Texts = {}  # what the database does not hold
        self._changes: dict[str, Change] = {}  # for each of those keys, the change that is to store it
        self._newer: set[str] = set()  # keys that a newer release wrote, and may come back for
        self._has_warned = False
        self._unanswered = 0

    def read(self, key: str) -> str:
        """Return the text of a record that is at hand."""
        return self._memory[key] if key in self._memory else self._database.read(key)

    def keys(self, prefix: str) -> list[str]:
        """Return the keys at hand that have a prefix, in order."""
        found = [key for key in self._database.keys(prefix) if key not in self._memory]
        return in_order(found + [key for key, text in self._memory.items() if text and key.startswith(prefix)])

    def read_json(self, key: str, version: int, upgrades: Sequence[Upgrade] = ()) -> Fields:
        """Return the object in a record at hand. Empty if it is missing, damaged or newer than `version`."""
        return self._parse(key, self.read(key), version, upgrades)

    def read_head(self, key: str, version: int) -> Fields:
        """Return the object on the first line of a record at hand, as `read_json` would, however long the rest is."""
        line = first_line(self._memory[key]) if key in self._memory else self._database.first_line(key)
        return self._parse(key, line, version)

    def fetch(self, keys: list[str]) -> Work[list[str]]:
        """Return the text of each of any keys."""
        unstored = {key: self._memory[key] for key in keys if key in self._memory}
        found = yield from self._ask(lambda reply: self._database.fetch(keys, reply))
        found.update(unstored)
        return [found.get(key, "") for key in keys]

    def scan(
        self, prefix: str, after: str = "", count: int = 100, backwards: bool = False, texts: bool = True
    ) -> Work[list[tuple[str, str]]]:
        """Return the next keys that have a prefix, in order and with their texts. `after` is a whole key."""
        unstored = {
            key: text
            for key, text in self._memory.items()
            if key.startswith(prefix) and (not after or (key < after if backwards else key > after))
        }
        deleted = {key for key, text in unstored.items() if not text}
        most = count + len(deleted)
        found = yield from self._ask(lambda reply: self._database.scan(prefix, after, most, backwards, texts, reply))
        found.update(unstored)
        keys = in_order([key for key in found if key not in deleted])
        if backwards:
            keys.reverse()
        return [(key, found[key]) for key in keys[:count]]

    def scan_keys(self, prefix: str, after: str = "", count: int = 100, backwards: bool = False) -> Work[list[str]]:
        """Return the keys that `scan` would, without reading their texts."""
        entries = yield from self.scan(prefix, after, count, backwards, False)
        return [key for key, _text in entries]

    def write(self, key: str, text: str) -> None:
        self.change({key: text})

    def write_json(self, key: str, version: int, fields: Fields, merge: Callable[[str], bool] | None = None) -> None:
        """Store an object in a record at hand.

        If that turns out to have held text that this tab had not seen, that is kept aside, unless `merge` takes it in.
        """
        seen, text = self.read(key), versioned(version, fields)

        def check(replaced: str) -> None:
            if replaced not in ("", seen, text) and not (merge and merge(replaced)):
                self.write(aside_key(key, replaced), replaced)

        self.change({key: text}, {key: check})

    def change(self, texts: Texts, watchers: dict[str, Watcher] | None = None) -> None:
        """Store texts in one transaction, begun at once. Some of the keys may have `watchers`."""
        change = Change()
        for key in texts:
            if earlier := self._changes.get(key):  # what had to be stored with it still has to be
                change.texts.update(earlier.texts)
                change.watchers.update(earlier.watchers)
                change.refused = change.refused or earlier.refused
        for key, text in texts.items():
            self._memory[key] = text
            if key not in self._newer:
                change.texts[key] = text
            elif not self._has_warned:
                self._has_warned = True
                self._warn(NEWER)
        change.watchers.update(watchers or {})
        for key in change.texts:
            self._changes[key] = change
        if change.texts:
            self._send(change)

    def commit(self, texts: Texts, expected: Texts | None = None, strict: bool = False) -> Work[str]:
        """Store texts in one transaction, and return STORED, or else CONFLICT or FAILED with nothing written or kept.

        It is a CONFLICT if a key in `expected` holds other text. `strict` waits until the disk has it.
        """
        if any(self._memory.get(key, text) != text for key, text in (expected or {}).items()):
            return CONFLICT
        if any(key in self._newer for key in texts):
            return FAILED
        to_check = {key: text for key, text in (expected or {}).items() if key not in self._memory}
        outdated = {key: self._changes[key] for key in texts if key in self._changes}

        def ask(reply: Reply) -> None:
            def answered(answer: tuple[str, Texts]) -> None:
                self._answered(answer[0] == STORED, outdated)
                reply(answer[0])

            self._unanswered += 1
            self._database.commit(texts, to_check, [], strict, answered)

        outcome: str = yield from wait_for(ask)
        return outcome

    def retry(self) -> None:
        """Offer the database again what it refused."""
        if not self._unanswered:  # or older text could land on top of a commit
            self._unanswered += 1
            for change in set(self._changes.values()):
                self._send(change)
            self._unanswered -= 1

    def set_aside(self, key: str, text: str) -> None:
        """Move a damaged record out of the way. If there is no room for the copy, it stays where it is."""
        self.change({aside_key(key, text): text, key: ""})

    def _ask(self, ask: Callable[[Reply], object]) -> Work[Texts]:
        found: Texts | Literal[False] | None = yield from wait_for(ask)
        if found is None:
            raise InputError("The browser could not read your data. Reload the page, and try again.")
        self.blind_reads += found is False
        return found or {}

    def _parse(self, key: str, text: str, version: int, upgrades: Sequence[Upgrade] = ()) -> Fields:
        if text:
            try:
                fields = upgraded(json.loads(text), version, upgrades)
            except DAMAGE:
                self.set_aside(key, self.read(key))
                return {}
            if fields["version"] == version:
                return fields
            self._newer.add(key)
        return {}

    def _send(self, change: Change) -> None:
        watchers = {key: watcher for key, watcher in change.watchers.items() if key in change.texts}

        def answered(answer: tuple[str, Texts]) -> None:
            outcome, before = answer
            change.refused = outcome != STORED
            self._answered(outcome == STORED, dict.fromkeys(change.texts, change))
            for key, text in before.items():
                watchers[key](text)

        self._unanswered += 1
        self._database.commit(change.texts, {}, list(watchers), False, answered)

    def _answered(self, stored: bool, settled: dict[str, Change]) -> None:
        """Note a transaction's end. If it was stored, each `settled` key leaves memory, unless it has changed since."""
        self._unanswered -= 1
        for key, change in settled.items():
            if stored and self._changes.get(key) is change:
                del self._memory[key], self._changes[key], change.texts[key]
        failing = any(change.refused for change in self._changes.values())
        if failing != self.failing:
            self.failing = failing
            self._show_failing(failing)
        if stored and failing:  # there may be room now
            self.retry()


def aside_key(key: str, text: str) -> str:
    """Return the key under which a damaged text is kept. Other damage to the same record gets another."""
    return f"{ASIDE}{key}:{digest(text)}"


def upgraded(fields: Fields, version: int, upgrades: Sequence[Upgrade]) -> Fields:
    """Return fields brought up to `version`, or left alone if they are newer. Damaged ones raise one of DAMAGE."""
    if type(fields["version"]) is not int or fields["version"] < 1:
        raise ValueError("no version")
    for old in range(fields["version"], version):
        fields = dict(upgrades[old - 1](fields), version=old + 1)
    return fields


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def versioned(version: int, fields: Fields) -> str:
    return compact(dict(fields, version=version))


def digest(text: str) -> str:
    return sha256(text.encode()).digest()[:5].hex()


def first_line(text: str) -> str:
    """Return a text's first line, which is empty only if the text is."""
    end = text.find("\n", 1)
    return text if end < 0 else text[:end]
