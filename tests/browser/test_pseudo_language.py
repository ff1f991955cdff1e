"""Tours every screen in a pseudo-language, and shows the English that escaped the catalogue."""

import re

import pytest
from playwright.sync_api import expect

from engine.formats.links.link import write_link
from tests.support import checker
from tests.support.player import LOAD_MS
from tests.support.pseudo import pseudo
from tests.support.replays import careless_win, dawdling_game, file_of
from tests.support.screenshots import screenshot
from tests.support.stored import dealt_layout
from tests.support.study import drop, paste

from .test_coach import give_games
from .test_puzzles import cells_that_are, unproven
from .test_screenshots import ROWS, saved

# Notes all that could ever be read or heard, shown or not. Fields, code and language names are in no language of ours.
LISTEN = """{
  const exempt = "script, style, noscript, textarea, code, kbd, pre, .cm-editor, [translate=no], body [lang]";
  const worded = ["title", "aria-label", "aria-valuetext", "aria-roledescription", "placeholder", "alt"];
  const listen = () => {
    words.add(document.title);
    for (const element of document.querySelectorAll("body *")) {
      if (element.closest(exempt)) continue;
      for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) words.add(node.data);
      for (const name of worded) words.add(element.getAttribute(name) ?? "");
    }
  };
  window.words = new Set();
  new MutationObserver(listen).observe(document, { subtree: true, childList: true, attributeFilter: worded });
  listen();
}"""
# Names, capitals such as CSV, file endings and addresses.
NO_LANGUAGE = r"Surefoot|Python|Tatham|Arbiter|ZiNi|English|Deutsch|\b[\dA-Z/]+s?\b|https?:\S+|\S*\.\w+"
PUZZLE = "board=*.*/121/000"


