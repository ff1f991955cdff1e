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
    """Blank cells that lie side by side, with their mean `backing`, and its distance `to_open` from the numbers'."""

    def __init__(self, cells: list[Cell], backings: list[list[int]], numbers: list[list[int]]) -> None:
        self.cells = cells
        some = spread_out([backings[cell] for cell in cells])
        self.backing = [sum([backing[part] for backing in some]) // len(some) for part in range(len(some[0]))]
        self.to_open = nearest(self.backing, numbers)
        self.fence: dict[Cell, int] = {}  # how many of its cells each number touches
        self.mines = 0  # and how many times it lies beside a flag or a mine

    def is_needed(self, signs: list[str], room: list[int]) -> bool:
        """Return whether it has to be covered, given each number's room for mines. A few cells may be misread."""
        starved = len([cell for cell, count in self.fence.items() if 0 <= room[cell] - int(signs[cell]) < count])
        return not self.fence or (starved + self.mines) * 8 > len(self.fence)


def settle_blanks(grid: Grid, signs: list[str], backings: list[list[int]], by_fence: bool) -> Work[list[Cell]]:
    """Turn each BLANK of `signs` into 0 or H, and return those that are H only for want of a sure reading.

    Of two patches that could hold the same mines, the one more like the numbers is spared, or `by_fence` the one that
    more numbers touch.
    """
    numbers = spread_out([backings[cell] for cell, sign in enumerate(signs) if sign.isdigit()])
    patches = yield from _patches(grid, signs, backings, numbers)
    room = room_for_mines(grid, signs)
    yield 1.0
    # A crop's numbers may have their mines beyond it. Then no patch need be covered, and each is in more doubt.
    is_proved = not grid.cut or any(patch.is_needed(signs, room) for patch in patches)
    needed, spare = [], []
    order = [(-len(patch.fence) if by_fence else patch.to_open, index) for index, patch in enumerate(patches)]
    for _, index in sorted(order):
        patch = patches[index]
        if patch.is_needed(signs, room):
            needed.append(patch)
        else:
            spare.append(patch)
            for cell, count in patch.fence.items():
                room[cell] -= count
    yield 1.0

    covered = spread_out([backings[cell] for patch in needed for cell in patch.cells])
    covered += spread_out([patch.backing for patch in needed])
    covered = covered or spread_out([backings[cell] for cell, sign in enumerate(signs) if sign == "F"])
    reach = 3 * ALIKE if is_proved or (covered and not needed) else 3 * ALIKE // 2
    opened: list[list[int]] = []
    doubtful = []
    for _, index in sorted([(-len(patch.fence), index) for index, patch in enumerate(spare)]):
        patch = spare[index]
        to_open, to_covered = min(patch.to_open, nearest(patch.backing, opened)), nearest(patch.backing, covered)
        is_fenced = len(patch.cells) > 1 and len(patch.fence) >= WELL_FENCED * (1 if is_proved else 2)
        if to_open < min(to_covered, reach) or (is_fenced and (to_covered > ALIKE or not needed)):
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


def _patches(grid: Grid, signs: list[str], backings: list[list[int]], numbers: list[list[int]]) -> Work[list[Patch]]:
    patches = []
    is_free = [sign == BLANK for sign in signs]
    for first in range(grid.size):
        if not is_free[first]:
            continue
        is_free[first] = False
        cells, mines = [first], 0
        fence: dict[Cell, int] = {}
        for count, cell in enumerate(cells):  # it grows as it is walked
            for step in grid.steps[cell]:
                other = cell + step
                if signs[other].isdigit():
                    fence[other] = fence.get(other, 0) + 1
                elif abs(step) not in (1, grid.width):
                    continue  # some programs leave the cells at an opening's corners covered
                elif is_free[other] and distance(backings[cell], backings[other]) < SEAM:
                    is_free[other] = False
                    cells.append(other)
                elif signs[other] == "*" or (signs[other] == "F" and nearest(backings[other], numbers) > ALIKE):
                    mines += 1  # a flag on a number's backing may be a misread number
            if count % 32 == 0:
                yield 1.0
        patch = Patch(cells, backings, numbers)
        patch.fence, patch.mines = fence, mines
        patches.append(patch)
    return patches


def spread_out(backings: list[list[int]]) -> list[list[int]]:
    """Return a few of the backings, from first to last."""
    count = min(len(backings), EXAMPLES)
    return [backings[place * len(backings) // count] for place in range(count)]


def nearest(backing: list[int], examples: list[list[int]]) -> int:
    """Return the distance to the nearest example, which is the greatest possible if there is none."""
    return min([distance(backing, example) for example in examples] or [255 * len(backing)])
