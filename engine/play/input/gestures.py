"""From mouse buttons, fingers and a cell's own clicks to moves. One real gesture acts exactly once.

A plain click or tap is left to the `click` that the browser sends after it. Whenever a gesture has acted in some other
way, or must not act at all, the `click` and `contextmenu` that trail it are swallowed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import FLAGGED
from ...core.grid import OUTSIDE, Cell
from ...core.mouse import BOTH, LEFT, Mouse
from ...core.record import CHORD, OPEN
from ..session.session import DOUBLE_CLICK_MS

if TYPE_CHECKING:
    from typing import Protocol

    from ...core.minefield import Minefield
    from ..session.session import Clock
    from ..storage.settings import Settings

    class Surface(Protocol):
        """What gestures are made on."""

        @property
        def field(self) -> Minefield: ...
        def act(self, action: int, cell: Cell) -> None: ...
        def sink(self, cells: list[Cell]) -> None: ...


LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON = range(3)
TRAIL_MS = 500  # how long after a gesture its trailing events may come
SLOP = 10  # how many pixels a finger may wander and still be pressing


class Gestures:
    """The buttons and fingers that are down on a surface, and the moves that they make."""

    def __init__(self, surface: Surface, settings: Settings, clock: Clock) -> None:
        self.flagging = False  # the dig/flag switch
        self.by_finger = False  # whether a finger made the last gesture
        self._surface = surface
        self._settings = settings
        self._clock = clock
        self._mouse = Mouse()
        self._buttons: dict[int, str] = {}  # each held button, and the letter of the one that it stands for
        self._fingers: set[int] = set()
        self._touch: tuple[float, float] | None = None  # where a lone finger came down, while it may still act
        self._pressed = OUTSIDE
        self._swallow_click = self._swallow_menu = False
        self._ended_at = self._swallowed_at = -float("inf")
        self._last_click = (OUTSIDE, 0.0)
        self._clicked_before = OUTSIDE  # the cell of the click before the last

    def held(self) -> bool:
        return bool(self._buttons or self._fingers)

    def click(self, cell: Cell, made_at: float) -> None:
        """Act on a click, unless it trails a gesture. On a slow device `made_at` is well before we hear of it."""
        if self._swallow_click and cell == self._pressed and self._trailing():
            self._swallow_click = False
            self._swallowed_at = self._clock()
        else:
            self._primary(cell, made_at)

    def double_click(self, cell: Cell) -> None:
        """Dig on the system's double click, which may be slower than ours.

        The system also takes a long press for a first click, and taps on two neighbours for a double one.
        """
        same_cell = self._clicked_before in (cell, OUTSIDE)
        if self._surface.field.rules.double_click and same_cell and self._clock() - self._swallowed_at > 2 * TRAIL_MS:
            self._dig_up(cell)

    def context_menu(self, cell: Cell) -> bool:
        """Mark a cell, and return whether it was a long press: Android sends this in place of waiting for ours."""
        if self._touch:
            return self.long_press()
        if self._swallow_menu and self._trailing():
            self._swallow_menu = False
        elif cell != OUTSIDE:
            self.mark(cell)
        return False

    def owns_menu(self) -> bool:
        """Return whether a `contextmenu` off the board belongs to a gesture that began on it, as on Windows."""
        return self._swallow_menu and self._trailing()

    def press(self, button: int, cell: Cell, control: bool = False) -> None:
        if button > RIGHT_BUTTON:
            return
        if not self._buttons:
            self.by_finger = self._swallow_click = self._swallow_menu = False
        letter = "r" if control and button == LEFT_BUTTON else "lmr"[button]
        self._buttons[button] = letter
        if button == LEFT_BUTTON:
            self._pressed, self._swallow_click = cell, True
        if letter == "r":
            self._swallow_menu = True
        self._make(self._feed(letter + "c", cell))
        self.hover(cell)

    def release(self, button: int, cell: Cell) -> None:
        if button not in self._buttons:
            return
        letter = self._buttons.pop(button)
        self._ended_at = self._clock()
        plain = letter == "l" and self._mouse.state == LEFT
        move = self._feed(letter + "r", cell)
        self.hover(cell)
        if plain:
            self._swallow_click = False  # the click that follows is this gesture's own, or goes to no cell
        if not plain or cell == OUTSIDE:
            self._make(move)
        elif cell != self._pressed:
            self._primary(cell, self._clock())

    def hover(self, cell: Cell) -> None:
        """Sink what a release here would open."""
        field, state = self._surface.field, self._mouse.state
        if cell == OUTSIDE:
            self._surface.sink([])
        elif state == BOTH or "m" in self._buttons.values():
            self._sink(CHORD, cell)
        elif state == LEFT:
            self._sink(field.click_action(cell, self._settings.left_chords), cell)
        elif not self._touch:
            self._surface.sink([])

    def touch_down(self, finger: int, cell: Cell, x: float, y: float) -> None:
        alone = not self._fingers and cell != OUTSIDE
        self._fingers.add(finger)
        self.by_finger = True
        if alone:
            self._touch, self._pressed = (x, y), cell
            self._swallow_click = self._swallow_menu = False
            self._sink(self._surface.field.click_action(cell, chords=True), cell)
        elif self._touch:
            self._spend_touch()

    def touch_move(self, x: float, y: float) -> None:
        if self._touch and max(abs(x - self._touch[0]), abs(y - self._touch[1])) > SLOP:
            self._spend_touch()

    def touch_up(self, finger: int, cancelled: bool = False) -> None:
        if finger in self._fingers:
            self._fingers.remove(finger)
            self._ended_at = self._clock()
            if cancelled:
                self._spend_touch()
            self._touch = None
            self._surface.sink([])

    def long_press(self) -> bool:
        """Act for a finger that has been down long enough, and return whether to give the long press's cue."""
        field, cell = self._surface.field, self._pressed
        if not self._touch:
            return False
        self._spend_touch()
        on_number = field.is_open(cell)  # there is nothing to flag, so this is a slow tap
        if on_number or (self.flagging and not field.rules.double_click):
            self.dig(cell)
        else:
            self.mark(cell)
        return not on_number

    def cancel(self) -> None:
        """Drop all that is held, so that it cannot act. This is for when focus is lost, or the board changes."""
        if self.held():
            self._ended_at = self._clock()
            self._swallow_click = self._swallow_menu = True
        self._buttons.clear()
        self._fingers.clear()
        self._touch = None
        self._mouse.let_go()
        self._surface.sink([])

    def dig(self, cell: Cell) -> None:
        """Open a cell, or chord on it, as a key does."""
        self._surface.act(self._surface.field.click_action(cell, chords=True), cell)

    def mark(self, cell: Cell) -> None:
        self._surface.act(self._surface.field.mark_action(cell, self._settings.question_marks), cell)

    def _primary(self, cell: Cell, made_at: float) -> None:
        field = self._surface.field
        if field.rules.double_click:
            last_cell, last_time = self._last_click
            self._clicked_before = last_cell
            second = cell == last_cell and made_at - last_time <= DOUBLE_CLICK_MS
            self._last_click = (OUTSIDE if second else cell, made_at)
            if second:
                self._dig_up(cell)
            elif not field.is_open(cell):
                self.mark(cell)
        elif self.flagging and not field.is_open(cell):
            self.mark(cell)
        else:
            self._surface.act(field.click_action(cell, self._settings.left_chords or self.by_finger), cell)

    def _dig_up(self, cell: Cell) -> None:
        if not self._surface.field.is_open(cell):
            self._surface.act(OPEN, cell)

    def _feed(self, event: str, cell: Cell) -> tuple[int, Cell] | None:
        self._mouse.question_marks = self._settings.question_marks
        return self._mouse.feed(self._surface.field, event, cell)

    def _make(self, move: tuple[int, Cell] | None) -> None:
        if move:
            self._surface.act(*move)

    def _sink(self, action: int, cell: Cell) -> None:
        field = self._surface.field
        cells = [] if field.is_open(cell) or field.cover[cell] == FLAGGED else [cell]
        self._surface.sink(cells + field.openable_around(cell) if action == CHORD and field.rules.chords else cells)

    def _spend_touch(self) -> None:
        self._touch = None
        self._swallow_click = self._swallow_menu = True
        self._surface.sink([])

    def _trailing(self) -> bool:
        return self.held() or self._clock() - self._ended_at <= TRAIL_MS
