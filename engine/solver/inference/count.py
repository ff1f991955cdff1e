"""Counts the classic layouts that fit some numbers. All of it is in whole numbers, so certainty is exact."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .sweep import sweep
from .tally import wrong_totals

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...core.work import Work
    from .budget import Budget
    from .sweep import Demand, Graph

    Counts = dict[int, int]  # by the number of mines

FLOAT_BITS = 53
WAYS = [[1]]  # WAYS[cells][mines], for a group
for _ in range(8):
    WAYS.append([left + right for left, right in zip([0] + WAYS[-1], WAYS[-1] + [0])])


class Chances:
    """The count of a position's layouts, and its `risks`: each group's cells, with their chance of a mine.

    The `interior` cells touch no number.
    """

    def __init__(self, interior: int) -> None:
        self.risks: list[tuple[list[Cell], float]] = []
        self.interior = interior
        self.interior_risk = 1.0
        self.graphs: list[Graph] = []
        # Every count is `scale` times too large, and leaves out the ways to put `fewest` mines in the interior.
        self.total = self.scale = 1
        self.fewest = 0
        # A list of counts goes by the mines in some graphs, and starts at the fewest that they can hold.
        self.tables: list[tuple[list[Counts], list[int]]] = []  # for a graph: the ways to each node, and its own list
        self.before = [[1]]  # `before[i]` is for the first i graphs together
        self.inside: list[int] = []  # for all the graphs: the ways to put the other mines in the interior
        self.parts: list[int] = []  # for all the graphs: the layouts
        self.spare_mines = 0  # those beyond the fewest that all the graphs can hold

    def layouts(self) -> int:
        return self.total * choose(self.interior, self.fewest) // self.scale


def choose(cells: int, mines: int) -> int:
    ways = 1
    for placed in range(min(mines, cells - mines)):
        ways = ways * (cells - placed) // (placed + 1)
    return ways


def share(part: int, whole: int) -> float:
    """Return a quotient of integers of any size, which is 0 or 1 only if it is exactly so."""
    return max(1, (part << FLOAT_BITS) // whole) / 2.0**FLOAT_BITS if part else 0.0


def count_layouts(grid: Grid, demands: list[Demand], unknown: int, mines: int, budget: Budget) -> Work[Chances]:
    """Return the count of layouts, without the risks. `unknown` cells, the demands' among them, hold `mines`."""
    graphs = yield from sweep(grid, demands, 1, budget)
    chances = Chances(unknown - sum([len(cells) for graph in graphs for cells in graph.groups]))
    chances.graphs = graphs
    before = chances.before
    for graph in graphs:
        forward = yield from _count_forward(graph, budget)
        ends = forward[-1]
        fewest = min(ends)
        mines -= fewest
        own = [ends.get(held, 0) for held in range(fewest, max(ends) + 1)]
        chances.tables.append((forward, own))
        before.append((yield from _convolve(before[-1], own, budget)))
    chances.spare_mines = mines
    chances.inside = yield from _interior_ways(chances, mines, len(before[-1]), budget)
    chances.parts = [ways * rest for ways, rest in zip(before.pop(), chances.inside)]
    chances.total = sum(chances.parts)
    if not chances.total:
        raise wrong_totals(1)
    return chances


def count(grid: Grid, demands: list[Demand], unknown: int, mines: int, budget: Budget) -> Work[Chances]:
    """Return the count of layouts as `count_layouts` does, with the risks. It uses up the tables."""
    chances = yield from count_layouts(grid, demands, unknown, mines, budget)
    total, after = chances.total, chances.inside
    if chances.interior:
        inside = sum([part * (chances.spare_mines - held) for held, part in enumerate(chances.parts)])
        chances.interior_risk = share(inside, total * chances.interior)

    # Backwards, `after[k]` is the ways to fill in the later graphs and the interior, with k mines placed before them.
    for graph in reversed(chances.graphs):
        forward, own = chances.tables.pop()
        outside = yield from _correlate(chances.before.pop(), after, budget)
        after = yield from _correlate(own, after, budget)
        fewest = min(forward[-1])
        ends = {held: outside[held - fewest] for held in forward[-1]}
        held_by_group = yield from _count_back(graph, forward, ends, budget)
        for cells, held in zip(graph.groups, held_by_group):
            chances.risks.append((cells, share(held, total * len(cells))))
    return chances


def _count_forward(graph: Graph, budget: Budget) -> Work[list[Counts]]:
    """Return the ways to reach each node."""
    forward: list[Counts] = [{} for _ in range(graph.nodes)]
    forward[0][0] = 1
    for group, edges in graph.runs:
        all_ways = WAYS[len(graph.groups[group])]
        terms = after = 0
        for node, value, after in edges:
            ways, target = all_ways[value], forward[after]
            for held, number in forward[node].items():
                terms += 1
                target[held + value] = target.get(held + value, 0) + number * ways
        if budget.spend(1 + terms * (1 + after // 2048)):
            yield budget.progress()
    return forward


def _count_back(graph: Graph, forward: list[Counts], ends: Counts, budget: Budget) -> Work[list[int]]:
    """Return the mines in each group, summed over all layouts. `ends` has the ways to fill in the rest of the board."""
    back: list[Counts] = [{} for _ in range(graph.nodes)]
    back[-1] = ends
    mines = [0] * len(graph.groups)
    for group, edges in reversed(graph.runs):
        all_ways = WAYS[len(graph.groups[group])]
        terms = 0
        for node, value, after in edges:
            ways, source, target = all_ways[value], back[after], back[node]
            layouts = 0
            for held, number in forward[node].items():
                terms += 1
                onward = source[held + value] * ways
                target[held] = target.get(held, 0) + onward
                if value:
                    layouts += number * onward
            mines[group] += layouts * value
        if budget.spend(1 + terms):
            yield budget.progress()
    return mines


def _interior_ways(chances: Chances, mines: int, length: int, budget: Budget) -> Work[list[int]]:
    """Return the ways to put `mines`, `mines - 1` and so on in the interior, in proportion: binomials are vast."""
    cells = chances.interior
    chances.fewest, most = max(0, mines - length + 1), min(cells, mines)
    for inside in range(chances.fewest, most):
        chances.scale *= inside + 1
    all_ways = [0] * length
    ways = chances.scale
    for inside in range(chances.fewest, most + 1):
        all_ways[mines - inside] = ways
        ways = ways * (cells - inside) // (inside + 1)
        if budget.spend(_cost(2, length)):
            yield budget.progress()
    return all_ways


def _convolve(long: list[int], short: list[int], budget: Budget) -> Work[list[int]]:
    product = [0] * (len(long) + len(short) - 1)
    for first, factor in enumerate(short):
        for index, number in enumerate(long, first):
            product[index] += number * factor
        if budget.spend(_cost(len(long), len(long))):
            yield budget.progress()
    return product


def _correlate(factors: list[int], ways: list[int], budget: Budget) -> Work[list[int]]:
    sums = []
    for first in range(len(ways) - len(factors) + 1):
        total = 0
        for index, factor in enumerate(factors, first):
            total += factor * ways[index]
        sums.append(total)
        if budget.spend(_cost(len(factors), len(ways))):
            yield budget.progress()
    return sums


def _cost(products: int, length: int) -> int:
    """Return the steps that some products take. The longer a list of counts is, the more digits they have."""
    return 1 + products * (length + 32) // 128
