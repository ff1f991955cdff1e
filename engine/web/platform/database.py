"""The browser's database, as a Store takes it. static/database.js does the asking."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from .browser import callback, window
from .runner import wake_parked

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from ...play.storage.store import Reply, Texts

    class Script(Protocol):
        """What database.js does."""

        def whenOpen(self, start: Any) -> None: ...
        def read(self, key: str) -> str: ...
        def firstLine(self, key: str) -> str: ...
        def keys(self, prefix: str) -> str: ...
        def stage(self, key: str, text: str) -> None: ...
        def longText(self, index: int) -> str: ...
        def request(self, number: int, name: str, details: str, reply: Any) -> None: ...


script: Script = window.surefootHost
RECORDS_CHANGED = "recordschange"  # the window's event for when another tab may have changed a record at hand


def when_database_is_open(start: Callable[[], object]) -> None:
    """Call `start` once the records at hand are loaded, or cannot be. An error in it is for the loader to show."""
    script.whenOpen(create_proxy(start))


class BrowserDatabase:
    """The Database of a Store in the page."""

    def __init__(self) -> None:
        self._replies: dict[int, Reply] = {}  # by the number of the request
        self._requests = 0
        self._on_answer = callback(self._answer)

    def read(self, key: str) -> str:
        return script.read(key)

    def first_line(self, key: str) -> str:
        return script.firstLine(key)

    def keys(self, prefix: str) -> list[str]:
        return list(json.loads(script.keys(prefix)))

    def fetch(self, keys: list[str], reply: Reply) -> None:
        self._request("fetch", [keys], reply)

    def scan(self, prefix: str, after: str, count: int, backwards: bool, texts: bool, reply: Reply) -> None:
        self._request("scan", [prefix, after, count, backwards, texts], reply)

    def commit(self, texts: Texts, expected: Texts, watched: list[str], strict: bool, reply: Reply) -> None:
        for key, text in texts.items():
            script.stage(key, text)
        self._request("commit", [expected, watched, strict], reply)

    def _request(self, name: str, details: list[object], reply: Reply) -> None:
        self._requests += 1
        self._replies[self._requests] = reply
        script.request(self._requests, name, json.dumps(details), self._on_answer)

    def _answer(self, number: int, answer: str) -> None:
        parsed = json.loads(answer)
        texts = parsed[1] if isinstance(parsed, list) else parsed or {}  # a commit's come after its outcome
        texts.update({key: script.longText(text) for key, text in texts.items() if isinstance(text, int)})
        wake_parked()
        self._replies.pop(number)(parsed)
