"""What one number, or two that overlap, say about their cells.

A finding is some cells and their options: a bit for each weight that such a cell may still have.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import HAZARD

if TYPE_CHECKING:
    from ...core.grid import Cell

    Finding = tuple[list[Cell], int]

MAY_BE_HAZARD = 1 << HAZARD
SOLE_WEIGHT = {1: 0, 2: 1, 4: 2, 8: 3}  # by options


def options_of(cells: int, least: int, most: int, heaviest: int) -> int:
    """Return the options of each of some cells that together weigh from `least` to `most`."""
    lightest = least - heaviest * (cells - 1)
    return (2 << (most if most < heaviest else heaviest)) - (1 << lightest if lightest > 0 else 1)


def is_decisive(options: int) -> bool:
    """Return whether a cell with these options is surely a hazard, or surely none."""
    return options == MAY_BE_HAZARD or not options & MAY_BE_HAZARD


def compare(
    need: int, cells: list[Cell], other_need: int, other_cells: list[Cell], heaviest: int
) -> list[Finding] | None:
    """Return the decisive findings of two numbers, or None if they contradict each other."""
    shared = [cell for cell in cells if cell in other_cells]
    own, others = len(cells) - len(shared), len(other_cells) - len(shared)
    least = max(0, need - heaviest * own, other_need - heaviest * others)
    most = min(heaviest * len(shared), need, other_need)
    if least > most:
        return None
    if most - least >= heaviest:
        return []
    findings = []
    for part, low, high in (
        (shared, least, most),
        ([cell for cell in cells if cell not in shared], need - most, need - least),
        ([cell for cell in other_cells if cell not in shared], other_need - most, other_need - least),
    ):
        if part:
            options = options_of(len(part), low, high, heaviest)
            if is_decisive(options):
                findings.append((part, options))
    return findings
