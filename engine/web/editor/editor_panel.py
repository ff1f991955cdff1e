"""The editor: draw a board or type in a position, hear what the solver makes of it, then play, save or share it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.record import Record
from ...core.rules import CLASSIC, XMAS
from ...formats.document import document_of
from ...play.session.session import given_session
from ...play.storage.drafts import Drafts
from ...play.study.draft import KINDS, POSITION, drawing_of
from ...play.study.verdict import verdict
from ...text import _
from ..platform.browser import Timer, document, listen, now, set_flag, window
from ..platform.database import RECORDS_CHANGED
from ..widgets.controls import button, tag
from ..widgets.panel import Panel
from ..widgets.whole_board import WholeBoard
from .draft_scene import DraftScene
from .palette import Palette
from .size_fields import SizeFields
from .task_fields import TaskFields

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.board import Totals
    from ...core.position import Position
    from ...play.address import Request
    from ...play.faces import Notes
    from ...play.scene import Scene
    from ...play.stage import Stage
    from ...play.storage.store import Store
    from ...play.study.draft import Draft
    from ..advice.odds_overlay import OddsOverlay
    from ..board.view import BoardView
    from ..files.save_as import SaveDialog
    from ..learn.tasks import Tasks
    from ..platform.browser import Element, Event
    from ..platform.late import Late
    from ..replay.practice import Practice
    from ..shell.message import Message

SETTLE_MS = 120  # a board is judged once the drawing has rested this long
KIND_NAMES = {CLASSIC.name: _("Classic"), XMAS.name: _("Xmas"), POSITION: _("Position")}
HELP = {
    CLASSIC.name: _("Click or drag to draw, and again to take away. Keys: M mine, O open, S start, F flag."),
    XMAS.name: _("Click or drag to draw, and again to take away. Keys: 1 coal, 2 and 3 presents, O open, S start."),
    POSITION: _("Click a cell and type along the rows: 0 to 8, F for a flag, a full stop or ? for a covered cell."),
}
TYPING = _("Put in the numbers that you see. Covered cells show their chance of a mine, in percent.")
TYPING_NO_TOTAL = _("Put in the numbers that you see. With no count of mines, the percentages are estimates.")


class Editor:
    """The editor's panel. It tries a draft as a game in `practice`, one of the `tasks`, or a position to `analyse`."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        board: BoardView,
        store: Store,
        back: Callable[[], object],
        practice: Late[Practice],
        tasks: Late[Tasks],
        odds: Late[OddsOverlay],
        analyse: Callable[[Position], object],
        save_dialog: Late[SaveDialog],
        share: Callable[[], object],
    ) -> None:
        self._stage, self._message, self._board = stage, message, board
        self._drafts = Drafts(store)
        self._practice = practice
        self._tasks = tasks
        self._odds = odds
        self._analyse = analyse
        self._judge = stage.runner()
        self._settle = Timer(self._judge_board)
        self._palette = Palette(stage, board)
        self._sizes = SizeFields(self._resized)
        self._whole = WholeBoard("editor", self._set_bounds)
        self._task = TaskFields(self._changed)
        self._kinds = [self._kind_button(kind) for kind in KINDS]
        self._play = button("", self._try, class_="primary")
        self._help = tag("p", class_="soft", id="editor-help")
        actions = [
            self._play,
            # Translators: a button that empties the drawing.
            button(_("Clear"), self._clear),
            button(_("Save"), lambda: save_dialog.use(self._save), aria_haspopup="dialog"),
            button(_("Share"), share, aria_haspopup="dialog"),
        ]
        kinds = tag("div", *self._kinds, class_="choices", id="kinds", role="group", aria_label=_("What to draw"))
        fields = (self._sizes.node, self._whole.node, self._task.node)
        content = (kinds,) + fields + (tag("div", *actions, class_="choices"), self._help)
        self._panel = Panel("editor", _("Editor"), back, *content)
        stage.on_scene(self._scene_changed)
        for node in (self._sizes.node, self._whole.node):
            listen(node, "beforeinput", _refuse_undo)
        listen(document, "keydown", self._undo_key)
        listen(window, RECORDS_CHANGED, self._catch_up)

    def open(self) -> None:
        self._drafts.catch_up()
        self._show_draft()

    def open_request(self, _request: Request) -> None:
        self.open()

    def _turn_to(self, kind: str) -> None:
        """Open the draft of that kind, as it was left."""
        self._drafts.turn_to(kind)
        self._show_draft()

    def edit(self, position: Position) -> None:
        """Go on from a position. Undo brings back the one that was here before."""
        self._drafts.turn_to(POSITION)
        self._drafts.current.replace(drawing_of(position))
        self._drafts.save()
        self._show_draft()

    def _kind_button(self, kind: str) -> Element:
        return button(KIND_NAMES[kind], lambda: self._turn_to(kind))

    def _is_open(self) -> bool:
        return isinstance(self._stage.scene, DraftScene)

    def _show_draft(self) -> None:
        draft = self._drafts.current
        self._stage.show(DraftScene(self._stage, self._message, self._board, draft, self._changed, self._ask_hint))

    def _scene_changed(self, scene: Scene) -> None:
        """Fill the panel for a draft, or hide it. It stays between drafts, so that a field keeps the focus."""
        self._settle.cancel()
        if not isinstance(scene, DraftScene):
            self._sizes.show(None)
            self._whole.show(None)
            self._panel.hide()
            self._palette.hide()
            return
        draft = scene.draft
        self._panel.show()
        self._palette.show(draft.kind)
        self._sizes.show(draft)
        self._whole.node.hidden = draft.kind != POSITION
        self._whole.show(draft.grid if draft.kind == POSITION else None, draft.field.board.totals)
        self._task.show(draft)
        for kind, node in zip(KINDS, self._kinds):
            set_flag(node, "aria-pressed", kind == draft.kind)
        self._help.textContent = HELP[draft.kind]
        self._describe(draft)
        if scene.odds:
            self._odds.start()

    def _changed(self) -> None:
        draft = self._drafts.current
        self._drafts.save()
        if self._stage.field is draft.field:
            self._describe(draft)
        elif self._is_open():
            self._show_draft()

    def _resized(self) -> None:
        self._changed()
        grid = self._drafts.current.grid
        self._message.announce(_("{width} by {height}.", width=grid.width, height=grid.height))

    def _set_bounds(self, cut: tuple[str, ...], totals: Totals) -> None:
        self._drafts.current.set_bounds(cut, totals)
        self._changed()

    def _clear(self) -> None:
        self._drafts.current.clear()
        self._changed()
        self._message.announce(_("Cleared. Undo brings it back."))

    def _try(self) -> None:
        draft, way_back = self._drafts.current, (_("Back to editor"), self.open)
        content = draft.content()
        if draft.goal:
            self._tasks.use(lambda tasks: tasks.try_out(content, draft.goal, draft.prompt, way_back))
        elif isinstance(content, Record):
            self._practice.use(lambda practice: practice.play(given_session(content.board, now), way_back))
        else:
            self._analyse(content)

    def _save(self, dialog: SaveDialog) -> None:
        dialog.save(document_of(self._drafts.current.content()))

    def _ask_hint(self) -> None:
        if self._drafts.current.kind == POSITION and not self._drafts.current.goal:
            self._try()

    def _catch_up(self, _event: Event) -> None:
        if self._is_open() and self._drafts.catch_up():
            self._show_draft()

    def _undo_key(self, event: Event) -> None:
        is_z = str(event.key).lower() == "z" or (str(event.key) > "\x7f" and event.code == "KeyZ")
        wants_undo = self._is_open() and is_z and (event.ctrlKey or event.metaKey) and not event.shiftKey
        if wants_undo and not document.activeElement.closest("dialog, textarea"):
            event.preventDefault()
            self._stage.scene.undo()

    def _describe(self, draft: Draft) -> None:
        self._play.textContent = _("Try it") if draft.goal else _("Get hints") if draft.kind == POSITION else _("Play")
        self._task.check()
        self._judge.cancel()
        if draft.kind == POSITION:  # the odds speak up if no layout fits
            self._tell(TYPING if draft.mines is not None else TYPING_NO_TOTAL, {})
        else:
            self._settle.set(SETTLE_MS)

    def _judge_board(self) -> None:
        try:
            board = self._drafts.current.board()
        except InputError as error:
            self._tell(str(error), {})
            return
        self._judge.start(
            verdict(board),
            lambda found: self._tell(*found),
            progress=lambda _share: self._tell(_("Checking the board."), {}),
        )

    def _tell(self, words: str, notes: Notes) -> None:
        self._message.say(words, "verdict")
        self._stage.show_layer("verdict", notes)


def _refuse_undo(event: Event) -> None:
    """Block the browser's Undo, which reaches back to a field long out of focus, and would crop the board."""
    if str(event.inputType).startswith("history"):
        event.preventDefault()
