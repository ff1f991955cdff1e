"""The solver's timed work. It runs as it is on CPython and, in Node, on MicroPython."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING

from engine.core.deal import blank_board
from engine.core.grid import Grid
from engine.core.position import Position
from engine.core.rules import CLASSIC
from engine.play.session.options import read_setup
from engine.solver.dealing.no_guess import deal_no_guess
from engine.solver.inference.odds import odds

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from engine.core.work import Work

EXPERT = Grid(30, 16)
MINES = 99
START = (8, 15)


def cpu_ms() -> float:
    if sys.implementation.name != "micropython":
        return time.process_time() * 1000
    import js

    usage = js.process.cpuUsage()
    return float(usage.user + usage.system) / 1000


def deals(count: int) -> Iterator[Work[object]]:
    setup = read_setup({"level": "expert"})
    for number in range(count):
        seed = f"bench {number}"
        yield deal_no_guess(blank_board(setup, seed), EXPERT.cell(*START), setup.first, seed)


def analyses(path: str) -> Iterator[Work[object]]:
    """Yield the work of the odds for each position in a file, which has what each cell shows."""
    with open(path, "rb") as views:
        while shown := views.read(EXPERT.size):
            yield odds(Position(CLASSIC, EXPERT, (MINES,), shown))


def time_each(trials: Iterator[Work[object]], note: Callable[[float], object]) -> Iterator[None]:
    """Notes each trial's CPU time. The time runs past the yield, where MicroPython collects its garbage."""
    for trial in trials:
        began = cpu_ms()
        for _ in trial:
            pass
        yield
        note(cpu_ms() - began)
