"""The ways to cut a pasted grid's lines into cells. Which is right is for the game's logic to say."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError, quote
from ...core.limits import MAX_SIDE
from ..plain_text import is_digits, packed
from .grid_margins import column_labels, peelings

if TYPE_CHECKING:
    from ...core.work import Work
    from .size_line import Stated

    Rows = list[list[str]]  # a sign for each cell, in lower case
    Table = tuple[int, Rows]  # with the number of steps by which it departs from the text as it stands

SEPARATORS = "|\t,;"
LONG_SIGNS = ("10", "11", "-1", "-2")
CODE_INDENT = 4  # as likely to be an indent as to be cells


def tables(lines: list[str], stated: Stated) -> Work[list[Table]]:
    """Return each rectangle of signs that the lines could be, the most literal first."""
    lines = [line.lower() for line in _without_count(lines, stated)]
    columns = stated.columns or column_labels(lines[0]) or column_labels(lines[-1])
    found: list[Table] = []
    for peeled, inner in peelings(lines):
        yield 0.3
        for steps, rows in _cuts(inner, stated):
            if _is_grid(rows, stated) and not (peeled and _is_uniform(rows)):
                belies_labels = columns and (stated.columns or len(rows) < len(lines)) and len(rows[0]) != columns
                found.append((peeled + steps + (3 if belies_labels else 0), rows))
    if not found:
        raise _misshapen(_cuts(lines, stated)[0][1], stated)
    distinct: list[Table] = []
    for steps, _at, rows in sorted([(steps, at, rows) for at, (steps, rows) in enumerate(found)]):
        if all(rows != other for _steps, other in distinct):
            distinct.append((steps, rows))
    return distinct


def _without_count(lines: list[str], stated: Stated) -> list[str]:
    """Return the lines without a short first one of bare numbers, which is noted as the mines or the size."""
    words = lines[0].split() if len(lines) > 1 else []
    if stated.size or not 0 < len(words) <= 3 or not all(is_digits(word) and len(word) <= 5 for word in words):
        return lines
    indents = [len(line) - len(line.lstrip()) for line in lines]
    if indents[0] > min(indents) or len(lines[0]) == len(lines[1]) > len(" ".join(words)):
        return lines  # a row whose other cells are spaces
    figures, cells = [int(word) for word in words], len(packed(lines[1]))
    if len(words) == 1 and len(words[0]) < min(cells, 4) and stated.mines is None:
        stated.mines = figures[0]
        return lines[1:]
    if len(words) > 1 and sorted(figures[:2]) == sorted([cells, len(lines) - 1]) and cells != len(words):
        stated.mines = figures[2] if len(words) == 3 else stated.mines
        return lines[1:]
    return lines


def _cuts(lines: list[str], stated: Stated) -> list[Table]:
    """Return the tables of some lines: by a separator that they all have, or else by their spaces."""
    lines, is_boxed = _unboxed(lines)
    for separator in SEPARATORS:
        if all(separator in line for line in lines):
            rows = [[_sign(cell) for cell in line.split(separator)] for line in lines]
            cuts = [(0, rows), (1, [row[:-1] if row[-1] == " " else row for row in rows])]
            bare = [line.strip(separator + " ") for line in lines]
            return cuts if any(separator in line for line in bare) else cuts + _cuts_by_spaces(bare, stated, False)
    return _cuts_by_spaces(lines, stated, is_boxed)


def _unboxed(lines: list[str]) -> tuple[list[str], bool]:
    """Return the lines without the bars that end the rows, and whether they had one at both ends."""
    opens = all(line.lstrip().startswith("|") for line in lines)
    closes = all(line.rstrip().endswith("|") for line in lines)
    if closes and any(line.endswith("|") or line.count("|") <= 2 for line in lines):  # else a last cell is a space
        return [line.strip()[1:-1] if opens else line.rstrip()[:-1] for line in lines], opens
    if opens and all(line.startswith("|") for line in lines):
        return [line[1:] for line in lines], False
    return lines, False


def _cuts_by_spaces(lines: list[str], stated: Stated, is_boxed: bool) -> list[Table]:
    """Return the tables in which a space parts cells, is a cell, or only indents the rows."""
    words = [line.split() for line in lines]
    columns = sorted({at for line in lines for at, char in enumerate(line) if not char.isspace()}) or [0]
    indent, pitch = columns[0], _pitch(lines, columns)
    trimmed = [line[indent:].rstrip() for line in lines]
    spans = [(0, [line[indent % pitch :] for line in lines]), (2, [line[indent:] for line in lines]), (3, trimmed)]
    if is_boxed and pitch == 1 and indent and all(line.endswith(" ") for line in lines):
        spans.append((int(indent > 1), [line[1:-1] for line in lines]))  # a box may be padded
    if not is_boxed and indent >= CODE_INDENT:
        spans.append((0, [line[indent % pitch + CODE_INDENT // pitch * pitch :] for line in lines]))
    cuts = [(steps, [[line[at] for at in range(0, len(line), pitch)] for line in span]) for steps, span in spans]
    has_gaps = any(" " in line for line in trimmed)
    if has_gaps or (stated.size and not any(sign in line for line in lines for sign in "h?")):
        cuts = [(steps, _padded(rows, stated)) for steps, rows in cuts]  # an editor may have cut the last spaces
    if any(len(row) > 1 for row in words):
        cuts.insert(0, (1, [[_sign(word) for word in row] for row in words]))
    return cuts + [(4, [list("".join(row)) for row in words])]


def _sign(cell: str) -> str:
    """Return a cell's sign. A whole number may be written as `1.0` or `1e+00`."""
    sign = cell.strip() or " "
    if is_digits(sign.lstrip("+-")[:1]) and ("." in sign or "e+" in sign):  # MicroPython would take "+." for 0
        try:
            value = float(sign)
        except ValueError:
            return sign
        return str(int(value)) if -2 <= value <= 11 and value == int(value) else sign
    return sign


