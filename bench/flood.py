"""A flood over a whole board: the engine's time on MicroPython, and how long the page goes without answering."""

from __future__ import annotations

import subprocess
from statistics import median

from . import report
from .page import open_page, served, traced_tasks
from .solver import RUNNER

SIDES = {100: 75, 141: 150}
ROUNDS = 9
SCRIPT = """
import time
from engine.core.board import laid_board
from engine.core.game import Game
from engine.core.grid import Grid
from engine.core.record import OPEN, Record
from engine.core.rules import CLASSIC

def run():
    for side in {sides} * {rounds}:
        game = Game(Record(laid_board(CLASSIC, Grid(side, side), bytes(side * side - 1) + b"\\x01")))
        yield
        began = time.ticks_ms()
        game.play((0, OPEN, 0))
        print(time.ticks_diff(time.ticks_ms(), began))
        yield

steps = run()
"""
HUGE_GAME = """async () => {
  location.hash = "width=100&height=100&mines=0&deal=random";
  await until(() => document.getElementById("level-name").textContent.includes("100"));
  await painted();
  wrap().firstChild.click();
  await until(() => wrap().dataset.state === "won");
  await painted();
}"""


def main() -> None:
    report.heading("A flood over a whole board, on MicroPython")
    script = SCRIPT.format(sides=list(SIDES), rounds=ROUNDS)
    done = subprocess.run(
        ["node", str(RUNNER), "micropython"], input=script, capture_output=True, text=True, check=True
    )
    times = [float(line) for line in done.stdout.split()]
    small, large = (median(times[first :: len(SIDES)]) for first in range(len(SIDES)))
    for (side, limit), took in zip(SIDES.items(), (small, large)):
        report.absolute(f"The engine, {side} by {side}", took, "ms", limit)
    report.ratio("Twice the cells", large, small, "half as many")
    with served() as (browser, server):
        page = open_page(browser, server.url)
        with traced_tasks(browser, page) as tasks:
            page.evaluate(HUGE_GAME)
        note = f"{sum(ms > 50 for ms in tasks)} over 50 ms; {sum(tasks):,.0f} ms of work in all"
        report.absolute("Longest task: a new 100 by 100 board, and its flood", max(tasks), "ms", None, note)
