"""A Surefoot link in a file or pasted: by itself, or an address with `link`, `position` or `board` in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.record import Record
from ...core.rules import CLASSIC, RULES
from ..addresses import parameters
from ..boards.board_text import read_board
from ..boards.lines import read_strings
from ..boards.mine import read_position
from ..document import Origin
from ..losses import TASK
from ..modes import OUR_PROGRAM
from .link import read_link, write_link_in_slices

if TYPE_CHECKING:
    from ...core.position import Position
    from ...core.work import Work
    from ..document import Document, Written


def read(data: bytes) -> Work[Document]:
    def read_line(line: str) -> Record | Position:
        values = parameters(line)
        names.update(values)
        return _read_line(line, values)

    names: set[str] = set()
    document = yield from read_strings(data, "link", read_line)
    if "task" in names or "prompt" in names:
        document.origin = Origin(OUR_PROGRAM, unread=(TASK,))
    return document


def write(document: Document) -> Work[Written]:
    lines = []
    for content in document.contents():
        lines.append((yield from write_link_in_slices(content)) + "\n")
        yield 1.0
    return "".join(lines).encode(), []


def _read_line(line: str, values: dict[str, str]) -> Record | Position:
    if "link" in values:
        return read_link(values["link"])
    if "position" in values:
        return read_position(values["position"], values.get("cut"))
    if "board" in values:
        return Record(read_board(values["board"], RULES.get(values.get("game", "").lower(), CLASSIC)))
    if values:
        raise InputError("This link starts a game, and holds no board. Open it in a browser.")
    return read_link(line)
