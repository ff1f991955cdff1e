"""The way back to a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..formats.boards.board_text import write_board
from .session.options import write_setup
from .session.session import dealt_session

if TYPE_CHECKING:
    from .session.options import Options
    from .storage.saves import Save


class Bookmark:
    """A game, the address that leads back to it, and the options that New game deals after it."""

    def __init__(self, save: Save, address: Options, options: Options, practice: bool = False) -> None:
        self.save = save
        self.session = save.session
        self.address = address
        self.options = options
        self.practice = practice

    def address_now(self) -> Options:
        """Return the address. That of a daily puzzle under way has its date, so that it outlasts midnight."""
        if self.session.daily and self.session.under_way():
            return dict(self.address, daily=self.session.daily)
        return self.address


def saved_bookmark(save: Save, options: Options) -> Bookmark:
    """Return a bookmark for a saved game. If its board was given and not dealt, New game goes on to `options`."""
    session = save.session
    if session.setup:
        options = write_setup(session.setup)
        session.slot = dealt_session(session.setup, "", lambda: 0).slot  # a save does not know its seed
        return Bookmark(save, options, options)
    address = {"daily": session.daily} if session.daily else {"board": write_board(session.game.board)}
    return Bookmark(save, address, options)
