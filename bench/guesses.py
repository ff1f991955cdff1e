"""Clicks in forgiving and strict games in the page, on MicroPython, against the same in random ones."""

from __future__ import annotations

from statistics import mean, median
from typing import TYPE_CHECKING

from engine.core.deal import FAIR_DEALS, OPENING, RANDOM, deal_random
from engine.core.record import OPEN
from engine.core.work import finish
from engine.play.session.options import read_setup
from engine.play.session.session import dealt_session
from engine.solver.dealing.referee import Referee
from engine.solver.inference.deduce import safe_cells
from engine.solver.inference.nearness import nearest
from engine.solver.inference.odds import odds

from . import report
from .clicks import time_clicks
from .page import open_page, served

if TYPE_CHECKING:
    from playwright.sync_api import Page

    Click = tuple[int, bool]  # a cell, and whether opening it is a guess

GAMES = 6
NEEDLESS_EVERY = 12


def main() -> None:
    report.heading("Fair guesses in the page, on MicroPython")
    with served() as (browser, server):
        page = open_page(browser, server.url)
        for deal in FAIR_DEALS:
            _compare(page, deal)


def _compare(page: Page, deal: str) -> None:
    """Report the times of the clicks' handlers, without the wait for a frame that would hide a difference."""
    fair, plain, guesses = [], [], []
    for number in range(GAMES):
        seed = f"{deal}{number}"
        clicks, unchanged = _play(deal, seed)
        cells = [cell for cell, _ in clicks]
        times = time_clicks(page, f"level=expert&deal={deal}&seed={seed}", cells)
        baseline = time_clicks(page, f"level=expert&deal={RANDOM}&seed={seed}", cells[:unchanged])
        guesses += [ms for ms, (_, is_guess) in zip(times, clicks) if is_guess]
        ordinary = [index for index in range(1, unchanged) if not clicks[index][1]]
        fair += [times[index] for index in ordinary]
        plain += [baseline[index] for index in ordinary]
    for name, average in (("median", median), ("mean", mean)):
        report.ratio(f"Expert, {deal}: ordinary click, {name}", average(fair), average(plain), RANDOM, 1.5)
    note = f"of {len(guesses)}; median {median(guesses):.0f} ms"
    report.absolute(f"Expert, {deal}: a guess, 99th percentile", report.percentile(guesses, 0.99), "ms", 100, note)


def _play(deal: str, seed: str) -> tuple[list[Click], int]:
    """The clicks of a whole game, and how many come before its layout first changes.

    The player opens the nearest safe cell, or else the riskiest that may be empty, which calls for the most redraws.
    Late in a game it also guesses needlessly now and then, and takes a loss back.
    """
    session = dealt_session(read_setup({"level": "expert", "deal": deal}), seed, float)
    game = session.game
    cell = game.grid.cell(8, 15)
    first_layout = deal_random(game.board, cell, OPENING, seed)
    session.deal(first_layout, cell)
    referee, clicks, unchanged, is_guess = Referee(game, deal, seed), [], 0, False
    while True:
        finish(referee.judge(OPEN, cell))
        session.play(OPEN, cell)
        clicks.append((cell, is_guess))
        unchanged += game.layout is first_layout
        if session.can_undo() and game.outcome:
            session.undo()
        if game.outcome:
            return clicks, unchanged
        safe = finish(safe_cells(game.position()))
        guesses = []
        if not safe or (len(clicks) > 100 and len(clicks) % NEEDLESS_EVERY == 0):
            guesses = [(risk, other) for other, risk in enumerate(finish(odds(game.position()))) if risk and risk < 1]
        is_guess = bool(guesses)
        cell = max(guesses)[1] if guesses else nearest(game.grid, safe, cell)
