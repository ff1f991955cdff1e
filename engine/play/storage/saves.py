"""Games in progress: each is saved on every move, and comes back after a reload, in any tab.

A game is one record, `game:ID`, of three lines of JSON:

    {"version":3,"slot":"deal level=mini","touched":"0mjq3k1x2abcd","ended":"",...}    the head
    ["classic",5,5,"000100...","",12,{"level":"mini"}]                                 the board
    [[0,0,12],[850,1,3]]                                                               the moves

Choosing a game reads only heads. `Saves` finds and loads games; a `Save` ties one session to its record, and settles
which tab may write it. A game that has ended stays here, marked so, until the archive makes a result of it.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...core.board import laid_board
from ...core.errors import InputError
from ...core.grid import Grid
from ...core.order import in_order
from ...core.record import Record
from ...core.rules import RULES
from ...core.work import finish
from ..session.options import read_setup, write_setup
from ..session.session import Session
from .stamps import Stamps
from .store import DAMAGE, TRACK, compact, first_line, upgraded, versioned

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from ...core.record import Move, Track
    from ...core.work import Work
    from ..session.session import Clock
    from .store import Fields, Store, Texts

    class Locks(Protocol):
        """The locks that say which tab is playing each game.

        A game is elsewhere while `ask` is not granted, or once another tab takes it.
        """

        def ask(self, name: str, granted: Callable[[], object]) -> None: ...
        def take(self, name: str) -> None: ...
        def is_elsewhere(self, name: str) -> bool: ...
        def keep_only(self, names: list[str]) -> None: ...


VERSION = 3
HEAD, RESULT, REPLAY = "game:", "result:", "replay:"
STREAK = "streak"  # the key that holds the daily streak, and the last day on which it stands
DISCARDED = "discarded"  # the key that names the game that Undo brings back
FIRST_TRIES = "first-tries"  # the key that names the first game of each daily puzzle begun lately
MOST_FIRST_TRIES = 20
ABANDONED = "abandoned"
ARCHIVED = "archived"  # how a discarded game has `ended` once its result is recorded
GIVEN_UP = (ABANDONED, ARCHIVED)
MOVES_A_SLICE = 10
SESSION_FIELDS = ("slot", "daily", "seed", "recorded", "settled")
TEXTS = ("slot", "daily", "seed", "began", "touched", "ended")

# The states of a Save.
NEW = "new"  # it has no record yet, and gets one when there is something to keep
OWN = "own"  # this tab is playing it, and writes every change
WATCHED = "watched"  # another tab is playing it. A move here takes it over
OVERTAKEN = "overtaken"  # another tab has played on in it, or ended it. A move here makes a copy
SHELVED = "shelved"  # it was discarded, and nothing is written until it is restored


class Saves:
    """All the saved games.

    `stamp` makes unique names that sort by time. `local_time` is the player's, as 2026-12-25 09:30.
    """

    def __init__(
        self, store: Store, clock: Clock, stamp: Callable[[], str], local_time: Callable[[], str], locks: Locks
    ) -> None:
        self.store = store
        self.clock = clock
        self.stamps = Stamps(stamp)
        self.locks = locks
        self.local_time = local_time
        self.tracks: dict[str, Track] = {}  # those of ended games, by name, for the archive
        self.last_finished: tuple[Session, str] | None = None  # the player's own, with its name

    def head(self, name: str) -> Fields:
        """Return a game's head. Empty if there is no such game, or it cannot be read."""
        head = self.store.read_head(HEAD + name, VERSION)
        if head and not _is_whole(head):
            self._set_aside(name)
            return {}
        return head

    def heads(self) -> list[tuple[str, Fields]]:
        """Return each game's name and head, the last one played first."""
        heads = {key[len(HEAD) :]: self.head(key[len(HEAD) :]) for key in self.store.keys(HEAD)}
        by_time = in_order([(head["touched"], name) for name, head in heads.items() if head])
        self.stamps.follow([touched for touched, _name in by_time])
        return [(name, heads[name]) for _touched, name in reversed(by_time)]

    def follow_results(self) -> Work[None]:
        """Name new games later than every result, even if the device's clock was set back."""
        keys = yield from self.store.scan_keys(RESULT, RESULT + "z", backwards=True)
        self.stamps.follow([key[len(RESULT) :] for key in keys])

    def has_ended(self) -> bool:
        """Return whether a result waits to be recorded."""
        return any(head["ended"] not in ("", ARCHIVED) for _name, head in self.heads())

    def resume(self, slot: str) -> Save | None:
        """Return the unfinished game last played in a slot. An empty slot stands for any that no address fixes."""
        for name, head in self.heads():
            wanted = head["slot"] == slot or (not slot and head["slot"].startswith("deal"))
            if wanted and not head["ended"] and (save := self.open(name)):
                return save
        return None

    def in_progress(self) -> Iterator[Save]:
        """Yield the unfinished games, the last one played first. Each is loaded only as it is reached."""
        for name, head in self.heads():
            if not head["ended"] and (save := self.open(name)):
                yield save

    def given_up(self) -> Iterator[Save]:
        """Yield the abandoned games that can still be restored, the last one first."""
        for name, head in self.heads():
            if head["ended"] in GIVEN_UP and (save := self.open(name)) and save.session.game.started:
                yield save

    def discarded(self) -> Save | None:
        """Return the game that was discarded last, unless it has been restored or forgotten."""
        return self.open(self.store.read(DISCARDED))

    def forget_discarded(self) -> None:
        if self.store.read(DISCARDED):
            self.store.write(DISCARDED, "")

    def open(self, name: str) -> Save | None:
        """Return a saved game, if it can be played on."""
        head = self.head(name)
        session = finish(self.load(name)) if head else None
        return Save(self, session, name, head) if session and not session.game.outcome else None

    def load(self, name: str) -> Work[Session | None]:
        """Return a game's session. None if it is damaged, and then it is set aside."""
        text = self.store.read(HEAD + name)
        try:
            return (yield from read_game(text, self.clock))
        except DAMAGE + (InputError,):
            if text and text == self.store.read(HEAD + name):
                self._set_aside(name)
            return None

    def note_first_try(self, date: str, name: str) -> None:
        """Make any other game of that daily puzzle a second try from now on, in every tab."""
        tries = self.store.read(FIRST_TRIES).split()
        if not any(entry.startswith(date) for entry in tries):
            self.store.write(FIRST_TRIES, " ".join(tries[1 - MOST_FIRST_TRIES :] + [f"{date}={name}"]))

    def _set_aside(self, name: str) -> None:
        self.store.set_aside(HEAD + name, self.store.read(HEAD + name))


