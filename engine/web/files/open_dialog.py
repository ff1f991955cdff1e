"""Opens a file or pasted text: a board is played, a position analysed, a picture read and a replay viewed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import quote
from ...formats.document import is_replay
from ...formats.pictures.signature import SIGNATURE_BYTES, is_picture
from ...formats.table import has_replay_ending
from ...play.session.session import given_session
from ...play.study.file_opener import FileOpener
from ...text import _
from ..platform.browser import describe, document, listen, now
from ..platform.late import fetch
from ..platform.transfer import read_file, read_head
from ..widgets.controls import button, drawing, fill, tag, tile
from ..widgets.dialog import Dialog
from .board_picker import BoardPicker
from .grid_check import GridCheck

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.position import Position
    from ...core.record import Record
    from ...core.work import Work
    from ...formats.document import Document
    from ...formats.table import Codec, Format
    from ...play.navigator import Navigator
    from ...play.session.options import Options
    from ...play.stage import NewRunner
    from ...play.study.file_opener import Failed
    from ..advice.analysis import Analysis
    from ..pictures.picture_dialog import PictureDialog
    from ..platform.late import Late
    from ..platform.transfer import File
    from ..records.history_dialog import HistoryDialog
    from ..replay.practice import Practice
    from ..replay.viewer import Viewer
    from ..shell.message import Action, Message

FOLDER = '<path d="M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z"/>'


class OpenDialog(Dialog):
    """The dialog that takes a file or a text. It is the page of a FileOpener, which decides what happens next."""

    def __init__(
        self,
        new_runner: NewRunner,
        message: Message,
        navigator: Navigator,
        analysis: Late[Analysis],
        viewer: Late[Viewer],
        practice: Late[Practice],
        pictures: Late[PictureDialog],
        history: Late[HistoryDialog],
    ) -> None:
        self._message, self._navigator = message, navigator
        self._analysis, self._viewer, self._practice = analysis, viewer, practice
        self._pictures, self._history = pictures, history
        self._runner = new_runner(_("Reading the file."), None)
        self._picker = BoardPicker(self._open_record)
        self._check = GridCheck(self._open_checked, self._correct)
        self._opener = FileOpener(self)
        self._chooser = tag("input", type="file", multiple=True, hidden=True)
        self._files = tag("div", class_="stack", hidden=True)
        self._text = tag("textarea", rows=5, wrap="off", spellcheck="false", autocapitalize="off")
        self._text.placeholder = "? ? ?\n1 2 1\n0 0 0"
        self._text.setAttribute("aria-describedby", "files-problem")
        self._problem = tag("p", id="files-problem", class_="problem", role="alert")
        self._progress = tag("progress", aria_label=_("Reading the file."), hidden=True)
        pick = tile(
            _("Choose a file"),
            _("or drop one anywhere on the page"),
            lambda: self._chooser.click(),
            autofocus=True,
            class_="pick",
        )
        pick.prepend(drawing(FOLDER))
        known = _(
            "Replays: AVF, EVF, MVF, RMV, RAWVF. Boards: text, .mine, MBF, PTTACG, Tatham ids."
            " Nothing is uploaded, and your own game waits."
        )
        super().__init__(
            "files",
            _("Open a file"),
            self._files,
            pick,
            self._chooser,
            tag("label", _("Or paste a board, a position or a link"), self._text, class_="stack"),
            self._problem,
            self._progress,
            tag("p", _("Screenshots: PNG, JPEG, WebP, GIF, BMP."), " ", known, class_="soft"),
            tag("div", button(_("Open"), lambda: self.open_text(self._text.value), class_="primary"), class_="actions"),
        )
        listen(self._chooser, "change", lambda _event: self._take_chosen())
        listen(self.node, "cancel", lambda _event: self._opener.stop())

    def update(self) -> None:
        self._problem.textContent = ""

    def close(self) -> None:
        self._opener.stop()
        super().close()

    def open_files(self, files: list[File]) -> None:
        """Open one file, or ask which of several. The list stays, for the next.

        A folder or several replays join the history, as does whatever is dropped while its dialog is open.
        """
        if self._history.value and self._history.value.node.open:
            self._history.value.take(files)
            return
        self._begin()
        is_folder = any(hasattr(file, "isDirectory") for file in files)
        if is_folder or sum(has_replay_ending(file.name) for file in files) > 1:
            self.close()
            self._history.use(lambda dialog: dialog.take(files))
            return
        if len(files) == 1:
            self._open_file(files[0])
            return
        buttons = [button(file.name, self._opening(file)) for file in files]
        fill(self._files, tag("p", _("One file opens at a time. Which one?")), tag("div", *buttons, class_="tiles"))
        self._files.hidden = False
        self.open()
        buttons[0].focus()

    def open_text(self, text: str) -> None:
        self._begin()
        self._opener.open_text(text)

    def fetch_reader(self, format: Format, done: Callable[[Codec], object], failed: Failed) -> None:
        fetch(format.codec, done, failed)
        if format.is_replay():
            self._viewer.start()  # it comes while the file is read

    def run(self, work: Work[Document], done: Callable[[Document], object], failed: Failed) -> None:
        self._runner.start(work, done, failed, self._slow)

    def stop_work(self) -> None:
        self._runner.cancel()
        self._progress.hidden = True

    def go(self, options: Options) -> None:
        self._done()
        self._navigator.go(options)

    def confirm(self, readings: list[Document], doubt: Exception | None) -> None:
        self.close()
        self._check.show(readings, doubt)

    def analyse(self, position: Position) -> None:
        self._analyse(position, self._opener.refuse, self._done)

    def pick(self, records: list[Record]) -> None:
        self._done()
        self._picker.choose_from(records)

    def play(self, found: Document) -> None:
        self._open_record(found.records[0], None, found)
        self._done()

    def refuse(self, error: Exception, file_name: str) -> None:
        text = _("{file}: {cause}", file=quote(file_name), cause=describe(error)) if file_name else describe(error)
        self._message.error(text)
        self._problem.textContent = text

    def _take_chosen(self) -> None:
        chosen = self._chooser.files
        if files := [chosen.item(index) for index in range(chosen.length)]:
            self.open_files(files)
        self._chooser.value = ""  # so that choosing the same file again is a change too

    def _opening(self, file: File) -> Callable[[], None]:
        return lambda: self._open_file(file)

    def _open_file(self, file: File) -> None:
        def sort(head: bytes) -> None:
            if is_picture(head) or file.type.startswith("image/"):
                self._opener.wait_for(self._pictures.use, lambda dialog: show_picture(dialog, head))
            else:
                self._opener.open_file(file.name, lambda done, failed: read_file(file, done, failed))

        def show_picture(dialog: PictureDialog, head: bytes) -> None:
            self.close()
            dialog.open_file(file, head)

        self._begin()
        self._opener.wait_for(lambda done, failed: read_head(file, SIGNATURE_BYTES, done, failed), sort)

    def _begin(self) -> None:
        """Drop what was being read, and close any other dialog, which would hide the outcome."""
        self._opener.stop()
        self.update()
        while other := document.querySelector("dialog[open]:not(#files-dialog)"):
            other.close()

    def _open_checked(self, found: Document, failed: Failed) -> None:
        def done() -> None:
            self._check.close()
            self._done()

        if found.position:
            self._analyse(found.position, failed, done)
        else:
            self._open_record(found.records[0], None)
            done()

    def _correct(self, text: str) -> None:
        self._text.value = text
        self.open()
        self._text.focus()

    def _analyse(self, position: Position, failed: Failed, done: Callable[[], object]) -> None:
        self._analysis.use(lambda analysis: analysis.open(position, failed, done), failed)

    def _open_record(self, record: Record, way_back: Action | None, source: Document | None = None) -> None:
        if is_replay(record):
            self._viewer.use(lambda viewer: viewer.open(record, source=source, way_back=way_back))
        else:
            session = given_session(record.board, now)
            self._practice.use(lambda practice: practice.play(session, way_back))

    def _done(self) -> None:
        self._text.value = ""
        self._message.clear("error")
        self.close()

    def _slow(self, share: float) -> None:
        if self.node.open:
            self._progress.hidden, self._progress.value = False, share
        else:
            self._runner.show_progress(share)
