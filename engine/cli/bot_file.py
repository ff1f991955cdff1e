"""A user's bot in a Python file. Whatever goes wrong in it is reported with the file's own line."""

from __future__ import annotations

import os
import random
import sys
import traceback
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections import Counter
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from ..api.bots import bot_in
from ..api.exceptions import Error, TooHard
from ..core.errors import InputError

if TYPE_CHECKING:
    from ..api.bots import Bot

MODULE_NAME = "surefoot_player"
LONGEST_QUOTE = 300


class BotFile:
    """A bot's Python file. It is read once, so that an edit during a run changes nothing."""

    def __init__(self, path: str, name: str) -> None:
        self.name = name
        self._path = path
        data = Path(path).read_bytes()
        # Python reads no UTF-16, which PowerShell's `>` writes.
        self._source = data.decode("utf-16", "replace") if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else data

    def load(self) -> Bot:
        """Run the file in this process, and return its `choose`."""
        # Last, so that a file such as random.py does not replace Python's own.
        sys.path.append(str(Path(self._path).resolve().parent))
        sys.modules.setdefault("surefoot", sys.modules[__name__.split(".")[0]])  # a checkout calls it engine
        module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        module.__file__ = self._path
        random.seed(0)  # for what the file draws as it loads
        exec(compile(self._source, self._path, "exec", dont_inherit=True), vars(module))
        return bot_in(vars(module))

    def describe(self, error: BaseException) -> str:
        """Return a message for what the bot raised."""
        if isinstance(error, RuntimeError) and isinstance(error.__cause__, StopIteration):
            error = error.__cause__  # it left a generator of the bot's, and only the cause has the line
        if isinstance(error, SyntaxError) and error.filename == self._path:
            return self._message(f"{type(error).__name__}: {error.msg}", error.lineno, error.text)
        cause = str(error) if isinstance(error, Error | TooHard) else f"{type(error).__name__}: {error}"
        return self.blame(cause.removesuffix(": "), traceback.extract_tb(error.__traceback__))

    def blame(self, cause: str, stack: traceback.StackSummary | None = None) -> str:
        """Return a message with the cause, and the stack's last line in this file."""
        frames = [frame for frame in stack or () if frame.filename == self._path]
        return self._message(cause, frames[-1].lineno, frames[-1].line) if frames else self._message(cause, None, None)

    def _message(self, cause: str, line: int | None, code: str | None) -> str:
        place = f"{self.name}, line {line}" if line else self.name
        return f"{place}, `{_cut(code.strip())}`: {_cut(cause)}" if code else f"{place}: {_cut(cause)}"


def class_of(players: list[str]) -> list[BotFile]:
    """Return the bots in some files and folders, each once, under names that differ."""
    found = [path for player in players for path in _files_in(player)]
    paths = {Path(os.path.abspath(path)): str(path) for path in found}
    endings = Counter(ending for path in paths for ending in _endings(path))
    return [
        BotFile(given, next(ending for ending in _endings(path) if endings[ending] == 1))
        for path, given in paths.items()
    ]


def _files_in(player: str) -> list[Path]:
    if not os.path.isdir(player):
        return [Path(player)]
    files = [path for path in Path(player).iterdir() if path.suffix.lower() == ".py" and path.is_file()]
    files = sorted(path for path in files if not path.name.startswith((".", "_")))
    if not files:
        raise InputError(f"{player} holds no .py file. For bots in folders of their own, give each file or folder.")
    return files


def _endings(path: Path) -> list[str]:
    """Return a file's name, then that with its folder, and so on up to the whole path."""
    return [Path(*path.parts[-count:]).as_posix() for count in range(1, len(path.parts) + 1)]


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."
