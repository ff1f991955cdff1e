"""A guard against the second half of a double click or tap, when the first closed, moved or covered what it pressed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..platform.browser import callback, document, window

if TYPE_CHECKING:
    from ..platform.browser import Element, Event

DOUBLE_MS = 400
MOUSE_PIXELS, FINGER_PIXELS = 6, 24  # how far apart the halves may be
CONTROLS = "button, a, label, summary, #mine-wrap"


class Press:
    """A place that was pressed, and the control that was there."""

    def __init__(self, x: float, y: float) -> None:
        self.x, self.y = x, y
        self.control = self._control_now()
        self.lifted_ms = -DOUBLE_MS

    def is_gone(self) -> bool:
        return bool(self.control) and not self.control.contains(self._control_now())

    def is_followed_by(self, event: Event) -> bool:
        reach = MOUSE_PIXELS if event.pointerType == "mouse" else FINGER_PIXELS
        is_soon = event.timeStamp - self.lifted_ms < DOUBLE_MS
        return bool(is_soon and (event.x - self.x) ** 2 + (event.y - self.y) ** 2 < reach**2)

    def _control_now(self) -> Element:
        node = document.elementFromPoint(self.x, self.y)
        return node and (node.closest(CONTROLS) or node)


class DoubleTapGuard:
    """The listener that hears each press first, anywhere on the page, and stops the events of a stray one."""

    def __init__(self) -> None:
        self._earlier: Press | None = None  # the press that the latest may be the second half of
        self._latest: Press | None = None
        self._stray = False
        hear = callback(self._hear)
        for name in ("pointerdown", "mousedown", "pointerup", "click", "dblclick"):
            window.addEventListener(name, hear, True)

    def _hear(self, event: Event) -> None:
        kind = event.type
        if kind == "pointerup":
            if self._latest:
                self._latest.lifted_ms = event.timeStamp
            return
        if not event.isTrusted or (kind == "click" and not event.detail):
            return  # a script's, or a key's
        if kind == "pointerdown":
            earlier = self._earlier = self._earlier if self._stray else self._latest
            self._latest = Press(event.x, event.y)
            self._stray = bool(earlier and earlier.is_followed_by(event) and earlier.is_gone())
        elif kind == "mousedown" and not self._stray:
            # The system may allow a slower double click. And a tap's mouse events come after it has dismissed a dialog.
            presses = [self._earlier, self._latest] if event.detail > 1 else [self._latest]
            self._stray = any(press and press.is_gone() for press in presses)
        if self._stray:
            event.stopImmediatePropagation()
            event.preventDefault()
