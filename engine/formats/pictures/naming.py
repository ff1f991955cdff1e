"""Gives every cell its sign, letting the game's rules choose where shapes leave a doubt.

A wrong number can lead to a false proof, and a missing one cannot. So whatever stays unsure is made DOUBTFUL.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .blanks import ALIKE, BLANK, nearest, settle_blanks, spread_out
from .logic import follow_numbers
from .marks import DOUBTFUL, GOOD_SCORE

if TYPE_CHECKING:
    from ...core.grid import Grid
    from ...core.work import Work
    from .marks import Mark

TIE = 0.03  # two signs that score within this of each other are not told apart by shape
PLAIN = 0.92  # a digit that scores this is one on any backing
ODD_FONT = 0.9  # its digits score less than this on average
TRIALS = 16  # of other signs for marks, each of which goes over the whole board


def name_cells(grid: Grid, marks: list[Mark], backings: list[list[int]]) -> Work[list[str]]:
    """Return for each cell a digit, H, F, * for a mine, ? for a question mark, or DOUBTFUL."""
    signs = yield from _signs(grid, marks, backings)
    has_changed = yield from _check_backings(marks, signs, backings)
    has_changed |= yield from _try_other_signs(grid, marks)
    if has_changed:
        signs = yield from _signs(grid, marks, backings)
    broken = (yield from follow_numbers(grid, signs))[0]
    if broken:  # shading may have made covered cells look open
        others = yield from _signs(grid, marks, backings, by_fence=True)
        if not (yield from follow_numbers(grid, others))[0]:
            return others
    for _ in range(TRIALS):
        if not broken:
            break
        for cell in broken:
            for other in [cell] + grid.neighbours(cell):  # the slip may as well be in a neighbour
                if signs[other].isdigit():
                    signs[other] = DOUBTFUL
        broken = (yield from follow_numbers(grid, signs))[0]
    return signs


def _marked(grid: Grid, marks: list[Mark]) -> list[str]:
    signs = [BLANK] * grid.size
    for mark in marks:
        for cell in mark.cells:
            signs[cell] = mark.sign
    return signs


def _signs(grid: Grid, marks: list[Mark], backings: list[list[int]], by_fence: bool = False) -> Work[list[str]]:
    signs = _marked(grid, marks)
    for cell in (yield from settle_blanks(grid, signs, backings, by_fence)):
        signs[cell] = DOUBTFUL
    return signs


def _check_backings(marks: list[Mark], signs: list[str], backings: list[list[int]]) -> Work[bool]:
    """Rename digits on a covered cell's backing, and unclear marks on a number's. Return whether there were any."""
    covered = spread_out([backings[cell] for cell, sign in enumerate(signs) if sign == "H"])
    covered += spread_out([backings[mark.cells[0]] for mark in marks if mark.sign == "F" and mark.ink.is_two_tone])
    digits = [mark for mark in marks if mark.sign.isdigit()]
    next_digit = _next_in_odd_font(digits)
    has_changed = False
    for mark in marks:
        yield 1.0
        first, choices, backing = mark.sign, mark.choices(), backings[mark.cells[0]]
        opened = spread_out([backings[other.cells[0]] for other in digits if other is not mark])
        to_open, to_covered = nearest(backing, opened), nearest(backing, covered)
        close_digits = [sign for sign in choices if sign.isdigit()]
        if first.isdigit() and mark.score(first) < PLAIN and opened and to_open > max(ALIKE, 2 * to_covered):
            mark.sign = ([sign for sign in choices if not sign.isdigit()] + [DOUBTFUL])[0]
        elif first == "F" and close_digits and to_open < ALIKE and not mark.ink.is_two_tone:
            digit = close_digits[0]
            is_new = mark.score(digit) >= GOOD_SCORE and all(other.sign != digit for other in digits)
            mark.sign = digit if is_new else DOUBTFUL
        elif first == DOUBTFUL and choices == [next_digit] and to_open < min(ALIKE, to_covered):
            mark.sign = next_digit
        has_changed |= mark.sign != first
    return has_changed


def _next_in_odd_font(digits: list[Mark]) -> str:
    """Return the digit after the highest, if their font is so odd that it may well have scored too low to be named."""
    if sum([mark.score(mark.sign) for mark in digits]) >= ODD_FONT * len(digits):
        return ""
    return str(max([int(mark.sign) for mark in digits]) + 1)


def _try_other_signs(grid: Grid, marks: list[Mark]) -> Work[bool]:
    """Give marks another close sign where that breaks fewer numbers. Return whether any has changed."""
    trials = []
    for index, mark in enumerate(marks):
        for sign in mark.choices():
            if mark.sign not in (sign, BLANK, DOUBTFUL) and (sign.isdigit() or mark.sign.isdigit()):
                trials.append((mark.score(mark.sign) - mark.score(sign), index, sign))
    faults = len((yield from follow_numbers(grid, _marked(grid, marks)))[0])
    has_changed = False
    for loss, index, sign in sorted(trials)[:TRIALS]:
        mark = marks[index]
        first = mark.sign
        is_tie = 0 <= loss < TIE and first.isdigit() and sign.isdigit()
        if first == DOUBTFUL or not (faults or is_tie):
            continue
        mark.sign = sign
        now = len((yield from follow_numbers(grid, _marked(grid, marks)))[0])
        if now < faults and (faults - now) * 8 >= len(mark.cells):  # one slip does not speak against many cells
            faults = now
        else:
            mark.sign = DOUBTFUL if is_tie and now == faults else first
        has_changed |= mark.sign != first
    return has_changed
