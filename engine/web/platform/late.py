"""Code that the first move does not need, fetched when it is first used.

A late part is a function that imports what it needs inside its body. The build packs those imports under the function's
name, so mypy follows every call, and no list of files is kept by hand.
"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Generic, TypeVar

from ...core.errors import PlayerError
from .browser import callback, host, report
from .runner import Runner

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.work import Work

    Failed = Callable[[Exception], object]

T = TypeVar("T")

_fetched: set[str] = set()
_waiting: dict[str, list[tuple[Callable[[], object], Failed]]] = {}


class Late(Generic[T]):
    """The one object that a late part makes."""

    def __init__(self, make: Callable[[], T]) -> None:
        self.value: T | None = None  # until it is first used
        self._make = make

    def use(self, action: Callable[[T], object], failed: Failed = report) -> None:
        """Hand the object to `action`: at once if its code is here, else when that has come."""
        _when_fetched(self._make.__name__, lambda: action(self.now()), failed)

    def now(self) -> T:
        """Return the object, inside another late part: the build sends this part's code along with that one's."""
        if self.value is None:
            self.value = self._make()
        return self.value

    def start(self) -> None:
        """Make the object in the background. The player has not asked for it, so a failure goes unsaid."""
        self.use(ignore, ignore)


def fetch(part: Callable[[], T], then: Callable[[T], object], failed: Failed = report) -> None:
    """Hand `then` what a late part returns."""
    _when_fetched(part.__name__, lambda: then(part()), failed)


def ignore(_anything: object) -> None:
    pass


def _when_fetched(name: str, then: Callable[[], object], failed: Failed) -> None:
    if name in _fetched:
        then()
    elif name in _waiting:
        _waiting[name].append((then, failed))
    else:
        _waiting[name] = [(then, failed)]
        host.fetchPart(name, _on_arrival)


def _arrived(name: str, problem: str, modules: str) -> None:
    def deliver(_result_or_error: object) -> None:
        _deliver(name, problem)  # a module that failed fails again there, for whoever asked for it

    getattr(sys, "path_importer_cache", {}).clear()  # Pyodide remembers what a folder held
    Runner().start(_import_each(modules.split()), deliver, deliver, at_once=False)


def _import_each(modules: list[str]) -> Work[None]:
    """Import the modules one at a time, since compiling a whole part at once would hold up the page."""
    for module in modules:
        __import__(module)
        yield 0


def _deliver(name: str, problem: str) -> None:
    waiting = _waiting.pop(name)
    if not problem:
        _fetched.add(name)
    for then, failed in waiting:
        if problem:
            failed(
                PlayerError(
                    "Part of the game did not load ({cause}). Check the connection and try again.", cause=problem
                )
            )
        else:
            then()


_on_arrival = callback(_arrived)
