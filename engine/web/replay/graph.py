"""The timeline's picture: solved 3BV over time, in this game and in the player's best."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.study.curve import HEIGHT, WIDTH
from ...play.words import seconds
from ...text import _
from ..widgets.controls import drawing, tag

if TYPE_CHECKING:
    from ...play.study.best_game import BestGame
    from ...play.study.curve import Curve

SHAPES = '<polygon/><polyline class="own"/><polyline class="best"/>'


class Graph:
    """The drawing, `node`, which lies under the slider, and its `legend`."""

    def __init__(self) -> None:
        self.node = drawing(SHAPES)
        self.node.id = "graph"
        self.node.setAttribute("viewBox", f"0 0 {WIDTH} {HEIGHT}")
        self.node.setAttribute("preserveAspectRatio", "none")
        self._own_name, self._best_name = tag("span", class_="own"), tag("span")
        self.legend = tag("p", self._own_name, " ", self._best_name, id="legend", class_="soft")
        self._own: Curve | None = None
        self._best: Curve | None = None

    def draw(self, span_ms: int, own: Curve | None, best: BestGame | None) -> None:
        best_curve = best.curve if best else None
        self._own, self._best = own, best_curve
        top = max(curve.at(span_ms) if curve else 0 for curve in (own, best_curve))
        area, own_line, best_line = [self.node.children.item(index) for index in range(3)]
        points = own.points(span_ms, top) if own else ""
        area.setAttribute("points", points and f"{points} {WIDTH},{HEIGHT}")
        own_line.setAttribute("points", points)
        best_line.setAttribute("points", best_curve.points(span_ms, top, stops=True) if best_curve else "")
        self._own_name.textContent = _("Progress (3BV)") if own else ""
        self._own_name.title = _("3BV is the fewest clicks that clear the board")
        self._best_name.textContent = _best_words(best) if best else ""
        self._best_name.className = "best" if best_curve else ""

    def words(self, time_ms: int, moves: int) -> str:
        """Return what the graph shows at a time, after that many moves, for a screen reader."""
        if self._own and self._best:
            own, best = self._own.after(moves), self._best.at(time_ms)
            return _("{solved} 3BV solved, against {best} in your best game", solved=own, best=best)
        return _("{solved} 3BV solved", solved=self._own.after(moves)) if self._own else ""


def _best_words(best: BestGame) -> str:
    time = seconds(best.time_ms, 1)
    if best.is_second:
        text = _("Next best: {best}", best=time)
    else:
        text = _("Best imported: {best}", best=time) if best.is_imported else _("Your best: {best}", best=time)
    return text if best.record else _("{best} (no replay)", best=text)
