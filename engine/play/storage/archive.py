"""Turns ended games into results and replays."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import WON
from ...formats.links.link import write_link_in_slices
from ..session.pointer_path import track_text
from ..statistics.summary_cache import summarise
from .result_rows import make_result
from .results import RETRY
from .saves import ABANDONED, ARCHIVED, GIVEN_UP, HEAD, RESULT, with_head
from .store import TRACK

if TYPE_CHECKING:
    from ...core.work import Work
    from ..session.session import Session
    from ..statistics.measure_table import Result
    from .results import Results
    from .saves import Saves

MOST_GIVEN_UP = 5  # abandoned games that stay after they are recorded, so that they can be restored


def archive(saves: Saves, results: Results) -> Work[list[Result]]:
    """Record every game that has ended, and return the new results."""
    added, heads = [], saves.heads()
    kept = [name for name, head in heads if head["ended"] in GIVEN_UP][:MOST_GIVEN_UP]
    for name, head in heads:
        is_due = head["ended"] and not (head["ended"] == ARCHIVED and name in kept)
        if is_due and saves.head(name) == head and (result := (yield from _record(saves, results, name, name in kept))):
            added.append(result)
    yield from _add_late_tracks(saves)
    return added


def _record(saves: Saves, results: Results, name: str, keep: bool) -> Work[Result | None]:
    """Put a game's result in place of its save, unless Undo or another tab gets there first. Return it if it is new."""
    head, text = saves.head(name), saves.store.read(HEAD + name)
    texts, expected = {HEAD + name: with_head(text, dict(head, ended=ARCHIVED)) if keep else ""}, {HEAD + name: text}
    if head["ended"] != ARCHIVED:
        finished, finished_name = saves.last_finished or (None, "")
        # A win cannot be undone, so the game on the board will stay as it is, and need not be played through again.
        session = finished if finished_name == name and head["ended"] == WON else (yield from saves.load(name))
        if not session:
            return None
        yield 0
        record = session.game.record
        if _has_result(session):
            if session.daily and not record.assisted:
                record.assisted = yield from _was_overtaken(saves, results, name, session.daily)
            result = yield from make_result(name, head["began"], session)
            link = yield from write_link_in_slices(record)
            track = (yield from track_text(saves.tracks[name])) if name in saves.tracks else ""
            if not (yield from results.add(result, link, track, texts, expected)):
                return None
            saves.tracks.pop(name, None)
            return result
        if session.recorded and session.settled and session.game.rules.has_reviews:
            texts[RETRY + name] = yield from write_link_in_slices(record)
    yield from results.keep(texts, expected)
    return None


def _add_late_tracks(saves: Saves) -> Work[None]:
    """Store the tracks of finished games that another tab recorded first: only the tab that played one has it."""
    for name in list(saves.tracks):
        ended = saves.head(name).get("ended")
        if ended in (None, "", ARCHIVED):
            track = saves.tracks.pop(name)
            if ended is None and (yield from saves.store.scan_keys(RESULT + name)) == [RESULT + name]:
                yield from saves.store.commit({TRACK + name: (yield from track_text(track))}, {TRACK + name: ""})


def _was_overtaken(saves: Saves, results: Results, name: str, date: str) -> Work[bool]:
    """Whether a later try at a daily puzzle ended before this one, which then went on with the board known."""
    other = (yield from summarise(saves, results)).dailies.get(date)
    later = [other] if other and other["id"] > name else []
    while later:
        if any(result["daily"] == date and result["outcome"] != ABANDONED for result in later):
            return True
        later = yield from results.page(later[-1]["id"])
    return False


def _has_result(session: Session) -> bool:
    """Whether a game gets a result. One that went on after its loss was undone has had one: only a win adds another."""
    return session.recorded and session.game.started and (not session.settled or session.game.outcome == WON)
