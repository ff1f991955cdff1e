"""What the package's names cost on top of the engine, on CPython."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from time import process_time

import engine as surefoot
from engine.api.public_position import public_position
from engine.core.deal import blank_board
from engine.core.game import Game
from engine.core.position import Position
from engine.core.record import OPEN, Record
from engine.core.work import finish
from engine.play.session.options import read_setup
from engine.solver.dealing.dealer import deal_layout
from engine.solver.inference.deduce import safe_cells
from engine.solver.inference.odds import odds

from . import report

EXPERT = read_setup({"level": "expert"})
ROW, COL = 8, 15
SEEDS = [str(seed) for seed in range(60)]
ROUNDS = 5
LIMIT = 1.2

Job = Callable[[], object]


def main() -> None:
    report.heading("The package against the engine, on Expert")
    positions = [position for seed in SEEDS[:10] for position in _positions(seed)]
    odds_jobs = [(public_position(position).odds, partial(_odds, position)) for position in positions]
    report.ratio("Odds", *_mean_ms(odds_jobs), "the engine", LIMIT)
    deal_jobs = [(partial(_open, seed), partial(_deal, seed)) for seed in SEEDS]
    report.ratio("A new no-guess game and its first move", *_mean_ms(deal_jobs), "the engine", LIMIT)


def _mean_ms(jobs: Sequence[tuple[Job, Job]]) -> tuple[float, float]:
    """Return each side's mean time. They take turns, and each job counts by its best round."""
    totals = [0.0, 0.0]
    for pair in jobs:
        rounds = [[_seconds(job) for job in pair] for _ in range(ROUNDS)]
        totals = [total + min(times) for total, times in zip(totals, zip(*rounds))]
    return 1000 * totals[0] / len(jobs), 1000 * totals[1] / len(jobs)


def _seconds(job: Job) -> float:
    began = process_time()
    job()
    return process_time() - began


def _odds(position: Position) -> None:
    finish(odds(position))


def _open(seed: str) -> None:
    surefoot.Game(level="expert", seed=seed).open(ROW, COL)


def _deal(seed: str) -> Game:
    board, start = blank_board(EXPERT, seed), EXPERT.grid.cell(ROW, COL)
    board.layout = finish(deal_layout(EXPERT, board, start, seed))
    return Game(Record(board, [(0, OPEN, start)]))


def _positions(seed: str) -> list[Position]:
    """Return the positions of a game in which each turn opens every safe cell."""
    game, positions = _deal(seed), []
    while not game.outcome:
        positions.append(game.position())
        for cell in finish(safe_cells(positions[-1])):
            game.play((0, OPEN, cell))
    return positions
