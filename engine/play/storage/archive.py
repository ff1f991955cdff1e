"""Turns ended games into results and replays."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import WON
from ...formats.links.link import write_link_in_slices
from ..session.pointer_path import track_text
from .result_rows import make_result
from .results import game_name
from .retries import keep_retry
from .saves import ABANDONED, ARCHIVED, GIVEN_UP, HEAD, VERSION
from .store import TRACK

if TYPE_CHECKING:
    from ...core.work import Work
    from ..session.session import Session
    from ..statistics.measure_table import Result
    from .results import Results
    from .saves import Saves
    from .store import Fields

MOST_SAVES = 20
MOST_GIVEN_UP = 5  # abandoned games that stay after they are recorded, so that they can be restored


def archive(saves: Saves, results: Results) -> Work[list[Result]]:
    """Record every game that has ended, and those in progress beyond MOST_SAVES. Returns the new results."""
    added = []
    waiting = [0, 0]  # practice games are counted apart, so that they never push out the player's own
    heads = saves.heads()
    kept = [name for name, head in heads if head["ended"] in GIVEN_UP][:MOST_GIVEN_UP]
    for name, head in heads:
        if not head["ended"]:
            own = 1 if head.get("recorded") else 0
            waiting[own] += 1
            if waiting[own] <= MOST_SAVES:
                continue
        if result := (yield from _archive_game(saves, results, name, head, name in kept)):
            added.append(result)
    return added


def _archive_game(saves: Saves, results: Results, name: str, head: Fields, keep: bool) -> Work[Result | None]:
    store, result = saves.store, None
    if head["ended"] != ARCHIVED:
        finished, finished_name = saves.last_finished or (None, "")
        # A win cannot be undone, so the game on the board will stay as it is, and need not be played through again.
        is_at_hand = finished_name == name and head["ended"] == WON
        session = finished if is_at_hand else (yield from saves.load_in_slices(name, head))
        if not session:
            return None
        yield 0
        if _has_result(session):
            if session.daily and (yield from _was_overtaken(results, name, session.daily)):
                session.game.record.assisted = True
            result = yield from make_result(name, head["began"], session)
            link = yield from write_link_in_slices(session.game.record)
        elif session.recorded and session.settled and session.game.rules.has_reviews:
            yield from keep_retry(store, name, session.game.record)
    if saves.head(name) != head:
        return None  # meanwhile Undo has brought it back, or another tab has recorded it
    if result and not results.add(result, link):
        result = None
    if not keep:
        saves.remove(name)
    elif head["ended"] != ARCHIVED:
        store.write_json(HEAD + name, VERSION, dict(head, ended=ARCHIVED))
    track = saves.tracks.pop(name, None)
    if result and track:
        store.try_write(TRACK + result["id"], track_text(track))
    return result


def _was_overtaken(results: Results, name: str, date: str) -> Work[bool]:
    """Whether a later try at a daily puzzle ended before this one, which then went on with the board known."""
    for result in results.newest_first():
        if game_name(result["id"]) <= name:
            break
        if result["daily"] == date and result["outcome"] != ABANDONED:
            return True
        yield 0
    return False


def _has_result(session: Session) -> bool:
    """A game that went on after its loss was undone has had one result, and only a win adds another."""
    return session.recorded and session.game.started and (not session.settled or session.game.outcome == WON)
