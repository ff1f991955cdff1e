"""The results of ended games.

Each is written under a key of its own, so two tabs cannot overwrite each other. Older ones are then gathered into
shards, which are named by their content and never change. So a result may be stored twice, as abandoned and then as
finished: readers take the copy that went further.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .replays import claim_replay, remove_replay
from .result_rows import UPGRADES, VERSION, read_table, write_table
from .saves import ABANDONED, HEAD, REPLAY, RESULT, SHARD
from .store import DAMAGE, digest, in_order, versioned

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...core.work import Work
    from ..statistics.measure_table import Result
    from .store import Store

SHARD_SIZE = 100
BRANCH = "."  # in an id, it comes after the game's name if that game has been finished in two ways


class Results:
    def __init__(self, store: Store) -> None:
        self.store = store

    def keys(self) -> list[str]:
        return self.store.keys(SHARD) + self.store.keys(RESULT)

    def read(self, key: str) -> list[Result]:
        """Nothing if the key is from a newer release, or is damaged, in which case it is set aside."""
        table = self.store.read_json(key, VERSION, UPGRADES)
        try:
            return read_table(table["columns"], table["rows"]) if table else []
        except DAMAGE:
            self.store.set_aside(key)
            return []

    def oldest_first(self, keys: list[str] | None = None) -> Iterator[Result]:
        """The results under those keys, or under all, each once. It reads no more than it is asked for."""
        return self._merged(self.keys() if keys is None else keys, backwards=False)

    def newest_first(self, newest: str = "") -> Iterator[Result]:
        """Given an id, it skips the keys that hold only newer results."""
        return self._merged([key for key in self.keys() if not newest or oldest_id(key) <= newest], backwards=True)

    def of_games(self, first: str, last: str, keys: list[str] | None = None) -> dict[str, list[Result]]:
        """The results of each game whose name is from `first` to `last`, and of some others."""
        keys = self.keys() if keys is None else keys
        near = [key for key in keys if newest_id(key) >= first and game_name(oldest_id(key)) <= last]
        found: dict[str, list[Result]] = {}
        for result in self.oldest_first(near):
            found.setdefault(game_name(result["id"]), []).append(result)
        return found

    def add(self, result: Result, link: str) -> bool:
        """Store a result and its replay, unless it adds nothing to what is known of that game. Returns if it did."""
        name = game_name(result["id"])
        copies = self.of_games(name, name).get(name, [])
        is_new = adds_to(copies, result)
        if is_new:
            if copies:
                remove_replay(self.store, result["id"])
            self.store.write_json(RESULT + result["id"], VERSION, write_table([result]))
        # One that is known may still lack its replay, if the page was closed between the two writes.
        for copy in [result] if is_new else copies:
            if ending(copy) == ending(result):
                self.store.write(REPLAY + copy["id"], link)
        return is_new

    def add_shard(self, results: list[Result]) -> str:
        """Returns its key, or nothing if the browser had no room, and then nothing has changed."""
        text = versioned(VERSION, write_table(results))
        ids = [result["id"] for result in results]
        key = f"{SHARD}{max(ids)}:{min(ids)}:{digest(text)}"
        return key if self.store.try_write(key, text) else ""

    def gather(self) -> Work[None]:
        """Move the oldest loose results into a shard, if there are enough. Those of games still kept stay."""
        keys = self.store.keys(RESULT)
        if len(keys) < SHARD_SIZE:
            return
        undoable = [RESULT + key[len(HEAD) :] for key in self.store.keys(HEAD)]
        results, texts = [], {}
        for key in keys[:SHARD_SIZE]:
            if key not in undoable and (found := self.read(key)):
                results += found
                texts[key] = self.store.read(key)
                claim_replay(self.store, newest_id(key))
            yield 0
        if results and self.add_shard(results):
            for key, text in texts.items():
                if self.store.read(key) == text:  # another tab may have finished an abandoned game meanwhile
                    self.store.write(key, "")
                yield 0

    def _merged(self, keys: list[str], backwards: bool) -> Iterator[Result]:
        """Keys are read in the order of their first results, so what comes before the next key's is complete."""
        step = -1 if backwards else 1
        waiting: dict[str, Result] = {}
        for edge, key in in_order([((newest_id if backwards else oldest_id)(key), key) for key in keys])[::step]:
            for name in in_order([name for name in waiting if (name > edge if backwards else name < edge)])[::step]:
                yield waiting.pop(name)
            for result in self.read(key):
                name = result["id"]
                if name not in waiting or _progress(result) > _progress(waiting[name]):
                    waiting[name] = result
        for name in in_order(list(waiting))[::step]:
            yield waiting[name]


def newest_id(key: str) -> str:
    return key.split(":")[1]


def oldest_id(key: str) -> str:
    return key.split(":")[2 if key.count(":") > 1 else 1]


def game_name(result_id: str) -> str:
    return result_id.split(BRANCH)[0]


def ending(result: Result) -> str:
    """What tells apart two endings of one game, as when it was exported half way and played on in both places."""
    return " ".join(str(result[name]) for name in ("outcome", "time_ms", "clicks", "solved_bbbv", "score", "assisted"))


def adds_to(copies: list[Result], result: Result) -> bool:
    """Whether a result says more than the `copies`, the known results of its game. If so it is given its id among them.

    Every finished one is kept. An abandoned one gives way to any that went further, which takes over its id.
    """
    if not copies:
        return True
    if copies[0]["outcome"] == ABANDONED:
        if _progress(result) <= _progress(copies[0]):
            return False
        result["id"] = copies[0]["id"]
        return True
    if result["outcome"] == ABANDONED or ending(result) in [ending(copy) for copy in copies]:
        return False
    result["id"] = game_name(result["id"]) + BRANCH + digest(ending(result))
    return True


def _progress(result: Result) -> tuple[bool, int, str]:
    return result["outcome"] != ABANDONED, result["clicks"], ending(result)
