"""The Why button: while it is on, pressing a covered cell explains that cell."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import LOST, Game
from ...core.grid import OUTSIDE, Cell
from ...play.session.session import DEALING, PAUSED
from ...play.study.loss import position_before_loss
from ...solver.proofs.prove import why
from ...text import _
from ..platform.browser import element, root, set_flag

if TYPE_CHECKING:
    from ...core.work import Work
    from ...play.stage import Stage
    from ...solver.proofs.proof import Proof
    from ..shell.message import Message
    from .proof_view import ProofView

KIND = "why"


class Why:
    """The Why button, and the presses that it takes while it is on."""

    def __init__(self, stage: Stage, message: Message, view: ProofView) -> None:
        self._stage, self._message = stage, message
        self._view = view
        self._runner = stage.runner(_("Looking for the proof."))
        self._on = False
        self._could_undo = stage.scene.can_undo()  # before the latest change
        stage.on_scene(lambda _scene: self._switch(False))
        stage.on_change(self._follow)

    def toggle(self) -> None:
        if self._on:
            self._switch(False)
            self._view.close()
        elif self._may_ask():
            self._switch(True)
            self._message.say(_("Press a covered cell, to see whether it is safe and why."), KIND)
            if self._stage.field.outcome == LOST:
                self.explain(self._stage.field.boom)

    def explain(self, cell: Cell) -> None:
        stage, field = self._stage, self._stage.field
        if cell == OUTSIDE or not self._may_ask():
            return
        self._runner.cancel()
        if field.is_open(cell):
            self._say(_("That cell is open already. Ask about a covered one."))
        elif cell == field.board.start:
            self._say(_("The marked start is safe."))
        elif stage.scene.session and not field.board.layout:
            self._say(_("The board is not dealt yet. The first cell is always safe."))
        else:
            if any(field.opened) and not field.outcome:
                stage.scene.assist()
            self._runner.start(self._prove(cell), self._view.explain)

    def _follow(self, changed: list[Cell] | None) -> None:
        """Drop the search, and turn off after Undo, whose next press is meant as a move."""
        self._runner.cancel()
        if changed is None and self._could_undo:
            self._switch(False)
        self._could_undo = self._stage.scene.can_undo()

    def _prove(self, cell: Cell) -> Work[Proof]:
        field = self._stage.field
        if isinstance(field, Game) and cell == field.boom:
            return (yield from why((yield from position_before_loss(field)), cell))
        return (yield from why(field.position(), cell))

    def _may_ask(self) -> bool:
        scene = self._stage.scene
        if not scene.allows_advice:
            self._message.say(_("There is no help until this is solved."), KIND)
        elif scene.state() == PAUSED:
            scene.toggle_pause()
        return scene.allows_advice and scene.state() != DEALING

    def _say(self, text: str) -> None:
        self._view.close()
        self._message.say(text, KIND)

    def _switch(self, on: bool) -> None:
        if on != self._on:
            self._on = on
            self._stage.intercept = self._take_press if on else None
            self._runner.cancel()
            self._message.clear(KIND)
            set_flag(element("why"), "aria-pressed", on)
            root.toggleAttribute("data-why", on)

    def _take_press(self, _action: int, cell: Cell) -> bool:
        self.explain(cell)
        return True
