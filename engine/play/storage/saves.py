"""Games in progress, kept so that a move costs the same however long the game or the history is.

A game's head, `game:ID`, is rewritten on every move, and holds the latest few. Its parts, `moves:ID:board` and each
full `moves:ID:N`, are seldom written twice. A game that has ended stays here, marked so, until the archive takes it:
recording a result needs late code.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...core.board import laid_board
from ...core.errors import InputError
from ...core.grid import Grid
from ...core.record import Record
from ...core.rules import RULES
from ...core.work import finish
from ..session.options import read_setup, write_setup
from ..session.session import Session
from .stamps import Stamps
from .store import DAMAGE, compact, versioned

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ...core.record import Track
    from ...core.work import Work
    from ..session.session import Clock
    from .store import Fields, Store, Upgrade

    class Locks(Protocol):
        """Which tab is playing each game. One is elsewhere while `ask` is not granted, or once another takes it."""

        def ask(self, name: str, granted: Callable[[], object]) -> None: ...
        def take(self, name: str) -> None: ...
        def is_elsewhere(self, name: str) -> bool: ...
        def keep_only(self, names: list[str]) -> None: ...


VERSION = 2
UPGRADES: list[Upgrade] = [lambda head: dict(head, seed="", auto_flagged=False)]
HEAD, PARTS, RESULT, SHARD, REPLAY = "game:", "moves:", "result:", "results:", "link:"
STREAK = "streak"  # the key that holds the daily streak, and the last day on which it stands
DISCARDED = "discarded"  # the key that names the game that Undo brings back
FIRST_TRIES = "first-tries"  # the key that names the first game of each daily puzzle begun lately
MOST_FIRST_TRIES = 20
ABANDONED = "abandoned"
ARCHIVED = "archived"  # how a discarded game has `ended` once its result is recorded
GIVEN_UP = (ABANDONED, ARCHIVED)
CHUNK = 32
MOVES_A_SLICE = 10
SESSION_FIELDS = ("slot", "daily", "seed", "recorded", "settled")
TEXTS = ("slot", "daily", "seed", "began", "touched", "ended")


class Saves:
    """`stamp` makes unique names that sort by time. `local_time` is the player's, as 2026-12-25 09:30."""

    def __init__(
        self, store: Store, clock: Clock, stamp: Callable[[], str], local_time: Callable[[], str], locks: Locks
    ) -> None:
        self.store = store
        self.stamps = Stamps(stamp)
        self.locks = locks
        self.local_time = local_time
        self.tracks: dict[str, Track] = {}  # those of ended games, by name, for the archive
        self.last_finished: tuple[Session, str] | None = None  # the player's own, with its name
        self._clock = clock

    def head(self, name: str) -> Fields:
        """Empty if there is no such game, or it cannot be read."""
        head = self.store.read_json(HEAD + name, VERSION, UPGRADES)
        if head and not all(isinstance(head.get(field), str) for field in TEXTS):
            self.store.set_aside(HEAD + name)
            return {}
        return head

    def heads(self) -> list[tuple[str, Fields]]:
        """Each game's name and head, the last one played first."""
        found = [(key[len(HEAD) :], self.head(key[len(HEAD) :])) for key in self.store.keys(HEAD)]
        return sorted([entry for entry in found if entry[1]], key=lambda entry: entry[1]["touched"], reverse=True)

    def has_ended(self) -> bool:
        """Whether a result waits to be recorded."""
        return any(head["ended"] not in ("", ARCHIVED) for _name, head in self.heads())

    def resume(self, slot: str) -> Save | None:
        """The unfinished game last played in a slot. An empty slot stands for any game that no address fixes."""
        for name, head in self.heads():
            wanted = head["slot"] == slot or (not slot and head["slot"].startswith("deal"))
            if wanted and not head["ended"] and (save := self._open(name, head)):
                return save
        return None

    def in_progress(self) -> list[Save]:
        """The unfinished games, the last one played first."""
        saves = [self._open(name, head) for name, head in self.heads() if not head["ended"]]
        return [save for save in saves if save]

    def given_up(self) -> list[Save]:
        """The abandoned games that can still be restored, the last one first."""
        saves = [self._open(name, head) for name, head in self.heads() if head["ended"] in GIVEN_UP]
        return [save for save in saves if save and save.session.game.started]

    def play_only(self, saves: list[Save]) -> None:
        """This tab is playing these games and no others. What it stores from now on counts as the latest."""
        self.locks.keep_only([save.name for save in saves])
        results = self.store.keys(RESULT) + self.store.keys(SHARD)
        self.stamps.follow([head["touched"] for _name, head in self.heads()] + [key.split(":")[1] for key in results])

    def discarded(self) -> Save | None:
        """The game that was discarded last, unless it has been restored or forgotten."""
        name = self.store.read(DISCARDED)
        head = self.head(name)
        return self._open(name, head) if head else None

    def forget_discarded(self) -> None:
        if self.store.read(DISCARDED):
            self.store.write(DISCARDED, "")

    def load(self, name: str, head: Fields) -> Session | None:
        """None if the game is damaged, and then it is set aside."""
        return finish(self.load_in_slices(name, head))

    def load_in_slices(self, name: str, head: Fields) -> Work[Session | None]:
        try:
            return (yield from read_session(self.store.read, name, head, self._clock))
        except DAMAGE + (InputError,):
            self.store.set_aside(HEAD + name)
            return None

    def remove(self, name: str) -> None:
        for key in [HEAD + name] + self.store.keys(f"{PARTS}{name}:"):
            self.store.write(key, "")

    def note_first_try(self, date: str, name: str) -> None:
        """Any other game of that daily puzzle is a second try from now on, in every tab."""
        tries = self.store.read(FIRST_TRIES).split()
        if not any(entry.startswith(date) for entry in tries):
            self.store.write(FIRST_TRIES, " ".join(tries[1 - MOST_FIRST_TRIES :] + [f"{date}={name}"]))

    def _open(self, name: str, head: Fields) -> Save | None:
        session = self.load(name, head)
        return Save(self, session, name, head) if session and not session.game.outcome else None


