"""What was read from a picture, drawn over it cell by cell, and the means to correct it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.fragment import SIDES
from ...play.input.cursor import STRIDES, moved
from ...play.study.corrections import SIGNS, Corrections
from ...text import _, ngettext
from ..platform.browser import listen, set_flag
from ..widgets.controls import button, fill, icon, tag

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.grid import Cell
    from ...core.work import Work
    from ...formats.pictures.reading import Reading
    from ..platform.browser import Element, Event

SIGN_NAMES = {"0": _("empty"), "H": _("covered"), "F": _("flagged")}
SIDE_NAMES = {
    "top": _("The board goes on at the top"),
    "right": _("The board goes on to the right"),
    "bottom": _("The board goes on at the bottom"),
    "left": _("The board goes on to the left"),
}
DOUBTFUL = _("unsure, taken as covered")
DASHED = _("A dashed side is cut: the board goes on beyond it. Press a side to change that.")
SOLID = _("If the board goes on beyond a black line, press that line.")


class ReadingView:
    """The `summary` above the picture, the `marks` over it and the `tools` below. Corrections call `changed`."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self.corrections: Corrections
        self._changed = changed
        self._cursor = 0
        self._offered: list[Cell] = []  # the look-alikes of the cell that was just corrected
        self._cells = tag("div", role="grid", aria_label=_("What was read"), aria_describedby="reading-keys")
        self.summary = tag("p", id="reading-summary")
        self._sides = {side: self._side_button(side) for side in SIDES}
        self.marks = tag("div", self._cells, *[self._sides[side] for side in SIDES], id="reading")
        self._signs = {sign: self._sign_button(sign) for sign in SIGNS}
        self._picker = tag("div", *[self._signs[sign] for sign in SIGNS], class_="signs", role="group")
        self._alike = button("", self._correct_alike)
        self._doubts = button("", lambda: self._choose(self.corrections.next_doubtful(self._cursor)), class_="doubts")
        self._said = tag("p", class_="unseen", role="status")
        keys = _("Arrow keys move. Type a cell's number, H for covered or F for a flag.")
        legend = _("Each small label is what was read, and a dot is a covered cell. Press a cell to correct it.")
        self._sides_legend = tag("span")
        self.tools = tag(
            "div",
            tag("p", legend, " ", self._sides_legend, class_="soft legend"),
            self._picker,
            tag("div", self._doubts, self._alike, class_="offers"),
            tag("p", keys, id="reading-keys", hidden=True),
            self._said,
            class_="corrections",
        )
        listen(self._cells, "click", self._click)
        listen(self._cells, "keydown", self._key_down)

    def build(self, reading: Reading) -> Work[None]:
        """Make the marks for a reading, while they are off the page."""
        self.corrections, self._cursor, self._offered = Corrections(reading), 0, []
        self._offer([])
        grid = reading.placement.grid
        self.marks.style.setProperty("--columns", str(grid.width))
        self.marks.style.setProperty("--lines-down", str(grid.height))
        self._cells.replaceChildren()
        for row in range(grid.height):
            cells, line = range(row * grid.width, (row + 1) * grid.width), tag("div", role="row")
            line.innerHTML = "".join([f'<div role="gridcell" tabindex="-1" data-cell="{at}"></div>' for at in cells])
            self._cells.append(line)
            node = line.firstChild
            for cell in cells:
                self._label(node, cell)
                node = node.nextSibling
            yield 1.0
        self._node(0).tabIndex = 0
        self.tools.removeAttribute("data-picking")
        self._update()

    def _side_button(self, side: str) -> Element:
        def toggle() -> None:
            self.corrections.toggle_side(side)
            self._update()

        return button("", toggle, data_side=side, aria_label=SIDE_NAMES[side], title=SIDE_NAMES[side])

    def _sign_button(self, sign: str) -> Element:
        name = SIGN_NAMES.get(sign, sign)
        face = icon("flag") if sign == "F" else name if sign == "H" else sign
        return button(face, lambda: self._correct(sign), aria_label=name if sign == "F" else False, title=name)

    def _node(self, cell: Cell) -> Element:
        row, column = self.corrections.reading.placement.grid.place(cell)
        return self._cells.children.item(row).children.item(column)

    def _draw(self, cell: Cell) -> None:
        self._label(self._node(cell), cell)

    def _label(self, node: Element, cell: Cell) -> None:
        reading = self.corrections.reading
        sign = "?" if self.corrections.is_doubtful(cell) else reading.signs[cell]
        state = DOUBTFUL if sign == "?" else SIGN_NAMES.get(sign, sign)
        node.setAttribute("data-sign", sign)
        node.setAttribute("aria-label", f"{reading.placement.grid.name(cell)}: {state}")

    def _update(self) -> None:
        reading = self.corrections.reading
        grid = reading.placement.grid
        cut, doubts = grid.cut, len(reading.doubtful)
        if cut:
            extent = _("Read as part of a board, {columns} by {rows}.", columns=grid.width, rows=grid.height)
        else:
            extent = _("Read as a whole board, {columns} by {rows}.", columns=grid.width, rows=grid.height)
        fill(self.summary, tag("b", _("This game is over."), " ") if reading.is_over else "", extent)
        self._sides_legend.textContent = DASHED if cut else SOLID
        self.marks.setAttribute("data-rows", "/".join(reading.rows()))
        self.marks.setAttribute("data-cut", ",".join(cut))
        for side in SIDES:
            set_flag(self._sides[side], "aria-pressed", side in cut)
        self._doubts.hidden = not doubts
        self._doubts.textContent = ngettext("Check {count} unsure cell", "Check {count} unsure cells", doubts)
        self._changed()

    def _choose(self, cell: Cell) -> None:
        """Put the cursor on a cell, and offer the signs that it could have."""
        before, node, reading = self._node(self._cursor), self._node(cell), self.corrections.reading
        before.tabIndex, node.tabIndex, self._cursor = -1, 0, cell
        before.removeAttribute("aria-selected")
        set_flag(node, "aria-selected", True)
        for sign in SIGNS:
            is_current = sign == reading.signs[cell] and not self.corrections.is_doubtful(cell)
            set_flag(self._signs[sign], "aria-pressed", is_current)
        self._picker.setAttribute("aria-label", reading.placement.grid.name(cell))
        self.tools.setAttribute("data-picking", "")
        self._offer([])
        node.focus()

    def _correct(self, sign: str) -> None:
        cell = self._cursor
        self.corrections.correct(cell, sign)
        self._draw(cell)
        self._choose(cell)
        self._update()
        self._offer(self.corrections.alike(cell))

    def _offer(self, cells: list[Cell]) -> None:
        """Offer to correct those cells too, and frame them."""
        for cell in self._offered:
            self._node(cell).className = ""
        for cell in cells:
            self._node(cell).className = "alike"
        self._offered = cells
        offer = ngettext("Correct {count} more like it", "Correct {count} more like it", len(cells)) if cells else ""
        self._alike.hidden = not offer
        self._alike.textContent = self._said.textContent = offer

    def _correct_alike(self) -> None:
        for cell in self.corrections.correct_alike(self._cursor):
            self._draw(cell)
        self._choose(self._cursor)
        self._update()
        self._said.textContent = _("Corrected.")

    def _click(self, event: Event) -> None:
        if event.target.hasAttribute("data-sign"):
            self._choose(int(event.target.getAttribute("data-cell")))

    def _key_down(self, event: Event) -> None:
        key = str(event.key).lower()
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if key in STRIDES:
            self._choose(moved(self.corrections.reading.placement.grid, self._cursor, key))
        elif key.upper() in self._signs:
            self._correct(key.upper())
        elif key in ("enter", " "):
            self._choose(self._cursor)
            self._signs[self.corrections.reading.signs[self._cursor]].focus()
        else:
            return
        event.preventDefault()
