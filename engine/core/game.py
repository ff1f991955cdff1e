"""A game is a record and a cursor. One function applies a move, for play, undo and replay alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import COVERED, FLAGGED, OPENED
from .errors import InputError
from .grid import OUTSIDE, Cell, cells_holding
from .minefield import Minefield
from .record import ACTIONS, MARK, OPEN, QUESTION, Record
from .rules import EMPTY, HAZARD

if TYPE_CHECKING:
    from .record import Move

WON, LOST = "won", "lost"
_STOPS_FLOOD = [cover in (OPENED, FLAGGED) for cover in range(4)]


class Game(Minefield):
    """A game as it stands after the first `cursor` moves of `record`. A new one stands at the record's end."""

    def __init__(self, record: Record, cursor: int | None = None) -> None:
        self.record = record
        self._goal_cells = record.board.goal_cells()
        super().__init__(record.board)
        self.seek(len(record.moves) if cursor is None else cursor)

    def reset(self) -> None:
        super().reset()
        self.cursor = 0
        self.effective: list[int] = []  # the indexes of the moves that were not wasted
        self.time_ms = 0
        self.left = self.right = self.double = 0
        self.ever_flagged = False

    def play(self, move: Move) -> list[Cell]:
        """Record a move in place of any after the cursor. Return the cells that changed, in the order they did."""
        _time_ms, action, cell = move
        if action not in ACTIONS or not isinstance(cell, int) or not OUTSIDE <= cell < self.grid.size:
            raise InputError("{move} is not a move on this board.", move=repr(move))
        if not self.board.layout and self.targets(action, cell):
            raise ValueError("a board has to be dealt before a cell opens")
        if self.outcome:
            return []
        self.record.moves[self.cursor :] = [move]
        return self.step()

    def step(self) -> list[Cell]:
        """Apply the record's next move, and return the cells that changed."""
        time_ms, action, cell = self.record.moves[self.cursor]
        self.cursor += 1
        if self.outcome:
            return []
        if action in (MARK, QUESTION):
            self.right += 1
            changed = self.mark(action, cell)
            self.ever_flagged = self.ever_flagged or bool(changed and self.cover[cell] == FLAGGED)
        else:
            if action == OPEN:
                self.left += 1
            elif cell != OUTSIDE:
                self.double += 1
            changed = self.open_all(self.targets(action, cell))
        if changed:
            self.effective.append(self.cursor - 1)
        if self.started:
            self.time_ms = time_ms
        elif not self.marks:
            self.left = self.right = self.double = 0  # as in the desktop programs, clicks that left no trace are free
        return changed

    def seek(self, cursor: int) -> None:
        if cursor < self.cursor:
            self.reset()
        while self.cursor < cursor:
            self.step()

    def goal_reached(self) -> bool:
        left = self._goal_cells
        for weight in self.rules.goal:
            left -= self.opened[weight]
        return not left

    def open_all(self, cells: list[Cell]) -> list[Cell]:
        """Open a move's targets, without recording it. Return the cells that changed."""
        if not cells:
            return []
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
            if self.rules.goal == (EMPTY,):
                changed += self._flag_the_rest()
        return changed

    def _flood(self, first: Cell) -> list[Cell]:
        """Open a cell and, from an empty zero, all that it reaches. Return them, nearest first."""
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
