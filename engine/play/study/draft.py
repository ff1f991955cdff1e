"""A board or a position that is being drawn. Unlike a Board, it may be unplayable for a while."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import COVERED, FLAGGED, OPENED, Board, count_clues, laid_board
from ...core.errors import InputError
from ...core.fragment import SIDES
from ...core.grid import OUTSIDE, Grid
from ...core.minefield import Minefield, minefield_of
from ...core.record import Record
from ...core.rules import CLASSIC, EMPTY, XMAS
from ..session.session import NOTHING_TO_OPEN

if TYPE_CHECKING:
    from ...core.board import Totals
    from ...core.grid import Cell
    from ...core.position import Position

    # Width, height, each cell's value, each cell's cover, the start, and a position's total, if known, and cut sides.
    Drawing = tuple[int, int, bytes, bytes, Cell, int | None, tuple[str, ...]]

POSITION = "position"
KINDS = (CLASSIC.name, XMAS.name, POSITION)
# The other tools are digits: an item's weight on a board, and a number in a position.
OPEN_TOOL, START_TOOL, FLAG_TOOL, ERASER = "open", "start", "flag", "erase"
UNDO_STEPS = 100


class Draft:
    """A drawing in the editor, with its undo history. `goal` and `prompt` make it a task, unless the goal is empty.

    `field` shows it. Painting changes that in place, and any other change makes a new one.
    """

    def __init__(self, kind: str, drawing: Drawing | None = None) -> None:
        self.kind = kind
        self.rules = XMAS if kind == XMAS.name else CLASSIC
        self.goal = self.prompt = ""
        self.grid: Grid
        self.mines: int | None  # of a position, if known; a board's are counted
        self._values: bytearray  # weights on a board, and numbers in a position
        self._cover: bytearray
        self._start: Cell
        self._history: list[tuple[Drawing, Drawing]] = []  # each with its sheet
        # At least as large as the drawing: it keeps what a smaller size leaves out.
        self._sheet = drawing or _blank(9, 9, None, SIDES if kind == POSITION else ())
        self._take(self._sheet)

    def drawing(self) -> Drawing:
        grid = self.grid
        return grid.width, grid.height, bytes(self._values), bytes(self._cover), self._start, self.mines, grid.cut

    def board(self) -> Board:
        """Return the board as drawn, or raise an error that says why it cannot be played."""
        board = laid_board(self.rules, self.grid, bytes(self._values), bytes(self._cover), self._start)
        if sum(self.field.opened[weight] for weight in self.rules.goal) == board.goal_cells():
            raise InputError(NOTHING_TO_OPEN)
        return board

    def content(self) -> Record | Position:
        """Return what was drawn, to be saved or shared."""
        return self.field.position() if self.kind == POSITION else Record(self.board())

    def has(self, tool: str, cell: Cell) -> bool:
        """Return whether the cell is as the tool would make it."""
        cover = self._cover[cell]
        if tool.isdigit():
            return self._values[cell] == int(tool) and (self.kind != POSITION or cover == OPENED)
        if tool == START_TOOL:
            return cell == self._start
        return (tool, cover) in ((OPEN_TOOL, OPENED), (FLAG_TOOL, FLAGGED))

    def paint(self, tool: str, cell: Cell, on: bool = True) -> list[Cell]:
        """Use a tool on a cell, or take off what it puts on. Return the cells that may look different."""
        if tool != ERASER and self.has(tool, cell) == on:
            return []
        value, cover, start = self._values[cell], self._cover[cell], self._start
        if tool == ERASER or (tool.isdigit() and not on):
            value, cover = EMPTY, COVERED
        elif tool.isdigit():
            value, cover = int(tool), OPENED if self.kind == POSITION else COVERED
        elif tool == START_TOOL:
            value, cover, self._start = EMPTY, COVERED, cell if on else OUTSIDE
        elif not on:
            cover = COVERED
        else:
            cover = OPENED if tool == OPEN_TOOL else FLAGGED
            if self.kind == POSITION or (cover == OPENED and self.rules.fatal):
                value = EMPTY
        if cell == start and tool != START_TOOL:
            self._start = OUTSIDE
        self._put(cell, value, cover)
        return [cell] + self.grid.neighbours(cell) + ([] if start == OUTSIDE else [start])

    def remember(self, drawing: Drawing) -> bool:
        """Let `undo` come back to an earlier drawing, if anything has changed since. Return whether it has."""
        differs = drawing != self.drawing()
        if differs:
            self._history = self._history[1 - UNDO_STEPS :] + [(drawing, self._sheet)]
        return differs

    def can_undo(self) -> bool:
        return bool(self._history)

    def undo(self) -> None:
        drawing, self._sheet = self._history.pop()
        self._take(drawing)

    def replace(self, drawing: Drawing, sheet: Drawing | None = None) -> None:
        """Put another drawing in this one's place. `sheet` is a larger one, if it was cut from that."""
        before = self.drawing()
        self._take(drawing)
        self.remember(before)
        self._sheet = sheet or drawing

    def clear(self) -> None:
        self.replace(_blank(self.grid.width, self.grid.height, self.mines, self.grid.cut))

    def resize(self, width: int, height: int) -> None:
        """Change the size from the top left corner. What no longer fits comes back when there is room again."""
        grid = Grid(width, height, self.grid.cut)
        sheet_width, sheet_height, _values, _cover, _start, mines, _cut = self._sheet
        if self.mines != _fitted(mines, self.grid):  # set since, and not just lowered to fit
            mines = self.mines
        sheet = _blank(max(width, sheet_width), max(height, sheet_height), mines, grid.cut)
        sheet = _laid_over(self.drawing(), _laid_over(self._sheet, sheet))
        self.replace(_laid_over(sheet, _blank(width, height, _fitted(mines, grid), grid.cut)), sheet)

    def set_bounds(self, cut: tuple[str, ...], totals: Totals) -> None:
        """Set a position's cut sides and its total, which a cut drops."""
        self.replace(self.drawing()[:5] + (totals[0] if totals and not cut else None, cut), self._sheet)

    def _take(self, drawing: Drawing) -> None:
        width, height, values, cover, self._start, self.mines, cut = drawing
        self.grid = Grid(width, height, cut)
        self._values, self._cover = bytearray(values), bytearray(cover)
        self._clues = self._values if self.kind == POSITION else count_clues(self.grid, values)
        self.field = Minefield(Board(self.rules, self.grid, ()))
        self._update_field()

    def _put(self, cell: Cell, value: int, cover: int) -> None:
        if self.kind != POSITION:
            for near in self.grid.neighbours(cell):
                self._clues[near] += value - self._values[cell]
        self._values[cell], self._cover[cell] = value, cover
        self._update_field()

    def _update_field(self) -> None:
        """Make the field look like the drawing. `Minefield.reset` would visit every open cell at each stroke."""
        field, cover = self.field, bytes(self._cover)
        field.cover, field.clues, field.flags = self._cover, bytes(self._clues), cover.count(bytes([FLAGGED]))
        field.board.start, field.board.totals = self._start, () if self.mines is None else (self.mines,)
        dug = []
        if self.kind != POSITION:
            field.layout = field.board.layout = layout = bytes(self._values)
            field.board.totals = tuple(layout.count(bytes([kind.weight])) for kind in self.rules.kinds)
            if not self.rules.fatal and OPENED in cover:
                dug = [weight for weight, top in zip(layout, cover) if weight and top == OPENED]
        field.opened = [cover.count(bytes([OPENED])) - len(dug)] + [dug.count(kind.weight) for kind in self.rules.kinds]


