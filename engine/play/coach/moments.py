"""The slowest easy moves or jumps of the player's last games, as timed tasks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.game import Game
from ...core.grid import OUTSIDE
from ...core.record import MARK
from ...solver.move_kinds import NUMBER, PAIR
from ...solver.pace import pace
from ...text import _, number
from ..learn.goals import GOAL_PROMPTS, ONE_MINE, ONE_SAFE
from ..learn.ideas import MINES, SAFE
from ..learn.series import SLOWEST, Exercise, Series
from ..learn.task import make_task
from ..storage.replays import read_replay
from .advice import last_games
from .habits import JUMP, moves
from .training import Trainings

if TYPE_CHECKING:
    from ...core.record import Record
    from ...core.work import Work
    from ...solver.pace import Pace
    from ..learn.progress import Progress
    from ..session.options import Options
    from ..storage.history import History

MOST_GAMES, MOST_IN_A_GAME = 5, 2


class Moment:
    """The next move of a game, as a task: the `position` before it, and the `last` cell pressed till then."""

    def __init__(self, game: Game, time_ms: int) -> None:
        played = game.record.moves
        self.position = game.position()
        self.goal = ONE_MINE if played[game.cursor][1] == MARK else ONE_SAFE
        self.last = [cell for _time, _action, cell in played[: game.cursor] if cell != OUTSIDE][-1]
        self.time_ms = time_ms


def slowest_moments(history: History) -> Work[list[Moment]]:
    """Return the moments for the training that was taken up last, from its newest games."""
    store = history.saves.store
    trainings = Trainings(store)
    level = trainings.latest_level()
    training = trainings.at(level)
    if not training:
        return []
    games, _is_due = yield from last_games(history.results, (yield from history.summarise()), level)
    jumps = training.habit == JUMP
    moments: list[Moment] = []
    for game in games:
        if len(moments) >= MOST_GAMES * MOST_IN_A_GAME:
            break
        if not jumps or moves(JUMP, game):
            try:
                record = yield from read_replay(store, game["id"])
            except InputError:
                continue  # a damaged replay
            for _share in _add_moments(record, jumps, moments) if record else ():
                yield len(moments) / (MOST_GAMES * MOST_IN_A_GAME)
    return moments[: MOST_GAMES * MOST_IN_A_GAME]


def _add_moments(record: Record, jumps: bool, moments: list[Moment]) -> Work[None]:
    found = yield from pace(record)
    slow = [index for index, _lost_ms in found.costliest(len(record.moves)) if _fits(found, index, jumps)]
    game = Game(record, 0)
    for index in sorted(slow[:MOST_IN_A_GAME]):
        while game.cursor < index:
            game.step()
            yield 0
        moments.append(Moment(game, found.charged_ms[index]))


def _fits(found: Pace, index: int, jumps: bool) -> bool:
    """Return whether a move is of the kind in training. It has to have a proof, or the task might have no answer."""
    return found.jumps[index] == jumps and found.kinds[index] in ((NUMBER, PAIR) if jumps else (NUMBER,))


class MomentSeries(Series):
    """A series of slow moments, each timed against what it took in the game."""

    is_timed = True

    def __init__(self, progress: Progress, moments: list[Moment]) -> None:
        super().__init__(progress)
        self.name = self.title = _("Slowest moments")
        self.idea = SAFE
        self.length = len(moments)
        self._moments = moments

    def address(self) -> Options:
        return {"learn": SLOWEST}

    def exercise(self) -> Work[Exercise]:
        moment = self._moments[len(self.answers)]
        prompt = _("In one of your games, you had just pressed the framed cell.") + " " + GOAL_PROMPTS[moment.goal]
        task = yield from make_task(moment.position, moment.goal)
        return Exercise(task, prompt, MINES if task.wants_flags else SAFE, [moment.last])

    def status(self, index: int) -> str:
        words = _("Task {task} of {tasks}.", task=index + 1, tasks=self.length)
        then = number(self._moments[index].time_ms / 1000, 1)
        words += " " + _("In the game it took you {seconds} s.", seconds=then)
        if index < len(self.answers) and self.answers[index][0]:
            words += " " + _("This time: {seconds} s.", seconds=number(self.answers[index][1], 1))
        return words
