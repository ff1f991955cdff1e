"""Rush: as many puzzles as can be solved in three minutes, at rising sizes, until the third mistake.

The clock never stops, since a puzzle can be thought about with the board out of sight. The best is raised at each right
answer, so it does not matter how a run ends.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _
from ..learn.progress import Progress
from ..learn.series import Exercise, Series
from ..storage.documents import PROGRESS
from . import pack
from .ladder import SizeSeries

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...core.work import Work
    from ..session.options import Options
    from ..storage.store import Store

RUN_MS = 180_000
WARNING_MS = 30_000  # what is left when the player is told to hurry
DEAF_MS = 500  # a press so soon after a puzzle appears was meant for the last one
MOST_MISTAKES = 3
OF_EACH_SIZE = 3
RECORD, BEST, SCORE = PROGRESS + "rush", "best", "score"
OUT_OF_TIME, OUT_OF_TRIES, LEFT = "time", "mistakes", "left"  # how a run ends


class Rush:
    """One run. `clock` gives milliseconds. `seed` decides the puzzles, and if it is `known` the run sets no best."""

    def __init__(self, store: Store | None, clock: Callable[[], float], seed: str, known: bool = False) -> None:
        self.score = self.mistakes = 0
        self.ending = ""
        self.missed: list[Exercise] = []  # those answered wrongly, and the one that time ran out on
        self._progress = Progress(store, RECORD)
        self._clock, self._seed = clock, seed
        self._counts = bool(store) and not known
        self._best_before = self.best()
        self._open: Exercise | None = None  # on the board, and not answered
        self._read_at: float | None = None  # when the clock was last read, once the run has begun
        self._spent = self._shown_at = 0.0

    def best(self) -> int:
        return self._progress.table(BEST).get(SCORE, 0)

    def is_new_best(self) -> bool:
        return self._counts and self._best_before < self.score == self.best()

    def exercise(self) -> Work[Exercise]:
        """Return the next puzzle. It is the same whether the earlier ones were solved or missed."""
        done = self.score + self.mistakes
        size = min(1 + done // OF_EACH_SIZE, pack.SIZES[-1])
        return SizeSeries(size, self._seed, str(1 + done - (size - 1) * OF_EACH_SIZE)).exercise()

    def show(self, exercise: Exercise) -> None:
        """Note that a puzzle is on the board. The first starts the clock."""
        if self._read_at is None:
            self._read_at = self._clock()
        self.left_ms()
        self._open, self._shown_at = exercise, self._spent

    def left_ms(self) -> int:
        """Return the time that is left, and end the run if there is none."""
        if self._read_at is not None and not self.ending:
            before, self._read_at = self._read_at, self._clock()
            self._spent += max(0, self._read_at - before)  # a clock that is put back gives no time
            if self._spent >= RUN_MS:
                self.ending = OUT_OF_TIME
                self.missed += [self._open] if self._open else []
        return max(0, int(RUN_MS - self._spent))

    def takes_answer(self) -> bool:
        self.left_ms()
        return bool(self._open) and not self.ending and self._spent - self._shown_at >= DEAF_MS

    def answer(self, cell: Cell) -> bool:
        """Take the cell that was opened, once `takes_answer` has allowed it. Return whether it is right."""
        exercise, self._open = self._open, None
        assert exercise
        if cell in exercise.task.answers:
            self.score += 1
            if self._counts:
                self._progress.raise_to(BEST, SCORE, self.score)
            return True
        self.mistakes += 1
        prompt = _("In the run, you opened the framed cell.") + " " + exercise.prompt
        self.missed.append(Exercise(exercise.task, prompt, exercise.idea, [cell]))
        if self.mistakes == MOST_MISTAKES:
            self.ending = OUT_OF_TRIES
        return False

    def leave(self) -> None:
        self.left_ms()
        self.ending = self.ending or LEFT

    def tally(self) -> str:
        return _(
            "Solved: {score}. Mistakes: {mistakes} of {most}.",
            score=self.score,
            mistakes=self.mistakes,
            most=MOST_MISTAKES,
        )

    def ending_words(self) -> str:
        if self.ending == OUT_OF_TIME:
            return _("Time is up.")
        return _("That was the third mistake.") if self.ending == OUT_OF_TRIES else _("You left the run.")

    def best_words(self) -> str:
        """Return the words for the best score, or none where nothing is stored."""
        if not self._progress.store:
            return ""
        if not self._counts:
            return _("The seed fixes these puzzles, so they set no best.")
        if self.is_new_best():
            return _("That is your best yet.")
        return _("Your best: {score}.", score=self.best()) if self.best() else ""


class MissedSeries(Series):
    """The puzzles that a run missed, with no clock. Nothing is stored. `address` leads to the run's result."""

    def __init__(self, missed: list[Exercise], address: Options) -> None:
        super().__init__(Progress(None))
        self.name, self.title = _("Rush"), _("Missed in Rush")
        self.idea = missed[0].idea
        self.length = len(missed)
        self._missed, self._address = missed, address

    def address(self) -> Options:
        return self._address

    def exercise(self) -> Work[Exercise]:
        yield 0
        missed = self._missed[len(self.answers)]
        self.idea = missed.idea
        return Exercise(missed.task.again(), missed.prompt, missed.idea, missed.framed)

    def status(self, index: int) -> str:
        return _("Task {task} of {tasks}.", task=index + 1, tasks=self.length)
