"""A position with no total as text: its cut sides, and its plain rows, such as `????/1221/0000`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError, quote
from ...core.fragment import SIDES
from ...core.grid import Grid
from ...core.limits import MAX_CELLS
from ...core.position import HIDDEN, Position
from ...core.rules import CLASSIC
from ..document import check_total
from ..plain_text import lines_of

if TYPE_CHECKING:
    from ..document import Document

    Cut = tuple[str, ...]

ALL, NONE = "all", "none"
COVERED_SIGNS = "?HF"
PLAIN_SIGNS = "012345678" + COVERED_SIGNS
LONGEST_TEXT = 4 * MAX_CELLS


def read_cut(text: str) -> Cut:
    """Return the sides that a text such as `left,top`, `all` or `none` names, in the order of SIDES."""
    names = text.lower().replace(",", " ").split()
    if names in ([ALL], [NONE]):
        return SIDES if names == [ALL] else ()
    if not names or any(name not in SIDES for name in names):
        raise InputError(
            "cut {value} is not all, none, or some of top, right, bottom and left with commas.",
            "cut",
            value=quote(text),
        )
    return tuple([side for side in SIDES if side in names])


def write_cut(cut: Cut) -> str:
    return ALL if cut == SIDES else ",".join(cut) or NONE


def plain_position(text: str, cut: Cut) -> Position | None:
    """Return the position of equal rows of digits, `?`, `H` and `F`, sign for sign, or None for any other text."""
    lines = lines_of(text.replace("/", "\n")) if len(text) <= LONGEST_TEXT else []
    signs = "".join(lines).upper()
    if len({len(line) for line in lines}) != 1 or signs.strip(PLAIN_SIGNS):
        return None
    shown = bytes([HIDDEN if sign in COVERED_SIGNS else int(sign) for sign in signs])
    flags = tuple([cell for cell, sign in enumerate(signs) if sign == "F"])
    return Position(CLASSIC, Grid(len(lines[0]), len(lines), cut), (), shown, flags)


def with_cut(position: Position, cut: Cut) -> Position:
    """Return the position with just those sides cut. One that has a total can have none."""
    if cut and position.totals:
        raise _total_with_cut()
    grid = Grid(position.grid.width, position.grid.height, cut)
    return Position(position.rules, grid, position.totals, position.shown, position.flags)


def settled(document: Document, mines: int | None, cut: Cut | None) -> Document:
    """Return the document, with the sides and the total that its reader was told. Its own total has to agree."""
    position = document.position
    if position and not position.totals:
        position = document.position = position if cut is None else with_cut(position, cut)
        if mines is not None:
            if position.grid.cut:
                raise _total_with_cut()
            check_total(position, mines)
            position.totals = (mines,)
    elif cut:
        raise _total_with_cut()
    elif mines is not None:
        for content in document.contents():
            total = (content if isinstance(content, Position) else content.board).totals[0]
            if total != mines:
                raise InputError("The text's own total of mines is {total}, not {given}.", total=total, given=mines)
    return document


def _total_with_cut() -> InputError:
    return InputError("A position with a cut side has no total of mines: only a whole board has one.", "total")
