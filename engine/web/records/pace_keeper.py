"""Works out the pace of stored games in the background, only at times when nobody is playing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..platform.browser import Timer, document, listen
from ..platform.late import fetch
from ..platform.runner import Runner
from ..shell.auto_pause import DIALOGS_CHANGED

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.work import Work
    from ...play.stage import Stage
    from ...play.storage.pacing import Pacer
    from ...play.storage.store import Store

REST_MS = 500  # the result card comes first, and a quick player has begun the next game by then
MOST_DUE = 20  # someone who never rests leaves the older games to the coach


def pacer() -> type[Pacer]:
    from ...play.storage.pacing import Pacer

    return Pacer


class PaceKeeper:
    """The games whose pace is due. They are worked on while an ended game is on show, or while the coach is open."""

    def __init__(self, stage: Stage, store: Store) -> None:
        self._stage, self._store = stage, store
        self._due: list[str] = []  # the ids of the latest games that ended in this visit
        self._work: Work[object] | None = None  # it goes on from where a game interrupted it
        self._listeners: list[Callable[[bool], object]] = []
        self._is_filling = False
        self._runner = Runner()
        self._rest = Timer(self._go_on)
        stage.on_change(self._reconsider)
        listen(document, DIALOGS_CHANGED, self._reconsider)

    def add(self, result_ids: list[str]) -> None:
        """Work out the pace of games that have just been recorded."""
        self._due = (self._due + result_ids)[-MOST_DUE:]
        self._rest.set(REST_MS)

    def fill_in(self, on_progress: Callable[[bool], object]) -> None:
        """Give every older game its pace, newest first, until `stop`. Call it as a dialog opens over the board.

        `on_progress` is told False each time that a game has gained its pace, and True when no more will.
        """
        if on_progress not in self._listeners:
            self._listeners.append(on_progress)
        if not self._is_filling:
            self._drop()
            self._is_filling = True
            self._rest.set(REST_MS)  # the dialog is drawn first

    def stop(self) -> None:
        self._listeners = []
        if self._is_filling:
            self._drop()

    def _drop(self) -> None:
        self._runner.cancel()
        self._work, self._is_filling = None, False

    def _may_work(self) -> bool:
        if self._is_filling:
            return bool(document.querySelector("dialog[open]"))
        session = self._stage.scene.session
        return bool(self._due and session and session.game.outcome)

    def _reconsider(self, _change: object) -> None:
        if self._may_work():
            self._rest.set(REST_MS)
        else:
            self._runner.cancel()

    def _go_on(self) -> None:
        if self._may_work():
            fetch(pacer, self._start, self._end)

    def _start(self, make: type[Pacer]) -> None:
        if self._may_work() and not self._runner.busy():
            self._work = self._work or self._work_of(make(self._store))
            self._runner.start(self._work, self._end, self._end, at_once=False)

    def _work_of(self, worker: Pacer) -> Work[None]:
        if self._is_filling:
            yield from worker.fill_in(lambda: self._tell(False))
        while self._due:
            name = self._due[-1]
            yield from worker.add(name)
            self._due = [other for other in self._due if other != name]

    def _end(self, _nothing_or_error: object) -> None:
        """Give up whatever is left. The player has not asked for it, and the coach's next opening tries again."""
        self._drop()
        self._due = []
        self._tell(True)

    def _tell(self, is_done: bool) -> None:
        for listener in self._listeners:
            listener(is_done)
