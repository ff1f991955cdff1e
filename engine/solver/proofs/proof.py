"""A proof, as data. docs/solver.md defines its rules, and play/study puts it into words and pictures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...core.rules import EMPTY, HAZARD

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.position import Position
    from ..bot.choice import BestGuess
    from ..inference.sweep import Demand

    Known = dict[Cell, int]  # HAZARD for a cell that is proven a mine, and EMPTY for one that is proven safe

NUMBER, PAIR, COUNT, SUPPOSE = "number", "pair", "count", "suppose"
SAFE, MINE, EITHER, TOO_HARD = "safe", "mine", "either", "too_hard"


class Step:
    """One use of a rule on some open `numbers`. Either it has `proved` some cells, or it is a clash."""

    # Most steps leave these as they are.
    is_clash = False
    pattern = ""  # of a pair: the id of its lesson, such as "1-2-1"
    unproven = outside = 0  # of a count: the mines not yet found, and the unknown cells that its numbers do not touch
    cell = OUTSIDE  # a supposition takes this cell to hold `supposed`, and its `steps` then lead to the `clash`
    supposed = HAZARD
    steps: tuple[Step, ...] = ()
    clash: Step | None = None

    def __init__(self, rule: str, demands: list[Demand]) -> None:
        self.rule = rule
        self.demands = demands  # each number, with its need and its unknown cells before this step
        self.proved: Known = {}

    def __repr__(self) -> str:
        return f"Step({self.rule}, numbers={self.numbers}, mines={self.mines}, safe={self.safe})"

    @property
    def numbers(self) -> list[Cell]:
        return [demand[0] for demand in self.demands]

    @property
    def need(self) -> int:
        """What its numbers need in all."""
        return sum([demand[1] for demand in self.demands])

    @property
    def mines(self) -> list[Cell]:
        return sorted([cell for cell, weight in self.proved.items() if weight == HAZARD])

    @property
    def safe(self) -> list[Cell]:
        return sorted([cell for cell, weight in self.proved.items() if weight == EMPTY])

    def body(self) -> list[Step]:
        """Return a supposition's own steps and then its clash. Other steps have none."""
        return list(self.steps) + [self.clash] if self.clash else []


class Proof:
    """What can be proven of a covered `cell`, and how.

    SAFE and MINE come with `steps`. EITHER comes with the `risk` of a mine, and with `layouts`, in which MINE and SAFE
    each list all the mines of a layout that fits. Xmas has neither risk nor layouts, and no steps where two numbers at
    a time will not do. A hint that has no cell to suggest is about OUTSIDE, and one that suggests a guess has it
    as `guess`.
    """

    def __init__(self, position: Position, cell: Cell, verdict: str, steps: list[Step] | None = None) -> None:
        self.position = position
        self.cell = cell
        self.verdict = verdict
        self.steps = steps or []
        self.risk = {SAFE: 0.0, MINE: 1.0}.get(verdict)
        self.layouts: dict[str, list[Cell]] = {}
        self.guess: BestGuess | None = None

    @property
    def win_chance(self) -> float | None:
        """The chance of winning from a hint's best guess, with the best play. None unless that is exact."""
        return self.guess.win_chance if self.guess else None

    def __repr__(self) -> str:
        return f"Proof({self.cell}, {self.verdict}, {self.steps})"


def all_steps(steps: list[Step]) -> list[Step]:
    """Return the steps in reading order, with those inside suppositions and their clashes."""
    found = []
    for step in steps:
        found.append(step)
        if step.clash:
            found += all_steps(step.body())
    return found


def uses_count(steps: list[Step]) -> bool:
    """Return whether any of the steps, or of those inside them, counts the mines that are left."""
    return any(step.rule == COUNT for step in all_steps(steps))


def supposition(cell: Cell, supposed: int, body: list[Step]) -> Step:
    """Return the step that proves the opposite of what is supposed. `body` ends in a clash."""
    step = Step(SUPPOSE, [])
    step.cell, step.supposed = cell, supposed
    step.steps, step.clash = tuple(body[:-1]), body[-1]
    step.proved[cell] = HAZARD - supposed
    return step
