"""The cells in #mine-wrap. It holds no rules, never reads state back, and touches only what differs."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE, Cell, Grid
from ...play.faces import COVERED_FACE
from ...text import _
from ..platform.browser import document, element, host, report, root
from ..platform.runner import Runner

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
    """Draws Faces. Set `onclick` and `oncontextmenu` to the cells' handlers before the first `show`."""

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
        self._stale: list[Cell] = []
        self._unpainted: list[str] = []  # changes that `_drawn` has, and the page has not
        self._progress = document.createElement("progress")
        self._progress.setAttribute("aria-label", _("Drawing the board"))
        self._afterwards: list[Callable[[], object]] = []
        self._runner = Runner()
        host.markOverflow(wrap.parentNode)

    def show(self, faces: Faces) -> None:
        """Turn to another board, whose cells are then all to be drawn. They are made anew only if the size differs."""
        grid = faces.field.grid
        self._faces = faces
        self._stale = []
        # A dialog that chose this board gave the focus back to its button, where Space would open it again.
        self._afterwards.append(lambda: self.take_focus(element("bar")))
        if not self.cells or (grid.width, grid.height) != (self._grid.width, self._grid.height):
            if self.wrap.contains(document.activeElement):
                self._afterwards.append(lambda: self.take_focus(document.body))
            self._grid = grid
            self.cells, self._drawn, self._unpainted, self.cursor = [], [], [], 0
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
        self._compare(cells)
        self._paint()
        if not self._runner.busy():
            self._finish()

    def cell_of(self, event: Event) -> Cell:
        return self.cell_at(event.target)

    def cell_at(self, node: Element) -> Cell:
        parts = str(getattr(node, "id", "")).split("-")
        return self._grid.cell(int(parts[1]), int(parts[2])) if len(parts) == 3 and parts[0] == "mine" else OUTSIDE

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
            host.scrollTo(self.cells[cell])

    def is_in_view(self, cell: Cell) -> bool:
        return 0 <= cell < len(self.cells) and host.isInView(self.cells[cell])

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
                self._compare(stale[begin : begin + 50])
                if len(self._unpainted) * 50 * PAINTINGS >= len(stale):
                    self._paint()
                yield (1 + begin / len(stale)) / 2
        self._paint()
        self.wrap.removeAttribute("data-building")
        self._progress.remove()

    def _show_progress(self, share: float) -> None:
        self._progress.value = share
        if not self._progress.isConnected:
            self.wrap.parentNode.after(self._progress)

    def _add_rows(self, count: int) -> None:
        width, made = self._grid.width, len(self.cells)
        # Cut short, never rounded up: a row that added up to more than 100% would wrap.
        percent = f"{100_000_000 // width / 1_000_000:.6f}".rstrip("0").rstrip(".")
        rows = range(made // width, made // width + count)
        label = LABEL.format(state=COVERED_FACE[2], row="#", column="{}").replace('"', "&quot;")
        template = "".join(
            f'<div class="cell" id="mine-@-{col}" data-row="@" data-col="{col}" style="width: {percent}%"'
            f' role="button" tabindex="-1" aria-label="{label.format(col + 1)}"></div>'
            for col in range(width)
        )
        markup = "".join(template.replace("@", str(row)).replace("#", str(row + 1)) for row in rows)
        cell = self.cells[-1] if made else None
        self.wrap.insertAdjacentHTML("beforeend", markup)
        for _index in range(count * width):
            cell = self.wrap.firstChild if cell is None else cell.nextSibling
            cell.onclick = self.onclick
            cell.oncontextmenu = self.oncontextmenu
            self.cells.append(cell)
        self._drawn += [COVERED_FACE] * (count * width)
        self.cells[self.cursor].tabIndex = 0

    def _compare(self, cells: list[Cell]) -> None:
        face_of, drawn = self._faces.of, self._drawn
        changed: dict[Face, list[Cell]] = {}
        for cell in cells:
            face, before = face_of(cell), drawn[cell]
            if face != before:
                drawn[cell] = face
                changed.setdefault(face, []).append(cell)
                if self.decorate and face[0] != before[0]:
                    self.decorate(cell, self.cells[cell])
        if changed:
            self._unpainted.append(json.dumps(list(changed.items())))

    def _paint(self) -> None:
        while self._unpainted:
            host.paint(self.wrap, self._unpainted.pop(0), LABEL)
