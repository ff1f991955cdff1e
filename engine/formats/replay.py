"""Turns a replay's mouse events into a record, by playing them through the same state machine as a live game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.board import COVERED
from ..core.errors import InputError
from ..core.game import Game
from ..core.grid import OUTSIDE
from ..core.limits import MAX_MOVES
from ..core.mouse import Mouse
from ..core.record import MARK, Record, Track

if TYPE_CHECKING:
    from ..core.board import Board
    from ..core.grid import Cell
    from ..core.record import PointerEvent
    from ..core.work import Work

# In the order of their codes in EVF and RMV, which count from 1.
MOUSE_EVENTS = ("mv", "lc", "lr", "rc", "rr", "mc", "mr")
USUAL_CELL_SIZE = 16
MAX_TIME_MS = 0xFFFFFFFF
PARSING = 0.6  # the share of a reader's progress that comes before the playing
SLICE = 256  # events between yields


def play_track(board: Board, track: Track, mouse: Mouse) -> Work[Game]:
    """The game at its end. `track` is on the file's clock; that of the game's record is on the game's."""
    game = Game(Record(board))
    events, size, grid = track.events, track.cell_size, board.grid
    kept: list[PointerEvent] = []
    start = clock = effort = 0
    for index, (time_ms, name, x, y) in enumerate(events):
        started = game.started
        if started and time_ms - start > clock:
            clock = time_ms - start
        kept.append((clock if started else time_ms, name, x, y))
        effort += 1
        if name != "mv":
            move = _feed(game, mouse, name, grid.cell(y // size, x // size))
            if move:
                effort += 8 + len(game.play((clock, move[0], move[1])))
                _check_limits(game, clock)
                if game.started and not started:
                    start = time_ms
                    _count_back(kept, start)
                if game.outcome:
                    break
        if effort >= SLICE:
            effort = 0
            yield PARSING + (1 - PARSING) * index / len(events)
    if kept and not game.started:
        _count_back(kept, kept[-1][0])
    game.record.track = Track(size, kept)
    game = _with_idle_press(game, mouse, clock)
    _check_limits(game, clock)
    return game


def _feed(game: Game, mouse: Mouse, name: str, cell: Cell) -> tuple[int, Cell] | None:
    if name == "pf":
        return (MARK, cell) if cell != OUTSIDE and game.cover[cell] == COVERED else None
    if name == "mt":
        mouse.question_marks = not mouse.question_marks
        return None
    return mouse.feed(game, name, cell)


def _count_back(events: list[PointerEvent], start: int) -> None:
    """Put the events up to the start on the game's clock, where they are negative and never run backwards."""
    clock = 0
    for index in range(len(events) - 1, -1, -1):
        time_ms, name, x, y = events[index]
        clock = min(clock, time_ms - start)
        events[index] = (clock, name, x, y)


def _with_idle_press(game: Game, mouse: Mouse, clock: int) -> Game:
    """A right button that is still down, and marked nothing, was a wasted click."""
    idle = mouse.let_go()
    if not idle:
        return game
    moves = game.record.moves
    moves.insert(len(moves) - bool(game.outcome), (clock, idle[0], idle[1]))
    return Game(game.record)


def _check_limits(game: Game, clock: int) -> None:
    if game.cursor > MAX_MOVES:
        raise InputError(f"A replay may have {MAX_MOVES:,} moves at most.")
    check_time(clock)


def check_time(time_ms: int) -> None:
    if time_ms > MAX_TIME_MS:
        raise InputError(f"A replay may last {MAX_TIME_MS // 86_400_000} days at most.")


def centre(board: Board, cell: Cell, size: int) -> tuple[int, int]:
    """The pixel in the middle of a cell. For OUTSIDE, the one that other programs know as outside."""
    if cell == OUTSIDE:
        return board.grid.width * size, board.grid.height * size
    row, col = board.grid.place(cell)
    return col * size + size // 2, row * size + size // 2
