"""Estimates the risks of a position with no total. All of it is in whole numbers, so certainty is still exact.

Before the numbers are seen, each cell is taken to be a mine 1 time in 5. With no total to tie them together, each
stretch of numbers can be weighed alone.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.fragment import given
from .count import WAYS, Chances, share
from .sweep import sweep

if TYPE_CHECKING:
    from ...core.work import Work
    from .budget import Budget
    from .logic import Logic
    from .sweep import Graph

SAFE_TO_MINE = 4
WEIGHTS = [[ways * SAFE_TO_MINE ** (cells - mines) for mines, ways in enumerate(row)] for cells, row in enumerate(WAYS)]


def estimate(logic: Logic, budget: Budget) -> Work[Chances]:
    """Return the risks of the unknown cells that are given. Layouts are not counted."""
    chances = Chances(len(logic.interior()))
    if chances.interior:
        chances.interior_risk = 1 / (1 + SAFE_TO_MINE)
    for graph in (yield from sweep(logic.grid, logic.demands(), 1, budget)):
        total, mines = yield from _weigh(graph, budget)
        for cells, held in zip(graph.groups, mines):
            if shown := given(logic.grid, cells):
                chances.risks.append((shown, share(held, total * len(cells))))
            if budget.spend(_cost(graph, 4)):
                yield budget.progress()
    return chances


def _weigh(graph: Graph, budget: Budget) -> Work[tuple[int, list[int]]]:
    """Return the weight of all the paths, and the mines in each group, summed over the paths by their weights."""
    forward, back = [0] * graph.nodes, [0] * graph.nodes
    forward[0] = back[-1] = 1
    for group, edges in graph.runs:
        weights = WEIGHTS[len(graph.groups[group])]
        for node, value, after in edges:
            forward[after] += forward[node] * weights[value]
        if budget.spend(_cost(graph, len(edges))):
            yield budget.progress()
    mines = [0] * len(graph.groups)
    for group, edges in reversed(graph.runs):
        weights = WEIGHTS[len(graph.groups[group])]
        for node, value, after in edges:
            onward = back[after] * weights[value]
            back[node] += onward
            if value:
                mines[group] += forward[node] * onward * value
        if budget.spend(_cost(graph, len(edges))):
            yield budget.progress()
    return forward[-1], mines


def _cost(graph: Graph, products: int) -> int:
    """Return the steps that some products take. The longer a graph is, the more digits its weights have."""
    return 1 + products * (1 + len(graph.groups) // 512)
