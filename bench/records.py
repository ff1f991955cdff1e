"""A long history in the page, on MicroPython: loading, moving, recording, statistics, export, CSV and import.

`python -m bench.records GAMES` runs it alone, with another number of games.
"""

from __future__ import annotations

import json
import random
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from engine.core.work import finish
from engine.play.session.pointer_path import FRAME_MS, extend_track
from engine.play.storage.pacing import Pacer
from tests.support.device import Storage, Tab

from . import report
from .page import open_page, served, traced_tasks, wait_until_playable

GAMES = 11_000  # a year of thirty a day
POINTS = 2500  # in a track: some forty seconds of movement
LOADS = 11
Figures = tuple[float, float, float]  # how long something took, its longest task, and megabytes
WATCH_LOAD = "window.loadedAt = until(() => wrap()?.children.length).then(painted)"
FLAG_OFTEN = """async () => {
  const cell = wrap().querySelector(".cell:not(.reveal)");
  await rest(20);
  const began = performance.now();
  for (let n = 0; n < 20; n++) cell.dispatchEvent(new MouseEvent("contextmenu", { cancelable: true }));
  return (performance.now() - began) / 20;
}"""
OPEN_STATISTICS = """async () => {
  document.getElementById("menu").click();
  await until(() => document.querySelector("#menu-dialog[open]"));
  await rest(300);
  const began = performance.now();
  [...document.querySelectorAll("#menu-dialog button")].find((one) => one.textContent === "Statistics").click();
  await until(() => document.querySelector("#group:not([hidden]) #history li"));
  await until(() => document.querySelector("#plot canvas"));
  return (await painted()) - began;
}"""
PLOT_A_PACE = """async () => {
  const began = performance.now(), canvas = () => document.querySelector("#plot canvas"), last = canvas();
  const choice = document.querySelector("[name=figure]");
  choice.value = [...choice.options].find((one) => one.text === "Easy moves").value;
  choice.dispatchEvent(new Event("change"));
  await until(() => canvas() !== last);
  return (await painted()) - began;
}"""
# Times the data dialog from the first change of its status line to its answer.
WATCH_STATUS = """() => {
  const line = document.querySelector("#data-dialog [role=status]");
  line.textContent = "";
  window.took = until(() => line.textContent).then(async () => {
    const began = performance.now();
    await until(() => /^(Added|Saved)/.test(line.textContent) || line.className);
    if (line.className) throw new Error(line.textContent);
    return performance.now() - began;
  });
}"""
# Copies of one game, each with an id, a date, an outcome and a time of its own. The first of each day is the daily.
FILL_DATABASE = """async ([count, { table, link, track }]) => {
  const settled = (target, event) => new Promise((done, failed) => {
    target.addEventListener(event, () => done(target.result));
    target.onerror = target.onabort = () => failed(target.error);
  });
  const database = await settled(indexedDB.open("surefoot-data"), "success");
  const day = 86_400_000, first = Math.floor(Date.now() / day - count / 30 - 2) * day;
  for (let begin = 0; begin < count; begin += 500) {
    const records = database.transaction("records", "readwrite").objectStore("records");
    for (let n = begin; n < Math.min(count, begin + 500); n++) {
      const time = first + (n * day) / 30, id = time.toString(36).padStart(9, "0") + "aaaa";
      const began = new Date(time).toISOString().slice(0, 16).replace("T", " ");
      const own = { id, began, outcome: n % 3 ? "won" : "lost", time_ms: 40_000 + ((n * 7919) % 160_000) };
      if (n % 30 === 0) Object.assign(own, { level: "daily", deal: "", daily: began.slice(0, 10) });
      const row = table.columns.map((name, at) => own[name] ?? table.rows[0][at]);
      records.put(JSON.stringify({ ...table, rows: [row] }), `result:${id}`);
      records.put(link, `replay:${id}`);
      records.put(track, `track:${id}`);
    }
    await settled(records.transaction, "complete");
  }
  database.close();
}"""


