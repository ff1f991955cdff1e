"""A place that has no board, such as the path of lessons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import to_js

from ...play.scene import Blank
from ..platform.browser import document, element, host, root, window
from .controls import fill

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.session.options import Options
    from ..platform.browser import Element


class Sheet(Blank):
    """A scene that takes the room of the board, its status row and its tools. `draw` fills the box that it is given."""

    def __init__(self, place: str, address: Options, title: str, draw: Callable[[Element], object]) -> None:
        super().__init__()
        self.place, self.address = place, address
        self._title, self._draw = title, draw
        self._box = element("sheet")

    def title(self) -> str:
        return self._title

    def enter(self) -> None:
        self._draw(self._box)
        self._box.setAttribute("aria-label", self._title)
        self._box.hidden = False
        root.setAttribute("data-sheet", self.place)
        window.scrollTo(0, 0)

    def arrive(self) -> None:
        """Take the focus if it was in something that has gone."""
        if not element("bar").contains(document.activeElement):
            self._box.focus(to_js({"preventScroll": True}))  # or a tall one would push the tabs out of sight

    def leave(self) -> None:
        host.moveFocus(self._box, element(self.place))
        fill(self._box)
        self._box.hidden = True
        root.removeAttribute("data-sheet")
