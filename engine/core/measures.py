"""The measures by which players compare classic games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import OPENED

if TYPE_CHECKING:
    from .game import Game
    from .grid import Cell, Grid


class Measures:
    """A game's measures at its cursor. 3BV is the fewest left clicks that clear the board.

    `given_bbbv` is the part of it that was open from the start, which counts for neither speed nor efficiency.
    """

    def __init__(self, game: Game) -> None:
        grid, cover, clues = game.grid, game.cover, game.clues
        safe = [cell for cell, weight in enumerate(game.layout) if not weight]
        flooded = bytearray(grid.size)
        openings = _regions(grid, [cell for cell in safe if not clues[cell]], flooded)
        self._grid = grid
        self.lone_numbers = [cell for cell in safe if not flooded[cell]]
        self.zeros = openings  # those of each opening
        self.openings = len(openings)
        self.bbbv = len(openings) + len(self.lone_numbers)
        self.solved_bbbv = self._solved(cover)
        self.given_bbbv = self._solved(game.board.cover) if any(game.board.cover) else 0
        self.clicks = game.left + game.right + game.double
        self.bbbv_per_second = speed(self.solved_bbbv - self.given_bbbv, game.time_ms)
        self.efficiency = efficiency(self.solved_bbbv - self.given_bbbv, self.clicks)

    def islands(self) -> int:
        return len(_regions(self._grid, self.lone_numbers, bytearray(self._grid.size)))

    def _solved(self, cover: bytes | bytearray) -> int:
        openings = sum(all(cover[cell] == OPENED for cell in zeros) for zeros in self.zeros)
        return openings + sum(cover[cell] == OPENED for cell in self.lone_numbers)


def speed(solved_bbbv: int, time_ms: int) -> float | None:
    """Return the 3BV/s, or None if a first click won, with the clock at 0."""
    return solved_bbbv * 1000 / time_ms if time_ms else None


def efficiency(solved_bbbv: int, clicks: int) -> float | None:
    return solved_bbbv / clicks if clicks else None


def percent(part: int, whole: int) -> int:
    """Return the nearest whole percentage, but 0 only for none and 100 only for all."""
    return min(99, max(1, (200 * part + whole) // (2 * whole))) if 0 < part < whole else 100 * bool(part)


def _regions(grid: Grid, cells: list[Cell], touched: bytearray) -> list[list[Cell]]:
    """Return the cells in connected groups, and set `touched` for them and their neighbours."""
    waiting = bytearray(grid.size)
    for cell in cells:
        waiting[cell] = touched[cell] = 1
    regions = []
    steps = grid.steps
    for first in cells:
        if waiting[first]:
            waiting[first] = 0
            region = [first]
            for cell in region:
                for step in steps[cell]:
                    near = cell + step
                    touched[near] = 1
                    if waiting[near]:
                        waiting[near] = 0
                        region.append(near)
            regions.append(region)
    return regions
