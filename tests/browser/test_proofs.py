"""Proofs on the board: stepping, Why, and the loss."""

import re

import pytest
from playwright.sync_api import expect

from engine.formats.links.link import write_link
from tests.support.replays import careless_win
from tests.support.study import check_in_every_theme, marked

SUPPOSING = "*3**./*.4.1/***1."
WORDS_ARE_IN_VIEW = """(proof) => [proof.querySelector("p"), proof.querySelector("#proof-close")].every((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  const corners = [[left + 6, top + 6], [right - 6, bottom - 6]];
  return corners.every(([x, y]) => proof.contains(document.elementFromPoint(x, y)));
})"""
CELLS_ARE_IN_VIEW = """(cells) => cells.length && cells.every((cell) => {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === cell;
})"""
FRAME_AND_GAP = """(cell) => [getComputedStyle(cell).boxShadow, getComputedStyle(cell.parentNode).backgroundColor]
  .map((colour) => colour.match(/\\d+/g).slice(0, 3).reduce((sum, part) => sum + part / 3, 0))"""


def expect_proof(player, verdict, step):
    proof = player.page.locator("#proof")
    expect(proof).to_be_visible()
    expect(proof).to_have_attribute("data-verdict", verdict)
    expect(proof).to_have_attribute("data-step", str(step))
    return proof


def switch_why_on(player):
    player.page.click("#why")
    expect(player.page.locator("#why")).to_have_attribute("aria-pressed", "true")


def test_a_supposition_is_stepped_through_by_mouse_and_keys(player):
    page = player.visit(board=SUPPOSING).page
    page.click("#hint")
    page.click("#hint")
    proof = expect_proof(player, "safe", 0)
    steps, safe = int(proof.get_attribute("data-steps")), marked(player, "hint-safe")
    page.click("#proof-next")
    assert (marked(player, "hint-suppose"), marked(player, "hint-safe")) == (safe, [])
    expect(page.locator("#announcer")).to_contain_text(re.compile(rf"Step 1 of {steps}: .*Suppose.*row \d, column \d"))
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect_proof(player, "safe", 3)
    for _ in range(steps):
        page.keyboard.press(".")
    assert (marked(player, "hint-safe"), marked(player, "maybe-mine")) == (safe, [])
    page.keyboard.press(",")
    expect_proof(player, "safe", steps - 1)
    assert marked(player, "hint-clash")
    check_in_every_theme(player)
    page.keyboard.press("Escape")
    expect(proof).to_be_hidden()
    expect(page.locator(".cell:focus")).to_have_count(1)
    page.click("#hint")
    expect_proof(player, "safe", 0)
    page.click("#hint")
    expect(page.locator("#mine-" + safe[0])).to_have_class(re.compile("reveal"))


def test_why_explains_any_covered_cell_makes_no_move_and_assists(player):
    board = "1*.../11..*"
    page = player.visit(board=board).page
    switch_why_on(player)
    before = player.picture()
    for (row, col), verdict in (((0, 1), "mine"), ((1, 2), "safe"), ((0, 4), "either")):
        player.cell(row, col).click()
        proof = expect_proof(player, verdict, 1)
    expect(proof).to_contain_text("25%")
    with_mine, differing = marked(player, "maybe-mine"), marked(player, "differs")
    for theme in ("dark", "light"):
        page.evaluate("(theme) => document.documentElement.dataset.theme = theme", theme)
        frame, gap = page.locator(".differs:not(.clue-a)").first.evaluate(FRAME_AND_GAP)
        assert abs(frame - gap) > 128, theme
    page.click("#proof-next")
    assert "0-4" in with_mine
    assert sorted(set(with_mine) ^ set(marked(player, "maybe-mine"))) == differing
    player.flag(0, 1)
    assert (player.picture(), player.fired()) == (before, [])
    page.click("#why")
    expect(proof).to_be_hidden()
    player.point_at(0, 1)
    page.keyboard.press("w")
    expect_proof(player, "mine", 1)
    player.open(0, 1)
    assert player.fired()[-1][1]["assisted"]