def read_session(read: Callable[[str], str], name: str, head: Fields, clock: Clock) -> Work[Session]:
    """The session that a head describes. `read` gives the text of its parts."""
    rules, width, height, layout, cover, start, options = json.loads(read(f"{PARTS}{name}:board"))
    board = laid_board(RULES[rules], Grid(width, height), bytes.fromhex(layout), bytes.fromhex(cover), start)
    chunks = [json.loads(read(f"{PARTS}{name}:{number}")) for number in range(head["chunks"])]
    moves = [(int(time), action, cell) for chunk in chunks + [head["moves"]] for time, action, cell in chunk]
    if any(len(chunk) != CHUNK for chunk in chunks):
        raise ValueError("moves are missing")
    if not all(action in range(4) and -1 <= cell < width * height for _time, action, cell in moves):
        raise ValueError("a move is off the board")
    setup = read_setup(options) if options else None
    if setup:
        setup.grid = board.grid  # it may have been dealt transposed
    yield 0
    record = Record(board, assisted=bool(head["assisted"]))
    record.auto_flagged = bool(head["auto_flagged"])
    session = Session(record, clock, setup)
    record.moves = moves
    for cursor in range(0, len(moves), MOVES_A_SLICE):
        yield cursor / len(moves)
        session.game.seek(min(len(moves), cursor + MOVES_A_SLICE))
    session.set_elapsed(int(head["elapsed_ms"]))
    for field in SESSION_FIELDS:
        setattr(session, field, head[field])
    return session


