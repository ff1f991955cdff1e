"""Runs all work on the player's history, one piece at a time, each after the ended games have been recorded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import WON
from ...play.statistics.streaks import add_days, streak
from ...play.storage.history import History
from ...play.storage.result_rows import lacks_pace
from ...play.storage.saves import RESULT, STREAK
from ..platform.browser import report, window
from ..platform.late import ignore
from ..platform.runner import Runner

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol, TypeVar

    from ...core.work import Work
    from ...play.navigator import Navigator
    from ...play.statistics.summary import Summary
    from ...play.storage.saves import Saves
    from ..platform.late import Failed

    T = TypeVar("T")
    Progress = Callable[[float], object]

    class Script(Protocol):
        """What record_keeper.js does."""

        def askToPersist(self) -> None: ...


script: Script = window.surefootHost
GAMES_WORTH_KEEPING = 5  # or one win


class RecordKeeper:
    """The queue of work on the history.

    `streak_changed` is called when the stored daily streak has, and `add_pace` with the ids of new results.
    """

    def __init__(
        self,
        saves: Saves,
        navigator: Navigator,
        streak_changed: Callable[[], object],
        add_pace: Callable[[list[str]], object],
    ) -> None:
        self.history = History(saves)
        self.missing = ""  # says so if the migration has had to leave games out of the history
        self._navigator = navigator
        self._streak_changed = streak_changed
        self._add_pace = add_pace
        self._runner = Runner()
        self._jobs: list[tuple[Work[Any], Callable[[Any], object], Failed, Progress]] = []

    def today(self) -> str:
        return self.history.saves.local_time()[:10]

    def record(self) -> None:
        self.run(self._catch_up(), ignore)

    def with_summary(self, show: Callable[[Summary], object], failed: Failed = report) -> None:
        self.run(self._summarise(), show, failed)

    def run(
        self, work: Work[T], done: Callable[[T], object], failed: Failed = report, progress: Progress = ignore
    ) -> None:
        self._jobs.append((work, done, failed, progress))
        self._next()

    def ask_to_persist(self) -> None:
        """Ask the browser not to clear the data, as Safari otherwise does after seven days without a visit."""
        script.askToPersist()

    def _next(self) -> None:
        if self._jobs and not self._runner.busy():
            work, done, failed, progress = self._jobs.pop(0)
            self._runner.start(self._do(work), self._then(done), self._then(failed), progress, at_once=False)

    def _then(self, action: Callable[[T], object]) -> Callable[[T], None]:
        def finish(outcome: T) -> None:
            self._next()
            action(outcome)

        return finish

    def _do(self, work: Work[T]) -> Work[T]:
        yield from self._catch_up()
        return (yield from work)

    def _catch_up(self) -> Work[None]:
        if self._navigator.address.embed:
            return
        added = yield from self.history.catch_up()
        if not added:
            return
        if due := [result["id"] for result in added if lacks_pace(result)]:
            self._add_pace(due)
        first = yield from self.history.saves.store.scan_keys(RESULT, count=GAMES_WORTH_KEEPING)
        if len(first) == GAMES_WORTH_KEEPING or any(result["outcome"] == WON for result in added):
            self.ask_to_persist()
        if any(result["daily"] for result in added):
            yield from self._summarise()

    def _summarise(self) -> Work[Summary]:
        """Return the summary, and store the streak and the last day on which it stands, for the Daily button."""
        summary = yield from self.history.summarise()
        store, today = self.history.saves.store, self.today()
        last_day = add_days(today, 1) if today in summary.dailies else today
        text = f"{streak(summary.dailies, today)} {last_day}" if summary.groups else ""
        if text != store.read(STREAK):
            store.write(STREAK, text)
            self._streak_changed()
        return summary
