"""The `.mine` format: a position, as a line such as `3x2x1` and then a letter a cell.

pasted_grid.py reads it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.game import Game
from ...core.minefield import Minefield
from ...core.position import HIDDEN, Position
from ...core.rules import CLASSIC
from ...core.work import finish
from ..losses import WRONG_FLAGS, needs_total
from .fragment import plain_position, read_cut, with_cut, write_cut
from .pasted_grid import read_grid

if TYPE_CHECKING:
    from ...core.work import Work
    from ..document import Document, Written


def read_position(text: str, cut: str | None = None) -> Position:
    """Return the position that the address's `position` and `cut` spell. It needs either a total or a `cut`."""
    sides = None if cut is None else read_cut(cut)
    if sides is not None and (plain := plain_position(text, sides)):
        return plain
    document = finish(read_grid(text, sides))
    if sides is None and document.position and not document.position.totals:
        raise InputError("A position needs its width, height and mines, such as 9x9x10, or else cut=all or cut=none.")
    return with_cut(document.position or Minefield(document.records[0].board).position(), sides or ())


def position_options(position: Position) -> dict[str, str]:
    """Return the parameters of the address that opens a classic position."""
    if position.totals:
        return {"position": write_position(position)}
    return {"position": repr(position).replace("\n", "/"), "cut": write_cut(position.grid.cut)}


def write_position(position: Position) -> str:
    if position.rules is not CLASSIC:
        raise InputError("A .mine position is of the classic game only.")
    if not position.totals:
        raise needs_total(".mine")
    return _spell(position, _letters(position))


def write(document: Document) -> Work[Written]:
    yield 0.0
    if document.position and not document.records:
        return write_position(document.position).encode(), []
    game = Game(document.records[0], 0)
    position = game.position()
    letters = _letters(position)
    dropped = []
    # Every F of a full layout is a mine, so a wrong flag has to go.
    if any(not game.layout[cell] for cell in position.flags):
        dropped.append(WRONG_FLAGS)
    for cell, weight in enumerate(game.layout):
        if letters[cell] == ("H" if weight else "F"):
            letters[cell] = "?" if weight else "H"
    return _spell(position, letters).encode(), dropped


def _letters(position: Position) -> list[str]:
    letters = ["H" if shown == HIDDEN else str(shown) for shown in position.shown]
    for cell in position.flags:
        letters[cell] = "F"
    return letters


def _spell(position: Position, letters: list[str]) -> str:
    grid = position.grid
    return f"{grid.width}x{grid.height}x{position.totals[0]}\n" + "\n".join(grid.rows("".join(letters))) + "\n"
