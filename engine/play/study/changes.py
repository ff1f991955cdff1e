"""The ways to change a classic position. Each returns a new one, which no layout may fit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.fragment import SIDES
from ...core.grid import Grid
from ...core.position import HIDDEN, Position
from ...core.rules import CLASSIC

if TYPE_CHECKING:
    from ...core.board import Totals
    from ...core.grid import Cell

DIGITS, COVER, FLAG = tuple("012345678"), "?", "f"  # the signs that a cell can be given


def blank(width: int, height: int) -> Position:
    """Return a position of which nothing is known: every cell is covered, and every side cut."""
    grid = Grid(width, height, SIDES)
    return Position(CLASSIC, grid, (), bytes([HIDDEN]) * grid.size)


def with_sign(position: Position, cell: Cell, sign: str) -> Position:
    shown = position.shown[:cell] + bytes([int(sign) if sign in DIGITS else HIDDEN]) + position.shown[cell + 1 :]
    flags = [flag for flag in position.flags if flag != cell] + ([cell] if sign == FLAG else [])
    return Position(position.rules, position.grid, position.totals, shown, tuple(flags))


def with_sides(position: Position, cut: tuple[str, ...], totals: Totals) -> Position:
    grid = Grid(position.grid.width, position.grid.height, cut)
    return Position(position.rules, grid, totals, position.shown, position.flags)


def resized(position: Position, width: int, height: int) -> Position:
    """Return the position in another size, from its top left. A side that moves is cut, so the total goes."""
    old = position.grid
    moved = {"right": width != old.width, "bottom": height != old.height}
    grid = Grid(width, height, tuple([side for side in SIDES if side in old.cut or moved.get(side)]))
    covered = bytes([HIDDEN])
    shown = b"".join([(row + covered * width)[:width] for row in old.rows(position.shown)[:height]])
    flags = [grid.cell(*old.place(flag)) for flag in position.flags]
    return Position(
        position.rules,
        grid,
        () if grid.cut else position.totals,
        shown + covered * (grid.size - len(shown)),
        tuple([flag for flag in flags if flag >= 0]),
    )
