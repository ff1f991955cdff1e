"""What a long history of puzzle tries costs on MicroPython, against a history a tenth as long."""

from __future__ import annotations

import subprocess
from statistics import median

from . import report
from .solver import RUNNER

SHORT, LONG = 1000, 10_000
SCRIPT = """
import time
from engine.play.learn.progress import Progress
from engine.play.puzzles.ladder import DAY_MS, LadderSeries
from tests.support.climbers import FIRST_DAY, long_history
from tests.support.device import Storage, Tab

def run():
    series = LadderSeries(Progress(Tab(Storage(long_history({tries}))).store), lambda: FIRST_DAY * DAY_MS)
    for number in range(20):
        yield
        began = time.ticks_ms()
        yield from series.exercise()
        series.record(number % 4 > 0, 1.0)
        print(time.ticks_diff(time.ticks_ms(), began))

steps = run()
"""


def main() -> None:
    report.heading(f"The ladder after {LONG:,} tries, on MicroPython")
    short, long = _times(SHORT), _times(LONG)
    report.ratio("The first puzzle of a visit, which counts every try", long[0], short[0], f"{SHORT:,}", 12)
    report.ratio("Choosing a later one, and storing its try", median(long[1:]), median(short[1:]), f"{SHORT:,}", 2)


def _times(tries: int) -> list[float]:
    command = ["node", str(RUNNER), "micropython"]
    done = subprocess.run(command, input=SCRIPT.format(tries=tries), capture_output=True, text=True, check=True)
    return [float(line) for line in done.stdout.split()]
