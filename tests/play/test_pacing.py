"""Pace as stored measures, and games imported from other programs."""

import csv
import io
import json
from datetime import UTC, datetime

import pytest

from engine.core.errors import InputError
from engine.core.work import finish
from engine.play.statistics.labels import group_title, group_totals
from engine.play.statistics.measure_table import PACE_COLUMNS, PACE_KINDS, PACE_PATTERNS, has_pace
from engine.play.statistics.next_step import LEVEL, next_step
from engine.play.statistics.report import Report
from engine.play.storage.erasing import delete_before, erase
from engine.play.storage.imported import imported_entry
from engine.play.storage.pacing import Pacer
from engine.play.storage.replays import read_replay
from engine.play.storage.result_rows import lacks_pace
from engine.play.storage.store import CONFLICT, FAILED
from engine.solver.pace import JUMP, KINDS, pace
from engine.solver.proofs.patterns import PATTERNS
from tests.support.device import Storage, Tab, result, tab_with
from tests.support.interpreters import INTERPRETERS, run_script

NOW = "2026-12-25 09:30"
IMPORT_AND_PACE = """
import json
from engine.core.work import finish
from engine.play.storage.imported import imported_entry
from engine.play.storage.pacing import Pacer
from engine.play.storage.replays import read_replay
from tests.support.device import Storage, Tab

tab = Tab(Storage())
record = finish(read_replay(tab.store, tab.win(tab.start())[0]["id"]))
finish(tab.results.merge([finish(imported_entry(record, "2019-03-04 05:06:07", ""))]))
finish(Pacer(tab.store).fill_in(lambda: None))
print(json.dumps(tab.rows()))
"""


def played(games=1, storage=None):
    tab = Tab(storage or Storage())
    for seed in range(games):
        tab.win(tab.start(str(seed)))
    return tab


def fill_in(tab):
    """How many results were changed."""
    gained = []
    finish(Pacer(tab.store).fill_in(lambda: gained.append(1)))
    return len(gained)


def half_done(tab):
    """The work on the first result's pace, once it has read the result."""
    work = Pacer(tab.store).add(tab.rows()[0]["id"])
    next(work)
    return work


def a_record(seed="a", after_ms=100, **options):
    tab = Tab(Storage())
    return finish(read_replay(tab.store, tab.win(tab.start(seed, **options), after_ms)[0]["id"]))


def bring(tab, record, date="2019-03-04 05:06:07"):
    return finish(tab.results.merge([finish(imported_entry(record, date, NOW))])).added


def test_the_columns_name_every_kind_and_pattern():
    assert (PACE_KINDS, set(PACE_PATTERNS)) == ((*KINDS, JUMP), set(PATTERNS))


def test_pace_is_stored_once_and_changes_nothing_else():
    tab = played(3)
    before, groups = tab.rows(), tab.summary().groups
    assert (fill_in(tab), fill_in(tab)) == (3, 0)
    for old, row in zip(before, tab.rows(), strict=True):
        found = finish(pace(finish(read_replay(tab.store, row["id"]))))
        assert {kind: row[kind + "_moves"] for kind in PACE_KINDS} == found.moves
        assert sum(row[kind + "_ms"] for kind in KINDS) == row["time_ms"] > 0
        for name, stem in PACE_PATTERNS.items():
            assert row[stem + "_moves"] == found.patterns.count(name)
        assert row | dict.fromkeys(PACE_COLUMNS) == old
    assert tab.summary().groups == groups


def test_the_newest_come_first():
    tab, seen = played(3), []
    finish(Pacer(tab.store).fill_in(lambda: seen.append([has_pace(row) for row in tab.rows()])))
    assert seen == [[False, False, True], [False, True, True], [True, True, True]]


def test_xmas_and_abandoned_games_have_none():
    tab = Tab(Storage())
    tab.win(tab.start(game="xmas"))
    tab.start().discard()
    tab.archive()
    assert (len(tab.rows()), fill_in(tab)) == (2, 0)


def test_a_damaged_replay_is_tried_once_and_its_mark_stays_here():
    tab = tab_with([result(1)])
    assert (fill_in(tab), fill_in(tab)) == (1, 0)
    (row,) = tab.rows()
    assert not has_pace(row)
    assert not lacks_pace(row)
    assert "no_pace" not in tab.export() + tab.csv()


def test_a_replay_that_comes_back_gives_its_pace():
    tab = played()
    exported = tab.export()
    finish(delete_before(tab.history, "2030", ("replay:",)))
    assert fill_in(tab) == 0
    tab.take(exported)
    assert fill_in(tab) == 1


def test_two_tabs_store_it_once():
    storage = Storage()
    work = half_done(played(storage=storage))
    assert fill_in(Tab(storage)) == 1
    assert finish(work) == CONFLICT


@pytest.mark.parametrize("elsewhere", [False, True])
def test_an_erased_result_does_not_come_back(elsewhere):
    storage = Storage()
    tab = played(storage=storage)
    work = half_done(tab)
    finish(erase((Tab(storage) if elsewhere else tab).history))
    assert (finish(work), storage.under("result:")) == (CONFLICT, [])


