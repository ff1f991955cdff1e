"""What a conversion drops, and what it has to refuse."""

from __future__ import annotations

from ..core.board import FLAGGED, OPENED, QUESTIONED
from ..core.errors import InputError
from ..core.grid import OUTSIDE
from ..core.rules import CLASSIC
from . import modes
from .document import Document, is_replay

# What a format may have room for.
XMAS_ITEMS = "Xmas"
UNKNOWN_MINES = "unknown mines"
NO_TOTAL = "cut sides, and no total"
# These can be dropped. Each is named as the command line says it.
MANY = "all but the first board"
START = "the start cell"
OPEN_CELLS = "the open cells"
FLAGS = "the flags"
WRONG_FLAGS = "the flags on empty cells"
PRESENT_MARKS = "the marks on presents"
QUESTION_MARKS = "the question marks"
MOVES = "the moves and their times"
TRACK = "the pointer's track"
FINE_TRACK = "fine detail of the pointer's track"
OUTER_TRACK = "the pointer's path outside the board and before the first press"
BUTTON_TIMES = "how long the buttons were held"
PLAYER = "the player's name"
ASSISTED = "the note that the game was assisted"
DATE = "the date"
COUNTRY = "the player's country"
COMPETITION = "the competition id"
MODE = "the game's mode"
PROGRAM = "the name of the original program"
# No conversion keeps these, as they are not read.
TASK = "the task and the prompt"
DETAILS = "the file's other details, such as any checksum, nickname, device id or skin"


def needs_total(name: str) -> InputError:
    return InputError(
        "{format} holds only a whole board with its total of mines, and this position has no total. It can be a link.",
        format=name,
    )


def fit(document: Document, name: str, holds: tuple[str, ...]) -> tuple[Document, list[str]]:
    """Return what the format called `name` has room for, and what it drops."""
    fitted = Document(document.records, document.position, document.player, document.deal, document.origin)
    dropped = []
    if len(document.records) > 1 and MANY not in holds:
        dropped.append(MANY)
        fitted.records = document.records[:1]
    records, position, origin = fitted.records, fitted.position, fitted.origin
    if position and not position.totals and NO_TOTAL not in holds:
        raise needs_total(name)
    if not records and UNKNOWN_MINES not in holds:
        raise InputError(
            "The mines of this position are unknown, and {format} needs them. It can be a .mine file.", format=name
        )
    boards = [record.board for record in records]
    games = [board.rules for board in boards] + ([position.rules] if position else [])
    if XMAS_ITEMS not in holds and any(rules is not CLASSIC for rules in games):
        raise InputError("This is an Xmas board, and {format} holds only classic ones. It can be a link.", format=name)
    present = (
        (START, any(board.start != OUTSIDE for board in boards)),
        (OPEN_CELLS, any(OPENED in board.cover for board in boards)),
        (FLAGS, any(FLAGGED in board.cover for board in boards)),
        (QUESTION_MARKS, any(QUESTIONED in board.cover for board in boards)),
        (MOVES, any(is_replay(record) for record in records)),
        (TRACK, any(record.track for record in records)),
        (PLAYER, fitted.player),
        (ASSISTED, any(record.assisted and record.moves for record in records)),
        (DATE, origin and (origin.start_us or origin.local_time)),
        (COUNTRY, origin and origin.country),
        (COMPETITION, origin and origin.competition),
        (MODE, modes.special_mode(fitted)),
        (PROGRAM, origin and origin.program not in ("", modes.OUR_PROGRAM)),
    )
    dropped += [what for what, is_there in present if is_there and what not in holds]
    return fitted, dropped + list(origin.unread if origin else ())
