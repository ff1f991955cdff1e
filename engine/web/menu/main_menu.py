"""Everything that is not on the first screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _
from ..widgets.controls import button, row, switch, tag
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.stage import Stage
    from ..shell.message import Action, Message


class Menu(Dialog):
    """The main menu. `entries` are always offered, and the other three act on the game on the board."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        entries: list[Action],
        watch_bot: Callable[[], object],
        review: Callable[[], object],
        switch_odds: Callable[[bool], object],
    ) -> None:
        self._stage, self._message = stage, message
        self._bot = button(_("Watch the bot"), self.closing(watch_bot))
        self._review = button(_("Review this game"), self.closing(review))
        again = button(_("Same board again"), self.closing(lambda: stage.scene.repeat()))
        self._game_tiles = tag("div", again, self._bot, self._review, class_="tiles", id="own-game")
        self._odds, self._peek = switch(switch_odds), switch(self._switch_peek)
        super().__init__(
            "menu",
            _("Menu"),
            tag("div", *[button(label, self.closing(action)) for label, action in entries], class_="tiles"),
            tag("h3", _("This board")),
            self._game_tiles,
            row(_("Odds"), self._odds, _("Each covered cell's chance of a mine")),
            # Translators: a switch that shows the mines under the covered cells.
            row(_("Peek"), self._peek, _("Shows what is hidden")),
            tag(
                "p",
                _("A game with a hint, undo, odds, Peek or the bot is assisted, and sets no record."),
                class_="soft",
            ),
        )

    def update(self) -> None:
        scene = self._stage.scene
        self._game_tiles.hidden = not scene.session
        self._review.hidden = not scene.field.outcome
        self._bot.hidden = bool(scene.field.outcome)
        self._odds.parentNode.hidden = not (scene.allows_advice and scene.field.rules.has_odds)
        self._peek.parentNode.hidden = not scene.allows_advice
        self._odds.checked, self._peek.checked = scene.odds, scene.peek

    def _switch_peek(self, on: bool) -> None:
        stage, scene = self._stage, self._stage.scene
        scene.peek = on
        if on:
            scene.assist()
        else:
            scene.switched_off()
        stage.refresh()
        if on and scene.session and not scene.field.board.layout:
            self._message.say(_("Peek is on. The board is dealt when you open the first cell."))
