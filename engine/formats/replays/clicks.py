"""Turns a record into mouse events that other programs replay as the same game.

They are moves and plain presses and releases only: no Shift, no left-click chord, no switching of question marks.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import COVERED, FLAGGED, OPENED, Board
from ...core.errors import InputError
from ...core.game import Game
from ...core.grid import OUTSIDE
from ...core.mouse import Mouse
from ...core.record import CHORD, MARK, OPEN, QUESTION, Record, Track
from ..losses import BUTTON_TIMES, QUESTION_MARKS
from .events import Events
from .recorder import SLICE, centre, play_events

if TYPE_CHECKING:
    from ...core.record import Move
    from ...core.work import Work

BUTTON_EVENTS = {OPEN: ("lc", "lr"), MARK: ("rc", "rr"), QUESTION: ("rc", "rr"), CHORD: ("mc", "mr")}
SPELLED_OUT = {"pf": BUTTON_EVENTS[MARK], "sc": ("lc",), "mt": ()}
MOVES_A_SLICE = 32


class Clicks:
    """A game as mouse events.

    `game` is what `events` play, with `question_marks` on or off. `dropped` is what that lacks of the original.
    """

    def __init__(self, events: Events, game: Game, question_marks: bool, dropped: list[str]) -> None:
        self.events = events
        self.game = game
        self.question_marks = question_marks
        self.dropped = dropped


def clicks_of(record: Record, name: str, size: int, can_question: bool) -> Work[Clicks]:
    """Return a game as mouse events for the format called `name`, with cells of `size` pixels.

    The track's own presses are used if they will do.
    """
    given = record.board
    if OPENED in given.cover:
        raise InputError(
            "This board begins with open cells, and {format} cannot say so. It can be a link.", format=name
        )
    if not record.moves:
        raise InputError("{format} holds a replay, and this board has no moves. It can be board text.", format=name)
    board = Board(given.rules, given.grid, given.totals, given.layout)
    original = Game(record, 0)
    moves = yield from _counted_moves(original)
    question_marks = any(action == QUESTION for _time, action, _cell in moves)
    may_keep_marks = can_question or not question_marks
    path = yield from _plain_events(record.track or Track(size, []), size)
    has_presses = path.names.count("mv") < len(path)
    if may_keep_marks and has_presses:
        events = yield from _plain_events(Track(size, path), size)  # a copy, since playing changes it
        game = yield from play_events(board, events, size, Mouse(question_marks))
        if game.record.moves == moves:
            return Clicks(events, game, question_marks, [])
    dropped = [BUTTON_TIMES] if has_presses else []
    if may_keep_marks:
        events = yield from _press_each(board, moves, path, size)
        if not question_marks and not has_presses and moves == record.moves:
            return Clicks(events, original, False, [])  # plain clicks can mean nothing else, so they need no playing
        game = yield from play_events(board, events, size, Mouse(question_marks))
        if game.record.moves == moves or not question_marks:
            return Clicks(events, game, question_marks, dropped)
    events = yield from _press_each(board, (yield from _without_questions(board, moves)), path, size)
    return Clicks(events, (yield from play_events(board, events, size, Mouse())), False, dropped + [QUESTION_MARKS])


def _press_each(board: Board, moves: list[Move], path: Events, size: int) -> Work[Events]:
    """Return a press and a release for each move, along the pointer's path where there is one."""
    events = Events()
    passed = 0
    x = y = -1
    for index, (time_ms, action, cell) in enumerate(moves):
        while passed < len(path) and path.times[passed] <= time_ms:
            x, y = path.xs[passed], path.ys[passed]
            events.add(path.times[passed], "mv", x, y)
            passed += 1
        if cell == OUTSIDE or board.grid.cell(y // size, x // size) != cell:
            x, y = centre(board, cell, size)
        for name in BUTTON_EVENTS[action]:
            events.add(time_ms, name, x, y)
        if not index % MOVES_A_SLICE:
            yield index / len(moves)
    for index in range(passed, len(path)):
        events.add(path.times[index], "mv", path.xs[index], path.ys[index])
    return events


def _counted_moves(game: Game) -> Work[list[Move]]:
    """Return the moves that count, on the game's clock, after those that set the marks which the board was given with.

    The game is played from its beginning to its end.
    """
    record = game.record
    moves: list[Move] = []
    for cell, cover in enumerate(record.board.cover):
        if cover != COVERED:
            moves += [(0, MARK, cell)] if cover == FLAGGED else [(0, MARK, cell), (0, QUESTION, cell)]
    start = clock = 0
    for move in record.moves:
        if game.outcome:
            break
        if not game.cursor % MOVES_A_SLICE:
            yield game.cursor / len(record.moves)
        time_ms, action, cell = move
        started = game.started
        game.step()
        if started:
            clock = max(clock, time_ms - start)
        else:
            start = time_ms
        if (action, cell) != (CHORD, OUTSIDE):
            moves.append(move if clock == time_ms else (clock, action, cell))
    return moves


def _plain_events(track: Track, size: int) -> Work[Events]:
    """Return the track at another cell size, with the events that not every program knows spelled out."""
    events = Events()
    left_down = False
    for index, (time_ms, name, x, y) in enumerate(track.events):
        if not index % SLICE:
            yield index / len(track.events)
        if name == "cc":
            name = "rc" if left_down else "lc"
        if name in ("lc", "sc", "lr"):
            left_down = name != "lr"
        for plain in SPELLED_OUT.get(name, (name,)):
            events.add(time_ms, plain, x * size // track.cell_size, y * size // track.cell_size)
    return events


def _without_questions(board: Board, moves: list[Move]) -> Work[list[Move]]:
    """Return the moves without question marks.

    A mark that changes no flag becomes a wasted right click, so that the count of clicks stays the same.
    """
    game = Game(Record(board))
    plain: list[Move] = []
    idle_cell = OUTSIDE
    for move in moves:
        if not len(plain) % MOVES_A_SLICE:
            yield len(plain) / len(moves)
        time_ms, action, cell = move
        flags, was_started = game.flags, game.started
        game.play(move)
        if game.started and not was_started:
            idle_cell = cell
        if action in (MARK, QUESTION):
            move = (time_ms, MARK, cell if game.flags != flags or game.is_open(cell) else idle_cell)
        plain.append(move)
    return plain
