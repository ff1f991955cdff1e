"""Times clicks on the board, each until its handler has drawn it, or until the deal that it began is drawn."""

from __future__ import annotations

from playwright.sync_api import Page

NEW_GAME = """async (address) => {
  location.hash = address;
  await rest(30);
  await until(() => wrap().dataset.state === "ready");
  await rest(30);
}"""
CLICK = """async (cells) => {
  const times = [];
  for (const cell of cells) {
    const began = performance.now();
    wrap().children[cell].click();
    if (wrap().dataset.state === "dealing") await until(() => wrap().dataset.state !== "dealing");
    times.push(performance.now() - began);
    if (!wrap().children[cell].matches(".reveal, .boom")) throw new Error("the click opened nothing");
    if (wrap().dataset.state === "lost") document.getElementById("undo").click();
    await rest(0);
  }
  return times;
}"""


def time_clicks(page: Page, address: str, cells: list[int]) -> list[float]:
    """Return the time of each click, in a new game at that address. A loss is taken back."""
    page.evaluate(NEW_GAME, address)
    return list(page.evaluate(CLICK, cells))
