"""Checks what callers pass in, and turns it into what the engine takes."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from ..core.grid import OUTSIDE
from ..formats.boards.fragment import NONE, read_cut
from .exceptions import Error

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, SupportsIndex, TypeGuard

    from ..core.grid import Cell, Grid
    from ..formats.boards.fragment import Cut
    from ..play.session.options import Options

    Place = tuple[int, int]  # a cell as callers write it: (row, col)

SHOWN_LENGTH = 60
_places: dict[tuple[int, int], list[Place]] = {}


def cell_at(grid: Grid, place: object) -> Cell:
    """Return the engine's cell for a `(row, col)`."""
    if not is_place(place):
        raise Error(f"A cell is (row, col) in whole numbers, not {shown(place)}.")
    row, col = int(place[0]), int(place[1])
    cell = grid.cell(row, col)
    if cell == OUTSIDE:
        raise Error(f"{(row, col)} is off the board, which runs from (0, 0) to {grid.place(grid.size - 1)}.")
    return cell


def places_of(grid: Grid) -> list[Place]:
    """Return the `(row, col)` of every cell. The latest size's are kept, as a bot asks for them at every move."""
    size = grid.width, grid.height
    places = _places.get(size)
    if not places:
        _places.clear()
        places = _places[size] = [grid.place(cell) for cell in range(grid.size)]
    return places


def is_place(value: Any) -> TypeGuard[Sequence[SupportsIndex]]:
    is_pair = len(value) == 2 if isinstance(value, (tuple, list)) else getattr(value, "shape", None) == (2,)
    return is_pair and is_whole(value[0]) and is_whole(value[1])


def options_from(keywords: Mapping[str, object], names: Sequence[str]) -> Options:
    """Return keywords as text, as an address would have them. None stands for one that is not given."""
    for name, value in keywords.items():
        if name not in names:
            raise Error(f"{name} is not a keyword here. The keywords are {', '.join(names)}.")
        if not (value is None or isinstance(value, str) or is_whole(value) or hasattr(value, "isoformat")):
            raise Error(f"{name} has to be text or a whole number, not {shown(value)}.")
    return {name: str(value) for name, value in keywords.items() if value is not None}


def total_from(mines: SupportsIndex | None) -> int | None:
    if mines is not None and not is_whole(mines):
        raise Error(f"mines has to be a whole number, not {shown(mines)}.")
    return None if mines is None else int(mines)


def cut_from(cut: object) -> Cut | None:
    """Return the sides that are given as in an address, or as `Position.cut` has them."""
    if isinstance(cut, (tuple, list)) and all(isinstance(side, str) for side in cut):
        cut = ",".join(cut) or NONE
    if cut is not None and not isinstance(cut, str):
        raise Error(f"cut has to be text, such as 'left,right', not {shown(cut)}.")
    return None if cut is None else read_cut(cut)


def seed_from(options: Options) -> str:
    """Return the seed that was given, or a new one."""
    return options["seed"] if "seed" in options else f"{random.getrandbits(30):x}-{random.getrandbits(30):x}"


def shown(value: object) -> str:
    """Return a caller's value, short enough for a message."""
    text = repr(value)
    return text if len(text) <= SHOWN_LENGTH else text[:SHOWN_LENGTH] + "..."


def plain(value: Any) -> Any:
    """Return one of NumPy's arrays or numbers as Python's own, and anything else as it is."""
    return value.tolist() if hasattr(value, "tolist") else value


def is_whole(value: object) -> bool:
    """Return whether a value is an integer, of Python's or NumPy's. True and False are taken for slips."""
    if type(value) is int:
        return True
    if getattr(value, "ndim", 0):  # every array has `__index__`
        return False
    value = plain(value)
    return not isinstance(value, bool) and (isinstance(value, int) or hasattr(value, "__index__"))
