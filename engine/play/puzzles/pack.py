"""The pack of puzzles that the page draws on. `make puzzles` writes its table."""

from __future__ import annotations

from binascii import hexlify
from hashlib import sha256

from ...core.grid import Grid
from ...core.position import HIDDEN, Position
from ...core.rules import CLASSIC
from .pack_table import PUZZLES

SIZES = range(1, 10)
TURNS = 8
ID_BYTES = 4

_lines = [block.split() for block in PUZZLES.split("\n\n")]
_indexes: dict[int, dict[str, int]] = {}


def count(size: int) -> int:
    return len(_lines[size - 1])


def puzzle(size: int, index: int) -> Position:
    """Return a puzzle of the pack: a whole board with no total."""
    rows = _lines[size - 1][index].split("/")
    shown = bytes([HIDDEN if sign == "?" else int(sign) for sign in "".join(rows)])
    # The table holds the turn that sorts first, whose numbers lean to the top left.
    return turned(Position(CLASSIC, Grid(len(rows[0]), len(rows)), (), shown), index % TURNS)


def puzzle_id(size: int, index: int) -> str:
    """Return a short name that depends only on the puzzle's cells, so that it outlasts a new pack."""
    return hexlify(sha256(_lines[size - 1][index].encode()).digest()[:ID_BYTES]).decode()


def find(size: int, wanted: str) -> int | None:
    """Return the index of the puzzle with that id, or None if the pack has none."""
    if size not in _indexes:
        _indexes[size] = {puzzle_id(size, index): index for index in range(count(size))}
    return _indexes[size].get(wanted)


def turned(position: Position, turn: int) -> Position:
    """Return a puzzle in one of its eight turns and mirror images. Turn 0 leaves it as it is."""
    width, height = position.grid.width, position.grid.height
    cols = range(width - 1, -1, -1) if turn & 1 else range(width)
    rows = range(height - 1, -1, -1) if turn & 2 else range(height)
    if turn & 4:
        grid, cells = Grid(height, width), [row * width + col for col in cols for row in rows]
    else:
        grid, cells = position.grid, [row * width + col for row in rows for col in cols]
    return Position(position.rules, grid, position.totals, bytes([position.shown[cell] for cell in cells]))


def puzzle_line(position: Position) -> str:
    """Return a puzzle in digits and `?`, with `/` between its rows."""
    return repr(position).replace("\n", "/")
