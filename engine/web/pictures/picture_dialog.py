"""Takes a screenshot to a position, which the player checks on the way.

WORKING -> CHECKING -> accepted
   ^  \\       | ^
   |   v      v |
   '--- OUTLINING    if the grid was missed, or is wrong
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...formats.pictures.reading import read_cells, read_picture
from ...text import _
from ..platform.browser import describe, listen
from ..platform.runner import Runner
from ..widgets.controls import button, tag
from ..widgets.dialog import Dialog
from .canvas_picture import CanvasPicture
from .outline_view import OutlineView
from .reading_view import ReadingView
from .viewport import Viewport

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.work import Work
    from ...formats.pictures.reading import Reading
    from ..advice.analysis import Analysis
    from ..platform.browser import Element, Event
    from ..platform.late import Late
    from ..platform.transfer import File
    from ..shell.message import Message
    from .viewport import Box

WORKING, CHECKING, OUTLINING = _("Reading the picture"), _("Is this your board?"), _("Where are the cells?")
RIM = 0.08  # of the picture: room for a corner's handle at its edge
PROGRESS_STEP = 0.05  # each step costs a frame
LEGIBLE_CELL = 28  # pixels on the screen


class PictureDialog(Dialog):
    """The dialog that reads a picture. Its heading is its step. `type_in` opens the editor, for when that fails."""

    def __init__(self, message: Message, analysis: Late[Analysis], type_in: Callable[[], object]) -> None:
        self._message, self._analysis, self._type_in = message, analysis, type_in
        self._reading: Reading | None = None
        self._runner = Runner()
        self._picture = CanvasPicture(lambda: self._read(read_picture(self._picture)), self._refuse)
        self._viewport = Viewport()
        self._cells = ReadingView(lambda: self._say(""))
        self._outline = OutlineView(self._viewport)
        self._problem = tag("p", class_="problem", role="alert")
        self._progress = tag("progress", aria_label=WORKING)
        self._accept_button = button(_("Yes, solve it"), self._accept, id="reading-accept", class_="primary")
        self._accept_button.setAttribute("aria-describedby", "reading-summary")
        self._back = button(_("Back"), self._check)
        self._steps = {
            WORKING: _step(self._progress, button(_("Cancel"), self.close)),
            CHECKING: _step(self._cells.tools, button(_("Adjust the grid"), self._adjust), self._accept_button),
            OUTLINING: _step(
                self._outline.tools,
                button(_("Type it in"), self.closing(type_in)),
                self._back,
                tag("button", _("Read it again"), class_="primary"),
            ),
        }
        steps = [self._steps[step] for step in (WORKING, CHECKING, OUTLINING)]
        super().__init__("picture", WORKING, self._cells.summary, self._viewport.node, self._problem, *steps)
        self.node.removeAttribute("closedby")  # a stray click beside it would lose the corrections
        self.heading.after(*self._viewport.buttons)
        listen(self._steps[OUTLINING], "submit", self._read_outline)
        listen(self.node, "close", lambda _event: None if self.node.open else self._stop())

    def open_file(self, file: File, head: bytes) -> None:
        """Read a picture file, whose first bytes are `head`, in place of any other."""
        self._stop()
        self._message.clear("error")
        self._progress.removeAttribute("value")
        self.open()
        self._turn_to(WORKING)
        self._picture.load(file, head)

    def close(self) -> None:
        self._stop()
        super().close()

    def _stop(self) -> None:
        self._runner.cancel()
        self._reading = None
        self._viewport.clear()
        self._picture.drop()

    def _refuse(self, error: Exception) -> None:
        self.close()
        self._message.error(describe(error), (_("Type it in"), self._type_in))

    def _read(self, reading: Work[Reading]) -> None:
        def work() -> Work[Reading]:
            found = yield from reading
            yield from self._cells.build(found)
            return found

        def done(found: Reading) -> None:
            self._reading = found
            self._message.clear("error")
            self._check()

        self._turn_to(WORKING)
        self._show(self._whole())
        self._runner.start(work(), done, self._missed, self._show_progress, at_once=False)

    def _show_progress(self, share: float) -> None:
        if abs(share - self._progress.value) >= PROGRESS_STEP:
            self._progress.value = share

    def _missed(self, error: Exception) -> None:
        text = describe(error)
        self._message.error(text, (_("Type it in"), self._type_in))
        self._adjust()
        self._say(text)

    def _check(self) -> None:
        reading = self._cells.corrections.reading
        at, grid = reading.placement, reading.placement.grid
        across, down = at.width / grid.width, at.height / grid.height
        self._turn_to(CHECKING)
        # A cell's breadth of the picture around the grid shows whether a side is a wall.
        self._show((at.left - across, at.top - down, at.width + 2 * across, at.height + 2 * down))
        self._viewport.place(self._cells.marks, (at.left, at.top, at.width, at.height))
        numbers = [cell for cell, sign in enumerate(reading.signs) if sign in "12345678"] or [0]
        row, column = grid.place(numbers[len(numbers) // 2])
        self._viewport.enlarge(LEGIBLE_CELL / across, at.left + column * across, at.top + row * down)
        self._accept_button.focus()
        self._viewport.add(self._cells.marks)  # last, since each step above would lay out every cell again

    def _adjust(self) -> None:
        self._turn_to(OUTLINING)
        self._back.hidden = not self._reading
        width, height = self._picture.width, self._picture.height
        rim = RIM * max(width, height)
        self._show((-rim, -rim, width + 2 * rim, height + 2 * rim))
        self._viewport.add(self._outline.marks)
        self._outline.start(self._picture, self._reading.placement if self._reading else None)
        self._outline.marks.firstChild.focus()

    def _read_outline(self, event: Event) -> None:
        event.preventDefault()
        try:
            self._read(read_cells(self._picture, self._outline.placement()))
        except InputError as error:
            self._say(str(error))

    def _accept(self) -> None:
        reading = self._cells.corrections.reading

        def done() -> None:
            if reading is self._reading:
                self.close()

        def failed(error: Exception) -> None:
            if reading is self._reading:
                self._say(describe(error) + " " + _("Look for a cell or a side that was misread."))

        self._analysis.use(lambda analysis: analysis.open(reading.position(), failed, done, reading.is_over), failed)

    def _turn_to(self, step: str) -> None:
        self.heading.textContent = step
        self._cells.summary.hidden = step != CHECKING
        self._say("")
        for name, node in self._steps.items():
            node.hidden = name != step
        if step == WORKING:
            self._steps[step].querySelector("button").focus()

    def _whole(self) -> Box:
        return (0, 0, self._picture.width, self._picture.height)

    def _show(self, part: Box) -> None:
        self._viewport.show(self._picture.image(), self._whole(), part)

    def _say(self, problem: str) -> None:
        self._problem.textContent = problem


def _step(tools: Element, *actions: Element) -> Element:
    return tag("form", tools, tag("div", *actions, class_="actions"), novalidate=True)
