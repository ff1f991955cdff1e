"""Text files that hold a board on each line, perhaps under a title."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError, quote
from ...core.position import Position
from ..decoding import decode
from ..detect import content_lines, line_format
from ..document import Document
from ..plain_text import sizes

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.record import Record
    from ...core.work import Work

    LineReader = Callable[[str], Record | Position]

MAX_BOARDS = 100_000


def read_strings(data: bytes, key: str, read_line: LineReader) -> Work[Document]:
    """Return what a file holds whose lines are all of the format with that key in table.py."""
    lines = content_lines(decode(data))
    if len(lines) > 1 and _is_title(lines[0]):
        del lines[0]

    def read_checked(line: str) -> Record | Position:
        if line_format(line) != key:
            raise InputError(
                "{line} is damaged, or in another format. A file holds one format, and at most one line of title.",
                line=quote(line),
            )
        return read_line(line)

    return (yield from read_each(lines, read_checked))


def _is_title(line: str) -> bool:
    """Return whether a line is a title: not a board in any format, nor a damaged string of parameters."""
    return bool(sizes(line)) or not (line_format(line) or "=" in line)


def read_each(lines: list[str], read_line: LineReader) -> Work[Document]:
    if not lines:
        raise InputError("The text holds no board.")
    if len(lines) > MAX_BOARDS:
        raise InputError("A file may hold {most} boards at most.", most=MAX_BOARDS)
    records = []
    for index, line in enumerate(lines):
        yield index / len(lines)
        try:
            content = read_line(line)
        except InputError as error:
            if len(lines) == 1:
                raise
            raise InputError("Board {number}: {cause}", number=index + 1, cause=error) from None
        if not isinstance(content, Position):
            records.append(content)
        elif len(lines) == 1:
            return Document([], content)
        else:
            raise InputError(
                "Board {number} is a position of unknown mines, which needs a file to itself.", number=index + 1
            )
    return Document(records)


def write_each(records: list[Record], write_line: Callable[[Record], str]) -> Work[bytes]:
    lines: list[str] = []
    for record in records:
        yield len(lines) / len(records)
        lines.append(write_line(record))
    return ("\n".join(lines) + "\n").encode()
