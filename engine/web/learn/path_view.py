"""Draws the learner's path, from the lessons to the puzzles, with drills and Practise my mistakes beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.learn.path import LADDER, RUSH, next_stop
from ...text import _, ngettext, number, pgettext
from ..platform.browser import document
from ..widgets.controls import button, drawing, fill, tag, tile
from .series_panel import ARROW

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.learn.path import Stop
    from ...play.session.options import Options
    from ..platform.browser import Element

TICK = '<path d="M5 13l4.5 4.5L19 7"/>'


def draw_path(box: Element, stops: list[Stop], go: Callable[[Options], object], practise: Callable[[], object]) -> None:
    """Fill `box` with the path. Its one accent is the next stop or, once all are done, the puzzles."""
    upcoming, done = next_stop(stops), len([stop for stop in stops if stop.done])
    standing = tag("div", tag("h2", _("Learn")), tag("p", _standing(done, len(stops)), id="path-standing"))
    rows = [_row(index + 1, stop, stop is upcoming, go) for index, stop in enumerate(stops)]
    about = _("The guesses in your last games, as tasks")
    mistakes = tile(_("Practise my mistakes"), about, practise, id="mistakes")
    ladder = tile(
        _("Puzzles"),
        _("Rated, and as hard as you can take"),
        lambda: go(LADDER),
        class_=not upcoming and "primary",
        aria_current=not upcoming and "step",
    )
    rush = tile(_("Rush"), _("Three minutes"), lambda: go(RUSH))
    puzzles = tag("div", ladder, rush, id="puzzles")
    fill(box, tag("div", standing, mistakes, tag("ol", *rows, id="lessons"), puzzles, id="path"))


def scroll_to_next() -> None:
    """Bring the next stop into view, if the screen is too short to show it."""
    if row := document.querySelector("#path [aria-current]"):
        row.scrollIntoView(False)


def _standing(done: int, count: int) -> str:
    if not done:
        return _("The first five take about five minutes, and are all you need for a first win.")
    return _("Lessons finished: {done} of {count}.", done=number(done), count=number(count))


def _row(place: int, stop: Stop, is_next: bool, go: Callable[[Options], object]) -> Element:
    mark = tag("span", drawing(TICK) if stop.done else number(place), class_="marker", aria_hidden="true")
    title = tag("span", tag("span", f"{place}. ", class_="unseen"), stop.title)
    step = button(title, lambda: go(stop.address), class_="primary" if is_next else "quiet")
    if stop.done:
        step.append(tag("span", " " + pgettext("lesson", "finished"), class_="unseen"))
    elif is_next:
        title.append(" ", tag("small", _("Start here") if place == 1 else _("Next lesson")))
        step.append(drawing(ARROW))
    step.prepend(mark)
    row = tag("li", step, data_done=stop.done, aria_current=is_next and "step")
    if drills := stop.drills:
        best = ngettext("{count} in a row", "{count} in a row", stop.streak) if stop.streak else ""
        name = _("Drills: {lesson}", lesson=stop.title)
        row.append(tile(_("Drills"), best, lambda: go(drills), class_="drills", aria_label=f"{name} {best}".strip()))
    return row
