"""Runs long work in slices, so that the page answers in between and MicroPython can collect garbage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.work import WAITING
from .browser import callback, host, now, report

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from ...core.work import Work

    T = TypeVar("T")

    Job = tuple[Work[Any], Callable[[Any], object], Callable[[Exception], object], Callable[[float], object]]

SLICE_MS = 8
PATIENCE_MS = 200  # work that ends sooner shows no progress

_parked: set[Runner] = set()  # those whose work waits for a reply


def wake_parked() -> None:
    """Give each runner that waits for a reply another turn, because one has come."""
    while _parked:
        _parked.pop().queue_turn()


class Runner:
    """A runner of one piece of work at a time. Make one for each purpose, once."""

    def __init__(self) -> None:
        self._on_turn = callback(self._turn)
        self._queued = False
        self._job: Job | None = None
        self._began = self._share = 0.0

    def start(
        self,
        work: Work[T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object] = report,
        progress: Callable[[float], object] | None = None,
        at_once: bool = True,
    ) -> None:
        """Run work in place of any other. With `at_once` the first slice runs now, so quick work is done on return."""
        self.cancel()
        self._job = (work, done, failed, progress or self.show_progress)
        self._began, self._share = now(), 0.0
        if at_once:
            self._slice()
        else:
            self.queue_turn()

    def cancel(self) -> None:
        self._job = None

    def busy(self) -> bool:
        return self._job is not None

    def show_progress(self, share: float) -> None:
        """Show the progress of slow work that was started with no `progress` of its own."""

    def queue_turn(self) -> None:
        if not self._queued:
            self._queued = True
            host.soon(self._on_turn)

    def _turn(self) -> None:
        self._queued = False
        self._slice()

    def _slice(self) -> None:
        if not self._job:
            return
        work, done, failed, progress = self._job
        until = now() + SLICE_MS
        try:
            while (share := next(work)) != WAITING:
                self._share = share
                if now() >= until:
                    break
        except StopIteration as end:
            self.cancel()
            result = end.value
        except Exception as error:
            self.cancel()
            failed(error)
            return
        else:
            if share == WAITING:
                _parked.add(self)
            else:
                self.queue_turn()
            if until - self._began > PATIENCE_MS:
                progress(self._share)
            return
        done(result)
