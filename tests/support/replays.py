"""Small games whose reviews can be checked by eye, and large ones from a seed."""

from random import Random

from engine.core.board import COVERED, laid_board
from engine.core.game import Game
from engine.core.grid import Grid
from engine.core.record import CHORD, MARK, OPEN, Record, Track
from engine.core.rules import CLASSIC
from engine.core.work import finish
from engine.formats import table
from engine.formats.boards.board_text import read_board
from engine.formats.document import Document

MOVE_MS = 200
CELL_PIXELS = 16


def record_of(text, *moves):
    """Moves are (milliseconds, action, row, column)."""
    board = read_board(text)
    return Record(board, [(time_ms, action, board.grid.cell(row, col)) for time_ms, action, row, col in moves])


def file_of(record: Record, ending: str, player: str = "") -> bytes:
    return finish(table.write(Document([record], player=player), table.for_ending(ending)))[0]


def careless_win():
    """After the opening the 1-2-1 proves the middle safe, and the second move guesses behind it instead."""
    return record_of(
        ".*./*.*/.../...",
        (0, OPEN, 3, 0),
        (1000, OPEN, 0, 0),
        (1500, MARK, 1, 0),
        (2000, CHORD, 2, 1),
        (7000, CHORD, 2, 0),
        (8000, OPEN, 0, 2),
    )


def dawdling_game():
    """Easy moves take 300 ms. A flag by the 1-2-1 takes 5 s, a guess 2 s, and a click on an open cell 3 s."""
    moves = [(0, OPEN, 4, 0), (5000, MARK, 2, 0), (5300, OPEN, 2, 1), (5600, MARK, 2, 2), (7600, OPEN, 0, 0)]
    return record_of("..*/.../*.*/.../...", *moves, (10_600, OPEN, 4, 0), (10_900, OPEN, 1, 2))


def forced_loss():
    """A 1 in the corner, of which each neighbour has a risk of a third, and the far cells one of a fifth."""
    return record_of(".*./.../..*", (0, OPEN, 0, 0), (2500, OPEN, 0, 1))


def xmas_win():
    return record_of("P.*/.../G..", (0, OPEN, 1, 1), (900, OPEN, 0, 2), (1800, OPEN, 0, 0), (2700, OPEN, 2, 0))


def won_game(width: int, height: int, mines: int, idle_clicks: int = 0) -> Record:
    """A win that sweeps the rows from an opening, with a flag on every mine and `idle_clicks` wasted on the way."""
    grid = Grid(width, height)
    cells = set(Random(1).sample(range(2 * width, grid.size), mines))
    game = Game(Record(laid_board(CLASSIC, grid, bytes(cell in cells for cell in range(grid.size)))))
    for cell in range(grid.size):
        if game.cover[cell] == COVERED:
            game.play((game.cursor * MOVE_MS, MARK if cell in cells else OPEN, cell))
        for _ in range(idle_clicks // grid.size):
            game.play((game.cursor * MOVE_MS, OPEN, 0))
    return game.record


def with_track(record: Record, events: int) -> Record:
    """The same game, with a pointer that glides from move to move in about that many events."""
    steps = max(1, events // len(record.moves) - 2)
    track = []
    x = y = 0
    for time_ms, action, cell in record.moves:
        row, col = record.board.grid.place(cell)
        to_x, to_y = col * CELL_PIXELS + 8, row * CELL_PIXELS + 8
        for left in range(steps, 0, -1):
            at = (to_x + (x - to_x) * left // steps, to_y + (y - to_y) * left // steps)
            track.append((time_ms - MOVE_MS * left // steps, "mv", *at))
        x, y = to_x, to_y
        track += [(time_ms, name, x, y) for name in (("rc", "rr") if action == MARK else ("lc", "lr"))]
    return Record(record.board, record.moves, track=Track(CELL_PIXELS, track))
