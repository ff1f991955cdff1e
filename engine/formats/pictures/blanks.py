"""Decides which blank cells are open and which are covered, with no idea of what either should look like.

An open blank has no covered cell beside it, so blanks that lie side by side form a patch in one state. A patch is
covered if the numbers around it need it for their mines. The others are judged by which they are more like: the
patches that are known to be covered, or the backing of the numbers.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .logic import room_for_mines
from .looks import distance

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...core.work import Work

BLANK = " "
SEAM = 150  # blanks that differ by more than this are not joined
ALIKE = 40  # backings this close may be of one state
EXAMPLES = 12  # of each state, spread over the board
WELL_FENCED = 7  # so many numbers would hardly do without a patch by chance


class Patch:
    """Blank cells that lie side by side, with their mean `backing` and the numbers that `fence` them."""

    def __init__(self, grid: Grid, cells: list[Cell], signs: list[str], backings: list[list[int]]) -> None:
        self.cells = cells
        some = spread_out([backings[cell] for cell in cells])
        self.backing = [sum([backing[part] for backing in some]) // len(some) for part in range(len(some[0]))]
        self.fence: dict[Cell, int] = {}  # how many of the patch's cells each number touches
        self.flags: list[Cell] = []
        for cell in cells:
            for step in grid.steps[cell]:
                sign = signs[cell + step]
                if sign.isdigit():
                    self.fence[cell + step] = self.fence.get(cell + step, 0) + 1
                elif sign in "F*" and abs(step) in (1, grid.width):
                    self.flags.append(cell + step)


def settle_blanks(grid: Grid, signs: list[str], backings: list[list[int]]) -> Work[list[Cell]]:
    """Turn each BLANK of `signs` into 0 or H, and return those that are H only for want of a sure reading."""
    patches = yield from _patches(grid, signs, backings)
    numbers = spread_out([backings[cell] for cell, sign in enumerate(signs) if sign.isdigit()])
    ranked = []
    for index, patch in enumerate(patches):
        ranked.append((nearest(patch.backing, numbers), index))
        yield 1.0
    room = room_for_mines(grid, signs)
    needed, spare = [], []
    for to_open, index in sorted(ranked):
        patch = patches[index]
        starved = len([cell for cell, count in patch.fence.items() if 0 <= room[cell] - int(signs[cell]) < count])
        flags = len(
            [
                cell
                for cell in patch.flags[: len(patch.fence)]
                if signs[cell] == "*" or nearest(backings[cell], numbers) > ALIKE
            ]
        )
        if not patch.fence or (starved + flags) * 8 > len(patch.fence):  # a few may be misread
            needed.append(patch)
        else:
            spare.append((to_open, patch))
            for cell, count in patch.fence.items():
                room[cell] -= count
    yield 1.0

    covered = spread_out([backings[cell] for patch in needed for cell in patch.cells])
    covered += spread_out([patch.backing for patch in needed])
    covered = covered or spread_out([backings[cell] for cell, sign in enumerate(signs) if sign == "F"])
    opened: list[list[int]] = []
    doubtful = []
    for _, index in sorted([(-len(patch.fence), index) for index, (_, patch) in enumerate(spare)]):
        to_open, patch = spare[index]
        to_open = min(to_open, nearest(patch.backing, opened))
        to_covered = nearest(patch.backing, covered)
        is_fenced = len(patch.fence) >= WELL_FENCED * (1 if len(patch.cells) > 1 else 2)
        if (to_open < to_covered and to_open < 3 * ALIKE) or (is_fenced and (to_covered > ALIKE or not needed)):
            opened = [patch.backing] + opened[:EXAMPLES]
            for cell in patch.cells:
                signs[cell] = "0"
        elif to_covered > ALIKE:
            doubtful += patch.cells
        yield 1.0
    for cell, sign in enumerate(signs):
        if sign == BLANK:
            signs[cell] = "H"
    return doubtful


def _patches(grid: Grid, signs: list[str], backings: list[list[int]]) -> Work[list[Patch]]:
    patches = []
    is_free = [sign == BLANK for sign in signs]
    for first in range(grid.size):
        if not is_free[first]:
            continue
        is_free[first] = False
        cells = [first]
        for count, cell in enumerate(cells):  # it grows as it is walked
            for step in grid.steps[cell]:
                other = cell + step
                if is_free[other] and abs(step) in (1, grid.width) and distance(backings[cell], backings[other]) < SEAM:
                    is_free[other] = False
                    cells.append(other)
            if count % 64 == 0:
                yield 1.0
        patches.append(Patch(grid, cells, signs, backings))
    return patches


def spread_out(backings: list[list[int]]) -> list[list[int]]:
    """Return a few of the backings, from first to last."""
    count = min(len(backings), EXAMPLES)
    return [backings[place * len(backings) // count] for place in range(count)]


def nearest(backing: list[int], examples: list[list[int]]) -> int:
    """Return the distance to the nearest example, which is the greatest possible if there is none."""
    return min([distance(backing, example) for example in examples] or [255 * len(backing)])
