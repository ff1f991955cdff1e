"""Grades and fair guesses in the page, and the dialogs that choose them."""

import re

import pytest
from playwright.sync_api import expect

from engine.core.work import finish
from engine.solver.inference.deduce import safe_cells
from tests.support.fair_games import guesses, judge_and_open, opened_session
from tests.support.pictures import picture

FORGIVEN = "No cell was provably safe, so that guess was forgiven."
# Clicks twice, or presses Escape, before the first click is judged. A racing clock ends every slice at once.
HURRY = """([guess, next]) => {
  const wrap = document.getElementById("mine-wrap");
  let time = performance.now();
  performance.now = () => (time += 10);
  wrap.children[guess].click();
  delete performance.now;
  const state = wrap.dataset.state;
  if (next === null) wrap.children[guess].dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  else wrap.children[next].click();
  return state;
}"""


def radio(player, name):
    return player.page.get_by_role("radio", name=name)


def test_the_level_dialog_chooses_the_deal_and_the_grade(player):
    page = player.visit().page
    page.click("#level")
    expect(page.locator("#deals summary")).to_have_text("No guessing · any logic")
    expect(radio(player, "Hard")).to_be_hidden()
    page.click("#deals summary")
    radio(player, "Strict").check()
    radio(player, "Hard").check()
    expect(radio(player, "No-guess")).to_be_checked()
    player.press("Intermediate")
    assert page.url.endswith("#level=intermediate&logic=hard")
    page.click("#level")
    expect(page.locator("#deals summary")).to_have_text("No guessing · logic: Hard")
    expect(radio(player, "Hard")).to_be_checked()
    radio(player, "Forgiving").check()
    expect(radio(player, "Any Whatever")).to_be_checked()
    player.press("Play")
    assert page.url.endswith("#deal=forgiving&level=intermediate")
    player.reload().page.click("#level")  # it has stayed unfolded
    page.get_by_role("switch", name="Xmas").check()
    expect(page.locator("#xmas-levels")).to_contain_text("Logic alone finds them.")
    player.press("Normal")
    assert page.url.endswith("#deal=no-guess&level=normal")


def test_the_custom_dialog_selects_its_width_and_keeps_what_was_typed(player):
    page = player.visit(level="expert").page
    player.open(8, 8)
    page.click("#level")
    page.press("#deals summary", "Enter")
    radio(player, "Strict").check()
    player.press("Custom Any")
    for key in ("1", "2", "Tab", "1", "4", "Enter"):
        page.keyboard.press(key)
    player.press("Cancel")
    expect(page.locator("#custom-dialog")).to_be_visible()
    page.keyboard.press("Escape")
    page.click("#level")
    radio(player, "Random").check()
    player.press("Custom Any")
    player.press("Play")
    player.press("Leave it")
    assert page.url.endswith("#deal=random&height=14&mines=99&width=12")


def test_a_grade_is_dealt_as_the_engine_deals_it(player):
    player.visit(level="expert", logic="hard", seed="a").open(0, 0)
    assert player.picture() == picture(opened_session(0, "a", level="expert", logic="hard").game)
    expect(player.page.locator("#deal")).to_have_text("Logic: Hard")


def test_a_grade_that_is_not_found_says_so_and_offers_the_nearest(player):
    player.visit(width=1, height=3, mines=1, first="safe", logic="evil").open(0, 0)
    expect(player.message).to_contain_text("No board of the grade Evil was found")
    assert player.picture() == "././."
    player.press("Play it as")
    expect(player.cell(0, 0)).to_contain_class("reveal")
    expect(player.page.locator("#deal")).not_to_contain_text("Evil")


@pytest.mark.alike_on_pyodide
def test_a_forced_guess_is_forgiven_through_an_undo_and_a_reload(player, runtime):
    settings = {"width": 3, "height": 2, "mines": 3, "first": "safe", "deal": "forgiving"}
    session = opened_session(1, "a", **settings)
    mine = guesses(session.game, 1)[0]
    judge_and_open(session, mine)
    assert not session.game.outcome
    player.visit(seed="a", runtime=runtime, **settings).open(0, 1)
    for back in (lambda: player.page.click("#undo"), lambda: player.reload().page.click("#resume")):
        player.open(*divmod(mine, 3))
        expect(player.message).to_have_text(FORGIVEN)
        assert player.picture() == picture(session.game)
        back()
    assert player.picture() == picture(session.game)


def test_a_strict_loss_says_first_that_it_is_lost_and_why(player):
    game = opened_session(40, "a", deal="strict").game
    player.visit(deal="strict", seed="a").open(4, 4)
    player.open(*game.grid.place(guesses(game, 0)[0]))
    player.expect_state("lost")
    card = player.page.locator("#result")
    expect(card).to_contain_text(re.compile("You hit a mine.*a needless guess is always a mine.*provably safe cell"))
    expect(card).to_be_visible()
    player.press("Explain")
    player.press("Safe cell")
    assert player.message.bounding_box()["width"] > 100, "the loss is still told while the proof hides the card"
    expect(player.page.locator("#proof")).to_have_attribute("data-verdict", "safe")
    shown = player.page.locator(".hint-safe").first.get_attribute("id")
    assert game.grid.cell(*map(int, shown.split("-")[1:])) in finish(safe_cells(game.position()))


def test_a_slow_ruling_can_be_cancelled_and_loses_no_later_click(player):
    settings = {"width": 70, "height": 70, "mines": 500, "deal": "forgiving"}
    session = opened_session(0, "a", **settings)
    guess, safe = guesses(session.game, 0)[0], finish(safe_cells(session.game.position()))[-1]
    player.visit(seed="a", **settings).expect_state("ready")
    player.cell(0, 0).click()
    player.expect_state("playing")
    assert player.page.evaluate(HURRY, [guess, None]) == "dealing"
    player.expect_state("playing")
    assert player.picture() == picture(session.game)
    assert player.page.evaluate(HURRY, [guess, safe]) == "dealing"
    player.expect_state("playing")
    for cell in (guess, safe):
        judge_and_open(session, cell)
    assert player.picture() == picture(session.game)
