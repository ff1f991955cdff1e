"""Bringing a history of Expert replays into the page, on MicroPython. `REPLAYS=30` makes it shorter."""

from __future__ import annotations

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from engine.core.work import finish
from engine.formats import table
from engine.formats.document import Document, Origin
from tests.support.replays import with_track, won_game

from . import report
from .files import EVENTS
from .page import open_page, served, traced_tasks

REPLAYS = int(os.environ.get("REPLAYS", "300"))
MAX_SECONDS_EACH = 180 / 300
FIRST_START_US, DAY_US = 1_600_000_000 * 10**6, 86_400 * 10**6
BATCHES = 3


def main() -> None:
    report.heading("Bringing a history into the page, on MicroPython")
    with TemporaryDirectory() as scratch, served() as (browser, server):
        folders = _write_replays(Path(scratch))
        page = open_page(browser, server.url)
        page.locator("#menu").click()
        page.get_by_role("button", name="Your data").click()
        page.get_by_role("button", name="Bring your history").click()
        page.wait_for_selector("#bring-dialog")
        times, sizes = [], []
        for folder in folders[:BATCHES]:
            times.append(_import_ms(page, folder))
            sizes.append(page.evaluate("memory.buffer.byteLength") / 1e6)
        with traced_tasks(browser, page) as tasks:
            _import_ms(page, folders[-1])
    count = REPLAYS // BATCHES * BATCHES
    note = f"EVF, {EVENTS:,} events each"
    report.absolute(f"Importing {count} Expert replays", sum(times) / 1000, "s", count * MAX_SECONDS_EACH, note)
    report.ratio("The last third of them", times[-1], times[0], "the first")
    note = "after each third: " + ", ".join(f"{size:.0f} MB" for size in sizes)
    report.absolute("Growth of the interpreter's memory after the first third", sizes[-1] - sizes[0], "MB", 0, note)
    report.absolute("The longest task in three more", max(tasks), "ms")


def _write_replays(root: Path) -> list[Path]:
    """Return a folder for each batch, and a small one. One game is played on each day, and so is new each time."""
    record, evf = with_track(won_game(30, 16, 99), EVENTS), table.FORMATS["evf"]
    folders, start_us = [], FIRST_START_US
    for index, count in enumerate([REPLAYS // BATCHES] * BATCHES + [3]):
        folders.append(root / str(index))
        folders[-1].mkdir()
        for number in range(count):
            start_us += DAY_US
            document = Document([record], origin=Origin("Metasweeper", start_us=start_us))
            (folders[-1] / f"{number}.evf").write_bytes(finish(table.write(document, evf))[0])
    return folders


def _import_ms(page: Page, folder: Path) -> float:
    status = "document.querySelector('#bring-dialog [role=status]').textContent"
    page.evaluate(f"{status} = ''")
    began = time.perf_counter()
    page.locator('#bring-dialog [name="folder"]').set_input_files(folder)
    page.evaluate(f"until(() => !['', 'Importing.'].includes({status}))")
    elapsed, said = time.perf_counter() - began, page.evaluate(status)
    if said != f"Added {len(list(folder.iterdir()))} games.":
        raise SystemExit(said)
    return 1000 * elapsed
