"""Gets files and text in and out of the page. Nothing leaves the device."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from ...core.errors import InputError, quote
from ...core.limits import MAX_BYTES
from .browser import callback, window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    File = Any  # JavaScript's
    Answer = Callable[[int, str], object]

    class Script(Protocol):
        """What transfer.js adds to `host`."""

        def download(self, name: str, path: str) -> None: ...
        def downloadBlob(self, name: str, file: File) -> None: ...
        def downloadAddress(self, ticket: int, done: Answer, address: str) -> None: ...
        def downloadPng(self, ticket: int, done: Answer, name: str, svg: str) -> None: ...
        def readFile(self, ticket: int, done: Answer, file: File, most: int, path: str) -> None: ...
        def copy(self, ticket: int, done: Answer, text: str) -> None: ...


OUTBOX = "/tmp/outbox"
_script: Script = window.surefootHost
_waiting: dict[int, Callable[[str], object]] = {}  # by ticket; each is told what went wrong, if anything
_answer = callback(lambda ticket, problem: _waiting.pop(ticket)(problem))


def download(name: str, content: bytes) -> None:
    with open(OUTBOX, "wb") as outbox:
        outbox.write(content)
    _script.download(name, OUTBOX)
    os.remove(OUTBOX)


def download_file(name: str, file: File) -> None:
    """Save what JavaScript holds already."""
    _script.downloadBlob(name, file)


def download_address(address: str, done: Callable[[bool], object]) -> None:
    """Save a file of the site's. `done` is told whether it came."""
    _script.downloadAddress(_ticket(lambda problem: done(not problem)), _answer, address)


def download_png(name: str, svg: str, done: Callable[[bool], object]) -> None:
    """Save an SVG picture as PNG. `done` is told whether the browser could draw it."""
    _script.downloadPng(_ticket(lambda problem: done(not problem)), _answer, name, svg)


def copy(text: str, done: Callable[[bool], object]) -> None:
    """Put text on the clipboard. `done` is told whether the browser allowed it."""
    _script.copy(_ticket(lambda problem: done(not problem)), _answer, text)


def read_file(file: File, done: Callable[[bytes], object], failed: Callable[[Exception], object]) -> None:
    """Hand `done` a file's bytes. One over the limit is refused unread."""
    if file.size > MAX_BYTES:
        most = MAX_BYTES // 1_000_000
        failed(InputError("{file} is too large: a file may be {most} MB at most.", file=quote(file.name), most=most))
    else:
        read_head(file, MAX_BYTES, done, failed)


def read_head(file: File, most: int, done: Callable[[bytes], object], failed: Callable[[Exception], object]) -> None:
    """Hand `done` a file's first bytes, that many at most."""

    def deliver(problem: str) -> None:
        if problem:
            failed(InputError("{file} could not be read: {cause}", file=quote(file.name), cause=problem))
            return
        with open(path, "rb") as inbox:
            content = inbox.read()
        os.remove(path)
        done(content)

    ticket = _ticket(deliver)
    path = f"/tmp/inbox{ticket}"
    _script.readFile(ticket, _answer, file, most, path)


def _ticket(then: Callable[[str], object]) -> int:
    ticket = max(list(_waiting) + [0]) + 1
    _waiting[ticket] = then
    return ticket
