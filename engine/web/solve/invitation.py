"""The first screen of Solve: the ways to bring in a position from another game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.scene import SOLVE
from ...text import _
from ..platform.browser import listen
from ..widgets.controls import button, drawing, fill, tag, tile
from ..widgets.sheet import Sheet

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.address import Request
    from ...play.stage import Stage
    from ..platform.browser import Element
    from ..platform.transfer import File
    from ..shell.message import Message

EXAMPLE = "7x5x7\n00001HH\n00002HH\n11212HH\nHHHHHHH\nHHHHHHH"
PICTURE = '<path d="M3 5h18v14H3zm0 11l5-5 5 5 3-3 5 5M16 9v.1"/>'


class Invitation:
    """The sheet that asks for a position: as a picture for `open_files`, as text for `open_text`, or to `type_in`."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        open_files: Callable[[list[File]], object],
        open_text: Callable[[str], object],
        type_in: Callable[[], object],
    ) -> None:
        self._stage, self._message = stage, message
        self._open_files, self._open_text, self._type_in = open_files, open_text, type_in
        self._chooser = tag("input", type="file", accept="image/*", id="solve-file", hidden=True)
        # It outlives the sheet, so that coming back finds the grid still there.
        self._grid = tag("textarea", id="solve-grid", rows=4, wrap="off", spellcheck="false", autocapitalize="off")
        self._grid.placeholder = "0 0 1 ? ?\n1 1 2 F ?\n? ? ? ? ?"
        self._grid.setAttribute("aria-describedby", "solve-signs message")
        listen(self._chooser, "change", lambda _event: self._take_chosen())

    def open_request(self, _request: Request) -> None:
        self._stage.show(Sheet(SOLVE, {"solve": ""}, _("Solve"), self._draw))

    def _draw(self, box: Element) -> None:
        choose = button(_("Choose a screenshot"), lambda: self._chooser.click(), class_="primary")
        choose.prepend(drawing(PICTURE))
        picture = tag(
            "div",
            choose,
            self._chooser,
            tag("p", _("Or paste it, or drop it here. A corner of the board is enough.")),
            tag("p", _("Nothing is uploaded: it is all worked out on your device."), class_="soft"),
            id="solve-picture",
            class_="stack",
        )
        others = tag(
            "div",
            tile(_("Type it in"), _("cell by cell, on a board"), self._type_in),
            tile(_("Try an example"), _("see what you get"), lambda: self._open_text(EXAMPLE)),
            class_="tiles",
        )
        paste = tag(
            "div",
            tag("label", _("Paste your board as text"), for_="solve-grid"),
            tag("small", _("A line for each row: numbers, ? for a covered cell, F for a flag."), id="solve-signs"),
            self._grid,
            button(_("Find the safe cells"), self._open_grid),
            class_="card stack",
        )
        heading = tag("h2", _("Stuck in another Minesweeper?"))
        promise = tag("p", _("Bring your board here to see which cells are safe, and why."))
        fill(box, tag("div", heading, promise, picture, others, paste, id="invitation", class_="stack"))

    def _take_chosen(self) -> None:
        if self._chooser.files.length:
            self._open_files([self._chooser.files.item(0)])
        self._chooser.value = ""  # so that choosing the same file again is a change too

    def _open_grid(self) -> None:
        if self._grid.value.strip():
            self._open_text(self._grid.value)
        else:
            self._message.error(_("The box is empty. Paste your board there, or choose Type it in."))
            self._grid.focus()
