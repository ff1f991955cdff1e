"""A position whose mines are unknown, on the board with odds and hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.minefield import minefield_of
from ...core.record import MARK, QUESTION
from ...core.rules import CLASSIC
from ...formats.boards.mine import read_position, write_position
from ...formats.document import Document
from ...play.scene import LOADING, SOLVE, Scene
from ...play.words import move_words
from ...solver.inference.deduce import check_possible
from ...text import _
from ..widgets.controls import button, tag
from ..widgets.panel import Panel

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...core.position import Position
    from ...play.address import Request
    from ...play.navigator import Navigator
    from ...play.session.options import Options
    from ...play.stage import Stage, Then
    from ..editor.editor_panel import Editor
    from ..files.save_as import SaveDialog
    from ..platform.late import Failed, Late
    from ..shell.message import Message
    from .odds_overlay import OddsOverlay


class PositionScene(Scene):
    """A position on show for analysis. It can be flagged, but not opened."""

    place = SOLVE

    def __init__(self, stage: Stage, message: Message, panel: Panel, position: Position) -> None:
        self.field = minefield_of(position)
        self.odds = position.rules.has_odds
        self._stage, self._message = stage, message
        self._panel = panel

    def title(self) -> str:
        return _("Position")

    def enter(self) -> None:
        self._panel.show()
        odds = _("Each covered cell shows its chance of a mine, in percent. A green 0 is safe.")
        self._message.say(odds if self.odds else "")
        self._message.add(_("Hint explains the next step."))

    def leave(self) -> None:
        self._panel.hide()

    def act(self, action: int, cell: Cell) -> None:
        if action in (MARK, QUESTION):
            changed = self.field.mark(action, cell)
            self._message.announce(move_words(self.field, action, cell, changed))
            self._stage.moved(changed)
        elif self.field.targets(action, cell):
            self._message.say(_("Nothing can be opened here: a position does not say where its mines are."))


class Analysis:
    def __init__(
        self,
        stage: Stage,
        message: Message,
        navigator: Navigator,
        odds: Late[OddsOverlay],
        editor: Late[Editor],
        save_dialog: Late[SaveDialog],
        share: Callable[[], object],
    ) -> None:
        def edit() -> None:
            editor.use(stage.for_scene(lambda panel: panel.edit(stage.field.position())))

        def save() -> None:
            save_dialog.use(stage.for_scene(lambda dialog: dialog.save(Document([], stage.field.position()))))

        self._stage, self._message = stage, message
        self._navigator = navigator
        self._odds = odds
        self._runner = stage.runner(_("Checking the position."), self._cancelled)
        self._edit = button(_("Edit"), edit)
        choices = tag("div", self._edit, button(_("Save"), save), button(_("Share"), share), class_="choices")
        self._panel = Panel("analysis", _("Position"), navigator.back, choices)

    def open_request(self, request: Request) -> None:
        self.open_requested(read_position(request.text), request)

    def open_requested(self, position: Position, request: Request) -> None:
        """Open the position that the address holds, which stays as it is."""
        self._open(position, None, request.refuse, None)

    def open(self, position: Position, failed: Failed, done: Callable[[], object]) -> None:
        """Put a position on the board and in the address, and call `done`; or tell `failed` why no layout fits it."""
        address = {"position": write_position(position)} if position.rules is CLASSIC else None
        self._open(position, address, failed, done)

    def _open(self, position: Position, address: Options | None, failed: Failed, done: Then) -> None:
        def check(_odds: OddsOverlay) -> None:
            self._runner.start(check_possible(position), show, failed)

        def show(_nothing: None) -> None:
            self._edit.hidden = not position.rules.has_position_editor
            scene = PositionScene(self._stage, self._message, self._panel, position)
            scene.address = address
            self._stage.show(scene, done)

        self._odds.use(self._stage.for_scene(check), failed)

    def _cancelled(self) -> None:
        if self._stage.scene.state() == LOADING:
            self._navigator.back()
