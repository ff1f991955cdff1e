"""Marks each wasted click of a game as it happens. It only listens to the stage, so other games pay nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import FLAGGED
from ...core.grid import OUTSIDE
from ...core.record import MARK, QUESTION
from ...text import _

if TYPE_CHECKING:
    from ...core.game import Game
    from ...core.grid import Cell
    from ..stage import MessageLine, Stage


LAYER = "wasted"
# Translators: said of a cell.
NOTE = ("wasted-click", _("wasted click"))


class WasteMarks:
    """The marks, from `start` until the player stops them. They tell nothing hidden, so a game stays unassisted."""

    def __init__(self, stage: Stage, message: MessageLine) -> None:
        self._stage, self._message = stage, message
        self._is_on = False
        self._game: Game | None = None
        self._wasted: list[int] = []  # the indexes of those moves
        stage.on_change(self._follow)

    def start(self) -> None:
        self._is_on = True
        self._say(_("Each wasted click will be marked."))

    def stop(self) -> None:
        self._is_on, self._game = False, None
        self._stage.show_layer(LAYER, {})

    def _follow(self, changed: list[Cell] | None) -> None:
        session = self._stage.scene.session
        if not (self._is_on and session and session.game.rules.has_reviews):
            return
        game = session.game
        if game is not self._game:
            self._game, self._wasted = game, []
        if changed is None:  # such as Undo, or the game's return to the stage
            self._wasted = [index for index in self._wasted if index < game.cursor]
        elif game.started and not game.outcome and _was_wasted(game, changed):
            self._wasted.append(game.cursor - 1)
            self._say(_("Wasted clicks: {count}", count=len(self._wasted)))
        else:
            return
        cells = [game.record.moves[index][2] for index in self._wasted]
        self._stage.show_layer(LAYER, {cell: NOTE for cell in cells if cell != OUTSIDE})

    def _say(self, text: str) -> None:
        self._message.say(text, LAYER, (_("Stop marking"), self.stop))


def _was_wasted(game: Game, changed: list[Cell]) -> bool:
    """Return whether the last move opened and flagged nothing."""
    _time_ms, action, cell = game.record.moves[game.cursor - 1]
    return not changed or (action in (MARK, QUESTION) and game.cover[cell] != FLAGGED)
