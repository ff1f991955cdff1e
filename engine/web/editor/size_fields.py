"""The editor's fields for a draft's size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.limits import MAX_SIDE
from ...play.session.options import whole_number
from ...text import _
from ..platform.browser import listen, set_flag
from ..widgets.controls import tag

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.study.draft import Draft
    from ..platform.browser import Event

WIDTH, HEIGHT = NAMES = (_("Width"), _("Height"))


class SizeFields:
    """The fields for the draft's size. They change the draft on show, and then call `changed`."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._draft: Draft | None = None
        self._problem = tag("p", class_="problem", id="editor-problem", role="alert")
        self._fields = {
            name: tag("input", type="number", min=1, inputmode="numeric", aria_describedby="editor-problem")
            for name in NAMES
        }
        labels = tag("div", *[tag("label", name, self._fields[name]) for name in NAMES], id="sizes")
        self.node = tag("div", labels, self._problem)
        listen(labels, "change", self._read)

    def show(self, draft: Draft | None) -> None:
        """Turn to a draft, or to None before the panel closes: a field reports its change as it loses the focus."""
        self._draft = draft
        if draft:
            for name, value in zip(NAMES, (draft.grid.width, draft.grid.height)):
                self._fields[name].value = value
            self._explain("", "")

    def _read(self, event: Event) -> None:
        draft, edited = self._draft, str(event.target.parentNode.textContent)
        if not draft:
            return
        typed = {name: str(field.value) for name, field in self._fields.items()}
        try:
            draft.resize(whole_number(typed, WIDTH, 1, MAX_SIDE, 0), whole_number(typed, HEIGHT, 1, MAX_SIDE, 0))
        except InputError as error:
            self._explain(str(error), error.parameter if error.parameter in NAMES else edited)
        else:
            self._changed()

    def _explain(self, problem: str, at_fault: str) -> None:
        self._problem.textContent = problem
        for name, field in self._fields.items():
            set_flag(field, "aria-invalid", name == at_fault)
