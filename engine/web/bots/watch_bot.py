"""Watch the bot: Surefoot's bot plays the game on the board, at a pace that can be followed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE, Cell
from ...play.session.session import DEALING, PAUSED
from ...solver.bot.strategy import next_cells
from ...text import _
from ..platform.browser import Timer, report

if TYPE_CHECKING:
    from ...play.stage import Stage
    from ..shell.message import Message

PACE_MS = 90
BACKLOG = 20  # for each this many safe cells waiting, it opens one more at a time


def batch_of(waiting: list[Cell]) -> list[Cell]:
    """Return the cells to open in one beat."""
    return waiting[: 1 + len(waiting) // BACKLOG]


class WatchBot:
    """The menu's "Watch the bot", which hands the game on the board to the bot."""

    def __init__(self, stage: Stage, message: Message) -> None:
        self._stage, self._message = stage, message
        self._runner = stage.runner()
        self._timer = Timer(self._step)
        self._playing = False
        self._waiting: list[Cell] = []
        stage.on_change(self._follow)

    def start(self) -> None:
        scene = self._stage.scene
        if scene.field.outcome or not scene.session:
            return
        if scene.state() == PAUSED:
            scene.toggle_pause()
        scene.assist()
        self._playing = True
        self._waiting = [scene.field.board.start] if scene.field.board.start != OUTSIDE else []
        self._step()

    def _step(self) -> None:
        stage, field = self._stage, self._stage.field
        if stage.scene.state() in (DEALING, PAUSED):
            self._timer.set(PACE_MS)
            return
        self._waiting = [cell for cell in self._waiting if not field.is_open(cell)]
        if not self._waiting:
            self._say()
            self._runner.start(next_cells(field.position()), self._found, self._failed)
            return
        for cell in batch_of(self._waiting):
            if self._playing and stage.scene.state() != DEALING and not field.is_open(cell):
                stage.open_cell(cell)
        if self._playing:
            self._say()
            self._timer.set(PACE_MS)

    def _found(self, cells: list[Cell]) -> None:
        self._waiting = cells
        if cells:
            self._timer.set(0)
        else:
            self._stop()

    def _say(self) -> None:
        self._message.say(_("The bot is playing."), "bot", (_("Stop"), self._stop))

    def _failed(self, error: Exception) -> None:
        self._stop()
        report(error)

    def _follow(self, changed: list[Cell] | None) -> None:
        if self._playing and (changed is None or self._stage.field.outcome):
            self._stop()

    def _stop(self) -> None:
        self._playing = False
        self._timer.cancel()
        self._runner.cancel()
        self._message.clear("bot")
