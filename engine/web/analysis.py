"""A position whose mines are unknown, on the board with odds and hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import BudgetError
from ..core.record import MARK, QUESTION
from ..formats.mine import read_position
from ..play.study import game_of
from ..play.words import move_words
from ..solver.odds import odds
from .panel import Panel
from .scene import Scene

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..core.grid import Cell
    from ..core.position import Position
    from .app import App


class Analysis(Scene):
    def __init__(self, panel: Part, position: Position) -> None:
        self.game = game_of(position)
        self.odds = position.rules.fatal
        self._panel = panel

    def title(self) -> str:
        return "Position"

    def enter(self) -> None:
        self._panel.show()

    def leave(self) -> None:
        self._panel.hide()

    def act(self, action: int, cell: Cell) -> None:
        app = self._panel.app
        if action in (MARK, QUESTION):
            changed = self.game.play((0, action, cell))
            app.message.announce(move_words(self.game, action, cell, changed))
            app.changed(changed)
        elif self.game.targets(action, cell):
            app.message.say("Nothing can be opened here: a position does not say where its mines are.")


class Part(Panel):
    def __init__(self, app: App) -> None:
        super().__init__(app, "analysis", "Position", "")

    def open_parameter(self, text: str, refuse: Callable[[Exception], object]) -> None:
        self.open(read_position(text), refuse)

    def open(self, position: Position, refuse: Callable[[Exception], object]) -> None:
        """Show a position, or hand `refuse` the reason why no layout fits it."""
        app = self.app

        def show(_odds: object = None) -> None:
            app.message.say("Each covered cell shows its chance of a mine, in percent. Hint explains the next step.")
            app.part("odds", lambda _part: app.show(Analysis(self, position)), refuse)

        if position.rules.fatal:
            app.dealer.start(odds(position), show, lambda e: show() if isinstance(e, BudgetError) else refuse(e))
        else:
            app.show(Analysis(self, position))
