"""The panel of a position in Solve: its sides and total, the size of one that is typed, and the ways to pass it on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.limits import MAX_SIDE
from ...play.session.options import whole_number
from ...play.study.changes import resized, with_sides
from ...text import _
from ..platform.browser import listen, root
from ..widgets.controls import button, tag
from ..widgets.panel import Panel
from ..widgets.whole_board import WholeBoard

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.board import Totals
    from ...core.grid import Grid
    from ...play.study.solving import Solving

    Action = Callable[[], object]

WIDTH, HEIGHT = _("Width"), _("Height")


class PositionPanel:
    """The panel beside a position."""

    def __init__(self, back: Action, share: Action, save: Action, edit: Action) -> None:
        self._scene: Solving | None = None
        self._grid: Grid | None = None  # that the fields were filled from
        self._gain = tag("p", id="solve-gain", role="status")
        self._whole = WholeBoard("solve", self._set_sides)
        self._width, self._height = [tag("input", type="number", min=1, inputmode="numeric") for _field in range(2)]
        self._size = tag("div", tag("label", WIDTH, self._width), tag("label", HEIGHT, self._height), id="solve-size")
        self._problem = tag("p", class_="problem", role="alert")
        self._how = tag("p", _("Press a cell to change it, or to ask why."), class_="soft")
        self._edit = button(_("Make a task"), edit)
        choices = tag("div", button(_("Share"), share), button(_("Save"), save), self._edit, class_="choices")
        content = (self._size, self._problem, self._how, self._gain, self._whole.node, choices)
        self._panel = Panel("analysis", _("Position"), back, *content)
        listen(self._size, "change", lambda _event: self._resize())

    def show(self, scene: Solving) -> None:
        if scene is not self._scene:
            self._scene = scene
            self._size.hidden = not scene.typed
            self._how.hidden = self._whole.node.hidden = self._edit.hidden = not scene.can_change
            self._panel.show()
        grid = scene.field.grid
        if grid is not self._grid:  # or else what is being typed in a field would be lost
            self._grid = grid
            self._whole.show(grid, scene.field.board.totals)
            self._width.value, self._height.value, self._problem.textContent = grid.width, grid.height, ""
        self._gain.textContent = scene.gain
        root.toggleAttribute("data-impossible", bool(scene.problem))

    def hide(self) -> None:
        if self._scene:
            self._scene = self._grid = None
            self._whole.show(None)
            self._panel.hide()
            root.removeAttribute("data-impossible")

    def _set_sides(self, cut: tuple[str, ...], totals: Totals) -> None:
        if self._scene:
            self._scene.change(with_sides(self._scene.field.position(), cut, totals))

    def _resize(self) -> None:
        if not self._scene:
            return
        typed = {WIDTH: str(self._width.value), HEIGHT: str(self._height.value)}
        try:
            width, height = [whole_number(typed, name, 1, MAX_SIDE, 0) for name in (WIDTH, HEIGHT)]
            position = resized(self._scene.field.position(), width, height)
        except InputError as error:
            self._problem.textContent = str(error)
        else:
            self._problem.textContent = ""
            self._scene.change(position)
