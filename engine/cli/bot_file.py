"""A user's bot in a Python file. Whatever goes wrong in it is reported with the file's own line."""

from __future__ import annotations

import os
import random
import sys
import traceback
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from ..api.bots import bot_in, count_wins
from ..api.exceptions import Error, TooHard
from ..core.errors import BudgetError, InputError
from ..play.session.options import read_setup

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TextIO

    from ..api.bots import Bot
    from ..play.session.options import Options

MODULE_NAME = "surefoot_player"
STANDARD_ERROR = 2


class BotFile:
    """A bot's Python file, which is run at once to check it. What it prints goes to standard error."""

    def __init__(self, name: str) -> None:
        self._name = name
        data = Path(name).read_bytes()
        # Python reads no UTF-16, which PowerShell's `>` writes.
        self._source = data.decode("utf-16", "replace") if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else data
        with self._reporting():
            self._load()

    def count_wins(self, options: Options, seeds: list[str]) -> int:
        """Run the file afresh, and let it play the seeds' boards."""
        setup = read_setup(options)
        with self._reporting():
            with redirect_stdout(_stream(_nowhere())):  # the user has seen this already
                choose = self._load()
            return count_wins(choose, setup, seeds)

    def _load(self) -> Bot:
        folder = str(Path(self._name).resolve().parent)
        if folder not in sys.path:
            sys.path.append(folder)  # last, so that a file such as random.py does not replace Python's own
        sys.modules.setdefault("surefoot", sys.modules[__name__.split(".")[0]])  # a checkout calls it engine
        module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        module.__file__ = self._name
        random.seed(0)  # for what the file draws as it loads
        exec(compile(self._source, self._name, "exec", dont_inherit=True), vars(module))
        return bot_in(vars(module))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            with redirect_stdout(_stream(STANDARD_ERROR)):
                yield
        except (Exception, SystemExit) as error:
            kind = BudgetError if isinstance(error, TooHard) else InputError
            raise kind(self._describe(error)) from None

    def _describe(self, error: BaseException) -> str:
        if isinstance(error, RuntimeError) and isinstance(error.__cause__, StopIteration):
            error = error.__cause__  # it left a generator of the bot's, and only the cause has the line
        if isinstance(error, SyntaxError) and error.filename == self._name:
            line, code, cause = error.lineno, error.text, f"{type(error).__name__}: {error.msg}"
        else:
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == self._name]
            line, code = (frames[-1].lineno, frames[-1].line) if frames else (None, None)
            cause = str(error) if isinstance(error, Error | TooHard) else f"{type(error).__name__}: {error}"
            cause = cause.removesuffix(": ")
        place = f"{self._name}, line {line}" if line else self._name
        return f"{place}, `{code.strip()}`: {cause}" if code else f"{place}: {cause}"


def _stream(descriptor: int) -> TextIO:
    """Return a real text stream for the bot's own use: it may reconfigure, wrap or close it without harm to ours."""
    return open(descriptor, "w", buffering=1, encoding=sys.stderr.encoding, errors="backslashreplace", closefd=False)


@cache
def _nowhere() -> int:
    return os.open(os.devnull, os.O_WRONLY)
