"""Opens a file or pasted text: a board is played, a position is analysed, and a replay goes to the viewer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError, quote
from ...core.limits import MAX_BYTES
from ...formats import table
from ...formats.addresses import parameters, without_markup
from ...formats.document import TwoReadingsError, is_replay
from ...play.address import BOARD_NAMES, GAME_NAMES
from ...play.session.session import given_session
from ...text import _
from ..platform.browser import describe, document, listen, now
from ..platform.late import fetch
from ..platform.transfer import read_file
from ..widgets.controls import button, drawing, fill, tag, tile
from ..widgets.dialog import Dialog
from .board_picker import BoardPicker
from .grid_check import GridCheck

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.position import Position
    from ...core.record import Record
    from ...formats.document import Document
    from ...play.navigator import Navigator
    from ...play.session.options import Options
    from ..advice.analysis import Analysis
    from ..platform.late import Late
    from ..platform.transfer import File
    from ..replay.practice import Practice
    from ..replay.viewer import Viewer
    from ..shell.message import Action
    from ..shell.stage import Stage

FOLDER = '<path d="M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z"/>'
LONGEST_ADDRESS = 30_000  # of those that hold more than a board


class OpenDialog(Dialog):
    def __init__(
        self,
        stage: Stage,
        navigator: Navigator,
        analysis: Late[Analysis],
        viewer: Late[Viewer],
        practice: Late[Practice],
    ) -> None:
        self._message, self._navigator = stage.message, navigator
        self._analysis, self._viewer, self._practice = analysis, viewer, practice
        self._runner = stage.runner(_("Reading the file."))
        self._picker = BoardPicker(self._open_record)
        self._check = GridCheck(self._open_checked, self._correct)
        self._attempt = 0  # counts what was asked for, so that a late answer to an earlier one is dropped
        self._name = ""  # of the file that is being read; empty for text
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
            tag("p", known, class_="soft"),
            tag("div", button(_("Open"), lambda: self.open_text(self._text.value), class_="primary"), class_="actions"),
        )
        listen(self._chooser, "change", lambda _event: self._take_chosen())
        listen(self.node, "cancel", lambda _event: self._stop())

    def update(self) -> None:
        self._problem.textContent = ""

    def close(self) -> None:
        self._stop()
        super().close()

    def open_files(self, files: list[File]) -> None:
        """Of several files the player picks one. The list stays, for the next."""
        self._begin("")
        if len(files) == 1:
            self._open_file(files[0])
            return
        buttons = [button(file.name, self._opener(file)) for file in files]
        fill(self._files, tag("p", _("One file opens at a time. Which one?")), tag("div", *buttons, class_="tiles"))
        self._files.hidden = False
        self.open()
        buttons[0].focus()

    def open_text(self, text: str) -> None:
        self._begin("")
        if options := _game_options(text):
            self._done()
            self._navigator.go(options)
        elif text.strip():
            self._read(text[: MAX_BYTES + 1].encode(), "")
        else:
            self._refuse(InputError("There is no text to open. Paste some, or choose a file."))

    def _take_chosen(self) -> None:
        chosen = self._chooser.files
        if files := [chosen.item(index) for index in range(chosen.length)]:
            self.open_files(files)
        self._chooser.value = ""  # so that choosing the same file again is a change too

    def _opener(self, file: File) -> Callable[[], None]:
        return lambda: self._open_file(file)

    def _open_file(self, file: File) -> None:
        attempt = self._begin("")  # what `read_file` refuses, it names itself

        def arrived(data: bytes) -> None:
            if attempt == self._attempt:
                self._read(data, file.name)

        read_file(file, arrived, self._refuse)

    def _begin(self, name: str) -> int:
        """Drop what was being read, and close any other dialog, which would hide the outcome."""
        self._stop()
        self.update()
        self._name = name
        while other := document.querySelector("dialog[open]:not(#files-dialog)"):
            other.close()
        return self._attempt

    def _read(self, data: bytes, name: str) -> None:
        self._begin(name)
        try:
            if _is_backup(data):
                raise InputError(
                    "This is a backup of your results. To merge it, choose Your data in the menu, then Import."
                )
            self._try(data, table.candidates(data, name), None)
        except InputError as error:
            self._refuse(error)

    def _try(self, data: bytes, formats: list[table.Format], first_error: Exception | None) -> None:
        """As `table.read`, but a format is fetched only when the likelier ones have failed."""
        attempt = self._attempt

        def failed(error: Exception) -> None:
            if isinstance(error, TwoReadingsError):
                self._confirm(error.documents)
            elif len(formats) > 1 and isinstance(error, InputError):
                self._try(data, formats[1:], first_error or error)
            else:
                self._refuse(first_error or error)

        def begin(codec: table.Codec) -> None:
            if attempt == self._attempt:
                self._runner.start(codec.read(data), lambda found: self._open(found, formats[0]), failed, self._slow)

        fetch(formats[0].codec, begin, self._refuse)
        if formats[0].is_replay():
            self._viewer.start()  # it comes while the file is read

    def _open(self, found: Document, format: table.Format) -> None:
        self._stop()
        if found.signs:
            self._confirm([found])
        elif found.position and (not found.records or format is table.FORMATS["mine"]):
            self._analyse(found.position, self._refuse, self._done)
        elif len(found.records) > 1:
            self._done()
            self._picker.choose_from(found.records)
        else:
            try:
                self._open_record(found.records[0], None, found)
            except InputError as error:
                self._refuse(error)
            else:
                self._done()

    def _confirm(self, readings: list[Document]) -> None:
        self.close()
        self._check.show(readings)

    def _open_checked(self, found: Document, failed: Callable[[Exception], object]) -> None:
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

    def _analyse(self, position: Position, failed: Callable[[Exception], object], done: Callable[[], object]) -> None:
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

    def _stop(self) -> None:
        self._attempt += 1
        self._runner.cancel()
        self._progress.hidden = True

    def _refuse(self, error: Exception) -> None:
        self._stop()
        text = _("{file}: {cause}", file=quote(self._name), cause=describe(error)) if self._name else describe(error)
        self._message.error(text)
        self._problem.textContent = text


def _game_options(text: str) -> Options:
    """The parameters of one of our links or snippets that is no plain board: a level, a daily, a lesson or a task."""
    address = without_markup(text[:LONGEST_ADDRESS]).strip()
    given = parameters(address) if "\n" not in address and len(text) < LONGEST_ADDRESS else {}
    is_board = "m" in given or any(name in given for name in BOARD_NAMES)
    return {} if is_board and "task" not in given else {name: given[name] for name in given if name in GAME_NAMES}


def _is_backup(data: bytes) -> bool:
    """Told without parsing it, which would take long. Its keys may come in any order."""
    key = data.find(b'"surefoot"')
    return b"{" in data[:16] and key >= 0 and b"".join(data[key : key + 40].split()).startswith(b'"surefoot":"backup"')
