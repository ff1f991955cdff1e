"""The habits that can cost a player time, and how each is measured over some games."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING

from ..statistics.measure_table import PACE_PATTERNS

if TYPE_CHECKING:
    from ..statistics.measure_table import Result

WASTED, JUMP, GUESS, EASY = "wasted", "jump", "guess", "number"  # a pattern's habit has the pattern's name
HABITS = (WASTED, JUMP, GUESS) + tuple(sorted(PACE_PATTERNS)) + (EASY,)

# What good players manage, in public Expert replays.
GOOD_WASTE = 0.05  # of a game's time
GOOD_JUMP, GOOD_THOUGHT = 3, 2  # easy moves, for a jump and for a pattern or guess
GOOD_EASY_MS = 230
NEXT_STEP = 0.9  # of the player's time for an easy move: nobody reaches the best pace in one go


class Figure:
    """A ratio of two sums over games, with its standard error."""

    def __init__(self, value: float, error: float) -> None:
        self.value = value
        self.error = error


def ratio(parts: list[float], wholes: list[float]) -> Figure | None:
    """Return the ratio, or None if under two games have any of the whole. Moves are not independent, but games are."""
    games, whole = len([one for one in wholes if one]), sum(wholes)
    if games < 2:
        return None
    value = sum(parts) / whole
    squares = sum([(part - value * one) ** 2 for part, one in zip(parts, wholes)])
    return Figure(value, sqrt(squares * games / (games - 1)) / whole)


def moves(habit: str, game: Result) -> float:
    return float(game[PACE_PATTERNS.get(habit, habit) + "_moves"])


def time_ms(habit: str, game: Result) -> float:
    return float(game[PACE_PATTERNS.get(habit, habit) + "_ms"])


def figure_of(habit: str, games: list[Result]) -> Figure | None:
    """Return the share of the time for wasted clicks, and the milliseconds for a move otherwise. Lower is better."""
    wholes = [game["time_ms"] if habit == WASTED else moves(habit, game) for game in games]
    return ratio([time_ms(habit, game) for game in games], wholes)


def easy_pace(games: list[Result]) -> float:
    """Return the mean milliseconds for an easy move."""
    return sum([time_ms(EASY, game) for game in games]) / sum([moves(EASY, game) for game in games])


def goal_of(habit: str, easy_ms: float) -> float:
    """Return the figure that a player with that pace can reach."""
    if habit == WASTED:
        return GOOD_WASTE
    if habit == EASY:
        return max(GOOD_EASY_MS, NEXT_STEP * easy_ms)
    return easy_ms * (GOOD_JUMP if habit == JUMP else GOOD_THOUGHT)


def saving_ms(habit: str, game: Result, goal: float) -> float:
    """Return how much sooner a game would have ended with the habit at its goal. It is negative if later."""
    if habit == WASTED:  # the goal is a share of the shorter game
        return float(time_ms(habit, game) - goal * game["time_ms"]) / (1 - goal)
    return time_ms(habit, game) - goal * moves(habit, game)
