"""Records the mouse's track in the game on the board, while its clock runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.session.pointer_path import CELL_SIZE, extend_track
from ...play.session.session import PLAYING
from ..platform.browser import callback, window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ...core.grid import Cell
    from ...play.stage import Stage
    from ..board.view import BoardView
    from ..platform.browser import Element

    class Script(Protocol):
        """What tracker.js does."""

        def watchPointer(self, wrap: Element, cell_size: int, state_changed: Callable[[], object]) -> None: ...
        def setPointerClock(self, elapsed_ms: int) -> None: ...
        def takePoints(self) -> str: ...


STOPPED = -1
script: Script = window.surefootHost


class PointerTracker:
    """The recorder of the mouse's track."""

    def __init__(self, stage: Stage, board: BoardView) -> None:
        self._stage = stage
        self._session = stage.scene.session
        script.watchPointer(board.wrap, CELL_SIZE, callback(self._follow_clock))
        stage.on_scene(lambda _scene: self._follow_clock())
        stage.on_change(self._collect)
        self._follow_clock()

    def _follow_clock(self) -> None:
        self._collect([])
        session = self._session = self._stage.scene.session
        script.setPointerClock(session.elapsed_ms() if session and session.state() == PLAYING else STOPPED)

    def _collect(self, changed: list[Cell] | None) -> None:
        points = script.takePoints()
        game = self._session and self._session.game
        if not game:
            return
        if not game.started:
            game.record.track = None  # Undo has put the clock back
        elif changed or not game.outcome:
            extend_track(game.record, points)
