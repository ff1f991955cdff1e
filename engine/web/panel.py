"""The controls of a scene that visits the board: beside it on a wide screen, under it on a narrow one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .browser import element, host, root
from .controls import Controls, button

if TYPE_CHECKING:
    from .app import App


class Panel(Controls):
    """A scene calls `show` as it enters and `hide` as it leaves."""

    def __init__(self, app: App, name: str, title: str, markup: str) -> None:
        head = f'<div class="row"><h2>{title}</h2>{button("back", "Back to game")}</div>'
        super().__init__(app, "div", element("panel"), head + markup)
        self._name = name
        self.node.id = name + "-panel"
        self.node.className = "stack"
        self.node.hidden = True

    def show(self) -> None:
        self.node.hidden = element("panel").hidden = False
        root.setAttribute("data-panel", self._name)

    def hide(self) -> None:
        host.moveFocus(self.node, element("new-game"))
        self.node.hidden = element("panel").hidden = True
        root.removeAttribute("data-panel")

    def do_back(self, _value: str) -> None:
        self.app.back()
