"""Shows how a pasted grid was read, and asks which of two readings is right, and for its total if it has none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.position import HIDDEN
from ...formats.boards.board_text import write_board
from ...formats.boards.pasted_grid import sign_meaning
from ...formats.document import check_total
from ...play.session.options import whole_number
from ...play.study.picture import draw, faces_of
from ...text import _
from ..platform.browser import describe, listen, set_flag
from ..platform.runner import Runner
from ..widgets.controls import button, fill, row, tag
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.work import Work
    from ...formats.document import Document
    from ..platform.browser import Element, Event

    Accept = Callable[[Document, Callable[[Exception], object]], object]

USUAL_MINES = {81: 10, 64: 10, 256: 40, 480: 99}  # by the number of cells


class GridCheck(Dialog):
    """The dialog that confirms a grid. `accept` opens it or says why not, and `correct` takes it as text to edit."""

    def __init__(self, accept: Accept, correct: Callable[[str], object]) -> None:
        self._picture = tag("div", class_="picture")
        self._signs = tag("p", class_="soft")
        self._mines = tag(
            "input", type="number", min=0, inputmode="numeric", aria_describedby="grid-problem", autofocus=True
        )
        self._total = row(_("Mines in all"), self._mines, _("with those that are flagged"))
        self._problem = tag("p", id="grid-problem", class_="problem", role="alert")
        change = button(_("Correct it"), self.closing(lambda: correct(self._as_text())))
        actions = tag("div", change, tag("button", _("Open"), class_="primary"), class_="actions")
        form = tag(
            "form", self._picture, self._signs, self._total, self._problem, actions, class_="stack", novalidate=True
        )
        self._form, self._choices = form, tag("div", class_="tiles")
        super().__init__("grid", "", self._choices, form)
        self._accept = accept
        self._runner = Runner()
        self._document: Document
        listen(form, "submit", self._submit)

    def show(self, readings: list[Document]) -> None:
        is_choice = len(readings) > 1
        self.heading.textContent = _("Which one is your board?") if is_choice else _("Is this your board?")
        self._form.hidden, self._choices.hidden = is_choice, not is_choice
        if is_choice:
            self._offer(readings)
        else:
            self._ask_about(readings[0])

    def _offer(self, readings: list[Document]) -> None:
        pictures = [tag("span", class_="picture", aria_hidden="true") for _reading in readings]
        choices = [self._choice(reading, picture) for reading, picture in zip(readings, pictures)]
        fill(self._choices, *choices)
        self._runner.start(_paint(readings, pictures), lambda _done: None)
        self.open()
        choices[0].focus()

    def _choice(self, reading: Document, picture: Element) -> Element:
        grid = (reading.position or reading.records[0].board).grid
        node = button(picture, lambda: self.show([reading]))
        node.append(f"{grid.width}\xd7{grid.height} ", tag("small", _meanings(reading)))
        return node

    def _ask_about(self, document: Document) -> None:
        self._document, position = document, document.position
        self._signs.textContent = _meanings(document)
        self._total.hidden = not position
        if position:
            self._mines.value = position.totals[0] if document.has_total else USUAL_MINES.get(position.grid.size, "")
        self._say("")
        self._picture.replaceChildren()
        self._runner.start(_paint([document], [self._picture]), lambda _done: None)
        self.open()
        (self._mines if position else self._form.querySelector(".primary")).focus()
        self._mines.select()

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        position, name = self._document.position, _("Mines in all")
        try:
            if position:
                if not self._mines.value:
                    raise InputError("The position does not say how many mines it has in all.")
                mines = whole_number({name: self._mines.value}, name, 0, position.shown.count(bytes([HIDDEN])), 0)
                check_total(position, mines)
                position.totals = (mines,)
            self._accept(self._document, lambda error: self._say(describe(error)))
        except InputError as error:
            self._say(str(error))

    def _say(self, problem: str) -> None:
        self._problem.textContent = problem
        set_flag(self._mines, "aria-invalid", bool(problem))

    def _as_text(self) -> str:
        """Return the grid in signs that can be read in only one way."""
        position = self._document.position
        if not position:
            return write_board(self._document.records[0].board).replace("/", "\n")
        total = f"{position.grid.width}x{position.grid.height}x{self._mines.value}\n" if self._mines.value else ""
        return total + repr(position).replace("?", "H")


def _paint(documents: list[Document], holders: list[Element]) -> Work[None]:
    for document, holder in zip(documents, holders):
        holder.innerHTML = yield from draw(faces_of(document.contents()[0]), document.has_total)


def _meanings(document: Document) -> str:
    return " ".join([sign_meaning(sign, meaning) for sign, meaning in sorted(document.signs.items())])
