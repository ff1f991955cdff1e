"""How long Next takes to show a puzzle in the page, on MicroPython, against Pyodide in the same run."""

from __future__ import annotations

from statistics import median

from . import report
from .page import open_page, served

PUZZLES = {"micropython": 20, "pyodide": 5}  # at each address
ADDRESSES = ("puzzle", "puzzle=1", "puzzle=5", "puzzle=9")
LIMIT_MS = 100
# After an answer, it waits as briefly as a quick player does. Timed from Next until the puzzle has been painted.
NEXT_PUZZLE = """async () => {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const until = async (selector) => { while (!document.querySelector(selector)) await frame(); };
  await until('#mine-wrap[data-task="solved"]');
  await new Promise((resolve) => setTimeout(resolve, 300));
  const began = performance.now();
  document.getElementById("next-task").click();
  await until('#mine-wrap[data-task="open"]');
  await frame();
  return performance.now() - began;
}"""


def main() -> None:
    report.heading("The next puzzle in the page, on MicroPython")
    times: dict[str, dict[str, list[float]]] = {}
    with served() as (browser, server):
        for runtime, count in PUZZLES.items():
            times[runtime] = {address: [] for address in ADDRESSES}
            for address, each in times[runtime].items():
                page = open_page(browser, f"{server.url}?runtime={runtime}&seed=a&{address}")
                for _puzzle in range(count):
                    page.click("#show-me")
                    page.locator(".hint-safe").first.click()
                    each.append(page.evaluate(NEXT_PUZZLE))
                page.close()
    for address, each in times["micropython"].items():
        note = f"median {median(each):.0f} ms"
        report.absolute(f"Slowest of {len(each)}: {address}", max(each), "ms", LIMIT_MS, note)
    ours, pyodide = [median(ms for each in by_address.values() for ms in each) for by_address in times.values()]
    report.ratio("The median puzzle", ours, pyodide, "Pyodide")
