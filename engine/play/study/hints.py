"""What a hint says before its proof: where to look, or where to begin."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import FLAGGED
from ...core.grid import OUTSIDE
from ...solver.inference.nearness import nearest
from ...solver.proofs.proof import EITHER, uses_count
from ...text import _, ngettext
from .proof_frames import CLUE, GUESS, key_numbers
from .proof_text import stepless_text
from .proof_words import list_places, percent

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.minefield import Minefield
    from ...solver.proofs.proof import Proof
    from ..faces import Notes


def where_to_look(proof: Proof) -> tuple[str, str, Notes]:
    """A hint's first press: its words, the places for someone who cannot see the board, and its notes."""
    grid = proof.position.grid
    if proof.cell == OUTSIDE:
        return stepless_text(proof), "", {}
    if proof.verdict == EITHER:
        text = _(
            "No cell is provably safe. The marked cell is the best guess, with a risk of {risk}.",
            risk=percent(proof.risk or 0),
        )
        return text, grid.name(proof.cell), {proof.cell: GUESS}
    if not proof.steps:
        return _("A cell is safe, but it takes more than two numbers at a time to see it."), "", {}
    clues = key_numbers(proof)
    if not uses_count(proof.steps):
        text = ngettext("Look at the framed number.", "Look at the {count} framed numbers.", len(clues))
    elif clues:
        text = ngettext(
            "Count the mines that are left, and look at the framed number.",
            "Count the mines that are left, and look at the {count} framed numbers.",
            len(clues),
        )
    else:
        text = _("Count the mines that are left.")
    return text, list_places(grid, clues), dict.fromkeys(clues, CLUE)


def first_cell(field: Minefield) -> Cell:
    """A safe cell to begin a game with. Naming one is part of dealing, so it sees the layout, if there is one yet."""
    if field.board.start != OUTSIDE:
        return field.board.start
    grid = field.grid
    empty = [cell for cell, weight in enumerate(field.layout) if not weight]
    free = [cell for cell in empty if field.cover[cell] != FLAGGED] or empty
    middle = grid.cell(grid.height // 2, grid.width // 2)
    return nearest(grid, [cell for cell in free if not field.clues[cell]] or free, middle)
