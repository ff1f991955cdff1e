"""The learner's path: its stops in order, and which of them comes next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .ideas import IDEAS
from .lessons import LESSONS
from .progress import DONE, STREAK

if TYPE_CHECKING:
    from ..session.options import Options
    from .progress import Progress

PATH = {"learn": ""}  # the address of the path itself
LADDER, RUSH = {"puzzle": ""}, {"puzzle": "rush"}  # where it leads once the lessons end


class Stop:
    """A stop on the path, which `address` opens. It may have `drills` beside it, with the most right in a row."""

    def __init__(self, title: str, address: Options, done: bool, drills: Options | None, streak: int) -> None:
        self.title = title
        self.address = address
        self.done = done
        self.drills = drills
        self.streak = streak


def path_of(progress: Progress) -> list[Stop]:
    """Return the stops in order, as they stand for this learner."""
    done, streaks = progress.table(DONE), progress.table(STREAK)
    return [
        Stop(LESSONS[idea].title, {"learn": idea}, idea in done, {"drill": idea}, streaks.get(idea, 0))
        for idea in IDEAS
    ]


def next_stop(stops: list[Stop]) -> Stop | None:
    """Return the first stop that is not done, if there is one."""
    left = [stop for stop in stops if not stop.done]
    return left[0] if left else None


def stop_after(stops: list[Stop], address: Options) -> Stop | None:
    """Return the stop that follows the one at an address, done or not. The last has none."""
    later = stops[[stop.address for stop in stops].index(address) + 1 :]
    return later[0] if later else None
