"""Measures a puzzle straight from the definition of its size. It imports nothing from the engine.

The dealer counts down from all the numbers, with a sweep. This counts up through the linked sets of numbers, and
searches for layouts.
"""

from itertools import combinations, product


def read(line):
    """Each number's value, with the set of the covered cells that it touches."""
    signs = {(row, col): sign for row, text in enumerate(line.split("/")) for col, sign in enumerate(text)}
    return [
        (
            int(sign),
            {cell for cell in product(range(row - 1, row + 2), range(col - 1, col + 2)) if signs.get(cell) == "?"},
        )
        for (row, col), sign in signs.items()
        if sign != "?"
    ]


def without_plain_mines(numbers):
    """The numbers' needs and unknown cells, once every mine that one number proves is known."""
    while mines := set().union(*(cells for need, cells in numbers if need == len(cells))):
        numbers = [(need - len(cells & mines), cells - mines) for need, cells in numbers]
    return numbers


def layout(numbers, mines):
    """Some set of mines that meets the numbers and has the given ones in it, or None."""
    numbers = [(need - len(cells & mines), cells - mines) for need, cells in numbers]
    if any(not 0 <= need <= len(cells) for need, cells in numbers):
        return None
    if not numbers:
        return mines
    need, cells = numbers.pop(min(range(len(numbers)), key=lambda index: len(numbers[index][1])))
    for chosen in map(set, combinations(sorted(cells), need)):
        found = layout([(other_need, others - (cells - chosen)) for other_need, others in numbers], chosen)
        if found is not None:
            return mines | found
    return None


def safe_cells(numbers, among):
    return {cell for cell in among if any(cell in cells for _, cells in numbers) and layout(numbers, {cell}) is None}


def measure(line):
    """The size and the safe cells of a puzzle. The size is 0 if none is safe, or if no layout fits."""
    numbers = without_plain_mines(read(line))
    safe = safe_cells(numbers, set().union(*(cells for _, cells in numbers)))
    if not safe or layout(numbers, set()) is None:
        return 0, set()
    links = [{index for index, (_, others) in enumerate(numbers) if cells & others} for _, cells in numbers]
    sets = {frozenset([index]) for index in range(len(numbers))}
    size = 1
    while not any(safe_cells([numbers[index] for index in chosen], safe) for chosen in sets):
        sets = {chosen | {other} for chosen in sets for index in chosen for other in links[index] - chosen}
        size += 1
    return size, safe


def turns(line):
    """The puzzle in its four rotations, and the mirror image of each."""
    rows, found = line.split("/"), []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows))]
        found += ["/".join(rows), "/".join(reversed(rows))]
    return found
