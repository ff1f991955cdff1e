"""Tells quickly whether logic clears a classic layout, by playing it on whole sets of cells at once.

A no-guess deal tries many random layouts, so each try has to be cheap. Two ideas make it so.

First, a set of cells is one integer, with a bit for each cell. The index of that bit is the cell's "spot". Each row is
followed by an unused bit, so that a shift by 1 moves a set sideways without wrapping, and a shift by `down` moves it a
row. `spread` uses both, to add all the neighbours of a set. `a ^ a & b` is the set `a` without `b`.

Second, the layout is known, so nothing has to be counted. `mines` and `empty` hold the cells that the player has not
yet worked out. A number that touches none of `empty` has only mines left round it, and one that touches none of `mines`
has only safe cells left. A player would see the same by counting.

Take this board, on which x is a mine and . is an empty cell, both unknown. A # is a member of a set:

    the board    spots      spread(empty)    opened, less that    its spread, & mines
    1 x .        0 1 2      - # #            # - -                - # -
    1 1 1        4 5 6      - # #            # - -                - - -

The 1s on the left touch no empty cell, so the mine is found, and leaves `mines`. Now no number touches one of `mines`,
so the cell beside it is safe. Where single numbers find nothing, it tries pairs, then all the numbers, then the total.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..inference.local import MAY_BE_HAZARD
from ..inference.sweep import sweep
from ..inference.tally import by_numbers, by_totals, totals_matter

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...core.work import Work
    from ..inference.budget import Budget
    from ..inference.local import Finding
    from ..inference.sweep import Graph

ROUND_STEPS = 3
BITS_OF: list[tuple[int, ...]] = [()]  # for each byte, the bits that are set
for _bit in range(8):
    BITS_OF += [lower + (_bit,) for lower in BITS_OF]


class Bitboard:
    """The sets of cells of one grid, and the rules of logic on them."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.down = down = grid.width + 1
        self.all = sum(((1 << grid.width) - 1) << row * down for row in range(grid.height))
        self.steps = (-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1)
        self._bytes = grid.height * down // 8 + 1

    def is_clearable(self, mine_cells: list[Cell], start: Cell, budget: Budget) -> Work[bool]:
        """Return whether complete logic opens every empty cell, beginning at `start`."""
        mines, opened = self.set_of(mine_cells), self.set_of([start])
        empty = self.all ^ mines ^ opened
        if self.has_coin_toss(mines, empty):
            return False
        while empty and mines:
            if budget.spend(ROUND_STEPS):
                yield budget.progress()
            beside_mines = self.spread(mines)
            opened &= beside_mines | self.spread(empty)
            safe = self.spread(opened ^ opened & beside_mines) & empty
            empty ^= safe
            opened |= safe
            found = self.spread(opened ^ opened & self.spread(empty)) & mines
            mines ^= found
            if not (safe or found):
                proven = self.by_adjacent_pairs(opened, mines, empty)
                if not proven:
                    graphs, findings = yield from self.by_numbers(opened, mines, empty, budget)
                    if all(options & MAY_BE_HAZARD for _, options in findings):
                        findings = yield from self.by_total(graphs, findings, opened, mines, empty, budget)
                    proven = self.pack([spot for spots, may in findings if not may & MAY_BE_HAZARD for spot in spots])
                    if not proven:
                        return False
                safe = proven & empty
                empty ^= safe
                opened |= safe
                mines ^= proven & mines
        return True

    def spread(self, cells: int) -> int:
        """Return the cells and their neighbours, and perhaps bits that are off the board."""
        cells |= cells << 1 | cells >> 1
        return cells | cells << self.down | cells >> self.down

    def has_coin_toss(self, mines: int, empty: int) -> bool:
        """Return whether a mine and the empty cell beside it could change places without any other number changing."""
        numbers = self.all ^ mines
        for along, across in ((1, self.down), (self.down, 1)):
            lines = numbers | numbers << across | numbers >> across
            pairs = mines & empty >> along | empty & mines >> along
            if pairs ^ pairs & (lines << along | lines >> 2 * along):
                return True
        return False

    def by_adjacent_pairs(self, opened: int, mines: int, empty: int) -> int:
        """Return what numbers side by side prove: their outer lines of three, if one is all mines and one has none."""
        proven = 0
        for along, across in ((1, self.down), (self.down, 1)):
            pairs = opened & opened >> along
            mine_lines = mines | mines << across | mines >> across
            empty_lines = empty | empty << across | empty >> across
            pairs ^= (
                pairs
                & (mine_lines << along | empty_lines >> 2 * along)
                & (empty_lines << along | mine_lines >> 2 * along)
            )
            middles = (pairs >> along | pairs << 2 * along) & self.all
            proven |= middles | middles << across | middles >> across
        return proven & (mines | empty)

    def by_numbers(
        self, opened: int, mines: int, empty: int, budget: Budget
    ) -> Work[tuple[list[Graph], list[Finding]]]:
        """Return the sweep's graphs, and what all the numbers prove of spots. Each of `opened` touches an unknown."""
        weights = self.weights_beside(opened, mines, empty)
        demands = []
        for clue in self.unpack(opened):
            spots = [clue + step for step in self.steps if clue + step in weights]
            demands.append((clue, sum([weights[spot] for spot in spots]), spots))
        budget.charge(2 * len(demands))
        graphs = yield from sweep(self.grid, demands, 1, budget)
        return graphs, (yield from by_numbers(graphs, 1, budget))

    def by_total(
        self, graphs: list[Graph], findings: list[Finding], opened: int, mines: int, empty: int, budget: Budget
    ) -> Work[list[Finding]]:
        """Return the findings of `by_numbers`, with what the total of mines adds to them."""
        unknown = mines | empty
        interior = self.unpack(unknown ^ unknown & self.spread(opened))
        items = [len(self.unpack(mines))]
        if totals_matter(findings, items, len(interior)):
            return (yield from by_totals(graphs, items, interior, budget))
        return findings

    def weights_beside(self, opened: int, mines: int, empty: int) -> dict[int, int]:
        """Return, for the spot of each unknown cell that touches a number, 1 if it is a mine and 0 if not."""
        beside = self.spread(opened)
        weights = dict.fromkeys(self.unpack(empty & beside), 0)
        for spot in self.unpack(mines & beside):
            weights[spot] = 1
        return weights

    def set_of(self, cells: list[Cell]) -> int:
        width = self.grid.width
        return self.pack([cell + cell // width for cell in cells])

    def pack(self, spots: list[int]) -> int:
        """Return the set of some spots."""
        packed = bytearray(self._bytes)
        for spot in spots:
            packed[spot >> 3] |= 1 << (spot & 7)
        return int.from_bytes(packed, "little")

    def unpack(self, cells: int) -> list[int]:
        """Return the spots of a set, in rising order."""
        spots = []
        for index, byte in enumerate(cells.to_bytes(self._bytes, "little")):
            if byte:
                for bit in BITS_OF[byte]:
                    spots.append(index * 8 + bit)
        return spots
