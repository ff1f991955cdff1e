"""Exports, and merging them."""

import json
import random
from datetime import datetime, timedelta
from itertools import permutations
from pathlib import Path

import pytest

from engine.core.errors import InputError, PlayerError
from engine.core.game import Game
from engine.core.record import MARK
from engine.core.work import finish
from engine.play.statistics.streaks import read_date
from engine.play.statistics.summary import Summary
from engine.play.storage import backup as reading
from engine.play.storage.erasing import delete_before, erase
from engine.play.storage.replays import read_replay
from engine.play.storage.settings import Settings
from tests.support.device import Storage, Tab, random_results, result, tab_with

FIXTURES = Path(__file__).parent / "fixtures"


def counts(merged):
    return merged.added, merged.games, merged.updated, merged.documents, merged.replays


def two_copies():
    """Two browsers that have the same unfinished game, each with its save."""
    a, b = Tab(Storage(name="a")), Tab(Storage(name="b"))
    save = a.start()
    b.take(a.export())
    return a, save, b, b.saves.resume("")


def outcomes(tab):
    """Each result's outcome, which its replay has to share."""
    for row in tab.rows():
        game = Game(finish(read_replay(tab.store, row["id"])))
        assert (game.outcome or "abandoned", game.time_ms) == (row["outcome"], row["time_ms"])
    return sorted(row["outcome"] for row in tab.rows())


def test_new_game_over_a_copy_that_was_won_elsewhere_keeps_the_win():
    a, save, b, copy = two_copies()
    a.win(save)
    b.take(a.export())
    copy.write()  # as the clock does
    copy.discard()
    b.archive()
    assert (outcomes(b), b.saves.heads()) == (["won"], [])


def test_a_win_replaces_an_abandoned_copy_and_undo_does_not_take_it_away():
    a, save, b, copy = two_copies()
    copy.discard()
    b.archive()
    a.win(save)
    assert counts(b.take(a.export()))[:3] == (0, 0, 1)
    copy.restore()
    assert outcomes(b) == ["won"]


def test_a_game_finished_in_both_places_keeps_both_results():
    a, save, b, copy = two_copies()
    a.win(save)
    b.lose(copy)
    for one, other in ((a, b), (b, a), (a, b)):
        one.take(other.export())
    assert outcomes(a) == outcomes(b) == ["lost", "won"]


@pytest.mark.parametrize("abandoned", [False, True])
def test_a_game_that_went_on_elsewhere_comes_back_further_on(abandoned):
    a, save, b, copy = two_copies()
    old = a.export()
    if abandoned:
        copy.discard()
        b.archive()
    for _ in range(41):
        a.move(save, MARK, save.session.game.layout.find(b"\1"))
    for exported in (a.export(), old):
        b.take(exported)
    b.saves.forget_discarded()
    b.archive()
    back = b.saves.resume("")
    assert back.session.game.record.moves == save.session.game.record.moves
    b.win(back)
    assert outcomes(b) == ["won"]


def flag(tab, save, which):
    tab.move(save, MARK, [cell for cell, weight in enumerate(save.session.game.layout) if weight][which])


def ways(tab):
    return sorted(save.session.game.record.moves for save in tab.saves.in_progress())


@pytest.mark.parametrize("finished", [False, True])
def test_a_game_that_went_two_ways_is_kept_twice_in_any_order(finished):
    a, save, b, copy = two_copies()
    exports = []
    for tab, game, which in ((a, save, 0), (b, copy, 1), (a, save, 2)):
        flag(tab, game, which)
        exports.append(tab.export())
    b.take(exports[0])
    assert sorted(one.session.game.record.assisted for one in b.saves.in_progress()) == [False, True]
    exports.append(b.export())
    if finished:
        a.win(save)
        exports.append(a.export())
    expected = sorted(one.session.game.record.moves for one in ([copy] if finished else [save, copy]))
    for order in permutations(exports):
        tab = Tab(Storage(name="c"))
        for exported in order:
            tab.take(exported)
        assert (ways(tab), outcomes(tab)) == (expected, ["won"] * finished)
        assert not any(counts(tab.take(order[0])) + counts(tab.take(tab.export())))


