"""A clock and a database that tests control. It runs on every interpreter."""

from engine.core.deal import deal_random
from engine.core.order import in_order
from engine.core.record import OPEN
from engine.core.seeded_random import SeededRandom
from engine.core.work import finish
from engine.play.session.options import read_setup
from engine.play.session.session import dealt_session
from engine.play.storage.archive import archive
from engine.play.storage.exporting import Export
from engine.play.storage.history import History
from engine.play.storage.importing import Import
from engine.play.storage.result_rows import FIRST_COLUMNS, read_table
from engine.play.storage.saves import Save, Saves
from engine.play.storage.store import CONFLICT, FAILED, STORED, Store, first_line
from tests.support.exports import ExportFile

ON_DEMAND = ("result:", "replay:", "retry:", "track:", "summary", "aside:")


class Clock:
    """A clock that moves only when a test moves it."""

    def __init__(self):
        self.ms = 1000.0

    def __call__(self):
        return self.ms


class Storage:
    """A database in a dict, `content`, that holds `room` characters. Its stamps begin with its `name`.

    It answers at once, unless it is `slow`: then requests wait for `answer`.
    """

    def __init__(self, content=None, name="t"):
        self.content = dict(content or {})
        self.room = 10**9
        self.written = 0
        self.stamps = 0
        self.slow = False
        self._requests = []
        self._name = name

    def read(self, key):
        assert not key.startswith(ON_DEMAND), key + " is not at hand"
        return self.content.get(key, "")

    def first_line(self, key):
        return first_line(self.read(key))

    def keys(self, prefix):
        assert not prefix.startswith(ON_DEMAND), prefix + " is not at hand"
        return [key for key in self.content if key.startswith(prefix) and not key.startswith(ON_DEMAND)]

    def under(self, prefix):
        """The keys that have a prefix, at hand or not."""
        return in_order([key for key in self.content if key.startswith(prefix)])

    def fetch(self, keys, reply):
        self._request(lambda: reply({key: self.content.get(key, "") for key in keys}))

    def scan(self, prefix, after, count, backwards, texts, reply):
        def run():
            keys = [key for key in self.under(prefix) if not after or (key < after if backwards else key > after)]
            reply({key: self.content[key] if texts else "" for key in (keys[-count:] if backwards else keys[:count])})

        self._request(run)

    def commit(self, texts, expected, watched, strict, reply):
        texts = dict(texts)
        self._request(lambda: reply(self._commit(texts, expected, watched)))

    def answer(self):
        while self._requests:
            self._requests.pop(0)()

    def _request(self, run):
        if self.slow:
            self._requests.append(run)
        else:
            run()

    def _commit(self, texts, expected, watched):
        if any(self.content.get(key, "") != text for key, text in expected.items()):
            return CONFLICT, {}
        if self.room < 10**9 and any(texts.values()):
            kept = sum(len(text) for key, text in self.content.items() if key not in texts)
            if kept + sum(map(len, texts.values())) > self.room:
                return FAILED, {}
        before = {key: self.content.get(key, "") for key in watched}
        for key, text in texts.items():
            self.written += len(text)
            if text:
                self.content[key] = text
            else:
                self.content.pop(key, None)
        return STORED, before

    def stamp(self):
        self.stamps += 1
        return f"{self._name}{self.stamps:08}"


class Locks:
    """One tab's. `holders` has the tab that holds each lock. As in a browser, an `answer` comes later."""

    def __init__(self, holders):
        self._holders = holders
        self._wanted = set()
        self._asked = []

    def ask(self, name, granted):
        self._wanted.add(name)
        self._asked.append((name, granted))

    def answer(self):
        while self._asked:
            name, granted = self._asked.pop(0)
            if name in self._wanted and self._holders.setdefault(name, self) is self:
                granted()

    def take(self, name):
        self._wanted.add(name)
        self._holders[name] = self

    def is_elsewhere(self, name):
        return name in self._wanted and self._holders.get(name) is not self

    def keep_only(self, names):
        for name in self._wanted - set(names):
            self._wanted.remove(name)
            if self._holders.get(name) is self:
                del self._holders[name]


class Tab:
    """One page's view of a storage. Tabs that are open at once share the `holders` of locks."""

    def __init__(self, storage, holders=None):
        self.locks = Locks({} if holders is None else holders)
        self.clock = Clock()
        self.warnings = []
        self.shares = []  # the progress of exports and imports
        self.notices = []  # each change of whether the notice of not saving is up
        self.store = Store(storage, self.warnings.append, self.notices.append)
        self.saves = Saves(self.store, self.clock, storage.stamp, lambda: "2026-12-25 09:30", self.locks)
        self.history = History(self.saves)
        self.results = self.history.results

    def start(self, seed="a", **options):
        """A saved game with its first cell open."""
        setup = read_setup(dict(options, deal="random"))
        session = dealt_session(setup, seed, self.clock)
        session.deal(deal_random(session.game.board, 0, setup.first, seed), 0)
        save = Save(self.saves, session)
        self.move(save, OPEN, 0)
        return save

    def move(self, save, action, cell, after_ms=100):
        self.clock.ms += after_ms
        save.session.resume()
        save.session.play(action, cell)
        save.write(save.session.game.outcome)

    def win(self, save, after_ms=100):
        game = save.session.game
        for cell, weight in enumerate(game.layout):
            if weight in game.rules.goal and not game.is_open(cell) and not game.outcome:
                self.move(save, OPEN, cell, after_ms)
        return self.archive()

    def lose(self, save):
        self.move(save, OPEN, save.session.game.layout.find(b"\1"))
        return self.archive()

    def archive(self):
        return finish(archive(self.saves, self.results))

    def rows(self):
        return finish(self.results.page("", 10**6))

    def summary(self):
        return finish(self.history.summarise())

    def export(self):
        pieces = []
        finish(Export(self.history, pieces.append, self.shares.append).everything())
        return "".join(pieces)

    def csv(self):
        pieces = []
        finish(Export(self.history, pieces.append, self.shares.append).csv())
        return "".join(pieces)

    def take(self, exported):
        """Import an export."""
        return finish(Import(self.history, ExportFile(exported), self.shares.append).merge())


def result(number, outcome="won", time_ms=10_000, level="beginner", assisted=0, daily="", **others):
    """One as the archive makes them."""
    row = [f"s{number:08}", "2026-12-25 09:30", "classic", level, "random", daily, outcome, assisted, time_ms]
    return dict(read_table(FIRST_COLUMNS, [row + [20, 20, 25, 0, 0, 0]])[0], **others)


def random_results(count):
    chance = SeededRandom(str(count))
    outcomes, levels = ["won", "won", "lost", "abandoned"], ["beginner", "expert"]
    return [result(n, outcomes[chance.below(4)], chance.below(60_000), levels[chance.below(2)]) for n in range(count)]


def tab_with(results, storage=None):
    """A tab whose storage holds those results, each with the replay "replay"."""
    tab = Tab(storage or Storage())
    for one in results:
        finish(tab.results.add(one, "replay"))
    return tab
