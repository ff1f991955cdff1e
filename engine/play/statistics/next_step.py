"""Chooses the one thing that the result card suggests doing next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import WON
from ...text import _, ngettext
from ..learn import ideas
from ..learn.lessons import LESSONS
from ..words import LEVEL_NAMES, seconds

if TYPE_CHECKING:
    from collections.abc import Container

    from .report import Report
    from .summary import Summary

AGAIN, NEW_GAME, LESSON, LEVEL, DAILY, COACH = "again", "new game", "lesson", "level", "daily", "coach"
NEXT_LEVELS = {"beginner": "intermediate", "intermediate": "expert", "normal": "hard"}
FEW_WINS, MANY_WINS = 3, 10  # whoever stays at a level for more wins than that has chosen it
WITHIN_REACH = 1.15  # times the best


class Step:
    """A suggestion: its `kind`, a button's `label`, the `reason` for it, and its `target` lesson or level."""

    def __init__(self, kind: str, label: str, reason: str = "", target: str = "") -> None:
        self.kind = kind
        self.label = label
        self.reason = reason
        self.target = target


def next_step(
    report: Report,
    summary: Summary,
    today: str,
    missed: str = "",
    learned: Container[str] = (),
    has_time_to_beat: bool = False,
    advice: str = "",
) -> Step:
    """Return the first step that fits a finished game.

    `missed` is the idea that would have saved a lost game, and `learned` are the ideas whose lessons are done.
    `advice` sums up any that the player has not taken up.
    """
    result = report.result
    if has_time_to_beat:
        return Step(AGAIN, _("Again"), _("The same board, from the start"))
    if missed and missed not in learned and not (missed == ideas.SAFE and _count(summary, "wins") >= FEW_WINS):
        # Someone who wins games knows the first rule, and has only slipped.
        return Step(LESSON, _("Lesson: {title}", title=LESSONS[missed].title), _("The idea you just missed"), missed)
    if advice:
        return Step(COACH, _("See what to train"), advice)
    if result["outcome"] == WON:
        level, wins = NEXT_LEVELS.get(result["level"]), _count(summary, "wins", result["level"])
        if level and FEW_WINS <= wins <= MANY_WINS and not _count(summary, "games", level):
            reason = ngettext("{count} win at this level", "{count} wins at this level", wins)
            return Step(LEVEL, _("Next level: {level}", level=LEVEL_NAMES[level]), reason, level)
        is_for_time = result["deal"] and result["game"] == "classic"
        if is_for_time and report.best_ms < report.time_ms <= report.best_ms * WITHIN_REACH:
            return Step(AGAIN, _("Again"), _("Your best is within reach: {best}", best=seconds(report.best_ms)))
        if today not in summary.dailies and result["daily"] != today:
            return Step(DAILY, _("Today's daily"), _("One board for everyone"))
        if not result["deal"]:  # Again would repeat a board that has been solved
            return Step(NEW_GAME, _("New game"))
    return Step(AGAIN, _("Again"))


def _count(summary: Summary, name: str, level: str = "") -> int:
    """Return the unassisted `games` or `wins` played here at a level, or at all levels."""
    groups = [group for group in summary.groups.values() if not group.get("imported")]
    return sum([group[name] for group in groups if level in ("", group["level"]) and not group["assisted"]])
