"""Chooses one piece of advice from the player's last games at a level."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import CLASSIC
from ..statistics.measure_table import has_pace
from ..storage.result_rows import lacks_pace
from .habits import EASY, HABITS, easy_pace, figure_of, goal_of, moves, ratio, saving_ms

if TYPE_CHECKING:
    from ...core.work import Work
    from ..statistics.measure_table import Result
    from ..statistics.summary import Summary
    from ..storage.results import Results

GAMES = 20
FEWEST_MOVES = 5  # easy ones; a game that ended sooner says nothing about pace
MOST_READ = 400  # results of any level, so that a long history costs no more than a short one
LEAST_SHARE = 0.02  # of the time: a smaller saving is not worth training for
SURE = 2.5  # standard errors


class Advice:
    """A habit to train, with its evidence: its `figure`, the `goal`, and the player's `easy_ms` for an easy move.

    `moves` and `worth_ms`, the time that the goal would save, are for a whole game. A lost game counts as its share.
    """

    def __init__(self, habit: str, games: list[Result]) -> None:
        self.habit = habit
        self.easy_ms = easy_pace(games)
        self.goal = goal_of(habit, self.easy_ms)
        figure = figure_of(habit, games)
        self.figure, self.error = (figure.value, figure.error) if figure else (0.0, 0.0)
        savings = [saving_ms(habit, game, self.goal) for game in games]
        whole_games = sum([game["solved_bbbv"] / game["bbbv"] for game in games])
        self.moves = sum([moves(habit, game) for game in games]) / whole_games
        self.worth_ms = sum(savings) / whole_games
        share = ratio(savings, [game["time_ms"] for game in games])
        self.stands_out = bool(figure and share and share.value >= max(LEAST_SHARE, SURE * share.error))


def advise(games: list[Result]) -> Advice | None:
    """Return the habit that is worth the most, or None if none stands out or the games are too few.

    Easy moves come last, since slow jumps slow them too, and since nearly everyone could make them faster.
    """
    if len(games) < GAMES:
        return None
    found = [advice for advice in [Advice(habit, games) for habit in HABITS] if advice.stands_out]
    return max(found, key=lambda advice: (advice.habit != EASY, advice.worth_ms)) if found else None


def last_games(results: Results, summary: Summary, level: str) -> Work[tuple[list[Result], bool]]:
    """Return the level's last games that advice can rest on, newest first, and whether any still lacks its pace."""
    groups = [group for group in summary.groups.values() if _is_unassisted_at(level, group)]
    unread = sum([group["games"] for group in groups])
    after = max([group["newest_id"] for group in groups] + [""]) + " "  # just past the newest
    games: list[Result] = []
    is_due = False
    for _ in range(MOST_READ // GAMES):
        page = (yield from results.page(after, GAMES, backwards=True)) if unread > 0 and len(games) < GAMES else []
        if not page:
            break
        own = [result for result in page if _is_unassisted_at(level, result)]
        games += [result for result in own if _shows_pace(result)]
        is_due = is_due or any(lacks_pace(result) for result in own)
        after, unread = page[-1]["id"], unread - len(own)
    return games[:GAMES], is_due


def _is_unassisted_at(level: str, result_or_group: Result) -> bool:
    facts = result_or_group
    return bool(facts["game"] == CLASSIC.name and facts["level"] == level and not facts["assisted"])


def _shows_pace(result: Result) -> bool:
    if not has_pace(result) or result["auto_flagged"]:  # automatic flags are moves that take no time
        return False
    return moves(EASY, result) >= FEWEST_MOVES and bool(
        result["number_ms"] and result["solved_bbbv"] and result["bbbv"]
    )
