"""Settles what the signs of a pasted grid mean, by trying each meaning against the game's rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError, quote
from ...core.fragment import neighbours_beyond
from ...core.grid import Grid, cells_holding
from ...core.position import HIDDEN
from ..document import BLANK, COVERED, FLAG, MINE, SAFE
from .grid_margins import column_labels

if TYPE_CHECKING:
    from ...core.work import Work
    from .fragment import Cut
    from .grid_cells import Rows, Table

CLUES = ("0", "1", "2", "3", "4", "5", "6", "7", "8")
FLAGGED = 254  # beside clues and HIDDEN
CODES = {COVERED: HIDDEN, BLANK: 0, FLAG: FLAGGED}
SQUARES = "\u2b1c\u2b1b\u25a0\u25a1\u2588\u2591\u2592\u2593\u25fb\u25fc\u25fd\u25fe\U0001f7e6\U0001f7e9\U0001f7eb"
BOMBS = "@\U0001f4a3\U0001f4a5"
MEANINGS: dict[str, tuple[str, ...]] = {}
for _signs, _meanings in (
    (list("?hui\u2753\u2754") + ["10"], (COVERED,)),
    (list("b/"), (BLANK,)),
    (list("fm!\u2691\U0001f6a9" + BOMBS) + ["11"], (FLAG,)),
    (list(".-_ e\xb7" + SQUARES), (COVERED, BLANK)),
    (list("#x*9") + ["-1", "-2"], (COVERED, FLAG)),
    (["o"], (BLANK, FLAG, COVERED)),
):
    MEANINGS.update(dict.fromkeys(_signs, _meanings))
# A layout may have just two signs.
MINE_SIGNS, SAFE_SIGNS = "*x#m" + BOMBS, ".-_0oe \xb7" + SQUARES
MOST_SIGNS = 6
CELLS_A_SLICE = 400
# Doubts. Each outweighs any number of those before it.
STEP, ODD, SLIP = 3, 100, 10_000
# Of numbers that need mines beyond a side which may be a wall; of a crop's edge that counts like labels.
CROP, LABELS = 2 * STEP + 1, 2 * STEP


class Reading:
    """One way to read a grid: each cell's sign, and what the signs mean. `doubt` counts what is odd about it."""

    def __init__(self, grid: Grid, signs: list[str], meanings: dict[str, str]) -> None:
        self.grid = grid
        self.signs = signs
        self.meanings = meanings
        self.doubt = 0
        self.is_crop = False  # whether it is taken to go on beyond a side

    def codes(self) -> bytes:
        """Return a clue, HIDDEN or FLAGGED for each cell of a position."""
        code_of = {sign: CODES[meaning] for sign, meaning in self.meanings.items()}
        return bytes([code_of[sign] if sign in code_of else int(sign) for sign in self.signs])


def settle(tables: list[Table], is_sized: bool, cut: Cut, is_cut_known: bool) -> Work[list[Reading]]:
    """Return the reading with the least doubt, or two to choose from. Mines may lie beyond the sides of `cut`."""
    shapes = [(0, cut)] if is_cut_known or not cut else [(0, ()), (CROP, cut)]
    best: list[Reading] = []
    crops: list[Reading] = []
    first_error = None
    for steps, rows in tables:
        if best and best[0].doubt < steps * STEP:
            break
        try:
            readings = yield from _readings(rows, is_sized and len(tables) == 1, shapes)
        except InputError as error:
            first_error = first_error or error
            continue
        for reading in readings:
            reading.doubt += steps * STEP
            if not best or reading.doubt <= best[0].doubt:
                best = [other for other in best if other.doubt == reading.doubt] + [reading]
        crops += [reading for reading in readings if reading.is_crop]
    if not best:
        raise first_error or _no_fit()
    if len(best) == 1 and not best[0].is_crop:
        best += _rival(best[0], crops)
    if len(best) > 2:
        raise _unclear(best[0].grid, best[0].signs, disputed(best) or min(best[0].meanings))
    return best


def _rival(whole: Reading, crops: list[Reading]) -> list[Reading]:
    """Return the likeliest crop, if it lost only for being a crop."""
    rivals = [crop for crop in crops if crop.doubt - CROP <= whole.doubt]
    return [min(rivals, key=lambda crop: crop.doubt)] if rivals else []


def disputed(readings: list[Reading]) -> str:
    """Return the first sign that they take differently, if there is one."""
    first = readings[0].meanings
    for sign in sorted(first):
        if any(other.meanings.get(sign, first[sign]) != first[sign] for other in readings):
            return sign
    return ""


def _readings(rows: Rows, is_certain: bool, shapes: list[tuple[int, Cut]]) -> Work[list[Reading]]:
    """Return the likeliest readings that the numbers allow. If `is_certain`, the numbers are left to the solver.

    `shapes` are the cuts that the grid may have, each after its doubt.
    """
    grid = Grid(len(rows[0]), len(rows))
    signs = [sign for row in rows for sign in row]
    present = set(signs)
    if layout := _two_sign_layout(present):
        return [Reading(grid, signs, layout)]
    others = sorted([sign for sign in present if sign not in CLUES])
    unknown = [sign for sign in others if sign not in MEANINGS]
    unsure = [sign for sign in others if len(MEANINGS.get(sign, "any")) > 1]
    has_numbers = any(clue in present for clue in CLUES)
    if len(unknown) > 2 * has_numbers or len(others) > MOST_SIGNS or (unsure and not has_numbers and len(others) > 2):
        raise _unclear(grid, signs, (unknown or unsure or others)[0])
    choices: list[dict[str, str]] = [{}]
    for sign in others:
        meanings = MEANINGS.get(sign, (COVERED, BLANK, FLAG))
        choices = [dict(list(chosen.items()) + [(sign, meaning)]) for chosen in choices for meaning in meanings]
    if is_certain and not unsure and not shapes[-1][1]:
        return [Reading(grid, signs, choices[0])]
    readings, least = [], SLIP
    for doubt, at in sorted([(_twin_doubt(each, unsure, "0" in present), at) for at, each in enumerate(choices)]):
        if doubt > least:
            break
        reading = Reading(grid, signs, choices[at])
        more = yield from _doubt(reading, shapes, any(choices[at][sign] == FLAG for sign in unsure))
        if more is not None and doubt == SLIP:
            raise _unclear(grid, signs, min([(signs.count(sign), sign) for sign in unknown or unsure])[1])
        if more is not None:
            reading.doubt = doubt + more
            readings.append(reading)
            least = min(least, reading.doubt)
    if not readings:
        raise _unclear(grid, signs, unknown[0]) if unknown else _no_fit()
    return readings


