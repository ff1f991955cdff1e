"""A game's pace on MicroPython, and `analyse` on a folder against the same files without their pace."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from engine.cli.cores import count_cores
from engine.core.deal import blank_board, deal_random
from engine.core.game import Game
from engine.core.record import MARK, OPEN, Record
from engine.core.work import finish
from engine.formats.links.link import write_link
from engine.play.session.options import read_setup
from engine.solver.bot.strategy import first_cell, next_cells
from engine.solver.inference.budget import Budget
from engine.solver.inference.deduce import use_local_rules
from engine.solver.inference.survey import read_position
from tests.support.interpreters import ROOT, run_script
from tests.support.replays import MOVE_MS, file_of, with_track

from . import report

GAMES = 20
FILES = 1000
POINTER_EVENTS = 8000  # public Expert replays have about 7,000 to 10,000
EXPERT = {"level": "expert"}
TEN_EXPERTS = {"width": "96", "height": "50", "mines": "990"}
WITHOUT_PACE = """
import sys
from argparse import Namespace
from engine.cli import analyse, facts
facts._of_pace = lambda record: {}
for name in sys.argv[1:]:
    analyse.run(Namespace(files=[name], json=True, csv=None, mines=None, cut=None))
"""


def main() -> None:
    report.heading("Pace, in CPU time")
    games = [_won_game(EXPERT, f"bench {number}") for number in range(GAMES)]
    _on_micropython("An Expert game", games, 1000)
    _on_micropython("Ten times the cells", [_won_game(TEN_EXPERTS, "bench")], None)
    _folder(games)


def _won_game(options: dict[str, str], seed: str) -> Record:
    """A win on a random board, with flags. As people do, it takes what single numbers prove before all else."""
    setup = read_setup(options)
    game, start = Game(Record(blank_board(setup, seed))), first_cell(setup.grid, setup.first)
    game.deal(deal_random(game.board, start, setup.first, seed))
    cells = [start]
    while not game.outcome:
        for cell in cells:
            if game.layout[cell]:  # a guess that would lose gives way to a lucky one
                cell = next(safe for safe in range(game.grid.size) if not (game.layout[safe] or game.is_open(safe)))
            if not game.is_open(cell):
                game.play((game.cursor * MOVE_MS, OPEN, cell))
            for mine in game.forced_mines(cell):
                game.play((game.cursor * MOVE_MS, MARK, mine))
        logic = finish(read_position(game.position(), Budget()))
        finish(use_local_rules(logic, Budget(), pairs=False))
        cells = logic.safe or finish(next_cells(game.position()))[:1]
    return game.record


def _on_micropython(what: str, records: list[Record], limit_ms: int | None) -> None:
    links = [write_link(record) for record in records]
    games = run_script("micropython", f"from bench.pace_trials import time_steps\nsteps = time_steps({links})")
    times = [sum(steps) for steps in games]
    moves = median(len(record.moves) for record in records)
    report.absolute(
        f"{what}, the slowest", max(times), "ms", limit_ms, f"median {median(times):.0f} ms, {moves:.0f} moves"
    )
    report.absolute(f"{what}, the longest step", max(map(max, games)), "ms", 50)


def _folder(games: list[Record]) -> None:
    with TemporaryDirectory() as folder:
        names = [str(Path(folder, f"{number}.evf")) for number in range(FILES)]
        for number, name in enumerate(names):
            record = games[number % len(games)].copy()
            time_ms, action, cell = record.moves.pop()
            record.moves.append((time_ms + number, action, cell))  # or it would be the same game again
            Path(name).write_bytes(file_of(with_track(record, POINTER_EVENTS), ".evf"))
        baseline_ms, _ = _run("-c", WITHOUT_PACE, *names)
        cpu_ms, wall_ms = _run("-m", "engine", "analyse", folder, "--json")
    report.ratio(f"analyse on {FILES:,} files", cpu_ms, baseline_ms, "one process and no pace", 1.5)
    report.absolute("Cores kept busy", cpu_ms / wall_ms, f"of {count_cores()}")


def _run(*arguments: str) -> tuple[float, float]:
    """Return the milliseconds that Python takes: those of the CPU in all of its processes, and those of the clock."""
    before, began = os.times(), time.monotonic()
    subprocess.run([sys.executable, *arguments], cwd=ROOT, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return 1000 * cpu, 1000 * (time.monotonic() - began)
