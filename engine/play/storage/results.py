"""The results of ended games, each with its replay and pointer track, and the rules for merging them.

A result's id is its game's name. If one game has been finished in two ways, as when it was exported half way and played
on in both places, the ending that arrives second has a branch of that name.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...core.errors import InputError
from ..statistics.measure_table import PACE_COLUMNS, has_pace
from .copies import BRANCH, fork_name, game_name, leads_to, origin, replay_moves, saved_moves
from .result_rows import COLUMNS, PLAIN_COLUMNS, UPGRADES, VERSION, read_table
from .saves import ABANDONED, GIVEN_UP, HEAD, REPLAY, RESULT, as_assisted
from .saves import VERSION as GAME_VERSION
from .store import DAMAGE, FAILED, STORED, TRACK, digest, upgraded, versioned

if TYPE_CHECKING:
    from ...core.work import Work
    from ..statistics.measure_table import Result
    from .store import Store, Texts

    Entry = tuple[Result, str, str]  # a result, its replay's link and its packed track. Either text may be empty

RETRY = "retry:"  # the replay of a game that went on after an undone loss and was not won, and so has no result
SUMMARY = "summary"  # deleted by whatever changes a result that it may have counted
UNCOUNTED = "summary:"  # marks a result that has been added since
PACED = "+"  # ends the mark of a result that has gained its pace. Alone, it marks one that has been counted
WINS = "summary-wins:"  # a group's wins, as the summary has counted them


class Merged:
    """The counts of what a merge brought: results `added`, abandoned ones `updated`, `replays` and `tracks`."""

    def __init__(self) -> None:
        self.added = self.updated = self.replays = self.tracks = 0


class Results:
    """The stored results, in the order of their ids, which is that in which their games began."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def page(self, after: str = "", count: int = 100, backwards: bool = False) -> Work[list[Result]]:
        """Return the `count` results that follow the id `after`. There are fewer only at the end."""
        results: list[Result] = []
        key = after and RESULT + after
        while wanted := count - len(results):
            records = yield from self.store.scan(RESULT, key, wanted, backwards)
            for key, text in records:
                if result := self.read(key, text):
                    results.append(result)
                yield 0
            if len(records) < wanted:
                break
        return results

    def read(self, key: str, text: str) -> Result | None:
        """Return the result in a record. None if it is empty, from a newer release, or damaged and so set aside."""
        try:
            table = text and upgraded(json.loads(text), VERSION, UPGRADES)
            if not table or table["version"] != VERSION:
                return None
            (result,) = read_table(table["columns"], table["rows"])
            if key == RESULT + result["id"]:
                return result
        except DAMAGE:
            pass
        self.store.write(SUMMARY, "")
        self.store.set_aside(key, text)
        return None

    def add(
        self, result: Result, link: str, track: str = "", also: Texts | None = None, expected: Texts | None = None
    ) -> Work[bool]:
        """Store a game's result, in memory if the browser will not take it. Return whether it was new.

        The texts in `also` are written in the same transaction. Nothing is, unless the `expected` ones still stand.
        """
        expected = expected or {}
        while True:
            texts, found, merged = yield from self._plan([(result, link, track)])
            if merged.added:
                texts[UNCOUNTED + result["id"]] = digest(ending(result))
            texts.update(also or {})
            if (yield from self.keep(texts, expected, found)):
                return bool(merged.added or merged.updated)
            if (yield from self.store.fetch(list(expected))) != list(expected.values()):
                return False

    def keep(self, texts: Texts, game: Texts, found: Texts | None = None) -> Work[bool]:
        """Write texts, to memory if the browser will not take them, and return whether they were written.

        They are not if the record of the `game`, or another that was `found`, has changed.
        """
        store, expected = self.store, dict(list(game.items()) + list((found or {}).items()))
        outcome = FAILED if store.failing else (yield from store.commit(texts, expected))
        if outcome == FAILED and all(store.read(key) == text for key, text in game.items()):
            store.change(texts)
            return True
        return outcome == STORED

    def merge(self, entries: list[Entry]) -> Work[Merged]:
        """Store results from elsewhere, in one transaction. A game that they finish is no longer in progress here."""
        while True:
            texts, found, merged = yield from self._plan(entries)
            if merged.added:
                texts[SUMMARY] = ""
            endings: dict[str, list[Entry]] = {}
            for entry in entries:
                if entry[0]["outcome"] != ABANDONED:
                    endings.setdefault(HEAD + origin(entry[0]["id"]), []).append(entry)
            for key in self.store.keys(HEAD):
                if origin(key) in endings:
                    found[key] = self.store.read(key)
                    texts.update((yield from self._end_game(key, found[key], endings[origin(key)])))
            if (yield from store_merged(self.store, texts, found)):
                return merged

    def _end_game(self, key: str, text: str, endings: list[Entry]) -> Work[Texts]:
        """Return what becomes of a save that was finished elsewhere. If it went another way here, it goes on."""
        ended = self.store.read_head(key, GAME_VERSION).get("ended")
        if ended not in ("",) + GIVEN_UP:
            return {}  # it has been finished here too, and is left for the archive
        moves, texts = (yield from saved_moves(text)), {}
        for result, link, _track in endings:
            if leads_to(moves, (yield from replay_moves(link))):
                return {key: ""}
            if key == HEAD + game_name(result["id"]) and moves is not None:
                texts[key] = ""
                if link and not ended:
                    texts[HEAD + fork_name(result["id"], moves)] = as_assisted(text)
        return texts

    def _look_up(self, keys: list[str]) -> Work[tuple[Texts, dict[str, Result]]]:
        """Return the texts of some records, and the results that are in them, by id."""
        texts, known = dict(zip(keys, (yield from self.store.fetch(keys)))), {}
        for key in keys:
            if result := self.read(key, texts[key]):
                known[result["id"]] = result
                yield 0
            elif texts[key]:
                (texts[key],) = yield from self.store.fetch([key])  # it is gone if it has been set aside
        return texts, known

    def _plan(self, entries: list[Entry]) -> Work[tuple[Texts, Texts, Merged]]:
        """Return what to write, the texts on which that rests, and the counts. Each new result is given its id."""
        places = [_places(entry[0]) for entry in entries]
        found, known = yield from self._look_up(list({RESULT + name for pair in places for name in pair}))
        texts: Texts = {}
        offered: Texts = {}  # replays and tracks for results that are known, and may lack them
        merged = Merged()
        for (result, link, track), pair in zip(entries, places):
            if name := _id_among(known, result, pair):
                if has_pace(result) and not has_pace(known[name]):
                    known[name].update({column: result[column] for column in PACE_COLUMNS})
                    texts.update({RESULT + name: record_text(known[name]), SUMMARY: ""})
                for key, text in ((REPLAY + name, link), (TRACK + name, track)):
                    if text and not texts.get(key):
                        (texts if key in texts else offered)[key] = text
            elif name := _place_for(result, pair, known, found):
                if name in known:
                    merged.updated += 1
                    texts[SUMMARY] = texts[REPLAY + name] = texts[TRACK + name] = ""
                else:
                    merged.added += 1
                result["id"], known[name] = name, result
                texts[RESULT + name] = record_text(result)
                texts.update({prefix + name: text for prefix, text in ((REPLAY, link), (TRACK, track)) if text})
            yield 0
        keys = [key for key in offered if key not in texts]
        for key, text in zip(keys, (yield from self.store.fetch(keys)) if keys else ()):
            if not text:
                texts[key] = offered[key]
        merged.replays, merged.tracks = (
            sum(1 for key in texts if key.startswith(prefix) and texts[key]) for prefix in (REPLAY, TRACK)
        )
        return texts, found, merged


