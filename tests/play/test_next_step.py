"""The step that the result card suggests."""

import pytest

from engine.play.statistics.next_step import AGAIN, DAILY, LESSON, LEVEL, NEW_GAME, next_step
from engine.play.statistics.report import Report
from engine.play.statistics.summary import Summary
from tests.support.device import result

TODAY = "2026-12-25"
WIN, LOSS = {}, {"outcome": "lost"}
TODAYS = {"level": "daily", "daily": TODAY, "deal": ""}
SET_BOARD = {"level": "set board", "deal": "", "assisted": 1}


def step_after(games, **facts):
    summary, rows = Summary(), [result(number, **game) for number, game in enumerate(games)]
    for row in rows:
        summary.add(row)
    step = next_step(Report(rows[-1], summary), summary, TODAY, **facts)
    return step.kind, step.target, step.reason


@pytest.mark.parametrize(
    ("games", "kind", "target"),
    [
        ([WIN], DAILY, ""),
        ([WIN] * 2, DAILY, ""),
        ([WIN] * 3, LEVEL, "intermediate"),
        ([WIN] * 10, LEVEL, "intermediate"),
        ([WIN] * 11, DAILY, ""),
        ([{"assisted": 1}] * 3, DAILY, ""),
        ([dict(LOSS, level="intermediate")] + [WIN] * 3, DAILY, ""),
        ([{"level": "intermediate"}] * 3, LEVEL, "expert"),
        ([{"level": "expert"}] * 3, DAILY, ""),
        ([{"level": "normal", "game": "xmas"}] * 3, LEVEL, "hard"),
        ([WIN] * 3 + [LOSS], AGAIN, ""),
        ([TODAYS, WIN], AGAIN, ""),
        ([TODAYS], NEW_GAME, ""),
        ([dict(TODAYS, daily="2026-12-01")], DAILY, ""),
        ([TODAYS, SET_BOARD], NEW_GAME, ""),
    ],
)
def test_the_step_follows_from_the_history(games, kind, target):
    assert step_after(games)[:2] == (kind, target)


def test_a_best_is_within_reach_only_of_a_time_just_over_it():
    assert step_after([WIN, {"time_ms": 11_400}]) == (AGAIN, "", "Your best is within reach: 10.000 s")
    for last in ({"time_ms": 11_600}, {"time_ms": 9000}, {"time_ms": 10_100, "assisted": 1}):
        assert step_after([WIN, last])[0] == DAILY


def test_a_loss_leads_to_the_lesson_that_is_still_to_be_learned():
    assert step_after([LOSS], missed="1-2")[:2] == (LESSON, "1-2")
    assert step_after([LOSS], missed="1-2", learned={"1-2": 1})[0] == AGAIN
    assert step_after([LOSS], missed="safe")[:2] == (LESSON, "safe")
    assert step_after([WIN] * 3 + [LOSS], missed="safe")[0] == AGAIN
    assert step_after([WIN] * 3 + [LOSS], missed="corner")[:2] == (LESSON, "corner")


def test_a_challenge_that_stands_comes_first():
    assert step_after([SET_BOARD], has_time_to_beat=True)[0] == AGAIN
    assert step_after([dict(SET_BOARD, **LOSS)], missed="1-2", has_time_to_beat=True)[0] == AGAIN
