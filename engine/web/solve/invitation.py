"""The first screen of Solve: the ways to bring in a position from another game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.scene import SOLVE
from ...text import _
from ..widgets.controls import button, fill, tag, tile
from ..widgets.sheet import Sheet

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.address import Request
    from ...play.stage import Stage
    from ..platform.browser import Element
    from ..shell.message import Message

EXAMPLE = "7x5x7\n00001HH\n00002HH\n11212HH\nHHHHHHH\nHHHHHHH"


class Invitation:
    """The sheet that asks for a position. `open_text` reads a pasted one, and `type_in` opens the editor."""

    def __init__(
        self, stage: Stage, message: Message, open_text: Callable[[str], object], type_in: Callable[[], object]
    ) -> None:
        self._stage, self._message = stage, message
        self._open_text, self._type_in = open_text, type_in
        # It outlives the sheet, so that coming back finds the grid still there.
        self._grid = tag("textarea", id="solve-grid", rows=5, wrap="off", spellcheck="false", autocapitalize="off")
        self._grid.placeholder = "0 0 1 ? ?\n1 1 2 F ?\n? ? ? ? ?"
        self._grid.setAttribute("aria-describedby", "solve-signs message")

    def open_request(self, _request: Request) -> None:
        self._stage.show(Sheet(SOLVE, {"solve": ""}, _("Solve"), self._draw))

    def _draw(self, box: Element) -> None:
        paste = tag(
            "div",
            tag("label", _("Paste your board as text"), for_="solve-grid"),
            tag("small", _("A line for each row: numbers, ? for a covered cell, F for a flag."), id="solve-signs"),
            self._grid,
            button(_("Find the safe cells"), self._open_grid, class_="primary"),
            class_="card stack",
        )
        others = tag(
            "div",
            tile(_("Type it in"), _("cell by cell, on a board"), self._type_in),
            tile(_("Try an example"), _("see what you get"), lambda: self._open_text(EXAMPLE)),
            class_="tiles",
        )
        heading = tag("h2", _("Stuck in another Minesweeper?"))
        promise = tag("p", _("Bring your board here to see which cells are safe, and why."))
        private = tag("p", _("Nothing is uploaded: it is all worked out on your device."), class_="soft")
        fill(box, tag("div", heading, promise, paste, others, private, id="invitation", class_="stack"))

    def _open_grid(self) -> None:
        if self._grid.value.strip():
            self._open_text(self._grid.value)
        else:
            self._message.error(_("The box is empty. Paste your board there, or choose Type it in."))
            self._grid.focus()