def test_a_fold_opens_odds_stay_on_and_a_name_leads_to_its_lesson(player):
    page = player.visit(position="11x2x3/1H11H11H1HH/111111111HH").page
    switch_why_on(player)
    player.cell(0, 10).click()
    proof = expect_proof(player, "safe", 1)
    expect(proof).to_have_attribute("data-steps", "2")
    expect(page.locator('.hint-mine[data-odds="1"]')).to_have_count(3)
    page.click("#proof-unfold")
    expect(proof).to_have_attribute("data-steps", "4")
    expect(page.locator(".hint-mine")).to_have_count(1)
    page.keyboard.press(",")
    proof.get_by_role("link", name="Counting").click()
    expect(page).to_have_url(re.compile("learn=count"))
    expect(proof).to_be_hidden()


def test_the_marked_start_is_given_before_any_guess(player):
    page = player.visit(board="S..../...*./....*").page
    page.click("#hint")
    page.click("#hint")
    expect(player.cell(0, 0)).to_have_class(re.compile("hint-safe"))
    player.open(0, 4)
    page.click("#hint")
    expect(player.cell(0, 0)).to_have_class(re.compile("hint-safe"))
    player.open(1, 3)
    expect(player.message).to_contain_text("The marked start, at row 1, column 1, was safe.")


def test_one_press_explains_a_loss(player):
    page = player.visit(board="*.../11..").page
    player.open(0, 0)
    expect(player.message).to_contain_text("There was a provably safe cell")
    expect(page.locator("#hint")).to_have_attribute("aria-disabled", "true")
    player.press("Explain")
    proof = expect_proof(player, "either", 1)
    player.press("Safe cell")
    expect_proof(player, "safe", 0)
    assert marked(player, "hint-safe") == ["0-2"]
    page.click("#proof-close")
    expect(page.locator("#result")).to_be_visible()
    page.click("#why")
    expect_proof(player, "either", 1)
    page.click("#undo")
    expect(proof).to_be_hidden()
    expect(page.locator("[class*=hint-]")).to_have_count(0)
    expect(page.locator("#why")).to_have_attribute("aria-pressed", "false")


def test_a_count_says_why_the_counter_differs_until_the_mine_is_flagged(player):
    page = player.visit(board="1*.1*..").page
    page.click("#hint")
    page.click("#hint")
    proof = expect_proof(player, "safe", 0)
    expect(proof).to_contain_text("The counter still includes 1 proven mine that has no flag.")
    player.flag(0, 1)
    expect(proof).not_to_contain_text("counter")
    expect(proof).to_contain_text("Mines left: 1.")


def test_show_me_uses_the_idea_of_the_lesson(player):
    player.visit()
    for idea in ("1-2", "1-2-2-1"):
        player.go(f"learn={idea}").page.get_by_role("button", name="Show me").click()
        expect(expect_proof(player, "safe", 0).get_by_role("link")).to_have_text(f"{idea} pattern")


@pytest.mark.parametrize(("width", "height", "view"), [(320, 568, {}), (568, 320, {}), (320, 360, {"embed": ""})])
def test_the_words_and_the_step_are_in_view_on_a_small_screen(new_player, width, height, view):
    player = new_player(viewport={"width": width, "height": height}, has_touch=True, is_mobile=True)
    far_corner = "/".join(["." * 30] * 13 + ["." * 26 + "*..*", "." * 27 + "*.*", "." * 26 + "1121"])
    page = player.visit(board=far_corner, **view).page
    page.tap("#hint")
    page.tap("#hint")
    proof = expect_proof(player, "safe", 0)
    for _ in range(int(proof.get_attribute("data-steps")) + 1):
        assert proof.evaluate(WORDS_ARE_IN_VIEW)
        assert page.locator(".hint-clue").evaluate_all(CELLS_ARE_IN_VIEW)
        page.locator("#proof-next").tap(force=True)


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (320, 568)])
def test_the_review_shows_its_proof_in_view_and_why_works_in_a_replay(new_player, width, height):
    player = new_player(viewport={"width": width, "height": height})
    page = player.visit(link=write_link(careless_win())).page
    page.locator('#review [data-kind="needless"][aria-disabled="false"]').click()
    assert expect_proof(player, "safe", 0).evaluate(WORDS_ARE_IN_VIEW)
    assert page.locator(".hint-safe").evaluate_all(CELLS_ARE_IN_VIEW)
    switch_why_on(player)
    player.cell(0, 0).click()
    assert expect_proof(player, "either", 1).evaluate(WORDS_ARE_IN_VIEW)
