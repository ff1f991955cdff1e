"""Dealing and odds on Expert, on CPython and on MicroPython, against ms_toollib in the same run."""

from __future__ import annotations

import subprocess
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import ms_toollib

from engine.core.deal import blank_board, deal_random
from engine.core.game import Game
from engine.core.position import HIDDEN
from engine.core.record import OPEN, Record
from engine.core.work import finish
from engine.play.session.options import read_setup
from engine.solver.bot.strategy import first_cell, next_cells

from . import report
from .solver_trials import EXPERT, MINES, START, analyses, cpu_ms, deals, time_each

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from engine.core.work import Work

    Run = Callable[[], list[float]]  # gives the milliseconds of each trial

DEALS = 300
GAMES = 40
ROUNDS = 3
PEER_COVERED = 10
PEER_TRIES = 1_000_000
RUNNER = Path(__file__).parents[1] / "tests/support/interpreter.mjs"
SCRIPT = """
from bench.solver_trials import analyses, deals, time_each

def run():
    # Untimed, while Node compiles the interpreter.
    yield from time_each(deals(40), float)
    yield from time_each({trials}, print)

steps = run()
"""


def main() -> None:
    report.heading("Solver, in CPU time")
    _compare(
        "No-guess Expert",
        limits=(0.5, 4),
        peer=lambda: [_timed(_peer_deal) for _ in range(DEALS)],
        cpython=lambda: _on_cpython(deals(DEALS)),
        micropython=lambda: _on_micropython(f"deals({DEALS})"),
    )
    views = _positions_from_play()
    with TemporaryDirectory() as folder:
        file = Path(folder, "views")
        file.write_bytes(b"".join(views))
        _compare(
            f"Odds of {len(views)} Expert positions",
            limits=(0.6, 2.5),
            peer=lambda: [_timed(_peer_odds(view)) for view in views],
            cpython=lambda: _on_cpython(analyses(str(file))),
            micropython=lambda: _on_micropython("analyses('/data/views')", file),
        )


def _positions_from_play() -> list[bytes]:
    """The position before each of the bot's turns, in games on random boards."""
    setup = read_setup({"level": "expert"})
    start = first_cell(setup.grid, setup.first)
    views = []
    for number in range(GAMES):
        game = Game(Record(blank_board(setup, f"bench {number}")))
        game.deal(deal_random(game.board, start, setup.first, f"bench {number}"))
        game.play((0, OPEN, start))
        while not game.outcome:
            views.append(game.position().shown)
            for cell in finish(next_cells(game.position())):
                game.play((0, OPEN, cell))
    return views


def _peer_deal() -> None:
    _, succeeded = ms_toollib.laymine_solvable(EXPERT.height, EXPERT.width, MINES, *START, PEER_TRIES)
    if not succeeded:
        raise RuntimeError("ms_toollib dealt no board")


def _peer_odds(view: bytes) -> Callable[[], object]:
    cells = [PEER_COVERED if value == HIDDEN else value for value in view]
    rows = [cells[left : left + EXPERT.width] for left in range(0, EXPERT.size, EXPERT.width)]
    return lambda: ms_toollib.cal_probability_onboard(rows, MINES)


def _timed(call: Callable[[], object]) -> float:
    began = cpu_ms()
    call()
    return cpu_ms() - began


def _on_cpython(trials: Iterator[Work[object]]) -> list[float]:
    times: list[float] = []
    for _ in time_each(trials, times.append):
        pass
    return times


def _on_micropython(trials: str, *files: Path) -> list[float]:
    command = ["node", str(RUNNER), "micropython", *map(str, files)]
    done = subprocess.run(command, input=SCRIPT.format(trials=trials), stdout=subprocess.PIPE, text=True, check=True)
    return [float(line) for line in done.stdout.split()]


def _compare(what: str, *, limits: tuple[float, float], peer: Run, cpython: Run, micropython: Run) -> None:
    """Report our times on each interpreter against the peer's. `limits` are CPython's and MicroPython's."""
    # The three run in turn, so that a slow spell of the machine falls on all of them.
    peer_ms, cpython_ms, micropython_ms = [], [], []
    for _ in range(ROUNDS):
        peer_ms += peer()
        cpython_ms += cpython()
        micropython_ms += micropython()
    _report(f"{what}, CPython", cpython_ms, peer_ms, limits[0])
    _report(f"{what}, MicroPython", micropython_ms, peer_ms, limits[1])


def _report(what: str, ours_ms: list[float], peer_ms: list[float], limit: float) -> None:
    report.ratio(f"{what}, median", median(ours_ms), median(peer_ms), "ms_toollib", limit)
    report.ratio(f"{what}, mean", mean(ours_ms), mean(peer_ms), "ms_toollib", limit)
