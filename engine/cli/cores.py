"""Shares work out among the processor's cores."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    from ..core.work import T, Work

    Job = TypeVar("Job")

MOST_WINDOWS_WORKERS = 61  # Python refuses more there


def on_every_core(function: Callable[[Job], T], jobs: Sequence[Job]) -> Work[list[T]]:
    """Return the function's result for each job, in their order. If a process dies it raises BrokenExecutor."""
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(min(count_cores(), len(jobs)), initializer=_follow_parent)
    results = []
    try:
        for future in [pool.submit(function, job) for job in jobs]:
            results.append(future.result())
            yield len(results) / len(jobs)
    finally:
        for process in set(multiprocessing.active_children()) - others:
            process.kill()  # it may be in an endless loop
        pool.shutdown()
    return results


def count_cores() -> int:
    """Return how many cores the workers can use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_WINDOWS_WORKERS) if sys.platform == "win32" else cores


def _follow_parent() -> None:
    """Make a worker end when the command does, even if that is killed and cannot tidy up."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process, and the first one ends the rest
    threading.Thread(target=end_with_parent, daemon=True).start()
