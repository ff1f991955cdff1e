"""The dialog "Your data": export, import, and making room."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...core.errors import InputError, quote
from ...core.work import WAITING
from ...play.storage.backup import MAX_BYTES, TEXT_SECTIONS
from ...play.storage.erasing import delete_before, erase
from ...play.storage.exporting import Export
from ...play.storage.importing import Import
from ...play.storage.saves import REPLAY
from ...play.storage.store import TRACK
from ...text import _, date, ngettext, number
from ..platform.browser import callback, describe, listen, window
from ..platform.late import ignore
from ..platform.runner import wake_parked
from ..platform.transfer import download_file
from ..widgets.confirm import ask
from ..widgets.controls import button, row, tag
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeVar

    from ...core.work import Work
    from ...play.storage.settings import Settings
    from ...play.storage.store import Fields
    from .record_keeper import RecordKeeper

    T = TypeVar("T")

    class Script(Protocol):
        """What data_dialog.js does."""

        def addToFile(self, text: str) -> None: ...
        def addQuotedToFile(self, text: str) -> None: ...
        def writtenFile(self) -> Any: ...
        def openExport(self, file: Any, answered: Callable[[], object]) -> None: ...
        def askExport(self, question: str) -> None: ...
        def exportAnswers(self) -> int: ...
        def exportAnswer(self, index: int) -> str: ...
        def closeFiles(self) -> None: ...
        def describeStorage(self, ask: bool, done: Callable[[int, bool, bool], object]) -> None: ...


MEGABYTE = 10**6
PENDING, UNREADABLE = -1, -2  # in place of a count of answers
script: Script = window.surefootHost
_wake = callback(wake_parked)


class DataDialog(Dialog):
    """The dialog "Your data". `settings_changed` is called after an import, and `erased` after erasing."""

    def __init__(
        self,
        keeper: RecordKeeper,
        settings: Settings,
        settings_changed: Callable[[], object],
        erased: Callable[[], object],
        bring_history: Callable[[], object],
    ) -> None:
        self._erased = erased
        self._keeper = keeper
        self._settings = settings
        self._settings_changed = settings_changed
        self._busy = False
        self._on_storage = callback(self._show_storage)
        self._file = tag("input", type="file", name="backup", accept=".json,application/json", hidden=True)
        self._status = tag("p", role="status")
        self._progress = tag("progress", aria_label=_("Progress"), hidden=True)
        self._room = tag("p", id="room-used")
        self._date = tag("input", type="date", name="before", max="9999-12-31")
        why = _("This browser may clear your games when it is short of room, unless it agrees to keep them.")
        keep = button(_("Ask the browser to keep them"), lambda: script.describeStorage(True, self._on_storage))
        self._keep = tag("div", tag("p", why), keep, class_="stack", hidden=True)
        buttons = (
            button(_("Export everything"), lambda: self._save(Export.everything, "json")),
            button(_("Import"), lambda: self._file.click()),
            button(_("Bring your history"), self.closing(bring_history)),
            button(_("Results as CSV"), lambda: self._save(Export.csv, "csv")),
            button(_("Erase history"), self._ask_to_erase),
        )
        deleting = (
            button(_("Delete pointer tracks"), lambda: self._ask_to_delete((TRACK,))),
            button(_("Delete replays"), lambda: self._ask_to_delete((REPLAY, TRACK))),
        )
        about = _(
            "Your games are kept in this browser only, and Safari may clear them after a week without a visit."
            " An export keeps them safe, or takes them to another browser, where importing adds to what is there."
        )
        files = tag("p", about), tag("div", *buttons, class_="tiles"), self._file, self._status, self._progress
        room = self._room, row(_("Games begun before"), self._date), tag("div", *deleting, class_="tiles")
        super().__init__("data", _("Your data"), *(files + (self._keep, tag("h3", _("Make room"))) + room))
        listen(self._file, "change", lambda _event: self._read_file())

    def update(self) -> None:
        script.describeStorage(False, self._on_storage)
        if not self._busy:
            self._tell("")

    def _show_storage(self, used: int, may_be_cleared: bool, asked: bool) -> None:
        self._room.hidden, self._keep.hidden = used < 0, not may_be_cleared
        self._room.textContent = _("Surefoot uses about {size} MB in this browser.", size=number(used / MEGABYTE, 1))
        if asked and may_be_cleared:
            self._tell(_("The browser did not agree. An export is the only sure copy."), "problem")
        elif asked:
            self._tell(_("The browser will keep your games."))

    def _save(self, make: Callable[[Export], Work[None]], ending: str) -> None:
        name = f"surefoot-{self._keeper.today()}.{ending}"
        store = self._keeper.history.saves.store
        blind_reads = store.blind_reads

        def save(_nothing: None) -> None:
            file = script.writtenFile()
            download_file(name, file)
            self._tell(_("Saved as {name}.", name=name))
            if store.blind_reads > blind_reads:
                cause = _(
                    "Saved as {name}, but it has only this visit's games: the browser would not open its storage."
                    " For any earlier ones, reload the page and export again.",
                    name=name,
                )
                self._tell(cause, "problem")
            elif self._keeper.missing:
                self._tell(f"{self._status.textContent} {self._keeper.missing}", "problem")
            elif file.size > MAX_BYTES:
                cause = _(
                    "Saved as {name}, but it is too large to import. Delete old pointer tracks, and export again.",
                    name=name,
                )
                self._tell(cause, "problem")

        export = Export(self._keeper.history, script.addToFile, self._show_progress, script.addQuotedToFile)
        self._run(_("Gathering your games."), make(export), save)

    def _read_file(self) -> None:
        file = self._file.files.item(0)
        if not file:
            return
        if self._busy:
            self._tell(_("Wait until this has finished, then choose the file again."), "problem")
        elif file.size > MAX_BYTES:
            most = MAX_BYTES // MEGABYTE
            cause = _("{name} is too large: a file may be {most} MB at most.", name=quote(file.name), most=most)
            self._tell(cause, "problem")
        else:
            merge = Import(self._keeper.history, _OpenedFile(file), self._show_progress).merge()
            self._run(_("Importing."), merge, self._imported)
        self._file.value = ""  # so that the same file can be chosen again

    def _imported(self, merged: Import) -> None:
        self._settings.read()
        self._settings_changed()
        sentences = []
        if merged.added:
            sentences.append(ngettext("Added {count} result.", "Added {count} results.", merged.added))
        if merged.games:
            sentences.append(
                ngettext("Added {count} game in progress.", "Added {count} games in progress.", merged.games)
            )
        if merged.updated:
            sentences.append(ngettext("Updated {count} game.", "Updated {count} games.", merged.updated))
        if merged.documents:
            sentences.append(_("Updated your settings, drafts or lessons."))
        if merged.replays:
            sentences.append(ngettext("Added {count} replay.", "Added {count} replays.", merged.replays))
        if merged.tracks:
            sentences.append(ngettext("Added {count} pointer track.", "Added {count} pointer tracks.", merged.tracks))
        self._tell(" ".join(sentences) or _("Nothing new: it was all here."))
        if sentences:
            self._keeper.ask_to_persist()
            self._keeper.with_summary(ignore)  # which counts the daily streak again

    def _ask_to_erase(self) -> None:
        def erased(_nothing: None) -> None:
            self._erased()
            self._keeper.with_summary(lambda _summary: self._tell(_("Your history is erased.")))

        detail = _("Every result, best time and replay in this browser will be gone for good.")
        work = erase(self._keeper.history)
        ask(_("Erase your history?"), detail, _("Erase"), lambda: self._run(_("Erasing."), work, erased))

    def _ask_to_delete(self, prefixes: tuple[str, ...]) -> None:
        def deleted(count: int) -> None:
            if REPLAY in prefixes:
                self._tell(ngettext("Deleted {count} replay.", "Deleted {count} replays.", count))
            else:
                self._tell(ngettext("Deleted {count} pointer track.", "Deleted {count} pointer tracks.", count))

        if not self._date.value:
            self._tell(_("Choose a date first."), "problem")
            self._date.focus()
            return
        day = str(self._date.value)
        if REPLAY in prefixes:
            question = _("Delete the replays from before {date}?", date=date(day))
            detail = _("They will be gone for good, with their pointer tracks. Your results and best times stay.")
        else:
            question = _("Delete the pointer tracks from before {date}?", date=date(day))
            detail = _("Those replays will still show every move, but no longer how the pointer went between moves.")
        work = delete_before(self._keeper.history, day, prefixes)
        ask(question, detail, _("Delete"), lambda: self._run(_("Erasing."), work, deleted))

    def _run(self, doing: str, work: Work[T], done: Callable[[T], object]) -> None:
        def end(tell: Callable[[], object]) -> None:
            self._busy, self._progress.hidden = False, True
            tell()
            script.closeFiles()
            script.describeStorage(False, self._on_storage)

        self._busy, self._progress.hidden = True, False
        self._progress.removeAttribute("value")  # until the work knows its size
        self._tell(doing)
        self._keeper.run(
            work,
            lambda outcome: end(lambda: done(outcome)),
            lambda error: end(lambda: self._tell(describe(error), "problem")),
        )

    def _show_progress(self, share: float) -> None:
        self._progress.hidden, self._progress.value = False, share

    def _tell(self, text: str, kind: str = "") -> None:
        self._status.className, self._status.textContent = kind, text


class _OpenedFile:
    """The ExportFile that the script's worker holds."""

    def __init__(self, file: Any) -> None:
        self._file = file

    def outline(self) -> Work[Fields]:
        script.openExport(self._file, _wake)
        return dict(json.loads((yield from _ask("outline", TEXT_SECTIONS))[0]) or {})

    def rows(self, begin: int, end: int) -> Work[list[list[Any]]]:
        return list(json.loads((yield from _ask("rows", begin, end))[0]))

    def keys(self, section: str) -> Work[list[str]]:
        return _ask("keys", section)

    def texts(self, section: str, keys: list[str]) -> Work[list[str]]:
        return _ask("texts", section, keys)


def _ask(*question: object) -> Work[list[str]]:
    script.askExport(json.dumps(question))
    while (count := script.exportAnswers()) == PENDING:
        yield WAITING
    if count == UNREADABLE:
        raise InputError("The file is not a Surefoot export, or it is cut short: it is not whole JSON.")
    answers = []
    for index in range(count):
        answers.append(script.exportAnswer(index))
        yield 0
    return answers
