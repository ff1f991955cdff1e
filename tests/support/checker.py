"""A slow, plain Minesweeper solver for both games, to check the real one. It imports nothing from the engine.

A view is a dict from (row, column) to a clue, to None for a covered cell, or to minus the weight of a dug item.
`totals` count the items of weight 1, 2 and so on, the dug ones too.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

HAZARD = 1


@cache
def around(place):
    row, col = place
    return [(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def covered(view):
    return [place for place, shown in view.items() if shown is None]


def equations(view, clues=None, hazards=()):
    """For each number: its covered cells and their sum, with some hazards taken as known."""
    found = []
    if clues is None:
        clues = [place for place, shown in view.items() if shown is not None and shown >= 0]
    for clue in clues:
        near = [place for place in around(clue) if place in view]
        cells = [place for place in near if view[place] is None and place not in hazards]
        known = sum(place in hazards for place in near) - sum(min(0, view[place] or 0) for place in near)
        if cells or known != view[clue]:
            found.append((cells, view[clue] - known))
    return found


def items_left(view, totals, hazards=()):
    dug = Counter(-shown for shown in view.values() if shown is not None and shown < 0)
    dug[HAZARD] += len(hazards)
    return [total - dug[weight] for weight, total in enumerate(totals, 1)]


def all_layouts(view, totals):
    """Brute force: every way to put the items in the covered cells that fits the numbers."""
    layouts = [dict.fromkeys(covered(view), 0)]
    for weight, total in enumerate(items_left(view, totals), 1):
        layouts = [
            layout | dict.fromkeys(cells, weight)
            for layout in layouts
            for cells in combinations([place for place in layout if not layout[place]], total)
        ]
    sums = equations(view)
    return [layout for layout in layouts if all(sum(layout[place] for place in cells) == n for cells, n in sums)]


def risks(view, totals):
    """Each covered cell's chance of a hazard, by brute force. None if no layout fits."""
    layouts = all_layouts(view, totals)
    if not layouts:
        return None
    return {place: Fraction(sum(layout[place] == HAZARD for layout in layouts), len(layouts)) for place in layouts[0]}


def solve(sums, heaviest, fixed, left=None, spare_cells=0):
    """Weights for the cells of `sums`, or None. With `left`, the other items have to fit in the `spare_cells`."""
    weights = dict(fixed)
    while True:
        unsolved = []
        before = len(weights)
        for cells, need in sums:
            free = [place for place in cells if place not in weights]
            need -= sum(weights[place] for place in cells if place in weights)
            if not 0 <= need <= heaviest * len(free):
                return None
            if free and (need in (0, heaviest * len(free)) or len(free) == 1):
                weights.update(dict.fromkeys(free, need // len(free)))
            elif free:
                unsolved.append((free, need))
        sums = unsolved
        if len(weights) == before:
            break
    if left:
        used = Counter(weights.values())
        missing = [total - used[weight] for weight, total in enumerate(left, 1)]
        if min(missing) < 0 or sum(missing) > spare_cells + len({place for cells, _ in sums for place in cells}):
            return None
    if not sums:
        return weights
    # Stay near what was just decided, so that a contradiction shows before unrelated cells are tried.
    last_row, last_col = next(reversed(weights), (0, 0))
    place = min((cells[0] for cells, _ in sums), key=lambda at: abs(at[0] - last_row) + abs(at[1] - last_col))
    for weight in range(heaviest + 1):
        solution = solve(sums, heaviest, weights | {place: weight}, left, spare_cells)
        if solution is not None:
            return solution
    return None


def connected(sums, place):
    reached, linked, rest = {place}, [], sums
    while touching := [(cells, need) for cells, need in rest if reached.intersection(cells)]:
        rest = [equation for equation in rest if equation not in touching]
        linked += touching
        reached.update(cell for cells, _ in touching for cell in cells)
    return linked


def can_weigh(view, totals, place, weight, clues=None, hazards=(), count=False):
    """Whether a cell can have a weight, going by some numbers (or all), some known hazards and perhaps the totals."""
    sums = equations(view, clues, hazards)
    if not count:
        return solve(connected(sums, place), len(totals), {place: weight}) is not None
    spare = set(covered(view)) - set(hazards) - {place} - {cell for cells, _ in sums for cell in cells}
    return solve(sums, len(totals), {place: weight}, items_left(view, totals, hazards), len(spare)) is not None


def is_safe(view, totals, place, clues=None, hazards=(), count=False):
    return not can_weigh(view, totals, place, HAZARD, clues, hazards, count)


def is_hazard(view, totals, place, clues=None):
    others = [weight for weight in range(len(totals) + 1) if weight != HAZARD]
    return not any(can_weigh(view, totals, place, weight, clues) for weight in others)


def clears(layout, start):
    """Whether logic alone opens all that a win needs. `layout` is a dict from each place to its weight."""
    is_xmas = max(layout.values()) > HAZARD
    totals = [list(layout.values()).count(weight) for weight in ((1, 2, 3) if is_xmas else (1,))]
    view = dict.fromkeys(layout)
    goal = [place for place, weight in layout.items() if (weight > HAZARD if is_xmas else not weight)]
    hazards = set()
    safe = [start]
    while safe:
        for place in safe:
            assert layout[place] != HAZARD
            view[place] = -layout[place] or sum(layout.get(near, 0) for near in around(place))
        if all(view[place] is not None for place in goal):
            return True
        safe = _next_safe(view, totals, hazards)
    return False


def _next_safe(view, totals, hazards):
    """Some provably safe cells, by the cheapest means that finds any. Adds to the known hazards."""
    sums = equations(view, hazards=hazards)
    most_cells = 8 if len(totals) == 1 else 1  # in Xmas, two cells that weigh 2 may be a present and nothing
    while full := {place for cells, need in sums if need == len(cells) <= most_cells for place in cells}:
        hazards |= full
        sums = equations(view, hazards=hazards)
    safe = {place for cells, need in sums if not need for place in cells}
    frontier = sorted({place for cells, _ in sums for place in cells})
    if not safe:
        safe = [place for place in frontier if solve(connected(sums, place), len(totals), {place: HAZARD}) is None]
    if not safe:
        interior = sorted(set(covered(view)) - hazards - set(frontier))
        safe = [place for place in frontier + interior[:1] if is_safe(view, totals, place, None, hazards, True)]
    return safe
