"""The list of games in progress, and of the last few that were abandoned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.words import session_title
from ...text import _
from ..widgets.controls import fill, tag, tile
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from ...play.navigator import Navigator
    from ...play.storage.saves import Save, Saves
    from ..platform.browser import Element


class GamesDialog(Dialog):
    def __init__(self, saves: Saves, navigator: Navigator) -> None:
        super().__init__("games", _("Games in progress"))
        self._saves = saves
        self._navigator = navigator

    def update(self) -> None:
        waiting, given_up = self._saves.in_progress(), self._saves.given_up()
        content = [self._tiles(waiting) if waiting else tag("p", _("No game is waiting for you."))]
        if given_up:
            content += [tag("h3", _("Abandoned games that you can still finish")), self._tiles(given_up)]
        fill(self.body, *content)

    def _tiles(self, saves: list[Save]) -> Element:
        return tag("div", *[self._tile(save) for save in saves], class_="tiles")

    def _tile(self, save: Save) -> Element:
        game = save.session.game
        cleared = 100 * sum(game.opened[weight] for weight in game.rules.goal) // game.board.goal_cells()
        detail = _("{percent}% cleared, begun {date}", percent=cleared, date=save.began)
        return tile(session_title(save.session), detail, self.closing(lambda: self._navigator.resume(save)))
