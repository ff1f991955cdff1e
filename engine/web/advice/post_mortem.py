"""After a loss: one line on whether it could have been avoided, and the proofs behind that."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import STRICT
from ...core.game import LOST
from ...core.grid import OUTSIDE
from ...play.study.loss import judge_loss
from ...play.study.proof_frames import PROVEN_SAFE

if TYPE_CHECKING:
    from ...play.stage import Stage
    from ...play.study.loss import Loss
    from ..shell.message import Message
    from .proof_view import ProofView


class PostMortem:
    """The verdict on a lost game, and the way to its proofs."""

    def __init__(self, stage: Stage, message: Message, view: ProofView) -> None:
        self._stage, self._message = stage, message
        self._view = view
        self._runner = stage.runner()
        self._loss: Loss | None = None
        self._is_asked = False  # whether the player is waiting for a proof
        stage.on_change(self._forget)

    def explain(self) -> None:
        """Add the line to the message of a lost game."""
        session = self._stage.scene.session
        if session and session.game.outcome == LOST:
            self._runner.start(judge_loss(session.game), self._tell, at_once=False)

    def explain_fatal_cell(self) -> None:
        """Show the proof about the cause of the loss, as soon as that is known."""
        self._is_asked = not self._loss
        if self._loss:
            self._show_proof(self._loss, 0)

    def _show_proof(self, loss: Loss, index: int) -> None:
        """Show one of the loss's proofs, with a button that leads round to the next."""
        proofs = loss.proofs()
        proof, following = proofs[index][1], (index + 1) % len(proofs)
        action = (proofs[following][0], lambda: self._show_proof(loss, following))
        self._view.show(proof, whole=proof is not loss.fatal, action=action if len(proofs) > 1 else None)

    def _tell(self, loss: Loss) -> None:
        self._loss, session = loss, self._stage.scene.session
        setup = session and session.setup
        self._message.add(loss.text(strict=bool(setup and setup.deal == STRICT)), LOST)
        if loss.missed != OUTSIDE:
            self._view.mark({loss.missed: PROVEN_SAFE})
        if self._is_asked:
            self.explain_fatal_cell()

    def _forget(self, _changed: object) -> None:
        self._runner.cancel()
        self._loss, self._is_asked = None, False
