"""Graded deals in the page, on MicroPython."""

from __future__ import annotations

from statistics import median
from typing import TYPE_CHECKING

from engine.core.deal import EVIL, GRADES, OPENING, blank_board
from engine.core.errors import BudgetError
from engine.core.work import finish
from engine.play.session.options import read_setup
from engine.solver.dealing.graded import deal_graded

from . import report
from .clicks import time_clicks
from .page import open_page, served

if TYPE_CHECKING:
    from playwright.sync_api import Page

LEVELS = ("beginner", "intermediate", "expert")
DEALS = 11
EVIL_TRIES = 100


def main() -> None:
    report.heading("Graded deals in the page, on MicroPython")
    with served() as (browser, server):
        page = open_page(browser, server.url)
        for level in LEVELS:
            for logic in GRADES:
                _graded_deals(page, level, logic)
    for level in LEVELS:
        missed = sum(not _finds_evil(level, number) for number in range(EVIL_TRIES))
        note = f"of {EVIL_TRIES}, on CPython: the budget is in steps"
        report.absolute(f"{level}, evil: not found", 100 * missed / EVIL_TRIES, "%", 1, note)


def _first_cell(level: str, number: int) -> int:
    """Return a first cell. They lie all over the board, the corner too."""
    return number * 37 % read_setup({"level": level}).grid.size


def _graded_deals(page: Page, level: str, logic: str) -> None:
    times = [
        time_clicks(page, f"level={level}&logic={logic}&seed={number}", [_first_cell(level, number)])[0]
        for number in range(DEALS)
    ]
    limit = 2000 if logic == EVIL else 500
    report.absolute(f"{level}, {logic}: median deal", median(times), "ms", limit, f"slowest {max(times):.0f} ms")


def _finds_evil(level: str, number: int) -> bool:
    board = blank_board(read_setup({"level": level}), str(number))
    try:
        finish(deal_graded(board, _first_cell(level, number), OPENING, EVIL, str(number)))
    except BudgetError:
        return False
    return True
