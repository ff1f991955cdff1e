"""The board on the page: a `div` in #mine-wrap for each cell. `_add_rows` makes them, and `_write` changes them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE, Cell, Grid
from ...play.faces import COVERED_FACE
from ...text import _
from ..platform.browser import document, element, host, listen, report, root, window
from ..platform.runner import Runner
from .scroll_box import ScrollBox

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from ...core.work import Work
    from ...play.faces import Face, Faces
    from ..platform.browser import Element, Event

AT_ONCE = 600  # a change of up to this many cells is drawn before the handler returns; Expert has 480
PAINTINGS = 4  # a larger one is shown in this many parts, since after each the browser lays out every cell there is
NARROW_COLUMNS = 16
# Translators: what a screen reader calls a cell. The state is such as "covered" or "3".
LABEL = _("{state}, row {row}, column {column}")


class BoardView:
    """The cells' elements, kept in step with a board's Faces. It holds no rules, and touches only what differs.

    Set `onclick` and `oncontextmenu` to the cells' handlers before the first `show`.
    """

    def __init__(self, wrap: Element) -> None:
        self.wrap = wrap
        self.onclick: object = None
        self.oncontextmenu: object = None
        self.cells: list[Element] = []
        self.cursor: Cell = 0
        self.decorate: Callable[[Cell, Element], None] | None = None  # called for each cell whose classes change
        self._grid = Grid(1, 1)
        self._faces: Faces
        self._drawn: list[Face] = []
        self._labels: list[str] = []  # LABEL with each cell's place filled in: `format` costs more than all the rest
        self._stale: list[Cell] = []
        self._unwritten: list[tuple[Cell, Face]] = []  # the part of a large change that is being gathered
        self._progress = document.createElement("progress")
        self._progress.setAttribute("aria-label", _("Drawing the board"))
        self._afterwards: list[Callable[[], object]] = []
        self._runner = Runner()
        self._box = ScrollBox(wrap.parentNode)
        self._mouse_at = (-1, -1)
        self._mouse_moved = False
        listen(window, "mousemove", self._follow_mouse)

    def show(self, faces: Faces) -> None:
        """Turn to another board, whose cells are then all to be drawn. They are made anew only if the size differs."""
        grid = faces.field.grid
        self._faces = faces
        self._stale, self._unwritten = [], []
        # A dialog that chose this board gave the focus back to its button, where Space would open it again.
        self._afterwards.append(lambda: self.take_focus(element("bar")))
        if not self.cells or (grid.width, grid.height) != (self._grid.width, self._grid.height):
            if self.wrap.contains(document.activeElement):
                self._afterwards.append(lambda: self.take_focus(document.body))
            self._grid = grid
            self.cells, self._drawn, self._labels, self.cursor = [], [], [], 0
            self.wrap.textContent = ""
            self.wrap.setAttribute(
                "aria-label", _("Board, {rows} rows by {columns} columns", rows=grid.height, columns=grid.width)
            )
            root.style.setProperty("--cols", str(grid.width))
            root.style.setProperty("--rows", str(grid.height))
            root.toggleAttribute("data-narrow", grid.width <= NARROW_COLUMNS)
            self.wrap.toggleAttribute("data-building", grid.size > AT_ONCE)  # its cells take no part in layout yet
            if grid.size <= AT_ONCE:
                self._add_rows(grid.height)
        self._runner.cancel()
        self._progress.remove()

    def draw(self, cells: Iterable[Cell], then: Callable[[], object] | None = None) -> None:
        """Bring cells up to date, and `then` go on. A change to thousands of cells takes several slices."""
        if then:
            self._afterwards.append(then)
        cells = list(cells)
        if len(cells) > AT_ONCE or len(self.cells) < self._grid.size:
            self._stale += cells
            if not self._runner.busy():
                self._runner.start(self._catch_up(), lambda _result: self._finish(), report, self._show_progress, False)
            return
        self._write_gathered()
        self._write(self._faces.differing(cells, self._drawn))
        if not self._runner.busy():
            self._finish()

    def cell_of(self, event: Event) -> Cell:
        return self.cell_at(event.target)

    def cell_at(self, node: Element) -> Cell:
        parts = str(getattr(node, "id", "")).split("-")
        return self._grid.cell(int(parts[1]), int(parts[2])) if len(parts) == 3 and parts[0] == "mine" else OUTSIDE

    def take_pointed_cell(self) -> Cell:
        """Return the cell under the mouse if the mouse has moved since this was last asked, and else OUTSIDE."""
        moved, self._mouse_moved = self._mouse_moved, False
        return self.cell_at(document.elementFromPoint(*self._mouse_at)) if moved else OUTSIDE

    def put_cursor(self, cell: Cell) -> None:
        """Make a cell the board's one tab stop."""
        if cell != self.cursor and 0 <= cell < len(self.cells):
            self.cells[self.cursor].tabIndex = -1
            self.cells[cell].tabIndex = 0
            self.cursor = cell

    def focus(self, cell: Cell) -> None:
        if 0 <= cell < len(self.cells):
            self.put_cursor(cell)
            self.cells[cell].focus()

    def take_focus(self, if_it_is_in: Element) -> None:
        host.moveFocus(if_it_is_in, self.cells[self.cursor])

    def scroll_to(self, cell: Cell) -> None:
        if 0 <= cell < len(self.cells):
            self._box.scroll_to(self.cells[cell])

    def is_in_view(self, cell: Cell) -> bool:
        return 0 <= cell < len(self.cells) and self._box.shows(self.cells[cell])

    def _write(self, changes: Iterable[tuple[Cell, Face]]) -> None:
        """Give each cell's element the class, text, name and data of its face."""
        nodes, drawn, labels, decorate = self.cells, self._drawn, self._labels, self.decorate
        for cell, face in changes:
            node = nodes[cell]
            classes, text, words, data = face
            old_classes, old_text, old_words, old_data = drawn[cell]
            drawn[cell] = face
            if classes != old_classes:
                node.className = classes
                if decorate:
                    decorate(cell, node)
            if text != old_text:
                node.textContent = text
            if words != old_words:  # a screen reader repeats a name that is set again
                node.setAttribute("aria-label", labels[cell].replace("{state}", words))
            if data != old_data:
                for name, _value in old_data:
                    node.removeAttribute("data-" + name)
                for name, value in data:
                    node.setAttribute("data-" + name, value)

    def _write_gathered(self) -> None:
        if self._unwritten:
            self._write(self._unwritten)
            self._unwritten = []

    def _follow_mouse(self, event: Event) -> None:
        place = (event.clientX, event.clientY)
        if place != self._mouse_at:
            self._mouse_at, self._mouse_moved = place, True

    def _finish(self) -> None:
        while self._afterwards:
            self._afterwards.pop(0)()

    def _catch_up(self) -> Work[None]:
        grid = self._grid
        while len(self.cells) < grid.size:
            self._add_rows(min(grid.height - len(self.cells) // grid.width, 1 + 100 // grid.width))
            yield len(self.cells) / grid.size / 2
        while self._stale:
            stale, self._stale = self._stale, []
            for begin in range(0, len(stale), 50):
                self._unwritten.extend(self._faces.differing(stale[begin : begin + 50], self._drawn))
                if len(self._unwritten) * PAINTINGS >= len(stale):
                    self._write_gathered()
                yield (1 + begin / len(stale)) / 2
            self._write_gathered()
        self.wrap.removeAttribute("data-building")
        self._progress.remove()

    def _show_progress(self, share: float) -> None:
        self._progress.value = share
        if not self._progress.isConnected:
            self._box.node.after(self._progress)

    def _add_rows(self, count: int) -> None:
        """Make that many more rows of covered cells."""
        width, made = self._grid.width, len(self.cells)
        # Cut short, never rounded up: a row that added up to more than 100% would wrap.
        percent = f"{100_000_000 // width / 1_000_000:.6f}".rstrip("0").rstrip(".")
        # One row, with @ for its index and # for its number.
        labels = [LABEL.format(state="{state}", row="#", column=col + 1) for col in range(width)]
        names = [label.replace("{state}", COVERED_FACE[2]).replace('"', "&quot;") for label in labels]
        template = "".join(
            f'<div class="cell" id="mine-@-{col}" data-row="@" data-col="{col}" style="width: {percent}%"'
            f' role="button" tabindex="-1" aria-label="{names[col]}"></div>'
            for col in range(width)
        )
        rows = [(str(row), str(row + 1)) for row in range(made // width, made // width + count)]
        markup = "".join(template.replace("@", index).replace("#", number) for index, number in rows)
        self._labels += [label.replace("#", number) for _index, number in rows for label in labels]
        cell = self.cells[-1] if made else None
        self.wrap.insertAdjacentHTML("beforeend", markup)
        for _index in range(count * width):
            cell = self.wrap.firstChild if cell is None else cell.nextSibling
            cell.onclick = self.onclick
            cell.oncontextmenu = self.oncontextmenu
            self.cells.append(cell)
        self._drawn += [COVERED_FACE] * (count * width)
        self.cells[self.cursor].tabIndex = 0
