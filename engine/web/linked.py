"""Opens the address's `link`: a board is played, a position is analysed, and a replay goes to the viewer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.position import Position
from ..formats.link import read_link

if TYPE_CHECKING:
    from collections.abc import Callable

    from .app import App


class Part:
    def __init__(self, app: App) -> None:
        self._app = app

    def open_parameter(self, text: str, refuse: Callable[[Exception], object]) -> None:
        content = read_link(text)
        if isinstance(content, Position):
            self._app.part("analysis", lambda analysis: analysis.open(content, refuse), refuse)
        elif content.moves:
            self._app.part("viewer", lambda viewer: viewer.open(content, failed=refuse), refuse)
        else:
            self._app.open_board(content.board)
