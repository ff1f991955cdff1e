"""What is on the board: a game in play, or a visitor such as a replay, a position, a task or the editor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.board import Board
from ..core.grid import Cell, Grid
from ..core.minefield import Minefield
from ..core.rules import CLASSIC
from .session.session import READY

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..core.position import Position
    from ..core.record import Record
    from .session.options import Options
    from .session.session import Session

LOADING = "loading"
PLAY, DAILY, LEARN, SOLVE = PLACES = ("play", "daily", "learn", "solve")  # also the ids of their tabs


class Scene:
    """Something that can be on the board. The stage sends it input, and asks it what to show around the board."""

    field: Minefield
    session: Session | None = None  # if it is a game in play
    address: Options | None = None  # the parameters that open it again; see Navigator.visit
    place = ""  # the tab that is marked, if not that of the address
    has_board = True
    prompt = ""  # shown above the board, in place of the address's
    peek = odds = False  # the two switches that show more than the game does
    toggle_side: Callable[[str], object] | None = None  # makes a wall of a cut side, or cuts it, if the player may
    allows_advice = True  # whether Hint, Why, odds and Peek may be used
    pencil_marks: dict[Cell, str] | None = None  # if it takes them; see input/pencil.py

    def title(self) -> str:
        """Return what the level button reads."""
        raise NotImplementedError

    def content(self) -> Record | Position:
        """Return what Share and Save hand out."""
        return self.field.position()

    def task_options(self) -> Options:
        """Return the `task` and `prompt` that go with the content, if it is a task."""
        return {}

    def deal_name(self) -> str:
        """Return the small print of the level button."""
        return ""

    def state(self) -> str:
        """Return the board's `data-state`."""
        return self.field.outcome or READY

    def elapsed_ms(self) -> int:
        return 0

    def enter(self) -> None:
        """Begin, just after being put on the board."""

    def arrive(self) -> None:
        """Go on, once the board has been drawn."""

    def leave(self) -> None:
        """Clear up, just before another scene takes the board."""

    def act(self, action: int, cell: Cell) -> None:
        """Take the player's open, mark or chord, from any input. The cell may be OUTSIDE."""

    def key(self, name: str) -> bool:
        """Take a key, by its lower-case name, before the board does, and return whether it was taken."""
        return False

    def assist(self) -> None:
        """Note that the player was given help."""

    def take_up_pencil(self) -> None:
        """Note that presses are about to make pencil marks."""

    def switched_off(self) -> None:
        """Note that Peek or the odds have just been turned off."""

    def tick(self) -> None:
        """Note that another second has passed on a running clock."""

    def repeat(self) -> None:
        """Start the same board again."""

    def toggle_pause(self) -> None:
        """Pause, or go on."""

    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:
        """Take back the last move, if that can be done."""


class Blank(Scene):
    """A scene with no board to show. Its field is a stand-in."""

    has_board = allows_advice = False

    def __init__(self) -> None:
        self.field = Minefield(Board(CLASSIC, Grid(1, 1), (0,)))


class Loading(Blank):
    """What is on the stage until the first game is here, so that there is always a scene to ask."""

    def state(self) -> str:
        return LOADING
