"""Turns ended games into results, and keeps what is stored within bounds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.game import LOST, WON
from ..formats.link import write_link
from .results import LOOSE, REPLAY, row_of
from .saves import ABANDONED
from .summary import summarise

if TYPE_CHECKING:
    from ..core.work import Work
    from .results import Results, Row
    from .saves import Saves
    from .session import Session

MOST_SAVES = 20
MOST_REPLAYS = 1000
REPLAY_CHARACTERS = 1_500_000
TIDY_EVERY = 20


def archive(saves: Saves, results: Results) -> Work[list[Row]]:
    """Record every game that has ended, and return the new results."""
    added = []
    waiting = 0
    for name, head in saves.heads():
        waiting += not head["ended"]
        if not head["ended"] and waiting <= MOST_SAVES:
            continue
        session = saves.load(name, head)
        if not session:
            continue
        outcome = head["ended"] if head["ended"] in (WON, LOST) else ABANDONED
        if _counts(session, outcome):
            yield 0
            row = row_of(name, head["began"], outcome, session)
            yield 0
            results.add(row, write_link(session.game.record))
            added.append(row)
        saves.remove(name)
        yield 0
    if added and len(results.store.keys(LOOSE)) % TIDY_EVERY < len(added):
        results.gather()
        yield from drop_old_replays(results)
    return added


def _counts(session: Session, outcome: str) -> bool:
    if session.settled and outcome != WON:
        return False  # it went on after its loss was undone, and only a win adds to that
    seen_early = session.game.record.assisted and bool(session.daily)
    return session.recorded and (session.game.started or seen_early)


def drop_old_replays(results: Results) -> Work[None]:
    """Keep the newest replays that fit their allowance, and those of personal bests. Results always stay."""
    store = results.store
    keys = store.keys(REPLAY)
    count, characters = len(keys), store.characters(REPLAY)
    holders = (yield from summarise(results)).record_holders()
    for key in keys:
        if count <= MOST_REPLAYS and characters <= REPLAY_CHARACTERS:
            return
        count -= 1
        characters -= len(store.read(key))
        if key[len(REPLAY) :] not in holders:
            store.write(key, "")
        yield 1
