"""Results, and what they add up to."""

import csv
import io
import json
import random

import ms_toollib
import pytest

from engine.core.board import laid_board
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.grid import OUTSIDE, Grid
from engine.core.measures import Measures, percent
from engine.core.record import MARK, Record
from engine.core.rules import CLASSIC
from engine.core.work import WAITING, finish
from engine.formats.boards.board_text import read_board
from engine.play.session.pointer_path import extend_track
from engine.play.session.session import given_session
from engine.play.statistics.labels import group_title, group_totals, result_details, result_title
from engine.play.statistics.measure_table import shown_measures
from engine.play.statistics.streaks import add_days, best_streak, read_date, result_text, streak
from engine.play.statistics.summary import FASTEST, FASTEST_WITHOUT_FLAGS, Summary
from engine.play.statistics.zini import zini
from engine.play.storage.erasing import erase
from engine.play.storage.replays import read_replay, replay_links
from engine.play.storage.saves import Save
from engine.play.storage.settings import Settings
from tests.support.device import Storage, Tab, random_results, result, tab_with


def figures(tab, today="2026-12-25"):
    summary = tab.summary()
    return {group_title(group): dict(group_totals(group, summary, today)) for group in summary.groups.values()}


def added_up(rows):
    summary = Summary()
    for row in rows:
        summary.add(row)
    return summary


def card_measures(tab, save):
    report = finish(tab.history.report(save.session))
    return [(measure.label, text) for measure, text in shown_measures(report.result)]


def csv_rows(tab):
    return list(csv.DictReader(io.StringIO(tab.csv().removeprefix("\ufeff"))))


def test_statistics_keep_assisted_games_apart_and_an_abandoned_game_ends_a_streak():
    games = [("won", 9000, 0), ("won", 8000, 0), ("won", 1, 1), ("won", 8500, 0), ("abandoned", 5, 0), ("won", 9100, 0)]
    tab = tab_with(result(n, outcome, time, assisted=helped) for n, (outcome, time, helped) in enumerate(games))
    assert figures(tab) == {
        "Beginner, random": {
            "Games": "5",
            "Wins": "4 (80%)",
            "Best time": "8.000 s",
            "Streak": "1",
            "Best streak": "3",
            "Best 3BV/s": "2.50",
            "Best efficiency": "80%",
        },
        "Beginner, random, assisted": {"Games": "1", "Wins": "1 (100%)"},
    }


def test_xmas_statistics_and_its_replay():
    tab = Tab(Storage())
    save = tab.start(level="hard")
    (row,) = tab.win(save)
    game = save.session.game
    assert figures(tab)["Xmas hard, random"] == {
        "Games": "1",
        "Perfect games": "1",
        "Best time": f"{game.time_ms / 1000:.3f} s",
        "Best score": str(2 * game.board.totals[1] + 3 * game.board.totals[2]),
    }
    assert Game(finish(read_replay(tab.store, row["id"]))).is_perfect()


def test_each_deal_and_each_grade_has_statistics_of_its_own():
    deals = [{"deal": deal} for deal in ("no-guess", "random", "forgiving", "strict")]
    grades = [{"deal": "no-guess", "logic": logic} for logic in ("easy", "medium", "hard", "evil")]
    tab = tab_with(result(n, time_ms=1000 * (n + 1), **facts) for n, facts in enumerate(deals + grades))
    names = ["no-guess", "random", "forgiving", "strict", "easy logic", "medium logic", "hard logic", "evil logic"]
    best_times = {title: totals["Best time"] for title, totals in figures(tab).items()}
    assert best_times == {f"Beginner, {name}": f"{n + 1}.000 s" for n, name in enumerate(names)}


def test_a_result_has_the_grade_that_was_dealt_even_after_a_reload():
    storage = Storage()
    save = Tab(storage).start()
    save.session.setup.deal, save.session.setup.logic = "no-guess", "hard"
    later = Tab(storage)
    Save(later.saves, save.session).write()
    (row,) = later.win(later.saves.resume(""))
    assert (row["deal"], row["logic"]) == ("no-guess", "hard")


def test_best_times_without_flags_are_kept_apart_and_auto_flagged_or_one_click_wins_set_none():
    games = [(9000, {"no_flags": 1}), (8000, {}), (7000, {"auto_flagged": 1}), (0, {"no_flags": 1, "clicks": 1})]
    (group,) = added_up(result(n, time_ms=time, **more) for n, (time, more) in enumerate(games)).groups.values()
    times = [[best[0] for best in group["bests"][name]] for name in (FASTEST, FASTEST_WITHOUT_FLAGS)]
    assert (times, group["wins"]) == ([[8000, 9000], [9000]], 4)


