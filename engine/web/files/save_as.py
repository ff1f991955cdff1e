"""Saves a board, a position or a replay as a file, and says beforehand what the format drops."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...formats import losses, table
from ...formats.document import is_replay
from ...text import _
from ..platform.browser import describe, listen, set_flag
from ..platform.late import fetch
from ..platform.runner import Runner
from ..platform.transfer import download
from ..widgets.controls import button, fill, row, select, tag
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from ...formats.document import Document, Written

FIRST_CHOICE = {table.BOARD: ".txt", table.POSITION: ".mine", table.REPLAY: ".evf"}
WHOLE = {
    table.BOARD: _("This format keeps the whole board."),
    table.POSITION: _("This format keeps the whole position, which does not say where the mines are."),
    table.REPLAY: _("This format keeps the whole replay."),
}
DROPS = {
    losses.MANY: _("This drops all but the first board."),
    losses.START: _("This drops the start cell."),
    losses.OPEN_CELLS: _("This drops the open cells."),
    losses.FLAGS: _("This drops the flags."),
    losses.WRONG_FLAGS: _("This drops the flags on empty cells."),
    losses.PRESENT_MARKS: _("This drops the marks on presents."),
    losses.QUESTION_MARKS: _("This drops the question marks."),
    losses.MOVES: _("This drops the moves and their times."),
    losses.TRACK: _("This drops the pointer's track."),
    losses.FINE_TRACK: _("This drops fine detail of the pointer's track."),
    losses.OUTER_TRACK: _("This drops the pointer's path outside the board and before the first press."),
    losses.BUTTON_TIMES: _("This drops how long the buttons were held."),
    losses.PLAYER: _("This drops the player's name."),
    losses.ASSISTED: _("This drops the note that the game was assisted."),
    losses.DATE: _("This drops the date."),
    losses.COUNTRY: _("This drops the player's country."),
    losses.COMPETITION: _("This drops the competition id."),
    losses.MODE: _("This drops the game's mode, such as no-guess."),
    losses.PROGRAM: _("This drops the name of the original program."),
    losses.TASK: _("This drops the task and the prompt."),
    losses.DETAILS: _("This drops the file's other details, such as any checksum, nickname, device id or skin."),
}


class SaveDialog(Dialog):
    """The dialog "Save as a file"."""

    def __init__(self) -> None:
        self._menu = select([], self._choose)
        self._status = tag("p", id="save-as-drops", role="status")
        self._progress = tag("progress", aria_label=_("Writing the file."), hidden=True)
        self._button = button(_("Save"), self._download, class_="primary", aria_describedby="save-as-drops")
        actions = tag("div", self._button, class_="actions")
        super().__init__(
            "save-as", _("Save as a file"), row(_("Format"), self._menu), self._status, self._progress, actions
        )
        self._runner = Runner()
        self._document: Document
        self._kind = ""
        self._content = b""
        listen(self.node, "close", lambda _event: None if self.node.open else self._show(b"", ""))

    def save(self, document: Document) -> None:
        records = document.records
        self._document = document
        self._kind = table.POSITION if not records else table.REPLAY if is_replay(records[0]) else table.BOARD
        formats = sorted([(each.endings[0], each.name) for each in table.FORMATS.values() if self._kind in each.writes])
        fill(self._menu, *[tag("option", name, value=ending) for ending, name in formats])
        subject = document.position or records[0].board
        needs_link = subject.rules.scores or not subject.totals
        self._menu.value = ".link" if needs_link and self._kind != table.BOARD else FIRST_CHOICE[self._kind]
        self.open()
        self._choose(self._menu.value)

    def _choose(self, ending: str) -> None:
        format = table.for_ending(ending)

        def write(_codec: table.Codec) -> None:
            if self._menu.value == ending:  # another may have been chosen while this one loaded
                self._runner.start(table.write(self._document, format), self._written, self._refuse, self._slow)

        self._show(b"", "")
        fetch(format.codec, write, self._refuse)

    def _slow(self, share: float) -> None:
        self._progress.hidden, self._progress.value = False, share

    def _written(self, written: Written) -> None:
        self._show(written[0], " ".join([DROPS[what] for what in written[1]]) or WHOLE[self._kind])

    def _refuse(self, error: Exception) -> None:
        self._show(b"", describe(error))

    def _show(self, content: bytes, text: str) -> None:
        self._runner.cancel()
        self._progress.hidden = True
        self._content = content
        self._status.textContent = text
        self._status.className = "" if content else "problem"
        set_flag(self._button, "aria-disabled", not content)

    def _download(self) -> None:
        if self._content:
            download(f"surefoot-{self._kind}{self._menu.value}", self._content)
            self.close()
