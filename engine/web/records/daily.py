"""Opens the daily puzzle, or its calendar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.session.session import daily_session
from ...play.statistics.streaks import read_date
from ...solver.dealing.daily_board import daily_board
from ...text import _
from ..platform.browser import now
from ..platform.runner import Runner
from .daily_dialog import DailyDialog

if TYPE_CHECKING:
    from ...core.board import Board
    from ...play.address import Request
    from ...play.navigator import Navigator
    from ...play.stage import Stage
    from ...play.statistics.summary import Summary
    from ..shell.message import Message
    from .record_keeper import RecordKeeper


class Daily:
    """The place Daily: a day's board, its result and the calendar."""

    def __init__(self, stage: Stage, message: Message, navigator: Navigator, keeper: RecordKeeper) -> None:
        self._stage, self._message = stage, message
        self._navigator = navigator
        self._keeper = keeper
        self._runner = Runner()
        self._dialog: DailyDialog | None = None

    def play_today(self) -> None:
        """Go to today's puzzle. If it is on the board already, show the calendar instead."""
        today, session = self._keeper.today(), self._stage.scene.session
        if session and session.daily == today:
            self.show_result(today)
        else:
            self._play(today)

    def show_result(self, date: str) -> None:
        """Show the calendar, at a date."""
        self._keeper.with_summary(lambda summary: self._show_dialog(summary, date))

    def open_request(self, request: Request) -> None:
        date = read_date(request.text, self._keeper.today())

        def dealt(board: Board) -> None:
            self._keeper.with_summary(lambda summary: self._begin(request, board, date, summary), request.refuse)

        self._runner.start(daily_board(date), dealt, request.refuse)

    def _play(self, date: str) -> None:
        """Play a date's puzzle. Today's is undated in the address until under way, so a reload finds tomorrow's."""
        self._navigator.go({"daily": "" if date == self._keeper.today() else date})

    def _begin(self, request: Request, board: Board, date: str, summary: Summary) -> None:
        if not request.is_current():
            return
        first_try, embed = summary.dailies.get(date), self._navigator.address.embed
        if first_try and not embed:
            self._keeper.history.saves.note_first_try(date, first_try["id"])
        self._navigator.open(daily_session(board, date, bool(first_try), now))
        session = self._stage.scene.session
        if first_try and session and not (session.game.started or embed):
            played = _("You have played this one. Only the first try counts.")
            self._message.say(played, "", (_("Result"), lambda: self.show_result(date)))

    def _show_dialog(self, summary: Summary, date: str) -> None:
        self._dialog = self._dialog or DailyDialog(self._play)
        self._dialog.show(summary.dailies, self._keeper.today(), date)
