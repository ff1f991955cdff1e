"""Tells whether two copies of one game went the same way, and names a copy that has gone its own.

Such a *fork* is a game in itself, with a result of its own. Its name begins with that of the game it came from.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.record import Record
from ...formats.links.link import read_link_in_slices
from .saves import read_game
from .store import DAMAGE, compact, digest

if TYPE_CHECKING:
    from ...core.record import Move
    from ...core.work import Work

BRANCH = "."  # in a result's id, before what tells a second ending of a game from the first
FORK = "-"


def game_name(result_id: str) -> str:
    return result_id.split(BRANCH)[0]


def origin(name: str) -> str:
    """Return what the names of a game, its forks and their results have in common."""
    return game_name(name).split(FORK)[0]


def fork_name(name: str, moves: list[Move]) -> str:
    return origin(name) + FORK + digest(compact(moves))


def leads_to(moves: list[Move] | None, later: list[Move] | None) -> bool:
    """Return whether both could be read, and `later` begins with all of `moves`."""
    return moves is not None and later is not None and later[: len(moves)] == moves


def saved_moves(text: str) -> Work[list[Move] | None]:
    """Return the moves in a game's record. None if it is damaged or newer."""
    try:
        return (yield from read_game(text, lambda: 0)).game.record.moves
    except DAMAGE + (InputError,):
        return None


def replay_moves(link: str) -> Work[list[Move] | None]:
    """Return the moves in a replay. None if it is missing or damaged."""
    try:
        record = yield from read_link_in_slices(link)
    except InputError:
        return None
    return record.moves if isinstance(record, Record) else None
