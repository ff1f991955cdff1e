"""The notice that stays up while the browser refuses to store."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...text import _
from ..platform.browser import Timer, element

if TYPE_CHECKING:
    from collections.abc import Callable

RETRY_MS = 3000


class SavingNotice:
    """The notice that changes are not being saved. It calls `retry` now and then until they are."""

    def __init__(self, retry: Callable[[], object]) -> None:
        self._retry = retry
        self._timer = Timer(self._try_again)

    def show(self, failing: bool) -> None:
        words = _("Not saving: storage is full or blocked. Play on, and export your data before you leave.")
        element("not-saving").textContent = words if failing else ""
        if failing:
            self._timer.set(RETRY_MS)
        else:
            self._timer.cancel()

    def _try_again(self) -> None:
        self._timer.set(RETRY_MS)
        self._retry()
