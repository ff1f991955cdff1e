"""Puts a single task on the board, from the address or from the editor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.position import Position
from ...formats.boards.board_text import read_board
from ...formats.boards.mine import read_position
from ...formats.links.link import read_link_in_slices, write_link_in_slices
from ...play.learn.goals import PUBLIC_GOALS, task_options
from ...play.learn.task import make_task
from ...play.session.options import keyword
from ...text import _
from ..widgets.controls import button, tag
from ..widgets.panel import Panel
from .task_scene import TaskScene

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.record import Record
    from ...core.work import Work
    from ...play.address import Request
    from ...play.learn.task import Task
    from ...play.navigator import Navigator
    from ...play.scene import Scene
    from ...play.session.options import Options
    from ...play.stage import Stage
    from ..advice.proof_view import ProofView
    from ..shell.message import Action, Message


class Tasks:
    """The way onto the board for a task that is in no series."""

    def __init__(self, stage: Stage, message: Message, navigator: Navigator, view: ProofView) -> None:
        self._stage, self._message = stage, message
        self._navigator = navigator
        self._view = view
        self._solver = stage.runner(_("Setting the task."), navigator.back)
        self._prover = stage.runner(_("Looking for the proof."))
        again = button(_("Start again"), lambda: stage.scene.repeat())
        self._panel = Panel("task", _("Task"), navigator.back, tag("div", again, class_="choices"))
        self._scene: TaskScene | None = None
        self._way_back: Action | None = None
        stage.on_scene(self._follow)

    def open_request(self, request: Request) -> None:
        address = self._navigator.address
        goal = keyword(request.options, "task", PUBLIC_GOALS, "")
        work = _read_task(address.source, request.options, goal)
        self._solver.start(work, request.if_current(lambda task: self._show(task, address.prompt)), request.refuse)

    def try_out(self, content: Record | Position, goal: str, prompt: str, way_back: Action) -> None:
        """Set the editor's task. It gets an address of its own, so that a reload finds it."""

        def make() -> Work[tuple[Task, Options]]:
            task = yield from make_task(_given(content), goal)
            return task, dict(task_options(goal, prompt), link=(yield from write_link_in_slices(content)))

        self._solver.start(make(), lambda made: self._show(made[0], prompt.strip(), made[1], way_back))

    def _show(self, task: Task, prompt: str, address: Options | None = None, way_back: Action | None = None) -> None:
        scene = self._scene = TaskScene(self._stage, self._message, self._view, self._prover, task, _("Task"))
        scene.address, scene.prompt = address, prompt or scene.prompt
        self._way_back = way_back
        self._stage.show(scene)

    def _follow(self, scene: Scene) -> None:
        if scene is self._scene:
            self._panel.show(self._way_back)
        else:
            self._panel.hide()


def _read_task(source: str, options: Options, goal: str) -> Work[Task]:
    given: Board | Position
    text = options[source]
    if source == "link":
        given = _given((yield from read_link_in_slices(text)))
    else:
        given = read_board(text) if source == "board" else read_position(text, options.get("cut"))
    return (yield from make_task(given, goal))


def _given(content: Record | Position) -> Board | Position:
    if isinstance(content, Position):
        return content
    if content.moves:
        raise InputError("A task needs a board or a position, and this link holds a replay.", "task")
    return content.board