def test_a_result_that_undo_takes_back_does_not_come_back():
    tab = Tab(Storage())
    save = tab.start()
    save.discard()
    tab.archive()
    fill_in(tab)
    save.restore()
    assert (fill_in(tab), tab.rows()) == (0, [])


def test_a_full_store_keeps_its_results_and_raises_no_notice():
    storage = Storage()
    tab = played(2, storage)
    before, storage.room = dict(storage.content), sum(map(len, storage.content.values()))
    assert (fill_in(tab), storage.content, tab.notices) == (0, before, [])
    storage.room = 10**9
    assert fill_in(tab) == 2


def test_a_result_that_waits_in_memory_is_not_stored_without_its_replay():
    storage = Storage()
    storage.room = 0
    tab = played(storage=storage)
    storage.room = 10**9
    assert (finish(half_done(tab)), storage.under("result:")) == (FAILED, [])


def test_exports_with_and_without_pace_merge_to_one_result_with_it():
    tab = played()
    without = tab.export()
    fill_in(tab)
    for exports in ((without, tab.export()), (tab.export(), without)):
        other = Tab(Storage())
        assert [other.take(one).added for one in exports] == [1, 0]
        assert other.rows() == tab.rows()


@pytest.mark.parametrize("damage", [{"pair_ms": None}, {"number_moves": None}, {"jump_ms": "7"}, {"imported": 2}])
def test_an_export_with_part_of_a_pace_is_refused(damage):
    tab = played()
    fill_in(tab)
    exported = json.loads(tab.export())
    exported["results"] = [[(tab.rows()[0] | damage)[name] for name in exported["columns"]]]
    with pytest.raises(InputError, match="results are damaged"):
        Tab(Storage()).take(json.dumps(exported))


def test_the_csv_ends_with_the_new_columns():
    tab = played()
    fill_in(tab)
    bring(tab, a_record())
    head, brought, own = csv.reader(io.StringIO(tab.csv()))
    assert head[20:] == ["logic", "imported", *PACE_COLUMNS]
    assert brought[21:] == ["1"] + [""] * len(PACE_COLUMNS)
    assert own[21:] == ["0"] + [str(tab.rows()[1][name]) for name in PACE_COLUMNS]


def test_the_same_file_counts_once_on_any_device():
    a, b = Tab(Storage(name="a")), Tab(Storage(name="b"))
    assert [bring(a, a_record()), bring(a, a_record()), bring(b, a_record()), bring(b, a_record("b"))] == [1, 0, 1, 1]
    assert a.take(b.export()).added == 1
    assert [row["imported"] for row in a.rows()] == [1, 1]


@pytest.mark.parametrize("date", ["1970-01-01 00:01", "2000-02-29 23:59:59", "2024-12-31 12:00:01"])
def test_an_imported_game_lies_under_its_own_date(date):
    row = finish(imported_entry(a_record(), date, NOW))[0]
    assert int(row["id"][:9], 36) == 1000 * datetime.fromisoformat(date).replace(tzinfo=UTC).timestamp()
    assert row["began"] == date[:16]


@pytest.mark.parametrize("date", ["", "2023-02-29 10:00", "2023-02-28 24:00", "1969-12-31 10:00", "2023-2-3 1:00"])
def test_a_file_with_no_date_has_one_id_whenever_it_comes(date):
    first, later = (finish(imported_entry(a_record(), date, now))[0] for now in (NOW, "2027-01-01 00:00"))
    assert (first["id"], first["began"]) == (later["id"], NOW)


def test_an_imported_game_has_the_level_of_its_size():
    sizes = [("9", "9", "10"), ("16", "30", "99"), ("8", "8", "10")]
    records = [a_record(width=width, height=height, mines=mines) for width, height, mines in sizes]
    levels = [finish(imported_entry(record, "", NOW))[0]["level"] for record in records]
    assert levels == ["beginner", "expert", "8x8/10"]


def test_imported_games_change_nothing_that_was_set_here():
    tab = played(2)
    before = tab.summary().groups
    bring(tab, a_record(after_ms=1))
    summary = tab.summary()
    brought = summary.groups.pop("classic beginner  any imported")
    assert (summary.groups, summary.dailies) == (before, {})
    assert group_title(brought) == "Beginner, imported"
    totals = dict(group_totals(brought, summary, NOW[:10]))
    assert (totals["Wins"], "Streak" in totals) == ("1", False)


@pytest.mark.parametrize("interpreter", INTERPRETERS[1:])
def test_ids_and_pace_are_the_same_on_every_interpreter(interpreter):
    rows = run_script(interpreter, IMPORT_AND_PACE)
    assert rows == run_script("cpython", IMPORT_AND_PACE)
    assert [has_pace(row) for row in rows] == [True, True]


def test_imported_wins_do_not_lead_to_the_next_level():
    tab = played()
    for seed in "xyz":
        bring(tab, a_record(seed))
    summary = tab.summary()
    assert next_step(Report(tab.rows()[-1], summary), summary, NOW[:10]).kind != LEVEL