class Save:
    """One session's place in the store. `name` and `began` are empty until it is first written."""

    def __init__(self, saves: Saves, session: Session, name: str = "", head: Fields | None = None) -> None:
        self.session = session
        self.name = name
        self.began: str = head["began"] if head else ""
        self.repeated = bool(head and head.get("repeated"))  # whether it was given up for the same board again
        self._saves = saves
        self._store = saves.store
        self._is_shelved = bool(head and head["ended"])
        self._is_behind = False  # whether a write had to be left out
        self._effective = len(session.game.effective)  # how many moves that changed something are stored
        # Each write has a stamp, its `touched`. These are the ones known here that the database may still hold.
        self._touches: list[str] = [head["touched"] if head else ""]
        self._moves = MovesLine()

    def state(self) -> str:
        if self._is_shelved:
            return SHELVED
        if not self.name:
            return NEW
        if self._saves.head(self.name).get("touched") != self._touches[-1]:
            return OVERTAKEN
        return WATCHED if self.is_elsewhere() else OWN

    def ask_to_play(self) -> None:
        """Make the game this tab's, unless another has it."""
        if self.name:
            self._saves.locks.ask(self.name, lambda: self._is_behind and self.write())

    def is_elsewhere(self) -> bool:
        return self._saves.locks.is_elsewhere(self.name)

    def is_first_try(self) -> bool:
        date, tries = self.session.daily, self._store.read(FIRST_TRIES)
        return bool(date) and (date not in tries or f"{date}={self.name}" in tries.split())

    def write(self, ended: str = "") -> bool:
        """Store the game as it stands, and return whether there was cause to. One that `ended` is the archive's."""
        if not self._claim():
            self._is_behind = True
            return False
        self._write(ended, {})
        if ended:
            if self.session.recorded:
                self._saves.last_finished = (self.session, self.name)
            self.name = ""
            self.session.settled = True
        return True

    def discard(self, repeated: bool = False) -> bool:
        """Abandon the game, but keep it for `restore`. Return False, with nothing changed, if there is nothing to keep.

        The first try at a daily puzzle is never abandoned: it waits for the player to come back.
        """
        if self.session.game.outcome or not self._claim():
            return False
        self.session.pause()
        self.repeated, self._is_shelved = repeated, True
        self._write("" if self.is_first_try() else ABANDONED, {DISCARDED: self.name})
        return True

    def restore(self) -> None:
        """Make a discarded game one in progress again, and take back its result, unless it has gone on elsewhere."""
        self._is_shelved = self.repeated = False
        if self._saves.head(self.name).get("ended") in GIVEN_UP and self.state() != OVERTAKEN:
            self._saves.locks.take(self.name)
            self._write("", {prefix + self.name: "" for prefix in (RESULT, REPLAY, TRACK)})
        self._saves.forget_discarded()

    def _claim(self) -> bool:
        """Bring the save to the state OWN, if there is cause to write it. Return whether there is."""
        game, state = self.session.game, self.state()
        if state == NEW:
            # That help was used on a daily puzzle has to outlast a reload, even before the first move.
            if not game.board.layout or not (game.effective or (game.record.assisted and self.is_first_try())):
                return False
            self._take_name()
        elif state != OWN:
            if state == SHELVED or len(game.effective) == self._effective:
                return False
            if state == WATCHED:
                self._saves.locks.take(self.name)
            else:
                game.record.assisted = self.session.helped = True  # its board has been seen
                self._take_name()
        return True

    def _take_name(self) -> None:
        self.name, self._touches = self._saves.stamps.make(), [""]
        self._saves.locks.take(self.name)
        self.began = self.began or self._saves.local_time()
        if self.is_first_try():
            self._saves.note_first_try(self.session.daily, self.name)
        elif self.session.daily:
            self.session.game.record.assisted = True

    def _write(self, ended: str, along_with: Texts) -> None:
        """Write the record now. Reading first whether another tab has changed it would lose it to a quick reload."""
        session, name, touches, touched = self.session, self.name, self._touches, self._saves.stamps.make()
        record = session.game.record
        head = {"began": self.began, "touched": touched, "ended": ended, "repeated": self.repeated}
        touches.append(touched)
        self._effective, self._is_behind = len(session.game.effective), False
        if ended and record.track:
            self._saves.tracks[name] = record.track

        def check(replaced: str) -> None:
            if _touched(replaced) not in touches:
                touches.append(_touched(replaced))
                self._give_way(name, replaced)
            elif touched in touches:
                del touches[: touches.index(touched)]

        along_with[HEAD + name] = game_text(session, head, self._moves.of(record.moves))
        self._store.change(along_with, {HEAD + name: check})

    def _give_way(self, name: str, theirs: str) -> None:
        """Put back a record that another tab changed before this one heard of it, and keep this game as a copy."""
        ours, copy = self._store.read(HEAD + name), self._saves.stamps.make()
        texts = {HEAD + name: theirs}
        if ours:
            texts[HEAD + copy] = as_assisted(ours)
        self.session.game.record.assisted = self.session.helped = True
        if self.name == name:
            self.name, self._touches = copy, [_touched(ours)]
            self._saves.locks.take(copy)
        if self._saves.last_finished == (self.session, name):
            self._saves.last_finished = (self.session, copy)
        self._store.change(texts)


