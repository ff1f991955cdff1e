"""Everything that happened in a game. Saves, undo, replays and links are all this one thing."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    from .board import Board
    from .grid import Cell

    # Milliseconds on the game's clock (0 until it starts), an action, and a cell, which may be OUTSIDE.
    Move = tuple[int, int, Cell]
    # Milliseconds on the game's clock (negative before it starts), a mouse event's name, and x and y in pixels.
    PointerEvent = tuple[int, str, int, int]

    class Events(Protocol):
        """The pointer events of a replay, as far as a record needs to know them."""

        def __len__(self) -> int: ...
        def __getitem__(self, index: int) -> PointerEvent: ...
        def __iter__(self) -> Iterator[PointerEvent]: ...


# MARK sets a flag, or clears any mark. QUESTION is the mark that turns a flag into a question mark.
ACTIONS = OPEN, MARK, CHORD, QUESTION = (0, 1, 2, 3)


class Track:
    """The pointer's path during a game, in pixels, of which a cell has `cell_size`."""

    def __init__(self, cell_size: int, events: Events) -> None:
        self.cell_size = cell_size
        self.events = events


class Record:
    """A board and its timed moves, wasted ones too. `assisted` lies outside them, where undo cannot erase it."""

    def __init__(
        self, board: Board, moves: list[Move] | None = None, assisted: bool = False, track: Track | None = None
    ) -> None:
        self.board = board
        self.moves = moves or []
        self.assisted = assisted
        self.track = track
        self.auto_flagged = False  # whether a press on a number ever set its flags

    def copy(self) -> Record:
        """Return a record with the same facts, and a list of moves of its own."""
        copy = Record(self.board)
        for name, value in self.__dict__.items():
            setattr(copy, name, value)
        copy.moves = self.moves[:]
        return copy
