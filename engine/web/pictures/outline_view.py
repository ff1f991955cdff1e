"""The rectangle that the player drags over a picture's cells, and the fields for how many they are."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.limits import MAX_SIDE
from ...play.session.options import whole_number
from ...play.study.corrections import Outline
from ...text import _
from ..platform.browser import listen
from ..widgets.controls import tag

if TYPE_CHECKING:
    from ...formats.pictures.picture import Picture, Placement
    from ..platform.browser import Element, Event
    from .viewport import Viewport

CORNERS = (
    ("left", "top", _("Top left corner")),
    ("right", "top", _("Top right corner")),
    ("left", "bottom", _("Bottom left corner")),
    ("right", "bottom", _("Bottom right corner")),
)
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
LONG_STEP = 10  # pixels, with Shift
COLUMNS, ROWS = NAMES = (_("Columns"), _("Rows"))


class OutlineView:
    """The `marks` that lie over the picture, and the `tools` below it."""

    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._outline: Outline
        self._grip = (0.0, 0.0)  # the pointer's place less the corner's, so that a corner does not jump to a finger
        self.marks = tag("div", *[self._corner(*corner) for corner in CORNERS], id="outline")
        self._fields = {name: tag("input", type="number", min=1, max=MAX_SIDE, inputmode="numeric") for name in NAMES}
        how = _("Drag the corners to the outer corners of the whole cells, and say how many cells there are.")
        self.tools = tag(
            "div",
            tag("p", how, class_="soft"),
            *[tag("label", name, self._fields[name]) for name in NAMES],
            class_="size",
        )
        listen(self.tools, "input", lambda _event: self._draw())

    def start(self, picture: Picture, found: Placement | None) -> None:
        self._outline = Outline(picture.width, picture.height, found)
        self._fields[COLUMNS].value = found.grid.width if found else ""
        self._fields[ROWS].value = found.grid.height if found else ""
        self._draw()

    def placement(self) -> Placement:
        """Return the grid as the player has set it, or raise InputError."""
        return self._outline.placement(self._count(COLUMNS), self._count(ROWS))

    def _count(self, name: str) -> int:
        typed = str(self._fields[name].value)
        if not typed:
            raise InputError("Say how many columns and rows lie between the corners.")
        return whole_number({name: typed}, name, 1, MAX_SIDE, 1)

    def _draw(self) -> None:
        self._viewport.place(self.marks, self._outline.box())
        for name, variable in zip(NAMES, ("--columns", "--lines-down")):
            try:
                count = self._count(name)
            except InputError:
                count = 1  # it is still being typed
            self.marks.style.setProperty(variable, str(count))

    def _corner(self, across: str, down: str, name: str) -> Element:
        def move(x: float, y: float) -> None:
            self._outline.move(across, x)
            self._outline.move(down, y)
            self._draw()

        def drag(event: Event) -> None:
            scale, edges = self._viewport.scale(), self._outline.edges
            x, y = event.clientX / scale, event.clientY / scale
            if event.type == "pointerdown":
                self._grip = (x - edges[across], y - edges[down])
                if event.isTrusted:  # capturing throws for any other
                    node.setPointerCapture(event.pointerId)
            elif node.hasPointerCapture(event.pointerId):
                move(x - self._grip[0], y - self._grip[1])

        def nudge(event: Event) -> None:
            if step := ARROWS.get(str(event.key)):
                event.preventDefault()
                length, edges = LONG_STEP if event.shiftKey else 1, self._outline.edges
                move(edges[across] + step[0] * length, edges[down] + step[1] * length)

        label = name + ". " + _("Arrow keys move it, and further with Shift.")
        node = tag("button", type="button", class_=f"{across} {down}", aria_label=label, title=label)
        listen(node, "pointerdown pointermove", drag)
        listen(node, "keydown", nudge)
        return node
