"""How each cell looks and what a screen reader calls it. Nothing hidden gets past here unless it is on show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.board import FLAGGED, OPENED, QUESTIONED
from ..core.game import LOST, WON
from ..core.grid import cells_holding
from ..core.position import HIDDEN
from ..core.rules import EMPTY, HAZARD
from ..text import _

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from ..core.grid import Cell
    from ..core.minefield import Minefield
    from ..core.position import Position

    # Classes, text, the state in words, and data attributes.
    Face = tuple[str, str, str, tuple[tuple[str, str], ...]]
    # Classes to add to some cells, and the words for them, which may be empty.
    Notes = dict[Cell, tuple[str, str]]

COVERED_FACE: Face = ("cell", "", _("covered"), ())
CLUE_FACES: list[Face] = [("cell reveal", "", _("empty"), ())]
CLUE_FACES += [(f"cell reveal n{min(clue, 9)}", str(clue), str(clue), ()) for clue in range(1, 25)]


class Faces:
    """The faces of a minefield's cells, with whatever is shown over them.

    `layers` are notes by the name of whoever made them. `odds` has a chance, a percentage and words a cell.
    """

    def __init__(self, field: Minefield) -> None:
        self.field = field
        self.peek = False
        self.dims_numbers = False
        self.sunken: list[Cell] = []
        self.layers: dict[str, Notes] = {}
        self.odds: Sequence[tuple[str, str, str] | None] = ()
        self._covered_again: set[Cell] = set()

    def look_back(self, position: Position | None) -> list[Cell]:
        """Show a lost game as in the position before its fatal chord, or as it stands. Returns the cells to draw."""
        before, field = self._covered_again, self.field
        shown = position.shown if position and field.outcome == LOST else b""
        self._covered_again = {cell for cell in cells_holding(shown, HIDDEN) if field.is_open(cell)}
        return list(before ^ self._covered_again)

    def differing(self, cells: Iterable[Cell], drawn: list[Face]) -> Iterator[tuple[Cell, Face]]:
        """Yield each of those cells whose face is not the one in `drawn`, with its face."""
        field = self.field
        cover, layout, clues = field.cover, field.layout, field.clues
        # With nothing shown over the board, cells that hold the same share a face, which is worked out once.
        alike = not (self.layers or self.odds or self.dims_numbers or self._covered_again)
        apart = set(self.sunken + [field.boom, field.board.start])
        known: dict[int, Face] = {}
        for cell in cells:
            if alike and cell not in apart:
                kind = cover[cell] << 16 | layout[cell] << 8 | clues[cell]
                if kind not in known:
                    known[kind] = self.of(cell)
                face = known[kind]
            else:
                face = self.of(cell)
            if face != drawn[cell]:
                yield cell, face

    def of(self, cell: Cell) -> Face:
        """Return one cell's face."""
        field = self.field
        if field.cover[cell] != OPENED or cell in self._covered_again:
            face = self._covered(cell)
        elif field.layout[cell]:
            weight = field.layout[cell]
            classes = "cell reveal coal" if weight == HAZARD else "cell reveal present"
            face = (classes, "", field.rules.kind(weight).name, (("value", str(weight)),))
        else:
            face = CLUE_FACES[field.clues[cell]]
            if self.dims_numbers and self._is_finished(cell):
                face = with_note(face, "done", _("finished"))
        if self.layers:
            for name in sorted(self.layers):
                if cell in self.layers[name]:
                    face = with_note(face, *self.layers[name][cell])
        return face

    def _is_finished(self, cell: Cell) -> bool:
        field = self.field
        return 0 < field.clues[cell] == field.flags_around(cell) and not field.openable_around(cell)

    def _covered(self, cell: Cell) -> Face:
        field = self.field
        cover = field.cover[cell]
        classes, text, words, data = COVERED_FACE
        shown = (field.outcome and shows_answer(field)) or (self.peek and field.board.layout)
        weight = field.layout[cell]
        if cover == FLAGGED and shown and field.outcome and weight != HAZARD:
            classes, words = "cell mark wrong", _("wrongly flagged")
        elif cover == FLAGGED:
            classes, words = "cell mark", _("flagged")
        elif cover == QUESTIONED:
            classes, words = "cell question", _("question mark")
        if cell in self.sunken:
            classes += " sunken"
        odds = self.odds[cell] if self.odds else None
        if cell == field.board.start and not field.started:
            odds = None  # the solver is not told that it is safe
            classes += " start"
            words += ", " + _("start here")
        if cell == field.boom:
            classes, words = "cell mine boom", _("exploded mine")
        elif shown:
            if weight:
                classes += " mine" if weight == HAZARD else f" gift{weight}"
            else:
                data = (("peek", str(field.clues[cell])),)
            # Translators: what is under a covered cell: a number, or the name of an item as it stands alone.
            words += ", " + _("hides {what}", what=field.rules.kind(weight).name if weight else field.clues[cell])
        if odds:
            data += (("odds", odds[0]), ("percent", odds[1]))
            words += ", " + odds[2]
        return (classes, text, words, data)


def shows_answer(field: Minefield) -> bool:
    """Return whether the game has ended with something still hidden. A classic win flags every mine."""
    return field.outcome == LOST or (field.outcome == WON and EMPTY not in field.rules.goal)


def with_note(face: Face, classes: str, words: str) -> Face:
    """Return the face with a note. Words that it has are not said again, since layers may agree."""
    said = face[2].split(", ")
    said += [part for part in words.split(", ") if part and part not in said]
    return (f"{face[0]} {classes}", face[1], ", ".join(said), face[3])
