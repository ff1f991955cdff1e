"""Sends a link to someone: by the device's share sheet, or by the clipboard where there is none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..platform.browser import callback, window
from ..platform.transfer import copy

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Script(Protocol):
        """What send.js adds to `host`."""

        def hasSheet(self, url: str) -> bool: ...
        def openSheet(self, text: str, url: str, done: Callable[[str], object]) -> None: ...


SENT, CANCELLED, COPIED, REFUSED = "sent", "cancelled", "copied", "refused"

_script: Script = window.surefootHost
_waiting: list[Callable[[str], object]] = []  # for the sheet that is open; it is told the name of any error
_closed = callback(lambda error: _waiting.pop()(error))


def has_sheet(link: str) -> bool:
    """Return whether the device has a share sheet that takes this link."""
    return bool(_script.hasSheet(link))


def send(text: str, link: str, done: Callable[[str], object]) -> None:
    """Send some words, which may be none, and a link. `done` is told SENT, CANCELLED, COPIED or REFUSED.

    Call it straight from a press, with the link ready: a browser opens its sheet only while the press is fresh.
    """

    def copy_instead() -> None:
        copy(f"{text}\n{link}" if text else link, lambda allowed: done(COPIED if allowed else REFUSED))

    def closed(error: str) -> None:
        if error in ("", "AbortError"):
            done(CANCELLED if error else SENT)
        else:
            copy_instead()

    if not has_sheet(link):
        copy_instead()
    elif not _waiting:  # a second press must not disturb the open sheet
        _waiting.append(closed)
        _script.openSheet(text, link, _closed)
