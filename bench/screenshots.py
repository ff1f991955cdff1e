"""Reading an Expert screenshot in the page, on MicroPython. The pictures are drawn here."""

from __future__ import annotations

from base64 import b64encode
from io import BytesIO
from statistics import median

from playwright.sync_api import Page

from tests.support.screenshots import played_rows, screenshot

from . import report
from .page import open_page, served, traced_tasks

MAX_MS = 3000
MAX_TASK_MS = 100
ROUNDS = 3
CELL_SIDES = (24, 80)  # pixels: on a plain screen, and on a large, fine one

MAKE_FILE = """(base64) => {
  window.file = new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], "screenshot.png");
}"""
# Drops that file on the page. Gives the time until its reading is painted, and the rows, if there are any.
DROP_FILE = """async () => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  const began = performance.now();
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  await until(() => document.querySelector("#reading, #outline"));
  return [(await painted()) - began, document.querySelector("#reading")?.dataset.rows];
}"""


def main() -> None:
    report.heading("An Expert screenshot in the page, on MicroPython, with the fetching of its code")
    rows = played_rows(30, 16, 99, clicks=40)
    with served() as (browser, server):
        for side in CELL_SIDES:
            picture, times, longest = screenshot(rows, side=side), [], []
            picture.save(file := BytesIO(), "PNG")
            for _round in range(ROUNDS):
                page = open_page(browser, server.url)
                _prepare(page, file.getvalue())
                with traced_tasks(browser, page) as tasks:
                    time, read = page.evaluate(DROP_FILE)
                page.close()
                assert read == "/".join(rows), "the picture was misread"
                times.append(time)
                longest.append(max(tasks))
            size = f"{picture.width} by {picture.height} pixels"
            report.absolute(f"From the drop to the reading, {size}", median(times), "ms", MAX_MS)
            report.absolute("Its longest task", median(longest), "ms", MAX_TASK_MS)


def _prepare(page: Page, data: bytes) -> None:
    page.evaluate(MAKE_FILE, b64encode(data).decode())
    page.evaluate("rest(500)")  # for what the page fetches once it is playable
