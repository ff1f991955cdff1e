"""A replay on the board, running or held at a moment."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...play.scene import Scene
from ...play.session.session import PLAYING, READY
from ...play.statistics.scorecard import figure_rows, outcome_words
from ...play.study.playback import LEAD_MS
from ...text import _
from ..platform.late import ignore

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...core.record import Record
    from ...formats.document import Document
    from ...play.study.best_game import BestGame
    from ...play.study.findings import Findings
    from ...play.study.playback import Playback
    from ..shell.message import Action
    from .transport import Transport

STEP_KEYS = {",": -1, ".": 1}


class Replay(Scene):
    """A replay on the board, made while its playback is at the end. `pressed` hears of each attempt to move."""

    def __init__(
        self,
        playback: Playback,
        document: Document,
        way_back: Action | None,
        transport: Transport,
        pressed: Callable[[], object],
    ) -> None:
        self.playback = playback
        self.field = playback.game
        self.document = document
        self.way_back = way_back
        self.summary = outcome_words(playback.game, playback.end_ms)
        self.measures = figure_rows(playback.game, playback.end_ms)
        self.findings: Findings | None = None  # until the review is done
        self.best: BestGame | None = None  # the game to set it against
        self.on_odds: Callable[[bool], object] = ignore  # the menu has a switch for them too
        self._odds = False
        self._transport = transport
        self._pressed = pressed

    @property
    def odds(self) -> bool:
        return self._odds

    @odds.setter
    def odds(self, on: bool) -> None:
        self._odds = on
        self.on_odds(on)

    def title(self) -> str:
        return _("Replay")

    def content(self) -> Record:
        return self.playback.record

    def state(self) -> str:
        # Never PAUSED, which would cover the board.
        return self.field.outcome or (PLAYING if self._transport.running else READY)

    def elapsed_ms(self) -> int:
        return max(0, self.playback.time_ms)

    def act(self, action: int, cell: Cell) -> None:
        if cell != OUTSIDE and not self.field.outcome:
            self._pressed()

    def key(self, name: str) -> bool:
        if name == " ":
            self.toggle_pause()
        elif name in STEP_KEYS:
            self._transport.step(STEP_KEYS[name])
        else:
            return False
        return True

    def repeat(self) -> None:
        self._transport.scrub(-LEAD_MS)

    def toggle_pause(self) -> None:
        self._transport.toggle()
