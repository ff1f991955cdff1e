"""Adds many replay files to the history, one file and one transaction at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.limits import MAX_BYTES
from ...formats import table
from ...formats.detect import HEAD_BYTES, likely_formats
from ...formats.plain_text import is_digits
from .imported import imported_entry

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ...core.work import Work
    from ...formats.document import Document, Origin
    from .results import Entry, Results

    class File(Protocol):
        """A file that was chosen. `path` begins at the chosen folder, and `changed` is in seconds since 1970."""

        path: str
        changed: int

        def head(self, most: int) -> Work[bytes]: ...

    class Device(Protocol):
        """What fetches a format's code, and writes seconds since 1970 as "2026-12-25 18:30:45", or "" if it cannot."""

        def codec(self, format: table.Format) -> Work[table.Codec]: ...
        def time_text(self, seconds: int, local: bool) -> str: ...


class StopError(Exception):
    """The end of an import for a cause that is no fault of the file, and that the next one would meet too."""


class ReplayImport:
    """One import, and its counts of files: `added`, of which some were `undated`, `known` already, and `others`.

    `refuse` is told the path of each replay that cannot be read, and why. `problem` says what stopped the import.
    """

    def __init__(self, results: Results, device: Device, refuse: Callable[[str, Exception], object]) -> None:
        self.added = self.undated = self.known = self.others = self.refused = 0
        self.cancelled = False
        self.problem: Exception | None = None
        self._results = results
        self._device = device
        self._refuse = refuse

    def done(self) -> int:
        return self.added + self.known + self.others + self.refused

    def cancel(self) -> None:
        """End the work at its next step. A game that is being stored is stored, and counted."""
        self.cancelled = True

    def take(self, file: File) -> Work[None]:
        """Store a file's game with its replay, or else count why not."""
        reading = self._entry(file)
        try:
            while not self.cancelled:
                yield next(reading)
        except StopIteration as end:
            if end.value:
                yield from self._store(*end.value)
            else:
                self.others += 1
        except StopError as stop:
            self.problem = stop.args[0]
        except Exception as error:
            if table.has_replay_ending(file.path):
                self.refused += 1
                self._refuse(file.path, error)
            else:
                self.others += 1

    def _entry(self, file: File) -> Work[tuple[Entry, bool] | None]:
        """Return what to store and whether it has a date of its own, or None for a file that is no replay."""
        if not table.has_replay_ending(file.path):
            keys = likely_formats((yield from file.head(HEAD_BYTES)), "")
            if not any(table.FORMATS[key].is_replay() for key in keys):
                return None
        found = yield from self._read((yield from file.head(MAX_BYTES + 1)), file.path)
        if not found.records[0].moves:
            raise InputError("The replay has no moves.")
        # A moment is named in UTC, so that its game has one id in every time zone.
        moment = moment_of(found.origin)
        played = self._device.time_text(moment, False) if moment else written_time(found.origin)
        changed = self._device.time_text(file.changed, True)
        entry = yield from imported_entry(found.records[0], played, changed)
        is_dated = entry[0]["began"] == played[:16]
        if is_dated and moment:
            entry[0]["began"] = self._device.time_text(moment, True)[:16]
        return entry, is_dated

    def _read(self, data: bytes, path: str) -> Work[Document]:
        """Read as `table.read` does, but only as a replay, and fetch a format only when it is tried."""
        errors = []
        for format in table.candidates(data, path):
            if format.is_replay():
                try:
                    codec = yield from self._device.codec(format)
                except Exception as error:
                    raise StopError(error) from None
                try:
                    return (yield from codec.read(data))
                except InputError as error:
                    errors.append(error)
        raise errors[0] if errors else InputError("The file is not a replay.")

    def _store(self, entry: Entry, is_dated: bool) -> Work[None]:
        try:
            merged = yield from self._results.merge([entry])
        except InputError:
            self.problem = InputError(
                "This browser's storage is full or blocked. Make room in Your data, then choose the same files again."
            )
            return
        if merged.added:
            self.added += 1
            self.undated += not is_dated
        else:
            self.known += 1


def moment_of(origin: Origin | None) -> int:
    """Return the seconds since 1970 at which a game began, or 0 if its file does not say."""
    if origin and is_digits(origin.local_time) and len(origin.local_time) in (9, 10):
        return int(origin.local_time)
    return origin.start_us // 1_000_000 if origin else 0


def written_time(origin: Origin | None) -> str:
    """Return a time from Arbiter, "25.12.2026.18:30:45:0123", or Clone, "2026-12-25T18:30:45", in our form, or ""."""
    text = origin.local_time if origin else ""
    parts = text.replace("T", " ").replace("-", " ").replace(".", " ").replace(":", " ").split()[:6]
    if len(parts) < 6 or not all(is_digits(part) and len(part) <= 4 for part in parts):
        return ""
    year, month, day, hour, minute, second = map(int, parts)
    if "." in text[:3]:
        year, day = day, year
    return f"{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}"