def test_a_game_stays_auto_flagged_through_a_reload():
    storage = Storage()
    save = Tab(storage).start()
    save.session.game.record.auto_flagged = True
    save.write()
    later = Tab(storage)
    later.win(later.saves.resume(""))
    assert figures(later)["Beginner, random"]["Best time"] == "\u2013"


def test_a_report_sets_a_game_against_the_best_before_it():
    tab = Tab(Storage())

    def play(after_ms, flag=False, assisted=False):
        save = tab.start()
        save.session.game.record.assisted = assisted
        if flag:
            tab.move(save, MARK, save.session.game.layout.find(b"\1"), 0)
        tab.win(save, after_ms)
        report = finish(tab.history.report(save.session))
        return report.time_ms, report.best_ms, report.is_best, report.is_best_without_flags

    assert play(300) == (6300, 0, True, True)
    assert play(100, flag=True) == (2100, 6300, True, False)
    assert play(200) == (4200, 2100, False, True)
    assert play(200) == (4200, 2100, False, False)
    assert play(1, assisted=True) == (21, 0, False, False)


def test_the_card_the_history_and_the_csv_show_the_same_measures():
    tab = Tab(Storage())
    save = tab.start()
    (row,) = tab.win(save)
    clicks = str(finish(zini(save.session.game)))
    shown = [("3BV", "14"), ("3BV/s", "6.67"), ("Efficiency", "64%"), ("ZiNi", clicks), ("RQP", "0.32")]
    assert card_measures(tab, save) == shown
    assert result_details(row)[1:] == [f"{label}\xa0{text}" for label, text in shown] + ["no flags"]
    (line,) = csv_rows(tab)
    assert [line[name] for name in ("bbbv_per_second", "efficiency", "zini", "rqp")] == [
        "6.667",
        "0.636",
        clicks,
        "0.315",
    ]


def test_zini_is_ms_toollibs():
    chance = random.Random(1)
    for width, height in [(9, 9), (16, 16), (30, 16), (1, 7), (7, 2)] * 40:
        density = chance.choice([0, 0.05, 0.12, 0.2, 0.3, 0.6])
        layout = bytes([0] + [chance.random() < density for _ in range(width * height - 1)])
        game = Game(Record(laid_board(CLASSIC, Grid(width, height), layout, None, OUTSIDE)))
        cells = [-1 if mine else clue for mine, clue in zip(layout, game.clues, strict=True)]
        assert finish(zini(game)) == ms_toollib.cal_zini([cells[at : at + width] for at in range(0, len(cells), width)])


def test_cells_that_were_open_from_the_start_count_for_nothing():
    tab = Tab(Storage())
    save = Save(tab.saves, given_session(read_board(".*.*1/11211/00000"), tab.clock))
    (row,) = tab.win(save)
    assert Measures(save.session.game).efficiency == 1
    assert dict(card_measures(tab, save))["Efficiency"] == "100%"
    assert result_title(dict(row, time_ms=0)) == "Won with one click"


def test_a_percentage_is_rounded_but_never_to_all_or_nothing():
    shares = [(2, 3), (1, 3), (1, 8), (0, 5), (5, 5), (999, 1000), (1, 1000), (0, 0)]
    assert [percent(*share) for share in shares] == [67, 33, 13, 0, 100, 99, 1, 0]
    tab = tab_with(result(n, outcome) for n, outcome in enumerate(["won", "lost", "won"]))
    assert figures(tab)["Beginner, random"]["Wins"] == "2 (67%)"


def test_an_abandoned_game_has_the_time_of_its_replay():
    tab = Tab(Storage())
    save = tab.start()
    tab.move(save, MARK, 80, 1500)
    tab.clock.ms += 60_000
    save.discard()
    (row,) = tab.archive()
    assert row["time_ms"] == Game(finish(read_replay(tab.store, row["id"]))).time_ms == 1500


def is_right(tab):
    summary, plain = tab.summary(), added_up(tab.rows())
    return (summary.groups, summary.dailies) == (plain.groups, plain.dailies)


def merge(tab, rows, link="", track=""):
    return vars(finish(tab.results.merge([(dict(row), link, track) for row in rows])))


def counted(storage, count=300):
    """A tab with a long history, whose summary is stored. Games played in it sort after those."""
    tab = Tab(storage)
    merge(tab, random_results(count))
    tab.summary()
    return tab


