"""Finds the rows of a pasted grid among its titles, its size line and its borders."""

from __future__ import annotations

from ...core.errors import InputError, quote
from ...core.limits import MAX_CELLS, MAX_SIDE
from ..plain_text import is_digits, packed, sizes
from .grid_cells import SEPARATORS
from .grid_margins import column_labels
from .grid_spelling import simplified
from .size_line import Stated

RULE_ENDS = "+=" + "".join(map(chr, range(0x2500, 0x2580)))  # with all that draws boxes
SIGN_LETTERS = "befhimoux"
USUAL_SIGNS = "012345678?#.*"
MOST_LINES = 4 * MAX_SIDE
LONGEST_LINE = 32 * MAX_SIDE
LONGEST_TEXT = 32 * MAX_CELLS


def grid_lines(text: str) -> tuple[list[str], Stated]:
    """Return the lines that may be rows, with their spaces, and what the other lines state."""
    lines = simplified(text).split("\n") if len(text) <= LONGEST_TEXT else []
    if not 0 < len(lines) <= MOST_LINES or max([len(line) for line in lines]) > LONGEST_LINE:
        raise InputError("A grid has at most {most} rows and columns.", most=MAX_SIDE)
    stated = Stated()
    lines = _without_borders(lines)
    places = _places_of_rows(lines, stated)
    if not places:
        raise InputError("The text holds no board.")
    first, last = places[0], places[-1]
    if first == last and "/" in lines[first]:
        return _split_line(lines[first].strip(" \t`"), stated), stated
    _check_words(lines[:first] + lines[last + 1 :], lines[first : last + 1])
    while first and _is_row_of_spaces(lines[first - 1], lines[first]):
        first -= 1
    while last + 1 < len(lines) and _is_row_of_spaces(lines[last + 1], lines[last]):
        last += 1
    return _without_gaps(lines[first : last + 1], stated), stated


def _places_of_rows(lines: list[str], stated: Stated) -> list[int]:
    """Return the indexes of the rows. What other lines state is noted, and a line of column labels is blanked."""
    places: list[int] = []
    for at, line in enumerate(lines):
        if _is_prose(line) and column_labels(line):
            stated.columns, lines[at] = column_labels(line), ""
        elif line.strip() and (_is_row_like_a_size(lines, at, places) or not stated.take(line.strip())):
            places += [] if _is_prose(line) else [at]
    if len(places) > 2 and places[-1] - places[-2] > places[-2] - places[-3]:
        total = lines[places[-1]].strip()  # a bare number, set apart from the rows
        if is_digits(total) and len(total) < min(4, len(lines[places[-2]].strip())) and stated.take(total + " mines"):
            places.pop()
    return places


def _check_words(around: list[str], rows: list[str]) -> None:
    """Refuse words around the rows that may hide another row, and any words between them."""
    for line in around:
        if _is_prose(line) and not Stated().take(line.strip()) and _holds_a_row(line, rows):
            raise InputError(
                "{line} looks like a row with words or letters in it. Leave only the signs of its cells.",
                line=quote(line.strip()),
            )
    for line in rows:
        if _is_prose(line):
            raise InputError("{line} stands between the rows of the grid, and is no row.", line=quote(line.strip()))


def _is_row_like_a_size(lines: list[str], at: int, places: list[int]) -> bool:
    """Return whether a line such as `1x1` is a row. The first is, if it is as long as the next and no true size."""
    line = lines[at].strip().lower()
    if "\U0001f4a3" in line:  # with one number, it looks like a total
        return any(len(near) == len(lines[at]) for near in lines[max(at - 1, 0) : at] + lines[at + 1 : at + 2])
    if "x" not in line or _is_prose(line):
        return False
    if places or not sizes(line):
        return bool(places)
    rows = [row.lower() for row in lines[at + 1 :] if row.strip() and not _is_prose(row)]
    if not rows or len(rows[0]) != len(lines[at]) or not any("x" in row for row in rows):
        return False
    return sizes(line)[0] != str(len(rows[0].split() if " " in line else line))


def _split_line(line: str, stated: Stated) -> list[str]:
    """Return the rows of a grid that is all on one line, as in an address."""
    rows = [row.strip() for row in line.split("/") if row.strip()]
    return rows[1:] if rows and len(sizes(rows[0])) == 3 and stated.take(packed(rows[0])) else rows


