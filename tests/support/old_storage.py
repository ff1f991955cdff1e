"""localStorage as releases 1 and 2 left it, and a way to kill its migration. It runs on every interpreter."""

from engine.core.work import finish
from engine.play.storage.migration import Migration
from tests.support.device import Storage, Tab

PREFIX = "surefoot:"


class OldStorage:
    """`content` has the keys without their prefix. The settings are the database's business."""

    def __init__(self, stored):
        self.content = {key[len(PREFIX) :]: text for key, text in stored.items() if key != PREFIX + "settings"}

    def keys(self, prefix):
        return sorted(key for key in self.content if key.startswith(prefix))

    def read(self, key):
        return self.content.get(key, "")

    def remove(self, texts):
        if all(self.content.get(key, text) == text for key, text in texts.items()):
            for key in texts:
                self.content.pop(key, None)


class KilledError(Exception):
    """The end of a tab, in the middle of its work."""


class Disk(Storage):
    """A database whose browser is killed just before or after a commit. It keeps only what a strict one flushed."""

    def __init__(self, steps):
        super().__init__()
        self.flushed = {}
        self._steps = steps

    def commit(self, texts, expected, watched, strict, reply):
        self._step()
        super().commit(texts, expected, watched, strict, reply)
        if strict:
            self.flushed = dict(self.content)
        self._step()

    def _step(self):
        self._steps -= 1
        if self._steps < 0:
            raise KilledError


def migrate(old, storage):
    """Return a tab that has moved all that it can."""
    tab = Tab(storage)
    migration = Migration(old, tab.history)
    finish(migration.move_games())
    finish(migration.move_history())
    return tab


def upgraded_tab(stored):
    settings = stored.get(PREFIX + "settings")
    return migrate(OldStorage(stored), Storage({"settings": settings} if settings else {}, "w"))


def outcomes_of_kills(stored):
    """Yield the database and the old keys after a kill at each step and a second run: with late removals lost, too."""
    steps = 0
    while True:
        old, disk = OldStorage(stored), Disk(steps)
        try:
            migrate(old, disk)
            return
        except KilledError:
            steps += 1
        for left, kept in ((dict(old.content), disk.flushed), (OldStorage(stored).content, disk.content)):
            old.content, storage = left, Storage(kept)
            migrate(old, storage)
            yield storage.content, old.content
