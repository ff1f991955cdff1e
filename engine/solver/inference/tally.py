"""What a sweep's graphs say about their cells: by the numbers alone, or with the totals of the items too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from .local import options_of

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from .budget import Budget
    from .local import Finding
    from .sweep import Graph

GUARD = 9  # a group has 8 cells at most, so adding its items to one count never carries into the next
BITS_A_STEP = 512


def wrong_totals(kinds: int) -> InputError:
    if kinds == 1:
        return InputError("This position is impossible: its numbers do not fit the mine count.")
    return InputError("This position is impossible: its numbers do not fit the totals of coal and presents.")


def by_numbers(graphs: list[Graph], heaviest: int, budget: Budget) -> Work[list[Finding]]:
    findings: list[Finding] = []
    for graph in graphs:
        options = [0] * len(graph.groups)
        for group, edges in graph.runs:
            size = len(graph.groups[group])
            for value in {edge[1] for edge in edges}:
                options[group] |= options_of(size, value, value, heaviest)
            if budget.spend(1 + len(edges) // 8):
                yield budget.progress()
        findings += zip(graph.groups, options)
    return findings


def totals_matter(findings: list[Finding], items: list[int], interior: int) -> bool:
    """Return whether the totals may prove more. They cannot if the interior always keeps some of every weight."""
    return sum(items) >= interior or any(
        total <= sum(len(cells) for cells, options in findings if options >> weight & 1)
        for weight, total in enumerate(items, 1)
    )


def by_totals(graphs: list[Graph], items: list[int], interior: list[Cell], budget: Budget) -> Work[list[Finding]]:
    """Return the findings that the totals allow. `items` counts each kind in the graphs' cells and the `interior`."""
    tallies = _Tallies(items, sum(len(cells) for graph in graphs for cells in graph.groups))
    cost = 1 + tallies.bits // BITS_A_STEP
    if budget.spend(cost * tallies.rows // 8):  # refuses a vast set of tallies before it is made
        yield budget.progress()
    allowed = yield from tallies.allowed(budget)
    # Forward, through one graph after another: the tallies with which each node can be reached.
    reached = []
    ends = 1
    for graph in graphs:
        at = [0] * graph.nodes
        at[0] = ends
        for group, edges in graph.runs:
            for node, value, after in edges:
                for shift, _ in tallies.fillings(len(graph.groups[group]), value):
                    at[after] |= at[node] << shift & allowed
                if budget.spend(cost):
                    yield budget.progress()
        reached.append(at)
        ends = at[-1]
    ends, interior_options = yield from tallies.completed(ends, len(interior), budget)
    if not ends:
        raise wrong_totals(len(items))
    # And back, keeping those that lead to the right totals.
    findings = [(interior, interior_options)] if interior else []
    for graph in reversed(graphs):
        at = reached.pop()
        good = [0] * graph.nodes
        good[-1] = ends
        options = [0] * len(graph.groups)
        for group, edges in reversed(graph.runs):
            for node, value, after in edges:
                for shift, weights in tallies.fillings(len(graph.groups[group]), value):
                    fitting = good[after] >> shift & at[node]
                    if fitting:
                        good[node] |= fitting
                        options[group] |= weights
                if budget.spend(cost):
                    yield budget.progress()
        findings += zip(graph.groups, options)
        ends = good[0]
    return findings


class _Tallies:
    """Sets of tallies, as the bits of an integer. A tally counts the items placed so far, of weight 1, 2 and 3.

    A row has the tallies that differ only in their hazards. Classic has just one.
    """

    def __init__(self, items: list[int], cells: int) -> None:
        self._items = (items + [0, 0])[:3]
        self._hazards, self._twos, self._threes = [min(total, cells) for total in self._items]
        self._two = self._hazards + GUARD
        self._three = self._two * (self._twos + GUARD if self._threes else self._twos + 1)
        self.bits = self._three * (self._threes + 1)
        self.rows = (self._twos + 1) * (self._threes + 1)
        self._fillings: dict[int, list[tuple[int, int]]] = {}

    def allowed(self, budget: Budget) -> Work[int]:
        """Return the tallies that pass no total."""
        row = (2 << self._hazards) - 1
        plane = sum(row << twos * self._two for twos in range(self._twos + 1))
        allowed = 0
        for _ in range(self._threes + 1):
            allowed = allowed << self._three | plane
            if budget.spend(1 + self.bits // BITS_A_STEP):
                yield budget.progress()
        return allowed

    def fillings(self, size: int, value: int) -> list[tuple[int, int]]:
        """Return, for each mix of items that gives a group its value, how far it shifts a tally, and its weights."""
        key = value * GUARD + size
        if key not in self._fillings:
            self._fillings[key] = found = []
            for threes in range(min(value // 3, self._threes) + 1):
                for twos in range(min((value - 3 * threes) // 2, self._twos) + 1):
                    hazards = value - 3 * threes - 2 * twos
                    empty = size - hazards - twos - threes
                    if empty >= 0:
                        shift = hazards + twos * self._two + threes * self._three
                        found.append((shift, _present(empty, hazards, twos, threes)))
        return self._fillings[key]

    def completed(self, tallies: int, interior: int, budget: Budget) -> Work[tuple[int, int]]:
        """Return the tallies whose missing items fit in the interior, and the options of a cell there."""
        hazards, all_twos, all_threes = self._items
        kept = options = 0
        for threes in range(self._threes + 1):
            for twos in range(self._twos + 1):
                fewest = hazards + all_twos - twos + all_threes - threes - interior
                offset = twos * self._two + threes * self._three
                row = tallies >> offset & (2 << self._hazards) - 1
                if fewest > 0:
                    row = row >> fewest << fewest
                if row:
                    kept |= row << offset
                    empty = row >> max(0, fewest + 1)
                    options |= _present(empty, row & (1 << hazards) - 1, all_twos - twos, all_threes - threes)
                if budget.spend(1 + self.bits // BITS_A_STEP // 8):
                    yield budget.progress()
        return kept, options


def _present(empty: int, hazards: int, twos: int, threes: int) -> int:
    return (empty > 0) | (hazards > 0) << 1 | (twos > 0) << 2 | (threes > 0) << 3
