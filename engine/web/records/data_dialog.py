"""The dialog "Your data": export, import and erase."""

from __future__ import annotations

import json
import os
from typing import TYPE_CHECKING

from ...core.errors import quote
from ...play.storage.backup import MAX_BYTES
from ...play.storage.exporting import erase_history, export_all, results_csv
from ...play.storage.importing import Import
from ...text import _, ngettext
from ..platform.browser import callback, describe, listen, window
from ..platform.late import ignore
from ..platform.transfer import OUTBOX
from ..widgets.confirm import ask
from ..widgets.controls import button, tag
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
        """What data_dialog.js and transfer.js do."""

        def download(self, name: str, path: str) -> None: ...
        def openExport(self, file: Any, done: Callable[[bool], object]) -> None: ...
        def closeExport(self) -> None: ...
        def exportOutline(self) -> str: ...
        def exportRows(self, begin: int, end: int) -> str: ...
        def exportKeys(self, section: str) -> str: ...
        def exportText(self, section: str, key: str) -> str: ...


SAVED_FILE = OUTBOX + "-data"  # its own, since it stays open from slice to slice
script: Script = window.surefootHost


class DataDialog(Dialog):
    """`settings_changed` is called after an import, which may have brought some, and `erased` after erasing."""

    def __init__(
        self,
        keeper: RecordKeeper,
        settings: Settings,
        settings_changed: Callable[[], object],
        erased: Callable[[], object],
    ) -> None:
        self._erased = erased
        self._keeper = keeper
        self._settings = settings
        self._settings_changed = settings_changed
        self._busy = False
        self._on_read = callback(self._import)
        self._file = tag("input", type="file", name="backup", accept=".json,application/json", hidden=True)
        self._status = tag("p", role="status")
        self._progress = tag("progress", aria_label=_("Progress"), style="width:100%", hidden=True)
        history = keeper.history
        buttons = (
            button(
                _("Export everything"),
                lambda: self._save(lambda write: export_all(history.saves, history.results, write), "json"),
            ),
            button(_("Import"), lambda: self._file.click()),
            button(_("Results as CSV"), lambda: self._save(lambda write: results_csv(history.results, write), "csv")),
            button(_("Erase history"), self._ask_to_erase),
        )
        about = _(
            "Your games are kept in this browser only, and Safari may clear them after a week without a visit."
            " An export keeps them safe, or takes them to another browser, where importing adds to what is there."
        )
        content = tag("p", about), tag("div", *buttons, class_="tiles"), self._file, self._status, self._progress
        super().__init__("data", _("Your data"), *content)
        listen(self._file, "change", lambda _event: self._read_file())

    def update(self) -> None:
        if not self._busy:
            self._tell("")

    def _save(self, make: Callable[[Callable[[str], object]], Work[None]], ending: str) -> None:
        name = f"surefoot-{self._keeper.today()}.{ending}"

        def work() -> Work[None]:
            with open(SAVED_FILE, "wb") as outbox:
                yield from make(lambda text: outbox.write(text.encode()))
            script.download(name, SAVED_FILE)
            os.remove(SAVED_FILE)

        self._run(_("Gathering your games."), work(), lambda _nothing: self._tell(_("Saved as {name}.", name=name)))

    def _read_file(self) -> None:
        file = self._file.files.item(0)
        if not file:
            return
        if self._busy:
            self._tell(_("Wait until this has finished, then choose the file again."), "problem")
        elif file.size > MAX_BYTES:
            cause = _(
                "{name} is too large: a file may be {most} MB at most.", name=quote(file.name), most=MAX_BYTES // 10**6
            )
            self._tell(cause, "problem")
        else:
            self._busy = True
            self._tell(_("Importing."))
            script.openExport(file, self._on_read)
        self._file.value = ""  # so that the same file can be chosen again

    def _import(self, is_whole: bool) -> None:
        self._busy = False
        if is_whole:
            self._run(_("Importing."), Import(self._keeper.history, _OpenedFile()).merge(), self._imported)
        else:
            self._tell(_("The file is not a Surefoot export, or it is cut short: it is not whole JSON."), "problem")

    def _imported(self, merged: Import) -> None:
        script.closeExport()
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
        if merged.replays and not sentences:
            sentences.append(ngettext("Added {count} replay.", "Added {count} replays.", merged.replays))
        self._tell(" ".join(sentences) or _("Nothing new: it was all here."))
        if sentences:
            self._keeper.ask_to_persist()
            self._keeper.with_summary(ignore)  # which counts the daily streak again

    def _ask_to_erase(self) -> None:
        def erased(_nothing: None) -> None:
            self._erased()
            self._keeper.with_summary(lambda _summary: self._tell(_("Your history is erased.")))

        detail = _("Every result, best time and replay in this browser will be gone for good.")
        work = erase_history(self._keeper.history.saves.store)
        ask(_("Erase your history?"), detail, _("Erase"), lambda: self._run(_("Erasing."), work, erased))

    def _run(self, doing: str, work: Work[T], done: Callable[[T], object]) -> None:
        def finished(outcome: T) -> None:
            self._busy, self._progress.hidden = False, True
            done(outcome)

        def failed(error: Exception) -> None:
            self._busy, self._progress.hidden = False, True
            self._tell(describe(error), "problem")

        self._busy = True
        self._tell(doing)
        self._keeper.run(work, finished, failed, self._show_progress)

    def _show_progress(self, share: float) -> None:
        self._progress.hidden, self._progress.value = False, share

    def _tell(self, text: str, kind: str = "") -> None:
        self._status.className, self._status.textContent = kind, text


class _OpenedFile:
    """The ExportFile that the script holds."""

    def outline(self) -> Fields:
        return dict(json.loads(script.exportOutline()) or {})

    def rows(self, begin: int, end: int) -> list[list[Any]]:
        return list(json.loads(script.exportRows(begin, end)))

    def keys(self, section: str) -> list[str]:
        return list(json.loads(script.exportKeys(section)))

    def text(self, section: str, key: str) -> str:
        return script.exportText(section, key)
