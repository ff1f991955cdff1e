import json

import pytest

from engine.core.errors import InputError
from engine.core.work import WAITING, finish
from engine.play.learn.progress import DONE, Progress
from engine.play.storage.store import CONFLICT, FAILED, STORED
from tests.support.device import Storage, Tab


def test_every_kind_of_read_sees_what_waits_in_memory():
    storage = Storage({f"draft:{name}": "old" for name in "abcde"})
    storage.room = 0
    store = Tab(storage).store
    store.change({"draft:a": "", "draft:b": "", "draft:cc": "new", "draft:d": "new", "draft:e": "", "other": "new"})
    assert (store.failing, len(storage.content)) == (True, 5)
    assert store.keys("draft:") == finish(store.scan_keys("draft:")) == ["draft:c", "draft:cc", "draft:d"]
    assert finish(store.fetch(["draft:a", "draft:c", "draft:d", "none"])) == ["", "old", "new", ""]
    assert finish(store.scan("draft:", count=1)) == [("draft:c", "old")]
    assert finish(store.scan("draft:", "draft:cc")) == [("draft:d", "new")]
    assert finish(store.scan_keys("draft:", "draft:d", 2, backwards=True)) == ["draft:cc", "draft:c"]


def test_the_notice_stays_up_until_all_that_waited_is_stored():
    storage = Storage()
    storage.room = 5
    tab = Tab(storage)
    tab.store.write("large", "x" * 10)
    tab.store.write("small", "x")
    assert (tab.notices, storage.content) == ([True], {"small": "x"})
    storage.room = 100
    tab.store.retry()
    assert (tab.notices, storage.content) == ([True, False], {"small": "x", "large": "x" * 10})


def test_what_was_to_be_stored_together_still_is_after_a_refusal():
    storage = Storage({"game": "ended"})
    storage.room = 5
    store = Tab(storage).store
    store.change({"result": "x" * 10, "game": ""})
    store.write("game", "")
    assert storage.content == {"game": "ended"}


def test_a_commit_writes_all_or_nothing_and_keeps_nothing():
    storage = Storage({"a": "1"})
    store = Tab(storage).store
    assert finish(store.commit({"a": "2", "b": "2"}, {"a": ""})) == CONFLICT
    storage.room = 1
    assert finish(store.commit({"a": "2", "b": "2"})) == FAILED
    assert (finish(store.fetch(["a", "b"])), store.failing) == (["1", ""], False)
    assert finish(store.commit({"a": "2"}, {"a": "1", "b": ""})) == STORED


def test_a_commit_outdates_what_waited_and_no_retry_lands_on_top_of_it():
    storage = Storage()
    storage.room = 0
    store = Tab(storage).store
    store.write("a", "waited")
    storage.room, storage.slow = 100, True
    assert finish(store.commit({"a": "newer"}, {"a": ""})) == CONFLICT
    commit = store.commit({"a": "newer"}, {"a": "waited"})
    assert next(commit) == WAITING
    store.retry()
    storage.answer()
    assert (finish(commit), storage.content, store.read("a"), store.failing) == (STORED, {"a": "newer"}, "newer", False)


def test_a_read_that_fails_is_not_taken_for_no_data(monkeypatch):
    storage = Storage()
    monkeypatch.setattr(storage, "fetch", lambda _keys, reply: reply(None))
    with pytest.raises(InputError, match="could not read"):
        finish(Tab(storage).store.fetch(["a"]))


def test_a_database_that_opens_late_loses_neither_progress_nor_a_draft():
    earlier, storage = Storage(), Storage()
    storage.room = 0
    for name, store in (("earlier", Tab(earlier).store), ("now", Tab(storage).store)):
        Progress(store).raise_to(DONE, name, 1)
        store.write_json("draft:bot", 1, {"source": name})
    storage.content, storage.room = earlier.content, 10**9
    store.retry()
    assert Progress(Tab(storage).store).table(DONE) == {"earlier": 1, "now": 1}
    drafts = storage.under("aside:") + ["draft:bot"]
    assert [json.loads(storage.content[key])["source"] for key in drafts] == ["earlier", "now"]
