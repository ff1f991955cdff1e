"""Puts before each count every mine that single numbers and pairs prove, whether the count needs it or not.

A count can often do without most of them. But it would then speak of 95 mines left, to a player whose counter shows 2.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .proof import uses_count
from .search import Reason, Search, support
from .spares import replay

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from ..inference.budget import Budget
    from .numbers import Numbers
    from .proof import Step


def with_groundwork(numbers: Numbers, steps: list[Step], goal: Cell, budget: Budget) -> Work[list[Step]]:
    """Return the steps, with those that prove such mines, and all that they rest on, before each one that counts."""
    search = Search(numbers, goal, budget)
    wanted = []
    for step in steps:
        if uses_count([step]):
            while reason := (yield from search.advance()):
                if reason.step.mines:
                    wanted.append(reason)
        wanted.append(Reason(step, []))
        search.accept(wanted[-1])
    reasons = support(Reason(steps[-1], wanted))[0]
    return (yield from replay(numbers, [reason.step for reason in reasons], {}, goal, budget))