def _without_borders(lines: list[str]) -> list[str]:
    """Return the lines without borders. Where + stands among the cells too, a line of nothing else is a row."""
    lines = [line for above, line in zip([""] + lines, lines) if not _is_under_head(line.strip(), above)]
    others = [line for line in lines if not _is_rule(line.strip())]
    if any("+" in line and not _is_prose(line) for line in others):
        return [line for line in lines if not line.strip("+| ") or not _is_rule(line.strip())]
    return others


def _is_under_head(line: str, above: str) -> bool:
    """Return whether a line is the shortest rule of a Markdown table, `|-|-|`, which elsewhere is a row."""
    return "-|-" in line and not line.strip("-|") and "|" in above and column_labels(above) > 2


def _is_rule(line: str) -> bool:
    """Return whether a line is a border, or a Markdown table's rule. Dashes alone may be a row, and are not."""
    only_lines = all(char in RULE_ENDS or char in "-|: " for char in line)  # MicroPython's `strip` knows only ASCII
    return only_lines and (
        any(end in line for end in RULE_ENDS) or ("|" in line[1:-1] and ("--" in line or ":" in line))
    )


def _is_row_of_spaces(line: str, row: str) -> bool:
    return not line.strip() and (line.count("\t") == row.count("\t") if "\t" in row else len(line) == len(row))


def _is_prose(line: str) -> bool:
    """Return whether a line is words, or letters over the columns. A row with a slip in it is not."""
    letters = [char for char in line.lower() if "a" <= char <= "z" or "\xc0" <= char < "\u2000" or _is_asian(char)]
    strays = [char for char in letters if char not in SIGN_LETTERS]
    signs = [char for char in line if char in "012345678?"]
    name = line.replace("=", ":").partition(":")[0].strip()  # as in Time: 43
    is_named = len(name) > 1 and name != line.strip() and name.isalpha()
    return is_named or (len(set(strays)) > 1 and len(letters) >= len(signs))


def _holds_a_row(line: str, rows: list[str]) -> bool:
    """Return whether words have a row before or after them, or are a row in which some cells are named by letters."""
    fullest = max(rows, key=lambda row: len(packed(row)))
    signs, shape, words = set("".join(rows)), [len(word) for word in fullest.split()], line.split()
    for separator in SEPARATORS + " ":
        cells = [cell.strip() for cell in line.split(separator)]
        plain_cells = [cell for cell in cells if len(cell) == 1 and cell in USUAL_SIGNS + "F"]
        if len(cells) == len(fullest.split(separator)) and 2 * len(plain_cells) > len(cells):
            return True
    if [len(word) for word in words] == shape:
        return any(char in signs and char in USUAL_SIGNS for char in line)
    return any(
        [len(word) for word in part] == shape
        and all(char in signs or char in USUAL_SIGNS + "F" for char in "".join(part))
        for part in (words[: len(shape)], words[-len(shape) :])
    )


def _is_asian(char: str) -> bool:
    return "\u3040" <= char < "\ud7b0"


def _without_gaps(lines: list[str], stated: Stated) -> list[str]:
    """Return the rows without double spacing or a table's gaps. Any other gap may part two grids, and is refused."""
    if len(lines) > 1 and len(sizes(lines[0])) == 3 and not stated.size and len(lines[0].split()) == 5:
        spaced = sizes(lines[0])  # such as 5 x 4 x 4, unless it is a row
        if len([line for line in lines[1:] if line.strip()]) == int(spaced[1][:4]) and stated.take("x".join(spaced)):
            lines = lines[1:]
    rows = [line for line in lines if line.strip()]
    for separator in SEPARATORS:
        if all(separator in row for row in rows):  # a row of empty cells would have them too
            return [line for line in lines if separator in line]
    kept = [line for line in lines if line.strip() or _is_row_of_spaces(line, rows[-1])]
    is_double = not any(above.strip() and below.strip() for above, below in zip(lines, lines[1:]))
    if is_double or (stated.size and len(rows) == stated.size[1]):
        return rows
    if len(kept) < len(lines) - is_digits(packed(lines[0])) * (not lines[1].strip()):
        raise InputError("There is an empty line between the rows. Keep one grid, and give every cell a sign.")
    return kept
