"""Proofs over no-guess Expert games: how long they are, and how long a hint or a Why takes in the page."""

from __future__ import annotations

import random
from multiprocessing import Pool
from statistics import median
from typing import NamedTuple

from engine.core.board import laid_board
from engine.core.record import OPEN
from engine.core.work import finish
from engine.formats.boards.board_text import write_board
from engine.play.study.proof_frames import frames
from engine.play.study.proof_text import as_json
from engine.solver.proofs.proof import NUMBER, SAFE
from engine.solver.proofs.prove import hint
from tests.support.positions import no_guess_board, started, view_of
from tests.support.proof_checker import check

from . import report
from .page import open_page, served

GAMES = 500
TIMED_GAMES = 3  # every hint of these is timed in the page, and a Why before it
HARDEST = 20  # and so are this many hints, those that take the solver the most slices in all the games
TIMERS = """() => {
  const [hint, why, message] = ["hint", "why", "message"].map((id) => document.getElementById(id));
  const timed = async (button, kind) => {
    const began = performance.now();
    button.click();
    await until(() => message.dataset.kind === kind);
    return performance.now() - began;
  };
  window.load = async (board) => {
    location.hash = `board=${board}`;
    await rest(100);
    await until(() => wrap().dataset.state === "ready");
  };
  window.timeHint = async () => (await timed(hint, "hint")) + (await timed(hint, "proof"));
  window.timeGame = async (draws) => {
    const [hints, whys] = [[], []];
    while (wrap().dataset.state !== "won") {
      const covered = wrap().querySelectorAll(":not(.reveal)");
      why.click();
      await until(() => why.ariaPressed === "true");
      whys.push(await timed(covered[Math.floor(draws[whys.length] * covered.length)], "proof"));
      why.click();
      hints.push(await timeHint());
      hint.click();
      await rest(0);
    }
    return [hints, whys];
  };
}"""


class Hint(NamedTuple):
    """One hint of a game, with what its proof cost."""

    slices: int  # of the solver's work, where it goes beyond single numbers
    steps: int  # on show, after folding
    board: str  # as it stood, where the page may be given it


def main(games: int = GAMES) -> None:
    report.heading(f"Proofs, over {games} no-guess Expert games")
    with Pool() as pool:
        played = pool.map(_play, range(games))
    steps = [one.steps for game in played for one in game]
    report.absolute("Hints that lack their steps", steps.count(0), "", 0, f"of {len(steps):,}")
    note = f"{sum(count <= 4 for count in steps) / len(steps):.2%} have at most 4"
    report.absolute("Steps on show, 99th percentile", report.percentile(list(steps), 0.99), "", 4, note)
    report.absolute("Steps on show, most", max(steps), "", 25)
    _time_in_page([game[0].board for game in played[:TIMED_GAMES]], sorted(one for game in played for one in game))


def _play(seed: int) -> list[Hint]:
    """Win by hints. A proof that goes beyond single numbers is put to the tests' checker."""
    board = no_guess_board(seed, level="expert")
    game, near, hints = started(board), board.start, list[Hint]()
    while not game.outcome:
        position = game.position()
        proof = finish(hint(position, near))
        assert proof.verdict == SAFE
        slices, is_plain = 0, all(step.rule == NUMBER for step in proof.steps)
        if not is_plain:
            check(view_of(position), position.totals[0], as_json(proof))
            slices = len(list(hint(position, near)))
        text = (
            "" if hints and is_plain else write_board(laid_board(game.rules, game.grid, game.layout, bytes(game.cover)))
        )
        hints.append(Hint(slices, len(frames(proof)) - 1, text))
        near = proof.cell
        game.play((0, OPEN, near))
    return hints


def _time_in_page(boards: list[str], by_effort: list[Hint]) -> None:
    hints: list[float] = []
    whys: list[float] = []
    draws = random.Random(1)
    with served() as (browser, server):
        page = open_page(browser, server.url)
        page.evaluate(TIMERS)
        for board in boards:
            page.evaluate("(board) => load(board)", board)
            times = page.evaluate("(draws) => timeGame(draws)", [draws.random() for _ in range(480)])
            hints += times[0]
            whys += times[1]
        hardest = []
        for one in by_effort[-HARDEST:]:
            page.evaluate("(board) => load(board)", one.board)
            hardest.append(page.evaluate("timeHint()"))
    for name, taken in (("A hint's first two presses", hints), ("Why, on a random covered cell", whys)):
        note = f"median {median(taken):.0f} ms, slowest {max(taken):.0f} ms, of {len(taken)}"
        report.absolute(f"{name}: 99th percentile", report.percentile(taken, 0.99), "ms", 100, note)
    note = f"median {median(hardest):.0f} ms"
    report.absolute(f"The slowest of the {HARDEST} hardest hints", max(hardest), "ms", 1000, note)