def results_read(tab, action):
    read, keys = tab.results.read, []
    tab.results.read = lambda key, text: keys.append(key) or read(key, text)
    action()
    del tab.results.read
    return len(keys)


def race(storage, work, steps, interruption):
    """Runs work against a slow database, and lets another tab act after so many steps.

    Returns whether the work lasted that long.
    """
    storage.slow, step = True, 0
    for share in work:
        if share == WAITING:
            storage.answer()
            if step == steps:
                storage.slow = False
                interruption()
                storage.slow = True
            step += 1
    storage.answer()
    storage.slow = False
    return step > steps


def win_with_track(tab, archive=True):
    save = tab.start()
    extend_track(save.session.game.record, "00010203" * 500)
    name = save.name
    if not archive:
        tab.archive = list
    tab.win(save)
    vars(tab).pop("archive", None)
    return name


def track_of(tab, name):
    return list(finish(read_replay(tab.store, name)).track.events)


@pytest.mark.parametrize("imported", [False, True])
def test_the_stored_summary_agrees_with_a_plain_count_in_any_order_of_arrival(imported):
    rows, tab = random_results(450), tab_with([])
    for batch in (rows[100:320], rows[320:], rows[:5], rows[5:100]):
        if imported:
            merge(tab, batch)
        else:
            for row in batch:
                finish(tab.results.add(row, ""))
        assert is_right(tab)
        assert is_right(tab)
    assert tab.rows() == rows
    assert finish(tab.results.page(count=1000, backwards=True)) == rows[::-1]
    assert finish(tab.results.page(rows[9]["id"], 3, backwards=True)) == rows[8:5:-1]


@pytest.mark.parametrize("seed", range(8))
def test_the_summary_stays_right_whatever_three_tabs_do(monkeypatch, seed):
    monkeypatch.setattr("engine.play.statistics.summary_cache.LEFT_UNCOUNTED", 1)
    chance, storage = random.Random(seed), Storage()
    tabs, playing, given_up = [Tab(storage) for _ in range(3)], [], []
    for step in range(150):
        tab, action = chance.choice(tabs), chance.choice(["start", "end", "abandon", "undo", "look"] * 6 + ["import"])
        if step == 100:
            finish(erase(tab.history))
        elif action == "start":
            playing.append(tab.start(level=chance.choice(["mini", "beginner"])))
        elif action == "import":
            merge(tab, [result(chance.randrange(20), chance.choice(["won", "abandoned"]))])
        elif action == "undo" and given_up:
            playing.append(given_up.pop())
            playing[-1].restore()
        elif action in ("end", "abandon") and playing:
            save = playing.pop(chance.randrange(len(playing)))
            save.session.game.record.assisted = chance.random() < 0.3
            if action == "end":
                chance.choice([tab.win, tab.lose])(save)
            elif save.discard():
                given_up.append(save)
                tab.archive()
        if chance.random() < 0.5:
            assert is_right(tab)
    assert tab.rows()


def test_an_earlier_try_at_a_daily_puzzle_that_arrives_late_becomes_the_first():
    tab = tab_with([result(2, level="daily", daily="2026-12-25")])
    tab.summary()
    finish(tab.results.add(result(1, level="daily", daily="2026-12-25", assisted=1), ""))
    assert (is_right(tab), tab.summary().dailies["2026-12-25"]["id"]) == (True, result(1)["id"])


def test_playing_on_after_a_long_history_never_reads_the_whole_of_it():
    storage = Storage()
    tab = counted(storage)
    waiting = tab.start(level="mini")

    def abandon_and_undo():
        save = tab.start()
        save.discard()
        tab.archive()
        tab.summary()
        save.restore()
        tab.summary()
        tab.lose(save)

    for _ in range(50):
        assert results_read(tab, lambda: tab.lose(tab.start())) <= 2
        assert results_read(tab, tab.summary) <= 42
    assert results_read(tab, abandon_and_undo) < 100
    tab.win(waiting)
    assert results_read(tab, tab.summary) <= 42
    assert is_right(Tab(storage))


