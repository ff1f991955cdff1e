"""Generates drills: small positions in which one idea is the easiest way to a safe cell.

Mines are scattered round a core that makes the idea likely, and the board is played for as long as easier ideas will
do. The solver then checks what is left, and many tries are thrown away.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import COVERED, FLAGGED, OPENED, count_clues, laid_board
from ...core.grid import Grid
from ...core.minefield import Minefield
from ...core.position import HIDDEN, Position
from ...core.rules import CLASSIC, HAZARD
from ...core.seeded_random import SeededRandom
from ...solver.inference.budget import Budget
from ...solver.inference.deduce import use_local_rules
from ...solver.inference.logic import UNKNOWN, Logic
from ...solver.inference.odds import SAME_RISK, odds
from .cores import CORES, EDGE
from .ideas import CHORD, COUNT, GUESS, MINES, PAIR_KINDS, SAFE, SUPPOSE, easiest_idea, easiest_pair

if TYPE_CHECKING:
    from ...core.board import Board, Layout
    from ...core.grid import Cell
    from ...core.work import Work

BASICS, ENDGAMES = (MINES, SAFE, CHORD), (COUNT, GUESS)
MINE_PERCENT = 24
FEW_CELLS = 9  # the most unknown cells that can be counted, or their odds weighed, in the head
CLEAR_MARGIN = 0.1  # by which the best guess beats the next best


def make_drill(idea: str, seed: str) -> Work[Board]:
    """Return a drill of an idea: a board with open cells and no start. The seed alone decides it."""
    chance, cores = SeededRandom(f"{idea} {seed}"), CORES[idea]
    core = cores[chance.below(len(cores))]
    grid = Grid(6, 5) if idea in BASICS + ENDGAMES else Grid(max(7, len(core[-1].lstrip(EDGE))), 6)
    while True:
        board = yield from _try_drill(idea, grid, core, chance)
        if board:
            return _turned(board, chance.below(8))
        yield 0


def numbered_seed(seed: str, number: int) -> str:
    """Return the seed of one board in a run, counting from 1."""
    return seed if number == 1 else f"{seed}/{number}"


def _try_drill(idea: str, grid: Grid, core: list[str], chance: SeededRandom) -> Work[Board | None]:
    budget = Budget()
    layout, opened = _scatter(grid, core, chance)
    clues, totals = count_clues(grid, layout), (sum(layout),)
    logic, shown = Logic(grid, totals), bytearray(bytes([HIDDEN]) * grid.size)
    logic.safe += opened
    while logic.safe:
        while logic.safe:
            cell = logic.safe.pop()
            if shown[cell] == HIDDEN:
                shown[cell] = clues[cell]
                logic.reveal(cell, clues[cell])
        yield from use_local_rules(logic, budget, pairs=idea in (COUNT, SUPPOSE, GUESS))
        if idea in BASICS:
            break  # what single numbers prove is left for the player
    if not (yield from _needs(idea, Position(CLASSIC, grid, totals, bytes(shown)), logic, budget)):
        return None
    on_a_known_mine = COVERED if idea in (MINES, SAFE) else FLAGGED
    cover = [
        OPENED if face != HIDDEN else on_a_known_mine if weight == HAZARD else COVERED
        for face, weight in zip(shown, logic.weights)
    ]
    board = laid_board(CLASSIC, grid, layout, bytes(cover))
    return board if idea != CHORD or _has_chord(Minefield(board)) else None


def _scatter(grid: Grid, core: list[str], chance: SeededRandom) -> tuple[Layout, list[Cell]]:
    """Return a layout with the core somewhere in it, and the cells that the core opens."""
    rows = [row.lstrip(EDGE) for row in core if row.strip(EDGE)]
    top = 0 if len(rows) < len(core) else chance.below(grid.height - len(rows) + 1)
    left = 0 if core[-1][0] == EDGE else chance.below(grid.width - len(rows[0]) + 1)
    signs = ["?"] * grid.size
    for row, line in enumerate(rows, top):
        first = grid.cell(row, left)
        signs[first : first + len(line)] = list(line)
    layout = bytes([sign == "*" or (sign == "?" and chance.below(100) < MINE_PERCENT) for sign in signs])
    return layout, [cell for cell, sign in enumerate(signs) if sign == "_"]


def _needs(idea: str, position: Position, logic: Logic, budget: Budget) -> Work[bool]:
    """Return whether the position is a drill of the idea. `logic` holds what the easier ideas prove in it."""
    if not logic.unsettled[HAZARD] or position.shown.count(bytes([0])) < 2:
        return False  # with every mine known any cell would be right, and a real game has an opening
    if (bytes(logic.weights).count(bytes([UNKNOWN])) <= FEW_CELLS) != (idea in ENDGAMES):
        return False
    if idea in BASICS:
        return bool(logic.safe)
    if idea in PAIR_KINDS:
        return easiest_pair(position, logic) == (idea, True)
    if idea != GUESS:
        return (yield from easiest_idea(position, budget)) == idea
    risks = [risk for risk in (yield from odds(position)) if risk is not None]
    lowest = min(risks)
    worse = [risk for risk in risks if lowest + SAME_RISK < risk < 1]
    return lowest > 0 and bool(worse) and min(worse) - lowest >= CLEAR_MARGIN


def _has_chord(field: Minefield) -> bool:
    """Return whether some number has all its flags, and more than one cell left to open."""
    return any(
        field.is_open(cell) and field.flags_around(cell) == field.clues[cell] and len(field.openable_around(cell)) > 1
        for cell in range(field.grid.size)
    )


def _turned(board: Board, way: int) -> Board:
    """Return one of the board's eight rotations and mirror images."""
    rows = board.grid.rows(list(range(board.grid.size)))
    if way & 1:
        rows = [row[::-1] for row in rows]
    if way & 2:
        rows = rows[::-1]
    if way & 4:
        rows = [list(column) for column in zip(*rows)]
    order = [cell for row in rows for cell in row]
    layout, cover = [bytes([values[cell] for cell in order]) for values in (board.layout or b"", board.cover)]
    return laid_board(CLASSIC, Grid(len(rows[0]), len(rows)), layout, cover)
