"""What runs in a bot's own process: one batch of its games, and a watchdog.

The process tells the command when the file has loaded, and how each game ended. It guards against accidents, and is
no sandbox.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from time import monotonic, sleep
from traceback import extract_stack
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from ..api.exceptions import TooHard

if sys.platform != "win32":
    import resource

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from typing import TextIO

    from ..api.bots import Bot
    from .bot_boards import Boards
    from .bot_file import BotFile

LOADED, WON, LOST, FAILED, TOO_HARD, LATE = "loaded", "won", "lost", "failed", "too hard", "late"
LEAST_LOADING_SECONDS = 5.0  # importing a library can take far longer than a game
WATCH_SECONDS = 0.02
MEGABYTE = 2**20
STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR = range(3)


@dataclass(frozen=True)
class Terms:
    """What a bot is allowed: time for a game, memory, the solver's answers, and to be heard when it prints."""

    seconds: float = inf
    megabytes: int | None = None
    solver: bool = True
    heard: bool = True

    def allowance(self, loaded: bool) -> float:
        return self.seconds if loaded else max(self.seconds, LEAST_LOADING_SECONDS)

    def lateness(self, loaded: bool) -> str:
        return f"It took over {self.allowance(loaded):g} s {'for a game' if loaded else 'to load'}."


class Report(NamedTuple):
    """How loading or a game ended. After a `last` one the process is of no more use."""

    outcome: str
    message: str = ""
    last: bool = False


class BotProcess:
    """A batch of one bot's games. It is made by the command, and `run` is the whole life of a new process."""

    def __init__(self, bot: BotFile, boards: Boards, terms: Terms, pipe: Connection) -> None:
        self._bot, self._boards, self._terms, self._pipe = bot, boards, terms, pipe
        self._loaded = False
        self._deadline = inf

    def run(self) -> None:
        self._lock = threading.RLock()  # so that only one thread tells how a game ended
        self._pid, self._exit = os.getpid(), os._exit
        self._set_apart()
        self._deadline = monotonic() + self._terms.allowance(loaded=False)
        threading.Thread(target=self._watch, daemon=True).start()
        self._limit_memory()
        try:
            choose = self._bot.load()
        except BaseException as error:
            self._end(self._failure(error))
        _flush()
        _redirect(STANDARD_OUTPUT, self._terms.heard)
        self._loaded = True
        self._tell(Report(LOADED))
        while self._boards.games:
            self._tell(self._play(choose))
            self._boards = self._boards.rest()
        self._exit(0)

    def _play(self, choose: Bot) -> Report:
        try:
            game = self._boards.first_game(self._terms.solver)
            while not game.is_over():
                game.take_turn(choose)
        except MemoryError as error:
            self._end(self._failure(error))  # a global may still hold the memory
        except BaseException as error:
            return self._failure(error)
        return Report(WON if game.won() else LOST)

    def _failure(self, error: BaseException) -> Report:
        if isinstance(error, MemoryError):
            self._limit_memory(lifted=True)  # the message needs some
        return Report(TOO_HARD if isinstance(error, TooHard) else FAILED, self._bot.describe(error))

    def _tell(self, report: Report) -> None:
        _flush()
        with self._lock:
            self._pipe.send(report)
            self._deadline = monotonic() + self._terms.seconds

    def _end(self, report: Report) -> NoReturn:
        with self._lock:
            self._pipe.send(report._replace(last=True))
            self._exit(1)

    def _set_apart(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command takes Ctrl+C, and ends its processes
        if sys.platform != "win32":
            os.setsid()  # a group of its own, so that what the bot starts ends with it
        os.dup2(os.open(os.devnull, os.O_RDONLY), STANDARD_INPUT)
        _redirect(STANDARD_ERROR, self._terms.heard)
        _redirect(STANDARD_OUTPUT, self._terms.heard and self._boards.games.start == 0)  # loading is heard once
        # Kept, since a stream that is dropped closes the buffer, which the bot may have wrapped.
        sys.stdout, sys.stderr = self._streams = _stream(STANDARD_OUTPUT), _stream(STANDARD_ERROR)
        os.environ.setdefault("OMP_NUM_THREADS", "1")  # NumPy would take memory for each core, and all are busy
        os._exit = self._exit_with_line

    def _exit_with_line(self, status: int) -> NoReturn:
        if os.getpid() == self._pid:
            self._end(Report(FAILED, self._bot.blame(ending(self._loaded), extract_stack())))
        self._exit(status)

    def _limit_memory(self, lifted: bool = False) -> None:
        """Refuse a leap past twice the limit. The watchdog takes slower growth, with room left to find the line."""
        if sys.platform == "linux" and self._terms.megabytes:
            most = resource.getrlimit(resource.RLIMIT_DATA)[1]
            with suppress(ValueError):  # the system's own limit is lower
                limit = most if lifted else 2 * self._terms.megabytes * MEGABYTE
                resource.setrlimit(resource.RLIMIT_DATA, (limit, most))

    def _watch(self) -> None:
        """End the process when the bot passes a limit. An exception would not do, as the bot could catch it."""
        parent = multiprocessing.parent_process()
        while parent and parent.is_alive():
            with self._lock:
                if monotonic() > self._deadline:
                    self._stop(LATE, self._terms.lateness(self._loaded))
                if self._terms.megabytes and _peak_megabytes() > self._terms.megabytes:
                    self._stop(FAILED, f"It took over {self._terms.megabytes:,} MB of memory.")
            sleep(WATCH_SECONDS)
        kill_group(self._pid)  # the command was killed, and could not tidy up
        self._exit(1)

    def _stop(self, outcome: str, cause: str) -> NoReturn:
        self._limit_memory(lifted=True)
        frame = sys._current_frames().get(threading.main_thread().ident or 0)
        self._end(Report(outcome, self._bot.blame(cause, extract_stack(frame))))


def ending(loaded: bool) -> str:
    return f"The bot's process ended {'in the middle of a game' if loaded else 'as the file loaded'}."


def kill_group(pid: int) -> None:
    """End a bot's process and those that it started, where the system has groups of them."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group that has just ended
            os.killpg(pid, signal.SIGKILL)


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        return 0  # Python's library cannot tell
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (MEGABYTE if sys.platform == "darwin" else 1024)


def _redirect(descriptor: int, heard: bool) -> None:
    os.dup2(STANDARD_ERROR if heard else os.open(os.devnull, os.O_WRONLY), descriptor)


def _stream(descriptor: int) -> TextIO:
    """Return a real text stream for the bot's own use: it may reconfigure, wrap or close it without harm."""
    return open(descriptor, "w", buffering=1, encoding=sys.stderr.encoding, errors="backslashreplace", closefd=False)


def _flush() -> None:
    with suppress(Exception):  # the bot may have closed it, or put anything in its place
        sys.stdout.flush()
