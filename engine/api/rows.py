"""Reads a position from rows of numbers: lists, or an array that has `tolist`, so that NumPy is never imported."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import InputError
from ..core.grid import Grid
from ..core.position import HIDDEN, Position
from ..core.rules import CLASSIC
from ..formats.boards.fragment import settled
from ..formats.document import Document
from .arguments import is_whole, plain, shown
from .exceptions import Error

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    from ..formats.boards.fragment import Cut

    class Array(Protocol):
        """An array that can give its rows as lists, as NumPy's can."""

        def tolist(self) -> Any: ...

    Rows = Sequence[Sequence[int | None] | Array] | Array

FACES = {number: number for number in range(9)}
FACES[-1] = HIDDEN


def read_rows(given: Any, mines: int | None, cut: Cut | None) -> Position | None:
    """Return the classic position that the rows show."""
    if not _is_series(given, 2):
        raise Error(f"A position is text, a list of rows, or an array of 2 dimensions, not {_described(given)}.")
    if not len(given):
        raise Error("The position has no rows.")
    # The size is checked first, so that a huge array is refused before it is copied.
    grid = Grid(given.shape[1] if hasattr(given, "shape") else _length(given[0], 0), len(given))
    faces = bytearray()
    for row, values in enumerate(plain(given)):
        if _length(values, row) != grid.width:
            raise Error(f"The rows differ in length: row 0 has {grid.width} cells, and row {row} has {len(values)}.")
        for col, value in enumerate(plain(values)):
            faces.append(_face(plain(value), row, col))
    if mines is None and cut is None:
        raise InputError("The position does not say how many mines it has in all.", "no total")
    return settled(Document([], Position(CLASSIC, grid, (), bytes(faces))), mines, cut).position


def _is_series(value: object, dimensions: int) -> bool:
    return isinstance(value, (list, tuple)) or (hasattr(value, "tolist") and getattr(value, "ndim", 0) == dimensions)


def _length(values: Any, row: int) -> int:
    if not _is_series(values, 1):
        raise Error(f"A row is a list of numbers, and row {row} is {_described(values)}.")
    return len(values)


def _face(value: Any, row: int, col: int) -> int:
    if value is None:
        return HIDDEN
    if not (is_whole(value) or isinstance(value, float)) or value not in FACES:
        raise Error(f"{(row, col)} holds {shown(value)}. A cell is a whole number, 0 to 8, or None or -1 if covered.")
    return FACES[value]


def _described(value: Any) -> str:
    if not getattr(value, "shape", None):
        return shown(value)
    return f"an array of shape {value.shape}" if hasattr(value, "tolist") else f"a {type(value).__name__}"
