"""Shows how a pasted grid was read, where its signs leave a doubt, and asks which of two readings is right."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...formats.boards.board_text import write_board
from ...formats.boards.pasted_grid import sign_meaning
from ...formats.document import BLANK, COVERED, FLAG
from ...play.study.picture import draw, faces_of
from ...text import _
from ..platform.browser import describe, listen
from ..platform.runner import Runner
from ..widgets.controls import button, fill, tag
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.work import Work
    from ...formats.document import Document
    from ..platform.browser import Element, Event

    Accept = Callable[[Document, Callable[[Exception], object]], object]

PLAIN_SIGNS = {"?": COVERED, "h": COVERED, "f": FLAG, "0": BLANK}


class GridCheck(Dialog):
    """The dialog that confirms a grid. `accept` opens it or says why not, and `correct` takes it as text to edit."""

    def __init__(self, accept: Accept, correct: Callable[[str], object]) -> None:
        self._picture = tag("div", class_="picture")
        self._signs = tag("p", class_="soft")
        self._problem = tag("p", id="grid-problem", class_="problem", role="alert")
        change = button(_("Correct it"), self.closing(lambda: correct(self._as_text())))
        actions = tag("div", change, tag("button", _("Open"), class_="primary"), class_="actions")
        form = tag("form", self._picture, self._signs, self._problem, actions, class_="stack")
        self._form, self._choices = form, tag("div", class_="tiles")
        super().__init__("grid", "", self._choices, form)
        self._accept = accept
        self._runner = Runner()
        self._document: Document
        listen(form, "submit", self._submit)

    def show(self, readings: list[Document], doubt: Exception | None) -> None:
        """Open a position in the plainest signs at once, and ask about anything else.

        `doubt` is why the text was not taken for a whole board, which it looked like.
        """
        first = readings[0]
        is_plain = all(PLAIN_SIGNS.get(sign.lower()) == meaning for sign, meaning in first.signs.items())
        if len(readings) == 1 and first.position and is_plain:
            self._accept(first, lambda error: self._ask(readings, describe(error)))
        else:
            self._ask(
                readings, _("As a board with its mines, it has a fault.") + " " + describe(doubt) if doubt else ""
            )

    def _ask(self, readings: list[Document], problem: str) -> None:
        self._problem.textContent = problem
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
        node = button(picture, lambda: self._ask([reading], ""))
        node.append(f"{grid.width}\xd7{grid.height} ", tag("small", _meanings(reading)))
        return node

    def _ask_about(self, document: Document) -> None:
        self._document = document
        self._signs.textContent = _meanings(document)
        self._picture.replaceChildren()
        self._runner.start(_paint([document], [self._picture]), lambda _done: None)
        self.open()
        self._form.querySelector(".primary").focus()

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        self._accept(self._document, self._refuse)

    def _refuse(self, error: Exception) -> None:
        self._problem.textContent = describe(error)

    def _as_text(self) -> str:
        """Return the grid in signs that can be read in only one way."""
        position = self._document.position
        if not position:
            return write_board(self._document.records[0].board).replace("/", "\n")
        total = f"{position.grid.width}x{position.grid.height}x{position.totals[0]}\n" if position.totals else ""
        return total + repr(position).replace("?", "H")


def _paint(documents: list[Document], holders: list[Element]) -> Work[None]:
    for document, holder in zip(documents, holders):
        holder.innerHTML = yield from draw(faces_of(document.contents()[0]))


def _meanings(document: Document) -> str:
    return " ".join([sign_meaning(sign, meaning) for sign, meaning in sorted(document.signs.items())])
