"""No-guess deals, hints, odds and the bot, in the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.study import marked

PRESS_HINT_TO_THE_END = """async () => {
  const wrap = document.getElementById("mine-wrap");
  let guesses = 0;
  while (!["won", "lost"].includes(wrap.dataset.state)) {
    document.getElementById("hint").click();
    await new Promise((next) => setTimeout(next));
    guesses += wrap.querySelectorAll(".hint-guess").length;
  }
  return [wrap.dataset.state, guesses];
}"""
# Within the page, or a quick machine could give up on the deal before the key arrives.
ESCAPE_AT_FIRST_PROGRESS = """async () => {
  const [wrap, message, cell] = ["mine-wrap", "message", "mine-15-15"].map((id) => document.getElementById(id));
  cell.click();
  while (message.dataset.kind !== "progress") await new Promise((next) => setTimeout(next));
  const before = wrap.dataset.state;
  cell.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  while (wrap.dataset.state === before) await new Promise((next) => setTimeout(next));
  return [before, wrap.dataset.state, message.textContent];
}"""


def test_pressing_only_hint_wins_a_no_guess_game(player):
    player.visit(level="beginner")
    expect(player.page.locator("#deal")).to_have_text("No-guess")
    assert player.page.evaluate(PRESS_HINT_TO_THE_END) == ["won", 0]
    assert player.fired()[-1][1]["assisted"]


@pytest.mark.alike_on_pyodide
def test_pressing_only_hint_plays_a_perfect_no_guess_xmas_game_in_the_compact_view(player, runtime):
    player.visit("?embed&density=25&deal=no-guess&width=8&height=6&runtime=" + runtime)
    assert player.page.evaluate(PRESS_HINT_TO_THE_END) == ["won", 0]
    assert player.wrap.get_attribute("data-perfect") == ""


def test_three_presses_look_explain_and_move_and_a_wrong_flag_is_pointed_out(phone):
    page = phone.visit(board="*X*/121/000").page
    page.tap("#hint")
    expect(page.locator(".hint-clue").first).to_be_visible()
    clues = marked(phone, "hint-clue")
    assert marked(phone, "hint-safe") + marked(phone, "hint-mine") == []
    expect(page.locator(".hint-clue").first).to_have_accessible_name(re.compile("look here"))
    page.keyboard.press("h")
    assert (marked(phone, "hint-clue"), marked(phone, "hint-safe")) == (clues, ["0-1"])
    assert set(marked(phone, "hint-mine")) <= {"0-0", "0-2"}
    expect(phone.message).to_contain_text("flag")
    page.tap("#hint")
    phone.expect_state("won")
    expect(page.locator("[class*=hint-]")).to_have_count(0)


def test_where_nothing_is_provable_the_hint_and_the_loss_say_so(player):
    player.visit(board="*./11").page.click("#hint")
    expect(player.page.locator(".hint-guess")).to_have_count(1)
    expect(player.message).to_contain_text("50%")
    player.open(0, 0)
    expect(player.message).to_contain_text("No cell was provably safe")


@pytest.mark.alike_on_pyodide
def test_odds_follow_the_game_and_ignore_flags(player, runtime):
    def odds():
        return player.page.locator("[data-odds]").evaluate_all("(cells) => cells.map((cell) => +cell.dataset.odds)")

    player.visit(board="1..../.*..*", runtime=runtime).flag(0, 1)
    player.switch("Odds")
    expect(player.page.locator("[data-odds]")).to_have_count(9)
    assert odds() == pytest.approx([1 / 3, 1 / 6, 1 / 6, 1 / 6, 1 / 3, 1 / 3, 1 / 6, 1 / 6, 1 / 6])
    player.open(1, 0)
    expect(player.cell(0, 1)).to_have_attribute("data-odds", "0.5")
    player.switch("Odds")
    assert odds() == []


def test_a_switch_left_on_is_mentioned_assists_only_once_it_shows_something_and_spares_the_daily(player):
    player.visit(width=3, height=3, mines=0).switch("Peek")
    for switch_off in (False, True):
        player.page.click("#new-game")
        expect(player.message).to_contain_text("Peek is on")
        if switch_off:
            player.switch("Peek")
            expect(player.message).to_have_text("Open any cell. From there, logic alone clears the board.")
        player.open(0, 0)
        assert player.fired()[-1][1]["assisted"] is not switch_off
    player.switch("Peek")
    player.page.evaluate("location.hash = 'daily'")
    expect(player.page.locator(".start")).to_be_visible()
    expect(player.page.locator(".mine")).to_have_count(0)


def test_the_ringed_start_shows_no_risk(player):
    player.visit(board="S../..*").switch("Odds")
    expect(player.page.locator("[data-odds]")).to_have_count(5)
    expect(player.cell(0, 0)).to_have_accessible_name("covered, start here, row 1, column 1")


def test_a_position_opens_with_odds_and_hints(player):
    page = player.visit(position="4x3x2/HHHH/1211/0000").page
    expect(player.cell(0, 0)).to_have_attribute("data-odds", "1")
    expect(player.cell(0, 1)).to_have_attribute("data-odds", "0")
    page.click("#hint")
    page.click("#hint")
    expect(page.locator('.hint-safe[data-odds="0"]')).to_have_count(1)
    page.click("#new-game")
    player.open(4, 4)
    expect(page.locator("[data-odds]")).to_have_count(0)


def test_the_bot_can_be_stopped_and_goes_on_to_win(player):
    player.page.clock.install()
    player.visit(width=12, height=12, mines=24, seed="bot").from_menu("Watch the bot")
    player.expect_state("playing")
    player.press("Stop")
    stopped = player.picture()
    player.page.clock.run_for(1000)
    assert player.picture() == stopped
    player.from_menu("Watch the bot")
    player.expect_state("won", timeout=90_000)


def test_dealing_shows_progress_can_be_cancelled_and_never_passes_off_a_guessing_board(player):
    page = player.visit(width=30, height=30, mines=898, first="safe", seed="dense").page
    assert page.evaluate(ESCAPE_AT_FIRST_PROGRESS) == ["dealing", "ready", ""]
    player.visit(width=2, height=2, mines=1, first="safe").cell(0, 0).click()
    expect(player.message).to_have_attribute("data-kind", "error")
    assert (page.locator(".reveal").count(), player.fired()) == (0, [])
    player.press("Play a random board")
    player.expect_state("playing")
    expect(page.locator("#deal")).to_have_text("Random")
    player.reload().expect_state("paused")
    page.click("#new-game")
    expect(page.locator("#deal")).to_have_text("No-guess")
