"""Many replay files joining the history."""

import time

import pytest

from engine.core.errors import PlayerError
from engine.core.work import finish
from engine.play.storage.replay_import import ReplayImport
from engine.play.storage.replays import read_replay
from tests.support.device import Storage, Tab
from tests.support.replays import careless_win, file_of, forced_loss

CHANGED = 1_600_000_000  # 2020-09-13 12:26 in UTC
LOSS = file_of(forced_loss(), ".evf")


def win(timestamp=""):
    return f"Timestamp: {timestamp}\n".encode() + file_of(careless_win(), ".rawvf").replace(b"Timestamp", b"X")


class File:
    """A file that was chosen for an import."""

    def __init__(self, path, data, changed=CHANGED):
        self.path, self.data, self.changed = path, data, changed

    def head(self, most):
        yield 0
        return self.data[:most]


class Device:
    """A device in some time zone, online or not."""

    def __init__(self, hours_east=0, online=True):
        self.hours_east, self.online = hours_east, online

    def codec(self, format):
        yield 0
        if not self.online:
            raise PlayerError("no connection")
        return format.codec()

    def time_text(self, seconds, local):
        return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(seconds + 3600 * self.hours_east * local))


def start(tab, **device):
    return ReplayImport(tab.results, Device(**device), lambda path, error: tab.warnings.append(f"{path}: {error}"))


def bring(tab, *files, **device):
    job = start(tab, **device)
    for file in files:
        finish(job.take(file))
    return job


@pytest.mark.parametrize(
    ("timestamp", "began", "undated"),
    [
        ("3.6.2021.23:14:31:4437", "2021-06-03 23:14", 0),
        ("2013-05-01T11:55:13", "2013-05-01 11:55", 0),
        ("1354964250000000", "2012-12-08 19:57", 0),
        ("1354964250", "2012-12-08 19:57", 0),
        ("", "2020-09-13 21:26", 1),
        ("17.19:45:57:5503", "2020-09-13 21:26", 1),
        ("31.2.2021.23:14:31:4437", "2020-09-13 21:26", 1),
    ],
)
def test_a_game_has_its_own_date_or_else_that_of_its_file(timestamp, began, undated):
    tab = Tab(Storage())
    job = bring(tab, File("a.rawvf", win(timestamp)), hours_east=9)
    (row,) = tab.rows()
    assert (row["began"], row["imported"], row["outcome"], job.added, job.undated) == (began, 1, "won", 1, undated)
    assert finish(read_replay(tab.store, row["id"])).moves == careless_win().moves


@pytest.mark.parametrize("timestamp", ["", "1354964250000000", "2013-05-01T11:55:13"])
def test_a_file_counts_once_under_any_name_in_any_tab_and_after_a_merge(timestamp):
    storage, data = Storage(), win(timestamp)
    here, abroad = Tab(storage), Tab(Storage())
    job = bring(here, File("a.rawvf", data), File("old/copy", data, CHANGED + 10**6))
    assert (job.added, job.known) == (1, 1)
    assert bring(Tab(storage), File("b.rawvf", data)).known == 1
    bring(abroad, File("c.rawvf", data, CHANGED - 10**6), hours_east=-8)
    assert here.take(abroad.export()).added == 0
    assert len(here.rows()) == 1


def test_two_tabs_that_import_a_file_at_once_add_it_once():
    storage = Storage()
    storage.slow = True
    jobs = [start(Tab(storage)) for _ in range(2)]
    works = [job.take(File("a.evf", LOSS)) for job in jobs]
    while works := [work for work in works if next(work, None) is not None]:
        storage.answer()
    assert (sorted(job.added for job in jobs), len(storage.under("result:"))) == ([0, 1], 1)


def test_a_bad_replay_is_named_and_other_files_are_only_counted():
    tab = Tab(Storage())
    others = [File("notes.txt", b"*../..."), File("x/._a.evf", b"\0\5\x16\7" * 9), File("empty", b"")]
    job = bring(tab, File("x/cut.EVF", LOSS[:40]), File("empty.avf", b""), *others, File("a.evf", LOSS))
    assert (job.added, job.refused, job.others, job.done()) == (1, 2, 3, 6)
    assert tab.warnings[0].startswith("x/cut.EVF: ")
    assert tab.warnings[1] == "empty.avf: The file is empty."


def test_cancelling_at_any_step_stores_a_game_whole_and_counts_it_or_not_at_all():
    outcomes, steps, is_over = set(), 0, False
    while not is_over:
        storage = Storage()
        storage.slow = True
        job = start(Tab(storage))
        work = job.take(File("a.evf", LOSS))
        for _ in range(steps):
            is_over = next(work, None) is None
            storage.answer()
        job.cancel()
        for _ in work:
            storage.answer()
        outcomes.add((job.done(), job.added, len(storage.under("result:")), len(storage.under("replay:"))))
        steps += 1
    assert outcomes == {(0, 0, 0, 0), (1, 1, 1, 1)}


def test_a_full_store_says_so_and_keeps_what_it_took():
    storage = Storage()
    tab = Tab(storage)
    bring(tab, File("a.evf", LOSS))
    before, storage.room = dict(storage.content), 1
    job = bring(tab, File("b.rawvf", win()))
    assert "storage is full" in str(job.problem)
    assert (job.done(), storage.content) == (0, before)


def test_a_reader_that_does_not_load_is_not_blamed_on_the_file():
    tab = Tab(Storage())
    job = bring(tab, File("a.evf", LOSS), online=False)
    assert (str(job.problem), job.done(), tab.warnings) == ("no connection", 0, [])
