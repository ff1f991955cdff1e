"""The cells as they stand, with their marks. A game, a pasted position and the editor's draft are each one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import COVERED, FLAGGED, OPENED, QUESTIONED, Board, count_clues
from .grid import OUTSIDE, Cell, cells_holding
from .position import HIDDEN, ITEM, Position
from .record import CHORD, MARK, OPEN, QUESTION
from .rules import HAZARD

if TYPE_CHECKING:
    from .board import Layout


class Minefield:
    """A board on which cells can be marked. Opening them takes a Game.

    `layout` and `clues` are 0 wherever they are not known: everywhere until the board is dealt, and under the covered
    cells of a position.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.rules = board.rules
        self.grid = board.grid
        self.layout = self.clues = bytes(self.grid.size)
        if board.layout:
            self.deal(board.layout)
        self.reset()

    def __repr__(self) -> str:
        return repr(self.position())

    def reset(self) -> None:
        """Go back to how the board stands before the first move."""
        given = self.board.cover
        self.cover = bytearray(given)
        self.started = False
        self.outcome = ""
        self.boom = OUTSIDE  # the mine that ended the game; it stays covered
        self.flags = given.count(bytes([FLAGGED]))
        self.marks = self.flags + given.count(bytes([QUESTIONED]))
        self.opened = [0] * (len(self.rules.kinds) + 1)  # how many cells are open, by weight
        for cell in cells_holding(given, OPENED):
            self.opened[self.layout[cell]] += 1

    def deal(self, layout: Layout) -> None:
        """Give the board its layout. Until then it takes marks, and nothing can be opened."""
        self.board.layout = self.layout = layout
        self.clues = bytes(count_clues(self.grid, layout))

    def targets(self, action: int, cell: Cell) -> list[Cell]:
        """Return the cells that an open or a chord would open, before any flood."""
        if cell == OUTSIDE:
            return []
        cover = self.cover[cell]
        if action == OPEN:
            return [] if cover == OPENED or (cover == FLAGGED and not self.rules.double_click) else [cell]
        if action != CHORD or not self.rules.chords or cover != OPENED:
            return []
        return self.openable_around(cell) if self.flags_around(cell) == self.clues[cell] else []

    def flags_around(self, cell: Cell) -> int:
        return [self.cover[near] for near in self.grid.neighbours(cell)].count(FLAGGED)

    def openable_around(self, cell: Cell) -> list[Cell]:
        return [near for near in self.grid.neighbours(cell) if self.cover[near] in (COVERED, QUESTIONED)]

    def forced_mines(self, cell: Cell) -> list[Cell]:
        """Return the unflagged neighbours of a number that needs every one of its covered neighbours to be a mine."""
        unflagged = self.openable_around(cell) if self.rules.chords and self.is_open(cell) else []
        return unflagged if unflagged and len(unflagged) + self.flags_around(cell) == self.clues[cell] else []

    def is_open(self, cell: Cell) -> bool:
        return cell != OUTSIDE and self.cover[cell] == OPENED

    def click_action(self, cell: Cell, chords: bool) -> int:
        """Return what a left click on the cell is recorded as."""
        return CHORD if chords and self.rules.chords and self.is_open(cell) else OPEN

    def mark_action(self, cell: Cell, question_marks: bool) -> int:
        """Return what a right click on the cell is recorded as."""
        return QUESTION if question_marks and cell != OUTSIDE and self.cover[cell] == FLAGGED else MARK

    def shows_more(self, changed: list[Cell]) -> bool:
        """Return whether the move that changed those cells did more than mark."""
        return bool(self.outcome) or any(self.is_open(cell) for cell in changed)

    def remaining(self, weight: int) -> int:
        """Return how many items of a kind are still covered."""
        return self.board.totals[weight - 1] - self.opened[weight]

    def mines_left(self) -> int | None:
        """Return what the counter shows, or None if the total is unknown."""
        return self.remaining(HAZARD) - self.flags if self.board.totals else None

    def score(self) -> int | None:
        return sum(kind.score * self.opened[kind.weight] for kind in self.rules.kinds) if self.rules.scores else None

    def is_perfect(self) -> bool:
        """Return whether it was won without a hazard, in a game that forgives them."""
        return bool(self.outcome) and not self.rules.fatal and not self.opened[HAZARD]

    def position(self) -> Position:
        """Return what the player can see."""
        shown = bytearray(bytes([HIDDEN]) * self.grid.size)
        layout, clues = self.layout, self.clues
        flags = []
        for cell, cover in enumerate(self.cover):
            if cover == OPENED:
                shown[cell] = ITEM + layout[cell] if layout[cell] else clues[cell]
            elif cover == FLAGGED:
                flags.append(cell)
        return Position(self.rules, self.grid, self.board.totals, bytes(shown), tuple(flags))

    def mark(self, action: int, cell: Cell) -> list[Cell]:
        """Apply MARK or QUESTION. Return the cells that changed."""
        if cell == OUTSIDE or self.cover[cell] == OPENED:
            return []
        if action == QUESTION:
            self._set_mark(cell, QUESTIONED)
        else:
            self._set_mark(cell, FLAGGED if self.cover[cell] == COVERED else COVERED)
        return [cell]

    def _set_mark(self, cell: Cell, mark: int) -> None:
        before = self.cover[cell]
        self.flags += (mark == FLAGGED) - (before == FLAGGED)
        self.marks += (mark != COVERED) - (before != COVERED)
        self.cover[cell] = mark


def minefield_of(position: Position) -> Minefield:
    """Return the cells of a position, whose layout nobody knows."""
    cover = bytearray(bytes([COVERED if shown == HIDDEN else OPENED for shown in position.shown]))
    for cell in position.flags:
        cover[cell] = FLAGGED
    field = Minefield(Board(position.rules, position.grid, position.totals, cover=bytes(cover)))
    field.clues = bytes([shown if shown < ITEM else 0 for shown in position.shown])
    field.layout = bytes([shown - ITEM if ITEM < shown < HIDDEN else 0 for shown in position.shown])
    field.reset()
    return field
