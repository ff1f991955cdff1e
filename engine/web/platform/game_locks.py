"""The browser's Web Locks, as Saves takes them. static/locks.js does the asking."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .browser import callback, window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    class Script(Protocol):
        """What locks.js does."""

        def askForGame(self, name: str, granted: Any) -> None: ...
        def takeGame(self, name: str) -> None: ...
        def isGameElsewhere(self, name: str) -> bool: ...
        def keepGames(self, names: str) -> None: ...


script: Script = window.surefootHost


class GameLocks:
    """The locks that keep a game to one tab."""

    def __init__(self) -> None:
        self._waiting: dict[str, Callable[[], object]] = {}
        self._granted = callback(lambda name: self._waiting.pop(name, lambda: None)())

    def ask(self, name: str, granted: Callable[[], object]) -> None:
        self._waiting = {name: granted}
        script.askForGame(name, self._granted)

    def take(self, name: str) -> None:
        script.takeGame(name)

    def is_elsewhere(self, name: str) -> bool:
        return bool(script.isGameElsewhere(name))

    def keep_only(self, names: list[str]) -> None:
        script.keepGames(json.dumps(names))
