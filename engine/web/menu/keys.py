"""The list of keys."""

from __future__ import annotations

from ...text import _, pgettext
from ..widgets.controls import tag
from ..widgets.dialog import Dialog

KEYS = (
    ([_("Arrows")], _("Move. So does the mouse")),
    (["Home", "End"], _("Start or end of the row")),
    (["Page Up", "Page Down"], _("Top or bottom of the column")),
    (["Enter", pgettext("key", "Space")], _("Open or dig; on a number, chord")),
    (["F"], _("Flag")),
    (["N"], _("Next number with a covered, unflagged neighbour; with Shift, the previous")),
    (["R"], _("Read out the neighbours")),
    (["H"], _("Hint")),
    (["W"], _("Why is this cell safe, or not?")),
    (["M", "S"], _("In a task or in Solve, pencil in a mine or a safe cell")),
    (["C"], _("Clear the pencil marks")),
    (["U"], _("Undo")),
    (["P"], _("Pause or resume")),
    (["1", "2", "3"], _("Beginner, Intermediate or Expert")),
    (["F2"], _("New game")),
    (["F3"], _("Same board again")),
    ([",", "."], _("A step back or on, in a proof or a replay. Space plays the replay")),
    (["?"], _("This list")),
)


class KeysDialog(Dialog):
    """The dialog that says what each key does."""

    def __init__(self) -> None:
        table = tag("dl")
        for keys, effect in KEYS:
            table.append(tag("dt", *[part for key in keys for part in (tag("kbd", key), " ")]), tag("dd", effect))
        super().__init__("keys", _("Keys"), table)
