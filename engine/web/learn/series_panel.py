"""The controls of a series of tasks: Show me and Next among the tools, and a panel that says how it is going."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.words import seconds
from ...text import _
from ..platform.browser import element, set_flag
from ..widgets.controls import button, drawing, fill, icon, tag
from ..widgets.panel import Panel

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.learn.series import Series
    from ...play.scene import Scene
    from ...play.stage import Stage
    from ..platform.browser import Element
    from ..shell.message import Action

TIMES_ON_SHOW = 12
ARROW = '<path d="M4 12h15m-6-7l7 7-7 7"/>'


class SeriesPanel:
    """The one panel of every series. It works for the scene that it was last told to `serve`, and leaves with it."""

    def __init__(self, stage: Stage, back: Callable[[], object]) -> None:
        self._scene: Scene | None = None
        self._on_show_me: Callable[[], object]
        self._on_next: Callable[[], object]
        self._status = tag("p", id="series-status")
        self._times = tag("ol", id="drill-times", aria_label=_("Seconds for each drill"))
        self._links = tag("div", class_="choices")
        self._panel = Panel("learn", "", back, self._status, self._times, self._links)
        self._label = tag("span")
        self._next = button(drawing(ARROW), lambda: self._on_next(), id="next-task", class_="primary")
        self._next.append(self._label)
        self._show_me = button(icon("hint"), lambda: self._on_show_me(), id="show-me")
        self._show_me.append(_("Show me"))
        element("tools").prepend(self._show_me)
        element("flagging").after(self._next)
        stage.on_scene(self._follow)

    def serve(self, scene: Scene, show_me: Callable[[], object], go_on: Callable[[], object]) -> None:
        """Take the scene that is about to be shown, and what its two buttons do."""
        self._scene, self._on_show_me, self._on_next = scene, show_me, go_on

    def show(self, series: Series, index: int, next_label: str, links: list[Action]) -> None:
        """Show how the series stands, with exercise `index` on the board."""
        self._panel.heading.textContent = series.title
        self._status.textContent = series.status(index)
        timed = series.answers[-TIMES_ON_SHOW:] if series.is_timed else []
        fill(self._times, *[_time(right, took) for right, took in timed])
        self._times.hidden = not timed
        fill(self._links, *[button(*link) for link in links])
        self._label.textContent = next_label
        set_flag(self._next, "aria-disabled", index == len(series.answers))
        self._panel.show()

    def _follow(self, scene: Scene) -> None:
        if scene is not self._scene:
            self._panel.hide()


def _time(right: bool, took: float) -> Element:
    time = seconds(1000 * took, 1)
    # Translators: a drill that was not right at the first try.
    return tag("li", time) if right else tag("li", tag("s", time), tag("span", " " + _("missed"), class_="unseen"))