@pytest.mark.parametrize("is_stored", [False, True])
@pytest.mark.parametrize("change", ["import", "erase", "undo", "undo and win", "record"])
def test_a_summary_is_not_stored_stale_when_another_tab_changes_a_result_meanwhile(change, is_stored):
    def lasts(steps):
        storage = Storage(name="a")
        tab, other = Tab(storage), Tab(storage)
        if is_stored:
            finish(tab.results.add(result(0, level="mini"), ""))
            tab.summary()
        save = other.start()
        save.discard()
        other.archive()
        for row in random_results(50)[1:]:
            finish(tab.results.add(row, ""))

        def undo_and_win():
            save.restore()
            save.session.game.record.assisted = True
            other.win(save)

        changes = {
            "import": lambda: merge(other, [result(1, time_ms=1, id="a")]),
            "erase": lambda: finish(erase(other.history)),
            "undo": save.restore,
            "undo and win": undo_and_win,
            "record": lambda: other.win(other.start()),
        }
        lasted = race(storage, tab.history.summarise(), steps, changes[change])
        assert is_right(tab)
        return lasted

    assert next(steps for steps in range(99) if not lasts(steps)) > 3


def test_a_stored_summary_serves_with_storage_full_and_a_damaged_one_is_made_again():
    storage = Storage()
    right = figures(counted(storage))
    storage.room = 0
    later = Tab(storage)
    assert (results_read(later, later.summary), figures(later)) == (0, right)
    storage.content["summary"] = storage.content["summary"].replace('"games":', '"games":1')
    assert (figures(later), later.notices) == (right, [])


def test_a_damaged_result_is_set_aside_and_forgotten_and_a_newer_one_is_left_alone():
    storage = Storage()
    tab, rows = counted(storage, 10), random_results(10)
    keys = storage.under("result:")
    newer = json.dumps({"version": 99})
    storage.content.update({keys[1]: "{", keys[2]: newer, keys[3]: storage.content[keys[4]]})
    assert finish(tab.results.page(count=3)) == [rows[0], *rows[4:6]]
    assert sum(group["games"] for group in tab.summary().groups.values()) == 7
    merge(tab, rows)
    assert (len(storage.under("aside:")), storage.content[keys[2]]) == (2, newer)


def test_a_result_that_arrives_twice_counts_once_and_gains_only_what_it_lacks():
    rows = random_results(100)
    tab = tab_with(rows)
    assert finish(tab.results.add(dict(rows[50]), "another")) is False
    assert merge(tab, rows[:2] * 2, "another", "track") == {"added": 0, "updated": 0, "replays": 0, "tracks": 2}
    assert finish(replay_links(tab.store, [rows[0]["id"], rows[50]["id"]])) == ["replay", "replay"]
    assert (tab.rows(), is_right(tab)) == (rows, True)


def test_each_ending_of_one_game_is_kept_and_an_abandoned_one_gives_way_with_its_replay():
    tab = tab_with([])
    merge(tab, [result(0, "abandoned")], "short", "track")
    tab.summary()
    assert merge(tab, [result(0), result(0, "lost")], "long") == {"added": 1, "updated": 1, "replays": 2, "tracks": 0}
    won, lost = (row["id"] for row in tab.rows())
    assert ([row["outcome"] for row in tab.rows()], lost.split(".")[0]) == (["won", "lost"], won)
    assert finish(tab.store.fetch(["replay:" + won, "track:" + won])) == ["long", ""]
    assert is_right(tab)


def test_a_measure_that_a_later_release_added_is_kept():
    assert tab_with([result(0, wasted=7)]).rows()[0]["wasted"] == 7


def test_no_replay_track_or_game_in_progress_has_to_make_room():
    storage = Storage()
    tab = Tab(storage)
    merge(tab, random_results(1100), "r" * 1500, "t" * 1000)
    for _ in range(30):
        tab.start()
    name = win_with_track(tab)
    assert [len(storage.under(prefix)) for prefix in ("result:", "replay:", "track:", "game:")] == [1101] * 3 + [30]
    assert track_of(tab, name) == [(1, "mv", 2, 3)] * 500


def test_a_game_is_always_either_saved_or_recorded_whole_and_only_once_whichever_tab_records_it():
    def lasts(steps):
        storage = Storage()
        tab, other = Tab(storage), Tab(storage)
        name = win_with_track(tab, archive=False)

        def record_too():
            stored = {key.split(":")[0] for key in storage.content} - {"summary", "summary-wins"}
            assert stored in ({"game"}, {"result", "replay", "track"})
            other.archive()

        lasted = race(storage, tab.history.catch_up(), steps, record_too)
        assert ([row["id"] for row in tab.rows()], storage.under("game:")) == ([name], [])
        assert len(track_of(other, name)) == 500
        return lasted

    assert next(steps for steps in range(99) if not lasts(steps)) > 1


