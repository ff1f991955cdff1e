"""Where the time of a classic game went: each move is charged the time since the last, and has a kind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.board import COVERED, OPENED
from ..core.game import Game
from ..core.grid import OUTSIDE
from ..core.measures import Measures
from ..core.order import in_order
from ..core.record import MARK
from .move_kinds import DEEP, GUESS, NUMBER, PAIR, WASTED, Judge

if TYPE_CHECKING:
    from ..core.grid import Cell, Grid
    from ..core.record import Record
    from ..core.work import Work

KINDS = (NUMBER, PAIR, DEEP, GUESS, WASTED)
JUMP = "jump"
REACH = 4  # rows or columns from the last move, past which a move is a jump
MOVES_A_SLICE = 10


class Pace:
    """A game's count of `moves` and their `time_ms`, for each of KINDS and for JUMP, which overlaps them.

    The lists have an item for each move of the record. Up to the move that starts the clock, the kind is "".
    """

    def __init__(self, length: int) -> None:
        self.moves = dict.fromkeys(KINDS + (JUMP,), 0)
        self.time_ms = self.moves.copy()
        self.kinds = [""] * length
        self.charged_ms = [0] * length
        self.jumps = [False] * length
        self.patterns = [""] * length  # one of PATTERNS, for a `pair` move whose pair has a name
        self.solved_bbbv = [0] * length  # after the move, as Measures counts it

    def charge(self, index: int, kind: str, time_ms: int, is_jump: bool) -> None:
        self.kinds[index], self.charged_ms[index], self.jumps[index] = kind, time_ms, is_jump
        for name in (kind, JUMP) if is_jump else (kind,):
            self.moves[name] += 1
            self.time_ms[name] += time_ms

    def easy_ms(self) -> int:
        """Return the median time of a `number` move that is no jump, or 0 if there was none."""
        # One press that sets several flags is several moves, and all but the first take no time.
        moves = zip(self.kinds, self.charged_ms, self.jumps)
        times = in_order([time_ms for kind, time_ms, is_jump in moves if kind == NUMBER and time_ms and not is_jump])
        return times[len(times) // 2] if times else 0

    def costliest(self, count: int) -> list[tuple[int, int]]:
        """Return the slowest moves, worst first: each one's index, and the milliseconds it took over an easy move."""
        easy = self.easy_ms()
        slow = in_order([(easy - time_ms, index) for index, time_ms in enumerate(self.charged_ms) if time_ms > easy])
        return [(index, -gain) for gain, index in slow[:count]]


def pace(record: Record) -> Work[Pace]:
    """Return a game's pace. Only a game whose rules have reviews has one."""
    if not record.board.rules.has_reviews:
        raise ValueError("only a classic game has a pace")
    result = Pace(len(record.moves))
    game = Game(record, 0)
    yield 0
    solved = _SolvedBbbv(game)
    yield 0
    judge = Judge(game)
    last_ms, last_cell = 0, OUTSIDE
    for index, (time_ms, action, cell) in enumerate(record.moves):
        progress = index / len(record.moves)
        if game.started and not game.outcome:
            flags = action == MARK and cell != OUTSIDE and game.cover[cell] == COVERED
            for _ in judge.weigh([cell] if flags else game.targets(action, cell), flags):
                yield progress
            result.charge(index, judge.kind, time_ms - last_ms, _is_jump(game.grid, last_cell, cell))
            result.patterns[index] = judge.pattern
            last_ms = time_ms
        changed = game.step()
        judge.see(changed)
        result.solved_bbbv[index] = solved.after(changed)
        if cell != OUTSIDE:
            last_cell = cell
        if not index % MOVES_A_SLICE or len(changed) > MOVES_A_SLICE:
            yield progress
    return result


def _is_jump(grid: Grid, last: Cell, cell: Cell) -> bool:
    width = grid.width
    return cell != OUTSIDE and max(abs(cell // width - last // width), abs(cell % width - last % width)) > REACH


class _SolvedBbbv:
    """A game's solved 3BV, kept up move by move."""

    def __init__(self, game: Game) -> None:
        measures = Measures(game)
        self._cover = game.cover
        self._solved = measures.solved_bbbv
        # The cells of an opening share one count of those still covered.
        self._left: list[list[int] | None] = [None] * game.grid.size
        for cell in measures.lone_numbers:
            self._left[cell] = [1]
        for zeros in measures.zeros:
            left = [sum(game.cover[cell] != OPENED for cell in zeros)]
            for cell in zeros:
                self._left[cell] = left

    def after(self, changed: list[Cell]) -> int:
        for cell in changed:
            left = self._left[cell]
            if left and self._cover[cell] == OPENED:
                left[0] -= 1
                self._solved += not left[0]
        return self._solved
