"""Measures a page's first load."""

from __future__ import annotations

from typing import NamedTuple

from playwright.sync_api import Browser

MAX_BYTES = 360_000
MAX_SINGLE_FILE = 1_100_000
# Runs before each page. The time is taken at the first frame after the board is ready.
WATCH = """
let shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
  .observe({ type: "layout-shift", buffered: true });
window.loaded = new Promise((resolve) => {
  new MutationObserver(([{ target }]) => {
    if (target.dataset.state !== "ready") return;
    requestAnimationFrame(() => setTimeout(() => {
      const ms = performance.now();
      const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
      const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
      setTimeout(() => resolve([ms, bytes, files.length, shift]), 100);
    }));
  }).observe(document, { subtree: true, attributeFilter: ["data-state"] });
});
"""


class Load(NamedTuple):
    """What a first load cost, and how far its layout shifted."""

    ms: float
    bytes: int
    requests: int
    shift: float


def cold_load(browser: Browser, address: str, link: dict[str, int] | None = None) -> Load:
    """Load a page in a new profile."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        if link:
            session = context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", link)
        page.goto(address)
        page.wait_for_selector('#mine-wrap[data-state="ready"]', state="attached", timeout=90_000)
        return Load(*page.evaluate("loaded"))