def store_merged(store: Store, texts: Texts, expected: Texts) -> Work[bool]:
    """Put texts from elsewhere on the disk, or raise. Return False if another tab has changed an `expected` one."""
    outcome = yield from store.commit(texts, expected, strict=True)
    if outcome == FAILED:
        raise InputError(
            "This browser's storage is full or blocked, so only part of the file was imported. Nothing was lost."
        )
    return outcome == STORED


def ending(result: Result) -> str:
    """Return the text that tells apart two endings of one game."""
    return " ".join(str(result[name]) for name in ("outcome", "time_ms", "clicks", "solved_bbbv", "score", "assisted"))


def record_text(result: Result) -> str:
    others = sorted([name for name in result if name not in COLUMNS])  # a later release's stay
    columns = (COLUMNS if has_pace(result) else PLAIN_COLUMNS) + others
    return versioned(VERSION, {"columns": columns, "rows": [list(map(result.get, columns))]})


def _places(result: Result) -> tuple[str, str]:
    """Return the two ids that a result can have: its game's name, and the branch for its ending."""
    name = game_name(result["id"])
    return name, name + BRANCH + digest(ending(result))


def _id_among(known: dict[str, Result], result: Result, places: tuple[str, str]) -> str:
    for name in places:
        if name in known and ending(known[name]) == ending(result):
            return name
    return ""


def _place_for(result: Result, places: tuple[str, str], known: dict[str, Result], found: Texts) -> str:
    """Return the id for a result that is not known, or empty text if it adds nothing.

    Every finished one is kept. An abandoned one gives way to any that went further.
    """
    name, branch = places
    first = known.get(name)
    if first and first["outcome"] == ABANDONED:
        return name if _progress(result) > _progress(first) else ""
    if not first and not found[RESULT + name]:  # a newer release's record is never overwritten
        return name
    return "" if result["outcome"] == ABANDONED or found[RESULT + branch] else branch


def _progress(result: Result) -> tuple[bool, int, str]:
    return result["outcome"] != ABANDONED, result["clicks"], ending(result)