def main(games: int = GAMES) -> None:
    report.heading(f"With {games:,} Expert games stored, with their replays and tracks, on MicroPython")
    game = _expert_game()
    with served() as (browser, server):
        address = server.url + "?level=expert"
        empty, small, large = (open_page(browser, address) for _ in range(3))
        small.evaluate(FILL_DATABASE, [games // 10, game])
        large.evaluate(FILL_DATABASE, [games, game])
        _statistics(browser, large)
        _against_empty(large, empty, address)
        empty.close()
        with traced_tasks(browser, large) as tasks:
            large.click("#new-game")
            large.evaluate(OPEN_STATISTICS)
        report.absolute("Recording a game and showing it, the longest task", max(tasks), "ms", 100)
        baselines, found = _transfer(browser, small, address), _transfer(browser, large, address)
        for what, (took, longest, megabytes) in found.items():
            report.ratio(what, took, baselines[what][0], "a tenth as many", 12)
            report.absolute(f"{what}, the longest task", longest, "ms", 100)
            note = f"{baselines[what][2]:.0f} MB for a tenth as many"
            report.absolute(f"{what}, the page's peak memory so far", megabytes, "MB", note=note)


def _statistics(browser: Browser, page: Page) -> None:
    with traced_tasks(browser, page) as tasks:
        took = page.evaluate(OPEN_STATISTICS)
    report.absolute("Counting every result, as once after an import", took, "ms")
    report.absolute("Counting every result, the longest task", max(tasks), "ms", 100)
    page.add_init_script(WATCH_LOAD)
    report.absolute("Opening the statistics and their plot, after a load", _open_statistics(page), "ms", 500)
    report.absolute("Choosing another plot", page.evaluate(PLOT_A_PACE), "ms", 500)
    _reload(page)
    with traced_tasks(browser, page) as tasks:
        page.evaluate(OPEN_STATISTICS)
    report.absolute("Opening the statistics, the longest task", max(tasks), "ms", 100)


def _against_empty(large: Page, empty: Page, address: str) -> None:
    pages = large, empty
    empty.add_init_script(WATCH_LOAD)
    loads = [[_reload(page) for page in pages] for _ in range(LOADS)]
    report.ratio("Load", median(ms for ms, _ in loads), median(ms for _, ms in loads), "an empty history", 1.1)
    for page in pages:
        page.goto(address)
        page.click("#mine-8-15")
        page.wait_for_selector('[data-state="playing"]')
    moves = [[page.evaluate(FLAG_OFTEN) for page in pages] for _ in range(60)]
    report.ratio("A move", median(ms for ms, _ in moves), median(ms for _, ms in moves), "an empty history", 1.1)


def _reload(page: Page) -> float:
    page.reload()
    wait_until_playable(page)
    return float(page.evaluate("loadedAt"))


def _open_statistics(page: Page) -> float:
    times = []
    for _ in range(5):
        _reload(page)
        times.append(float(page.evaluate(OPEN_STATISTICS)))
    return median(times)


def _transfer(browser: Browser, page: Page, address: str) -> dict[str, Figures]:
    """Write out a page's history and close it, and then import that into a new profile."""

    def timed(action: Callable[[], object]) -> Figures:
        page.click("#menu")
        page.get_by_role("button", name="Your data").click()
        page.wait_for_selector("#data-dialog[open]")
        page.evaluate(WATCH_STATUS)
        with traced_tasks(browser, page) as tasks:
            action()
            took = page.evaluate("took")
        page.keyboard.press("Escape")
        return took, max(tasks), _peak_megabytes(browser, page)

    with TemporaryDirectory() as folder:  # Playwright would decode a buffer in the page, in one long task
        path = Path(folder, "all.json")
        page.reload()
        wait_until_playable(page)
        with page.expect_download(timeout=0) as saved:
            found = {"Export": timed(page.get_by_role("button", name="Export everything").click)}
        saved.value.save_as(path)
        found["CSV"] = timed(page.get_by_role("button", name="Results as CSV").click)
        page.close()
        report.absolute("An export's size", path.stat().st_size / 1e6, "MB")
        page = open_page(browser, address)
        found["Import"] = timed(lambda: page.set_input_files("[name=backup]", path))
        page.close()
    return found


def _peak_megabytes(browser: Browser, page: Page) -> float:
    """Return the most memory that a page's process has held, its workers included."""
    browser.start_tracing(page=page, categories=["blink.user_timing"])
    page.evaluate("void performance.mark('this page')")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    process = Path("/proc", str(next(event["pid"] for event in events if event["name"] == "this page")))
    return int((process / "status").read_text().split("VmHWM:")[1].split()[0]) / 1000


def _expert_game() -> dict[str, object]:
    """Return the table, link and track of a won game, as they are stored. Its pointer wanders as a hand would."""
    storage, chance = Storage(), random.Random(1)
    tab = Tab(storage)
    save = tab.start(level="expert")
    x, y, across, down = 240.0, 128.0, 0.0, 0.0
    for frame in range(POINTS):
        across, down = (0.85 * speed + chance.gauss(0, 1) for speed in (across, down))
        x, y = min(479, max(0, x + across)), min(255, max(0, y + down))
        point = (frame * FRAME_MS + frame * 2 // 3) << 24 | int(x) << 12 | int(y)
        extend_track(save.session.game.record, "".join(chr(48 + (point >> at & 63)) for at in range(42, -1, -6)))
    (result,) = tab.win(save, 250)
    finish(Pacer(tab.store).add(result["id"]))
    table, link, track = finish(tab.store.fetch([kind + result["id"] for kind in ("result:", "replay:", "track:")]))
    return {"table": json.loads(table), "link": link, "track": track}


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
