"""Picks one of the boards in a file that holds several."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...play.session.options import whole_number
from ...play.study.picture import title
from ...text import _, ngettext
from ..platform.browser import listen, set_flag
from ..widgets.controls import row, tag
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.record import Record
    from ..platform.browser import Event
    from ..shell.message import Action


class BoardPicker(Dialog):
    """The dialog that asks for a board's number. `open_record` is given the choice, and a way back here."""

    def __init__(self, open_record: Callable[[Record, Action], object]) -> None:
        self._count = tag("p")
        self._field = tag("input", type="number", min=1, aria_describedby="boards-detail", autofocus=True)
        self._detail = tag("p", id="boards-detail", role="status")
        actions = tag("div", tag("button", _("Open"), class_="primary"), class_="actions")
        form = tag(
            "form", self._count, row(_("Board"), self._field), self._detail, actions, class_="stack", novalidate=True
        )
        super().__init__("boards", _("Which board?"), form)
        self._open_record = open_record
        self._records: list[Record] = []
        listen(form, "input", lambda _event: self.update())
        listen(form, "submit", self._submit)

    def choose_from(self, records: list[Record]) -> None:
        self._records = records
        self._count.textContent = ngettext(
            "This file holds {count} board.", "This file holds {count} boards.", len(records)
        )
        self._field.max = len(records)
        self._ask(1)

    def update(self) -> None:
        try:
            self._say(title(self._records[self._number() - 1].board), False)
        except InputError as error:
            self._say(str(error), True)

    def _ask(self, number: int) -> None:
        self._field.value = min(number, len(self._records))
        self.open()

    def _number(self) -> int:
        return whole_number({_("Board"): self._field.value}, _("Board"), 1, len(self._records), 1)

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        try:
            number = self._number()
            self._open_record(self._records[number - 1], (_("Next board"), lambda: self._ask(number + 1)))
        except InputError as error:
            self._say(str(error), True)
        else:
            self.close()

    def _say(self, text: str, wrong: bool) -> None:
        self._detail.textContent = text
        self._detail.className = "problem" if wrong else "soft"
        set_flag(self._field, "aria-invalid", wrong)
