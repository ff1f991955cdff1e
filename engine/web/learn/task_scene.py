"""A task on the board. It has no clock and no loss: a wrong answer is explained, and can be tried again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import Board
from ...core.grid import OUTSIDE, Cell
from ...core.record import Record
from ...play.learn.answer import prove_answer
from ...play.learn.feedback import HOW_TO_FLAG, right_words, wrong_notes, wrong_words
from ...play.learn.goals import BEST_GUESS, GOAL_PROMPTS, task_options
from ...play.scene import Scene
from ...play.words import move_words
from ...solver.proofs.prove import why
from ...text import _
from ..advice.proof_view import LAYER
from ..platform.browser import element, fire, root
from ..shell.live_game import fire_move

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.position import Position
    from ...play.faces import Notes
    from ...play.learn.task import Attempt, Task
    from ...play.session.options import Options
    from ...play.stage import SceneRunner, Stage
    from ...solver.proofs.proof import Proof
    from ..advice.proof_view import ProofView
    from ..shell.message import Message

FOUND, CHOSEN = ("reveal found", _("proven safe")), ("chosen", _("best guess"))


class TaskScene(Scene):
    """A task on the board. Whoever sets it may give it `notes`, and hear of its keys and of its answers."""

    def __init__(
        self, stage: Stage, message: Message, view: ProofView, runner: SceneRunner, task: Task, name: str
    ) -> None:
        self.prompt = GOAL_PROMPTS[task.goal]
        self.notes: Notes = {}
        self.ends_with_odds = not isinstance(task.given, Board)
        self.on_solved: Callable[[Task, int], object] = lambda _task, _action: None
        self.on_wrong: Callable[[], object] = lambda: None
        self.on_key: Callable[[str], bool] = lambda _name: False
        self._stage, self._message = stage, message
        self._view = view
        self._runner = runner
        self._name = name
        self._take(task)

    def title(self) -> str:
        return self._name

    def content(self) -> Record | Position:
        given = self.task.given
        return Record(given) if isinstance(given, Board) else given

    def task_options(self) -> Options:
        goal = self.task.goal
        return task_options(goal, "" if self.prompt == GOAL_PROMPTS[goal] else self.prompt)

    def enter(self) -> None:
        self._show_state("open")
        self._stage.faces.layers["setting"] = self.notes
        self._message.say(HOW_TO_FLAG if self.task.wants_flags else "")

    def leave(self) -> None:
        for node in (root, element("mine-wrap")):
            node.removeAttribute("data-task")

    def repeat(self) -> None:
        self._take(self.task.again())
        self._stage.show(self)

    def key(self, name: str) -> bool:
        return self.on_key(name)

    def act(self, action: int, cell: Cell) -> None:
        task, message, flags = self.task, self._message, self.field.flags
        if task.solved or cell == OUTSIDE:
            return
        attempt = task.play(action, cell)
        if attempt.wrong != OUTSIDE:
            self.on_wrong()
            self._runner.start(why(task.position, attempt.wrong), self._correct)
            fire("task", {"solved": False, "mistakes": task.mistakes})
        elif attempt.changed:
            self._show(attempt, action, cell, flags)
        elif task.wants_flags and (self.field.targets(action, cell) or not self.field.is_open(cell)):
            message.say(_("This task asks for flags.") + " " + HOW_TO_FLAG)
        elif cell not in task.found:
            message.announce(move_words(self.field, action, cell, []))

    def show_answer(self, idea: str) -> None:
        """Prove one of the answers that are still missing. The player has still to give it."""
        work = prove_answer(self.task, idea, sorted(self.notes))
        self._message.say("")
        self._runner.start(work, lambda proof: self._view.show(proof, whole=True))

    def _take(self, task: Task) -> None:
        self.task, self.field = task, task.field
        self.allows_advice = self.odds = self.peek = False
        self.pencil_marks = {}

    def _show_state(self, state: str) -> None:
        for node in (root, element("mine-wrap")):
            node.setAttribute("data-task", state)

    def _correct(self, proof: Proof) -> None:
        self._message.say(wrong_words(self.task, proof), "wrong")
        self._view.show(proof, whole=True)  # its steps may pass through an answer, so they wait for Next
        self._stage.show_layer(LAYER, wrong_notes(self.task, proof))

    def _show(self, attempt: Attempt, action: int, cell: Cell, flags_before: int) -> None:
        stage, task = self._stage, self.task
        if attempt.found:
            self._runner.cancel()
            self._view.close()
            self._message.say(right_words(task), "won" if task.solved else "")
            note = CHOSEN if task.goal == BEST_GUESS else FOUND
            stage.show_layer("found", {found: note for found in task.found if not self.field.is_open(found)})
        else:
            self._message.announce(move_words(self.field, action, cell, attempt.changed))
        stage.moved(attempt.changed)
        fire_move(self.field.grid, action, cell)
        if self.field.flags != flags_before:
            fire("mark", {"minesLeft": self.field.mines_left()})
        if task.solved:
            self.allows_advice, self.odds = True, self.ends_with_odds
            self._show_state("solved")
            stage.redraw([])
            self.on_solved(task, action)
            fire("task", {"solved": True, "mistakes": task.mistakes})
