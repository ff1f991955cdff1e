"""The editor's draft on the board: strokes and keys change it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import COVERED
from ...core.rules import CLASSIC, XMAS
from ...play.address import BOARD_EDITOR
from ...play.learn.goals import task_options
from ...play.scene import SOLVE, Scene
from ...play.study.draft import ERASER, FLAG_TOOL, OPEN_TOOL, POSITION, START_TOOL
from ...play.study.sides import toggled
from ...text import _

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...core.position import Position
    from ...core.record import Record
    from ...play.session.options import Options
    from ...play.stage import Stage
    from ...play.study.draft import Draft, Drawing
    from ..board.view import BoardView
    from ..shell.message import Message

POINTER = "point"  # the tool that only moves the cursor, for typing from there
COVERED_SIGNS = ".?#x"  # what people type for a covered cell
# For each kind of draft, the tool that a key uses on the cursor's cell.
KEYS = {
    CLASSIC.name: {"m": "1", "o": OPEN_TOOL, "s": START_TOOL, "f": FLAG_TOOL},
    XMAS.name: {"m": "1", "o": OPEN_TOOL, "s": START_TOOL, "1": "1", "2": "2", "3": "3"},
    POSITION: dict(
        [(digit, digit) for digit in "012345678"] + [(sign, ERASER) for sign in COVERED_SIGNS] + [("f", FLAG_TOOL)]
    ),
}


class DraftScene(Scene):
    """A draft on the board. `changed` is told of each change, and `ask_hint` of the H key."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        board: BoardView,
        draft: Draft,
        changed: Callable[[], object],
        ask_hint: Callable[[], object],
    ) -> None:
        self.field = draft.field
        self.address = {"editor": BOARD_EDITOR}
        self.place = SOLVE if draft.kind == POSITION else ""
        self.odds = draft.kind == POSITION
        self.peek = not self.odds
        self.draft = draft
        self.toggle_side = self._toggle_side if draft.kind == POSITION else None
        self.tool = POINTER  # the palette's choice
        self._stage, self._message, self._board = stage, message, board
        self._changed = changed
        self._ask_hint = ask_hint
        self._stroke: tuple[str, bool] | None = None  # its tool, and whether it puts on or takes off
        self._before: Drawing | None = None  # until the stroke changes something

    def title(self) -> str:
        return _("Editor")

    def content(self) -> Record | Position:
        return self.draft.content()

    def task_options(self) -> Options:
        return task_options(self.draft.goal, self.draft.prompt)

    def can_undo(self) -> bool:
        return self.draft.can_undo()

    def undo(self) -> None:
        if self.can_undo():
            self.draft.undo()
            self._changed()
            self._message.announce(_("Undone."))

    def key(self, name: str) -> bool:
        board, tool = self._board, KEYS[self.draft.kind].get(name)
        cell, typing = board.cursor, self.draft.kind == POSITION
        if name == "h":
            self._ask_hint()
            return True
        if name in ("enter", " ") and not self._stage.intercept:
            self.dab(self.tool, cell)
        elif name in ("delete", "backspace"):
            # Typing stops on the last cell, so what stands there was typed last.
            at_end = cell == self.field.grid.size - 1 and self.field.cover[cell] != COVERED
            if typing and name == "backspace" and not at_end:
                cell = max(0, cell - 1)
            self.dab(ERASER, cell)
        elif tool:
            self.dab(tool, cell, always_on=typing)
            cell = min(cell + typing, self.field.grid.size - 1)
        else:
            return False
        board.focus(cell)
        return True

    def dab(self, tool: str, cell: Cell, always_on: bool = False) -> None:
        self.begin_stroke(tool, cell, always_on)
        self.end_stroke()

    def begin_stroke(self, tool: str, cell: Cell, always_on: bool = False) -> None:
        """Start a stroke. One that begins on what its tool puts on takes that off instead."""
        if tool != POINTER:
            self._stroke = (tool, always_on or not self.draft.has(tool, cell))
            self._before = self.draft.drawing()
            self.extend_stroke(cell)

    def extend_stroke(self, cell: Cell) -> None:
        changed = self.draft.paint(self._stroke[0], cell, self._stroke[1]) if self._stroke else []
        if self._before and self.draft.remember(self._before):
            self._before = None
        if changed:
            self._changed()
            self._stage.redraw(changed)
            # Translators: a cell of the editor, as a screen reader hears it after a change.
            words = _("{place}: {state}.", place=self.field.grid.name(cell), state=self._stage.faces.of(cell)[2])
            self._message.announce(words)

    def end_stroke(self) -> None:
        self._stroke = self._before = None

    def _toggle_side(self, side: str) -> None:
        self.draft.set_bounds(toggled(self.draft.grid.cut, side), ())
        self._changed()