@pytest.mark.parametrize("which", [0, 1])
@pytest.mark.parametrize("end", ["win", "abandon"])
def test_ending_one_way_of_a_game_leaves_the_other_and_no_import_brings_it_back(which, end):
    a, save, b, copy = two_copies()
    flag(a, save, 0)
    flag(b, copy, 1)
    b.take(a.export())
    before, both = b.export(), list(b.saves.in_progress())
    if end == "win":
        b.win(both[which])
    else:
        both[which].discard()
        b.archive()
    for tab in (b, Tab(Storage(name="c"))):
        for exported in (b.export(), before, a.export()):
            tab.take(exported)
        assert (ways(tab), len(tab.rows())) == ([both[1 - which].session.game.record.moves], 1)


def test_a_game_that_is_imported_over_one_from_a_newer_release_is_kept_beside_it():
    a, storage = Tab(Storage()), Storage(name="b")
    save = a.start()
    storage.content["game:" + save.name] = '{"version":9}'
    b = Tab(storage)
    b.take(a.export())
    assert (ways(b), storage.content["game:" + save.name]) == (ways(a), '{"version":9}')


def test_a_database_that_does_not_open_is_not_taken_for_an_empty_one():
    storage = Storage()
    tab = tab_with(random_results(3), storage)
    assert (len(json.loads(tab.export())["results"]), tab.store.blind_reads) == (3, 0)
    storage.fetch = storage.scan = lambda *request: request[-1](False)
    assert (json.loads(tab.export())["results"], tab.store.blind_reads > 0) == ([], True)
    for work in (erase(tab.history), delete_before(tab.history, "2030-01-01", ("replay:",))):
        with pytest.raises(PlayerError, match="not everything was deleted"):
            finish(work)


@pytest.mark.parametrize("seed", range(20))
def test_merging_in_any_order_any_number_of_times_keeps_every_result(seed, monkeypatch):
    """Three browsers play, and import each other's exports, old ones too, while a game is on the board."""
    monkeypatch.setattr(reading, "BATCH", 3)
    chance = random.Random(seed)
    tabs = [Tab(Storage(name=name)) for name in "abc"]
    on_board, exports, finished, ended_games = {}, [], set(), set()

    def stored(tab):
        return [(row["outcome"], row["time_ms"]) for row in tab.rows() if row["outcome"] != "abandoned"]

    for _ in range(70):
        tab, action = chance.choice(tabs), chance.choice(["move", "win", "lose", "discard", "leave", "send", "send"])
        save = on_board.pop(tab, None) or chance.choice([*tab.saves.in_progress(), None]) or tab.start(level="mini")
        before = set(stored(tab))
        if action == "send":
            exports.append(chance.choice(tabs).export())
            tab.take(chance.choice(exports[-4:]))
            on_board[tab] = save
        elif action == "discard":
            save.discard()
            ended_games.update(row["id"] for row in tab.archive())
        elif action != "leave":
            save.session.resume()
            tab.move(save, MARK, save.session.game.layout.rfind(b"\1"), chance.randrange(10**7))  # a time of its own
            if action == "move":
                on_board[tab] = save
            else:
                getattr(tab, action)(save)
                if save.session.game.outcome:
                    finished.add((save.session.game.outcome, save.session.game.time_ms))
                    assert (save.session.game.outcome, save.session.game.time_ms) in stored(tab)
        assert before <= set(stored(tab))
        plain = Summary()
        for row in tab.rows():
            plain.add(row)
        assert tab.summary().groups == plain.groups

    exports += [tab.export() for tab in tabs]
    merged = []
    for tab in [*tabs, Tab(Storage(name="d"))]:
        for exported in chance.sample(exports, len(exports)):
            tab.take(exported)
        assert sorted(stored(tab)) == sorted(finished)
        names = [row["id"].split(".")[0] for row in tab.rows()]
        assert ended_games <= set(names)
        given_up = [row["id"] for row in tab.rows() if row["outcome"] == "abandoned"]
        assert all(names.count(name) == 1 for name in given_up)
        assert not {save.name for save in tab.saves.in_progress()} & (set(names) - set(given_up))
        assert counts(tab.take(chance.choice(exports))) == (0, 0, 0, 0, 0)
        merged.append((outcomes(tab), sorted(names)))
    assert merged[1:] == merged[:-1]


def test_an_import_merges_and_a_second_adds_nothing():
    rows = random_results(250)
    there, here = tab_with(rows[:150]), tab_with(rows[120:])
    there.start(level="expert")
    for tab, theme in ((there, "dark"), (here, "retro")):
        Settings(tab.store).change("theme", theme)
    Settings(there.store).change("hold_ms", 500)
    exported = there.export()
    assert counts(here.take(exported)) == (120, 1, 0, 1, 120)
    assert here.rows() == rows
    assert finish(here.store.fetch(["replay:" + rows[0]["id"]])) == ["replay"]
    assert (Settings(here.store).theme, Settings(here.store).hold_ms) == ("retro", 500)
    assert not any(counts(here.take(exported)))
    here.win(here.saves.resume(""))
    assert not any(counts(here.take(exported)))


