"""Tasks that follow one another: a lesson, a run of drills, or the player's own mistakes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...formats.boards.board_text import read_board
from ...text import _, ngettext, number
from .drills import make_drill, numbered_seed
from .goals import BEST_GUESS, GOAL_PROMPTS, ONE_SAFE
from .ideas import GUESS, IDEAS
from .lessons import LESSONS
from .mistakes import most_missed
from .progress import DONE, PRACTISED, STREAK
from .task import make_task

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from ..session.options import Options
    from .mistakes import Mistake
    from .progress import Progress
    from .task import Task

DRILLS_IN_A_LESSON = 3
# In the address, in place of a lesson's id, these stand for the player's mistakes and slowest moments.
MISTAKES, SLOWEST = "mistakes", "slowest"


class Exercise:
    """A task with its words, the cells that they call framed, and the idea that it needs."""

    def __init__(self, task: Task, prompt: str, idea: str, framed: list[Cell]) -> None:
        self.task = task
        self.prompt = prompt
        self.idea = idea
        self.framed = framed


class Series:
    """A run of exercises. `answers` has, for each one solved, whether at the first try unaided, and in what time."""

    name: str  # for the level button, which is narrow
    title: str
    idea: str  # of the lesson that goes with it
    length = 0  # or 0 if there is no end
    is_timed = False  # whether the time of each answer is shown

    def __init__(self, progress: Progress) -> None:
        self.answers: list[tuple[bool, float]] = []
        self._progress = progress

    def exercise(self) -> Work[Exercise]:
        """Return the first exercise that is not solved."""
        raise NotImplementedError

    def status(self, index: int) -> str:
        """Return the words for how things stand while that exercise is on the board."""
        raise NotImplementedError

    def address(self) -> Options | None:
        """Return the parameters that lead back to the first unsolved exercise, or None if the opening ones do."""
        return None

    def miss(self) -> None:
        """Hear of a wrong answer, or of a request for help, before the exercise is solved."""

    def record(self, right: bool, seconds: float) -> None:
        self.answers.append((right, seconds))

    def is_over(self) -> bool:
        return 0 < self.length == len(self.answers)


class LessonSeries(Series):
    """A lesson's examples, and then a few of its drills. It begins at the number `task`, if it has such a task."""

    def __init__(self, progress: Progress, idea: str, seed: str, task: str = "") -> None:
        super().__init__(progress)
        self.idea = idea
        self.name = _("Lesson {number}", number=IDEAS.index(idea) + 1)
        self.title = lesson_title(idea)
        self._examples = LESSONS[idea].examples
        self._seed = seed
        self.length = len(self._examples) + DRILLS_IN_A_LESSON
        if task in [str(index + 1) for index in range(self.length)]:
            self.answers = [(False, 0.0)] * (int(task) - 1)

    def address(self) -> Options | None:
        return {"learn": self.idea, "seed": self._seed, "task": str(len(self.answers) + 1)} if self.answers else None

    def exercise(self) -> Work[Exercise]:
        index = len(self.answers)
        if index >= len(self._examples):
            return (yield from _drill(self.idea, self._seed, index - len(self._examples)))
        example = self._examples[index]
        board = read_board(example.board)
        framed = [board.grid.cell(row, col) for row, col in example.framed]
        return Exercise((yield from make_task(board, example.goal)), example.words, self.idea, framed)

    def status(self, index: int) -> str:
        if self.is_over():
            return _("You have finished this lesson.")
        return _("Task {task} of {tasks}.", task=index + 1, tasks=self.length)

    def record(self, right: bool, seconds: float) -> None:
        super().record(right, seconds)
        if self.is_over():
            self._progress.raise_to(DONE, self.idea, 1)


class DrillSeries(Series):
    """Timed drills of one idea, without end."""

    is_timed = True

    def __init__(self, progress: Progress, idea: str, seed: str) -> None:
        super().__init__(progress)
        self.idea = idea
        self.name = _("Drills")
        self.title = _("Drills: {lesson}", lesson=LESSONS[idea].title)
        self._seed = seed
        self._streak = 0

    def exercise(self) -> Work[Exercise]:
        return _drill(self.idea, self._seed, len(self.answers))

    def status(self, index: int) -> str:
        if not self.answers:
            return _("Each drill is timed. Space or Enter brings the next.")
        count, right = len(self.answers), sum([right for right, _seconds in self.answers])
        return _(
            "Right at the first try: {right} of {count} ({percent}%). Mean time: {seconds} s.",
            right=right,
            count=count,
            percent=number(100 * right / count),
            seconds=number(sum([seconds for _right, seconds in self.answers]) / count, 1),
        )

    def record(self, right: bool, seconds: float) -> None:
        super().record(right, seconds)
        self._streak = self._streak + 1 if right else 0
        self._progress.raise_to(STREAK, self.idea, self._streak)


class MistakeSeries(Series):
    """A series of the `mistakes` that have not been put right yet. If all have, it goes through them again."""

    def __init__(self, progress: Progress, mistakes: list[Mistake]) -> None:
        super().__init__(progress)
        practised = progress.table(PRACTISED)
        self.name = self.title = _("My mistakes")
        self.idea, count = most_missed(mistakes)
        self._summary = ngettext(
            "What you miss most, in {missed} of {count} mistake: {lesson}.",
            "What you miss most, in {missed} of {count} mistakes: {lesson}.",
            len(mistakes),
            missed=count,
            lesson=LESSONS[self.idea].title,
        )
        self._mistakes = [mistake for mistake in mistakes if mistake.name not in practised] or mistakes
        self.length = len(self._mistakes)

    def address(self) -> Options:
        return {"learn": MISTAKES}

    def exercise(self) -> Work[Exercise]:
        mistake = self._mistakes[len(self.answers)]
        goal = BEST_GUESS if mistake.idea == GUESS else ONE_SAFE
        prompt = _("In one of your games, you opened the framed cell here.") + " " + GOAL_PROMPTS[goal]
        return Exercise((yield from make_task(mistake.position, goal)), prompt, mistake.idea, [mistake.cell])

    def status(self, index: int) -> str:
        return _("Task {task} of {tasks}.", task=index + 1, tasks=self.length) + " " + self._summary

    def record(self, right: bool, seconds: float) -> None:
        self._progress.raise_to(PRACTISED, self._mistakes[len(self.answers)].name, int(right))
        super().record(right, seconds)


def lesson_title(idea: str) -> str:
    return f"{IDEAS.index(idea) + 1}. {LESSONS[idea].title}"


def _drill(idea: str, seed: str, index: int) -> Work[Exercise]:
    board, lesson = (yield from make_drill(idea, numbered_seed(seed, index + 1))), LESSONS[idea]
    return Exercise((yield from make_task(board, lesson.goal)), lesson.reminder, idea, [])
