"""The board of the player's bot, on which its moves are shown one at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import WON, Game
from ...core.record import OPEN, Record
from ...play.scene import Scene
from ...play.session.session import PLAYING, READY
from ...text import _
from ..platform.browser import Timer
from .watch_bot import PACE_MS, batch_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.board import Board
    from ...core.grid import Cell
    from ...play.stage import Stage
    from ..shell.message import Message
    from .bot_process import BotProcess, Reply

MOVE_MS = 250  # in a replay


class BotScene(Scene):
    """A game that the player's bot plays. It is no session, so nothing of it is saved or counted."""

    allows_advice = False

    def __init__(self, board: Board) -> None:
        self.field = self.game = Game(bot_record(board, []))

    def title(self) -> str:
        return _("Your bot")

    def content(self) -> Record:
        return self.game.record

    def state(self) -> str:
        return self.game.outcome or (PLAYING if self.game.started else READY)


class Watcher:
    """The loop that asks the bot for a turn and shows it. `review` opens a game in the replay viewer."""

    def __init__(self, stage: Stage, message: Message, process: BotProcess, review: Callable[[Record], object]) -> None:
        self._stage, self._message = stage, message
        self._process = process
        self._review = review
        self._timer = Timer(self._step)
        self._game: Game
        self._waiting: list[Cell] = []

    def start(self, scene: BotScene, request: dict[str, object]) -> None:
        self._game = scene.game
        self._process.start(request, self._take_turn)
        self._message.say(_("Your bot is playing."), "bot", (_("Stop"), self._process.stop))

    def stop(self) -> None:
        self._timer.cancel()
        self._message.clear("bot")

    def _take_turn(self, reply: Reply) -> None:
        self._waiting = reply["cells"]
        self._step()

    def _step(self) -> None:
        game, changed = self._game, []
        if not self._waiting:
            self._process.ask_for_more()
            return
        batch = batch_of(self._waiting)
        self._waiting = self._waiting[len(batch) :]
        for cell in batch:
            changed += game.play((game.cursor * MOVE_MS, OPEN, cell))
        self._stage.moved(changed, bool(game.outcome))
        self._stage.scroll_to(batch[-1])
        if not game.outcome:
            self._timer.set(PACE_MS)
            return
        self._process.stop()
        if game.outcome == WON:
            text = _("Your bot won.")
        else:
            text = _("Your bot hit a mine at {place}.", place=game.grid.name(game.boom))
        self._message.say(text, game.outcome, (_("Review"), lambda: self._review(game.record)))


def bot_record(board: Board, cells: list[Cell]) -> Record:
    """Return the game in which those cells were opened."""
    return Record(board, [(index * MOVE_MS, OPEN, cell) for index, cell in enumerate(cells)], assisted=True)
