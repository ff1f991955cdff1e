"""The mouse and the fingers on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import to_js

from ...core.grid import OUTSIDE
from ...play.input.gestures import MIDDLE_BUTTON
from ..platform.browser import Timer, callback, document, element, host, listen, window
from .double_tap import DoubleTapGuard

if TYPE_CHECKING:
    from ...play.input.gestures import Gestures
    from ...play.storage.settings import Settings
    from ..platform.browser import Event
    from .view import BoardView

BUTTON_BITS = (1, 4, 2)  # each `button` in the `buttons` mask
VIBRATION_MS = 25
CUE_MS = 300


class Pointer:
    """The listeners that hand the browser's mouse and touch events to Gestures."""

    def __init__(self, board: BoardView, gestures: Gestures, settings: Settings) -> None:
        self._settings = settings
        self._gestures = gestures
        self._cell_of = board.cell_of
        self._hold = Timer(self._held)
        self._finger_at = (0.0, 0.0)
        self._touching = False  # a tap is followed by mouse events that no mouse made
        DoubleTapGuard()
        wrap = board.wrap
        board.onclick = callback(self._click)
        board.oncontextmenu = callback(self._context_menu)
        listen(wrap, "dblclick", self._double_click)
        listen(wrap, "auxclick", lambda event: event.preventDefault())  # Firefox pastes at this, not at mouseup
        listen(wrap, "mouseover", self._mouse_over)
        listen(wrap, "mouseleave", lambda _event: self._hover(OUTSIDE))
        listen(window, "mousedown", self._mouse_down)
        listen(window, "mouseup", self._mouse_up)
        listen(window, "contextmenu", self._menu_elsewhere)
        listen(window, "pointerdown", self._pointer_down)
        listen(window, "pointerup pointercancel", self._pointer_up)
        listen(window, "blur", lambda _event: self._gestures.cancel())
        listen(document, "visibilitychange", lambda _event: self._gestures.cancel())
        self._on_finger_move = callback(lambda event: self._gestures.touch_move(event.clientX, event.clientY))

    def _click(self, event: Event) -> None:
        if not event.ctrlKey:  # on macOS that was a right click
            self._gestures.click(self._cell_of(event), event.timeStamp)

    def _double_click(self, event: Event) -> None:
        cell = self._cell_of(event)
        if cell != OUTSIDE and not event.ctrlKey:
            self._gestures.double_click(cell)

    def _context_menu(self, event: Event) -> None:
        event.preventDefault()
        if self._gestures.context_menu(self._cell_of(event)):
            self._cue()

    def _menu_elsewhere(self, event: Event) -> None:
        if not event.defaultPrevented and self._gestures.owns_menu():
            event.preventDefault()
            self._gestures.context_menu(OUTSIDE)

    def _mouse_down(self, event: Event) -> None:
        button, cell = event.button, self._cell_of(event)
        if self._touching or button >= len(BUTTON_BITS):
            return
        if event.buttons == BUTTON_BITS[button] and self._gestures.held():
            self._gestures.cancel()  # a release went missing
        if cell != OUTSIDE or self._gestures.held():
            if button == MIDDLE_BUTTON:
                event.preventDefault()  # it would start scrolling
            self._gestures.press(button, cell, bool(event.ctrlKey))

    def _mouse_up(self, event: Event) -> None:
        if event.button == MIDDLE_BUTTON and (self._gestures.held() or self._cell_of(event) != OUTSIDE):
            event.preventDefault()  # on Linux it would paste the text last selected, which would be opened
        if self._gestures.held() and not self._touching:
            self._gestures.release(event.button, self._cell_of(event))

    def _mouse_over(self, event: Event) -> None:
        if self._gestures.held() and not self._touching:
            if event.isTrusted and not event.buttons:
                self._gestures.cancel()
            self._hover(self._cell_of(event))

    def _hover(self, cell: int) -> None:
        if not self._touching:
            self._gestures.hover(cell)

    def _pointer_down(self, event: Event) -> None:
        self._touching = event.pointerType != "mouse"
        if self._touching:
            if event.isPrimary and self._gestures.held():
                self._gestures.cancel()  # an earlier finger's end went missing
            self._finger_at = (event.clientX, event.clientY)
            self._gestures.touch_down(event.pointerId, self._cell_of(event), *self._finger_at)
            self._hold.set(self._settings.hold_ms)
            window.addEventListener("pointermove", self._on_finger_move)

    def _pointer_up(self, event: Event) -> None:
        if event.pointerType != "mouse":
            self._hold.cancel()
            window.removeEventListener("pointermove", self._on_finger_move)
            self._gestures.touch_up(event.pointerId, event.type == "pointercancel")
        elif event.type == "pointercancel":
            self._gestures.cancel()

    def _held(self) -> None:
        if self._gestures.long_press():
            self._cue()

    def _cue(self) -> None:
        """Show a ring wider than the finger, and buzz."""
        ring, (x, y) = element("cue"), self._finger_at
        ring.style.translate = f"{x}px {y}px"
        smallest = 1 if window.matchMedia("(prefers-reduced-motion)").matches else 0.6
        ring.animate(to_js({"opacity": [1, 1, 0], "scale": [smallest, 1, 1]}), CUE_MS)
        if self._settings.vibration:
            host.vibrate(VIBRATION_MS)
