"""The editor's fields that make a task of a draft: its goal, its prompt, and what the solver takes as its answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.address import MAX_PROMPT
from ...play.learn.goals import ALL_MINES, ALL_SAFE, GOAL_PROMPTS, ONE_SAFE
from ...play.learn.task import make_task
from ...text import _, ngettext, pgettext
from ..platform.browser import describe, listen
from ..platform.runner import Runner
from ..widgets.controls import select, tag

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.learn.task import Task
    from ...play.study.draft import Draft

GOALS = (
    ("", pgettext("task", "None")),
    (ONE_SAFE, _("Open one safe cell")),
    (ALL_SAFE, _("Open every safe cell")),
    (ALL_MINES, _("Flag every mine")),
)


class TaskFields:
    """The fields that make a draft a task. They change the draft on show, and then call `changed`."""

    def __init__(self, changed: Callable[[], object]) -> None:
        self._changed = changed
        self._draft: Draft
        self._solver = Runner()
        self._goal = select(GOALS, lambda _goal: self._read(), aria_describedby="task-answer")
        self._prompt = tag("textarea", rows=2, maxlength=MAX_PROMPT)
        self._answer = tag("p", id="task-answer", role="status")
        # Translators: the words that a task shows above its board.
        self._details = tag("div", tag("label", _("Prompt"), self._prompt), self._answer)
        self.node = tag("div", tag("label", _("Task"), self._goal), self._details, id="task-fields")
        listen(self._prompt, "input", lambda _event: self._read())

    def show(self, draft: Draft) -> None:
        self._draft = draft
        self.node.hidden = not draft.rules.has_tasks
        self._goal.value = draft.goal
        self._prompt.value = draft.prompt

    def check(self) -> None:
        """Say how many cells answer the task, or why none does."""
        draft = self._draft
        self._details.hidden = not draft.goal
        self._solver.cancel()
        if draft.goal:
            self._prompt.placeholder = GOAL_PROMPTS[draft.goal]
            self._solver.start(make_task(draft.field.position(), draft.goal), self._count, self._refuse, at_once=False)

    def _read(self) -> None:
        self._draft.goal, self._draft.prompt = str(self._goal.value), str(self._prompt.value)
        self._changed()

    def _count(self, task: Task) -> None:
        self._say(ngettext("{count} cell answers it.", "{count} cells answer it.", len(task.answers)), "soft")

    def _refuse(self, error: Exception) -> None:
        self._say(describe(error), "problem")

    def _say(self, text: str, style: str) -> None:
        if text != self._answer.textContent:  # or a screen reader would hear it at each key of the prompt
            self._answer.textContent, self._answer.className = text, style