def _pitch(lines: list[str], columns: list[int]) -> int:
    """Return how many characters a cell takes. Without numbers to check that by, it is one."""
    if any(digit in line for line in lines for digit in "12345678") and len(columns) > 1:
        for pitch in (4, 3, 2):
            if not any((column - columns[0]) % pitch for column in columns):
                return pitch
    return 1


def _padded(rows: Rows, stated: Stated) -> Rows:
    width = stated.size[0] if stated.size else max([len(row) for row in rows])
    return [row + [" "] * (min(width, MAX_SIDE) - len(row)) for row in rows]


def _is_uniform(rows: Rows) -> bool:
    """Return whether the rows are all of one sign. Then the margins that were peeled off were the grid's numbers."""
    signs = {sign for row in rows for sign in set(row)}
    return len(signs) == 1 or signs == {"?", " "}


def _is_grid(rows: Rows, stated: Stated) -> bool:
    width, height = stated.size or (len(rows[0]), max(2, len(rows)))
    if not width or len(rows) != height or any(len(row) != width for row in rows):
        return False
    return all(len(sign) == 1 or sign in LONG_SIGNS for row in rows for sign in set(row))


def _misshapen(rows: Rows, stated: Stated) -> InputError:
    """Return the error that says why the most literal cut is no grid."""
    rows = [[sign for sign in row if sign != " "] for row in rows]
    width, height = stated.size or (len(rows[0]), len(rows))
    for number, row in enumerate(rows, 1):
        for sign in row:
            if len(sign) > 1 and sign not in LONG_SIGNS and len(row) == width:
                return InputError("{sign} in row {row} is not the sign of a cell.", sign=quote(sign), row=number)
        if len(row) != width:
            return InputError(
                "Row {row} of the position has {length} cells, and the width is {width}.",
                row=number,
                length=len(row),
                width=width,
            )
    if len(rows) < height:
        return InputError(
            "The position is cut short: it has {rows} of its {height} rows.", rows=len(rows), height=height
        )
    if len(rows) > height:
        return InputError("The position has {rows} rows, and its height is {height}.", rows=len(rows), height=height)
    return InputError("The text holds no board.")
