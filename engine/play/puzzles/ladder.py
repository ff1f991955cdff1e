"""Puzzles that follow one another: the rated ladder, and an endless supply of one size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.seeded_random import SeededRandom
from ...core.work import finish
from ...solver.inference.budget import Budget
from ...text import _
from ..learn.goals import GOAL_PROMPTS, ONE_SAFE
from ..learn.ideas import SAFE, easiest_idea
from ..learn.progress import Progress
from ..learn.series import Exercise, Series
from ..learn.task import make_task
from . import pack
from .attempts import Attempts
from .rating import size_for

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.position import Position
    from ...core.work import Work
    from ..session.options import Options

DAY_MS = 86_400_000
DAYS_AWAY = 3  # before a missed puzzle comes back
RETURN_EVERY = 3  # at most one puzzle in so many is a missed one, so that a break does not end in a wall of them


class Rung:
    """A puzzle on the ladder, with the `number` that its try will have. `change` is what that did to the rating."""

    def __init__(self, number: int, size: int, index: int, is_return: bool) -> None:
        self.number = number
        self.size = size
        self.index = index
        self.is_return = is_return
        self.tried = False
        self.change = 0


class LadderSeries(Series):
    """The rated ladder. `clock` gives milliseconds since 1970. The stored tries and `seed` decide what comes next.

    If `task` is the number of the latest try, and that was a miss, it begins with that puzzle, which counts no more.
    """

    idea = SAFE

    def __init__(self, progress: Progress, clock: Callable[[], float], seed: str = "", task: str = "") -> None:
        super().__init__(progress)
        self.name = self.title = _("Puzzles")
        self._attempts = Attempts(progress.store)
        self._clock = clock
        self._seed, self._task = seed, task
        self._rungs: list[Rung] = []  # one for each exercise so far
        self._ids: dict[int, list[tuple[str, int]]] = {}  # by size: each puzzle's id and index, in the seed's order

    def rating(self) -> int:
        """Return the rating, as of the last exercise or try."""
        return self._attempts.standing.rating

    def change(self, index: int) -> int:
        """Return what the first try at that exercise did to the rating."""
        return self._rungs[index].change

    def is_at_stake(self, index: int) -> bool:
        """Return whether that exercise is still waiting for its first try."""
        return not self._rungs[index].tried

    def address(self) -> Options:
        options = {"puzzle": "", "task": str(self._rungs[-1].number)}
        return dict(options, seed=self._seed) if self._seed else options

    def exercise(self) -> Work[Exercise]:
        yield from self._attempts.catch_up()
        if len(self._rungs) == len(self.answers):
            self._rungs.append(self._reloaded_rung() or self._missed_rung() or (yield from self._fresh_rung()))
        rung = self._rungs[-1]
        times = self._attempts.standing.times[rung.size].get(pack.puzzle_id(rung.size, rung.index), 0)
        exercise = yield from puzzle_exercise(_view_of(rung.size, rung.index, self._seed, times - rung.tried))
        self.idea = exercise.idea
        return exercise

    def status(self, index: int) -> str:
        rung, rating = self._rungs[index], self.rating()
        if rung.change > 0:
            words = _("Your rating: {rating}, up {points}.", rating=rating, points=rung.change)
        elif rung.change < 0:
            words = _("Your rating: {rating}, down {points}.", rating=rating, points=-rung.change)
        else:
            words = _("Your rating: {rating}.", rating=rating)
        words = _size_words(rung.size) + " " + words
        return words + " " + _("You missed this one before.") if rung.is_return else words

    def miss(self) -> None:
        self._try(False)

    def record(self, right: bool, seconds: float) -> None:
        self._try(right)
        super().record(right, seconds)

    def _try(self, solved: bool) -> None:
        """Store the try at the unsolved puzzle, if there is such a puzzle and this is the first."""
        if len(self._rungs) == len(self.answers) or self._rungs[-1].tried:
            return
        rung, attempts = self._rungs[-1], self._attempts
        finish(attempts.catch_up())  # or another tab's points would be put down to this try
        before = self.rating()
        attempts.add((rung.number, rung.size, pack.puzzle_id(rung.size, rung.index), solved, self._today()))
        finish(attempts.catch_up())
        rung.tried, rung.change = True, self.rating() - before

    def _today(self) -> int:
        return max(1, int(self._clock() // DAY_MS))

    def _reloaded_rung(self) -> Rung | None:
        """Return the puzzle that had just been missed when the page was left."""
        standing = self._attempts.standing
        if self._rungs or self._task != str(standing.number):
            return None
        for size in pack.SIZES:
            for puzzle in standing.missed[size]:
                index = pack.find(size, puzzle) if standing.latest[size][puzzle] == standing.number else None
                if index is not None:
                    rung = Rung(standing.number, size, index, True)
                    rung.tried = True
                    return rung
        return None

    def _missed_rung(self) -> Rung | None:
        """Return the puzzle that was missed longest ago, if it is time for one.

        One that is far above the rating waits, or puzzles that are out of reach would drag the rating down for ever.
        """
        standing, today = self._attempts.standing, self._today()
        if standing.last_return and standing.number + 1 - standing.last_return < RETURN_EVERY:
            return None
        due = [
            (standing.latest[size][puzzle], size, puzzle)
            for size in pack.SIZES[: size_for(standing.rating) + 1]
            for puzzle, day in standing.missed[size].items()
            if abs(today - day) >= DAYS_AWAY  # a miss dated years ahead, by a wrong clock, must not wait for years
        ]
        for _number, size, puzzle in sorted(due):
            index = pack.find(size, puzzle)
            if index is not None:
                return Rung(standing.number + 1, size, index, True)
        return None

    def _fresh_rung(self) -> Work[Rung]:
        """Return an untried puzzle of the rating's size, or else the one that was solved longest ago."""
        size = size_for(self.rating())
        if size not in self._ids:
            ids = []
            for index in shuffled(size, self._seed):
                ids.append((pack.puzzle_id(size, index), index))
                yield 0
            self._ids[size] = ids
        standing = self._attempts.standing
        latest, missed = standing.latest[size], standing.missed[size]
        puzzle, index = min(self._ids[size], key=lambda one: (one[0] in missed, latest.get(one[0], 0)))
        return Rung(standing.number + 1, size, index, puzzle in missed)