class MovesLine:
    """The last line of a game's record. It is kept, so that a move in a long game has only itself to encode."""

    def __init__(self) -> None:
        self._line, self._count = "[]", 0
        self._last: Move | None = None

    def of(self, moves: list[Move]) -> str:
        if not 0 < self._count <= len(moves) or moves[self._count - 1] is not self._last:  # as after an undo
            self._line = compact(moves)
        elif self._count < len(moves):
            self._line = self._line[:-1] + "," + compact(moves[self._count :])[1:]
        self._count, self._last = len(moves), moves[-1] if moves else None
        return self._line


def game_text(session: Session, head: Fields, moves_line: str = "") -> str:
    """Return a game's record. `head` has what the session does not know: `began`, `touched` and `ended`."""
    record, board = session.game.record, session.game.board
    head = dict(head, elapsed_ms=session.elapsed_ms(), assisted=record.assisted, auto_flagged=record.auto_flagged)
    if session.helped:
        head["helped"] = True
    for field in SESSION_FIELDS:
        head[field] = getattr(session, field)
    shape = [board.rules.name, board.grid.width, board.grid.height]
    cells = [(board.layout or b"").hex(), board.cover.hex() if any(board.cover) else "", board.start]
    board_line = compact(shape + cells + [session.setup and write_setup(session.setup)])
    return "\n".join([versioned(VERSION, head), board_line, moves_line or compact(record.moves)])


