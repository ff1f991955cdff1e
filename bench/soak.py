"""A thousand games in one page, with every other use of it among them, on both interpreters.

It fails unless memory, nodes and listeners level off.
"""

from __future__ import annotations

from base64 import b64encode
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import mean

from playwright.sync_api import Browser, CDPSession, Page

from engine.core.seeded_random import SeededRandom
from engine.play.coach.advice import GAMES
from tests.support.made_up_players import route, timed
from tests.support.probe import add_probe
from tests.support.replays import file_of
from tests.support.screenshots import screenshot

from . import report
from .page import open_page, served

ROUND = 50  # games, in the same mix each time
ROUNDS = 20
QUARTER = ROUNDS // 4
# How far the last quarter may stand above the second. A node or a listener lost in each round is past it.
ALLOWED_GROWTH = {
    "WebAssembly memory, kB": 0,
    "Python heap, kB": 20,
    "Python objects": 250,
    "JavaScript heap, kB": 100,
    "DOM nodes": 5,
    "Listeners": 5,
}
PYTHON_HEAP = {
    "micropython": ("Python heap, kB", "import gc; answer = gc.mem_alloc() // 1000"),
    "pyodide": ("Python objects", "import gc; answer = len(gc.get_objects())"),
}
PLAY_ROUND = Path(__file__).with_name("soak.js").read_text("utf-8")


def main() -> None:
    with served() as (browser, server):
        faults = [fault for runtime in PYTHON_HEAP for fault in _soak(browser, server.url, runtime)]
    if faults:
        raise SystemExit("\n".join(faults))


def _soak(browser: Browser, site: str, runtime: str) -> list[str]:
    """Returns what went wrong."""
    report.heading(f"{ROUND * ROUNDS:,} games in one page, on {runtime}")
    faults: list[str] = []
    old, young = (_Sitting(browser, site, runtime, faults) for _ in range(2))
    for number in range(ROUNDS):
        old.play_round()
        # The first games are played beside the last, in a page of their own: the machine's speed drifts over minutes.
        if number >= ROUNDS - QUARTER:
            young.play_round()
    old.page.close()
    young.page.close()
    sizes = old.sizes
    for what in sizes[0]:
        series = [size[what] for size in sizes]
        settled, last = min(series[QUARTER : 2 * QUARTER]), min(series[-QUARTER:])
        report.absolute(f"Growth: {what}", last - settled, "", ALLOWED_GROWTH[what], f"from {settled:,} to {last:,}")
        if last - settled > ALLOWED_GROWTH[what]:
            faults.append(f"{what} did not level off: {series}")
    report.ratio("A game, among the last quarter", mean(old.times[-QUARTER:]), mean(young.times), "the first")
    return [f"{runtime}: {fault}" for fault in faults]


class _Sitting:
    """A page in a new profile, with a game's time and the page's sizes for each round played in it."""

    def __init__(self, browser: Browser, site: str, runtime: str, faults: list[str]) -> None:
        self.page = page = open_page(browser, f"{site}?runtime={runtime}")
        add_probe(page)
        self.times: list[float] = []
        self.sizes: list[dict[str, int]] = []
        self._runtime = runtime
        self._tools = page.context.new_cdp_session(page)
        self._tools.send("Performance.enable", {"timeDomain": "threadTicks"})  # processor time is disturbed less
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: faults.append(line.text) if line.type == "error" else None)
        # Loading the late parts would slow the first games, and flatter the last. The coach needs its games, too.
        self._play(range(GAMES))

    def play_round(self) -> None:
        began = _work_ms(self._tools)
        newest = GAMES + len(self.times)
        self._play(range(newest - 1, newest + 1))  # one is there already
        self.times.append((_work_ms(self._tools) - began) / ROUND)
        self.sizes.append(_sizes(self.page, self._tools, self._runtime))

    def _play(self, imports: range) -> None:
        replays = {f"{number}.evf": _replay(number) for number in imports} | {"damaged.avf": "AAAA"}
        files = {"replays": replays, "screenshot": {"board.png": _screenshot()}}
        self.page.evaluate(PLAY_ROUND, {"games": ROUND, "files": files})


@cache
def _replay(number: int) -> str:
    """Return, in base64, a win by someone who is slow to find the next spot."""
    record = timed(route(f"soak {number}", "intermediate"), SeededRandom(f"soak {number}"), {"jump": 3000})
    return b64encode(file_of(record, ".evf")).decode()


def _screenshot() -> str:
    screenshot(["0001HHH", "0002HHH", "1112HHH", "HHHHHHH", "HHHHHHH"]).save(file := BytesIO(), "PNG")
    return b64encode(file.getvalue()).decode()


def _work_ms(tools: CDPSession) -> float:
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return 1000 * next(float(metric["value"]) for metric in metrics if metric["name"] == "TaskDuration")


def _sizes(page: Page, tools: CDPSession, runtime: str) -> dict[str, int]:
    # Each collector frees what the other was holding through a proxy, so they take turns.
    for _ in range(3):
        page.evaluate("async () => { await rest(50); python('import gc; gc.collect()'); }")
        tools.send("HeapProfiler.collectGarbage")
    counters = tools.send("Memory.getDOMCounters")
    python_heap, source = PYTHON_HEAP[runtime]
    return {
        "WebAssembly memory, kB": page.evaluate("memory.buffer.byteLength") // 1000,
        python_heap: int(page.evaluate("(source) => python(source)", source)),
        "JavaScript heap, kB": int(tools.send("Runtime.getHeapUsage")["usedSize"]) // 1000,
        "DOM nodes": counters["nodes"],
        "Listeners": counters["jsEventListeners"],
    }
