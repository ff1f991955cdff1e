"""What the editor says of a board: whether it needs a guess and where, its 3BV and its grade."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import OPENED
from ...core.errors import BudgetError
from ...core.game import Game
from ...core.grid import OUTSIDE
from ...core.measures import Measures
from ...core.position import HIDDEN, ITEM
from ...core.record import Record
from ...solver.dealing.grading import grade
from ...solver.dealing.stall import first_stall
from ...solver.inference.budget import Budget
from ...solver.inference.deduce import deduce
from ...solver.inference.logic import UNKNOWN
from ...text import _, ngettext
from ..session.deal_names import GRADE_NAMES

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.grid import Cell
    from ...core.position import Position
    from ...core.work import Work
    from ..faces import Notes

# Translators: said of a cell at which a player would have to guess.
STUCK = ("stuck", _("logic ends here"))


def verdict(board: Board) -> Work[tuple[str, Notes]]:
    """Return what the editor says of a board, and notes on the cells that logic cannot settle."""
    figures = [_("3BV {bbbv}.", bbbv=Measures(Game(Record(board))).bbbv)] if board.rules.has_measures else []
    yield 0
    cells: list[Cell] = []
    try:
        if board.start == OUTSIDE and OPENED not in board.cover:
            words = _("Set a start or open a cell, to see whether the board needs a guess.")
        elif stall := (yield from first_stall(board, board.start)):
            cells = yield from _unsettled_edge(stall)
            words = ngettext(
                "Needs a guess: logic ends at the highlighted cell, {place}.",
                "Needs a guess: logic ends at the {count} highlighted cells, the first at {place}.",
                len(cells),
                place=board.grid.name(cells[0]),
            )
        else:
            words = _("No guess needed: logic alone clears this board.")
            if board.rules.has_grades:
                figures.append(_("Logic: {grade}.", grade=GRADE_NAMES[(yield from grade(board))]))
    except BudgetError:
        words = _("Whether this board needs a guess is too hard to work out.")
    return " ".join([words] + figures), dict.fromkeys(cells, STUCK)


def _unsettled_edge(position: Position) -> Work[list[Cell]]:
    """Return the unsettled cells that touch a number. If mines wall them all off, every unsettled cell."""
    logic = yield from deduce(position, Budget())
    grid, shown = position.grid, position.shown
    unsettled: list[Cell] = []
    edge: list[Cell] = []
    for left in range(0, grid.size, grid.width):
        row = [cell for cell in range(left, left + grid.width) if shown[cell] == HIDDEN]
        row = [cell for cell in row if logic.weights[cell] == UNKNOWN]
        unsettled += row
        edge += [cell for cell in row if any(shown[cell + step] < ITEM for step in grid.steps[cell])]
        yield left / grid.size
    return edge or unsettled
