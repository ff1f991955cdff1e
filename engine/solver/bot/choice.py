"""The best guess in a classic position, as all advice gives it: the bot's choice, with what there is to say for it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ..inference.budget import Budget
from ..inference.deduce import deduce_all
from ..inference.guess import risk_of, safest
from ..inference.odds import SAME_RISK, chances_of, odds
from .foresight import weigh_guesses
from .toss import all_tosses, plain_tosses

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.position import Position
    from ...core.work import Work

TOSS_STEPS = 50_000


class BestGuess:
    """The `cell` to guess, and its `risk`. If another cell has less, that is `safer`, at `safer_risk`.

    `win_chance` is the share of the layouts that the best play clears, or None where the search is not exact.
    `tosses` has each cell of a true 50/50, with its partner.
    """

    def __init__(self, cell: Cell, risk: float) -> None:
        self.cell = cell
        self.risk = risk
        self.safer = OUTSIDE
        self.safer_risk = risk
        self.win_chance: float | None = None
        self.tosses: dict[Cell, Cell] = {}

    def approves(self, cell: Cell) -> bool:
        """Return whether a cell is this guess, or in a true 50/50, which may as well be taken at once."""
        return cell == self.cell or cell in self.tosses


def best_guess(position: Position) -> Work[BestGuess]:
    """Return the bot's choice, or with no total the lowest estimated risk. Some cell is undecided, and none is safe."""
    logic = yield from deduce_all(position)
    if not position.totals:
        risks = yield from odds(position)
        risk, cell = min((risk, cell) for cell, risk in enumerate(risks) if risk is not None)
        guess = BestGuess(cell, risk)
        guess.tosses = plain_tosses(logic)
        return guess
    chances = yield from chances_of(logic, Budget())
    cell, win_chance = yield from weigh_guesses(logic, chances)
    guess = BestGuess(cell, risk_of(chances, cell))
    guess.win_chance = win_chance
    guess.tosses = yield from all_tosses(logic, chances, Budget(TOSS_STEPS))
    safer, lowest = safest(logic, chances)
    if lowest < guess.risk - SAME_RISK:
        guess.safer, guess.safer_risk = safer, lowest
    return guess
