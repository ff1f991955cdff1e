"""Shows that a classic cell cannot be proven: two layouts that fit, one with a mine there and one without.

With no total, a layout has only the mines that touch a number, and the cell itself.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import EMPTY, HAZARD
from ..inference.nearness import by_distance
from ..inference.sweep import sweep
from .proof import MINE, SAFE

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from ..inference.budget import Budget
    from ..inference.logic import Logic
    from ..inference.sweep import Graph

    Cheapest = dict[int, int]  # by the number of mines: the fewest cells that have to change

NO_WAY = 1 << 28


def two_layouts(logic: Logic, cell: Cell, budget: Budget) -> Work[dict[str, list[Cell]]]:
    """Return two layouts that differ at a cell. Each is made as like the other as can be, in turn, while that helps."""
    others = [other for other in logic.interior() if other != cell] if logic.has_total else []
    interior = by_distance(logic.grid, others, cell)
    graphs = []
    for weight in (EMPTY, HAZARD):
        graphs.append((yield from sweep(logic.grid, [(cell, weight, [cell])] + logic.demands(), 1, budget)))
    mines = logic.unsettled[HAZARD] if logic.has_total else None
    # To begin with, the mines away from the numbers are spread out as a real board's are.
    unknown = sum(logic.unsettled)
    spread = {other for index, other in enumerate(sorted(interior)) if mines and index * mines % unknown < mines}
    layouts = [spread, (yield from _closest(graphs[HAZARD], interior, mines, spread, budget))]
    weight, apart = EMPTY, NO_WAY
    while True:
        layouts[weight] = yield from _closest(graphs[weight], interior, mines, layouts[HAZARD - weight], budget)
        before, apart = apart, len(layouts[EMPTY] ^ layouts[HAZARD])
        if apart in (1, 2, before):
            break
        weight = HAZARD - weight
    proven = [other for other, known in enumerate(logic.weights) if known == HAZARD]
    return {MINE: sorted(proven + list(layouts[HAZARD])), SAFE: sorted(proven + list(layouts[EMPTY]))}


def _closest(
    graphs: list[Graph], interior: list[Cell], mines: int | None, like: set[Cell], budget: Budget
) -> Work[set[Cell]]:
    """Return the layout of `mines` that differs least from another: the shortest path through each graph in turn."""
    counted = 0 if mines is None else 1  # with no total every way counts as holding no mines, and so all of them fit
    mines = mines or 0
    tables = []
    ends: Cheapest = {0: 0}
    for graph in graphs:
        table: list[Cheapest] = [{} for _ in range(graph.nodes)]
        table[0] = ends
        for group, edges in graph.runs:
            had = _among(graph.groups[group], like)
            for node, value, after in edges:
                target, change, added = table[after], abs(value - had), value * counted
                for held, cost in table[node].items():
                    if cost + change < target.get(held + added, NO_WAY):
                        target[held + added] = cost + change
                if budget.spend(1 + len(target) // 2):
                    yield budget.progress()
        tables.append(table)
        ends = table[-1]
    had = _among(interior, like)
    held = min(
        [(cost + abs(mines - held - had), held) for held, cost in ends.items() if 0 <= mines - held <= len(interior)]
    )[1]
    layout = set(_choose(interior, mines - held, like))
    for graph in reversed(graphs):
        table, at = tables.pop(), graph.nodes - 1
        for group, edges in reversed(graph.runs):
            had = _among(graph.groups[group], like)
            for node, value, after in edges:
                if after == at and table[node].get(held - value * counted) == table[at][held] - abs(value - had):
                    layout.update(_choose(graph.groups[group], value, like))
                    at, held = node, held - value * counted
                    break
            if budget.spend(2 + len(edges) // 8):
                yield budget.progress()
    return layout


def _among(cells: list[Cell], like: set[Cell]) -> int:
    return len([cell for cell in cells if cell in like])


def _choose(cells: list[Cell], count: int, like: set[Cell]) -> list[Cell]:
    """Return that many of the cells. The mines of `like` come first, and any change is to the earliest cells."""
    return ([cell for cell in reversed(cells) if cell in like] + [cell for cell in cells if cell not in like])[:count]
