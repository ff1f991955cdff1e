"""The part of the result card that unfolds: a game's figures, each with a line that explains it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import OPENED
from ...core.errors import BudgetError
from ...core.grid import OUTSIDE
from ...core.rules import HAZARD
from ...play.session.deal_names import GRADE_NAMES
from ...play.statistics.measure_table import shown_measures
from ...play.words import seconds
from ...solver.dealing.grading import grade
from ...solver.proofs.review import review
from ...text import _, number
from ..platform.browser import element, set_flag
from ..platform.late import ignore
from ..widgets.controls import button, fill, icon, tag

if TYPE_CHECKING:
    from ...core.game import Game
    from ...core.work import Work
    from ...play.stage import Stage
    from ...play.statistics.measure_table import Result
    from ...play.storage.settings import Settings
    from ..platform.browser import Element

PENDING, UNKNOWN = "\u2026", "\u2013"


class Figures:
    """The list of figures, `node`, and the `button` that unfolds it. The choice is kept as a setting."""

    def __init__(self, stage: Stage, settings: Settings) -> None:
        self._runner = stage.runner()
        self._settings = settings
        self._game: tuple[Game, Result] | None = None
        self.node = tag("dl", id="result-figures")
        # Translators: a short button that unfolds a game's speed figures, such as 3BV.
        self.button = button(_("Figures"), self._toggle, aria_controls="result-figures")
        self.button.append(icon("down"))

    def show(self, game: Game, result: Result) -> None:
        self._game = game, result
        self._draw()

    def clear(self) -> None:
        self._game = None
        self._draw()

    def _toggle(self) -> None:
        self._settings.change("show_figures", not self._settings.show_figures)
        self._draw()
        element("dock").scrollTop = self.button.offsetTop if self._settings.show_figures else 0

    def _draw(self) -> None:
        self._runner.cancel()
        set_flag(self.button, "aria-expanded", self._settings.show_figures)
        fill(self.node)
        if not (self._game and self._settings.show_figures):
            return
        game, result = self._game
        if game.rules.scores:
            self._add(_("Time"), seconds(game.time_ms), _("From the first dig to the last"))
            self._add(_("Coal dug"), number(game.opened[HAZARD]), _("A perfect game has none"))
            return
        for measure, text in shown_measures(result):
            self._add(measure.label, text, measure.meaning)
        if game.rules.has_reviews:
            self._runner.start(self._judge(game), ignore)

    def _judge(self, game: Game) -> Work[None]:
        """Add the figures that take the solver a while."""
        guesses = self._add(_("Guesses"), PENDING, _("Cells opened without proof of safety"))
        if game.board.start != OUTSIDE or OPENED in game.board.cover:
            logic = self._add(_("Logic"), PENDING, _("The hardest reasoning that this board needs"))
            try:
                logic.textContent = GRADE_NAMES[(yield from grade(game.board))]
            except BudgetError:
                logic.textContent = UNKNOWN
        found = yield from review(game.record)
        guesses.textContent = UNKNOWN if found.too_hard else number(len(found.guesses))

    def _add(self, name: str, text: str, meaning: str) -> Element:
        """Add a figure, and return the element that holds its value."""
        value = tag("dd", text, class_="value")
        self.node.append(tag("div", tag("dt", name), value, tag("dd", meaning, class_="soft")))
        return value
