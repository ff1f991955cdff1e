"""What the benchmarks in the page share."""

from __future__ import annotations

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from engine.cli.serve import SiteServer
from engine.site.assemble import Site, make_site
from tests.support.chromium import launch

# `until(test)` waits for a change to the page that makes a test true; `painted()` for the end of the next frame.
HELPERS = """
window.wrap = () => document.getElementById("mine-wrap");
window.rest = (ms) => new Promise((done) => setTimeout(done, ms));
window.painted = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(performance.now());
  port2.postMessage(0);
}));
window.until = (test) => new Promise((done) => {
  if (test()) return done();
  const watch = new MutationObserver(() => test() && done(watch.disconnect()));
  watch.observe(document, { subtree: true, attributes: true, childList: true });
});
window.memory = null;
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (...args) => {
    const made = await original(...args);
    window.memory ??= (made.instance ?? made).exports.memory;
    return made;
  };
}
"""


@contextmanager
def served(site: Site | None = None) -> Iterator[tuple[Browser, SiteServer]]:
    with SiteServer(site or make_site(), 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield launch(playwright), server
        server.shutdown()


def open_page(browser: Browser, address: str) -> Page:
    """A playable page in a new profile."""
    page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
    page.add_init_script(HELPERS)
    page.goto(address)
    wait_until_playable(page)
    return page


def wait_until_playable(page: Page) -> None:
    page.wait_for_selector('#mine-wrap:not([data-state="loading"])', state="attached", timeout=90_000)


@contextmanager
def traced_tasks(browser: Browser, page: Page) -> Iterator[list[float]]:
    """Yield a list that afterwards holds the milliseconds of every task on the page's main thread."""
    tasks: list[float] = []
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline", "blink.user_timing"])
    page.evaluate("void performance.mark('this page')")
    yield tasks
    events = json.loads(browser.stop_tracing())["traceEvents"]
    thread = next((event["pid"], event["tid"]) for event in events if event["name"] == "this page")
    ours = [event for event in events if (event["pid"], event["tid"]) == thread]
    tasks += [event["dur"] / 1000 for event in ours if event["name"] == "RunTask" and "dur" in event]
