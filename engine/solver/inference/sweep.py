"""Every way to meet a set of numbers, as a graph that is built in one sweep along them.

Cells that touch the same numbers form a group. The sweep gives each group in turn a value, the sum of its weights. A
node is what the numbers begun so far still need, so ways that leave the same needs share all that follows.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...core.work import Work
    from .budget import Budget

    Demand = tuple[Cell, int, list[Cell]]  # a number's cell, the weight it still needs, and the cells that can give it
    Group = tuple[tuple[int, ...], list[Cell]]  # indexes of demands, and the cells that touch just those
    Edge = tuple[int, int, int]  # a node, a group's value, and the node that it leads to

RUN_EDGES = 100


class Graph:
    """A graph in which each path from node 0 to the last node meets the numbers of one connected stretch.

    `runs` has a group's index and its edges, in sweep order. A group with many edges has several runs, so that whoever
    walks the graph can yield between them.
    """

    def __init__(self, groups: list[list[Cell]], runs: list[tuple[int, list[Edge]]], nodes: int) -> None:
        self.groups = groups
        self.runs = runs
        self.nodes = nodes


def unmet(grid: Grid, clue: Cell) -> InputError:
    error = InputError("This position is impossible: the number at {place} cannot be met.", place=grid.name(clue))
    error.cell = clue
    return error


def sweep(grid: Grid, demands: list[Demand], heaviest: int, budget: Budget) -> Work[list[Graph]]:
    """Return a graph for each connected stretch of demands. `heaviest` is the most that one cell can weigh."""
    waiting = yield from _groups_by_demand(demands, budget)
    graphs = []
    for first in range(len(demands)):
        if waiting[first]:
            graph = yield from _sweep_from(first, waiting, grid, demands, heaviest, budget)
            yield from _drop_dead_ends(graph, budget)
            graphs.append(graph)
    return graphs


def _groups_by_demand(demands: list[Demand], budget: Budget) -> Work[list[list[Group]]]:
    touching: dict[Cell, tuple[int, ...]] = {}
    for index, (_, _, cells) in enumerate(demands):
        for cell in cells:
            touching[cell] = touching.get(cell, ()) + (index,)
        if budget.spend(2):
            yield budget.progress()
    waiting: list[list[Group]] = [[] for _ in demands]
    for index, (_, _, cells) in enumerate(demands):
        members: dict[tuple[int, ...], list[Cell]] = {}
        for cell in cells:
            indexes = touching[cell]
            if indexes in members:
                members[indexes].append(cell)
            elif indexes[0] == index:
                members[indexes] = together = [cell]
                group = (indexes, together)
                for other in indexes:
                    waiting[other].append(group)
        if budget.spend(2):
            yield budget.progress()
    return waiting


def _sweep_from(
    first: int, waiting: list[list[Group]], grid: Grid, demands: list[Demand], heaviest: int, budget: Budget
) -> Work[Graph]:
    # A state is one integer, in which each demand that is begun and not ended has a few bits for what it still needs.
    width = 4 if heaviest == 1 else 5
    mask = (1 << width) - 1
    shifts: dict[int, int] = {}
    rooms: dict[int, int] = {}  # the weight that a demand's remaining groups can hold
    spare_shifts: list[int] = []
    begun: list[int] = []
    groups: list[list[Cell]] = []
    runs: list[tuple[int, list[Edge]]] = []
    states = [0]
    node = 0
    closing = first
    while True:
        group = waiting[closing][0]
        indexes, cells = group
        capacity = heaviest * len(cells)
        new_needs = unit = 0
        limits = []
        for index in indexes:
            if index not in shifts:
                shifts[index] = spare_shifts.pop() if spare_shifts else width * len(begun)
                begun.append(index)
                new_needs += demands[index][1] << shifts[index]
                rooms[index] = heaviest * len(demands[index][2])
            rooms[index] -= capacity
            unit += 1 << shifts[index]
            limits.append((shifts[index], rooms[index]))
        for index in indexes:
            waiting[index].remove(group)
            if not rooms[index]:
                begun.remove(index)
                spare_shifts.append(shifts[index])

        node_of: dict[int, int] = {}
        next_states: list[int] = []
        first_next = node + len(states)
        edges: list[Edge] = []
        for state in states:
            state += new_needs
            least, most = 0, capacity
            for shift, room in limits:
                need = state >> shift & mask
                if need < most:
                    most = need
                if need - room > least:
                    least = need - room
            while least <= most:
                after = state - least * unit
                if after not in node_of:
                    node_of[after] = first_next + len(next_states)
                    next_states.append(after)
                edges.append((node, least, node_of[after]))
                least += 1
            node += 1
            if len(edges) > RUN_EDGES:
                runs.append((len(groups), edges))
                edges = []
                # MicroPython slows down as its dicts and its heap grow, so edges cost more in a wide or long graph.
                if budget.spend(RUN_EDGES * (1 + len(next_states) // 128 + node // 4096)):
                    yield budget.progress()
        if not next_states:
            raise unmet(grid, demands[closing][0])
        runs.append((len(groups), edges))
        groups.append(cells)
        states = next_states
        if budget.spend(3 + len(edges)):
            yield budget.progress()
        if not begun:
            return Graph(groups, runs, node + 1)
        # Ending the demand that is nearest its end keeps few of them open at once, and so the states few.
        closing = begun[0]
        for index in begun:
            if len(waiting[index]) < len(waiting[closing]):
                closing = index


def _drop_dead_ends(graph: Graph, budget: Budget) -> Work[None]:
    alive = bytearray(graph.nodes)
    alive[-1] = 1
    for _, edges in reversed(graph.runs):
        edges[:] = [edge for edge in edges if alive[edge[2]]]
        for edge in edges:
            alive[edge[0]] = 1
        if budget.spend(1 + len(edges) // 4):
            yield budget.progress()
