"""The odds switch: every covered cell's chance of a mine, which is exact if the total is known."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import NO_GUESS
from ...core.errors import BudgetError
from ...play.study.odds_labels import odds_labels
from ...solver.inference.odds import odds
from ...text import _
from ..platform.browser import report

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...play.stage import Stage
    from ..shell.message import Message

KIND = "odds"


class OddsOverlay:
    """The odds on the board, while the scene's `odds` is on. They lie under any notes, such as a proof's."""

    def __init__(self, stage: Stage, message: Message) -> None:
        self._stage, self._message = stage, message
        self._runner = stage.runner(_("Working out the odds."), lambda: self.switch(False))
        stage.on_change(self._follow)
        self._follow(None)

    def switch(self, on: bool) -> None:
        """Turn the odds on or off for the scene on the board."""
        scene, message = self._stage.scene, self._message
        if on and not scene.allows_advice:
            message.say(_("There is no help until this is solved."), KIND)
            return
        scene.odds = on
        setup = scene.session and scene.session.setup
        if not on:
            message.clear(KIND)
            scene.switched_off()
        elif setup and not scene.field.board.layout:
            message.say(_("Odds show once the board is dealt. The first cell is always safe."), KIND)
        elif not scene.field.outcome:
            if any(scene.field.opened):  # or else the first move does so
                scene.assist()
            message.say(_("A tick is safe, and a percentage is the risk of a mine."), KIND)
            if scene.field.board.totals:
                message.add(_("Every layout that fits counts as equally likely."))
            else:
                message.add(_("Risks are estimates, since the number of mines is not known."))
            if setup and setup.deal == NO_GUESS:
                message.add(_("A no-guess deal rules some out."))
        self._follow(None)

    def _follow(self, changed: list[Cell] | None) -> None:
        scene, field = self._stage.scene, self._stage.field
        if changed is not None and not field.shows_more(changed):
            return  # marks change no odds
        self._runner.cancel()
        wanted = scene.odds and scene.allows_advice and field.rules.has_odds and not field.outcome
        if wanted and (field.board.layout or not scene.session):
            self._runner.start(odds(field.position()), self._draw, self._fail, self._slow)
        else:
            self._draw([])

    def _draw(self, chances: list[float | None]) -> None:
        faces = self._stage.faces
        if chances or faces.odds:
            faces.odds = odds_labels(chances, not self._stage.field.board.totals)
            self._stage.refresh()

    def _slow(self, share: float) -> None:
        self._draw([])  # they are out of date
        self._runner.show_progress(share)

    def _fail(self, error: Exception) -> None:
        self._draw([])
        if isinstance(error, BudgetError):
            self._message.say(str(error), KIND)
        else:
            report(error)
