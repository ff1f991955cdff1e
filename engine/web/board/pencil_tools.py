"""The buttons and keys of pencil marks, in any scene that takes them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.input.pencil import MINE, SAFE, Pencil
from ...text import _, pgettext
from ..platform.browser import element, host, listen, root, set_flag
from ..widgets.controls import button, drawing, tag

if TYPE_CHECKING:
    from ...play.stage import Stage
    from ..shell.message import Message
    from .view import BoardView

KIND = "pencil"
KEYS = {"m": MINE, "s": SAFE}
PENCIL = '<path d="M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"/>'
RUBBER = '<path d="M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7"/>'


class PencilTools:
    """The tools Pencil and Clear, and the keys M, S and C."""

    def __init__(self, stage: Stage, message: Message, board: BoardView) -> None:
        self._message, self._board = message, board
        self._pencil = Pencil(stage, message.announce, self._update)
        self._shown = (False, False, False)
        about = _("While this is on, a press only tries out a mine (M) or a safe cell (S)")
        self._switch = button(
            drawing(PENCIL), self._toggle, id="pencil", aria_pressed="false", title=about, hidden=True
        )
        self._switch.append(tag("span", _("Pencil")))
        about = _("Clear the pencil marks (C)")
        self._clear = button(drawing(RUBBER), self._pencil.clear, id="pencil-clear", title=about, hidden=True)
        self._clear.append(tag("span", pgettext("pencil marks", "Clear")))
        self._clear.setAttribute("aria-label", _("Clear the pencil marks"))
        element("flagging").before(self._switch, self._clear)
        listen(element("why"), "click", lambda _event: self._pencil.switch(False))
        stage.on_scene(lambda _scene: self._update())  # before the board is drawn, so that the row does not shift
        stage.key_takers.insert(0, self._take_key)  # Escape puts the pencil down before it closes a proof

    def _toggle(self) -> None:
        if element("why").getAttribute("aria-pressed") == "true":
            element("why").click()  # a press can mean only one thing
        self._pencil.switch(not self._pencil.is_on)
        if self._pencil.is_on:
            self._message.say(_("Try an idea: press a cell once for a mine, twice for safe. Nothing is judged."), KIND)

    def _take_key(self, name: str) -> bool:
        pencil, board = self._pencil, self._board
        if not pencil.is_offered():
            return False
        if name in KEYS:
            if board.is_in_view(board.cursor):  # or else the focus only brings it into view
                pencil.toggle(board.cursor, KEYS[name])
            board.focus(board.cursor)
        elif name == "c":
            pencil.clear()
        elif name == "escape" and pencil.is_on:
            pencil.switch(False)
        else:
            return False
        return True

    def _update(self) -> None:
        pencil = self._pencil
        is_offered, is_on, has_marks = state = (pencil.is_offered(), pencil.is_on, bool(pencil.marks()))
        if state == self._shown:
            return
        self._shown = state
        if not (is_on or has_marks):
            host.moveFocus(self._clear, self._switch)
        if not is_on:
            self._message.clear(KIND)
        self._switch.hidden, self._clear.hidden = not is_offered, not (is_on or has_marks)
        set_flag(self._switch, "aria-pressed", is_on)
        set_flag(self._clear, "aria-disabled", not has_marks)
        if is_offered:
            root.setAttribute("data-pencil", "on" if is_on else "off")
        else:
            root.removeAttribute("data-pencil")
