"""What the player has begun to train at each level, and whether it has got better since."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from ...core.rules import CLASSIC
from ..storage.documents import DRAFT
from .advice import advise, last_games
from .habits import HABITS, WASTED, Figure, figure_of, moves

if TYPE_CHECKING:
    from ...core.work import Work
    from ..statistics.measure_table import Result
    from ..statistics.summary import Summary
    from ..storage.results import Results
    from ..storage.store import Fields, Store
    from .advice import Advice

KEY, VERSION = DRAFT + "coach", 1
GAMES_TO_TELL, FEWEST_WITH_HABIT = 10, 5
SURE = 3  # standard errors. More than usual, since the player looks after every game, and a bad run prompts advice
LEAST_CHANGE = 0.05
TOO_SOON, BETTER, WORSE, UNCLEAR = "too soon", "better", "worse", "unclear"


class Training:
    """A habit in training, and its figure `before`. Games with an id past `began` have been played since."""

    def __init__(self, habit: str, began: str, before: Figure) -> None:
        self.habit = habit
        self.began = began
        self.before = before


class Change:
    """The `verdict` on a training, from the figure `now`. It is too soon while any games are still `needed`."""

    def __init__(self, training: Training, games: list[Result]) -> None:
        self.habit, self.before = training.habit, training.before.value
        # A game without the pattern, jump or guess says nothing about it, but one without waste does.
        since = [game for game in games if game["id"] > training.began]
        telling = [game for game in since if self.habit == WASTED or moves(self.habit, game)]
        self.needed = max(0, GAMES_TO_TELL - len(since), FEWEST_WITH_HABIT - len(telling))
        now = figure_of(self.habit, telling)
        self.now = now.value if now else 0.0
        if self.needed or not now:
            self.verdict = TOO_SOON
            return
        noise = max(SURE * sqrt(now.error**2 + training.before.error**2), LEAST_CHANGE * self.before)
        self.verdict = UNCLEAR if abs(self.now - self.before) <= noise else BETTER if self.now < self.before else WORSE


class Trainings:
    """The stored trainings: one for each level, and which level's was taken up last."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def at(self, level: str) -> Training | None:
        fields = self._levels().get(level)
        if not isinstance(fields, dict) or fields.get("habit") not in HABITS or type(fields.get("began")) is not str:
            return None
        numbers = [fields.get("figure", ""), fields.get("error", "")]
        if not all(type(one) in (int, float) and 0 <= one < 1e12 for one in numbers):
            return None
        return Training(fields["habit"], fields["began"], Figure(fields["figure"], fields["error"]))

    def latest_level(self) -> str:
        return str(self._store.read_json(KEY, VERSION).get("latest", ""))

    def is_begun(self, level: str, advice: Advice) -> bool:
        training = self.at(level)
        return bool(training and training.habit == advice.habit)

    def take_up(self, level: str, advice: Advice, began: str) -> None:
        """Begin a training. One that is under way keeps its beginning, so that the whole change is seen."""
        levels = self._levels()
        if not self.is_begun(level, advice):
            levels[level] = {"habit": advice.habit, "began": began, "figure": advice.figure, "error": advice.error}
        self._store.write_json(KEY, VERSION, {"latest": level, "levels": levels})

    def _levels(self) -> Fields:
        levels = self._store.read_json(KEY, VERSION).get("levels")
        return levels if isinstance(levels, dict) else {}


def new_advice(results: Results, summary: Summary, result: Result) -> Work[Advice | None]:
    """Return the advice at the level of a game that was played without help, unless its training has begun."""
    if result["assisted"] or result["game"] != CLASSIC.name:
        return None
    games, _is_due = yield from last_games(results, summary, result["level"])
    advice = advise(games)
    return None if advice and Trainings(results.store).is_begun(result["level"], advice) else advice
