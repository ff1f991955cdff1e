"""The message line, and the hidden line that tells a screen reader about each move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _
from ..platform.browser import document, element, host, on_click

if TYPE_CHECKING:
    from collections.abc import Callable

    Action = tuple[str, Callable[[], object]]  # a button's label, and what it does


class Message:
    """The message line. It is output only: no decision rests on what it says."""

    def __init__(self) -> None:
        self.added = ""  # the sentences added to the message, which the result card shows too
        self.on_add: Callable[[], object] = lambda: None
        self._kind = ""
        self._line = element("message")
        self._button = element("offer")
        self._announcer = element("announcer")
        self._text = self._announced = ""
        self._action: Action | None = None
        on_click("offer", self._run_action)

    def say(self, text: str, kind: str = "", action: Action | None = None) -> None:
        """Show text, as text. `kind` is `data-kind`: error, won, lost, progress, or the name of whatever speaks."""
        self.added = ""
        if text != self._text:
            self._line.textContent = self._text = text
        if kind != self._kind:
            self._kind = kind
            if kind:
                self._line.setAttribute("data-kind", kind)
            else:
                self._line.removeAttribute("data-kind")
        if action or self._action:
            self._action = action
            if not action:
                host.moveFocus(self._button, document.querySelector('.cell[tabindex="0"]') or self._button)
            self._button.hidden = not action
            self._button.textContent = action[0] if action else ""

    def add(self, text: str, to_kind: str | None = None) -> None:
        """Add a sentence to what the line says. With `to_kind`, only to a message of that kind."""
        if to_kind in (None, self._kind):
            added = f"{self.added} {text}".strip()
            self.say(f"{self._text} {text}".strip(), self._kind, self._action)
            self.added = added
            self.on_add()

    def error(self, text: str, action: Action | None = None) -> None:
        self.say(text, "error", action)

    def progress(self, doing: str, share: float, cancel: Callable[[], object]) -> None:
        """Say what is being done, with Cancel. CSS draws the share, so that a screen reader hears the words once."""
        self.say(doing, "progress", (_("Cancel"), cancel))
        self._line.style.setProperty("--done", f"{share:.2f}")

    def clear(self, kind: str) -> None:
        """Empty the line if it shows a message of that kind."""
        if self._kind == kind:
            self.say("")

    def _run_action(self) -> None:
        if self._action:
            action = self._action[1]
            self.say("")
            action()

    def announce(self, text: str) -> None:
        """Tell a screen reader, and show nothing."""
        # A live region keeps quiet about text that has not changed.
        self._announced = text + "\xa0" if text == self._announced else text
        self._announcer.textContent = self._announced
