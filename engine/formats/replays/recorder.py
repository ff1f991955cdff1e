"""Turns a replay's mouse events into a record, by playing them through the same state machine as a live game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import COVERED
from ...core.errors import InputError
from ...core.game import Game
from ...core.grid import OUTSIDE
from ...core.limits import MAX_MOVES
from ...core.mouse import Mouse
from ...core.record import MARK, Record, Track

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.grid import Cell
    from ...core.work import Work
    from .events import Events

# In the order of their codes in EVF and RMV, which count from 1.
MOUSE_EVENTS = ("mv", "lc", "lr", "rc", "rr", "mc", "mr")
USUAL_CELL_SIZE = 16
MAX_TIME_MS = 0xFFFFFFFF
PARSING = 0.6  # the share of a reader's progress that comes before the playing
SLICE = 256  # events between yields
PLAY_SLICE = 2 * SLICE


def play_events(board: Board, events: Events, cell_size: int, mouse: Mouse, timed: bool = False) -> Work[Game]:
    """Return the game at its end. Its record takes `events` as its track, cut at that end and put on the game's clock.

    That clock starts when the first cell opens, unless the events are `timed` by it already.
    """
    # A track's events are only ever read, for which Events serves as the list.
    game = Game(Record(board, track=Track(cell_size, events)))
    times, xs, ys, grid = events.times, events.xs, events.ys, board.grid
    start = clock = index = 0
    started, effort_left = timed, PLAY_SLICE  # locals, because nearly every event only moves the pointer
    for name in events.names:
        if started:
            if times[index] - start > clock:
                clock = times[index] - start
            times[index] = clock
        if name != "mv":
            move = _feed(game, mouse, name, grid.cell(ys[index] // cell_size, xs[index] // cell_size))
            if move:
                effort_left -= 8 + len(game.play((clock, move[0], move[1])))
                _check_count(game)
                if game.started and not started:
                    started, start = True, times[index]
                    _count_back(times, index)
                if game.outcome:
                    index += 1
                    break
        index += 1
        effort_left -= 1
        if effort_left <= 0:
            effort_left = PLAY_SLICE
            yield PARSING + (1 - PARSING) * index / len(times)
    events.keep_first(index)
    if times and not started:
        _count_back(times, index - 1)
    check_time(clock)
    return _with_idle_press(game, mouse, clock)


def _feed(game: Game, mouse: Mouse, name: str, cell: Cell) -> tuple[int, Cell] | None:
    if name == "pf":
        return (MARK, cell) if cell != OUTSIDE and game.cover[cell] == COVERED else None
    if name == "mt":
        mouse.question_marks = not mouse.question_marks
        return None
    return mouse.feed(game, name, cell)


def _count_back(times: list[int], start: int) -> None:
    """Put the times up to the one at `start` on the game's clock, where they are negative and never run backwards."""
    origin, clock = times[start], 0
    for index in range(start, -1, -1):
        times[index] = clock = min(clock, times[index] - origin)


def _with_idle_press(game: Game, mouse: Mouse, clock: int) -> Game:
    """Return the game with a wasted click for a right button that is still down, and marked nothing."""
    idle = mouse.let_go()
    if not idle:
        return game
    moves = game.record.moves
    moves.insert(len(moves) - bool(game.outcome), (clock, idle[0], idle[1]))
    game = Game(game.record)
    _check_count(game)
    return game


def _check_count(game: Game) -> None:
    if game.cursor > MAX_MOVES:
        raise InputError("A replay may have {most} moves at most.", most=MAX_MOVES)


def check_time(time_ms: int) -> None:
    if time_ms > MAX_TIME_MS:
        raise InputError("A replay may last {most} days at most.", most=MAX_TIME_MS // 86_400_000)


def centre(board: Board, cell: Cell, size: int) -> tuple[int, int]:
    """Return the pixel in the middle of a cell. For OUTSIDE, the one that other programs know as outside."""
    if cell == OUTSIDE:
        return board.grid.width * size, board.grid.height * size
    row, col = board.grid.place(cell)
    return col * size + size // 2, row * size + size // 2
