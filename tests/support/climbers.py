"""Simulated players of the puzzle ladder. It runs on every interpreter."""

from engine.core.seeded_random import SeededRandom
from engine.core.work import finish
from engine.play.learn.progress import Progress
from engine.play.puzzles import pack
from engine.play.puzzles.attempts import MISSED, PER_RECORD, PUZZLES, SOLVED
from engine.play.puzzles.ladder import DAY_MS, LadderSeries
from engine.play.storage.store import versioned
from tests.support.device import Storage, Tab

FIRST_DAY = 20_800


class Climber:
    """A tab with the ladder open, and its first puzzle on the board."""

    def __init__(self, storage=None, day=FIRST_DAY, seed="", task=""):
        self.storage = storage or Storage()
        self.tab = Tab(self.storage)
        self.day = day
        self.series = LadderSeries(Progress(self.tab.store), lambda: self.day * DAY_MS + 0.5, seed, task)
        self.next()

    def next(self):
        self.position = finish(self.series.exercise()).task.position
        self.size = int(self.status().split()[1])

    def status(self):
        return self.series.status(len(self.series.answers))

    def play(self, outcomes):
        """Solve a puzzle at the first try for each "+", and after a miss for each "-". Return their positions."""
        positions = []
        for outcome in outcomes:
            positions.append(self.position)
            if outcome == "-":
                self.series.miss()
            self.series.record(outcome == "+", 1.0)
            self.next()
        return positions

    def climb(self, count, strength, spread=1.0, seed=""):
        """Play as one who solves half the puzzles of size `strength`. Return each size, and whether it was solved."""
        chance, tries = SeededRandom(seed), []
        for _ in range(count):
            solved = chance.below(1000) < 1000 / (1 + 3 ** ((self.size - strength) / spread))
            tries.append((self.size, solved))
            self.play("+" if solved else "-")
        return tries


def long_history(count):
    """The records of so many tries, thirty a day, of which one in four was missed."""
    records = {}
    for number in range(1, count + 1):
        size = 4 + number % 5
        name = f"{number} {size} {pack.puzzle_id(size, number // 5 % pack.count(size))}"
        fields = records.setdefault(f"{PUZZLES}{number // PER_RECORD:05}", {SOLVED: {}, MISSED: {}})
        fields[SOLVED if number % 4 else MISSED][name] = FIRST_DAY - (count - number) // 30
    return {key: versioned(1, fields) for key, fields in records.items()}
