"""The place Learn: shows the path, and plays a lesson, a run of drills or the player's mistakes, task by task."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.record import CHORD
from ...play.learn import ideas
from ...play.learn.feedback import right_words
from ...play.learn.mistakes import recent_mistakes
from ...play.learn.path import PATH, path_of, stop_after
from ...play.learn.progress import Progress
from ...play.learn.series import MISTAKES, DrillSeries, LessonSeries, MistakeSeries
from ...play.scene import LEARN
from ...play.session.options import keyword
from ...text import _
from ..platform.browser import element, host, now, window
from ..widgets.sheet import Sheet
from .path_view import draw_path, scroll_to_next
from .series_panel import SeriesPanel
from .task_scene import TaskScene

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.address import Request
    from ...play.input.gestures import Gestures
    from ...play.learn.mistakes import Mistake
    from ...play.learn.series import Exercise, Series
    from ...play.learn.task import Task
    from ...play.navigator import Navigator
    from ...play.scene import Scene
    from ...play.session.options import Options
    from ...play.stage import Stage
    from ...play.storage.store import Store
    from ..advice.proof_view import ProofView
    from ..board.view import BoardView
    from ..platform.browser import Element
    from ..shell.message import Action, Message

# Translators: said of a cell that has a frame drawn round it.
FRAMED = ("pointed-out", _("framed"))
FIRST_GAME = {"level": "beginner", "logic": "easy"}


class Lessons:
    def __init__(
        self,
        stage: Stage,
        message: Message,
        board: BoardView,
        gestures: Gestures,
        navigator: Navigator,
        store: Store,
        view: ProofView,
    ) -> None:
        self._stage, self._message, self._board, self._gestures = stage, message, board, gestures
        self._navigator = navigator
        self._store = store
        self._view = view
        self._solver = stage.runner()
        self._prover = stage.runner(_("Looking for the proof."))
        self._progress = Progress(None if navigator.address.embed else store)
        self._reviewer = stage.runner(_("Looking through your last games."))
        self._panel = SeriesPanel(navigator.back, self._show_me, self._go_on)
        self._series: Series
        self._exercise: Exercise
        self._scene: TaskScene | None = None
        self._index = 0  # of the exercise on the board
        self._began = 0.0
        self._helped = False
        stage.on_scene(self._follow)

    def open_request(self, request: Request) -> None:
        """Open the path, or the lesson, drill or mistakes that the address names."""
        name, options, wanted = request.name, request.options, request.text.strip().lower()
        if name == "learn" and not wanted:
            self._show_path()
            return
        if name == "learn" and wanted == MISTAKES and not self._navigator.address.embed:
            self._solver.start(recent_mistakes(self._store), request.if_current(self._practise), request.refuse)
            return
        idea, seed = keyword(options, name, ideas.IDEAS, ""), options.get("seed", host.seed())
        series: Series
        if name == "learn":
            series = LessonSeries(self._progress, idea, seed, options.get("task", ""))
        else:
            series = DrillSeries(self._progress, idea, seed)

        def begin(exercise: Exercise) -> None:
            self._show(series, exercise, None)

        self._solver.start(series.exercise(), request.if_current(begin), request.refuse, at_once=False)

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
            series = MistakeSeries(self._progress, mistakes)
            self._solver.start(series.exercise(), lambda exercise: self._show(series, exercise, None))
        else:
            self._show_path(_("There is nothing to practise: your last games hold no needless guess."))

    def _show(self, series: Series, exercise: Exercise, address: Options | None) -> None:
        self._series, self._exercise, self._index = series, exercise, len(series.answers)
        scene = self._scene = TaskScene(
            self._stage, self._message, self._view, self._prover, exercise.task, series.name
        )
        scene.address, scene.prompt = series.address() or address, exercise.prompt
        scene.place = LEARN
        scene.notes = dict.fromkeys(exercise.framed, FRAMED)
        scene.on_solved, scene.on_key = self._solved, self._key
        if self._gestures.flagging and not exercise.task.wants_flags:
            element("flagging").click()  # left on, it would turn the answer into a flag
        self._helped = False
        self._stage.show(scene, self._arrived)

    def _arrived(self) -> None:
        self._began = now()
        self._message.announce(self._exercise.prompt)
        window.scrollTo(0, 0)  # on a small screen, the last proof may have pushed the prompt out of view
        if self._exercise.framed:
            self._board.put_cursor(self._exercise.framed[0])
            self._board.scroll_to(self._exercise.framed[0])

    def _follow(self, scene: Scene) -> None:
        if scene is self._scene:
            self._helped = self._helped or bool(self._exercise.task.mistakes)  # starting again does not wipe them
            self._update_panel()
        else:
            self._scene = None
            self._panel.hide()

    def _update_panel(self) -> None:
        series = self._series
        links: list[Action] = [self._to_path()]
        if isinstance(series, LessonSeries) and series.is_over():
            links.append((_("More drills"), self._going_to({"drill": series.idea})))
            if series.idea == ideas.ONE_TWO:
                links.append(self._along_path())
        elif not isinstance(series, LessonSeries):
            links.append((_("Go to the lesson"), self._going_to({"learn": series.idea})))
        self._panel.show(series, self._index, self._way_on()[0], links)

    def _way_on(self) -> Action:
        """Return what Next reads and does."""
        series = self._series
        if not series.is_over():
            return _("Next"), self._next_exercise
        if isinstance(series, LessonSeries) and series.idea == ideas.ONE_TWO:
            return _("Play a game"), self._going_to(FIRST_GAME)
        return self._along_path() if isinstance(series, LessonSeries) else self._to_path()

    def _along_path(self) -> Action:
        stop = stop_after(path_of(self._progress), {"learn": self._series.idea})
        return (_("Next lesson"), self._going_to(stop.address)) if stop else self._to_path()

    def _to_path(self) -> Action:
        return _("All lessons"), self._going_to(PATH)

    def _going_to(self, options: Options) -> Callable[[], None]:
        return lambda: self._navigator.go(options)

    def _next_exercise(self) -> None:
        series, address = self._series, self._stage.scene.address
        self._solver.start(series.exercise(), lambda exercise: self._show(series, exercise, address))

    def _go_on(self) -> None:
        if self._index < len(self._series.answers):
            self._way_on()[1]()

    def _show_me(self) -> None:
        if self._scene and not self._scene.task.solved:
            self._helped = True
            self._scene.show_answer(self._exercise.idea)

    def _key(self, name: str) -> bool:
        solved = bool(self._scene and self._scene.task.solved)
        if name == "h" and not solved:
            self._show_me()
        elif name in ("enter", " ") and solved and not self._stage.intercept:
            self._go_on()
        else:
            return False
        return True

    def _solved(self, task: Task, action: int) -> None:
        message = self._message
        if self._index == len(self._series.answers):
            self._series.record(not (task.mistakes or self._helped), (now() - self._began) / 1000)
            self._update_panel()
        if self._exercise.idea == ideas.CHORD and action != CHORD:
            message.add(_("Pressing the number would have opened all its safe cells at once."))
        message.announce(self._series.status(self._index))
        if self._navigator.address.view:  # the bare view has no tools
            message.say(right_words(task), "won", self._way_on())