def with_tracks(rows, storage):
    tab = Tab(storage)
    finish(tab.results.merge([(row, "link" + row["id"], "2 track" + row["id"]) for row in rows]))
    return tab


def under(storage, *prefixes):
    return {key: text for key, text in storage.content.items() if key.startswith(prefixes)}


def test_an_export_has_every_record_and_both_ways_show_progress():
    there, here = Storage(), Storage()
    one, other = with_tracks(random_results(1234), there), Tab(here)
    one.start()
    one.store.change(
        {"retry:s1": "link", "draft:bot": "code", "editor:xmas": "cells", "progress:a": '{"version":1,"b":2}'}
    )
    other.take(one.export())
    assert here.content == there.content
    for tab in (one, other):
        assert tab.shares == sorted(tab.shares)
        assert tab.shares[0] < 0.05 < 0.99 < tab.shares[-1] == 1


def test_an_export_has_what_the_browser_would_not_take():
    storage = Storage()
    tab, other = with_tracks(random_results(3), storage), Tab(Storage(name="o"))
    storage.room = 0
    tab.win(tab.start())
    tab.start(level="mini")
    tab.store.write("retry:s1", "link")
    assert len(under(storage, "result:", "game:", "retry:")) == 3
    assert counts(other.take(tab.export())) == (4, 1, 0, 0, 5)
    assert other.rows() == tab.rows()


@pytest.mark.parametrize("version", [2, 3])
def test_known_results_gain_the_replays_and_tracks_that_they_lack(version):
    there, here = Storage(), Storage()
    exported = dict(json.loads(with_tracks(random_results(1200), there).export()), version=version)
    tab = with_tracks(random_results(1200), here)
    tab.store.change(dict.fromkeys(here.under("replay:")[:300] + here.under("track:")[:1100], ""))
    merged = tab.take(json.dumps(exported))
    assert (merged.added, merged.replays, merged.tracks) == (0, 300, 1100)
    assert here.content == there.content


@pytest.mark.parametrize(("version", "games", "tracks"), [(1, 2, 0), (2, 1, 1), (3, 1, 1)])
def test_an_export_of_each_version_imports_whole(version, games, tracks):
    text, storage = (FIXTURES / f"export-{version}.json").read_text(), Storage()
    tab, fields = Tab(storage), json.loads(text)
    merged = tab.take(text)
    assert (merged.added, merged.games, merged.tracks) == (len(fields["results"]), games, tracks)
    for section, prefix in (("replays", "replay:"), ("tracks", "track:"), ("retries", ""), ("drafts", "")):
        assert all(storage.content[prefix + key] == text for key, text in fields.get(section, {}).items())
    assert sum(bool(finish(read_replay(tab.store, row["id"])).track) for row in tab.rows()) == tracks
    assert len(tab.saves.resume("deal deal=random level=mini").session.game.record.moves) == 36


def test_a_file_cannot_write_a_key_outside_its_sections():
    fields, storage = json.loads(Tab(Storage()).export()), Storage()
    for section in ("retries", "games", "drafts", "progress"):
        fields[section] = {"result:a": '{"version":1,"b":1}', "summary": "x"}
    Tab(storage).take(json.dumps(fields))
    assert storage.content == {}


def test_the_longer_retry_stays_in_either_order():
    one, two = Tab(Storage()), Tab(Storage())
    one.store.write("retry:a", "short")
    two.store.write("retry:a", "lengthier")
    for tab, exported in ((one, two.export()), (two, one.export())):
        tab.take(exported)
        assert finish(tab.store.fetch(["retry:a"])) == ["lengthier"]


@pytest.mark.parametrize(("prefixes", "replays_left"), [(("track:",), 250), (("replay:", "track:"), 125)])
def test_deleting_before_a_date_keeps_that_day_and_every_result(prefixes, replays_left):
    rows, storage = (
        [result(n, began="2026-12-25 00:00" if n % 2 else "2026-12-24 23:59") for n in range(250)],
        Storage(),
    )
    tab = with_tracks(rows, storage)
    assert [finish(delete_before(tab.history, "2026-12-25", prefixes)) for _ in range(2)] == [125, 0]
    assert storage.under("track:") == ["track:" + row["id"] for row in rows[1::2]]
    assert (len(storage.under("replay:")), tab.rows()) == (replays_left, rows)


