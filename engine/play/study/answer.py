"""The answer to a position: all of its safe cells and mines, as marks on the board and in plain words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import BudgetError
from ...core.grid import cells_holding
from ...core.position import HIDDEN
from ...core.rules import HAZARD
from ...solver.inference.budget import Budget
from ...solver.inference.deduce import deduce
from ...text import _, ngettext
from .proof_frames import GUESS
from .proof_text import verdict_text
from .sides import usual_mines

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...core.position import Position
    from ...core.work import Work
    from ...solver.inference.gains import Gains
    from ...solver.proofs.proof import Proof
    from ..faces import Notes

# In the words of the odds and the proofs, so that a cell that has them all says it once.
SAFE_MARK = ("answer-safe", _("proven safe"))
WRONG_FLAG = ("wrong-flag", _("proven safe"))
WALL_GAINS = {
    "top": _("If the board ends at the top, press that side: a wall there proves more."),
    "right": _("If the board ends on the right, press that side: a wall there proves more."),
    "bottom": _("If the board ends at the bottom, press that side: a wall there proves more."),
    "left": _("If the board ends on the left, press that side: a wall there proves more."),
}


class Answer:
    """The covered cells that are proven `safe` or `mines`. `step` is the hint's proof, once it has been found."""

    def __init__(self, safe: list[Cell], mines: list[Cell], is_coal: bool) -> None:
        self.safe, self.mines = safe, mines
        self.step: Proof | None = None
        self._is_coal = is_coal

    def wrong_flags(self, flags: tuple[Cell, ...]) -> set[Cell]:
        return set(self.safe).intersection(flags)

    def notes(self, flags: tuple[Cell, ...]) -> Notes:
        notes = dict.fromkeys(self.mines, ("answer-mine", _("proven coal") if self._is_coal else _("proven mine")))
        notes.update(dict.fromkeys(self.safe, SAFE_MARK))
        notes.update(dict.fromkeys(self.wrong_flags(flags), WRONG_FLAG))
        if self.step and self.step.guess:
            notes[self.step.cell] = GUESS
        return notes

    def sentences(self, flags: tuple[Cell, ...]) -> list[str]:
        told = []
        if self.safe:
            told.append(ngettext("{count} cell is safe to open.", "{count} cells are safe to open.", len(self.safe)))
        elif self.step:
            told.append(verdict_text(self.step))
        if self.mines and not self._is_coal:
            told.append(ngettext("{count} cell is a mine.", "{count} cells are mines.", len(self.mines)))
        if wrong := len(self.wrong_flags(flags)):
            told.append(
                ngettext(
                    "{count} flag is wrong: it is on a safe cell.",
                    "{count} flags are wrong: they are on safe cells.",
                    wrong,
                )
            )
        return told


def answer(position: Position) -> Work[Answer]:
    """Return what can be proven within the solver's budget. Raise InputError if no layout fits."""
    is_coal = position.rules.has_weights
    try:
        logic = yield from deduce(position, Budget())
    except BudgetError:
        return Answer([], [], is_coal)
    mines = [cell for cell in cells_holding(bytes(logic.weights), HAZARD) if position.shown[cell] == HIDDEN]
    return Answer(list(logic.safe), mines, is_coal)


def gain_text(grid: Grid, gains: Gains) -> str:
    """Return the one thing to tell about the board that would prove more, or "" if nothing would."""
    if gains.walls:
        return WALL_GAINS[gains.walls[0]]
    if gains.whole:
        return _("If this is the whole board, say so: its walls prove more.")
    if gains.total and (usual := usual_mines(grid)):
        return _("If it has the usual {mines} mines, say so: that proves more.", mines=usual)
    return _("The number of mines may prove more, if you know it.") if gains.total else ""
