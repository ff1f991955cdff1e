"""From a real mouse event to the end of the next frame, through a whole Expert game.

Motion is on. The baseline is the same markup and styles with no Python: its handlers make the changes that were
recorded from ours.
"""

from __future__ import annotations

from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from engine.core.board import COVERED
from engine.core.deal import blank_board
from engine.core.game import Game
from engine.core.record import CHORD, MARK, OPEN, Record
from engine.core.work import finish
from engine.play.session.options import read_setup
from engine.solver.dealing.no_guess import deal_no_guess

from . import report
from .page import open_page, served, traced_tasks

SEED = "bench"
START = 255
SLOWED_ROUNDS = 3
SLOWDOWN = 4
PARTS = {"a win": None, "a restart": 1.5, "a loss": 1.5}  # with the limit on its longest task
NAMES = {OPEN: "open", MARK: "flag", CHORD: "chord"}
Plan = list[tuple[int, int]]

TIME_INPUT = """() => {
  if (window.took) return;
  for (const name of ["mousedown", "mouseup"])
    addEventListener(name, (event) => { window.took = painted().then((now) => now - event.timeStamp); }, true);
}"""
RECORD_CHANGES = """() => {
  window.changes = [];
  for (const name of ["mousedown", "mouseup", "keydown"]) addEventListener(name, () => changes.push([]), true);
  new MutationObserver((all) => {
    for (const { target, attributeName: name } of all)
      if (target.id) changes.at(-1)?.push([target.id, name, name ? target.getAttribute(name) : target.innerHTML]);
  }).observe(document.documentElement, { subtree: true, attributes: true, childList: true });
}"""
REPLAY_CHANGES = """(changes) => {
  const apply = () => {
    for (const [id, name, value] of changes.shift()) {
      const node = document.getElementById(id);
      if (!node) continue; // the result card, which is added later
      if (!name) node.innerHTML = value;
      else if (value === null) node.removeAttribute(name);
      else node.setAttribute(name, value);
    }
  };
  onmousedown = onmouseup = onkeydown = apply;
  oncontextmenu = (event) => event.preventDefault();
}"""
WITHOUT_SCRIPTS = """() => {
  document.documentElement.id = "root";
  const copy = document.documentElement.cloneNode(true);
  copy.querySelectorAll("script, link").forEach((node) => node.remove());
  return "<!doctype html>" + copy.outerHTML;
}"""


def main() -> None:
    report.heading("Input to paint on Expert, on MicroPython")
    plan, loss = _plans()
    with served() as (browser, server):
        address = f"{server.url}?level=expert&seed={SEED}"
        recorder = open_page(browser, address)
        recorder.wait_for_selector("#motion", state="attached")
        server.site["plain.html"] = recorder.evaluate(WITHOUT_SCRIPTS).encode()
        recorder.evaluate(RECORD_CHANGES)
        _play([recorder], plan, "won")
        _start_again(recorder)
        _play([recorder], loss, "lost")
        changes = recorder.evaluate("changes")
        recorder.close()
        pages = [open_page(browser, address), _plain_page(browser, server.url, changes)]
        ours, baseline = _play(pages, plan, "won")
        for action, name in NAMES.items():
            times = [median(ms for (kind, _), ms in zip(plan, took) if kind == action) for took in (ours, baseline)]
            report.ratio(f"Median {name}", times[0], times[1], "plain JavaScript", 1.1)
        our_tasks, plain_tasks = [], []
        for _ in range(SLOWED_ROUNDS):  # a longest task is a single sample
            our_tasks.append(_longest_tasks(browser, open_page(browser, address), plan, loss))
            plain_tasks.append(_longest_tasks(browser, _plain_page(browser, server.url, changes), plan, loss))
        for (part, limit), our_ms, plain_ms in zip(PARTS.items(), zip(*our_tasks), zip(*plain_tasks)):
            what = f"Longest task, CPU slowed {SLOWDOWN} times: {part}"
            report.ratio(what, median(our_ms), median(plain_ms), "plain JavaScript", limit)


def _plain_page(browser: Browser, site: str, changes: object) -> Page:
    page = open_page(browser, site + "plain.html")
    page.evaluate(REPLAY_CHANGES, changes)
    return page


def _longest_tasks(browser: Browser, page: Page, plan: Plan, loss: Plan) -> list[float]:
    """Return the milliseconds of the longest task in each of PARTS, on a slowed CPU."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    parts = []
    for moves, outcome in ((plan, "won"), ([], ""), (loss, "lost")):
        with traced_tasks(browser, page) as tasks:
            if moves:
                _play([page], moves, outcome)
                page.wait_for_timeout(1000 * SLOWDOWN)  # the result is recorded and judged after the game
            else:
                _start_again(page)
        parts.append(max(tasks))
    page.close()
    return parts


def _start_again(page: Page) -> None:
    page.keyboard.press("F3")
    page.evaluate("painted()")


def _plans() -> tuple[Plan, Plan]:
    """A win that flags and chords wherever a number allows it, on every other turn; and a loss at the second move."""
    setup = read_setup({"level": "expert"})
    game = Game(Record(blank_board(setup, SEED)))
    game.deal(finish(deal_no_guess(game.board, START, setup.first, SEED)))
    game.play((0, OPEN, START))
    chording = False
    while not game.outcome:
        covered = [cell for cell, cover in enumerate(game.cover) if cover == COVERED and not game.layout[cell]]
        numbers = [near for cell in covered for near in game.grid.neighbours(cell) if game.is_open(near)]
        chording = not chording and bool(numbers)
        if chording:
            for mine in (cell for cell in game.openable_around(numbers[0]) if game.layout[cell]):
                game.play((0, MARK, mine))
        game.play((0, CHORD, numbers[0]) if chording else (0, OPEN, covered[0]))
    return [(action, cell) for _, action, cell in game.record.moves], [(OPEN, START), (OPEN, game.layout.index(1))]


def _play(pages: list[Page], plan: Plan, outcome: str) -> list[list[float]]:
    """Make each move in each page in turn, so that they share whatever else the machine is doing."""
    times: list[list[float]] = [[] for _ in pages]
    for page in pages:
        page.evaluate(TIME_INPUT)
    box: Any = pages[0].locator("#mine-0-0").bounding_box()
    for number, (action, cell) in enumerate(plan):
        row, col = divmod(cell, 30)
        for page, took in zip(pages, times):
            page.mouse.move(box["x"] + (col + 0.5) * box["width"], box["y"] + (row + 0.5) * box["height"])
            spans = []
            for half in (page.mouse.down, page.mouse.up):
                page.evaluate("(ms) => rest(ms)", 20 + number * 7 % 17)  # at any moment of a frame, as a hand would
                half(button="right" if action == MARK else "left")
                spans.append(page.evaluate("took"))
            took.append(spans[action != MARK])
            page.evaluate("until(() => wrap().dataset.state !== 'dealing')")
    for page in pages:
        if page.get_attribute("#mine-wrap", "data-state") != outcome:
            raise RuntimeError(f"the planned game was not {outcome}")
    return times
