"""Counts the steps of long work, to bound it and to tell it when to yield."""

from __future__ import annotations

from ...core.errors import BudgetError
from ...text import _

SLICE_STEPS = 300  # a step is about the work of one number, or of one edge of a sweep
ANALYSIS_STEPS = 1_000_000
TOO_HARD = _("This position is too hard: it has more possibilities than the solver will count.")


class Budget:
    """An allowance of steps for one piece of work. Past it, the work fails with `message`."""

    def __init__(self, steps: int = ANALYSIS_STEPS, message: str = TOO_HARD) -> None:
        self.steps = steps
        self.spent = 0
        self._message = message
        self._pause_at = SLICE_STEPS

    def charge(self, steps: int) -> None:
        """Count steps of work that cannot yield. The next `spend` answers for them."""
        self.spent += steps

    def spend(self, steps: int) -> bool:
        """Count steps, and return whether it is time to yield. Past the budget it raises BudgetError."""
        self.spent += steps
        if self.spent < self._pause_at:
            return False
        if self.spent > self.steps:
            raise BudgetError(self._message)
        self._pause_at = self.spent + SLICE_STEPS
        return True

    def progress(self) -> float:
        return min(1.0, self.spent / self.steps)