def _twin_doubt(chosen: dict[str, str], unsure: list[str], has_zero: bool) -> int:
    """Return the doubt of signs that mean the same: odd, or a slip if one is strange or neither is sure."""
    used = list(chosen.values()) + [BLANK] * has_zero
    twins = [sign for sign in unsure if used.count(chosen[sign]) > 1]
    is_slip = len(twins) > 1 or any(sign == " " or sign not in MEANINGS for sign in twins)
    return SLIP if is_slip else ODD * len(twins)


def _two_sign_layout(present: set[str]) -> dict[str, str]:
    if present == {"0", "1"}:
        return {"0": SAFE, "1": MINE}
    mines, safe = [sign for sign in present if sign in MINE_SIGNS], [sign for sign in present if sign in SAFE_SIGNS]
    return {mines[0]: MINE, safe[0]: SAFE} if len(present) == 2 and len(mines) == len(safe) == 1 else {}


def _doubt(reading: Reading, shapes: list[tuple[int, Cut]], flags_are_guessed: bool) -> Work[int | None]:
    """Return how odd a reading is, or None if its numbers cannot be met. No sign is guessed to be a wrong flag."""
    grid, codes = reading.grid, reading.codes()
    as_covered = codes.replace(bytes([FLAGGED]), bytes([HIDDEN]))
    trials = [(doubt, cut, codes) for doubt, cut in shapes]
    if not flags_are_guessed and as_covered != codes:
        trials += [(doubt + ODD, cut, as_covered) for doubt, cut in shapes]
    while not (yield from _can_be_met(Grid(grid.width, grid.height, trials[0][1]), trials[0][2])):
        del trials[0]
        if not trials:
            return None
    doubt, reading.is_crop = trials[0][0], bool(trials[0][1])
    edges = _edges(grid, codes)
    if reading.is_crop:  # almost any number fits beside a cut, so a label would not be found out
        doubt += LABELS * len([edge for edge in edges if column_labels(" ".join(map(str, edge))) > 3])
    if flags_are_guessed and any(len(edge) > 2 and set(edge) == {FLAGGED} for edge in edges):
        doubt += ODD
    doubt += 1 if bytes([HIDDEN]) in codes else 0 if not reading.is_crop and _is_answer(grid, codes) else 2
    for cell, code in enumerate(codes):
        if not cell % CELLS_A_SLICE:
            yield 0.9
        if not code and any(codes[near] == HIDDEN for near in grid.neighbours(cell)):
            return doubt + ODD  # a game would have opened that
    return doubt


def _edges(grid: Grid, codes: bytes) -> list[list[int]]:
    columns = [[codes[cell] for cell in range(col, grid.size, grid.width)] for col in (0, grid.width - 1)]
    return columns + [list(codes[: grid.width]), list(codes[-grid.width :])]


def _is_answer(grid: Grid, codes: bytes) -> bool:
    """Return whether the mines of a grid are strewn among its numbers. Covered cells would lie together."""
    mines = cells_holding(codes, FLAGGED)
    if len(mines) < 2:
        return True
    columns = [cell % grid.width for cell in mines]
    span = (max(columns) - min(columns) + 1) * (mines[-1] // grid.width - mines[0] // grid.width + 1)
    is_counted = all(min([codes[near] for near in grid.neighbours(cell)]) < FLAGGED for cell in mines)
    return is_counted and 2 * len(mines) <= span


def _can_be_met(grid: Grid, codes: bytes) -> Work[bool]:
    """Return whether the numbers can be met with every flag on a mine, as far as single numbers can tell."""
    cells = bytearray(codes)
    waiting = [cell for cell, code in enumerate(codes) if code < FLAGGED]
    for done, cell in enumerate(waiting):
        if not done % (CELLS_A_SLICE // 4):
            yield 0.8
        around = grid.neighbours(cell)
        unknown = [near for near in around if cells[near] == HIDDEN]
        needed = codes[cell] - [cells[near] for near in around].count(FLAGGED)
        room = len(unknown) + len(neighbours_beyond(grid, cell))
        if not 0 <= needed <= room:
            return False
        for near in unknown if needed in (0, room) else ():
            cells[near] = FLAGGED if needed else 0
            waiting.extend([other for other in grid.neighbours(near) if codes[other] < FLAGGED])
    return True


def _unclear(grid: Grid, signs: list[str], sign: str) -> InputError:
    return InputError(
        "It is not clear what {sign} at {place} means. Write H for a covered cell, 0 for a blank one and F for a flag.",
        sign=quote(sign),
        place=grid.name(signs.index(sign)),
    )


def _no_fit() -> InputError:
    return InputError("No layout of mines fits the numbers of this grid, whatever its signs mean.")
