"""#pad: the keys that change the chosen cell of a position, or ask why about it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import to_js

from ...core.grid import OUTSIDE
from ...play.study.changes import COVER, DIGITS, FLAG
from ...text import _
from ..platform.browser import document, element, listen
from ..widgets.controls import button, icon, tag

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...play.study.solving import Solving
    from ..board.view import BoardView
    from ..platform.browser import Element, Event


class NumberPad:
    """The pad of the scene that it is shown, while that has a chosen cell. The choice follows the board's focus."""

    def __init__(self, board: BoardView, explain: Callable[[Cell], object]) -> None:
        self._board = board
        self._scene: Solving
        self._chosen = OUTSIDE
        self._question = tag("p", id="pad-question")
        self._why = button(_("Why?"), lambda: explain(self._chosen), id="pad-why")
        done = button(_("Done"), lambda: self._scene.choose(OUTSIDE), id="pad-done")
        keys = [self._key(digit, digit) for digit in DIGITS]
        keys.append(self._key(FLAG, icon("flag"), aria_label=_("Flag"), title=_("Flag")))
        keys.append(self._key(COVER, _("Covered")))
        self._node = tag(
            "div",
            tag("div", self._question, self._why, done),
            tag("div", *keys, class_="keys"),
            id="pad",
            role="group",
            aria_labelledby="pad-question",
            hidden=True,
        )
        element("note").before(self._node)  # so that no message moves a key from under the finger
        listen(board.wrap, "focusin", self._follow_focus)

    def show(self, scene: Solving) -> None:
        self._scene, cell = scene, scene.chosen
        if cell == OUTSIDE:
            self.hide()
            return
        self._question.textContent = _("What does your game show at {place}?", place=scene.field.grid.name(cell))
        self._why.hidden = scene.field.is_open(cell) or bool(scene.problem)
        self._node.hidden = False
        if cell != self._chosen:
            self._chosen = cell
            self._board.put_cursor(cell)
            self._board.scroll_to(cell)
            if self._board.wrap.contains(document.activeElement):
                self._board.focus(cell)
            self._node.scrollIntoView(to_js({"block": "nearest"}))

    def hide(self) -> None:
        if self._chosen != OUTSIDE:
            self._chosen = OUTSIDE
            if self._board.cells:
                self._board.take_focus(self._node)
            self._node.hidden = True

    def _key(self, sign: str, label: Element | str, **attributes: object) -> Element:
        return button(label, lambda: self._scene.put(sign), data_sign=sign, **attributes)

    def _follow_focus(self, event: Event) -> None:
        cell = self._board.cell_of(event)
        if OUTSIDE not in (cell, self._chosen) and cell != self._chosen:
            self._scene.choose(cell)
