"""The Hint button. Each press takes a hint one state on: from IDLE to WHERE to look, to WHY, and to the MOVE.

Presses count while the solver is at work too, and its proof is shown in the state that they have reached. Where nothing
can be opened, as in a position or a replay, MOVE marks the cell and goes on to WHERE for the next one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import FLAGGED
from ...core.game import Game
from ...core.grid import OUTSIDE
from ...solver.inference.nearness import nearest
from ...solver.proofs.proof import EITHER, SAFE, uses_count
from ...solver.proofs.prove import hint
from ...text import _, ngettext
from ..session.session import DEALING, PAUSED
from .guess_words import guess_sentences
from .proof_frames import ALSO_SAFE, CLUE, GUESS, PROVEN_SAFE, key_numbers
from .proof_text import stepless_text
from .proof_words import list_places, percent

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ...core.grid import Cell
    from ...core.minefield import Minefield
    from ...solver.proofs.proof import Proof
    from ..faces import Notes
    from ..stage import MessageLine, Stage

    class ProofPanel(Protocol):
        """The panel that shows a proof, and marks its cells on the board."""

        proof: Proof | None

        def explain(self, proof: Proof, whole: bool, notes: Notes | None) -> None: ...
        def mark(self, notes: Notes) -> None: ...
        def close(self) -> None: ...


KIND = "hint"
IDLE, WHERE, WHY, MOVE = "idle", "where", "why", "move"
NEXT_STATE = {IDLE: WHERE, WHERE: WHY, WHY: MOVE, MOVE: MOVE}


class Hints:
    """The hint for the scene on show. It stays while the player flags, and is IDLE again after any other change."""

    def __init__(
        self, stage: Stage, message: MessageLine, view: ProofPanel, report: Callable[[Exception], object]
    ) -> None:
        self._stage, self._message, self._view, self._report = stage, message, view, report
        self._runner = stage.runner(_("Looking for the next step."), self._forget)
        self.state = IDLE
        self._proof: Proof | None = None  # until the solver has found it
        self._given: list[Cell] = []  # safe cells that could not be opened
        stage.on_change(self._follow)

    def press(self) -> None:
        scene, field = self._stage.scene, self._stage.field
        if scene.state() == PAUSED:
            scene.toggle_pause()
        if field.outcome:
            self._message.announce(_("This game is over."))
        elif not scene.allows_advice:
            self._message.say(_("There is no help until this is solved."), KIND)
        elif scene.state() != DEALING:
            if any(field.opened) or field.board.start == OUTSIDE:  # a marked start is no secret
                scene.assist()
            # A proof that the player closed is shown again before the move is made.
            if not (self.state == WHY and self._proof and self._view.proof is not self._proof):
                self.state = NEXT_STATE[self.state]
            if scene.session and not any(field.opened):
                self._begin()
            elif self._proof:
                self._show(self._proof)
            elif not self._runner.busy():
                self._search()

    def _begin(self) -> None:
        if self.state == WHERE:
            self._say(_("Nothing is open yet, so there are no numbers to look at."), {})
        else:
            self._give_start(first_cell(self._stage.field))

    def _give_start(self, cell: Cell) -> None:
        if self.state == MOVE:
            self._open(cell)
        else:
            text = _("A safe place to begin is {place}.", place=self._stage.field.grid.name(cell))
            self._say(text, {cell: PROVEN_SAFE})

    def _search(self) -> None:
        field = self._stage.field
        near = field.record.moves[field.effective[-1]][2] if isinstance(field, Game) and field.effective else OUTSIDE
        work = hint(field.position(), self._given[-1] if self._given else near, set(self._given))
        self._runner.start(work, self._found, self._failed)

    def _found(self, proof: Proof) -> None:
        field, start = self._stage.field, self._stage.field.board.start
        if proof.verdict != SAFE and self._stage.scene.session and start != OUTSIDE and not field.is_open(start):
            self._give_start(start)
        elif proof.verdict != SAFE and self._given:
            self._say(_("No other cell is provably safe. The next hint starts again."), {})
            self.state, self._proof, self._given = IDLE, None, []
        else:
            self._proof = proof
            self._show(proof)

    def _show(self, proof: Proof) -> None:
        can_open = self._stage.scene.session
        if self.state == WHERE or proof.cell == OUTSIDE:
            text, places, notes = where_to_look(proof)
            self._say(text, notes)
            self._message.announce(places or text)
        elif self.state == WHY or not (can_open or proof.verdict == SAFE):
            self._view.explain(proof, whole=True, notes={proof.cell: GUESS} if proof.verdict == EITHER else None)
            self._mark({})
        elif can_open:
            self._open(proof.cell)
        else:
            self._given.append(proof.cell)
            self.state, self._proof = WHERE, None
            self._search()

    def _open(self, cell: Cell) -> None:
        self._forget()
        self._stage.open_cell(cell)

    def _say(self, text: str, notes: Notes) -> None:
        self._view.close()
        self._message.say(text, KIND)
        self._mark(notes)
        if notes:
            self._stage.scroll_to(max(notes))
            self._stage.scroll_to(min(notes))

    def _mark(self, notes: Notes) -> None:
        marks = dict.fromkeys(self._given, ALSO_SAFE)
        marks.update(notes)
        self._view.mark(marks)

    def _follow(self, changed: list[Cell] | None) -> None:
        if changed is None or self._stage.field.shows_more(changed):
            self._forget()

    def _failed(self, error: Exception) -> None:
        self._forget()
        self._report(error)

    def _forget(self) -> None:
        self._runner.cancel()
        self.state, self._proof, self._given = IDLE, None, []
        self._message.clear(KIND)


def where_to_look(proof: Proof) -> tuple[str, str, Notes]:
    """Return a hint's first words, the places for someone who cannot see the board, and its notes."""
    grid = proof.position.grid
    if proof.cell == OUTSIDE:
        return stepless_text(proof), "", {}
    if proof.verdict == EITHER:
        text = _(
            "No cell is provably safe. The marked cell is the best guess, with a risk of {risk}.",
            risk=percent(proof.risk or 0),
        )
        return " ".join([text] + guess_sentences(proof)[1:]), grid.name(proof.cell), {proof.cell: GUESS}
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
    """Return a safe cell to begin with. Naming one is part of dealing, so it sees the layout, if there is one yet."""
    if field.board.start != OUTSIDE:
        return field.board.start
    grid = field.grid
    empty = [cell for cell, weight in enumerate(field.layout) if not weight]
    free = [cell for cell in empty if field.cover[cell] != FLAGGED] or empty
    middle = grid.cell(grid.height // 2, grid.width // 2)
    return nearest(grid, [cell for cell in free if not field.clues[cell]] or free, middle)
