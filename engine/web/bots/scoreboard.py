"""Score: the player's bot and Surefoot's on the same boards, and the games that the player's lost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.session.options import read_setup
from ...solver.bot.strategy import game_seed, random_board
from ...text import _, ngettext, number
from ..widgets.controls import button, fill, tag
from .bot_scene import bot_record

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...core.record import Record
    from .bot_process import BotProcess, Reply

GAMES = 100
SERIES = "1"  # the seed, as `surefoot bot --seed` takes it


class Scoreboard:
    """The bot's score over many boards. `review` opens a game in the replay viewer."""

    def __init__(self, process: BotProcess, review: Callable[[Record], object]) -> None:
        self._process = process
        self._review = review
        self._level = ""
        self._played = 0
        self._lost: dict[int, list[Cell]] = {}  # the cells opened in each lost game, by its index
        self._surefoot_won: dict[str, list[bool]] = {}  # by level: its games need not be played twice
        self._bar = tag("progress", max=GAMES, aria_label=_("Games played"))
        self._tally = tag("p", role="status")
        self._choice = tag("select", aria_label=_("Lost game"))
        self._losses = tag("div", self._choice, button(_("Open the replay"), self._open_lost_game), class_="choices")
        self.node = tag("div", self._bar, self._tally, self._losses, id="bot-score", class_="stack", hidden=True)

    def start(self, bot: dict[str, object], level: str) -> None:
        known = len(self._surefoot_won.setdefault(level, []))
        request = dict(bot, level=level, seed=SERIES, games=GAMES, compare_from=known)
        self._process.start(request, self._count)
        self._level, self._played, self._lost = level, 0, {}
        self._bar.value, self._tally.textContent = 0, ""
        self._tally.setAttribute("aria-busy", "true")  # a screen reader would read out every game
        fill(self._choice)
        self._losses.hidden = True
        self.node.hidden = self._bar.hidden = False

    def stop(self) -> None:
        self._bar.hidden = True
        self._tally.removeAttribute("aria-busy")

    def _count(self, reply: Reply) -> None:
        index, ours = self._played, self._surefoot_won[self._level]
        if index == len(ours):
            ours.append(reply["surefoot_won"])
        if not reply["won"]:
            self._lost[index] = reply["cells"]
            name = _("Lost game {number}", number=index + 1)
            if ours[index]:
                # Translators: the player's bot lost this game, and Surefoot's own bot won it.
                name = _("Lost game {number}, which ours won", number=index + 1)
            self._choice.append(tag("option", name, value=index))
            self._losses.hidden = False
        played = self._played = self._bar.value = index + 1
        self._tally.textContent = ngettext(
            "Of {count} game, your bot won {yours} and Surefoot's won {ours}.",
            "Of {count} games, your bot won {yours} and Surefoot's won {ours}.",
            played,
            yours=number(played - len(self._lost)),
            ours=number(sum(ours[:played])),
        )
        if played < GAMES:
            self._process.ask_for_more()
        else:
            self._process.stop()

    def _open_lost_game(self) -> None:
        index = int(self._choice.value)
        board = random_board(read_setup({"level": self._level}), game_seed(SERIES, index))
        self._review(bot_record(board, self._lost[index]))
