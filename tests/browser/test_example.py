"""The small example plays, from a checkout and from a built site."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.checkout import answer_cdn, served_checkout

CELLS = range(81)
# A second script shares the first one's names, so the example needs nothing for the tests' sake.
RUN = """(code) => new Promise((done) => {
  const script = Object.assign(document.createElement("script"), { type: "mpy", textContent: code });
  script.addEventListener("mpy:done", () => done(document.body.dataset.mines));
  document.body.append(script);
})"""


class Example:
    """The example's page, as a player sees it."""

    def __init__(self, player):
        self.page = player.page
        self.cells = self.page.locator("#board > div")
        self.page.goto(player.base + "examples/index.html")
        self.says("Mines left: 10")

    def says(self, text):
        expect(self.page.get_by_role("status")).to_have_text(text)

    def mines(self):
        return json.loads(self.page.evaluate(RUN, "document.body.dataset.mines = str(sorted(mines))"))

    def lay(self, mines):
        self.page.evaluate(RUN, f"mines.clear(); mines.update({mines})")

    def picture(self):
        letters = "(cells) => cells.map((cell) => cell.textContent || (cell.className === 'open' ? '0' : '.'))"
        return "".join(self.cells.evaluate_all(letters))


@pytest.fixture
def checkout(new_player):
    with served_checkout() as address:
        player = new_player(base=address)
        answer_cdn(player.page.context)
        yield Example(player)


def test_it_flags_floods_wins_and_loses(checkout):
    game, cells = checkout, checkout.cells
    game.lay([*range(18, 27), 80])  # a wall across the third row, and a corner
    cells.nth(18).click(button="right")
    cells.nth(18).click()
    game.says("Mines left: 9")
    cells.nth(0).click()
    assert game.picture() == "000000000" + "233333332" + "F" + "." * 62
    cells.nth(18).click(button="right")
    game.says("Mines left: 10")
    cells.nth(72).click()
    game.says("You won!")
    cells.nth(80).click()
    assert game.picture().endswith("000000011" + "00000001.")

    game.page.get_by_role("button", name="New game").click()
    assert game.picture() == "." * 81
    mines = game.mines()
    cells.nth(mines[0]).click()
    game.says("You lost.")
    cells.nth(min(set(CELLS) - set(mines))).click()
    assert game.picture() == "".join("*" if cell in mines else "." for cell in CELLS)


def test_keys_play_it_and_each_visit_has_another_board(checkout):
    mines = checkout.mines()
    assert len(mines) == 10
    checkout.page.reload()
    checkout.says("Mines left: 10")
    assert checkout.mines() != mines
    checkout.lay([0])
    for key in ("Tab", "f", "Tab", "Enter"):
        checkout.page.keyboard.press(key)
    assert checkout.picture() == "F1" + "." * 79


def test_a_site_serves_it_to_a_phone_and_asks_no_other_host(phone):
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    game = Example(phone)
    game.lay([0])
    game.cells.nth(1).tap()
    game.page.get_by_label("Tap to flag").tap()
    game.cells.nth(0).tap()
    assert game.picture() == "F1" + "." * 79
    tops = game.cells.evaluate_all("(cells) => cells.map((cell) => cell.offsetTop)")
    assert [tops.count(top) for top in set(tops)] == [9] * 9
    assert any(url.endswith("micropython.wasm") for url in asked)
    assert [url for url in asked if not url.removeprefix("blob:").startswith(phone.base)] == []
