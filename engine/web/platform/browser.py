"""The bridge to the browser, through PyScript.

MicroPython cannot catch a JavaScript exception, so whatever can throw is done by `host`, in static/host.js.
"""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING

import pyscript
from pyscript.ffi import create_proxy

from ...core.errors import PlayerError
from ...text import _

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.session.options import Options
    from .host import Element as Element
    from .host import Event as Event
    from .host import Host

window: Any = pyscript.window.window  # the object itself: MicroPython calls the methods of the module with no `this`
document: Any = pyscript.document
host: Host = window.surefootHost
root: Element = document.documentElement
upright_phone = window.matchMedia("(orientation: portrait) and (max-width: 600px)")
# Each is told what went wrong in a callback, in words for the player.
on_error: list[Callable[[str], None]] = []


class BrowserTab:
    """What the navigator needs of the browser."""

    def parameters(self) -> list[tuple[str, str]]:
        return list(json.loads(host.parameters()))

    def rewrite_address(self, dropped: tuple[str, ...], added: Options, push: bool = False) -> None:
        host.rewriteAddress(" ".join(dropped), json.dumps(sorted(added.items())), push)

    def is_upright(self) -> bool:
        return bool(upright_phone.matches)

    def new_seed(self) -> str:
        return host.seed()


class Timer:
    """A call of one function, made later. Setting it again replaces the earlier time."""

    def __init__(self, function: Callable[[], object]) -> None:
        self._proxy = callback(function)
        self._handle = 0

    def set(self, delay_ms: int) -> None:
        self.cancel()
        self._handle = window.setTimeout(self._proxy, delay_ms)

    def cancel(self) -> None:
        if self._handle:
            window.clearTimeout(self._handle)
            self._handle = 0


def now() -> float:
    return float(host.now())


def element(name: str) -> Element:
    return document.getElementById(name)


def callback(function: Callable[..., object]) -> Any:
    """Return a function for JavaScript to call, from which no error escapes. It lives for good, so make it once."""

    def guarded(*arguments: Any) -> None:
        try:
            function(*arguments)
        except Exception as error:
            report(error)

    return create_proxy(guarded)


def listen(target: Element, events: str, handler: Callable[[Event], object]) -> None:
    proxy = callback(handler)
    for name in events.split():
        target.addEventListener(name, proxy)


def on_click(name: str, action: Callable[[], object]) -> None:
    listen(element(name), "click", lambda _event: action())


def set_flag(target: Element, name: str, on: bool) -> None:
    """Set an ARIA state."""
    target.setAttribute(name, "true" if on else "false")


def fire(name: str, detail: object = None) -> None:
    """Send one of the board's public events, such as "end"."""
    host.fire(element("mine-wrap"), "surefoot:" + name, json.dumps(detail))


def describe(error: Exception) -> str:
    """Return an error in words for the player. A fault of ours also goes to the console, in full."""
    if isinstance(error, PlayerError):
        return str(error)
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, sys.stderr)
    else:
        sys.excepthook(type(error), error, error.__traceback__)
    cause = f"{type(error).__name__}: {str(error)[:80]}"
    return _("Something went wrong ({cause}). You can play on, or start a new game.", cause=cause)


def report(error: Exception) -> None:
    for handler in on_error:
        handler(describe(error))
