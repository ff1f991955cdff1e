"""The card of a finished game: how it went, and one thing to do next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import BudgetError
from ...core.game import LOST, WON
from ...play.coach.training import new_advice
from ...play.coach.words import in_short
from ...play.learn.ideas import GUESS, easiest_idea
from ...play.learn.progress import DONE, Progress
from ...play.session.options import changed_options
from ...play.statistics.challenge import challenge_words, has_beaten, was_played_before
from ...play.statistics.next_step import AGAIN, COACH, DAILY, LESSON, LEVEL, Step, next_step
from ...play.study.loss import position_before_loss
from ...play.words import seconds
from ...solver.inference.budget import Budget
from ...solver.proofs.review import MOVE_STEPS
from ...text import _, ngettext, number
from ..platform.browser import element, host, root
from ..platform.late import ignore
from ..widgets.controls import button, fill, tag, tile
from .figures import Figures

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.game import Game
    from ...core.work import Work
    from ...play.navigator import Navigator
    from ...play.session.session import Session
    from ...play.stage import Stage
    from ...play.statistics.report import Report
    from ...play.storage.settings import Settings
    from ..board.view import BoardView
    from ..records.record_keeper import RecordKeeper
    from ..shell.message import Message

    Action = Callable[[], object]


class ResultCard:
    """The card of an ended game. It stands in for the result's message, and shows what is added to that."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        board: BoardView,
        navigator: Navigator,
        settings: Settings,
        keeper: RecordKeeper,
        review: Action,
        share: Action,
        explain: Action,
        statistics: Action,
    ) -> None:
        self._stage, self._message, self._board = stage, message, board
        self._navigator = navigator
        self._keeper = keeper
        self._statistics = statistics
        self._shown: Game | None = None
        self._heading = tag("h2", id="result-title")
        self._lead = tag("p", class_="lead")
        self._best = tag("p", class_="best")
        self._race = tag("p", class_="race")
        self._remarks = tag("p", class_="remarks")
        self._figures = Figures(stage, settings)
        self._undo = button(_("Undo"), lambda: stage.scene.undo())
        self._why = button(_("Explain"), explain)
        # Translators: a button that starts another game.
        self._again = button(_("Again"), self._play_again, class_="again")
        self._step = tag("div", class_="step")
        others = [self._undo, self._why, button(_("Review"), review), button(_("Share"), share), self._figures.button]
        self._node = tag(
            "section",
            tag("header", self._heading, self._lead, self._best),
            self._race,
            self._remarks,
            tag("div", tag("div", self._again, self._step, class_="next"), *others, class_="buttons"),
            self._figures.node,
            id="result",
            class_="card",
            aria_labelledby="result-title",
            hidden=True,
        )
        element("panel").before(self._node)
        self._message.on_add = self._show_remarks
        stage.on_change(lambda _changed: self._hide())

    def show(self, session: Session) -> None:
        game, address = session.game, self._navigator.address
        beat_ms = address.beat_ms
        self._heading.textContent = _headline(game)
        self._lead.textContent = _lead(game)
        # Every set board counts as assisted. On a challenge, the comparison says whether there really was help.
        self._best.textContent = _("Assisted") if game.record.assisted and game.outcome == WON and not beat_ms else ""
        self._race.textContent, self._race.hidden = "", not beat_ms
        self._why.hidden = game.outcome != LOST
        self._undo.hidden = game.outcome != LOST or not address.embed  # the full page has it among the tools
        self._again.classList.toggle("primary", address.embed)
        self._again.hidden = False
        fill(self._step)
        self._figures.clear()
        self._show_remarks()
        self._node.setAttribute("data-outcome", game.outcome)
        self._node.hidden, self._shown = False, game
        root.toggleAttribute("data-card", True)
        self._keeper.run(self._fill_in(session, beat_ms), ignore)

    def _fill_in(self, session: Session, beat_ms: int) -> Work[None]:
        """Add what takes the player's history, or the solver, to work out."""
        game, history, embed = session.game, self._keeper.history, self._navigator.address.embed
        store = history.saves.store
        report = yield from history.report(session)
        seen = bool(beat_ms and not embed and (yield from was_played_before(store, game.board, report.result)))
        if game is not self._shown:
            return
        self._figures.show(game, report.result)
        self._show_standing(game, report)
        if beat_ms:
            self._race.textContent = words = challenge_words(session, beat_ms, seen)
            self._message.announce(words)
        if embed:  # it has no other place to lead to
            return
        summary = yield from history.summarise()
        missed = (yield from _missed_idea(game)) if game is self._shown else ""
        advice = (yield from new_advice(history.results, summary, report.result)) if game is self._shown else None
        if game is self._shown:
            is_unbeaten = bool(beat_ms) and not has_beaten(session, beat_ms)
            learned = Progress(store).table(DONE)
            today, advised = self._keeper.today(), in_short(advice) if advice else ""
            self._show_step(next_step(report, summary, today, missed, learned, is_unbeaten, advised))

    def _show_standing(self, game: Game, report: Report) -> None:
        cheer, best = _standing(game, report)
        if game.outcome == LOST:
            if projected := round(report.projected_ms() / 1000):
                # Translators: the time that a lost game would have taken, had it gone on at the same speed. Be short.
                self._best.textContent = _("On course for {seconds} s", seconds=number(projected))
        elif cheer:
            fill(self._best, tag("mark", cheer), tag("s", best, title=_("Your best before this game")))
            self._message.announce(cheer)
        elif best:
            self._best.textContent = _("Best: {best}", best=best)

    def _show_step(self, step: Step) -> None:
        node = tile(step.label, step.reason, lambda: self._take(step), class_="primary", id="next-step")
        fill(self._step, node)
        if step.kind == AGAIN:
            host.moveFocus(self._again, node)
            self._again.hidden = True

    def _take(self, step: Step) -> None:
        navigator = self._navigator
        if step.kind == AGAIN:
            self._play_again()
        elif step.kind == LESSON:
            navigator.go({"learn": step.target})
        elif step.kind == LEVEL:
            navigator.choose(changed_options(navigator.options, {"level": step.target}))
        elif step.kind == COACH:
            self._statistics()
        elif step.kind == DAILY:
            navigator.go({"daily": ""})
        else:
            navigator.new_game()

    def _play_again(self) -> None:
        if self._navigator.address.fixes_board:
            self._navigator.repeat()
        else:
            self._navigator.new_game()

    def _hide(self) -> None:
        if self._shown and not (self._shown.outcome and self._shown is self._stage.field):
            self._board.take_focus(self._node)
            self._node.hidden, self._shown = True, None
            self._figures.clear()
            root.removeAttribute("data-card")

    def _show_remarks(self) -> None:
        self._remarks.textContent = self._message.added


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


def _missed_idea(game: Game) -> Work[str]:
    """Return the easiest idea that would have saved a lost game, or "" if no lesson would have."""
    if game.outcome != LOST or not game.rules.has_reviews:
        return ""
    try:
        idea = yield from easiest_idea((yield from position_before_loss(game)), Budget(MOVE_STEPS))
    except BudgetError:
        return ""
    return "" if idea == GUESS else idea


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
