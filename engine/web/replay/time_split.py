"""Where a game's time went: a bar of the kinds of move, and a line for each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.measures import percent
from ...play.statistics.pace_words import MEANINGS, NAMES
from ...play.words import seconds
from ...text import _
from ..widgets.controls import fill, tag
from ..widgets.pace_sign import pace_sign

if TYPE_CHECKING:
    from ...play.study.findings import Findings


class TimeSplit:
    """The split of the time, `node`. It is hidden until there is some time to split."""

    def __init__(self) -> None:
        self._bar, self._lines = tag("div", class_="bar"), tag("ul")
        self.node = tag("div", tag("h3", _("Where the time went")), self._bar, self._lines, id="split", hidden=True)

    def draw(self, findings: Findings | None) -> None:
        split = findings.split if findings else []
        parts = [(kind, time_ms) for kind, time_ms in split if kind != "jump"]
        whole_ms = sum(time_ms for _kind, time_ms in parts)
        self.node.hidden = not split
        fill(self._bar, *[tag("i", data_pace=kind, style=f"flex-grow: {time_ms}") for kind, time_ms in parts])
        fill(self._lines)
        for kind, time_ms in split:
            time, meaning = tag("b", seconds(time_ms, 1) + " "), tag("small", " " + MEANINGS[kind])
            share = tag("span", _("{percent}%", percent=percent(time_ms, whole_ms)))
            self._lines.append(tag("li", pace_sign(kind), NAMES[kind] + " ", time, share, meaning))
