"""The stored tries at the ladder's puzzles, and the standing that they add up to.

Each try is numbered one above the highest that its tab knew of, so their order owes nothing to the clock. A record
holds a hundred numbers, so storing a try costs the same however many came before.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..learn.progress import Progress
from ..storage.documents import PROGRESS
from .pack import SIZES
from .rating import FIRST_RATING, rating_after

if TYPE_CHECKING:
    from ...core.work import Work
    from ..storage.store import Store

    Try = tuple[int, int, str, bool, int]  # its number, the puzzle's size and id, whether it was solved, and the day

PUZZLES = PROGRESS + "puzzles:"
PER_RECORD = 100
SOLVED, MISSED = "solved", "missed"  # by "NUMBER SIZE ID": the day. A try that is in both was missed


class Standing:
    """What some tries add up to, taken in order. Its tables are by size, and then by a puzzle's id."""

    def __init__(self) -> None:
        self.rating = FIRST_RATING
        self.number = 0  # of the latest try
        self.last_return = 0  # the number of the latest try at a puzzle that had been missed
        self.times: dict[int, dict[str, int]] = {size: {} for size in SIZES}  # how often it was tried
        self.latest: dict[int, dict[str, int]] = {size: {} for size in SIZES}  # the number of its latest try
        self.missed: dict[int, dict[str, int]] = {size: {} for size in SIZES}  # the day, if that try was a miss
        self._misses = 0

    def add(self, one: Try) -> None:
        number, size, puzzle, solved, day = one
        times, missed = self.times[size], self.missed[size]
        if missed.pop(puzzle, None) is None:
            self.rating = rating_after(self.rating, self._misses, size, solved)
            self._misses += not solved
        else:
            self.last_return = number  # its answer has been seen, so it is not rated
        if not solved:
            missed[puzzle] = day
        times[puzzle] = times.get(puzzle, 0) + 1
        self.number = self.latest[size][puzzle] = number


class Attempts:
    """The player's tries. With no store, as in an embed, the `standing` lasts only as long as this object."""

    def __init__(self, store: Store | None) -> None:
        self._store = store
        self._start_again()

    def add(self, one: Try) -> None:
        """Store a try, unless another tab has made it already. It is in the standing after `catch_up`."""
        if not self._store:
            self.standing.add(one)
            return
        number, size, puzzle, solved, day = one
        record, name = Progress(self._store, f"{PUZZLES}{number // PER_RECORD:05}"), f"{number} {size} {puzzle}"
        if name not in record.table(SOLVED) and name not in record.table(MISSED):
            record.raise_to(SOLVED if solved else MISSED, name, day)

    def catch_up(self) -> Work[None]:
        """Bring the standing up to date. All is counted again only if a try has arrived among the counted ones."""
        store = self._store
        while store and (changed := self._changed(store)):
            for key in changed:
                if not self._count(store, key):
                    self._start_again()
                    break
                yield 0

    def _start_again(self) -> None:
        self.standing = Standing()
        self._texts: dict[str, str] = {}  # of the records, as they were counted
        self._last_key = ""
        self._last_tries: list[Try] = []

    def _changed(self, store: Store) -> list[str]:
        keys = store.keys(PUZZLES)
        gone = list(set(self._texts).difference(keys))
        return gone + [key for key in keys if store.read(key) != self._texts.get(key, "")]

    def _count(self, store: Store, key: str) -> bool:
        """Add a record's new tries to the standing. Return False if they do not simply follow the counted ones."""
        tries = _tries_in(Progress(store, key))
        counted = self._last_tries if key == self._last_key else []
        text = store.read(key)
        if key < self._last_key or tries[: len(counted)] != counted or not text:
            return False
        for one in tries[len(counted) :]:
            self.standing.add(one)
        self._texts[key], self._last_key, self._last_tries = text, key, tries
        return True


def _tries_in(record: Progress) -> list[Try]:
    """Return a record's tries in order, without any whose name makes no sense."""
    days, missed = record.table(SOLVED), record.table(MISSED)
    days.update(missed)
    tries = []
    for name, day in days.items():
        try:
            number, size, puzzle = name.split(" ")
            if int(size) in SIZES:
                tries.append((int(number), int(size), puzzle, name not in missed, day))
        except ValueError:
            continue
    return sorted(tries)
