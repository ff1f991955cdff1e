"""What a task says to an answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import Board
from ...solver.proofs.proof import EITHER, MINE, SAFE
from ...text import _
from ..study.proof_frames import add_note, frames
from .goals import ALL_MINES, ALL_SAFE, BEST_GUESS, ONE_MINE, ONE_SAFE

if TYPE_CHECKING:
    from ...solver.proofs.proof import Proof
    from ..faces import Notes
    from .task import Task

HOW_TO_FLAG = _("To flag a cell, right-click it, hold a finger on it, or press F.")
SOLVED = {
    ONE_SAFE: _("Right: that is safe."),
    ALL_SAFE: _("Right: those are all that have to be safe."),
    ALL_MINES: _("Right: those are all that have to be mines."),
    ONE_MINE: _("Right: that is a mine."),
    BEST_GUESS: _("Right: that is a good guess."),
}


def right_words(task: Task) -> str:
    if task.goal == ONE_SAFE and len(task.found) > 1:
        return _("Right: they are all safe.")
    return SOLVED[task.goal] if task.solved else _("Right. There is more to find.")


def wrong_words(task: Task, proof: Proof) -> str:
    """Return what to say to a wrong answer. `proof` is about the cell that was chosen."""
    if proof.verdict == MINE:
        return _("No: that has to be a mine. Try again.")
    if proof.verdict == SAFE:
        return _("No: that has to be safe. Try again.")
    if task.goal == BEST_GUESS:
        return _("Another cell is safer. Try again.")
    layout = task.given.layout if isinstance(task.given, Board) else None
    if proof.verdict == EITHER and layout and bool(layout[proof.cell]) == task.wants_flags:
        return _("Lucky, but nothing proves it. Try again.")
    return _("That is a guess: nothing proves it. Try again.")


def wrong_notes(task: Task, proof: Proof) -> Notes:
    """Return the notes that sum up the proof about a wrong answer, less any verdict on a cell that answers the task."""
    overview, secret = frames(proof)[0], set(task.missing())
    notes = {cell: note for cell, note in overview.notes().items() if cell not in secret}
    for cell, note in overview.own:  # its outlines, in which a gap would tell as much
        if cell in secret:
            add_note(notes, cell, note)
    return notes
