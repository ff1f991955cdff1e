"""Takes a file or a pasted text to what it holds, and says what the page should do with that.

    IDLE -> LOADING -> FETCHING -> READING -> IDLE
                           ^----------'  if that format does not fit, and another may

The page waits for the file's bytes while LOADING, for a format's reader while FETCHING, and for that reader's result
while READING. An answer that comes after its state was left is dropped, so the latest request always wins.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.limits import MAX_BYTES
from ...formats import table
from ...formats.addresses import parameters, without_markup
from ...formats.document import TwoReadingsError
from ..address import BOARD_NAMES, GAME_NAMES

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol, TypeVar

    from ...core.position import Position
    from ...core.record import Record
    from ...core.work import Work
    from ...formats.document import Document
    from ..session.options import Options

    T = TypeVar("T")
    Failed = Callable[[Exception], object]

    class Page(Protocol):
        """What does the waiting, and is told the outcome."""

        def fetch_reader(self, format: table.Format, done: Callable[[table.Codec], object], failed: Failed) -> None: ...
        def run(self, work: Work[Document], done: Callable[[Document], object], failed: Failed) -> None: ...
        def stop_work(self) -> None: ...
        def go(self, options: Options) -> None: ...
        def confirm(self, readings: list[Document], doubt: Exception | None) -> None: ...
        def analyse(self, position: Position) -> None: ...
        def pick(self, records: list[Record]) -> None: ...
        def play(self, found: Document) -> None: ...
        def refuse(self, error: Exception, file_name: str) -> None: ...


IDLE, LOADING, FETCHING, READING = "idle", "loading", "fetching", "reading"
LONGEST_ADDRESS = 30_000  # of those that hold more than a board


class FileOpener:
    """The one request to open something that is under way, and the `state` that it has reached."""

    def __init__(self, page: Page) -> None:
        self.state = IDLE
        self._page = page
        self._changes = 0  # of state
        self._name = ""  # of the file, for errors; empty for text

    def open_file(self, name: str, load: Callable[[Callable[[bytes], object], Failed], object]) -> None:
        """Open the file whose bytes `load` hands over. What `load` refuses, it names itself."""
        self.wait_for(load, lambda data: self._read(data, name))

    def wait_for(self, load: Callable[[Callable[[T], object], Failed], object], then: Callable[[T], object]) -> None:
        """Hand `then` what `load` brings, unless another request has come by that time."""
        self._name = ""
        self._enter(LOADING)
        load(self._if_awaited(then), self._if_awaited(self.refuse))

    def open_text(self, text: str) -> None:
        self._name = ""
        if options := _game_options(text):
            self.stop()
            self._page.go(options)
        elif text.strip():
            self._read(text[: MAX_BYTES + 1].encode(), "")
        else:
            self.refuse(InputError("There is no text to open. Paste some, or choose a file."))

    def stop(self) -> None:
        self._enter(IDLE)

    def refuse(self, error: Exception) -> None:
        self.stop()
        self._page.refuse(error, self._name)

    def _enter(self, state: str) -> None:
        self.state = state
        self._changes += 1
        self._page.stop_work()

    def _if_awaited(self, then: Callable[[T], object]) -> Callable[[T], object]:
        """Return a callback that does nothing once the present state has been left."""
        changes = self._changes
        return lambda answer: changes == self._changes and then(answer)

    def _read(self, data: bytes, name: str) -> None:
        self._name = name
        try:
            if _is_backup(data):
                raise InputError(
                    "This is a backup of your results. To merge it, choose Your data in the menu, then Import."
                )
            self._try(data, table.candidates(data, name), None)
        except InputError as error:
            self.refuse(error)

    def _try(self, data: bytes, formats: list[table.Format], first_error: Exception | None) -> None:
        """Read as `table.read` does, but fetch a format only when the likelier ones have failed."""

        def read(codec: table.Codec) -> None:
            self._enter(READING)
            self._page.run(_reading(codec, data), self._if_awaited(done), self._if_awaited(failed))

        def done(found: Document) -> None:
            self._show(found, formats[0], first_error)

        def failed(error: Exception) -> None:
            if isinstance(error, TwoReadingsError):
                self.stop()
                self._page.confirm(error.documents, None)
            elif len(formats) > 1 and isinstance(error, InputError):
                self._try(data, formats[1:], first_error or error)
            else:
                self.refuse(first_error or error)

        self._enter(FETCHING)
        self._page.fetch_reader(formats[0], self._if_awaited(read), self._if_awaited(self.refuse))

    def _show(self, found: Document, format: table.Format, first_error: Exception | None) -> None:
        self.stop()
        if found.signs:
            # With no total to check it by, a position may as well be board text with a slip.
            self._page.confirm([found], first_error if found.position and not found.position.totals else None)
        elif found.position and (not found.records or format is table.FORMATS["mine"]):
            self._page.analyse(found.position)
        elif len(found.records) > 1:
            self._page.pick(found.records)
        else:
            try:
                self._page.play(found)
            except InputError as error:
                self.refuse(error)


def _reading(codec: table.Codec, data: bytes) -> Work[Document]:
    """Return what the data holds. A reader may refuse it when it is called, and that too has to end the work."""
    return (yield from codec.read(data))


def _game_options(text: str) -> Options:
    """Return the parameters of a link or snippet of ours that is no plain board, such as a level or a task."""
    address = without_markup(text[:LONGEST_ADDRESS]).strip()
    given = parameters(address) if "\n" not in address and len(text) < LONGEST_ADDRESS else {}
    is_board = "m" in given or any(name in given for name in BOARD_NAMES)
    return {} if is_board and "task" not in given else {name: given[name] for name in given if name in GAME_NAMES}


def _is_backup(data: bytes) -> bool:
    """Return whether the data is a backup, without the long work of parsing it. Its keys may come in any order."""
    key = data.find(b'"surefoot"')
    return b"{" in data[:16] and key >= 0 and b"".join(data[key : key + 40].split()).startswith(b'"surefoot":"backup"')
