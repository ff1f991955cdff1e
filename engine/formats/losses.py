"""What a conversion drops, and what it has to refuse."""

from __future__ import annotations

from ..core.board import FLAGGED, OPENED
from ..core.errors import InputError
from ..core.grid import OUTSIDE
from ..core.rules import CLASSIC
from .document import Document, is_replay

# What a format may be able to hold.
MANY = "many"
XMAS_ITEMS = "xmas"
UNKNOWN_MINES = "unknown mines"
START = "the start cell"
OPEN_CELLS = "the open cells"
FLAGS = "the flags"
MOVES = "the moves and their times"
TRACK = "the pointer's track"
PLAYER = "the player's name"
ASSISTED = "the note that the game was assisted"


def fit(document: Document, name: str, keeps: tuple[str, ...]) -> tuple[Document, list[str]]:
    """The records that the format called `name` has room for, and a sentence for each thing that it cannot hold."""
    records, position = document.records, document.position
    dropped = []
    if len(records) > 1 and MANY not in keeps:
        dropped.append(f"Dropped all but the first of {len(records):,} boards: {name} holds only one.")
        records = records[:1]
    if not records and UNKNOWN_MINES not in keeps:
        raise InputError(f"The mines of this position are unknown, and {name} needs them. It can be a .mine file.")
    boards = [record.board for record in records]
    games = [board.rules for board in boards] + ([position.rules] if position else [])
    if XMAS_ITEMS not in keeps and any(rules is not CLASSIC for rules in games):
        raise InputError(f"This is an Xmas board, and {name} holds only classic ones. It can be board text.")
    present = (
        (START, any(board.start != OUTSIDE for board in boards)),
        (OPEN_CELLS, any(OPENED in board.cover for board in boards)),
        (FLAGS, any(FLAGGED in board.cover for board in boards)),
        (MOVES, any(is_replay(record) for record in records)),
        (TRACK, any(record.track for record in records)),
        (PLAYER, bool(document.player)),
        (ASSISTED, any(record.assisted for record in records)),
    )
    dropped += [f"Dropped {what}, which {name} cannot hold." for what, there in present if there and what not in keeps]
    return Document(records, position, document.player), dropped
