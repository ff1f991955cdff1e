"""static/journal.js by itself, in an empty page. A lost write is played by putting localStorage back as it was."""

import pytest

from tests.support.interpreters import ROOT

START = """async () => {
  window.journal = await import("/journal.js");
  const { put } = await import("/storage.js");
  await journal.recover();
  window.write = (key, text) => (put(key, text), journal.note(key, text));
  window.stored = () => Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.includes("written")));
}"""
NOTED = """() => new Promise((done) => setTimeout(() => {
  indexedDB.open("surefoot").onsuccess = ({ target }) => {
    const keys = target.result.transaction("changes").objectStore("changes").getAllKeys();
    keys.onsuccess = () => done(keys.result);
  };
}, 100))"""


class Visitor:
    def __init__(self, player):
        self.page = player.page
        self.page.route("**/empty", lambda route: route.fulfill(content_type="text/html", body=""))
        self.page.route("**/*.js", lambda route: route.fulfill(path=ROOT / "static" / route.request.url.split("/")[-1]))
        self.page.goto(player.base + "empty")
        self.page.evaluate(START)
        self.noted()  # a first visit does not wait for the database, and notes nothing until it is open

    def write(self, **texts):
        """Returns all that localStorage then holds."""
        self.page.evaluate("(texts) => Object.entries(texts).forEach((entry) => write(...entry))", texts)
        self.noted()
        return self.page.evaluate("({ ...localStorage })")

    def noted(self):
        """The keys in the journal, once what is pending has reached it."""
        return self.page.evaluate(NOTED)

    def kill(self, on_disk):
        self.page.evaluate(
            "(kept) => { sessionStorage.clear(); localStorage.clear(); Object.assign(localStorage, kept); }", on_disk
        )

    def come_back(self):
        self.page.reload()
        self.page.evaluate(START)
        self.noted()  # a busy machine can outlast the journal's patience
        return self.page.evaluate("stored()")


@pytest.fixture
def visitor(player):
    return Visitor(player)


def test_lost_writes_and_removals_are_made_again(visitor):
    on_disk = visitor.write(kept="1", changed="1", removed="1")
    visitor.write(changed="2", removed="", added="2")
    visitor.write(added="3")
    visitor.kill(on_disk)
    assert visitor.come_back() == {"kept": "1", "changed": "2", "added": "3"}


def test_what_reached_the_disk_or_was_put_back_is_not_written_again(visitor):
    visitor.write(name="noted")
    visitor.page.evaluate("localStorage.setItem('name', 'later')")
    assert visitor.come_back() == {"name": "later"}
    visitor.kill({})
    assert visitor.come_back() == {"name": "noted"}
    visitor.page.evaluate("localStorage.setItem('name', 'later')")
    assert visitor.come_back() == {"name": "later"}


def test_storage_that_was_emptied_on_purpose_stays_empty(visitor):
    visitor.write(name="1")
    visitor.page.evaluate("localStorage.clear()")
    assert (visitor.come_back(), visitor.noted()) == ({}, [])


def test_a_clock_that_was_put_back_loses_nothing(visitor):
    on_disk = visitor.write(name="1")
    visitor.come_back()
    visitor.page.evaluate("void (Date.now = () => 1000)")
    visitor.write(name="2")
    visitor.kill(on_disk)
    assert visitor.come_back() == {"name": "2"}


def test_notes_go_once_they_are_surely_on_disk(visitor):
    for key, minutes in (("old", 0), ("recent", 15), ("newest", 20)):
        visitor.page.evaluate("(ms) => void (Date.now = () => ms)", 10**12 + minutes * 60_000)
        visitor.write(**{key: "1"})
    assert len(visitor.come_back()) == 3
    assert visitor.noted() == ["newest", "recent"]
