"""Pencil marks: cells that the player supposes to be mines or safe, while trying something out.

They are kept in the scene's `pencil_marks` and drawn as a layer. The minefield never holds them, so no answer, link,
save or solver can see them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...text import _

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ..stage import Stage

LAYER = "pencil"
MINE, SAFE = "mine", "safe"
AFTER = {"": MINE, MINE: SAFE, SAFE: ""}  # what a press makes of each mark
# Translators: this and the next are said of a cell that the player has marked, only to try something out.
WORDS = {MINE: _("pencilled as a mine"), SAFE: _("pencilled as safe")}


class Pencil:
    """The pencil of whichever scene is on show. While it `is_on`, every press on the board marks, and none is a move.

    `announce` tells a screen reader, and `changed` is called whenever the buttons may have to follow.
    """

    def __init__(self, stage: Stage, announce: Callable[[str], object], changed: Callable[[], object]) -> None:
        self.is_on = False
        self._stage, self._announce, self._changed = stage, announce, changed
        stage.on_leave(lambda: self.switch(False))
        stage.on_change(lambda _cells: self._draw())

    def is_offered(self) -> bool:
        return self._stage.scene.pencil_marks is not None

    def marks(self) -> dict[Cell, str]:
        return self._stage.scene.pencil_marks or {}

    def switch(self, on: bool) -> None:
        if on != self.is_on and self.is_offered():
            self.is_on = on
            if on:
                self._stage.scene.take_up_pencil()
                self._stage.intercept = self._take_press
            elif self._stage.intercept == self._take_press:  # or else Why has taken over
                self._stage.intercept = None
            self._changed()

    def toggle(self, cell: Cell, mark: str) -> None:
        """Give a cell that mark, or rub it out if the cell has it. The pencil need not be on."""
        self._put(cell, "" if self.marks().get(cell) == mark else mark)

    def clear(self) -> None:
        self.marks().clear()
        self._draw()
        self._announce(_("No pencil marks are left."))

    def _take_press(self, _action: int, cell: Cell) -> bool:
        if cell != OUTSIDE:
            self._put(cell, AFTER[self.marks().get(cell, "")])
        return True

    def _put(self, cell: Cell, mark: str) -> None:
        stage, marks = self._stage, self._stage.scene.pencil_marks
        if marks is None or not self._can_mark(cell):
            self._announce(_("Only a covered cell with no flag takes a pencil mark."))
            return
        marks[cell] = mark
        self._draw()
        state = WORDS[mark] if mark else _("covered")
        self._announce(_("{place}: {state}.", place=stage.field.grid.name(cell), state=state))

    def _can_mark(self, cell: Cell) -> bool:
        # By its face, since a task shows an answer as open while its minefield keeps it covered.
        classes = self._stage.faces.of(cell)[0].split()
        return "reveal" not in classes and "mark" not in classes

    def _draw(self) -> None:
        """Show the marks, less those that were rubbed out or whose cells have since been opened or flagged."""
        marks = self.marks()
        for cell in [cell for cell, mark in marks.items() if not (mark and self._can_mark(cell))]:
            del marks[cell]
        self._stage.show_layer(LAYER, {cell: ("pencil-" + mark, WORDS[mark]) for cell, mark in marks.items()})
        self._changed()
