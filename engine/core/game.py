"""A game is a record and a cursor. One function applies a move, for play, undo and replay alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import COVERED, FLAGGED, OPENED, QUESTIONED, count_clues
from .grid import OUTSIDE, Cell, cells_holding
from .position import HIDDEN, ITEM, Position
from .record import CHORD, MARK, OPEN, QUESTION, Record
from .rules import EMPTY, HAZARD

if TYPE_CHECKING:
    from .board import Layout
    from .record import Move

WON, LOST = "won", "lost"
_STOPS_FLOOD = [cover in (OPENED, FLAGGED) for cover in range(4)]


class Game:
    """The state after the first `cursor` moves of `record`. A new Game stands at the record's end."""

    def __init__(self, record: Record, cursor: int | None = None) -> None:
        self.record = record
        self.board = record.board
        self.rules = self.board.rules
        self.grid = self.board.grid
        self.layout = self.clues = bytes(self.grid.size)
        if self.board.layout:
            self.deal(self.board.layout)
        self._rewind()
        self.seek(len(record.moves) if cursor is None else cursor)

    def _rewind(self) -> None:
        given = self.board.cover
        self.cursor = 0
        self.effective: list[int] = []  # the indexes of the moves that were not wasted
        self.cover = bytearray(given)
        self.started = False
        self.outcome = ""
        self.boom = OUTSIDE  # the mine that ended the game; it stays covered
        self.time_ms = 0
        self.left = self.right = self.double = 0
        self.ever_flagged = False
        self.flags = given.count(bytes([FLAGGED]))
        self._marks = self.flags + given.count(bytes([QUESTIONED]))
        self.opened = [0] * (len(self.rules.kinds) + 1)  # how many cells are open, by weight
        if OPENED in given:
            for cell, cover in enumerate(given):
                if cover == OPENED:
                    self.opened[self.layout[cell]] += 1

    def deal(self, layout: Layout) -> None:
        """Give the board its layout. Until then it takes marks, and nothing can be opened."""
        self.board.layout = self.layout = layout
        self.clues = bytes(count_clues(self.grid, layout))

    def play(self, move: Move) -> list[Cell]:
        """Record a move in place of any after the cursor. Returns the cells that changed, in the order they did."""
        if self.outcome:
            return []
        self.record.moves[self.cursor :] = [move]
        return self.step()

    def step(self) -> list[Cell]:
        """Apply the record's next move."""
        time_ms, action, cell = self.record.moves[self.cursor]
        self.cursor += 1
        if self.outcome:
            return []
        if action in (MARK, QUESTION):
            self.right += 1
            changed = self._mark(action, cell)
        else:
            if action == OPEN:
                self.left += 1
            elif cell != OUTSIDE:
                self.double += 1
            changed = self._open_all(self.targets(action, cell))
        if changed:
            self.effective.append(self.cursor - 1)
        if self.started:
            self.time_ms = time_ms
        elif not self._marks:
            self.left = self.right = self.double = 0  # as in the desktop programs, clicks that left no trace are free
        return changed

    def seek(self, cursor: int) -> None:
        if cursor < self.cursor:
            self._rewind()
        while self.cursor < cursor:
            self.step()

    def targets(self, action: int, cell: Cell) -> list[Cell]:
        """The cells that an open or a chord would open, before any flood."""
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

    def is_open(self, cell: Cell) -> bool:
        return cell != OUTSIDE and self.cover[cell] == OPENED

    def click_action(self, cell: Cell, chords: bool) -> int:
        """What a left click on the cell is recorded as."""
        return CHORD if chords and self.rules.chords and self.is_open(cell) else OPEN

    def mark_action(self, cell: Cell, question_marks: bool) -> int:
        """What a right click on the cell is recorded as."""
        return QUESTION if question_marks and cell != OUTSIDE and self.cover[cell] == FLAGGED else MARK

    def shows_more(self, changed: list[Cell]) -> bool:
        """Whether the move that changed those cells did more than mark."""
        return bool(self.outcome) or any(self.is_open(cell) for cell in changed)

    def remaining(self, weight: int) -> int:
        """How many items of a kind are still covered."""
        return self.board.totals[weight - 1] - self.opened[weight]

    def mines_left(self) -> int:
        return self.remaining(HAZARD) - self.flags

    def score(self) -> int | None:
        return None if self.rules.fatal else sum(kind.score * self.opened[kind.weight] for kind in self.rules.kinds)

    def goal_reached(self) -> bool:
        return sum(self.opened[weight] for weight in self.rules.goal) == self.board.goal_cells()

    def is_perfect(self) -> bool:
        """Won without a hazard, in a game that forgives them."""
        return self.outcome == WON and not self.rules.fatal and not self.opened[HAZARD]

    def position(self) -> Position:
        shown = bytearray(bytes([HIDDEN]) * self.grid.size)
        layout, clues = self.layout, self.clues
        flags = []
        for cell, cover in enumerate(self.cover):
            if cover == OPENED:
                shown[cell] = ITEM + layout[cell] if layout[cell] else clues[cell]
            elif cover == FLAGGED:
                flags.append(cell)
        return Position(self.rules, self.grid, self.board.totals, bytes(shown), tuple(flags))

    def _mark(self, action: int, cell: Cell) -> list[Cell]:
        if cell == OUTSIDE or self.cover[cell] == OPENED:
            return []
        if action == QUESTION:
            self._set_mark(cell, QUESTIONED)
        elif self.cover[cell] == COVERED:
            self._set_mark(cell, FLAGGED)
            self.ever_flagged = True
        else:
            self._set_mark(cell, COVERED)
        return [cell]

    def _set_mark(self, cell: Cell, mark: int) -> None:
        before = self.cover[cell]
        self.flags += (mark == FLAGGED) - (before == FLAGGED)
        self._marks += (mark != COVERED) - (before != COVERED)
        self.cover[cell] = mark

    def _open_all(self, cells: list[Cell]) -> list[Cell]:
        if not cells:
            return []
        if not self.board.layout:
            raise ValueError("a board has to be dealt before a cell opens")
        self.started = True
        changed: list[Cell] = []
        for cell in cells:
            if self.layout[cell] and self.rules.fatal:
                if self.boom == OUTSIDE:
                    self.boom = cell
                    changed.append(cell)
            elif self.cover[cell] != OPENED:
                changed += self._flood(cell)
        if self.boom != OUTSIDE:
            self.outcome = LOST
        elif self.goal_reached():
            self.outcome = WON
            if self.rules.fatal:
                changed += self._flag_the_rest()
        return changed

    def _flood(self, first: Cell) -> list[Cell]:
        """Open a cell and, from an empty zero, all that it reaches, nearest first."""
        cover, clues, steps = self.cover, self.clues, self.grid.steps
        self._set_mark(first, COVERED)
        cover[first] = OPENED
        opened = [first]
        stops = _STOPS_FLOOD  # a local: MicroPython looks a global up by name, and this loop is the hottest there is
        if self.layout[first] == EMPTY:
            for cell in opened:
                if not clues[cell]:
                    for step in steps[cell]:
                        if not stops[cover[cell + step]]:
                            cover[cell + step] = OPENED
                            opened.append(cell + step)
        self.opened[self.layout[first]] += len(opened)
        return opened

    def _flag_the_rest(self) -> list[Cell]:
        rest = [cell for cell in cells_holding(self.layout, HAZARD) if self.cover[cell] != FLAGGED]
        for cell in rest:
            self._set_mark(cell, FLAGGED)
        return rest
