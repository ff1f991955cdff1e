"""Plays a series, task by task. Lessons and puzzles add what is their own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.learn.feedback import right_words
from ...play.learn.path import PATH
from ...play.scene import LEARN
from ...text import _
from ..platform.browser import element, now, window
from .task_scene import TaskScene

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.address import Request
    from ...play.input.gestures import Gestures
    from ...play.learn.series import Exercise, Series
    from ...play.learn.task import Task
    from ...play.navigator import Navigator
    from ...play.scene import Scene
    from ...play.session.options import Options
    from ...play.stage import Stage
    from ..advice.proof_view import ProofView
    from ..board.view import BoardView
    from ..shell.message import Action, Message
    from .series_panel import SeriesPanel

# Translators: said of a cell that has a frame drawn round it.
FRAMED = ("pointed-out", _("framed"))


class SeriesPlayer:
    """What puts a series' exercises on the board, records their answers, and works Show me and Next."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        board: BoardView,
        gestures: Gestures,
        navigator: Navigator,
        view: ProofView,
        panel: SeriesPanel,
    ) -> None:
        self._stage, self._message, self._board, self._gestures = stage, message, board, gestures
        self._navigator = navigator
        self._view = view
        self._panel = panel
        self._solver = stage.runner()
        self._prover = stage.runner(_("Looking for the proof."))
        self._series: Series
        self._exercise: Exercise
        self._scene: TaskScene | None = None
        self._index = 0  # of the exercise on the board
        self._began = 0.0
        self._missed = False
        stage.on_scene(self._follow)

    def _links(self) -> list[Action]:
        """Return the panel's buttons."""
        return [self._to_path()]

    def _way_on(self) -> Action:
        """Return what Next reads and does."""
        return self._to_path() if self._series.is_over() else (_("Next"), self._next_exercise)

    def play(self, series: Series) -> None:
        """Play a series that is ready made, such as the puzzles that a run of Rush missed."""
        self._solver.start(series.exercise(), lambda exercise: self._show(series, exercise, None))

    def _begin(self, series: Series, request: Request) -> None:
        def show(exercise: Exercise) -> None:
            self._show(series, exercise, None)

        self._solver.start(series.exercise(), request.if_current(show), request.refuse, at_once=False)

    def _show(self, series: Series, exercise: Exercise, address: Options | None) -> None:
        self._series, self._exercise, self._index = series, exercise, len(series.answers)
        scene = self._scene = self._new_scene()
        scene.address = series.address() or address
        if self._gestures.flagging and not exercise.task.wants_flags:
            element("flagging").click()  # left on, it would turn the answer into a flag
        self._missed = False
        self._panel.serve(scene, self._show_me, self._go_on)
        self._stage.show(scene, self._arrived)

    def _new_scene(self) -> TaskScene:
        exercise = self._exercise
        scene = TaskScene(self._stage, self._message, self._view, self._prover, exercise.task, self._series.name)
        scene.place, scene.prompt = LEARN, exercise.prompt
        scene.notes = dict.fromkeys(exercise.framed, FRAMED)
        scene.on_solved, scene.on_wrong, scene.on_key = self._solved, self._miss, self._key
        return scene

    def _arrived(self) -> None:
        self._began = now()
        self._message.announce(self._exercise.prompt)
        window.scrollTo(0, 0)  # on a small screen, the last proof may have pushed the prompt out of view
        if self._exercise.framed:
            self._board.put_cursor(self._exercise.framed[0])
            self._board.scroll_to(self._exercise.framed[0])

    def _follow(self, scene: Scene) -> None:
        if scene is self._scene:
            self._update_panel()
        else:
            self._scene = None

    def _update_panel(self) -> None:
        self._panel.show(self._series, self._index, self._way_on()[0], self._links())

    def _to_path(self) -> Action:
        return _("All lessons"), self._going_to(PATH)

    def _going_to(self, options: Options) -> Callable[[], None]:
        return lambda: self._navigator.go(options)

    def _next_exercise(self) -> None:
        series, address = self._series, self._stage.scene.address
        self._solver.start(series.exercise(), lambda exercise: self._show(series, exercise, address))

    def _is_answered(self) -> bool:
        return self._index < len(self._series.answers)

    def _go_on(self) -> None:
        if self._is_answered():
            self._way_on()[1]()

    def _show_me(self) -> None:
        if self._scene and not self._scene.task.solved:
            self._miss()
            self._scene.show_answer(self._exercise.idea)

    def _miss(self) -> None:
        """Take note of a wrong answer or of help. Starting the task again does not undo that."""
        if not (self._missed or self._is_answered()):
            self._missed = True
            self._series.miss()
            self._update_panel()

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
        if not self._is_answered():
            self._series.record(not self._missed, (now() - self._began) / 1000)
            self._update_panel()
        self._message.announce(self._series.status(self._index))
        if self._navigator.address.view:  # the bare view has no tools
            self._message.say(right_words(task), "won", self._way_on())
