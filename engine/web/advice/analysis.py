"""Opens a position in Solve, and is the page around it: the number pad, the proof and the panel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import CLASSIC
from ...formats.boards.mine import position_options, read_position
from ...formats.document import Document
from ...play.scene import LOADING
from ...play.study.changes import blank
from ...play.study.solving import Solving
from ...solver.inference.deduce import check_possible
from ...text import _
from ..platform.browser import report
from ..solve.number_pad import NumberPad
from ..solve.position_panel import PositionPanel

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...core.position import Position
    from ...play.address import Request
    from ...play.navigator import Navigator
    from ...play.scene import Scene
    from ...play.session.options import Options
    from ...play.stage import Stage, Then
    from ...solver.proofs.proof import Proof
    from ..board.view import BoardView
    from ..editor.editor_panel import Editor
    from ..files.save_as import SaveDialog
    from ..platform.late import Failed, Late
    from ..shell.message import Message
    from .proof_view import ProofView
    from .why import Why

TYPED_SIZE = (9, 9)


class Analysis:
    """The way to show a position, and the page of its scene, `Solving`."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        board: BoardView,
        navigator: Navigator,
        view: ProofView,
        why: Why,
        editor: Late[Editor],
        save_dialog: Late[SaveDialog],
        share: Callable[[], object],
    ) -> None:
        def edit() -> None:
            editor.use(stage.for_scene(lambda panel: panel.edit(stage.field.position())))

        def save() -> None:
            save_dialog.use(stage.for_scene(lambda dialog: dialog.save(Document([], stage.field.position()))))

        self._stage, self._message, self._board, self._navigator = stage, message, board, navigator
        self._view, self._why = view, why
        self._checker = stage.runner(_("Checking the position."), self._cancelled)
        self.runner = stage.runner(_("Looking for the next step."), self._give_up)
        self.quiet_runner = stage.runner()
        self._pad = NumberPad(board, self.explain)
        self._panel = PositionPanel(navigator.back, share, save, edit)
        stage.on_scene(self._turn_to)

    def open_request(self, request: Request) -> None:
        self.open_requested(read_position(request.text, request.options.get("cut")), request)

    def open_requested(self, position: Position, request: Request) -> None:
        """Open the position that the address holds, which stays as it is until the position changes."""
        self._open(position, None, request.refuse, None, False)

    def open(self, position: Position, failed: Failed, done: Callable[[], object], is_over: bool = False) -> None:
        """Put a position on the board and in the address, and call `done`; or tell `failed` why no layout fits it."""
        self._open(position, position_options(position) if position.rules is CLASSIC else None, failed, done, is_over)

    def type_in(self) -> None:
        """Open a covered board to type on."""
        self.open(blank(*TYPED_SIZE), report, lambda: self._board.focus(0))

    def update(self, scene: Solving) -> None:
        self._panel.show(scene)
        self._pad.show(scene)

    def cursor(self) -> Cell:
        return self._board.cursor

    def keep_address(self, options: Options) -> None:
        if prompt := self._navigator.address.prompt:
            options["prompt"] = prompt
        self._navigator.visit(options)

    def show_proof(self, proof: Proof | None) -> None:
        if proof:
            self._view.show(proof, whole=True)
        else:
            self._view.close()

    def explain(self, cell: Cell) -> None:
        self._stage.scene.assist()
        self._why.explain(cell)

    def report(self, error: Exception) -> None:
        report(error)

    def _open(self, position: Position, address: Options | None, failed: Failed, done: Then, is_over: bool) -> None:
        def show(_nothing: None) -> None:
            scene = Solving(self._stage, self._message, self, position, self._navigator.address.embed, is_over)
            scene.address = address
            self._message.say("")
            self._stage.show(scene, done)

        self._checker.start(check_possible(position), show, failed)

    def _turn_to(self, scene: Scene) -> None:
        if not isinstance(scene, Solving):
            self._pad.hide()
            self._panel.hide()

    def _give_up(self) -> None:
        if isinstance(self._stage.scene, Solving):
            self._stage.scene.give_up()

    def _cancelled(self) -> None:
        if self._stage.scene.state() == LOADING:
            self._navigator.back()
