"""The list of lessons, with their drills and Practise my mistakes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.learn.ideas import IDEAS
from ...play.learn.lessons import LESSONS
from ...play.learn.progress import DONE, STREAK
from ...play.learn.series import lesson_title
from ...text import _, ngettext, pgettext
from ..widgets.controls import button, drawing, fill, tag, tile
from ..widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.learn.progress import Progress
    from ...play.navigator import Navigator
    from ..platform.browser import Element


class LessonList(Dialog):
    def __init__(self, navigator: Navigator, progress: Progress, practise: Callable[[], object]) -> None:
        self._navigator = navigator
        self._progress = progress
        self._list = tag("ul", id="lessons")
        about = _("The guesses in your last games, as tasks")
        mistakes = tile(_("Practise my mistakes"), about, self.closing(practise))
        intro = tag(
            "p", _("The first five take about five minutes, and are all you need for a first win."), class_="soft"
        )
        super().__init__("learn", _("Learn"), intro, self._list, tag("div", mistakes, class_="tiles", id="mistakes"))

    def next_lesson(self) -> str:
        """Return the first lesson that is not finished, or else the very first."""
        done = self._progress.table(DONE)
        return ([idea for idea in IDEAS if idea not in done] or IDEAS)[0]

    def update(self) -> None:
        done, streaks, next_lesson = self._progress.table(DONE), self._progress.table(STREAK), self.next_lesson()
        rows = [self._row(idea, idea in done, idea == next_lesson, streaks.get(idea, 0)) for idea in IDEAS]
        fill(self._list, *rows)

    def _row(self, idea: str, done: bool, is_next: bool, streak: int) -> Element:
        lesson = button(lesson_title(idea), self._going_to("learn", idea), autofocus=is_next)
        if done:
            lesson.append(
                drawing('<path d="M5 13l4.5 4.5L19 7"/>'), tag("span", pgettext("lesson", "finished"), class_="unseen")
            )
        elif is_next:
            lesson.className = "primary"
        best = ngettext("{count} in a row", "{count} in a row", streak) if streak else ""
        name = _("Drills: {lesson}", lesson=LESSONS[idea].title)
        drills = tile(_("Drills"), best, self._going_to("drill", idea), aria_label=f"{name} {best}".strip())
        return tag("li", lesson, drills)

    def _going_to(self, parameter: str, idea: str) -> Callable[[], None]:
        return self.closing(lambda: self._navigator.go({parameter: idea}))
