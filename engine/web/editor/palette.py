"""The editor's tools, under the board, and the strokes that the mouse or a finger makes with them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...core.rules import CLASSIC, XMAS
from ...play.input.gestures import LEFT_BUTTON, RIGHT_BUTTON
from ...play.study.draft import ERASER, FLAG_TOOL, OPEN_TOOL, POSITION, START_TOOL
from ...text import _, pgettext
from ..platform.browser import element, host, listen, root, set_flag, window
from ..widgets.controls import button, drawing, fill, tag
from .draft_scene import POINTER, DraftScene

if TYPE_CHECKING:
    from ...play.stage import Stage
    from ..board.view import BoardView
    from ..platform.browser import Element, Event

PICTURES = {
    "1": '<circle cx="12" cy="12" r="5.5" fill="currentColor"/>'
    '<path d="M12 2.5v19M2.5 12h19M5.5 5.5l13 13m0-13l-13 13"/>',
    OPEN_TOOL: '<rect x="3" y="3" width="18" height="18" rx="3"/><path d="M10 9.5L12.5 8v8"/>',
    START_TOOL: '<circle cx="12" cy="12" r="7" stroke-width="3"/>',
    FLAG_TOOL: '<use href="#i-flag"/>',
    ERASER: '<path d="M9 20l-5-5L14 5l7 7-8 8zm-1-9l7 7m-2 2h8"/>',
    POINTER: '<path d="M8 4h8M8 20h8M12 4v16"/>',
}
_OF_A_BOARD = [(OPEN_TOOL, pgettext("editor tool", "Open")), (START_TOOL, pgettext("editor tool", "Start"))]
_FLAG = (FLAG_TOOL, _("Flag"))
_NUMBERS = [(digit, digit) for digit in "012345678"]
# For each kind of draft, its tools with their names. The first is chosen at the start.
TOOLS = {
    CLASSIC.name: [("1", _("Mine"))] + _OF_A_BOARD + [_FLAG],
    # Translators: "Small" and "Large" are presents, on narrow buttons.
    XMAS.name: [("1", _("Coal")), ("2", _("Small")), ("3", _("Large"))] + _OF_A_BOARD,
    # Translators: verbs on narrow buttons: type numbers from the keyboard, and cover a cell again.
    POSITION: [(POINTER, _("Type"))] + _NUMBERS + [_FLAG, (ERASER, _("Cover"))],
}


class Palette:
    """The row of tools, one of which is in hand."""

    def __init__(self, stage: Stage, board: BoardView) -> None:
        self._stage, self._board = stage, board
        self._node = tag("div", id="palette", role="group", aria_label=_("Draw with"), hidden=True)
        self._buttons: dict[str, Element] = {}
        self._tool = self._kind = ""
        self._pressed = False  # whether the coming `click` was dealt with as its button went down
        element("tools").prepend(self._node)
        listen(self._board.wrap, "pointerdown mousedown mouseover click", self._on_board)
        listen(window, "mouseup blur", self._on_release)

    def show(self, kind: str) -> None:
        self._node.hidden = False
        if kind != self._kind:
            self._kind, self._tool = kind, TOOLS[kind][0][0]
            root.setAttribute("data-draft", kind)
            self._buttons = {tool: self._button(tool, name) for tool, name in TOOLS[kind]}
            fill(self._node, *[self._buttons[tool] for tool, _name in TOOLS[kind]])
        self._choose(self._tool)

    def hide(self) -> None:
        host.moveFocus(self._node, element("menu"))
        self._node.hidden = True

    def _button(self, tool: str, name: str) -> Element:
        node = button(tag("span", name), lambda: self._choose(tool), data_tool=tool)
        if self._kind == XMAS.name and tool.isdigit():
            node.prepend(tag("i"))
        elif name != tool:
            node.prepend(drawing(PICTURES[tool]))
        return node

    def _choose(self, chosen: str) -> None:
        self._tool = chosen
        for tool, node in self._buttons.items():
            set_flag(node, "aria-pressed", tool == chosen)
        if isinstance(self._stage.scene, DraftScene):
            self._stage.scene.tool = chosen

    def _on_board(self, event: Event) -> None:
        """Turn the mouse's events into strokes. A tap comes as a press, once the browser knows it is no scroll."""
        scene = self._stage.scene
        if not isinstance(scene, DraftScene) or self._stage.intercept:
            return
        event.stopPropagation()  # the game's own gestures would sink cells and wait for long presses
        name, cell = event.type, self._board.cell_of(event)
        if cell == OUTSIDE:
            return
        if name == "mousedown" and event.button in (LEFT_BUTTON, RIGHT_BUTTON):
            self._pressed = not event.button
            scene.begin_stroke(ERASER if event.button or event.ctrlKey else self._tool, cell)
        elif name == "mouseover" and event.buttons:
            scene.extend_stroke(cell)
        elif name == "click":
            if not (self._pressed and event.detail):  # a screen reader may click without a press
                scene.dab(self._tool, cell)
            self._pressed = False

    def _on_release(self, _event: Event) -> None:
        if isinstance(self._stage.scene, DraftScene):
            self._stage.scene.end_stroke()
