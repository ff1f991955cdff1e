"""The list of games in progress, and of the last few that were abandoned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.words import session_title
from ...text import _
from ..widgets.controls import button, fill, tag, tile
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...play.navigator import Navigator
    from ...play.storage.saves import Save, Saves
    from ..platform.browser import Element

AT_A_TIME = 20  # each has to be played through to be described


class GamesDialog(Dialog):
    """The dialog from which a saved game is taken up again."""

    def __init__(self, saves: Saves, navigator: Navigator) -> None:
        super().__init__("games", _("Games in progress"))
        self._saves = saves
        self._navigator = navigator

    def update(self) -> None:
        waiting, given_up = self._tiles(self._saves.in_progress()), self._tiles(self._saves.given_up())
        content = waiting or [tag("p", _("No game is waiting for you."))]
        if given_up:
            content += [tag("h3", _("Abandoned games that you can still finish"))] + given_up
        fill(self.body, *content)

    def _tiles(self, saves: Iterator[Save]) -> list[Element]:
        """Return the first few games' tiles, and a button that adds more. Empty if there is no game."""
        upcoming = _take(saves, 1)
        if not upcoming:
            return []
        tiles = tag("div", class_="tiles")

        def add_more() -> Element:
            added = [self._tile(save) for save in [upcoming.pop()] + _take(saves, AT_A_TIME - 1)]
            upcoming.extend(_take(saves, 1))
            tiles.append(*added)
            more.hidden = not upcoming
            return added[0]

        more = button(_("Show more"), lambda: add_more().focus())
        add_more()
        return [tiles, more]

    def _tile(self, save: Save) -> Element:
        game = save.session.game
        cleared = 100 * sum(game.opened[weight] for weight in game.rules.goal) // game.board.goal_cells()
        detail = _("{percent}% cleared, begun {date}", percent=cleared, date=save.began)
        return tile(session_title(save.session), detail, self.closing(lambda: self._navigator.resume(save)))


def _take(saves: Iterator[Save], most: int) -> list[Save]:
    return [save for _number, save in zip(range(most), saves)]
