"""Writes the pack of puzzles: `make puzzles`. Its seeds are fixed, so the same dealer writes the same pack."""

from __future__ import annotations

from collections import Counter
from itertools import count
from pathlib import Path

from ..core.errors import BudgetError
from ..core.work import finish
from ..play.puzzles.pack import SIZES, TURNS, puzzle_line, turned
from ..solver.proofs.proof import all_steps
from ..solver.proofs.prove import hint
from ..solver.puzzles.climb import deal_puzzle

TABLE = Path(__file__).parents[1] / "play/puzzles/pack_table.py"
EACH = 150
MOST_OF_A_KIND = EACH // 5
HEAD = (
    '"""Written by `make puzzles`. A block for each size, and a line for each puzzle, in its turn that sorts first."""'
)


def lines_of(size: int, wanted: int) -> list[str]:
    """Return puzzles of one size that differ by more than a turn, and of which few have the same numbers at work."""
    lines: list[str] = []
    kinds: Counter[tuple[int, ...]] = Counter()
    seeds = count()
    while len(lines) < wanted:
        try:
            position = finish(deal_puzzle(size, f"pack/{next(seeds)}"))
        except BudgetError:
            continue
        line = min(puzzle_line(turned(position, turn)) for turn in range(TURNS))
        used = {number for step in all_steps(finish(hint(position)).steps) for number in step.numbers}
        kind = tuple(sorted(position.shown[number] for number in used))
        if line not in lines and kinds[kind] < MOST_OF_A_KIND:
            lines.append(line)
            kinds[kind] += 1
    return lines


def table_text(blocks: list[list[str]]) -> str:
    """Return the source of the table."""
    return f'{HEAD}\n\nPUZZLES = """\n' + "\n\n".join("\n".join(lines) for lines in blocks) + '\n"""\n'


if __name__ == "__main__":
    TABLE.write_text(table_text([lines_of(size, EACH) for size in SIZES]))
