"""The place Learn: shows the path, and plays a lesson, a run of drills or the player's mistakes, task by task."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.record import CHORD
from ...play.coach.moments import MomentSeries, slowest_moments
from ...play.learn import ideas
from ...play.learn.mistakes import recent_mistakes
from ...play.learn.path import LADDER, PATH, path_of, stop_after
from ...play.learn.progress import Progress
from ...play.learn.series import MISTAKES, SLOWEST, DrillSeries, LessonSeries, MistakeSeries
from ...play.scene import LEARN
from ...play.session.options import keyword
from ...play.storage.history import History
from ...text import _
from ..platform.browser import host
from ..widgets.sheet import Sheet
from .path_view import draw_path, scroll_to_next
from .series_player import SeriesPlayer

if TYPE_CHECKING:
    from ...play.address import Request
    from ...play.coach.moments import Moment
    from ...play.input.gestures import Gestures
    from ...play.learn.mistakes import Mistake
    from ...play.learn.task import Task
    from ...play.navigator import Navigator
    from ...play.stage import Stage
    from ...play.storage.saves import Saves
    from ..advice.proof_view import ProofView
    from ..board.view import BoardView
    from ..platform.browser import Element
    from ..shell.message import Action, Message
    from .series_panel import SeriesPanel

FIRST_GAME = {"level": "beginner", "logic": "easy"}


class Lessons(SeriesPlayer):
    """The path, and the player of its lessons, drills and mistakes."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        board: BoardView,
        gestures: Gestures,
        navigator: Navigator,
        view: ProofView,
        panel: SeriesPanel,
        saves: Saves,
    ) -> None:
        super().__init__(stage, message, board, gestures, navigator, view, panel)
        self._saves, self._store = saves, saves.store
        self._progress = Progress(None if navigator.address.embed else saves.store)
        self._reviewer = stage.runner(_("Looking through your last games."))

    def open_request(self, request: Request) -> None:
        """Open the path, or the lesson, drill, mistakes or slowest moments that the address names."""
        name, options, wanted = request.name, request.options, request.text.strip().lower()
        if name == "learn" and not wanted:
            self._show_path()
            return
        if name == "learn" and wanted == MISTAKES and not self._navigator.address.embed:
            self._solver.start(recent_mistakes(self._store), request.if_current(self._practise), request.refuse)
            return
        if name == "learn" and wanted == SLOWEST and not self._navigator.address.embed:
            self._reviewer.start(slowest_moments(History(self._saves)), request.if_current(self._race), request.refuse)
            return
        idea, seed = keyword(options, name, ideas.IDEAS, ""), options.get("seed", host.seed())
        if name == "learn":
            self._begin(LessonSeries(self._progress, idea, seed, options.get("task", "")), request)
        else:
            self._begin(DrillSeries(self._progress, idea, seed), request)

    def _show_path(self, remark: str = "") -> None:
        def draw(box: Element) -> None:
            draw_path(box, path_of(self._progress), self._navigator.go, self._find_mistakes)

        def arrived() -> None:
            self._message.say(remark)
            if not self._navigator.address.embed:  # it would scroll the page around the frame too
                scroll_to_next()

        self._stage.show(Sheet(LEARN, PATH, _("Learn"), draw), arrived)

    def _find_mistakes(self) -> None:
        self._reviewer.start(recent_mistakes(self._store), self._practise)

    def _practise(self, mistakes: list[Mistake]) -> None:
        if mistakes:
            self.play(MistakeSeries(self._progress, mistakes))
        else:
            self._show_path(_("There is nothing to practise: your last games hold no needless guess."))

    def _race(self, moments: list[Moment]) -> None:
        if moments:
            self.play(MomentSeries(self._progress, moments))
        else:
            self._show_path(_("There are no slow moments to practise. Training begins with the advice in Statistics."))

    def _links(self) -> list[Action]:
        series, links = self._series, [self._to_path()]
        if isinstance(series, MomentSeries):
            return links
        if not isinstance(series, LessonSeries):
            links.append((_("Go to the lesson"), self._going_to({"learn": series.idea})))
        elif series.is_over():
            links.append((_("More drills"), self._going_to({"drill": series.idea})))
            if series.idea == ideas.ONE_TWO:
                links.append(self._along_path())
        return links

    def _way_on(self) -> Action:
        series = self._series
        if isinstance(series, MomentSeries) and series.is_over():
            return _("Play a game"), self._navigator.play
        if not (isinstance(series, LessonSeries) and series.is_over()):
            return super()._way_on()
        return (_("Play a game"), self._going_to(FIRST_GAME)) if series.idea == ideas.ONE_TWO else self._along_path()

    def _along_path(self) -> Action:
        stop = stop_after(path_of(self._progress), {"learn": self._series.idea})
        return (_("Next lesson"), self._going_to(stop.address)) if stop else (_("Puzzles"), self._going_to(LADDER))

    def _solved(self, task: Task, action: int) -> None:
        if self._exercise.idea == ideas.CHORD and action != CHORD:
            self._message.add(_("Pressing the number would have opened all its safe cells at once."))
        super()._solved(task, action)
