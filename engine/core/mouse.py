"""The mouse's state machine, shared by live play and imported replays.

Events have the community's names: `lc` and `lr` for the left button's press and release, `rc` and `rr` for the right,
`mc` and `mr` for the middle, `cc` for "the second button went down", and `sc` for a left press with Shift.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .grid import OUTSIDE, Cell
from .record import CHORD, MARK

if TYPE_CHECKING:
    from .minefield import Minefield

NONE, LEFT, RIGHT, BOTH, SPENT = range(5)  # SPENT: the left button is still held after a chord

_NEXT = {
    NONE: {"lc": LEFT, "rc": RIGHT, "cc": BOTH},
    LEFT: {"lr": NONE, "rc": BOTH, "cc": BOTH},
    RIGHT: {"lc": BOTH, "rr": NONE, "cc": BOTH},
    BOTH: {"lr": RIGHT, "rr": SPENT},
    SPENT: {"lr": NONE, "rc": BOTH, "cc": BOTH},
}


class Mouse:
    """The buttons that are held, which turn each further event into a move or into nothing."""

    def __init__(self, question_marks: bool = False, left_chords: bool = False) -> None:
        self.question_marks = question_marks
        self.left_chords = left_chords
        self.state = NONE
        self._shifted = False
        # A right press that marked nothing is a wasted click, unless it becomes half of a chord. So it waits here.
        self._idle_press: Cell | None = None

    def feed(self, field: Minefield, event: str, cell: Cell) -> tuple[int, Cell] | None:
        """Return the action and cell of the move that an event makes, if it makes one."""
        if event == "mr":
            return None if cell == OUTSIDE else (CHORD, cell)
        before = self.state
        after = _NEXT[before].get("lc" if event == "sc" else event)
        if after is None:
            return None
        self.state = after
        if before == BOTH:
            self._idle_press = None
            return None if cell == OUTSIDE else (CHORD, cell)
        if after == LEFT:
            self._shifted = event == "sc"
        elif after == RIGHT:
            if cell != OUTSIDE and not field.is_open(cell):
                return field.mark_action(cell, self.question_marks), cell
            self._idle_press = cell
        elif after == NONE and before == LEFT:
            return CHORD if self._shifted else field.click_action(cell, self.left_chords), cell
        elif after == NONE:
            return self.let_go()
        return None

    def let_go(self) -> tuple[int, Cell] | None:
        """Forget the buttons, as when the events end. Return the wasted right click that was waiting, if any."""
        idle, self._idle_press = self._idle_press, None
        self.state = NONE
        return None if idle is None else (MARK, idle)
