"""Runs the migration of what releases 1 and 2 stored: the games before the page starts, and the history behind it."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from ...core.errors import PlayerError
from ...play.storage.migration import Migration
from ...text import _
from ..platform.browser import Timer, document, element, report, root, window
from ..platform.late import ignore
from ..widgets.controls import tag

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ...core.work import Work
    from .record_keeper import RecordKeeper

    class Script(Protocol):
        """What migration.js does."""

        def recoverOldKeys(self, done: Callable[[], object]) -> None: ...
        def oldKeys(self, prefix: str) -> str: ...
        def readOldKey(self, key: str) -> str: ...
        def removeOldKeys(self, keys: str) -> None: ...
        def removeOldDatabases(self) -> None: ...


script: Script = window.surefootHost
WAIT_MS = 100


class LocalStorage:
    """localStorage, as a Migration takes it."""

    def keys(self, prefix: str) -> list[str]:
        return list(json.loads(script.oldKeys(prefix)))

    def read(self, key: str) -> str:
        return str(script.readOldKey(key))

    def remove(self, texts: dict[str, str]) -> None:
        if all(self.read(key) in ("", text) for key, text in texts.items()):
            script.removeOldKeys(json.dumps(list(texts)))


class Mover:
    """The keeper does the work, so whatever else is asked of the history waits until all of that is here."""

    def __init__(self, keeper: RecordKeeper, warn: Callable[[str], object]) -> None:
        self._keeper = keeper
        self._warn = warn
        self._telling = Timer(self._tell)
        self._migration = Migration(LocalStorage(), keeper.history)
        self._bar = tag("progress", aria_label=_("Progress"))
        words = _("Updating your saved games. You can play, but statistics and Daily have to wait.")
        self._notice = tag("p", words, self._bar, id="moving", role="status")

    def move(self, start: Callable[[], object]) -> None:
        """Call `start` once the games are in the database, or cannot be."""

        def go_on(_nothing: None) -> None:
            self._keeper.run(self._move_history(), ignore, self._failed, self._show_progress)
            start()

        def give_up(error: Exception) -> None:
            start()
            self._failed(error)

        script.recoverOldKeys(create_proxy(lambda: self._keeper.run(self._migration.move_games(), go_on, give_up)))

    def _move_history(self) -> Work[None]:
        try:
            yield from self._migration.move_history()
            script.removeOldDatabases()
            yield from self._keeper.history.summarise()  # or whatever waits would wait for this, with no word
        finally:
            self._notice.remove()

    def _show_progress(self, _share_of_a_step: float) -> None:
        self._bar.value = self._migration.share
        if self._migration.share == 1:
            self._bar.removeAttribute("value")  # adding up does not know its size
        head = document.querySelector("dialog[open] > .head")  # a dialog hides the page
        if not document.querySelector("dialog[open] > #moving" if head else "body > #moving"):
            (head or element("not-saving")).after(self._notice)

    def _failed(self, error: Exception) -> None:
        self._keeper.missing = _(
            "Some of your earlier games could not be loaded. They are safe. Reload the page to try again."
        )
        if isinstance(error, PlayerError):
            self._tell()
        else:
            report(error)

    def _tell(self) -> None:
        if root.hasAttribute("data-loading"):  # the first scene would replace the message
            self._telling.set(WAIT_MS)
        else:
            self._warn(self._keeper.missing)
