"""The plots' columns of wins, and what is worked out from them."""

from statistics import median

import pytest

from engine.core.work import finish
from engine.play.statistics.measure_table import PACE_COLUMNS
from engine.play.statistics.summary_cache import read_wins
from engine.play.statistics.trends import FIGURES, MOST_MEDIANS, MOST_ROWS, trend
from engine.play.statistics.wins import Wins, values
from engine.play.storage.erasing import erase
from engine.play.storage.pacing import Pacer
from tests.support.device import Storage, Tab, random_results, result, tab_with

GROUP = "classic beginner random any"
FIGURE = {figure.name: figure for figure in FIGURES}
PACE = dict(dict.fromkeys(PACE_COLUMNS, 0), number_moves=10, number_ms=3000, wasted_moves=4, wasted_ms=900)


def columns_of(tab, group=GROUP):
    return finish(read_wins(tab.store, tab.summary().wins[group]))


def trend_of(results, name="time_ms", latest=0):
    wins = Wins(GROUP)
    for one in results:
        wins.add(one)
    return finish(trend(finish(wins.read(None)), FIGURE[name], latest))


def timed(*seconds):
    return [result(number, time_ms=1000 * time) for number, time in enumerate(seconds)]


@pytest.fixture
def add_pace(monkeypatch):
    def columns_from(_link):
        yield 0
        return PACE

    monkeypatch.setattr("engine.play.storage.pacing._columns_from", columns_from)
    return lambda tab, number: finish(Pacer(tab.store).add(result(number)["id"]))


def test_only_unassisted_wins_with_a_time_are_plotted_and_imported_ones_apart():
    others = [result(1, "lost"), result(2, assisted=1), result(3, time_ms=0), result(4, time_ms=7000, imported=1)]
    tab = tab_with([result(0), *others])
    times = {name: values(columns_of(tab, name)["time_ms"]) for name in tab.summary().wins}
    assert times == {GROUP: [10_000], GROUP + " imported": [7000]}


def test_stored_columns_and_new_games_make_up_every_win():
    results, tab = random_results(200), tab_with([])
    for count, one in enumerate(results, 1):
        finish(tab.results.add(one, "replay"))
        if count % 7 == 0:
            tab.summary()
    wins = [one for one in results if (one["outcome"], one["level"]) == ("won", "beginner")]
    assert tab.summary().wins[GROUP].check
    assert values(columns_of(tab)["time_ms"]) == [one["time_ms"] for one in wins]


def test_a_pace_reaches_the_columns_without_every_result_being_read_again(add_pace, monkeypatch):
    tab = tab_with(timed(*range(1, 61)))
    tab.summary()
    monkeypatch.delattr("engine.play.statistics.summary_cache._from_all")
    finish(tab.results.add(result(60), "replay"))
    for number in (0, 58, 60):
        add_pace(tab, number)
    assert values(columns_of(tab)["number"]) == [300] + [None] * 57 + [300, None, 300]
    for number in range(61):
        add_pace(tab, number)
    for _before_and_after_storing in range(2):
        columns = columns_of(tab)
        assert [values(columns[kind]) for kind in ("number", "wasted", "deep")] == [[300] * 61, [900] * 61, [None] * 61]


@pytest.mark.parametrize("damage", [lambda text: "", lambda text: text.replace("2000", "2001")])
def test_damaged_columns_are_made_again(damage):
    tab = tab_with(timed(1, 2))
    tab.summary()
    key = "summary-wins:" + GROUP
    tab.store.write(key, damage(finish(tab.store.fetch([key]))[0]))
    assert columns_of(tab) is None
    assert values(columns_of(tab)["time_ms"]) == [1000, 2000]


def test_columns_that_another_tab_has_replaced_are_not_misread_or_thrown_away():
    storage = Storage()
    one = tab_with(timed(1, 2), storage)
    old = one.summary()
    tab_with([result(number) for number in range(2, 50)], storage).summary()
    assert finish(read_wins(one.store, old.wins[GROUP])) is None
    assert "summary" in storage.content
    assert len(values(columns_of(Tab(storage))["day"])) == 50
    finish(erase(one.history))
    assert not [key for key in storage.content if key.startswith("summary")]


def test_records_beat_all_before_them_and_never_come_of_automatic_flags():
    results = timed(30, 40, 20, 20, 5, 10)
    results[4]["auto_flagged"] = 1
    assert trend_of(results).records == trend_of(results, "bbbv_per_second").records == [0, 2, 5]
    assert trend_of(results, "efficiency").records == [0]
    latest = trend_of(results, latest=3)
    assert (latest.first, latest.records) == (4, [2])
    assert latest.rows == [
        ["4", "2026-12-25", "20.00 s", "20.00 s"],
        ["5", "2026-12-25", "5.00 s", "20.00 s"],
        ["6", "2026-12-25", "10.00 s", "10.00 s"],
    ]


@pytest.mark.parametrize(("count", "latest"), [(1, 0), (11, 0), (150, 100), (2500, 0)])
def test_the_median_moves_with_the_wins_and_the_line_and_table_stay_short(count, latest):
    times = [1 + number * 7919 % 101 for number in range(count)]
    found = trend_of(timed(*times), latest=latest)
    assert len(found.medians) <= MOST_MEDIANS and len(found.rows) <= MOST_ROWS
    assert found.medians[-1][0] == len(found.values) - 1
    for index, value in found.medians:
        assert value == 1000 * median(times[: found.first + index][-found.window :])


def test_wins_with_no_pace_leave_gaps():
    results = [result(0), result(1, time_ms=9000, **PACE), result(2, began="unknown")]
    found = trend_of(results, "number")
    assert (found.values, found.medians, found.records) == ([None, 300, None], [(1, 300)], [1])
    assert [row[1:] for row in found.rows][1:] == [["2026-12-25", "0.30 s"], ["\u2013", "\u2013"]]
    assert (trend_of(results, "deep").known, trend_of(results, "deep").medians) == (0, [])
