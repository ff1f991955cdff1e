"""Long work that shows its progress in the message line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..platform.runner import Runner

if TYPE_CHECKING:
    from collections.abc import Callable

    from .message import Message


class ProgressRunner(Runner):
    """A Runner whose slow work says what it is `doing`, if given. `cancelled` is called if the player cancels."""

    def __init__(self, message: Message, doing: str, cancelled: Callable[[], object] | None) -> None:
        super().__init__()
        self._message = message
        self._doing = doing
        self._cancelled = cancelled
        self._showing = False

    def cancel(self) -> None:
        super().cancel()
        if self._showing:
            self._showing = False
            self._message.clear("progress")

    def show_progress(self, share: float) -> None:
        if self._doing:
            self._showing = True
            self._message.progress(self._doing, share, self._cancel_for_player)

    def _cancel_for_player(self) -> None:
        self.cancel()
        if self._cancelled:
            self._cancelled()
