"""The page with 10,000 results stored, against one with none, on MicroPython."""

from __future__ import annotations

import json
import random
from statistics import median

from playwright.sync_api import Page

from . import report
from .page import open_page, served, wait_until_playable

RESULTS = 10_000
REPLAYS = 900
LOADS = 21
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
  document.querySelector('[data-value="dialogs.statistics"]').click();
  await until(() => document.querySelector("#group:not([hidden])"));
  return (await painted()) - began;
}"""


def main() -> None:
    report.heading(f"With {RESULTS:,} results stored, on MicroPython")
    with served() as (browser, server):
        full, empty = pages = [open_page(browser, server.url + "?level=expert") for _ in range(2)]
        report.absolute("Importing them", _import(full), "ms")
        for page in pages:
            page.add_init_script(WATCH_LOAD)
        loads = [[_reload(page) for page in pages] for _ in range(LOADS)]
        report.ratio("Load", median(ms for ms, _ in loads), median(ms for _, ms in loads), "an empty history", 1.1)
        for page in pages:
            page.click("#mine-8-15")
            page.wait_for_selector('[data-state="playing"]')
        moves = [[page.evaluate(FLAG_OFTEN) for page in pages] for _ in range(60)]
        report.ratio("A move", median(ms for ms, _ in moves), median(ms for _, ms in moves), "an empty history", 1.1)
        empty.close()
        opens = []
        for _ in range(7):
            _reload(full)
            opens.append(full.evaluate(OPEN_STATISTICS))
        report.absolute("Opening the statistics, the first time after a load", median(opens), "ms", 300)


def _reload(page: Page) -> float:
    page.reload()
    wait_until_playable(page)
    return float(page.evaluate("loadedAt"))


def _import(page: Page) -> float:
    """Fill a profile as a player could, from an export."""
    rows = [_result(number) for number in range(RESULTS)]
    replays = {row[0]: "1" * 1500 for row in rows[-REPLAYS:]}  # as long as Expert games; they are never opened
    backup: dict[str, object] = {"surefoot": "backup", "version": 1, "results": rows, "replays": replays}
    backup |= {"games": {}, "drafts": {}, "settings": {}}
    page.click("#menu")
    page.get_by_role("button", name="Statistics").click()
    page.get_by_role("button", name="Import, export").click()
    content = json.dumps(backup, separators=(",", ":")).encode()
    began = page.evaluate("performance.now()")
    page.set_input_files("[name=backup]", {"name": "all.json", "mimeType": "application/json", "buffer": content})
    page.get_by_text(f"Added {RESULTS} results").wait_for(timeout=300_000)
    return float(page.evaluate("performance.now()") - began)


def _result(number: int) -> list[object]:
    chance = random.Random(number)
    level, outcome = chance.choice(["beginner", "intermediate", "expert"]), chance.choice(["won", "lost"])
    head = [f"0{number:012}", "2026-01-01 12:00", "classic", level, "no-guess", "", outcome, 0]
    return [*head, chance.randrange(40_000, 200_000), 170, 170, chance.randrange(200, 300), 0, 0, 0]