class Tour:
    """A walk through the screens, which notes what it sees."""

    def __init__(self, player):
        self.player = player
        self.page = player.page

    def see(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()

    def go(self, fragment, selector):
        self.player.go(fragment)
        self.see(selector)

    def click(self, selector, then):
        self.page.click(selector)
        self.see(then)

    def press(self, label, then):
        self.player.press(pseudo(label))
        self.see(then)

    def menu(self, label, then):
        self.player.from_menu(pseudo(label))
        self.see(then)

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog[open]")).to_have_count(0)


def play(tour):
    tour.go("level=mini&seed=tour", "#mine-9-4")
    tour.click("#mine-2-2", "[data-state=playing]")
    tour.click("#pause", "#resume")
    tour.page.click("#resume")
    tour.go("board=*.*./1211/0000", "[data-state=ready]")
    tour.click("#hint", "#message[data-kind=hint]")
    tour.click("#hint", "#proof")
    tour.page.click("#why")
    tour.click("#mine-0-0", "#proof[data-verdict=mine]")
    tour.page.click("#why")
    tour.click("#mine-0-0", "[data-state=lost]")
    tour.go(PUZZLE, "[data-state=ready]")
    tour.click("#mine-0-1", "#result")
    tour.menu("Review this game", "#viewer-panel")
    tour.go("game=xmas&width=4&height=4", "#score")
    tour.menu("Watch the bot", "#result")
    paste(tour.player, "вздор")
    tour.see("[data-kind=error]")


def dialogs(tour):
    tour.go(PUZZLE, "[data-state=ready]")
    tour.player.open(0, 1)
    for label in ("Statistics", "Games in progress", "Share", "Open a file", "Your data", "Settings", "How to play"):
        tour.menu(label, "dialog[open]:not(#menu-dialog)")
        tour.close()
    tour.page.locator("#mine-wrap").press("?")
    tour.see("#keys-dialog")
    tour.close()
    tour.click("#level", "#levels-dialog")
    tour.press("Custom", "#custom-dialog")


def study(tour):
    tour.go("position=3x3x2/HHH/121/000", "#analysis-panel")
    tour.go(f"link={write_link(careless_win())}", "#viewer-panel")
    tour.press("Save", "#save-as-dialog")
    tour.close()
    tour.page.locator("#timeline input").fill("1")
    tour.press("Play on from here", "#practice-panel")
    paste(tour.player, "xxx\n121\n000")
    tour.see("#grid-dialog")
    tour.close()
    tour.menu("Board editor", "#editor-panel")
    tour.menu("Write a bot", "#bot-panel")
    tour.press("Score", "#bot-score")


def learn(tour):
    tour.click("#learn", "#lessons")
    tour.go("learn=mines", "#learn-panel")
    tour.go("drill=1-2-1&seed=tour", "[data-task=open]")
    tour.go(f"{PUZZLE}&task=safe", "#task-panel")
    tour.click("#mine-0-0", "#proof")
    tour.click("#daily", "#mine-15-15")
    tour.click("#daily-bar button", "#daily-dialog")


def puzzles(tour):
    tour.go("puzzle", "#rating")
    tour.see("[data-task=open]")
    tour.click("#pencil", "#pencil[aria-pressed=true]")
    tour.page.click("#pencil")
    tour.player.open(*cells_that_are(tour.player, unproven)[0])
    tour.see("#proof[data-verdict=either]")
    tour.player.open(*cells_that_are(tour.player, checker.is_safe)[0])
    tour.see("#proof[data-verdict=safe]")
    tour.go("puzzle=rush", "#rush-start")
    tour.click("#rush-start", "#rush-clock")
    for mistakes in "123":
        tour.page.wait_for_timeout(1000)  # a press that comes sooner is ignored
        tour.player.open(*cells_that_are(tour.player, unproven)[0])
        expect(tour.page.locator("#rush-result" if mistakes == "3" else "#message")).to_contain_text(mistakes)
    tour.see("#rush-result")
    tour.click("#rush-missed", "#series-status")


def solve(tour):
    tour.click("#solve", "#invitation")
    tour.press("Try an example", "#proof")
    tour.click("#mine-3-1", "#pad")
    tour.click("#solve", "#invitation")
    tour.press("Type it in", "#solve-size")
    drop(tour.player, "picture", saved(screenshot(ROWS, side=40)))
    tour.page.wait_for_selector("#reading", timeout=LOAD_MS)
    tour.press("Adjust the grid", "#outline")
    tour.press("Read it again", "#reading")
    tour.click("#reading-accept", "#mine-4-6:last-child[data-odds]")


def coach(tour):
    tour.go("level=intermediate&deal=random", "#mine-15-15")
    give_games(tour.player, 0, wastes=25, slow={"wasted": 300})
    tour.page.evaluate(LISTEN)
    tour.player.open(8, 8)
    tour.player.open(*divmod(dealt_layout(tour.player).index(1), 16))
    tour.see("#result")
    tour.press("See what to train", "#advice-card button")
    tour.see("#plot canvas")
    tour.press("Play with wasted clicks marked", "[data-state=ready]")
    tour.menu("Your data", "dialog[open]:not(#menu-dialog)")
    tour.press("Bring your history", "#bring-dialog")
    files = {"win.evf": file_of(careless_win(), ".evf"), "cut.avf": b"4", "notes.txt": b""}
    chosen = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    tour.page.set_input_files("#bring-dialog [name=replays]", chosen)
    tour.see("#bring-dialog li")
    expect(tour.page.locator("#bring-dialog progress")).to_be_hidden()
    tour.go(f"link={write_link(dawdling_game())}", "#split li")


def english_in(words):
    return sorted(text for text in words if re.search("[A-Za-z]{3}", re.sub(NO_LANGUAGE, "", text)))


@pytest.mark.parametrize("walk", [play, dialogs, study, learn, puzzles, solve, coach], ids=lambda walk: walk.__name__)
def test_no_english_escapes(new_player, pseudo_pages, walk):
    player = new_player(base=pseudo_pages.url, locale="ru").visit()
    player.page.evaluate(LISTEN)
    walk(Tour(player))
    words = player.page.evaluate("[...words]")
    assert pseudo("Hint") in map(str.strip, words)
    assert not english_in(words), "\n".join(english_in(words))


def test_english_is_told_from_names_and_files():
    assert english_in(["Open " + pseudo("it"), pseudo("Save") + " CSV, a.mine, 3BV/s"]) == ["Open " + pseudo("it")]
