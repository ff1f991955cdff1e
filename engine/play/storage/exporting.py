"""Everything in one JSON file, the results as CSV, and erasing them.

Text is handed to `write` in small pieces, since MicroPython slows down with all that it holds.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..statistics.measure_table import MEASURES
from . import settings
from .documents import DRAFT, EDITOR_DRAFT, PROGRESS
from .replays import OLD_REPLAY, replay_ids, replay_link
from .result_rows import COLUMNS, FACTS
from .results import SHARD_SIZE
from .retries import RETRY
from .saves import ARCHIVED, FIRST_TRIES, HEAD, PARTS, REPLAY, RESULT, SHARD, STREAK
from .store import TRACK, compact

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.work import Work
    from ..statistics.measure_table import Result
    from .results import Results
    from .saves import Saves
    from .store import Store

    Write = Callable[[str], object]

VERSION = 2
CSV_COLUMNS = FACTS + [measure.name for measure in MEASURES] + ["logic"]
RESULTS_A_PIECE, TEXT_A_PIECE = 20, 2000
OLD_SUMMARY = "summary"  # where release 1 cached its statistics


def export_all(saves: Saves, results: Results, write: Write) -> Work[None]:
    store = saves.store
    write(f'{{"surefoot":"backup","version":{VERSION},"columns":{compact(COLUMNS)},"results":[')
    yield from _write_results(results, lambda result: compact(list(map(result.get, COLUMNS))), ",\n", write)
    write("]")
    names = [key[len(HEAD) :] for key in store.keys(HEAD)]
    names = [name for name in names if saves.head(name).get("ended") != ARCHIVED]
    games = [key for name in names for key in [HEAD + name] + store.keys(f"{PARTS}{name}:")]
    sections: list[tuple[str, list[str], Callable[[str], str]]] = [
        ("replays", replay_ids(store), lambda name: replay_link(store, name)),
        ("tracks", [key[len(TRACK) :] for key in store.keys(TRACK)], lambda name: store.read(TRACK + name)),
        ("games", games, store.read),
        ("drafts", store.keys(EDITOR_DRAFT) + store.keys(DRAFT), store.read),
        ("progress", store.keys(PROGRESS), store.read),
    ]
    for section, keys, read in sections:
        write(f',\n"{section}":{{')
        for number, key in enumerate(keys):
            write((",\n" if number else "") + json.dumps(key) + ':"')
            text = read(key)
            for begin in range(0, len(text), TEXT_A_PIECE):
                write(json.dumps(text[begin : begin + TEXT_A_PIECE])[1:-1])
                yield 1
            write('"')
        write("}")
    write(',\n"settings":' + compact(store.read_json(settings.KEY, settings.VERSION)) + "}\n")


def results_csv(results: Results, write: Write) -> Work[None]:
    write("\ufeff" + ",".join(CSV_COLUMNS) + "\r\n")  # without the byte order mark, Excel does not read UTF-8
    yield from _write_results(results, _csv_line, "", write)


def erase_history(store: Store) -> Work[None]:
    for prefix in (RESULT, SHARD, REPLAY, OLD_REPLAY, RETRY, TRACK, FIRST_TRIES, STREAK, OLD_SUMMARY):
        for key in store.keys(prefix):
            store.write(key, "")
            yield 0


def _write_results(results: Results, text_of: Callable[[Result], str], separator: str, write: Write) -> Work[None]:
    about = SHARD_SIZE * len(results.store.keys(SHARD)) + SHARD_SIZE
    texts = []
    for number, result in enumerate(results.oldest_first()):
        texts.append(separator + text_of(result) if number else text_of(result))
        if len(texts) == RESULTS_A_PIECE:
            write("".join(texts))
            texts = []
            yield min(1, number / about)
    write("".join(texts))


def _csv_line(result: Result) -> str:
    values = [result[name] for name in FACTS] + [measure.value(result) for measure in MEASURES] + [result["logic"]]
    return ",".join(map(_csv_field, values)) + "\r\n"


def _csv_field(value: str | float | None) -> str:
    if isinstance(value, int):
        return str(value)
    if not isinstance(value, str):
        return "" if value is None else f"{value:.3f}"
    if value and value.lstrip(" ")[:1] in "=+-@\t\r\n":
        value = "'" + value  # a spreadsheet would run it as a formula
    return '"' + value.replace('"', '""') + '"'
