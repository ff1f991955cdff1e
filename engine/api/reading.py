"""`surefoot.read`: the games and positions in a file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.work import finish
from .arguments import cut_from, shown, total_from
from .exceptions import Error, PublicErrors
from .opening import read_file
from .public_game import Game, public_game
from .public_position import Position, public_position

if TYPE_CHECKING:
    from collections.abc import Sequence
    from os import PathLike


def read(
    path: str | PathLike[str], mines: int | None = None, cut: str | Sequence[str] | None = None
) -> list[Game | Position]:
    """Return what a file holds, in any format that the page opens.

    A board is a Game before its first move, and a replay is one at its end. With no layout there is a Position.
    `mines` and `cut` are as for Position. A screenshot needs neither, but it needs Pillow.

    >>> with open("boards.txt", "w") as file:
    ...     print("*../...", "..*/...", sep="\\n", file=file)
    >>> [game.state for game in read("boards.txt")]
    ['ready', 'ready']
    """
    if not isinstance(path, str) and not hasattr(path, "__fspath__"):
        raise Error(f"read takes a file's path, not {shown(path)}.")
    total = total_from(mines)
    try:
        with open(path, "rb") as file, PublicErrors():
            document, _reading = finish(read_file(file, str(path), total, cut_from(cut)))
    except (OSError, ValueError) as error:
        raise Error(f"{path}: {getattr(error, 'strerror', error)}") from None
    if document.position and not document.records:
        return [public_position(document.position, is_possible=False)]
    return [public_game(record) for record in document.records]