class Save:
    """One session's place in the store. `name` and `began` are empty until it is first written.

    While another tab is playing the game, nothing is written until the player makes a move in it here.
    """

    def __init__(self, saves: Saves, session: Session, name: str = "", head: Fields | None = None) -> None:
        self.session = session
        self.name = name
        self.began: str = head["began"] if head else ""
        self._saves = saves
        self._store = saves.store
        self._chunks: int = head["chunks"] if head else 0
        self._layout = session.game.board.layout  # as stored: a fair deal draws another in mid-game
        self._head_text = saves.store.read(HEAD + name) if name else ""
        self._touched: str = head["touched"] if head else ""
        self._moves = len(session.game.effective)  # how many that changed something are stored
        self._is_behind = False  # whether a write had to be left out
        self.repeated = bool(head and head.get("repeated"))  # whether it was given up for the same board again
        self._unsaved: list[str] = []  # the keys of parts that the browser has not taken
        self._discarded = bool(head and head["ended"])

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
        """Store the game as it stands, if there is anything to keep. Given how it `ended`, it is the archive's."""
        if self._discarded or not self._claim():
            self._is_behind = True
            return False
        self._write(ended)
        if ended:
            if self.session.recorded:
                self._saves.last_finished = (self.session, self.name)
            self.name = ""
            self.session.settled = True
        return True

    def discard(self, repeated: bool = False) -> bool:
        """Abandon the game, but keep it for `restore`. False, with nothing changed, if there is nothing to keep.

        The first try at a daily puzzle is never abandoned: it waits for the player to come back.
        """
        if self._discarded or self.session.game.outcome or not self._claim():
            return False
        self.session.pause()
        self._store.write(DISCARDED, self.name)
        self.repeated = repeated
        self._write("" if self.is_first_try() else ABANDONED)
        self._discarded = True
        return True

    def restore(self) -> None:
        """Make a discarded game one in progress again, and take back its result, unless it has gone on elsewhere."""
        head = self._saves.head(self.name)
        self._discarded = self.repeated = False
        if head.get("ended") in GIVEN_UP and head["touched"] == self._touched:
            self._saves.locks.take(self.name)
            for prefix in (RESULT, REPLAY):
                self._store.write(prefix + self.name, "")
            self._write("")
        self._saves.forget_discarded()

    def _claim(self) -> bool:
        """See that the game has a name that no other tab writes to. False if it should not be stored."""
        game, locks = self.session.game, self._saves.locks
        if self.name:
            has_moved = len(game.effective) != self._moves
            if self._store.read(HEAD + self.name) == self._head_text:
                if not self.is_elsewhere():
                    return True
                if has_moved:
                    locks.take(self.name)
                return has_moved
            # Another tab has played on in this game, or ended it. A move here makes a copy, on a board already seen.
            if not has_moved:
                return False
            game.record.assisted = True
        # That help was used on a daily puzzle has to outlast a reload, even before the first move.
        elif not game.board.layout or not (game.effective or (game.record.assisted and self.is_first_try())):
            return False
        self.name, self._chunks, self._layout, self._unsaved = self._saves.stamps.make(), 0, None, []
        locks.take(self.name)
        self.began = self.began or self._saves.local_time()
        if self.is_first_try():
            self._saves.note_first_try(self.session.daily, self.name)
        elif self.session.daily:
            game.record.assisted = True
        return True

    def _write(self, ended: str) -> None:
        session, store, record = self.session, self._store, self.session.game.record
        board, moves = record.board, record.moves
        self._unsaved = [key for key in self._unsaved if not store.try_write(key, store.read(key))]
        if board.layout and board.layout != self._layout:
            self._layout = board.layout
            cells = [board.layout.hex(), board.cover.hex() if any(board.cover) else "", board.start]
            shape = [board.rules.name, board.grid.width, board.grid.height]
            self._write_part("board", shape + cells + [session.setup and write_setup(session.setup)])
        self._chunks = min(self._chunks, len(moves) // CHUNK)
        while self._chunks < len(moves) // CHUNK:
            self._write_part(str(self._chunks), moves[self._chunks * CHUNK : (self._chunks + 1) * CHUNK])
            self._chunks += 1
        self._touched, self._is_behind = self._saves.stamps.make(), False
        head = {field: getattr(session, field) for field in SESSION_FIELDS}
        head.update(began=self.began, touched=self._touched, ended=ended, elapsed_ms=session.elapsed_ms())
        head.update(assisted=record.assisted, auto_flagged=record.auto_flagged)
        head.update(chunks=self._chunks, moves=moves[self._chunks * CHUNK :])
        if self.repeated:
            head["repeated"] = True
        self._head_text, self._moves = versioned(VERSION, head), len(session.game.effective)
        # A head must not outlast the page if a part that it names will not.
        (store.remember if self._unsaved else store.write)(HEAD + self.name, self._head_text)
        if ended and record.track:
            self._saves.tracks[self.name] = record.track

    def _write_part(self, part: str, value: object) -> None:
        key = f"{PARTS}{self.name}:{part}"
        if not self._store.write(key, compact(value)):
            self._unsaved.append(key)
