"""The controls that say whether a position is a whole board and, if it is, how many mines it has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.fragment import SIDES
from ...play.session.options import whole_number
from ...play.study.sides import usual_mines
from ...text import _
from ..platform.browser import listen, set_flag
from .controls import button, tag

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.board import Totals
    from ...core.grid import Grid

MINES = _("Mines")


class WholeBoard:
    """A button for all four walls, and then a field for the total. `changed` is given the new cut sides and totals.

    It shows only what it is told to `show`. `name` begins the ids of its parts.
    """

    def __init__(self, name: str, changed: Callable[[tuple[str, ...], Totals], object]) -> None:
        self._changed = changed
        self._grid: Grid | None = None
        self._totals: Totals = ()
        self._whole = button(_("This is the whole board"), self._toggle_walls, id=name + "-whole")
        self._field = tag("input", type="number", min=0, inputmode="numeric", id=name + "-total")
        # Translators: stands in the empty field for a board's count of mines.
        self._field.placeholder = _("unknown")
        self._field.setAttribute("aria-describedby", name + "-total-problem")
        self._usual = button("", self._toggle_usual, id=name + "-usual")
        self._total = tag("div", tag("label", MINES, self._field), self._usual)
        self._problem = tag("p", class_="problem", id=name + "-total-problem", role="alert")
        self.node = tag("div", self._whole, self._total, self._problem, class_="whole-board")
        listen(self._field, "change", lambda _event: self._read())

    def show(self, grid: Grid | None, totals: Totals = ()) -> None:
        """Turn to a position, or to None before the panel closes: a field reports its change as it loses the focus."""
        self._grid, self._totals = grid, totals
        if grid:
            usual = usual_mines(grid)
            set_flag(self._whole, "aria-pressed", not grid.cut)
            self._total.hidden = bool(grid.cut)
            self._field.value = str(totals[0]) if totals else ""
            self._usual.hidden = not usual
            # Translators: a button that gives a board of a standard size its usual count of mines.
            self._usual.textContent = _("The usual {mines}", mines=usual) if usual else ""
            set_flag(self._usual, "aria-pressed", totals == (usual,))
            self._explain("")

    def _toggle_walls(self) -> None:
        if self._grid:
            self._changed(() if self._grid.cut else SIDES, ())

    def _toggle_usual(self) -> None:
        if self._grid and (usual := usual_mines(self._grid)):
            self._changed((), () if self._totals == (usual,) else (usual,))

    def _read(self) -> None:
        if not self._grid or self._grid.cut:
            return
        typed = str(self._field.value)
        try:  # a number field reads as empty when it holds anything else
            is_empty = not (typed or self._field.validity.badInput)
            totals = () if is_empty else (whole_number({MINES: typed}, MINES, 0, self._grid.size - 1, 0),)
        except InputError as error:
            self._explain(str(error))
        else:
            self._explain("")
            self._changed((), totals)

    def _explain(self, problem: str) -> None:
        self._problem.textContent = problem
        set_flag(self._field, "aria-invalid", bool(problem))
