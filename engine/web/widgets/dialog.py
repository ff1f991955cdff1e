"""A modal dialog. The browser gives it the focus, keeps it there, and gives it back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _
from ..platform.browser import document, host, listen
from ..shell.auto_pause import DIALOGS_CHANGED
from .controls import button, icon, tag

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..platform.browser import Element, Event


class Dialog:
    """A modal dialog, with the id `name`-dialog and its content in `body`. A game's clock stops while it is open."""

    def __init__(self, name: str, title: str, *content: Element) -> None:
        self.heading = tag("h2", title, id=name + "-title")
        self.body = tag("div", *content, class_="stack")
        close = button(icon("close"), self.close, class_="icon quiet", aria_label=_("Close"))
        head = tag("div", self.heading, close, class_="head")
        self.node = tag("dialog", head, self.body, id=name + "-dialog", aria_labelledby=name + "-title", closedby="any")
        document.body.append(self.node)
        listen(self.node, "close", lambda _event: _tell_page())

    def open(self) -> None:
        self.update()
        if not self.node.open:
            self.node.showModal()
            _tell_page()

    def update(self) -> None:
        """Bring the dialog up to date, just before it opens."""

    def close(self) -> None:
        self.node.close()
        _tell_page()  # the browser's own event comes a frame later

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        """Return a button's action that closes the dialog first."""

        def run() -> None:
            self.close()
            action()

        return run


def _tell_page() -> None:
    host.fire(document, DIALOGS_CHANGED, "null")


def _catch_focus(_event: Event) -> None:
    """Place the focus where the browser cannot give it back: to what has gone, or to a board that was hidden."""
    focused, cursor = document.activeElement, document.querySelector('.cell[tabindex="0"]')
    if cursor and not document.querySelector("dialog[open]") and not focused.closest("main"):
        host.moveFocus(focused, cursor)


listen(document, DIALOGS_CHANGED, _catch_focus)  # after AutoPause's listener, which shows the board again
