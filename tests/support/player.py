"""Drives the page as a player does, through the names that the public surface promises."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

LOAD_MS = 300_000  # only a hang takes longer: on a starved machine Pyodide has needed over 90 s
RECORD_EVENTS = """
window.fired = [];
for (const name of ["start", "mark", "end"])
  addEventListener(`surefoot:${name}`, (event) => fired.push([name, event.detail]));
"""
GO = """(fragment) => new Promise((arrived) => {
  addEventListener("hashchange", () => arrived());
  location.hash = fragment;
})"""
PICTURE = """(wrap) => {
  const letter = ({ classList: has, textContent }) =>
    has.contains("boom") ? "!" : has.contains("wrong") ? "X" : has.contains("mark") ? "F" : has.contains("mine") ? "*"
    : has.contains("coal") ? "C" : has.contains("present") ? "P" : has.contains("reveal") ? textContent || "0" : ".";
  return [...wrap.children].map((cell, i) => (i && cell.dataset.col === "0" ? "/" : "") + letter(cell)).join("");
}"""


class Player:
    """A player at one page."""

    def __init__(self, page, base):
        self.page = page
        self.base = base
        self.wrap = page.locator("#mine-wrap")
        self.message = page.locator("#message")
        self.errors = []
        self._allowed = []
        page.set_default_navigation_timeout(LOAD_MS)
        page.add_init_script(RECORD_EVENTS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def allow_errors(self, text):
        """Let errors that hold this text pass, whenever they come. Failed fetches arrive in their own time."""
        self._allowed.append(text)

    def unexpected_errors(self):
        return [error for error in self.errors if not any(text in error for text in self._allowed)]

    def visit(self, address="", **parameters):
        self.page.goto(self.base + address + ("?" + urlencode(parameters) if parameters else ""))
        return self.loaded()

    def go(self, fragment):
        """Change the address's fragment, which costs far less than a visit."""
        self.page.evaluate(GO, fragment)
        return self

    def reload(self):
        self.page.reload()
        return self.loaded()

    def loaded(self):
        self.page.wait_for_selector('#mine-wrap:not([data-state="loading"])', state="attached", timeout=LOAD_MS)
        return self

    def cell(self, row, col):
        return self.page.locator(f"#mine-{row}-{col}")

    def centre(self, row, col):
        box = self.cell(row, col).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def point_at(self, row, col):
        self.page.mouse.move(*self.centre(row, col))

    def open(self, row, col):
        self.cell(row, col).click()
        expect(self.wrap).not_to_have_attribute("data-state", "dealing")

    def flag(self, row, col):
        self.cell(row, col).click(button="right")

    def press(self, name):
        """Press the visible button whose name starts so."""
        self.page.get_by_role("button", name=re.compile("^" + re.escape(name))).last.click()

    def from_menu(self, name):
        self.page.click("#menu")
        # Off centre: a quick click on a button that opens in the very same place would be half of a double click.
        self.page.locator("#menu-dialog").get_by_role("button", name=name).click(position={"x": 16, "y": 8})

    def switch(self, name):
        self.page.click("#menu")
        self.page.locator("#menu-dialog").get_by_role("switch", name=name).click()
        self.page.keyboard.press("Escape")

    def picture(self):
        """The board as text: . covered, F flag, X wrong flag, * mine, ! the fatal one, C and P dug up."""
        return self.wrap.evaluate(PICTURE)

    def fired(self):
        return self.page.evaluate("fired")

    def expect_state(self, state, timeout=None):
        expect(self.wrap).to_have_attribute("data-state", state, timeout=timeout)