def _fitted(mines: int | None, grid: Grid) -> int | None:
    return None if mines is None else min(mines, grid.size - 1)


def _blank(width: int, height: int, mines: int | None, cut: tuple[str, ...]) -> Drawing:
    return width, height, bytes(width * height), bytes(width * height), OUTSIDE, mines, cut


def _laid_over(top: Drawing, under: Drawing) -> Drawing:
    """Return `under` with as much of `top` as fits in its top left corner."""
    top_width, top_height, top_values, top_cover, top_start, _mines, _cut = top
    width, height, under_values, under_cover, start, mines, cut = under
    values, cover = bytearray(under_values), bytearray(under_cover)
    columns, rows = min(width, top_width), min(height, top_height)
    for row in range(rows):
        source, target = row * top_width, row * width
        values[target : target + columns] = top_values[source : source + columns]
        cover[target : target + columns] = top_cover[source : source + columns]
    if top_start != OUTSIDE and top_start // top_width < rows and top_start % top_width < columns:
        start = top_start // top_width * width + top_start % top_width
    elif start // width < rows and start % width < columns:
        start = OUTSIDE
    return width, height, bytes(values), bytes(cover), start, mines, cut


def drawing_of(position: Position) -> Drawing:
    """Return a classic position as a drawing."""
    field = minefield_of(position)
    grid, mines = position.grid, position.totals[0] if position.totals else None
    return grid.width, grid.height, field.clues, bytes(field.cover), OUTSIDE, mines, grid.cut
