"""Plays users' bots on every core, each batch of games in a new process, and keeps their results."""

from __future__ import annotations

import multiprocessing
from collections import deque
from multiprocessing.connection import wait
from time import monotonic
from typing import TYPE_CHECKING

from . import cores
from .bot_process import FAILED, LATE, LOADED, LOST, WON, BotProcess, Report, ending, kill_group

if TYPE_CHECKING:
    from ..core.work import Work
    from .bot_boards import Boards
    from .bot_file import BotFile
    from .bot_process import Terms

GRACE_SECONDS = 1.0  # for a process to report its own lateness, which tells the line
STARTING_SECONDS = 20.0  # a spawned process has to start Python first
POLL_SECONDS = 0.1
PATIENCE = 20  # a bot that is late this often, and has finished no game, would only hold up the class


class Results:
    """One bot's games so far. A game that it never played is an error."""

    def __init__(self, bot: BotFile, games: int) -> None:
        self.bot = bot
        self.games = games
        self.won = bytearray(games)  # 1 for each win
        self.finished = 0  # games that were won, or lost on a mine
        self.late = 0
        self.loads = False  # whether the file has ever loaded
        self.failure: Report | None = None  # the first, in the order of the games
        self.failed_at = games
        self.needed = games  # the games from this one on are not played

    @property
    def wins(self) -> int:
        return self.won.count(1)

    @property
    def errors(self) -> int:
        return self.games - self.finished

    @property
    def given_up(self) -> bool:
        return self.late >= PATIENCE and not self.finished

    def add(self, index: int, report: Report) -> None:
        self.won[index] = report.outcome == WON
        self.finished += report.outcome in (WON, LOST)
        self.late += report.outcome == LATE
        if report.message and index < self.failed_at:
            self.failure, self.failed_at = report, index


class Batch:
    """A running process, with the `boards` that it has yet to play."""

    def __init__(self, results: Results, boards: Boards, terms: Terms) -> None:
        self.results, self.boards, self._terms = results, boards, terms
        self.loaded = False
        self.pipe, theirs = multiprocessing.Pipe(duplex=False)
        self._process = multiprocessing.Process(target=BotProcess(results.bot, boards, terms, theirs).run)
        self._theirs = theirs
        self._deadline = monotonic() + STARTING_SECONDS + terms.allowance(loaded=False)

    def start(self) -> None:
        self._process.start()
        self._theirs.close()

    def next_report(self) -> Report | None:
        """Return what the process has to tell, or what has to be said for it."""
        bot = self.results.bot
        if self.pipe.poll():
            self._deadline = monotonic() + self._terms.seconds + GRACE_SECONDS
            try:
                report: Report = self.pipe.recv()
            except (EOFError, OSError):
                return Report(FAILED, bot.blame(ending(self.loaded)), last=True)
            return report
        if monotonic() > self._deadline:  # one long step, such as 9**9**9, keeps its watchdog from running
            return Report(LATE, bot.blame(self._terms.lateness(self.loaded)), last=True)
        return None

    def close(self) -> None:
        if self._process.pid:
            self._process.kill()
            kill_group(self._process.pid)
            self._process.join()
        self.pipe.close()


def referee(bots: list[BotFile], batches: list[Boards], terms: Terms, stop_at_error: bool) -> Work[list[Results]]:
    """Return each bot's results on the same boards."""
    games = batches[-1].games.stop
    everyone = [Results(bot, games) for bot in bots]
    waiting = deque((results, boards) for boards in batches for results in everyone)
    running: list[Batch] = []
    room, played = cores.count_cores(), 0
    try:
        while waiting or running:
            while waiting and len(running) < room:
                results, boards = waiting.popleft()
                if boards.games.start < results.needed:
                    running.append(Batch(results, boards, terms))
                    running[-1].start()
                else:
                    played += len(boards.games)
            if running:
                wait([batch.pipe for batch in running], POLL_SECONDS)
            for batch in running[:]:
                before = len(batch.boards.games)
                if not _follow(batch, stop_at_error):
                    batch.close()
                    running.remove(batch)
                    if batch.boards.games:
                        waiting.appendleft((batch.results, batch.boards))
                played += before - len(batch.boards.games)
            yield played / (games * len(bots))
    finally:
        for batch in running:
            batch.close()
    return everyone


def _follow(batch: Batch, stop_at_error: bool) -> bool:
    """Take a process's next report, if it has one. Return whether it should go on."""
    results, report = batch.results, batch.next_report()
    if report and report.outcome == LOADED:
        batch.loaded = True
    elif report:
        results.add(batch.boards.games.start, report)
        batch.boards = batch.boards.rest()
        if results.given_up or not (batch.loaded or results.loads):
            results.needed = 0
        elif stop_at_error:
            results.needed = min(results.needed, results.failed_at)
    results.loads |= batch.loaded
    games = batch.boards.games
    return bool(games) and games.start < results.needed and not (report and report.last)
