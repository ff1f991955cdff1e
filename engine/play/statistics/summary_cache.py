"""Adds up the results, and stores the sum, so that a long history opens as quickly as a short one.

The stored summary leaves out the latest results, which are marked as uncounted and added on every reading. So recording
a game does not touch it, and Undo and the games of other tabs can change the latest results in any order. Only a change
among those that it has counted has it made again, from all of them.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..storage.results import PACED, SUMMARY, UNCOUNTED
from ..storage.saves import HEAD, RESULT
from ..storage.store import STORED, compact, digest
from .summary import RANKED, Summary
from .wins import NAMES, Wins, columns_text

if TYPE_CHECKING:
    from ...core.work import Work
    from ..storage.results import Results
    from ..storage.saves import Saves
    from ..storage.store import Store, Texts
    from .wins import Columns

VERSION = " ".join(["4"] + [measure.name for measure in RANKED] + NAMES)
LEFT_UNCOUNTED = 20  # at the least, and twice as many at the most


def summarise(saves: Saves, results: Results) -> Work[Summary]:
    """Return what all the results add up to."""
    summary = yield from _from_stored(results)
    return summary or (yield from _from_all(results, saves.stamps.make()))


def read_wins(store: Store, wins: Wins) -> Work[Columns | None]:
    """Return the columns of a group's wins. None if they cannot be read: the next summary's can."""
    columns = yield from wins.read(store)
    if columns is None and wins.check in (yield from store.fetch([SUMMARY]))[0]:  # or another tab has stored newer ones
        store.write(SUMMARY, "")
    return columns


def _from_stored(results: Results) -> Work[Summary | None]:
    """Return the stored summary with the uncounted results added. None if it is missing, damaged or out of date."""
    store = results.store
    marks = [key for key, _text in (yield from _marks(store))]
    keys = [SUMMARY] + marks + [RESULT + key[len(UNCOUNTED) :] for key in marks]
    found = dict(zip(keys, (yield from store.fetch(keys))))  # at one moment, since another tab may be counting too
    summary = yield from _read(found[SUMMARY])
    if not summary:
        return None
    undoable = summary.undoable
    if any(found.get(UNCOUNTED + name) for name in undoable):
        return None
    if undoable and not all((yield from store.fetch([RESULT + name for name in undoable]))):
        return None
    marks = [key for key in marks if found[key]]
    counted = len(marks) - LEFT_UNCOUNTED if len(marks) > 2 * LEFT_UNCOUNTED else 0
    for number, mark in enumerate(marks, 1):
        key = RESULT + mark[len(UNCOUNTED) :]
        if result := results.read(key, found[key]):
            if found[mark] == PACED:
                summary.add_pace(result)
            elif summary.can_add(result):
                summary.add(result)
            else:
                return None
        if number == counted:
            yield from _store(store, summary, {key: found[key] for key in [SUMMARY] + marks[:counted]})
        yield 0
    return summary


def _from_all(results: Results, claim: str) -> Work[Summary]:
    """Return the summary of every result, and store it. `claim` is a text that no other tab uses."""
    store, summary = results.store, Summary()
    if not (yield from store.scan_keys(RESULT, count=1)):
        return summary
    # Whatever changes a result meanwhile deletes the claim, or leaves a mark.
    is_claimed = (yield from store.commit({SUMMARY: claim})) == STORED
    marks, after = (yield from _marks(store)), ""
    while page := (yield from results.page(after)):
        for result in page:
            summary.add(result)
            yield 0
        after = page[-1]["id"]
    if is_claimed and marks == (yield from _marks(store)):
        yield from _store(store, summary, dict(marks + [(SUMMARY, claim)]))
    return summary


def _marks(store: Store) -> Work[list[tuple[str, str]]]:
    marks: list[tuple[str, str]] = []
    while page := (yield from store.scan(UNCOUNTED, marks[-1][0] if marks else "")):
        marks += page
    return marks


def _read(stored: str) -> Work[Summary | None]:
    check, _, text = stored.partition("\n")
    if check != digest(VERSION + text):
        return None
    summary, lines = Summary(), text.split("\n")
    summary.undoable = json.loads(lines[0])
    for line in lines[1:]:
        section, name, value = json.loads(line)
        getattr(summary, section)[name] = Wins(name, value) if section == "wins" else value
        yield 0
    return summary


def _store(store: Store, summary: Summary, replaced: Texts) -> Work[None]:
    """Store a summary in place of the last one and of the marks that it has counted, unless those have changed."""
    if store.failing:
        return  # it may have counted results that will not outlast the page
    games = set(store.keys(HEAD))
    lines = [compact([name for name in summary.undoable if HEAD + name in games])]
    for section in ("groups", "dailies"):
        for name, value in getattr(summary, section).items():
            lines.append(compact([section, name, value]))
            yield 1
    texts, stored_wins = dict.fromkeys(replaced, ""), {}
    for name, wins in summary.wins.items():
        check = wins.check
        if wins.has_changed():
            columns = yield from read_wins(store, wins)
            if columns is None:
                return
            texts[wins.key] = columns_text(columns)
            check = digest(texts[wins.key])
        stored_wins[name] = Wins(name, check)
        lines.append(compact(["wins", name, check]))
        yield 1
    text = "\n".join(lines)
    texts[SUMMARY] = digest(VERSION + text) + "\n" + text
    if (yield from store.commit(texts, replaced)) == STORED:
        summary.wins = stored_wins