class SizeSeries(Series):
    """Puzzles of one size, unrated and without end. `seed` decides them, and it begins at the number `task`."""

    idea = SAFE

    def __init__(self, size: int, seed: str, task: str = "") -> None:
        super().__init__(Progress(None))
        self.name = _("Puzzles")
        self.title = _("Puzzles of size {size}", size=size)
        self._size = size
        self._seed = seed
        self._order = shuffled(size, seed)
        self._skipped = max(0, int(task) - 1) if 0 < len(task) < 7 and not task.strip("0123456789") else 0

    def address(self) -> Options:
        options = {"puzzle": str(self._size), "seed": self._seed}
        done = self._skipped + len(self.answers)
        return dict(options, task=str(done + 1)) if done else options

    def exercise(self) -> Work[Exercise]:
        times, place = divmod(self._skipped + len(self.answers), len(self._order))
        exercise = yield from puzzle_exercise(_view_of(self._size, self._order[place], self._seed, times))
        self.idea = exercise.idea
        return exercise

    def status(self, index: int) -> str:
        if not self.answers:
            return _size_words(self._size)
        right = sum([right for right, _seconds in self.answers])
        tally = _("Right at the first try: {right} of {count}.", right=right, count=len(self.answers))
        return _size_words(self._size) + " " + tally


def puzzle_exercise(position: Position) -> Work[Exercise]:
    """Return a puzzle as an exercise, with the idea of the lesson that helps with it."""
    idea = yield from easiest_idea(position, Budget())
    return Exercise((yield from make_task(position, ONE_SAFE)), GOAL_PROMPTS[ONE_SAFE], idea, [])


def shuffled(size: int, seed: str) -> list[int]:
    """Return the index of every puzzle of a size, in an order that the seed alone decides."""
    count = pack.count(size)
    return SeededRandom(f"puzzles {size} {seed}").sample(list(range(count)), count)


def _view_of(size: int, index: int, seed: str, times: int) -> Position:
    """Return a puzzle as it is turned after it has been shown so many times. The next time, it looks different."""
    position, first = pack.puzzle(size, index), SeededRandom(f"turn {size} {index} {seed}").below(pack.TURNS)
    views: list[Position] = []
    for turn in range(first, first + pack.TURNS):
        view = pack.turned(position, turn % pack.TURNS)
        if all((view.grid.width, view.shown) != (other.grid.width, other.shown) for other in views):
            views.append(view)
            if len(views) > times:
                break
    return views[times % len(views)]


def _size_words(size: int) -> str:
    # Translators: a puzzle's size is how many numbers it takes to solve it.
    return _("Size {size} of {sizes}.", size=size, sizes=pack.SIZES[-1])
