"""The page's end of the worker that runs the player's bot. api/worker.py is the other end."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...text import _
from ..platform.browser import callback, window

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    Reply = dict[str, Any]

    class Script(Protocol):
        """What bot_process.js does."""

        def startBot(self, request: str, tell: Callable[[str, str], object]) -> None: ...
        def askBot(self) -> None: ...
        def stopBot(self) -> None: ...


OWN_FRAME = '  File "bot.py", line '
script: Script = window.surefootHost


class BotProcess:
    """The worker that runs a bot. `failed` gets a cause and the bot's line, or 0. `ended` follows every run."""

    def __init__(
        self, printed: Callable[[str], object], failed: Callable[[str, int], object], ended: Callable[[], object]
    ) -> None:
        self._printed = printed
        self._failed = failed
        self._ended = ended
        self._replied: Callable[[Reply], object] | None = None
        self._on_message = callback(self._receive)

    def start(self, request: dict[str, object], replied: Callable[[Reply], object]) -> None:
        """Run a bot afresh, up to its first reply."""
        self.stop()
        self._replied = replied
        script.startBot(json.dumps(request), self._on_message)

    def ask_for_more(self) -> None:
        script.askBot()

    def stop(self) -> None:
        if self._replied:
            self._replied = None
            script.stopBot()
            self._ended()

    def _receive(self, kind: str, text: str) -> None:
        if kind == "printed":
            self._printed(text)
        elif kind == "reply" and self._replied:
            self._replied(json.loads(text))
        else:
            self.stop()
            if kind == "failed":
                self._failed(*_cause_and_line(text))
            else:
                self._failed(_("The bot could not be started ({cause}).", cause=text), 0)


def _cause_and_line(traceback: str) -> tuple[str, int]:
    lines = traceback.strip().split("\n")
    own = [int(line[len(OWN_FRAME) :].split(",")[0]) for line in lines if line.startswith(OWN_FRAME)]
    cause = [line for line in lines if not line.startswith("  File ") and not line.startswith("Traceback")]
    return "\n".join(cause), own[-1] if own else 0
