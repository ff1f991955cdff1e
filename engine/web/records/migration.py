"""Runs the migration of what releases 1 and 2 stored: the games before the page starts, and the history behind it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from ...core.errors import PlayerError
from ...play.storage.migration import Migration
from ...text import _
from ..platform.browser import report, window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from .record_keeper import RecordKeeper

    class Script(Protocol):
        """What migration.js does."""

        def recoverOldKeys(self, done: Callable[[], object]) -> None: ...
        def oldKeys(self, prefix: str) -> str: ...
        def readOldKey(self, key: str) -> str: ...
        def removeOldKeys(self, texts: str) -> None: ...
        def removeOldDatabases(self) -> None: ...


script: Script = window.surefootHost


class LocalStorage:
    """localStorage, as a Migration takes it."""

    def keys(self, prefix: str) -> list[str]:
        return list(json.loads(script.oldKeys(prefix)))

    def read(self, key: str) -> str:
        return str(script.readOldKey(key))

    def remove(self, texts: dict[str, str]) -> None:
        script.removeOldKeys(json.dumps(texts))


class Mover:
    """The keeper does the work, so whatever else is asked of the history waits until all of that is here."""

    def __init__(self, keeper: RecordKeeper, warn: Callable[[str], object]) -> None:
        self._keeper = keeper
        self._warn = warn
        self._migration = Migration(LocalStorage(), keeper.history)

    def move(self, start: Callable[[], object]) -> None:
        """Call `start` once the games are in the database, or cannot be."""

        def go_on(_nothing: None) -> None:
            self._keeper.run(self._migration.move_history(), lambda _nothing: script.removeOldDatabases(), self._failed)
            start()

        def give_up(error: Exception) -> None:
            start()
            self._failed(error)

        script.recoverOldKeys(create_proxy(lambda: self._keeper.run(self._migration.move_games(), go_on, give_up)))

    def _failed(self, error: Exception) -> None:
        if isinstance(error, PlayerError):
            self._warn(
                _(
                    "Some of your earlier games could not be loaded. They are safe, and will be tried at your next visit."
                )
            )
        else:
            report(error)
