"""How long a puzzle takes to deal on CPython, and how often the pack's answers can be guessed."""

from __future__ import annotations

from statistics import mean, median
from time import process_time
from typing import TYPE_CHECKING

from engine.core.position import HIDDEN
from engine.core.work import finish
from engine.play.puzzles import pack
from engine.solver.inference.budget import Budget
from engine.solver.puzzles.climb import deal_puzzle
from engine.solver.puzzles.quality import GUESSERS, luck
from engine.solver.puzzles.size import Puzzle

from . import report

if TYPE_CHECKING:
    from collections.abc import Callable

DEALS = 20


def _beside(puzzle: Puzzle, cell: int) -> list[int]:
    return [puzzle.clues[other] for other in puzzle.grid.neighbours(cell) if other in puzzle.clues]


# The dealer knows nothing of these, so they show what a new trick would gain.
UNSEEN: dict[str, Callable[[Puzzle, int], float]] = {
    "any cell": lambda puzzle, cell: 0,
    "beside a 1": lambda puzzle, cell: 1 not in _beside(puzzle, cell),
    "beside two numbers": lambda puzzle, cell: len(_beside(puzzle, cell)) != 2,
    "smallest numbers": lambda puzzle, cell: mean(_beside(puzzle, cell)),
    "on the rim": lambda puzzle, cell: len(puzzle.grid.neighbours(cell)) == 8,
}


def main() -> None:
    report.heading("Dealing puzzles, on CPython")
    for size in pack.SIZES:
        times = [_seconds(size, str(seed)) for seed in range(DEALS)]
        limit = 2 if size <= 5 else 20 if size <= 7 else None
        report.absolute(f"Slowest of {DEALS}: size {size}", max(times), "s", limit, f"median {median(times):.2f} s")
    guessing()


def guessing() -> None:
    report.heading("The pack's puzzles that a guess solves, among the unknown cells beside numbers")
    sizes = [[_from_pack(size, index) for index in range(pack.count(size))] for size in pack.SIZES]
    for name, guesser in (UNSEEN | GUESSERS).items():
        shares = [100 * mean(luck(puzzle, guesser) for puzzle in puzzles) for puzzles in sizes]
        report.absolute(name, mean(shares), "%", note="by size: " + " ".join(f"{share:.0f}" for share in shares))


def _seconds(size: int, seed: str) -> float:
    began = process_time()
    finish(deal_puzzle(size, seed))
    return process_time() - began


def _from_pack(size: int, index: int) -> Puzzle:
    position = pack.puzzle(size, index)
    return Puzzle(position.grid, {cell: clue for cell, clue in enumerate(position.shown) if clue != HIDDEN}, Budget())