def game_head(text: str) -> Fields:
    """Return the head of a game's record. A damaged or newer one raises one of DAMAGE."""
    head = upgraded(json.loads(first_line(text)), VERSION, ())
    if head["version"] != VERSION or not _is_whole(head):
        raise ValueError("not a game's head")
    return head


def with_head(text: str, head: Fields) -> str:
    """Return a game's record with another head."""
    return versioned(VERSION, head) + text[len(first_line(text)) :]


def as_assisted(text: str) -> str:
    """Return a game's record for a second copy of it, whose board has been seen in the first."""
    return with_head(text, dict(game_head(text), assisted=True, helped=True))


def read_game(text: str, clock: Clock) -> Work[Session]:
    """Return the session in a game's record. A damaged one raises InputError or one of DAMAGE."""
    head = game_head(text)
    _head_line, board_line, moves_line = text.split("\n")
    rules, width, height, layout, cover, start, options = json.loads(board_line)
    board = laid_board(RULES[rules], Grid(width, height), bytes.fromhex(layout), bytes.fromhex(cover), start)
    moves = [(int(time), action, cell) for time, action, cell in json.loads(moves_line)]
    if not all(action in range(4) and -1 <= cell < width * height for _time, action, cell in moves):
        raise ValueError("a move is off the board")
    setup = read_setup(options) if options else None
    if setup:
        setup.grid = board.grid  # it may have been dealt transposed
    yield 0
    record = Record(board, assisted=bool(head["assisted"]))
    record.auto_flagged = bool(head["auto_flagged"])
    session = Session(record, clock, setup)
    session.helped = bool(head.get("helped"))
    record.moves = moves
    for cursor in range(0, len(moves), MOVES_A_SLICE):
        yield cursor / len(moves)
        session.game.seek(min(len(moves), cursor + MOVES_A_SLICE))
    session.set_elapsed(int(head["elapsed_ms"]))
    for field in SESSION_FIELDS:
        setattr(session, field, head[field])
    return session


def _is_whole(head: Fields) -> bool:
    return all(isinstance(head.get(field), str) for field in TEXTS)


def _touched(text: str) -> str:
    """Return the stamp of a record's last write: empty if there is no record, and "?" if it cannot be read."""
    try:
        return text and game_head(text)["touched"]
    except DAMAGE:
        return "?"
