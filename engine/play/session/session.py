"""A game being played: its clock, its deal, pause and undo."""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING

from ...core.board import Board
from ...core.deal import ANY, RANDOM, blank_board
from ...core.errors import InputError
from ...core.game import WON, Game
from ...core.limits import MAX_MOVES
from ...core.record import OPEN, Record
from ...text import _
from .options import write_setup

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.board import Layout
    from ...core.deal import Setup
    from ...core.grid import Cell

    Clock = Callable[[], float]  # milliseconds, never going back

READY, DEALING, PLAYING, PAUSED = "ready", "dealing", "playing", "paused"
DOUBLE_CLICK_MS = 400
NOTHING_TO_OPEN = _("The board has nothing left to open.")


class Session:
    """A game in play, with its clock. `setup` is how its board is dealt, or None for a board that was given."""

    def __init__(self, record: Record, clock: Clock, setup: Setup | None = None, seed: str = "") -> None:
        self.game = Game(record)
        self.setup = setup
        self.seed = seed
        self.dealing = False
        self.recorded = True  # whether its result goes into the statistics
        self.settled = False  # whether it has had a result, and goes on after an undo
        self.helped = False  # whether the player has had help or a second try. A set board is assisted even without
        self.daily = ""  # the date, if it is a daily puzzle
        # An address resumes the saved game that has the same slot as the one it would start.
        self.slot = "deal " + _settings_text(setup) if setup else "board " + _fingerprint(record.board)
        self._clock = clock
        self._banked_ms: float = self.game.time_ms
        self._running_since: float | None = None

    def state(self) -> str:
        if self.dealing:
            return DEALING
        if self.game.outcome:
            return self.game.outcome
        if not self.game.started:
            return READY
        return PAUSED if self._running_since is None else PLAYING

    def under_way(self) -> bool:
        return self.state() in (PLAYING, PAUSED)

    def elapsed_ms(self) -> int:
        running = 0 if self._running_since is None else self._clock() - self._running_since
        return int(self._banked_ms + running)

    def set_elapsed(self, time_ms: int) -> None:
        """Set the clock of a game that is standing still."""
        self._banked_ms = max(time_ms, self.game.time_ms)

    def needs_deal(self, action: int, cell: Cell) -> bool:
        return self.state() == READY and not self.game.board.layout and bool(self.game.targets(action, cell))

    def misses_start(self, cell: Cell) -> bool:
        """Return whether a cell has to wait for a daily puzzle's ring, so that a slip cannot lose the only try."""
        return bool(self.daily) and not self.game.started and cell != self.game.board.start

    def deal(self, layout: Layout, start: Cell) -> None:
        self.game.deal(layout)
        self.game.board.start = start  # whoever plays this board again is shown where it is safe to begin

    def deal_at_random(self) -> None:
        """Settle for a random deal, under its own name."""
        if self.setup:
            self.setup.deal, self.setup.logic = RANDOM, ANY

    def play(self, action: int, cell: Cell) -> list[Cell]:
        """Make a move now. Return the cells that changed."""
        before = self.state()
        if before not in (READY, PLAYING) or self.misses_start(cell):
            return []
        if self.game.cursor >= MAX_MOVES:
            raise InputError("A game has {most} moves at most.", most=MAX_MOVES)
        changed = self.game.play((self.elapsed_ms(), action, cell))
        if self.game.outcome:
            self._banked_ms, self._running_since = self.game.time_ms, None
        elif before == READY:
            self.resume()
        return changed

    def pause(self) -> None:
        self._banked_ms, self._running_since = self.elapsed_ms(), None

    def resume(self) -> None:
        if self.state() == PAUSED:
            self._running_since = self._clock()

    def assist(self) -> None:
        """Note that help was used. Looking at a finished game is no help."""
        if not self.game.outcome:
            self.game.record.assisted = self.helped = True

    def can_undo(self) -> bool:
        return bool(self.game.effective) and self.state() not in (DEALING, PAUSED, WON)

    def undo(self) -> None:
        """Take back the last move that changed something. The clock does not go back."""
        game = self.game
        moves = game.record.moves
        index = game.effective[-1]
        if game.rules.double_click and index:
            (marked_at, marking, marked), (dug_at, digging, dug) = moves[index - 1 : index + 1]
            if digging == OPEN and marking != OPEN and marked == dug and dug_at - marked_at <= DOUBLE_CLICK_MS:
                index -= 1  # the first half of the double click goes with it
        if game.started:
            game.record.assisted = self.helped = True
        game.seek(index)
        del moves[index:]
        if game.started:
            self.resume()
        else:
            self._banked_ms, self._running_since = 0, None

    def again(self) -> Session:
        """Return a session of the same board, from its beginning."""
        record = Record(self.game.board.copy(), assisted=self.game.record.assisted or self.game.started)
        again = Session(record, self._clock, self.setup, self.seed)
        again.slot, again.daily, again.recorded = self.slot, self.daily, self.recorded
        again.helped = self.helped or self.game.started
        return again


def dealt_session(setup: Setup, seed: str, clock: Clock, known: bool = False) -> Session:
    """Return a game that is dealt at its first move. `known` says that the player could know the seed's board."""
    session = Session(Record(blank_board(setup, seed), assisted=known), clock, setup, seed)
    if known:
        session.slot = f"seed {_digest(seed.encode())} {session.slot}"
    return session


def given_session(board: Board, clock: Clock) -> Session:
    session = Session(Record(board, assisted=True), clock)
    if session.game.goal_reached():
        raise InputError(NOTHING_TO_OPEN)
    return session


def daily_session(board: Board, date: str, played_before: bool, clock: Clock) -> Session:
    session = Session(Record(board, assisted=played_before), clock)
    session.daily, session.slot = date, "daily " + date
    return session


def _settings_text(setup: Setup) -> str:
    return " ".join(name + "=" + value for name, value in sorted(write_setup(setup).items()))


def _fingerprint(board: Board) -> str:
    return f"{board.rules.name} {board.grid.width} {_digest((board.layout or b'') + board.cover)}"


def _digest(data: bytes) -> str:
    return sha256(data).digest()[:8].hex()
