"""The plot of a group's wins, with the choice of its figure, its key, and its figures as a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import RULES
from ...play.statistics.measure_table import PACE_KINDS
from ...play.statistics.trends import FIGURES, LATEST, TIME, trend
from ...play.storage.store import compact
from ...text import _, number
from ..platform.browser import window
from ..platform.late import ignore
from ..platform.runner import Runner
from ..widgets.controls import drawing, fill, select, tag

if TYPE_CHECKING:
    from typing import Protocol

    from ...core.work import Work
    from ...play.statistics.summary import Group
    from ...play.statistics.trends import Figure, Trend
    from ...play.statistics.wins import Columns
    from ..platform.browser import Element

    class Script(Protocol):
        """What plot.js does."""

        def drawPlot(self, holder: Element, json: str) -> None: ...


script: Script = window.surefootHost
DOT = '<circle cx="12" cy="12" r="3" fill="currentColor"/>'
RING = '<circle cx="12" cy="12" r="4.5" stroke-width="1.5"/>'
LINE = '<path class="median" d="M3 12h18" stroke-width="3.5"/>'
DIAMOND = '<path class="record" d="M12 6l6 6-6 6-6-6z" fill="currentColor"/>'


class Plot:
    """One plot, of the figure that the player chooses. The choice stays from group to group."""

    def __init__(self) -> None:
        self._columns: Columns = {}
        self._is_imported = False
        self._runner = Runner()
        figures = [(index, figure.title) for index, figure in enumerate(FIGURES)]
        spans = [(0, _("All wins")), (LATEST, _("Latest {count}", count=number(LATEST)))]
        self._figure = select(figures, self._chosen, name="figure", aria_label=_("What to plot"))
        self._span = select(spans, self._chosen, name="span", aria_label=_("Which wins"))
        self._unit = tag("p", class_="soft", id="plot-unit")
        self._canvas = tag("div", id="plot", role="img")
        self._key = tag("p", id="plot-key", class_="soft", aria_hidden="true")
        self._table = tag("table")
        choices = tag("div", self._figure, self._span, class_="choices")
        details = tag("details", tag("summary", _("The figures as a table")), self._table)
        parts = tag("h3", _("Over many games")), choices, self._unit, self._canvas, self._key, details
        self.node = tag("section", *parts, id="plots", class_="stack")

    def show(self, group: Group, columns: Columns) -> Work[None]:
        self._runner.cancel()
        self._columns, self._is_imported = columns, bool(group.get("imported"))
        only_time = not RULES[group["game"]].has_measures
        self._figure.hidden = only_time
        if only_time:
            self._figure.value = str(FIGURES.index(TIME))
        self._span.hidden = group["wins"] <= LATEST
        yield from self._draw()

    def renew(self, columns: Columns) -> None:
        """Take the same wins again, now that more of them have their pace."""
        self._columns = columns
        if FIGURES[int(self._figure.value)].name in PACE_KINDS:
            self._chosen("")

    def _chosen(self, _value: str) -> None:
        self._runner.start(self._draw(), ignore)

    def _draw(self) -> Work[None]:
        figure = FIGURES[int(self._figure.value)]
        found = yield from trend(self._columns, figure, int(self._span.value))
        self.node.setAttribute("data-pace", figure.name)
        self._unit.textContent = figure.unit
        self._fill_key(figure, found)
        self._fill_table(figure, found)
        yield 0
        drawn = {name: getattr(found, name) for name in ("first", "values", "medians", "records")}
        drawn.update(imported=self._is_imported, scale=figure.scale, places=figure.places)
        words = _("{figure}: a plot, with its figures in the table below", figure=figure.title)
        self._canvas.setAttribute("aria-label", words if found.known else _("None of these wins has this figure yet."))
        script.drawPlot(self._canvas, compact(drawn if found.known else None))

    def _fill_key(self, figure: Figure, found: Trend) -> None:
        signs = [
            (RING, _("Imported wins, in order")) if self._is_imported else (DOT, _("Wins, in order")),
            (LINE, _("Median of the last {count}", count=number(found.window))),
            (DIAMOND, _("Record") if figure.best else _("Record time")),
        ]
        fill(self._key, *[tag("span", drawing(shape), words) for shape, words in signs])

    def _fill_table(self, figure: Figure, found: Trend) -> None:
        head = tag("tr", *[tag("th", heading, scope="col") for heading in found.headings])
        rows = [tag("tr", tag("th", row[0], scope="row"), *[tag("td", cell) for cell in row[1:]]) for row in found.rows]
        fill(self._table, tag("caption", figure.title), tag("thead", head), tag("tbody", *rows))
