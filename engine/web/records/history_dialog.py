"""The dialog "Bring your history": many replays from another program join the history."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.strings import without_controls
from ...core.work import wait_for
from ...play.storage.replay_import import ReplayImport
from ...text import _, ngettext, number
from ..platform.browser import callback, describe, listen, window
from ..platform.late import fetch
from ..platform.runner import wake_parked
from ..platform.transfer import read_head
from ..widgets.controls import button, fill, tag
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, Protocol, TypeVar

    from ...core.work import Work
    from ...formats.table import Codec, Format
    from ..platform.browser import Element
    from ..platform.late import Failed
    from ..platform.transfer import File
    from .record_keeper import RecordKeeper

    T = TypeVar("T")

    class Script(Protocol):
        """What history_dialog.js does."""

        def queueFiles(self, items: Iterable[File], done: Callable[[int], object]) -> None: ...
        def nextFile(self) -> Any: ...
        def forgetFiles(self) -> None: ...
        def timeText(self, seconds: float, local: bool) -> str: ...


script: Script = window.surefootHost


class HistoryDialog(Dialog):
    """The dialog that takes replays and folders of them. Closing it cancels the import."""

    def __init__(self, keeper: RecordKeeper, open_statistics: Callable[[], object]) -> None:
        self._keeper = keeper
        self._import: ReplayImport | None = None  # while one is under way
        self._total = 0  # of its files
        self._listing = 0  # how many choices are still being searched for files
        self._is_reading = False
        self._on_listed = callback(self._listed)
        files = self._chooser(name="replays", multiple=True)
        folder = self._chooser(name="folder", webkitdirectory=True)
        self._folder = button(_("Choose a folder"), lambda: folder.click(), autofocus=True)
        self._choices = tag("div", self._folder, button(_("Choose files"), lambda: files.click()), class_="tiles")
        self._progress = tag("progress", aria_label=_("Progress"))
        self._count = tag("p", class_="soft")
        self._cancel = button(_("Cancel"), self._stop)
        self._busy = tag("div", self._progress, self._count, self._cancel, class_="stack")
        self._status = tag("p", role="status")
        self._problem = tag("p", class_="problem", role="alert")
        self._next = button(_("Statistics"), self.closing(open_statistics), class_="primary")
        self._refusals = tag("ul")
        self._refused = tag("div", tag("h3", _("Could not be read")), self._refusals, class_="stack")
        about = _(
            "Add your replays from Arbiter, Viennasweeper, Metasweeper or Clone. They keep their own dates,"
            " and stay apart from the records that you set here."
        )
        how = _("You can also drop a folder anywhere on the page. Nothing is uploaded.")
        asking = tag("p", about), tag("p", how, class_="soft"), self._choices, files, folder
        telling = self._status, self._busy, self._problem, self._next, self._refused
        super().__init__("bring", _("Bring your history"), *(asking + telling))
        listen(self.node, "close", lambda _event: None if self.node.open else self._stop())

    def update(self) -> None:
        if not self._import:
            self._clear()

    def take(self, items: Iterable[File]) -> None:
        """Import files and folders, after any that are under way."""
        self.open()
        if self._import and self._import.cancelled:
            self._problem.textContent = _("Wait until this has finished, then choose the file again.")
            return
        if not self._import:
            self._import, self._total = ReplayImport(self._keeper.history.results, _Browser(), self._refuse), 0
            self._show_busy(True)
            self._status.textContent = _("Importing.")
            self._cancel.focus()
        self._listing += 1
        script.queueFiles(items, self._on_listed)

    def _chooser(self, **attributes: object) -> Element:
        def chosen(_event: object) -> None:
            self.take(node.files)
            node.value = ""  # so that the same files can be chosen again

        node = tag("input", type="file", hidden=True, **attributes)
        listen(node, "change", chosen)
        return node

    def _listed(self, count: int) -> None:
        self._listing -= 1
        self._total += count
        self._go_on()

    def _stop(self) -> None:
        if self._import:
            self._import.cancel()
            self._go_on()

    def _go_on(self) -> None:
        """Take the next file, or end. Each is a job of its own, so that other work on the history gets its turn."""
        job = self._import
        if not job or self._is_reading:
            return

        def taken(problem: Exception | None) -> None:
            self._is_reading = False
            job.problem = job.problem or problem
            self._go_on()

        if job.cancelled or job.problem:
            self._end(job)
        elif listed := script.nextFile():
            self._progress.value = job.done() / self._total
            self._count.textContent = _(
                "File {number} of {total}", number=number(job.done() + 1), total=number(self._total)
            )
            self._is_reading = True
            self._keeper.run(job.take(_ListedFile(listed)), taken, taken)
        elif not self._listing:
            self._end(job)

    def _end(self, job: ReplayImport) -> None:
        script.forgetFiles()
        self._import, self._listing = None, 0
        self._show_busy(False)
        self._status.textContent = "\n".join(_report(job))
        self._problem.textContent = describe(job.problem) if job.problem else ""
        self._next.hidden = not (job.added or job.known)
        if self.node.open:
            (self._folder if self._next.hidden else self._next).focus()
        if job.added:
            self._keeper.ask_to_persist()

    def _refuse(self, path: str, error: Exception) -> None:
        self._refused.hidden = False
        self._refusals.append(tag("li", tag("b", without_controls(path, "?")), tag("br"), describe(error)))

    def _clear(self) -> None:
        self._show_busy(False)
        self._status.textContent = self._problem.textContent = self._count.textContent = ""
        self._next.hidden = self._refused.hidden = True
        self._progress.removeAttribute("value")
        fill(self._refusals)

    def _show_busy(self, busy: bool) -> None:
        self._busy.hidden, self._choices.hidden = not busy, busy
        self.node.setAttribute("closedby", "closerequest" if busy else "any")  # a stray click must not cancel


def _report(job: ReplayImport) -> list[str]:
    sentences = [_("Stopped. Choose the same files again to go on.")] if job.cancelled else []
    if job.added:
        sentences.append(ngettext("Added {count} game.", "Added {count} games.", job.added))
    if job.undated:
        sentences.append(
            ngettext(
                "{count} has no date, and got the day on which its file was last changed.",
                "{count} have no date, and got the days on which their files were last changed.",
                job.undated,
            )
        )
    if job.known:
        sentences.append(ngettext("{count} game was here already.", "{count} games were here already.", job.known))
    if job.refused:
        sentences.append(
            ngettext("{count} replay could not be read.", "{count} replays could not be read.", job.refused)
        )
    if job.done() == job.others and not (job.cancelled or job.problem):
        sentences.append(_("No replays were found. Their names end in .avf, .rmv, .evf, .mvf or .rawvf."))
    if job.others:
        sentences.append(ngettext("Passed over {count} other file.", "Passed over {count} other files.", job.others))
    return sentences


class _ListedFile:
    """A File of the script's list."""

    def __init__(self, listed: Any) -> None:
        self._file = listed.file
        self.path = str(listed.path)
        self.changed = int(listed.seconds)

    def head(self, most: int) -> Work[bytes]:
        return _answer(lambda done, failed: read_head(self._file, most, done, failed))


class _Browser:
    """The Device of an import in the page."""

    def codec(self, format: Format) -> Work[Codec]:
        return _answer(lambda done, failed: fetch(format.codec, done, failed))

    def time_text(self, seconds: int, local: bool) -> str:
        return str(script.timeText(float(seconds), local))


def _answer(ask: Callable[[Callable[[T], object], Failed], object]) -> Work[T]:
    """Return what a request is answered with, or raise the error with which it fails."""

    def request(reply: Callable[[T | Exception], object]) -> None:
        def answered(answer: T | Exception) -> None:
            reply(answer)
            wake_parked()

        ask(answered, answered)

    answer: T | Exception = yield from wait_for(request)
    if isinstance(answer, Exception):
        raise answer
    return answer
