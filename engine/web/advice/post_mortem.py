"""After a loss: one line on whether it could have been avoided, and the proofs behind that."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import STRICT
from ...core.game import LOST
from ...core.grid import OUTSIDE
from ...play.study.loss import judge_loss
from ...play.study.proof_frames import PROVEN_SAFE

if TYPE_CHECKING:
    from ...play.study.loss import Loss
    from ..shell.stage import Stage
    from .proof_view import ProofView


class PostMortem:
    def __init__(self, stage: Stage, view: ProofView) -> None:
        self._stage = stage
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
        """A button leads to the loss's next proof, and from the last to the first."""
        proofs = loss.proofs()
        proof, following = proofs[index][1], (index + 1) % len(proofs)
        action = (proofs[following][0], lambda: self._show_proof(loss, following))
        self._view.show(proof, whole=proof is not loss.fatal, action=action if len(proofs) > 1 else None)

    def _tell(self, loss: Loss) -> None:
        self._loss, stage = loss, self._stage
        setup = stage.scene.session and stage.scene.session.setup
        stage.message.add(loss.text(strict=bool(setup and setup.deal == STRICT)), LOST)
        if loss.missed != OUTSIDE:
            self._view.mark({loss.missed: PROVEN_SAFE})
        if self._is_asked:
            self.explain_fatal_cell()

    def _forget(self, _changed: object) -> None:
        self._runner.cancel()
        self._loss, self._is_asked = None, False
