"""The card with one piece of advice, its evidence, the button that trains it, and what has come of training."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import CLASSIC
from ...play.coach.advice import GAMES, advise, last_games
from ...play.coach.habits import EASY, JUMP, WASTED
from ...play.coach.training import Change, Trainings
from ...play.coach.waste_marks import WasteMarks
from ...play.coach.words import change_words, evidence, headline, no_advice, training_label
from ...play.learn.series import SLOWEST
from ...play.session.options import changed_options
from ...play.words import LEVEL_NAMES
from ...text import _
from ..platform.browser import host
from ..platform.late import ignore
from ..platform.runner import Runner
from ..widgets.controls import button, fill, tag

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.work import Work
    from ...play.coach.advice import Advice
    from ...play.navigator import Navigator
    from ...play.stage import Stage
    from ...play.statistics.summary import Group, Summary
    from ...play.storage.history import History
    from ..records.pace_keeper import PaceKeeper
    from ..shell.message import Message


class AdviceCard:
    """The card, as `node`. Its dialog sets `on_leave`, which is called just before a training takes the board."""

    def __init__(
        self, stage: Stage, message: Message, navigator: Navigator, history: History, paces: PaceKeeper
    ) -> None:
        self.node = tag("section", id="advice-card", class_="card stack", aria_label=_("Advice"), hidden=True)
        self.on_leave: Callable[[], object] = lambda: None
        self._navigator, self._history, self._paces = navigator, history, paces
        self._trainings = Trainings(history.saves.store)
        self._marks = WasteMarks(stage, message)
        self._runner = Runner()
        self._summary: Summary
        self._level = ""
        self._is_filling = False
        self._shown: list[str] = []
        self._listener = self._pace_gained  # one object, since MicroPython's bound methods may not compare equal

    def show(self, summary: Summary, group: Group) -> Work[None]:
        """Show the advice at a group's level, and follow the games that gain their pace until the dialog stops that."""
        has_advice = group["game"] == CLASSIC.name and not group["assisted"]
        self._summary, self._level = summary, group["level"] if has_advice else ""
        self._runner.cancel()
        if has_advice:
            self._is_filling = True
            self._paces.fill_in(self._listener)
            yield from self._draw()
        self.node.hidden = not has_advice

    def _pace_gained(self, is_done: bool) -> None:
        self._is_filling = not is_done
        if self._level and (is_done or not self._runner.busy()):
            self._runner.start(self._draw(), ignore)

    def _draw(self) -> Work[None]:
        """Draw the card, but only if its words change, so that its button keeps the focus."""
        level = self._level
        games, is_due = yield from last_games(self._history.results, self._summary, level)
        advice, training = advise(games), self._trainings.at(level)
        if advice:
            lines = [headline(advice), evidence(advice)]
        else:
            lines = [
                "",
                _("Looking through your last games.") if is_due and self._is_filling else no_advice(len(games)),
            ]
        lines.append(change_words(Change(training, games)) if training else "")
        if lines + [level] == self._shown:
            return
        self._shown = lines + [level]
        parts = [tag(name, line) for name, line in zip(("h3", "p", "p"), lines) if line]
        if advice:
            source = _("From your last {count} games at this level without help.", count=GAMES)
            newest = games[0]["id"]
            train = button(training_label(advice), lambda: self._train(level, advice, newest), class_="primary")
            parts[2:2] = [tag("small", source), train]
        fill(self.node, *parts)

    def _train(self, level: str, advice: Advice, newest_id: str) -> None:
        navigator = self._navigator
        self._trainings.take_up(level, advice, max(newest_id, str(host.stamp())))
        self.on_leave()
        if advice.habit == WASTED:
            options = navigator.options
            navigator.go(changed_options(options, {"level": level}) if level in LEVEL_NAMES else options)
            self._marks.start()
        else:
            navigator.go({"learn": SLOWEST} if advice.habit in (JUMP, EASY) else {"drill": advice.habit})
