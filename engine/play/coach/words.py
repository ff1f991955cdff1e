"""A piece of advice, and what came of its training, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _, ngettext, number
from ..statistics.measure_table import percentage
from ..statistics.pace_words import NAMES
from ..words import seconds
from .advice import GAMES
from .habits import EASY, GUESS, JUMP, WASTED
from .training import BETTER, TOO_SOON, WORSE

if TYPE_CHECKING:
    from .advice import Advice
    from .training import Change


def headline(advice: Advice) -> str:
    habit, worth = advice.habit, _worth(advice)
    if habit == WASTED:
        return _("Fewer wasted clicks could save you {seconds} s a game", seconds=worth)
    if habit == JUMP:
        return _("Finding the next spot sooner could save you {seconds} s a game", seconds=worth)
    if habit == GUESS:
        return _("Quicker guesses could save you {seconds} s a game", seconds=worth)
    if habit == EASY:
        return _("Quicker easy moves could save you {seconds} s a game", seconds=worth)
    return _("Knowing the {pattern} at sight could save you {seconds} s a game", pattern=habit, seconds=worth)


def in_short(advice: Advice) -> str:
    return _("{habit}: {seconds} s a game", habit=NAMES.get(advice.habit, advice.habit), seconds=_worth(advice))


def evidence(advice: Advice) -> str:
    habit = advice.habit
    now, goal = _figure(habit, advice.figure), _figure(habit, advice.goal)
    count = number(advice.moves, 1 if advice.moves < 10 else 0)
    if habit == WASTED:
        facts = _(
            "Clicks that open and flag nothing take {now} of your time. Good players get down to {goal}.",
            now=now,
            goal=goal,
        )
    elif habit == EASY:
        facts = _("A move that one number proves takes you {now}. Aim for {goal}.", now=now, goal=goal)
    else:
        if habit == JUMP:
            facts = _("A jump to a far cell takes you {now}.", now=now)
        elif habit == GUESS:
            facts = _("A guess takes you {now}.", now=now)
        else:
            facts = _("A {pattern} takes you {now}.", pattern=habit, now=now)
        facts += " " + _(
            "That is {times}\xd7 your easy move. Good players take {good}\xd7, which for you is {goal}.",
            times=number(advice.figure / advice.easy_ms, 1),
            good=number(advice.goal / advice.easy_ms),
            goal=goal,
        )
    return facts + " " + _("Such moves in a whole game: {count}.", count=count)


def training_label(advice: Advice) -> str:
    if advice.habit == WASTED:
        return _("Play with wasted clicks marked")
    if advice.habit in (JUMP, EASY):
        return _("Practise your slowest moments")
    return _("Drill guesses") if advice.habit == GUESS else _("Drill the {pattern}", pattern=advice.habit)


def no_advice(games: int) -> str:
    """Return why that many games gave no advice."""
    if games >= GAMES:
        return _("No habit stands out: none costs you clearly more than it costs good players.")
    return ngettext(
        "Advice needs {count} more game at this level, played without help or automatic flags.",
        "Advice needs {count} more games at this level, played without help or automatic flags.",
        GAMES - games,
    )


def change_words(change: Change) -> str:
    habit = change.habit
    name = NAMES.get(habit, habit)
    if change.verdict == TOO_SOON:
        return ngettext(
            "In training: {habit}. It takes at least {count} more game to tell whether that helps.",
            "In training: {habit}. It takes at least {count} more games to tell whether that helps.",
            change.needed,
            habit=name,
        )
    before, now = _figure(habit, change.before), _figure(habit, change.now)
    facts = _("{habit}: {before} before training, {now} since.", habit=name, before=before, now=now)
    if change.verdict == BETTER:
        return facts + " " + _("That is clearly better.")
    return facts + " " + (_("That is clearly worse.") if change.verdict == WORSE else _("No clear change yet."))


def _worth(advice: Advice) -> str:
    return number(advice.worth_ms / 1000, 1 if advice.worth_ms < 10_000 else 0)


def _figure(habit: str, value: float) -> str:
    return percentage(value) if habit == WASTED else seconds(value, 2)