def test_results_may_come_in_any_order_and_twice():
    rows = random_results(250)
    backup = json.loads(tab_with(rows).export())
    backup["results"] = random.Random(1).sample(backup["results"] * 2, 500)
    here = Tab(Storage())
    assert (here.take(json.dumps(backup)).added, here.rows()) == (250, rows)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"surefoot"', '"other"', "not a Surefoot export"),
        ('"version":3', '"version":4', "newer release"),
        ('"classic"', "7", "results are damaged"),
        ('"random"', '"lucky"', "results are damaged"),
        ('"s00000001"', '"s:1"', "results are damaged"),
        (",20,20,", ",20,-1,", "results are damaged"),
        (",20,20,", ",20,", "results are damaged"),
        ('"columns"', '"others"', "results are damaged"),
        ('"results":[', '"results":"","others":[', "results are damaged"),
        ('"replay"', "7", "replays are damaged"),
    ],
)
def test_a_bad_import_names_its_cause_and_changes_nothing(old, new, cause):
    storage = Storage()
    with pytest.raises(InputError, match=cause):
        Tab(storage).take(tab_with(random_results(3)).export().replace(old, new))
    assert storage.content == {}


@pytest.mark.parametrize(
    "began",
    [
        "2026-12-25T09:30",
        "2026-12-5 09:30",
        "25.12.2026 09:30",
        "2026-02-30 09:30",
        "2026-12-25 9:30",
        "2026-12-25",
        "",
    ],
)
@pytest.mark.parametrize("section", ["results", "games"])
@pytest.mark.parametrize("version", [2, 3])
def test_a_date_in_another_spelling_is_refused(version, section, began):
    export = json.loads((FIXTURES / f"export-{version}.json").read_text())
    export[section] = json.loads(json.dumps(export[section]).replace("2026-12-25 09:30", began, 1))
    storage = Storage()
    with pytest.raises(InputError, match=f'began "{began}": .* {section} are damaged'):
        Tab(storage).take(json.dumps(export))
    assert storage.content == {}


def test_every_time_and_daily_date_that_the_page_can_write_is_imported():
    times = [datetime(2027, 12, 31) + number * timedelta(hours=7, minutes=1) for number in range(24 * 60)]
    rows = [result(n, began=f"{time:%Y-%m-%d %H:%M}", daily=f"{time:%Y-%m-%d}") for n, time in enumerate(times)]
    rows += [result(len(rows) + n, daily=read_date(day, "")) for n, day in enumerate(("0001-1-1", " 9999-0012-31"))]
    there = with_tracks(rows, Storage())
    assert Tab(Storage()).take(there.export()).added == len(rows)


def test_an_import_that_runs_out_of_room_says_so_and_can_be_finished_later():
    rows, storage = random_results(250), Storage()
    exported = tab_with(rows).export()
    storage.room = 40_000
    with pytest.raises(InputError, match="full"):
        Tab(storage).take(exported)
    storage.room = 10**9
    tab = Tab(storage)
    assert tab.rows() == rows[:100]
    assert tab.take(exported).added == 150
    assert tab.rows() == rows
    assert len(storage.under("replay:")) == 250


def test_an_import_leaves_a_draft_that_is_here_alone():
    here, there = Tab(Storage()), Tab(Storage())
    here.store.write("editor:classic", "mine")
    keys = ("editor:classic", "editor:xmas", "draft:bot")
    for key in keys:
        there.store.write(key, 'theirs "\u5730\U0001f4a3\n' * 500)
    here.take(there.export())
    assert [here.store.read(key) for key in keys] == ["mine", there.store.read(keys[1]), there.store.read(keys[2])]


def test_progress_is_merged_field_by_field_in_either_order():
    one, two = Tab(Storage()), Tab(Storage())
    one.store.write_json("progress:lessons", 1, {"a": {"done": True, "solved": 2}, "b": {"solved": 1}})
    two.store.write_json("progress:lessons", 1, {"a": {"done": False, "solved": 7}, "c": {"done": True}})
    exports = one.export(), two.export()
    both = {"version": 1, "a": {"done": True, "solved": 7}, "b": {"solved": 1}, "c": {"done": True}}
    for tab, exported in ((one, exports[1]), (two, exports[0])):
        assert (tab.take(exported).documents, tab.take(exported).documents) == (1, 0)
        assert tab.store.read_json("progress:lessons", 1) == both
