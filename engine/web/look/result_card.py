"""The card of a finished game: how it went, its figures, and what to do next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import OPENED
from ...core.errors import BudgetError
from ...core.game import LOST, WON
from ...core.grid import OUTSIDE
from ...core.rules import HAZARD
from ...play.session.deal_names import GRADE_NAMES
from ...play.words import seconds
from ...solver.dealing.grading import grade
from ...solver.proofs.review import review
from ...text import _, ngettext, number
from ..platform.browser import element, root
from ..platform.late import ignore
from ..widgets.controls import button, fill, tag

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.game import Game
    from ...core.work import Work
    from ...play.navigator import Navigator
    from ...play.session.session import Session
    from ...play.stage import Stage
    from ...play.statistics.report import Report
    from ..board.view import BoardView
    from ..platform.browser import Element
    from ..platform.late import Late
    from ..records.record_keeper import RecordKeeper
    from ..shell.message import Message

    Action = Callable[[], object]

PENDING, UNKNOWN = "\u2026", "\u2013"


class ResultCard:
    """The card of an ended game. It stands in for the result's message, and shows what is added to that."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        board: BoardView,
        navigator: Navigator,
        keeper: Late[RecordKeeper],
        review: Action,
        share: Action,
        explain: Action,
    ) -> None:
        self._stage, self._message, self._board = stage, message, board
        self._navigator = navigator
        self._keeper = keeper
        self._runner = stage.runner()
        self._shown: Game | None = None
        self._heading = tag("h2", id="result-title")
        self._grade = tag("p", class_="grade")
        self._lead = tag("p", class_="lead")
        self._best = tag("p", class_="best")
        self._remarks = tag("p", class_="remarks")
        self._figures = tag("dl")
        self._guesses = tag("dd")
        self._undo = button(_("Undo"), lambda: stage.scene.undo())
        self._why = button(_("Explain"), explain)
        # Translators: a button that starts another game.
        again = button(_("Again"), self._again, class_="primary")
        self._node = tag(
            "section",
            tag("header", self._heading, self._grade, self._lead, self._best),
            self._remarks,
            self._figures,
            tag("div", again, self._undo, self._why, button(_("Review"), review), button(_("Share"), share)),
            id="result",
            class_="card",
            aria_labelledby="result-title",
            hidden=True,
        )
        element("panel").before(self._node)
        self._message.on_add = self._show_remarks
        stage.on_change(lambda _changed: self._hide())

    def show(self, session: Session) -> None:
        game = session.game
        self._heading.textContent = _headline(game)
        self._lead.textContent = _lead(game)
        self._best.textContent = _("Assisted") if game.record.assisted else ""
        self._grade.textContent = ""
        self._undo.hidden = self._why.hidden = game.outcome != LOST
        self._guesses.textContent = PENDING
        fill(self._figures)
        self._show_remarks()
        self._node.setAttribute("data-outcome", game.outcome)
        self._node.hidden, self._shown = False, game
        root.toggleAttribute("data-card", True)
        self._keeper.use(lambda keeper: keeper.report(session, lambda report: self._show_report(game, report)), ignore)

    def _show_report(self, game: Game, report: Report) -> None:
        if game is not self._shown:
            return
        if game.rules.scores:
            rows = [(_("Time"), seconds(game.time_ms)), (_("Coal dug"), number(game.opened[HAZARD]))]
        else:
            rows = report.measures
        fill(self._figures, *[_figure(name, tag("dd", value)) for name, value in rows])
        if game.rules.has_reviews:
            self._figures.append(_figure(_("Guesses"), self._guesses))
            self._runner.start(self._judge(game), ignore, at_once=False)
        cheer, best = _standing(game, report)
        if cheer:
            fill(self._best, tag("mark", cheer), tag("s", best, title=_("Your best before this game")))
            self._message.announce(cheer)
        elif best:
            self._best.textContent = _("Best: {best}", best=best)

    def _hide(self) -> None:
        if self._shown and not (self._shown.outcome and self._shown is self._stage.field):
            self._runner.cancel()
            self._board.take_focus(self._node)
            self._node.hidden, self._shown = True, None
            root.removeAttribute("data-card")

    def _show_remarks(self) -> None:
        self._remarks.textContent = self._message.added

    def _judge(self, game: Game) -> Work[None]:
        """Fill in what takes the solver a while."""
        if game.board.start != OUTSIDE or OPENED in game.board.cover:
            try:
                self._grade.textContent = _("Logic: {grade}", grade=GRADE_NAMES[(yield from grade(game.board))])
            except BudgetError:
                self._grade.textContent = _("Too hard to grade")
        found = yield from review(game.record)
        self._guesses.textContent = UNKNOWN if found.too_hard else number(len(found.guesses))

    def _again(self) -> None:
        if self._navigator.address.fixes_board:
            self._navigator.repeat()
        else:
            self._navigator.new_game()


def _headline(game: Game) -> str:
    if game.outcome == LOST:
        return _("You hit a mine")
    return _("A perfect game!") if game.is_perfect() else _("You won")


def _lead(game: Game) -> str:
    """Return the one figure that the game is played for."""
    score = game.score()
    if score is not None:
        return _points(score)
    return seconds(game.time_ms) if game.outcome == WON and game.time_ms else ""


def _standing(game: Game, report: Report) -> tuple[str, str]:
    """Return a cheer if the game set a record, and the best before it. Either may be empty."""
    if game.rules.scores:
        is_best, best = report.is_best_score, "" if report.best_score is None else _points(report.best_score)
    else:
        is_best, best = report.is_best, seconds(report.best_ms) if report.best_ms else ""
        if report.is_best_without_flags and not is_best:
            return _("No-flag best!"), ""
    return _("New best!") if is_best else "", best


def _points(score: int) -> str:
    return ngettext("{count} point", "{count} points", score)


def _figure(name: str, value: Element) -> Element:
    return tag("div", tag("dt", name), value)
