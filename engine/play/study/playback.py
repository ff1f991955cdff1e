"""A record as a film: any moment of it can be reached in bounded time, however long the game was."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import laid_board
from ...core.errors import InputError
from ...core.game import LOST, Game
from ...core.grid import OUTSIDE
from ...core.record import Record
from ...formats.document import duration_ms

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...core.grid import Cell
    from ...core.work import Work

    State = dict[str, Any]  # a Game's attributes

LEAD_MS = 400  # the film begins this long before the clock does, so that the untouched board has a moment of its own
STILL_EFFORT = 600  # moves made and cells changed between two stills
SLICE_EFFORT = 100
RUN = 64  # cells compared at once
LONGEST_PAST = 2000  # moves


class Playback:
    """A record being watched, whose `game` stands at `time_ms`. Run `prepare` first. It works on a copy."""

    def __init__(self, record: Record) -> None:
        self.record = record.copy()
        self.game = Game(self.record, 0)
        self.time_ms = -LEAD_MS
        self.end_ms = 0
        self._stills: list[State] = []

    def prepare(self) -> Work[None]:
        """Play the game through once, taking stills to start from. It is left at its end."""
        game, moves = self.game, self.record.moves
        effort = next_still = next_yield = 0
        while game.cursor < len(moves) and not game.outcome:
            if effort >= next_still:
                del game.effective[:-1]  # nothing is undone here, and every still would hold the list
                self._stills.append(_copied(game.__dict__))
                next_still = effort + STILL_EFFORT
            effort += 1 + len(game.step())
            if effort >= next_yield:
                next_yield = effort + SLICE_EFFORT
                yield game.cursor / len(moves)
        del moves[game.cursor :]
        self.time_ms = self.end_ms = max(duration_ms(game), moves[-1][0] if moves else 0)

    def at_end(self) -> bool:
        return self.time_ms >= self.end_ms and self.game.cursor == len(self.record.moves)

    def go_to_time(self, time_ms: int) -> list[Cell]:
        """Stand at a time, and return the cells that may look different."""
        moves = self.record.moves
        self.time_ms = max(-LEAD_MS, min(self.end_ms, time_ms))
        return self._seek(count_up_to(self.time_ms, len(moves), lambda index: moves[index][0]))

    def go_to_move(self, count: int) -> list[Cell]:
        """Stand just after that many moves, and return the cells that may look different."""
        moves = self.record.moves
        count = max(0, min(len(moves), count))
        self.time_ms = self.end_ms if count == len(moves) else moves[count - 1][0] if count else -LEAD_MS
        return self._seek(count)

    def go_before(self, index: int) -> list[Cell]:
        """Stand where the player did when about to make a move, and return the cells that may look different."""
        self.time_ms = self.record.moves[index][0]
        return self._seek(index)

    def share_of(self, time_ms: int) -> float:
        """Return how far along the timeline a time lies, from 0 to 1."""
        return (time_ms + LEAD_MS) / (self.end_ms + LEAD_MS)

    def last_cell(self) -> Cell:
        return self.record.moves[self.game.cursor - 1][2] if self.game.cursor else OUTSIDE

    def pointer(self) -> tuple[float, float] | None:
        """Return the pointer's x and y in cells. It rests on the last move, if the track does not tell of that."""
        track, cell = self.record.track, self.last_cell()
        if track and len(track.events):
            events = track.events
            passed = count_up_to(self.time_ms, len(events), lambda index: events[index][0])
            time_ms, _, x, y = events[max(0, passed - 1)]
            is_later = cell == OUTSIDE or self.record.moves[self.game.cursor - 1][0] <= time_ms <= self.time_ms
            if is_later or self.game.grid.cell(y // track.cell_size, x // track.cell_size) == cell:
                return x / track.cell_size, y / track.cell_size
        if cell == OUTSIDE:
            return None
        row, col = self.game.grid.place(cell)
        return col + 0.7, row + 0.6  # clear of the cell's number

    def branch(self) -> Record:
        """Return the game so far, to be played on. A lost one goes on from before its last move."""
        game, board = self.game, self.record.board
        if game.outcome == LOST:
            self.go_before(game.cursor - 1)
        if game.outcome:
            raise InputError("This game is won. Go back to an earlier moment, and play on from there.")
        if game.cursor <= LONGEST_PAST:
            return Record(board, self.record.moves[: game.cursor], assisted=True)
        # Playing so long a past again would stall the page, so the board is handed over as it stands.
        return Record(laid_board(board.rules, board.grid, game.layout, bytes(game.cover)), assisted=True)

    def _seek(self, cursor: int) -> list[Cell]:
        game, stills = self.game, self._stills
        if cursor == game.cursor:
            return []
        cover, started, outcome = bytes(game.cover), game.started, game.outcome
        still = stills[count_up_to(cursor, len(stills), lambda index: stills[index]["cursor"]) - 1]
        if not still["cursor"] <= game.cursor <= cursor:
            for name, value in _copied(still).items():
                setattr(game, name, value)
        game.seek(cursor)
        if game.outcome != outcome:
            return list(range(game.grid.size))  # the end shows what was hidden
        changed = _differences(cover, bytes(game.cover))
        return changed + [game.board.start] if game.started != started and game.board.start != OUTSIDE else changed


def _copied(state: State) -> State:
    return {name: value[:] if isinstance(value, (list, bytearray)) else value for name, value in state.items()}


def count_up_to(limit: int, length: int, value_at: Callable[[int], int]) -> int:
    """Return how many of some rising values are at most `limit`."""
    low, high = 0, length
    while low < high:
        middle = (low + high) // 2
        if value_at(middle) <= limit:
            low = middle + 1
        else:
            high = middle
    return low


def _differences(before: bytes, after: bytes) -> list[Cell]:
    cells = []
    for left in range(0, len(before), RUN):
        if before[left : left + RUN] != after[left : left + RUN]:
            cells += [cell for cell in range(left, min(left + RUN, len(before))) if before[cell] != after[cell]]
    return cells
