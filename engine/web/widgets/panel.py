"""The controls of a scene that visits the board: beside it on a wide screen, under it on a narrow one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _
from ..platform.browser import element, host, root
from .controls import button, fill, tag

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..platform.browser import Element
    from ..shell.message import Action


class Panel:
    """A scene's panel, with the id `name`-panel, for it to show and hide. `back` returns to the player's game."""

    def __init__(self, name: str, title: str, back: Callable[[], object], *content: Element) -> None:
        self.heading = tag("h2", title)
        self._name = name
        self._back = button(_("Back to game"), back, class_="back-to-game")
        self._ways_out = tag("div", self._back, class_="choices")
        lead = tag("div", self.heading, self._ways_out, class_="lead")
        self.node = tag("div", lead, *content, id=name + "-panel", class_="stack", hidden=True)
        element("panel").append(self.node)

    def show(self, way_back: Action | None = None) -> None:
        """Show the panel. `way_back` is a second button, which leads to where the scene came from."""
        fill(self._ways_out, *(([button(*way_back)] if way_back else []) + [self._back]))
        self.node.hidden = element("panel").hidden = False
        root.setAttribute("data-panel", self._name)

    def hide(self) -> None:
        host.moveFocus(self.node, element("menu"))
        self.node.hidden = True
        if root.getAttribute("data-panel") == self._name:
            element("panel").hidden = True
            root.removeAttribute("data-panel")
