"""The keys. They work anywhere on the page but in a dialog or a field; an embed hears them only while it has focus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...play.input.cursor import STRIDES, moved, neighbour_words, next_number
from ...play.session.session import PAUSED
from ...text import _
from ..platform.browser import document, listen

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.input.gestures import Gestures
    from ...play.stage import Stage
    from ..platform.browser import Event
    from ..shell.message import Message
    from .view import BoardView

OWN_KEYS = "dialog, input, select, textarea, [contenteditable]"  # where keys belong to something else
SIGNS = {"Comma": ",", "Period": "."}


class Keyboard:
    """The page's key handler. `commands` are what keys do apart from the board, by their lower-case names."""

    def __init__(
        self,
        stage: Stage,
        message: Message,
        board: BoardView,
        gestures: Gestures,
        commands: dict[str, Callable[[], object]],
    ) -> None:
        self._stage, self._message, self._board, self._gestures = stage, message, board, gestures
        self._commands = commands
        listen(document, "keydown", self._key_down)
        listen(board.wrap, "focusin", lambda event: board.put_cursor(board.cell_of(event)))

    def _key_down(self, event: Event) -> None:
        stage, target, key = self._stage, event.target, _key_name(event)
        if event.ctrlKey or event.metaKey or event.altKey or key == "shift" or not stage.scene.has_board:
            return
        pointed = self._board.take_pointed_cell()
        if hasattr(target, "closest") and target.closest(OWN_KEYS):
            return
        if key != "tab":
            self._board.put_cursor(pointed)
        on_button = getattr(target, "tagName", "") in ("BUTTON", "A", "SUMMARY")
        if key in ("enter", " ") and on_button and (pointed == OUTSIDE or stage.field.outcome):
            return
        # A key that is held down keeps moving, but does not keep acting.
        if event.repeat and key not in STRIDES:
            if key == " ":
                event.preventDefault()
            return
        if (
            any(take(key) for take in stage.key_takers)
            or stage.scene.key(key)
            or self._command(key)
            or self._board_key(key, bool(event.shiftKey))
        ):
            event.preventDefault()

    def _command(self, key: str) -> bool:
        if key in self._commands:
            self._commands[key]()
        return key in self._commands

    def _board_key(self, key: str, shift: bool) -> bool:
        stage, board, cell = self._stage, self._board, self._board.cursor
        if stage.scene.state() == PAUSED:
            return False
        if key in STRIDES:
            cell = moved(stage.field.grid, cell, key)
        elif key in ("enter", " ", "f") and not board.is_in_view(cell):
            pass  # the focus brings it into view, so that no key acts on a cell that cannot be seen
        elif key in ("enter", " "):
            self._gestures.dig(cell)
        elif key == "f":
            self._gestures.mark(cell)
        elif key == "r":
            self._message.announce(neighbour_words(stage.faces, cell))
        elif key == "n":
            cell = next_number(stage.field, cell, shift)
            if cell == OUTSIDE:
                self._message.announce(_("No number has a covered neighbour without a flag."))
            elif cell == board.cursor:
                self._message.announce(_("This is the only number with a covered neighbour."))
        else:
            return False
        board.focus(cell)
        return True


def _key_name(event: Event) -> str:
    """Return the key's lower-case name. A letter of another alphabet goes by its place on the keyboard."""
    key, code = str(event.key), str(event.code)
    if len(key) == 1 and key > "\x7f":
        key = code[3:] if code.startswith("Key") else SIGNS.get(code, key)
    return key.lower()
