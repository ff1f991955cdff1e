"""The ring that spreads over a flood. The rest of the motion is in motion.css alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import XMAS
from ..platform.browser import Timer, document, element

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...play.stage import Stage

AFTER_PAINT_MS = 20  # the move itself is drawn first
FLOOD_CELLS = range(9, 1000)  # fewer is a chord, and more would take too long to outline


class Motion:
    """The ring over a flood, which follows the stage's moves."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._layer = document.createElement("div")
        self._layer.id = "motion"
        self._flooded: list[Cell] = []
        self._timer = Timer(self._spread)
        element("box").append(self._layer)
        stage.on_change(self._board_changed)

    def _board_changed(self, changed: list[Cell] | None) -> None:
        field = self._stage.field
        if changed is None:
            self._timer.cancel()
            self._layer.replaceChildren()
        elif len(changed) in FLOOD_CELLS and not field.outcome and field.rules is not XMAS:  # whose snow melts instead
            self._flooded = changed
            self._timer.set(AFTER_PAINT_MS)

    def _spread(self) -> None:
        grid, cells = self._stage.field.grid, self._flooded
        (row, col), (last_row, last_col) = grid.place(cells[0]), grid.place(cells[-1])  # a flood opens nearest first
        reach = 1.5 * max(abs(last_row - row), abs(last_col - col), 2)
        flood = document.createElement("div")
        flood.style.cssText = f"--row: {row}; --col: {col}; --reach: {reach}; clip-path: {outline(grid, cells)}"
        self._layer.replaceChildren(flood)


def outline(grid: Grid, cells: list[Cell]) -> str:
    """Return a CSS polygon over those cells: a rectangle for each run along a row, joined by lines of no width."""
    runs: list[list[Cell]] = []
    for cell in sorted(cells):
        if runs and runs[-1][1] == cell and cell % grid.width:
            runs[-1][1] += 1
        else:
            runs.append([cell, cell + 1])
    points = []
    for start, end in runs:
        row, col = grid.place(start)
        left, right = [f"{100 * x / grid.width:.2f}%" for x in (col, col + end - start)]
        top, bottom = [f"{100 * y / grid.height:.2f}%" for y in (row, row + 1)]
        points.append(f"0 0,{left} {top},{right} {top},{right} {bottom},{left} {bottom},{left} {top}")
    return f"polygon({','.join(points)})"
