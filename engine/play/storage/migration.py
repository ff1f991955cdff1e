"""Moves what releases 1 and 2 kept in localStorage into the database. Nothing else knows their keys."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .store import DAMAGE, versioned

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

GAME, PARTS = "game:", "moves:"
NEWEST_VERSION = 2  # of an old game or table of results
MOVES_A_PART = 32


def old_games(texts: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield the key and version 3 text of each game among old keys. Damaged and newer ones are left out."""
    for key in texts:
        if key.startswith(GAME) and (game := _whole_game(key, texts)):
            yield key, game


def _whole_game(key: str, texts: Mapping[str, str]) -> str:
    """Return a game's head and parts as one record, or nothing if they do not make one."""
    parts = f"{PARTS}{key[len(GAME) :]}:"
    try:
        head = dict({"seed": "", "auto_flagged": False}, **json.loads(texts[key]))
        chunks = [json.loads(texts[f"{parts}{number}"]) for number in range(head.pop("chunks"))]
        if head["version"] not in (1, NEWEST_VERSION) or any(len(chunk) != MOVES_A_PART for chunk in chunks):
            return ""
        head["board"] = json.loads(texts[parts + "board"])
        head["moves"] = [move for chunk in chunks + [head["moves"]] for move in chunk]
    except DAMAGE:
        return ""
    return versioned(3, head)
