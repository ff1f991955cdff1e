"""What a task can ask for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _

if TYPE_CHECKING:
    from ..session.options import Options

ONE_SAFE, ALL_SAFE, ALL_MINES = PUBLIC_GOALS = ("safe", "all-safe", "mines")  # the values of `task` in the address
ONE_MINE, BEST_GUESS = "mine", "guess"  # only drills and practice ask for these
GOAL_PROMPTS = {
    ONE_SAFE: _("Open a cell that has to be safe."),
    ALL_SAFE: _("Open every cell that has to be safe."),
    ALL_MINES: _("Flag every cell that has to be a mine."),
    ONE_MINE: _("Flag a cell that has to be a mine."),
    BEST_GUESS: _("No cell is sure to be safe. Open one that is least likely to be a mine."),
}


def task_options(goal: str, prompt: str) -> Options:
    """Return the parameters that set such a task. There are none if no address can ask for its goal."""
    options = {"task": goal, "prompt": prompt.strip()}
    return {name: value for name, value in options.items() if value} if goal in PUBLIC_GOALS else {}
