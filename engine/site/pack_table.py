"""Writes the pack of puzzles: `make puzzles`. Its seeds are fixed, so the same dealer writes the same pack."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from ..core.errors import BudgetError
from ..core.work import finish
from ..play.puzzles.pack import SIZES, TURNS, puzzle_line, turned
from ..solver.puzzles.climb import deal_puzzle

TABLE = Path(__file__).parents[1] / "play/puzzles/pack_table.py"
EACH = 150
HEAD = (
    '"""Written by `make puzzles`. A block for each size, and a line for each puzzle, in its turn that sorts first."""'
)


def lines_of(size: int, wanted: int) -> list[str]:
    """Return puzzles of one size that differ by more than a turn."""
    lines: list[str] = []
    seeds = count()
    while len(lines) < wanted:
        try:
            position = finish(deal_puzzle(size, f"pack/{next(seeds)}"))
        except BudgetError:
            continue
        line = min(puzzle_line(turned(position, turn)) for turn in range(TURNS))
        if line not in lines:
            lines.append(line)
    return lines


def table_text(blocks: list[list[str]]) -> str:
    """Return the source of the table."""
    return f'{HEAD}\n\nPUZZLES = """\n' + "\n\n".join("\n".join(lines) for lines in blocks) + '\n"""\n'


if __name__ == "__main__":
    TABLE.write_text(table_text([lines_of(size, EACH) for size in SIZES]))
