"""The graph's curves, the best game that a replay is set against, and the time that a loss was heading for."""

import pytest

from engine.core.record import OPEN
from engine.core.work import finish
from engine.play.statistics.report import Report
from engine.play.storage.saves import REPLAY
from engine.play.study.best_game import best_game
from engine.play.study.curve import WIDTH, Curve
from engine.solver.pace import pace
from tests.support.device import Storage, Tab, result, tab_with
from tests.support.replays import careless_win, record_of, won_game


def curve_of(record):
    return Curve(record, finish(pace(record)))


def win(tab, seed, after_ms):
    save = tab.start(seed, level="beginner")
    tab.win(save, after_ms)
    return save.session.game


def best(tab, record, deal=""):
    found = finish(best_game(tab.history, record, deal))
    if found:
        finish(found.trace())
    return found


def test_a_curve_rises_with_each_move_and_leaves_out_what_was_given():
    curve = curve_of(careless_win())
    assert [curve.at(time_ms) for time_ms in (-1, 0, 999, 1000, 7000, 8000, 9000)] == [0, 1, 1, 2, 3, 4, 4]
    assert curve_of(record_of("1*.*.", (0, OPEN, 0, 2))).at(0) == 1


def test_a_drawing_has_the_same_size_for_any_game_and_a_shorter_best_ends_early():
    record = won_game(40, 40, 300)
    curve = curve_of(record)
    top = curve.at(curve.end_ms)
    points = curve.points(curve.end_ms, top).split()
    assert (len(points), points[0], points[-1]) == (WIDTH + 1, "0,100.0", "200,0.0")
    assert curve.points(2 * curve.end_ms, top, stops=True).split()[-1] == "101,0.0"


def test_the_best_is_the_fastest_at_the_level_and_never_the_game_itself():
    tab = Tab(Storage())
    slow = win(tab, "a", 300)
    assert best(tab, slow.record) is None
    fast = win(tab, "b", 100)
    found = best(tab, slow.record)
    assert (found.time_ms, found.is_second, found.curve.end_ms) == (fast.time_ms, False, fast.time_ms)
    found = best(tab, fast.record)
    assert (found.time_ms, found.is_second) == (slow.time_ms, True)
    assert best(tab, won_game(9, 9, 11)) is None


@pytest.mark.parametrize("link", ["", "damaged"])
def test_a_best_without_a_replay_keeps_its_time(link):
    storage = Storage()
    tab = tab_with([result(1, time_ms=5000)], storage)
    storage.content[REPLAY + "s00000001"] = link
    found = best(tab, won_game(9, 9, 10))
    assert (found.time_ms, found.curve) == (5000, None)


def test_the_same_deal_comes_first_and_neither_assisted_nor_imported_games_beat_it():
    results = [result(1, time_ms=1, assisted=1), result(2, time_ms=2, imported=1), result(3, time_ms=3)]
    tab = tab_with([dict(one, level="expert") for one in results + [result(4, time_ms=4, deal="no-guess")]])
    assert [best(tab, won_game(16, 30, 99), deal).time_ms for deal in ("", "no-guess", "strict")] == [3, 4, 3]


def test_an_imported_best_stands_in_until_another_game_is_won_here():
    tab = tab_with([result(1, time_ms=5000, imported=1)])
    first = win(tab, "a", 300)
    found = best(tab, first.record)
    assert (found.time_ms, found.is_imported, found.is_second) == (5000, True, False)
    second = win(tab, "b", 400)
    found = best(tab, first.record)
    assert (found.time_ms, found.is_imported) == (second.time_ms, False)


@pytest.mark.parametrize(
    ("outcome", "solved", "whole", "projected_ms"),
    [("lost", 50, 200, 40_000), ("lost", 49, 200, 0), ("lost", 9, 12, 0), ("lost", 0, 0, 0), ("won", 20, 20, 0)],
)
def test_a_loss_is_projected_only_from_enough_of_the_board(outcome, solved, whole, projected_ms):
    assert Report(result(1, outcome, solved_bbbv=solved, bbbv=whole)).projected_ms() == projected_ms
