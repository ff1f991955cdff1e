"""Puts each move of a forgiving or strict game to the referee, and tells the player of its rulings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.session.session import PLAYING, READY
from ...solver.dealing.referee import DOUBTED, FORGIVEN, WITHHELD, Referee
from ...text import _
from ..platform.browser import document, report

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...play.session.session import Session
    from ...play.stage import Stage
    from .message import Message

NOTE = "ruling"  # the kind of message
# A guess that is punished ends the game, and the post-mortem says why.
NOTES = {
    FORGIVEN: _("No cell was provably safe, so that guess was forgiven."),
    DOUBTED: _("That move was too hard to judge in time, so you get the benefit of the doubt."),
    WITHHELD: _("That move was too hard to judge in time, so it was not made. Try another cell."),
}


class FairPlay:
    """The referee's side of a game. During a slow ruling the game is `dealing`: its clock stops, and moves wait."""

    def __init__(self, stage: Stage, message: Message) -> None:
        self._stage, self._message = stage, message
        self._runner = stage.runner(_("Judging that move."), self.cancel)
        self._referee: Referee | None = None
        self._waiting: list[tuple[int, Cell]] = []

    def before_move(
        self, session: Session, deal: str, action: int, cell: Cell, make_move: Callable[[], object]
    ) -> None:
        """Call `make_move` once the layout agrees with the ruling on it."""
        if self._runner.busy():
            self._waiting.append((action, cell))
            return
        if session is not self._stage.scene.session or session.state() not in (READY, PLAYING):
            return
        if not self._referee or self._referee.game is not session.game:
            self._referee = Referee(session.game, deal, session.seed)
        self._message.clear(NOTE)
        self._runner.start(
            self._referee.judge(action, cell), lambda ruling: self._apply(session, ruling, make_move), self._failed
        )
        if self._runner.busy():
            session.pause()
            session.dealing, self._waiting = True, []
            self._stage.refresh([])

    def cancel(self) -> None:
        """Drop the move that is being judged, and those that wait."""
        self._runner.cancel()
        session = self._stage.scene.session
        if session and session.dealing:
            self._restart_clock(session)

    def _apply(self, session: Session, ruling: str, make_move: Callable[[], object]) -> None:
        stage, waited = self._stage, session.dealing
        if waited:
            self._restart_clock(session)
        if ruling != WITHHELD:
            make_move()
        if ruling in NOTES:
            # Peek shows the layout, which may be a new one. A result is told only once the board is drawn.
            stage.refresh(None if stage.scene.peek else [], lambda: self._tell(session, NOTES[ruling]))
        if waited:
            waiting, self._waiting = self._waiting, []
            for action, cell in waiting:
                stage.scene.act(action, cell)
            if session.state() == PLAYING and (document.hidden or document.querySelector("dialog[open]")):
                stage.scene.toggle_pause()  # the player looked away meanwhile

    def _failed(self, error: Exception) -> None:
        self.cancel()
        report(error)

    def _restart_clock(self, session: Session) -> None:
        session.dealing = False
        session.resume()
        self._stage.refresh([])

    def _tell(self, session: Session, note: str) -> None:
        if session.game.outcome:
            self._message.add(note, session.game.outcome)
        elif session is self._stage.scene.session:
            self._message.say(note, NOTE)
