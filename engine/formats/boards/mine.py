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
from ..losses import WRONG_FLAGS
from .pasted_grid import read_grid

if TYPE_CHECKING:
    from ...core.work import Work
    from ..document import Document, Written


def read_position(text: str) -> Position:
    """Return the position that the address's `position` spells, which has to state its total."""
    document = finish(read_grid(text))
    if not document.has_total:
        raise InputError("A position begins with its width, height and mines, such as 9x9x10.")
    return document.position or Minefield(document.records[0].board).position()


def write_position(position: Position) -> str:
    if position.rules is not CLASSIC:
        raise InputError("A .mine position is of the classic game only.")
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
