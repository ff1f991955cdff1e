"""Plays puzzles: the rated ladder, or those of one size. Each answer gets its proof."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.learn.path import RUSH
from ...play.puzzles.ladder import LadderSeries, SizeSeries
from ...solver.proofs.prove import why
from ...text import _
from ..learn.series_player import SeriesPlayer
from ..platform.browser import element, host, root, window
from ..widgets.controls import fill, tag

if TYPE_CHECKING:
    from ...play.address import Request
    from ...play.input.gestures import Gestures
    from ...play.learn.progress import Progress
    from ...play.learn.series import Exercise
    from ...play.learn.task import Task
    from ...play.navigator import Navigator
    from ...play.stage import Stage
    from ..advice.proof_view import ProofView
    from ..board.view import BoardView
    from ..learn.series_panel import SeriesPanel
    from ..learn.task_scene import TaskScene
    from ..shell.message import Action, Message


class Puzzles(SeriesPlayer):
    """The player of puzzles. It shows the rating above the board, and has the next puzzle ready before Next."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        board: BoardView,
        gestures: Gestures,
        navigator: Navigator,
        view: ProofView,
        panel: SeriesPanel,
        progress: Progress,
    ) -> None:
        super().__init__(stage, message, board, gestures, navigator, view, panel)
        self._progress = progress
        self._ready: Exercise | None = None
        self._rating = tag("span", id="rating", class_="count", role="status", hidden=True)
        element("hazards").after(self._rating)
        self._is_shown = False  # whether Show me has been used on this puzzle
        stage.on_leave(self._clear)

    def open_request(self, request: Request) -> None:
        options, size = request.options, self._navigator.address.puzzle
        task = options.get("task", "")
        if size:
            self._begin(SizeSeries(int(size), options.get("seed", host.seed()), task), request)
        else:  # with no chance in it, so that a reload brings the same puzzle back
            self._begin(LadderSeries(self._progress, lambda: window.Date.now(), options.get("seed", ""), task), request)

    def _new_scene(self) -> TaskScene:
        scene = super()._new_scene()
        scene.ends_with_odds = False  # they would crowd the proof
        self._is_shown = False
        return scene

    def _arrived(self) -> None:
        super()._arrived()
        self._message.announce(self._series.status(self._index) + " " + self._exercise.prompt)
        if not (self._index or self._series.length):
            self._message.say(_("A puzzle's size is how many numbers it takes to prove a cell safe."))

    def _links(self) -> list[Action]:
        lesson, embed = {"learn": self._exercise.idea}, self._navigator.address.embed
        links: list[Action] = []
        if self._is_tried():  # any sooner, it would be a hint
            links.append((_("Go to the lesson"), self._open_lesson if embed else self._going_to(lesson)))
        return links if embed else [self._to_path(), self._to_rush()] + links

    def _is_tried(self) -> bool:
        """Return whether the first try is over, even if it was made before a reload."""
        series = self._series
        was_tried = isinstance(series, LadderSeries) and not series.is_at_stake(self._index)
        return was_tried or self._missed or self._is_answered()

    def _show_me(self) -> None:
        self._is_shown = True
        super()._show_me()
        self._update_panel()
        if self._scene and not self._scene.task.solved:
            self._message.say(_("Open the safe cell to go on."))

    def _key(self, name: str) -> bool:
        if name != "f2":
            return super()._key(name)
        if self._is_tried() or not isinstance(self._series, LadderSeries):
            self._skip()
        else:
            self._message.say(_("Skipping this puzzle counts as a miss."), "", (_("Skip it"), self._skip))
        return True

    def _skip(self) -> None:
        if not self._is_answered():
            self._series.record(False, 0.0)
        self._go_on()

    def _way_on(self) -> Action:
        return self._to_rush() if self._series.is_over() else super()._way_on()

    def _to_rush(self) -> Action:
        address = self._series.address() if self._series.length else None  # only the missed ones have an end
        return _("Rush"), self._going_to(address or RUSH)

    def _open_lesson(self) -> None:
        """Open the lesson in the full page, since an embed has no way back to its puzzles."""
        window.open(f"{window.location.pathname}#learn={self._exercise.idea}", "_blank", "noopener")

    def _update_panel(self) -> None:
        super()._update_panel()
        is_missed = self._is_tried() and not (self._is_shown or self._is_answered())
        root.setAttribute("data-puzzle", "missed" if is_missed else "")
        _name_goat(_("New puzzle"), _("New puzzle (F2)"))
        if isinstance(self._series, LadderSeries):
            self._show_rating(self._series.rating(), self._series.change(self._index))

    def _show_rating(self, rating: int, change: int) -> None:
        shown = ("+" if change > 0 else "\u2212") + str(abs(change)) if change else ""
        state = f"{rating} {shown}"
        if state != self._rating.getAttribute("data-rating"):  # a screen reader repeats what is set again
            self._rating.setAttribute("data-rating", state)
            name = tag("small", _("Rating"))
            fill(self._rating, name, f" {rating} ", tag("b", shown, class_="up" if change > 0 else "down"))
        self._rating.hidden = False

    def _clear(self) -> None:
        self._ready, self._rating.hidden = None, True
        root.removeAttribute("data-puzzle")
        _name_goat(_("New game"), _("New game (F2)"))

    def _solved(self, task: Task, action: int) -> None:
        super()._solved(task, action)
        # At its first step: the summary speaks of the proof's Next, which would now be taken for the puzzle's.
        self._prover.start(why(task.position, min(task.found)), self._view.show)
        if not self._series.is_over():
            self._solver.start(self._series.exercise(), self._keep_ready, at_once=False)

    def _keep_ready(self, exercise: Exercise) -> None:
        self._ready = exercise

    def _next_exercise(self) -> None:
        if self._ready:
            self._show(self._series, self._ready, self._stage.scene.address)
        else:
            super()._next_exercise()


def _name_goat(name: str, title: str) -> None:
    goat = element("new-game")
    goat.setAttribute("aria-label", name)
    goat.querySelector("span").textContent, goat.title = name, title
