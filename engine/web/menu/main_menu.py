"""The menu: a short list in four groups."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _
from ..platform.browser import root
from ..widgets.controls import button, drawing, row, switch, tag
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.stage import Stage
    from ..platform.browser import Element
    from ..shell.message import Message

    Action = Callable[[], object]

# Each entry's icon, as an SVG path.
ICONS = {
    "share": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    "again": "M4 11V7h15m-3-3l3 3-3 3m4 3v4H5m3-3l-3 3 3 3",
    "bot": "M5 8h14v11H5zm7 0V4M9 12v2m6-2v2",
    "review": "M8 5l11 7-11 7z",
    "statistics": "M6 20v-7m6 7V4m6 16V9",
    "games": "M12 4a8 8 0 1 0 .01 0M12 8v4l3 2",
    "file": "M4 19V5h6l2 3h8v11z",
    "data": "M4 5h16v4H4zm1 4v10h14V9m-9 4h4",
    "editor": "M4 20l1-5L16 4l4 4L9 19z",
    "code": "M8 7l-5 5 5 5m8-10l5 5-5 5",
    "settings": "M4 8h16M4 16h16M9 5v6m6 2v6",
    "help": "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5m0 4.5v.01",
    "manual": "M6 3h9l4 4v14H6zm4 9h5m-5 4h5",
    "works": "M4 4h6v6H4zm10 10h6v6h-6zM7 10v7h7",
    "source": "M12 4v11m-4-4l4 4 4-4M5 20h14",
}


class Menu(Dialog):
    """The main menu. Each action is what the entry of that name does."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        *,
        share: Action,
        watch_bot: Action,
        review: Action,
        switch_odds: Callable[[bool], object],
        statistics: Action,
        games: Action,
        open_file: Action,
        data: Action,
        editor: Action,
        write_bot: Action,
        settings: Action,
        how_to_play: Action,
    ) -> None:
        self._stage, self._message = stage, message
        entry = self._entry
        self._again = entry("again", _("Same board again"), lambda: stage.scene.repeat())
        self._bot = entry("bot", _("Watch the bot"), watch_bot)
        self._review = entry("review", _("Review this game"), review)
        self._odds, self._peek = switch(switch_odds), switch(self._switch_peek)
        assisted = _("A game with a hint, undo, odds, Peek or the bot is assisted, and sets no record.")
        self._assisted = tag("p", assisted, class_="soft")
        self._this_board = _group(
            _("This board"),
            entry("share", _("Share"), share),
            self._again,
            self._bot,
            self._review,
            row(_("Odds"), self._odds, _("Each covered cell's chance of a mine")),
            # Translators: a switch that shows the mines under the covered cells.
            row(_("Peek"), self._peek, _("Shows what is hidden")),
            self._assisted,
        )
        my_games = _group(
            _("My games"),
            entry("statistics", _("Statistics"), statistics),
            entry("games", _("Games in progress"), games),
            entry("file", _("Open a file"), open_file),
            entry("data", _("Your data"), data),
        )
        make = _group(
            # Translators: a verb. It heads the board editor and the bot editor.
            _("Make"),
            entry("editor", _("Board editor"), editor),
            entry("code", _("Write a bot"), write_bot),
        )
        settings_and_help = _group(
            _("Settings and help"),
            entry("settings", _("Settings"), settings),
            entry("help", _("How to play"), how_to_play),
            *_links(),
        )
        super().__init__("menu", _("Menu"), self._this_board, my_games, make, settings_and_help)

    def update(self) -> None:
        scene = self._stage.scene
        self._this_board.hidden = not scene.has_board
        self._again.hidden = not scene.session
        self._review.hidden = not (scene.session and scene.field.outcome)
        self._bot.hidden = not scene.session or bool(scene.field.outcome)
        self._odds.parentNode.hidden = not (scene.allows_advice and scene.field.rules.has_odds)
        self._peek.parentNode.hidden = not scene.allows_advice
        self._assisted.hidden = not scene.session
        self._odds.checked, self._peek.checked = scene.odds, scene.peek

    def _entry(self, picture: str, label: str, action: Action) -> Element:
        node = button(_icon(picture), self.closing(action), class_="entry")
        node.append(tag("span", label))
        return node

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


def _group(title: str, *entries: Element) -> Element:
    return tag("section", tag("h3", title), *entries)


def _icon(name: str) -> Element:
    return drawing(f'<path d="{ICONS[name]}"/>')


def _links() -> list[Element]:
    """Return the links to the manual and the source. A single file has them only if it knows its site."""
    if root.hasAttribute("data-single"):
        site = str(root.getAttribute("data-base-url"))
        if not site:
            return []
        folder, ending, source = site + "manual/", ".html", site + "source.zip"
    elif root.hasAttribute("data-release"):
        folder, ending, source = "manual/", ".html", "source.zip"
    else:
        folder, ending, source = "docs/", ".md", "README.md"  # a checkout, with nothing built
    links = (
        ("manual", _("Manual"), folder + "playing" + ending),
        ("works", _("How it works"), folder + "how-it-works" + ending),
        ("source", _("Source code"), source),
    )
    return [
        tag("a", _icon(picture), tag("span", label), href=address, target="_blank", class_="entry")
        for picture, label, address in links
    ]
