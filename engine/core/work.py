"""Long work is a generator: it yields its progress, from 0 to 1, every few milliseconds, and returns its result.

The page runs it in slices. Budgets count steps and never seconds, so that one seed gives one board on every device.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    T = TypeVar("T")
    Work = Generator[float, None, T]


def finish(work: Work[T]) -> T:
    """Run work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
