"""Rush in the page: the sheet that starts a run and gives its result, the run, and the puzzles that it missed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...core.record import MARK, QUESTION
from ...play.learn.path import PATH, RUSH
from ...play.puzzles.rush import WARNING_MS, MissedSeries, Rush
from ...play.scene import LEARN
from ...text import _
from ..learn.task_scene import TaskScene
from ..platform.browser import Timer, document, element, fire, host, listen, window
from ..widgets.controls import button, fill, tag
from ..widgets.sheet import Sheet
from .rush_bar import RushBar

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...play.address import Request
    from ...play.input.gestures import Gestures
    from ...play.learn.series import Exercise, Series
    from ...play.navigator import Navigator
    from ...play.scene import Scene
    from ...play.session.options import Options
    from ...play.stage import Stage
    from ...play.storage.store import Store
    from ..advice.proof_view import ProofView
    from ..platform.browser import Element
    from ..shell.message import Message


class RushScene(TaskScene):
    """A puzzle of a run. It takes one answer, and explains nothing."""

    place = LEARN
    rush: Rush
    on_answer: Callable[[bool], object]

    def act(self, action: int, cell: Cell) -> None:
        if action in (MARK, QUESTION):
            super().act(action, cell)
        elif self.rush.takes_answer():
            task = self.task
            attempt = task.play(action, cell)
            if task.solved or attempt.wrong != OUTSIDE:
                right = self.rush.answer(min(task.found) if task.solved else attempt.wrong)
                fire("task", {"solved": right, "mistakes": task.mistakes})
                self.on_answer(right)

    def key(self, name: str) -> bool:
        return name == "f2"  # a new game would end the run

    def repeat(self) -> None:
        """Do nothing: there is one try."""


class RushPlayer:
    """The player of Rush. A run ends when anything else takes the board. `review` plays the missed puzzles."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        gestures: Gestures,
        navigator: Navigator,
        view: ProofView,
        store: Store,
        review: Callable[[Series], object],
    ) -> None:
        self._stage, self._message, self._gestures, self._navigator = stage, message, gestures, navigator
        self._view, self._review = view, review
        self._store = None if navigator.address.embed else store
        self._solver = stage.runner()
        self._bar = RushBar()
        self._ticker = Timer(self._tick)
        self._address: Options = {}
        self._rush: Rush  # the latest run at that address, or one that is yet to start
        self._running = self._warned = False
        stage.on_scene(self._follow)
        listen(document, "visibilitychange", lambda _event: self._tick())  # a hidden page's timers are late

    def open_request(self, request: Request) -> None:
        """Show the way in, or the last run's result if the player is coming back to it."""
        address = dict(RUSH, seed=request.options["seed"]) if "seed" in request.options else RUSH
        if address != self._address:
            self._stop()
            self._address = address
            self._rush = self._new_rush()
        self._show_sheet()

    def _new_rush(self) -> Rush:
        # The time of day, since the page's own clock may stop while a phone is locked.
        seed = self._address.get("seed", host.seed())
        return Rush(self._store, lambda: float(window.Date.now()), seed, "seed" in self._address)

    def _show_sheet(self, words: str = "") -> None:
        self._stage.show(Sheet(LEARN, self._address, _("Rush"), self._draw), lambda: self._message.announce(words))

    def _draw(self, box: Element) -> None:
        rush = self._rush
        if rush.ending:
            words = [tag("p", rush.ending_words()), tag("p", rush.tally(), id="rush-result")]
        else:
            words = [
                tag("p", _("Find one safe cell in each puzzle. They get harder as you go.")),
                tag("p", _("You have three minutes, with no pause and no hints. Three mistakes end the run.")),
            ]
        label = _("Play again") if rush.ending else _("Start the clock")
        ways = [button(label, self._start, id="rush-start", class_="primary")]
        if rush.missed:
            ways.append(button(_("See what you missed"), self._see_missed, id="rush-missed"))
        ways.append(button(_("All lessons"), lambda: self._navigator.go(PATH), class_="quiet"))
        words.append(tag("p", rush.best_words(), id="rush-best"))
        fill(box, tag("div", tag("h2", _("Rush")), *(words + ways), id="rush-sheet", class_="stack"))

    def _see_missed(self) -> None:
        self._review(MissedSeries(self._rush.missed, self._address))

    def _start(self) -> None:
        self._rush, self._warned = self._new_rush(), False
        self._next("")

    def _answered(self, right: bool) -> None:
        if self._rush.ending:
            self._tick()
        else:
            self._next("won" if right else "wrong")

    def _next(self, verdict: str) -> None:
        self._solver.start(self._rush.exercise(), lambda exercise: self._show(exercise, verdict))

    def _show(self, exercise: Exercise, verdict: str) -> None:
        """Put a puzzle on the board. `verdict` is the kind of message for the last answer."""
        rush, message = self._rush, self._message

        def arrived() -> None:
            rush.show(exercise)
            self._running = True
            if verdict:
                message.say((_("Right.") if verdict == "won" else _("Wrong.")) + " " + rush.tally(), verdict)
            else:
                message.announce(exercise.prompt)
                host.moveFocus(document.body, document.querySelector('.cell[tabindex="0"]'))
            self._tick()

        scene = RushScene(self._stage, message, self._view, self._solver, exercise.task, _("Rush"))
        scene.address, scene.rush, scene.on_answer = self._address, rush, self._answered
        if self._gestures.flagging:
            element("flagging").click()  # left on, it would turn the answer into a flag
        self._stage.show(scene, arrived)

    def _follow(self, scene: Scene) -> None:
        if isinstance(scene, RushScene):
            self._bar.show(self._rush)
        else:
            self._bar.hide()
            self._stop()

    def _stop(self) -> None:
        if self._running:
            self._running = False
            self._rush.leave()

    def _tick(self) -> None:
        if not self._running:
            return
        rush = self._rush
        left = rush.left_ms()
        if rush.ending:
            self._show_sheet(f"{rush.ending_words()} {rush.tally()} {rush.best_words()}".strip())
            return
        self._bar.show_time(left)
        self._ticker.set(left % 1000 + 1)
        if left <= WARNING_MS and not self._warned:
            self._warned = True
            self._message.announce(_("Under 30 seconds left."))
