"""Long work is a generator: it yields its progress, from 0 to 1, every few milliseconds, and returns its result.

The page runs it in slices. Budgets count steps and never seconds, so that one seed gives one board on every device.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeVar

    T = TypeVar("T")
    Work = Generator[float, None, T]

WAITING = -1.0  # yielded in place of progress by work that cannot go on until a reply has come


def wait_for(ask: Callable[[Callable[[T], object]], object]) -> Work[T]:
    """Return the reply to a request. `ask` makes the request, given the function that takes the reply."""
    replies: list[T] = []
    ask(replies.append)
    while not replies:
        yield WAITING
    return replies[0]


def finish(work: Work[T]) -> T:
    """Run work to its end, and return its result. Work that has to wait needs a Runner."""
    while True:
        try:
            if next(work) == WAITING:
                raise AssertionError("no reply can come while this runs")
        except StopIteration as done:
            result: T = done.value
            return result
