"""Draws another classic layout that fits all that the player can see, each such layout being equally likely."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.grid import OUTSIDE
from ...core.rules import EMPTY, HAZARD
from ...core.seeded_random import SPAN
from ..inference.count import WAYS, count_layouts

if TYPE_CHECKING:
    from ...core.board import Layout
    from ...core.grid import Cell
    from ...core.seeded_random import SeededRandom
    from ...core.work import Work
    from ..inference.budget import Budget
    from ..inference.count import Chances, Counts
    from ..inference.logic import Logic
    from ..inference.sweep import Demand, Graph


def redraw(
    logic: Logic,
    layout: Layout,
    cells: list[Cell],
    targets: list[Cell],
    hit: bool,
    random: SeededRandom,
    budget: Budget,
) -> Work[Layout | None]:
    """Return the layout with the mines of some unknown `cells` drawn anew, or None if that cannot be done.

    `targets` are among those cells. With `hit` one of them at least gets a mine, and otherwise none does.
    """
    demands = yield from _demands_on(logic, layout, cells, budget)
    mines = sum([layout[cell] for cell in cells])
    cases = []
    for held in range(1, len(targets) + 1) if hit else [0]:
        try:
            wanted = [(OUTSIDE, held, targets)] + demands
            cases.append((yield from count_layouts(logic.grid, wanted, len(cells), mines, budget)))
        except InputError:
            pass  # the targets cannot hold just that many
    if not cases:
        return None
    counted = cases[weighted_index([case.layouts() for case in cases], random) if len(cases) > 1 else 0]
    redrawn = bytearray(layout)
    for cell in cells:
        redrawn[cell] = EMPTY
    for cell in (yield from _draw_mines(counted, cells, random, budget)):
        redrawn[cell] = HAZARD
    return bytes(redrawn)


def _demands_on(logic: Logic, layout: Layout, cells: list[Cell], budget: Budget) -> Work[list[Demand]]:
    """Return what the numbers need of those cells, while all others stay as they are."""
    is_free = bytearray(len(layout))
    for cell in cells:
        is_free[cell] = 1
    demands = []
    for clue, _need, unknown in logic.demands():
        if free := [cell for cell in unknown if is_free[cell]]:
            demands.append((clue, sum([layout[cell] for cell in free]), free))
        if budget.spend(1):
            yield budget.progress()
    return demands


def _draw_mines(counted: Chances, cells: list[Cell], random: SeededRandom, budget: Budget) -> Work[list[Cell]]:
    """Return random mines for the cells. It goes back through the counting, weighting each choice by its layouts."""
    held = weighted_index(counted.parts, random)
    on_edge = {cell for graph in counted.graphs for group in graph.groups for cell in group}
    mines = random.sample([cell for cell in cells if cell not in on_edge], counted.spare_mines - held)
    for graph, (forward, own), earlier in reversed(list(zip(counted.graphs, counted.tables, counted.before))):
        ways = [
            count * earlier[held - more] if 0 <= held - more < len(earlier) else 0 for more, count in enumerate(own)
        ]
        more = weighted_index(ways, random)
        held -= more
        mines += yield from _draw_path(graph, forward, min(forward[-1]) + more, random, budget)
    return mines


def _draw_path(
    graph: Graph, forward: list[Counts], held: int, random: SeededRandom, budget: Budget
) -> Work[list[Cell]]:
    """Return one of the ways to meet a graph's numbers with `held` mines."""
    arrivals: dict[int, list[tuple[int, int, int]]] = {}
    for group, edges in graph.runs:
        for node, value, after in edges:
            arrivals.setdefault(after, []).append((node, value, group))
        if budget.spend(1 + len(edges)):
            yield budget.progress()
    mines = []
    node = graph.nodes - 1
    while node:
        steps = arrivals[node]
        cells = graph.groups[steps[0][2]]
        ways = [forward[source].get(held - value, 0) * WAYS[len(cells)][value] for source, value, _group in steps]
        node, value, _group = steps[weighted_index(ways, random)]
        held -= value
        mines += random.sample(cells[:], value)
    return mines


def weighted_index(weights: list[int], random: SeededRandom) -> int:
    """Return an index, drawn exactly in proportion to whole numbers of any size."""
    total = sum(weights)
    top, digits = total - 1, 0
    while top >= SPAN:
        top //= SPAN
        digits += 1
    draw = total
    while draw >= total:
        draw = random.below(top + 1)
        for _ in range(digits):
            draw = draw * SPAN + random.below(SPAN)
    index = 0
    while draw >= weights[index]:
        draw -= weights[index]
        index += 1
    return index
