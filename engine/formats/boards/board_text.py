"""Board text: a letter a cell, with rows separated by `/` or line ends, such as `*.*/121/000`."""

from __future__ import annotations

from ...core.board import COVERED, FLAGGED, OPENED, QUESTIONED, Board, count_clues, laid_board
from ...core.errors import InputError, quote
from ...core.grid import OUTSIDE, Grid
from ...core.limits import MAX_BYTES
from ...core.rules import CLASSIC, XMAS, Rules
from ...core.strings import DIGITS

# A letter's weight and cover.
LETTERS = {
    ".": (0, COVERED),
    "X": (0, FLAGGED),
    "_": (0, OPENED),
    "*": (1, COVERED),
    "F": (1, FLAGGED),
    "C": (1, OPENED),
    "P": (2, COVERED),
    "Q": (2, OPENED),
    "G": (3, COVERED),
    "R": (3, OPENED),
}
XMAS_LETTERS = "CPQGR"
START = "S"


def read_board(text: str, rules: Rules = CLASSIC) -> Board:
    """Return the board that a text spells. Any Xmas letter overrides `rules`."""
    rows = _rows(text)
    grid = Grid(len(rows[0]), len(rows))
    letters = "".join(rows)
    layout, cover = bytearray(grid.size), bytearray(grid.size)
    start = OUTSIDE
    digits = []
    for cell, typed in enumerate(letters):
        letter = typed.upper() if typed <= "z" else typed
        if letter in DIGITS:
            cover[cell] = OPENED
            digits.append((cell, int(letter)))
        elif letter in LETTERS:
            layout[cell], cover[cell] = LETTERS[letter]
            if letter in XMAS_LETTERS:
                rules = XMAS
        elif letter != START:
            raise InputError(
                "{sign} at {place} is not a letter of board text.", sign=quote(typed), place=grid.name(cell)
            )
        elif start != OUTSIDE:
            raise InputError("There is a second start at {place}.", place=grid.name(cell))
        else:
            start = cell
    board = laid_board(rules, grid, bytes(layout), bytes(cover), start)
    clues = count_clues(grid, bytes(layout))
    for cell, digit in digits:
        if digit != clues[cell]:
            raise InputError(
                "The {digit} at {place} is wrong: the layout makes it {right}.",
                digit=digit,
                place=grid.name(cell),
                right=clues[cell],
            )
    return board


def write_board(board: Board) -> str:
    """Return a dealt board as one line. Marks that have no letter are left out."""
    if not board.layout:
        raise ValueError("a board has to be dealt before it is written")
    grid = board.grid
    letter_of = {meaning: letter for letter, meaning in LETTERS.items()}
    clues = count_clues(grid, board.layout)
    letters = []
    for cell, weight in enumerate(board.layout):
        cover = COVERED if board.cover[cell] == QUESTIONED else board.cover[cell]
        letter = letter_of.get((weight, cover)) or letter_of[weight, COVERED]
        if letter == "_" and clues[cell] <= 9:
            letter = str(clues[cell])
        letters.append(START if cell == board.start and letter == "." else letter)
    return "/".join(grid.rows("".join(letters))) + ("/" if grid.height == 1 else "")


def _rows(text: str) -> list[str]:
    if len(text) > MAX_BYTES:
        raise InputError("A text may be {most} MB at most.", most=MAX_BYTES // 1_000_000)
    lines = [line for line in text.replace("\r", "\n").split("\n") if not line.strip().startswith("#")]
    packed = "".join("/".join(lines).replace("\xa0", " ").split())
    rows = [row for row in packed.split("/") if row]
    if not rows:
        raise InputError("The board has no cells.")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(
                "Rows differ in length: row 1 has {first} cells and row {row} has {length}.",
                first=len(rows[0]),
                row=number,
                length=len(row),
            )
    return rows
