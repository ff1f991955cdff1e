"""What a file holds, whatever its format."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.board import OPENED
from ..core.errors import InputError
from ..core.game import Game
from ..core.minefield import Minefield
from ..core.position import HIDDEN, Position
from ..core.strings import without_controls

if TYPE_CHECKING:
    from ..core.record import Record

    Written = tuple[bytes, list[str]]  # a file, and what it dropped, by the names in losses.py

NAME_LENGTH = 100
# What a sign of a pasted grid can mean: in a position, and in a layout.
COVERED, BLANK, FLAG = "covered", "blank", "flag"
MINE, SAFE = "mine", "safe"


class Document:
    """The contents of a file. Boards and replays are `records`, and one board with open cells is a `position` too.

    Where the mines are unknown there is only the position. `deal` is how a replay's board was dealt, if that is known.
    """

    def __init__(
        self,
        records: list[Record],
        position: Position | None = None,
        player: str = "",
        deal: str = "",
        origin: Origin | None = None,
    ) -> None:
        self.records = records
        self.position = position or (given_position(records[0]) if len(records) == 1 else None)
        self.player = _tidy(player)
        self.deal = deal
        self.origin = origin
        self.format_name = ""  # of the file that it was read from
        self.signs: dict[str, str] = {}  # what the signs of a pasted grid were taken to mean

    def contents(self) -> list[Record | Position]:
        """Return its boards and replays, or else its position."""
        return [self.position] if self.position and not self.records else list(self.records)


class TwoReadingsError(InputError):
    """The error for a text that is as likely to be one of the `documents` as the other."""

    documents: list[Document]


class Origin:
    """The source that a replay states. `start_us` is microseconds since 1970, and `mode` is as in EVF.

    A `local_time` is in no known zone, and stays as it was written. `unread` is what else the file has, by the
    names in losses.py.
    """

    def __init__(
        self,
        program: str,
        country: str = "",
        start_us: int = 0,
        local_time: str = "",
        mode: int | None = None,
        competition: str = "",
        unread: tuple[str, ...] = (),
    ) -> None:
        self.program = _tidy(program)
        self.country = _tidy(country)
        self.start_us = start_us
        self.local_time = _tidy(local_time)
        self.mode = mode
        self.competition = _tidy(competition)
        self.unread = unread


def _tidy(name: str) -> str:
    return without_controls(name[:NAME_LENGTH], " ").strip()


def document_of(content: Record | Position) -> Document:
    return Document([], content) if isinstance(content, Position) else Document([content])


def check_total(position: Position, mines: int) -> None:
    most = min(position.shown.count(bytes([HIDDEN])), position.grid.size - 1)
    if not 0 <= mines <= most:
        raise InputError("This position has room for at most {most} mines, not {given}.", most=most, given=mines)


def is_replay(record: Record) -> bool:
    return bool(record.moves or record.track)


def given_position(record: Record) -> Position | None:
    """Return what shows of a board that is given with open cells."""
    return Minefield(record.board).position() if OPENED in record.board.cover and not is_replay(record) else None


def duration_ms(game: Game) -> int:
    """Return the time of a game at its record's end. An unfinished replay lasts until its last pointer event."""
    track = game.record.track
    if game.started and not game.outcome and track and track.events:
        return max(game.time_ms, track.events[-1][0])
    return game.time_ms