def test_undo_while_an_abandoned_game_is_being_recorded_leaves_no_result():
    def lasts(steps):
        storage = Storage()
        tab = Tab(storage)
        save = tab.start()
        save.discard()
        lasted = race(storage, tab.history.catch_up(), steps, save.restore)
        assert not lasted or (tab.rows(), tab.saves.head(save.name)["ended"]) == ([], "")
        return lasted

    assert next(steps for steps in range(99) if not lasts(steps)) > 1


def test_with_storage_full_games_are_recorded_in_memory_and_stored_once_there_is_room():
    storage = Storage()
    tab = counted(storage, 3)
    storage.room = 0
    names = [win_with_track(tab) for _ in range(45)]
    exported = json.loads(tab.export())
    assert [row[0] for row in exported["results"][3:]] == list(exported["replays"]) == list(exported["tracks"]) == names
    assert (is_right(tab), len(Tab(storage).rows()), tab.notices) == (True, 3, [True])
    storage.room = 10**9
    assert is_right(tab)
    assert is_right(Tab(storage))
    tab.store.retry()
    later = Tab(storage)
    assert (later.rows(), is_right(later), tab.notices) == (tab.rows(), True, [True, False])
    assert (len(track_of(later, names[0])), storage.under("game:")) == (500, [])


def test_a_merge_that_finds_no_room_says_so_and_changes_nothing():
    storage = Storage()
    tab = Tab(storage)
    storage.room = 0
    with pytest.raises(InputError, match="full or blocked"):
        merge(tab, [result(0)])
    assert (tab.rows(), storage.content) == ([], {})


def test_erasing_leaves_the_settings_and_the_games_in_progress_alone():
    storage = Storage()
    tab = counted(storage)
    win_with_track(tab)
    save = tab.start()
    Settings(tab.store).change("muted", True)
    finish(erase(tab.history))
    assert (tab.summary().groups, sorted(storage.content)) == ({}, ["game:" + save.name, "settings"])


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@a", "\t=1", " =1", 'a,"b"\nc'])
def test_text_stays_text_in_csv(text):
    (row,) = csv_rows(tab_with([result(1, level=text)]))
    assert (row["level"], row["time_ms"]) == (text if text.startswith("a") else "'" + text, "10000")


def test_dates():
    assert [read_date(text, "2026-12-25") for text in ("", " 2028-2-29 ")] == ["2026-12-25", "2028-02-29"]
    for text in ("2026-02-29", "25-12-2026", "2026-13-01", "2026-12", "2026-+1-01", "tomorrow"):
        with pytest.raises(InputError, match="not a date"):
            read_date(text, "2026-12-25")
    assert [add_days(date, -1) for date in ("2027-01-01", "2028-03-01")] == ["2026-12-31", "2028-02-29"]


def test_only_a_first_unassisted_attempt_on_the_day_keeps_the_daily_streak():
    def attempt(number, day, outcome="won", **more):
        return result(number, outcome, daily=f"2026-12-{day}", **{"began": f"2026-12-{day} 09:00", **more})

    tries = [attempt(1, 22, "lost"), attempt(2, 22), attempt(3, 23), attempt(4, 24)]
    assert [streak(added_up(tries).dailies, f"2026-12-{day}") for day in (24, 25, 26)] == [2, 2, 0]
    for spoilt in ({"assisted": 1}, {"began": "2026-12-24 23:00"}, {"outcome": "lost"}):
        assert streak(added_up([*tries, attempt(5, 25, **spoilt)]).dailies, "2026-12-25") == 0
    assert result_text(tries[3], 2) == "Surefoot daily 2026-12-24: won in 10.000 s. Streak: 2 days."


def test_the_statistics_daily_streak_counts_days_and_leaves_out_old_dates_and_second_tries():
    def attempt(number, day, played):
        return result(number, level="daily", deal="", daily=f"2026-12-{day}", began=f"2026-12-{played} 09:00")

    days = [(17, 17), (18, 18), (19, 19), (24, 24), (20, 25), (21, 25), (25, 25), (25, 25)]
    tab = tab_with(attempt(number, *day) for number, day in enumerate(days))
    totals = figures(tab)["Daily"]
    assert (totals["Games"], totals["Streak"], totals["Best streak"]) == ("7", "2", "3")
    assert (figures(tab, "2026-12-27")["Daily"]["Streak"], best_streak({})) == ("0", 0)


def test_a_win_without_flags_says_so_although_the_win_sets_them():
    tab = Tab(Storage())
    (row,) = tab.win(tab.start())
    assert row["no_flags"] == 1
