"""Dealing and hints in the page, on MicroPython, with the whole app loaded."""

from __future__ import annotations

from statistics import median

from . import report
from .page import open_page, served, traced_tasks

# What is dealt, its address, its first cell, how many deals, and the most that their median may take.
DEALS = (
    ("30 by 16, 170 mines", "width=30&height=16&mines=170", "mine-8-15", 31, 500),
    ("100 by 100, 2,000 mines", "width=100&height=100&mines=2000", "mine-5-5", 11, 500),
    ("Xmas at density 25", "density=25&deal=no-guess", "mine-6-8", 31, 200),
)
HINT_GAMES = 5
DEAL = """async ([settings, id, seed]) => {
  location.hash = `${settings}&seed=${seed}`;
  await rest(50);
  await until(() => wrap().dataset.state === "ready");
  await rest(50);
  const cell = document.getElementById(id);
  const began = performance.now();
  cell.click();
  if (settings.includes("density")) cell.click();
  await until(() => wrap().dataset.state !== "dealing");
  if (!cell.classList.contains("reveal")) throw new Error("no board was dealt");
  return performance.now() - began;
}"""
HINTS = """async (seed) => {
  location.hash = `level=expert&seed=${seed}`;
  await rest(100);
  const [hint, message] = ["hint", "message"].map((id) => document.getElementById(id));
  const times = [];
  while (wrap().dataset.state !== "won") {
    const began = performance.now();
    hint.click();
    await until(() => message.dataset.kind === "hint");
    times.push(performance.now() - began);
    hint.click();
    hint.click();
    await until(() => wrap().dataset.state !== "dealing");
    await rest(0);
  }
  return times;
}"""


def main() -> None:
    report.heading("No-guess deals and hints in the page, on MicroPython")
    with served() as (browser, server):
        page = open_page(browser, server.url)
        hints = [ms for seed in range(HINT_GAMES) for ms in page.evaluate(HINTS, seed)]
        note = f"median {median(hints):.1f} ms; the first of {len(hints)} fetches its code, in {hints[0]:.0f} ms"
        report.absolute("A hint on Expert, 99th percentile", report.percentile(hints, 0.99), "ms", 100, note)
        for name, settings, cell, count, limit in DEALS:
            page.evaluate(DEAL, [settings, cell, "untimed: it makes the cells"])
            with traced_tasks(browser, page) as tasks:
                times = [page.evaluate(DEAL, [settings, cell, seed]) for seed in range(count)]
            report.absolute(f"{name}: median deal", median(times), "ms", limit, f"slowest {max(times):.0f} ms")
            slices = [ms for ms in tasks if ms >= 1]  # the browser's own tiny tasks would flatter the figure
            note = f"of {len(slices)} tasks of 1 ms or more; longest {max(slices):.0f} ms"
            report.absolute(f"{name}: 99th percentile slice", report.percentile(slices, 0.99), "ms", 50, note)
        report.absolute(
            "The interpreter's memory afterwards", page.evaluate("memory.buffer.byteLength") / 1e6, "MB", 64
        )
