"""Reads a file for the package and the command line: any format of the table, or a picture."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import InputError
from ..formats import table
from ..formats.boards.fragment import settled
from ..formats.document import Document
from ..formats.pictures.picture import MAX_BYTES
from ..formats.pictures.reading import read_picture
from ..formats.pictures.signature import is_picture
from .pillow_picture import PillowPicture

if TYPE_CHECKING:
    from typing import BinaryIO

    from ..core.work import Work
    from ..formats.boards.fragment import Cut
    from ..formats.pictures.reading import Reading

PICTURE_FORMAT = "image"


def read_file(file: BinaryIO, name: str, mines: int | None, cut: Cut | None) -> Work[tuple[Document, Reading | None]]:
    """Return what a file holds and, if it is a picture, how that was read."""
    data = file.read(MAX_BYTES + 1)  # enough to tell that it is too large, as a picture or as anything else
    if not is_picture(data):
        return (yield from table.read(data, name, mines, cut)), None
    reading = yield from read_picture(PillowPicture(data))
    document = Document([], reading.position())
    document.format_name = PICTURE_FORMAT
    seen = reading.placement.grid.cut
    if seen and cut is None and mines is not None:
        raise InputError(
            f"The board seems to go on beyond the picture ({', '.join(seen)}), so it has no total.", "total"
        )
    return settled(document, mines, cut), reading
