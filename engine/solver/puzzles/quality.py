"""What makes a puzzle worth solving: a rare answer, which its shape does not give away, and a short proof."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.position import HIDDEN, Position
from ...core.rules import CLASSIC
from ..proofs.proof import SAFE, all_steps
from ..proofs.prove import why

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...core.work import Work
    from .size import Puzzle

MOST_SAFE = 2
CELLS_PER_SAFE = 8  # unknown cells beside numbers, for each one that is safe
BEST_LUCK = 1 / 3  # the chance that any one guesser may have
EXTRA_STEPS = 3  # in a proof, beyond the size


def _risks(puzzle: Puzzle, cell: Cell) -> list[float]:
    """Return, for each number beside a cell, the share of its covered cells that are mines."""
    return [puzzle.clues[number] / len(cells) for number, cells in puzzle.covered.items() if cell in cells]


def _ones(puzzle: Puzzle, cell: Cell) -> int:
    return sum(puzzle.clues.get(other) == 1 for other in puzzle.grid.neighbours(cell))


def _off_centre(puzzle: Puzzle, cell: Cell) -> float:
    row, col = puzzle.grid.place(cell)
    return (2 * row + 1 - puzzle.grid.height) ** 2 + (2 * col + 1 - puzzle.grid.width) ** 2


# Ways to choose a cell with no reasoning. Each takes one of the cells to which it gives the least.
GUESSERS: dict[str, Callable[[Puzzle, Cell], float]] = {
    "most numbers": lambda puzzle, cell: -len(_risks(puzzle, cell)),
    "fewest numbers": lambda puzzle, cell: len(_risks(puzzle, cell)),
    "most 1s": lambda puzzle, cell: -_ones(puzzle, cell),
    "lowest worst risk": lambda puzzle, cell: max(_risks(puzzle, cell)),
    "lowest mean risk": lambda puzzle, cell: sum(_risks(puzzle, cell)) / len(_risks(puzzle, cell)),
    "the middle": _off_centre,
    "a corner": lambda puzzle, cell: -_off_centre(puzzle, cell),
}


def luck(puzzle: Puzzle, guesser: Callable[[Puzzle, Cell], float]) -> float:
    """Return the chance that a guesser, choosing among the unknown cells beside numbers, takes a safe one."""
    scores = {cell: guesser(puzzle, cell) for cell in puzzle.unknown}
    least = min(scores.values())
    chosen = [cell for cell, score in scores.items() if score == least]
    return sum(cell in puzzle.safe for cell in chosen) / len(chosen)


def position_of(puzzle: Puzzle) -> Position:
    shown = bytes(puzzle.clues.get(cell, HIDDEN) for cell in range(puzzle.grid.size))
    return Position(CLASSIC, puzzle.grid, (), shown)


def is_good(puzzle: Puzzle, size: int) -> Work[bool]:
    """Return whether a puzzle of that size is worth solving."""
    if len(puzzle.safe) > min(MOST_SAFE, len(puzzle.unknown) // CELLS_PER_SAFE):
        return False
    if not _is_tidy(puzzle) or any(luck(puzzle, guesser) > BEST_LUCK for guesser in GUESSERS.values()):
        return False
    for cell in puzzle.safe:
        proof = yield from why(position_of(puzzle), cell)
        steps = all_steps(proof.steps)
        if proof.verdict != SAFE or len(steps) > size + EXTRA_STEPS or sum(bool(step.clash) for step in steps) > 1:
            return False
    return True


def _is_tidy(puzzle: Puzzle) -> bool:
    """Return whether shared cells link all the numbers, and those cells reach every row and column."""
    groups = [{number, *cells} for number, cells in puzzle.covered.items()]
    linked = groups[0]
    for _ in groups:
        linked = linked.union(*(group for group in groups if group & linked))
    rows, cols = zip(*map(puzzle.grid.place, linked))
    return linked >= set(puzzle.clues) and (len(set(rows)), len(set(cols))) == (puzzle.grid.height, puzzle.grid.width)
