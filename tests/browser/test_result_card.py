"""The card at the end of a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.stored import dealt_layout

PAIR = ".*.*./11211/00000"
WATCH_SHIFTS = """
window.shifts = [];
new PerformanceObserver((list) => {
  for (const { sources } of list.getEntries()) shifts.push(sources.map(({ node }) => node?.id || node?.nodeName));
}).observe({ type: "layout-shift", buffered: true });
"""
OPEN_ALL = """(cells) => cells.forEach((index) => document.getElementById("mine-wrap").children[index].click())"""
SKIP_TIME = "(ms) => { const now = performance.now.bind(performance); performance.now = () => now() + ms; }"


def figures(player):
    page = player.page
    if page.locator("#result [aria-expanded]").get_attribute("aria-expanded") == "false":
        press(player, "Figures")
    expect(page.locator("#result .value").last).to_be_attached()
    expect(page.locator("#result dl")).not_to_contain_text("\u2026")
    return dict(zip(*(page.locator(f"#result {name}").all_inner_texts() for name in ("dt", ".value"))))


def press(player, name):
    player.page.locator("#result").get_by_role("button", name=name).click()


def finish(player, seconds=0, lose=False):
    """Play a dealt game to its end, by looking up its mines."""
    player.open(4, 4)
    layout = dealt_layout(player)
    player.page.evaluate(SKIP_TIME, seconds * 1000)
    player.page.evaluate(OPEN_ALL, [cell for cell, mine in enumerate(layout) if bool(mine) == lose])
    expect(player.page.locator("#result")).to_have_attribute("data-outcome", "lost" if lose else "won")


@pytest.mark.alike_on_pyodide
def test_a_win_has_its_figures_and_leads_on(player, runtime):
    card = player.visit(board=PAIR, runtime=runtime).page.locator("#result")
    for col in (2, 0, 4):
        player.open(0, col)
    expect(card.locator(".primary")).to_contain_text("Today's daily")
    expect(card).not_to_contain_text("3BV")
    shown = figures(player)
    assert list(shown) == ["3BV", "3BV/s", "Efficiency", "RQP", "Guesses", "Logic"], "open cells, so no ZiNi"
    assert (shown["Guesses"], shown["Logic"]) == ("0", "Medium")
    expect(card).to_contain_text("Assisted")
    expect(card.get_by_role("button")).to_have_text(["Again", re.compile("daily"), "Review", "Share", "Figures"])
    press(player, "Share")
    expect(player.page.locator("#share-dialog")).to_be_visible()
    player.page.keyboard.press("Escape")
    press(player, "Review")
    expect(player.page.locator("#viewer-panel")).to_be_visible()
    expect(card).to_be_hidden()
    player.press("Back to game")
    press(player, "Again")
    player.expect_state("ready")
    expect(card).to_be_hidden()
    expect(player.page.locator(".cell:focus")).to_have_count(1)
    player.reload()
    for col in (2, 0, 4):
        player.open(0, col)
    expect(card).to_contain_text("3BV cleared each second")
    press(player, "Today's daily")
    expect(player.page).to_have_url(re.compile("daily"))


def test_a_loss_says_why_can_be_undone_and_leads_to_a_lesson(player):
    card = player.visit(board=PAIR).page.locator("#result")
    player.open(0, 2)
    player.open(0, 1)
    expect(card).to_contain_text("provably safe cell")
    assert figures(player)["Guesses"] == "1"
    press(player, "Explain")
    expect(player.page.locator("#proof")).to_have_attribute("data-verdict", "mine")
    player.page.click("#proof-close")
    player.page.click("#undo")
    player.expect_state("playing")
    expect(card).to_be_hidden()
    player.open(0, 1)
    press(player, "Lesson: ")
    expect(player.page).to_have_url(re.compile("learn=[^&]"))


def test_a_challenge_outlasts_a_reload_and_only_its_first_try_counts(player):
    page = player.visit(board=PAIR, beat="941.2").page
    player.open(0, 2)
    player.reload().press("Resume")
    expect(page.locator("#prompt")).to_have_text("Beat 941.2 s")
    for columns, words in (((0, 4), "You beat the challenge by"), ((2, 0, 4), "a repeat does not count")):
        for col in columns:
            player.open(0, col)
        expect(page.locator("#result")).to_contain_text(words)
        player.reload()
    page.click("#new-game")
    expect(page.locator("#prompt")).to_be_hidden()
    assert "beat" not in page.url


def test_an_embed_leads_to_no_other_place(player):
    card = player.visit(board=PAIR, embed="").page.locator("#result")
    player.open(0, 1)
    assert figures(player)["3BV"] == "3"
    expect(card.get_by_role("button")).to_have_text(["Again", "Undo", "Explain", "Review", "Share", "Figures"])
    expect(card.locator(".primary")).to_have_text("Again")


def test_a_time_is_set_against_the_best(player):
    card = player.visit(level="intermediate").page.locator("#result")
    finish(player, 200)
    expect(card.locator("mark")).to_have_text("New best!")
    assert int(figures(player)["ZiNi"]) <= int(figures(player)["3BV"])
    first = card.locator(".lead").inner_text()
    press(player, "Again")
    finish(player, 300)
    expect(card.locator(".best")).to_have_text("Best: " + first)
    press(player, "Again")
    finish(player, 100)
    expect(card.locator("mark, s")).to_have_text(["New best!", first])
    expect(player.page.locator("#announcer")).to_contain_text("New best!")
    press(player, "Next level: Expert")
    expect(player.page.locator(".cell")).to_have_count(480)


def test_one_click_has_no_time_and_xmas_has_a_score(player):
    card = player.visit(board="*../.../...").page.locator("#result")
    player.open(2, 2)
    assert "3BV/s" not in figures(player)
    expect(card.locator(".lead")).to_be_empty()
    player.visit(board="P*.").cell(0, 0).dblclick()
    expect(card.locator("h2, .lead")).to_have_text(["A perfect game!", "2 points"])
    assert figures(player)["Coal dug"] == "0"


def test_a_result_that_cannot_be_stored_has_its_card_and_the_notice(player):
    player.visit(board=PAIR).open(0, 2)
    player.open(0, 0)
    player.page.evaluate("IDBObjectStore.prototype.put = () => { throw new DOMException(); }; 0")
    player.open(0, 4)
    expect(player.page.locator("#result h2")).to_be_visible()
    expect(player.page.locator("#not-saving")).to_contain_text(re.compile("storage", re.IGNORECASE))
    expect(player.page.locator("#not-saving")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("width", "height", "theme"), [(1280, 720, "light"), (390, 844, "dark"), (320, 568, "retro"), (568, 320, "light")]
)
def test_it_covers_no_cell_and_nothing_moves(new_player, width, height, theme):
    player = new_player(viewport={"width": width, "height": height})
    player.page.add_init_script(WATCH_SHIFTS)
    page = player.visit(level="intermediate", theme=theme).page
    for lose in (False, True):
        finish(player, 100, lose)
        expect(page.locator("#next-step")).to_be_visible()
        expect(page.locator("#result .remarks" if lose else "#result mark")).not_to_be_empty()
        card, board = (page.locator(name).bounding_box() for name in ("#result", "#box"))
        assert card["x"] >= board["x"] + board["width"] or card["y"] >= board["y"] + board["height"]
        expect(page.get_by_role("button", name="Again")).to_be_in_viewport(ratio=0.9)
        page.wait_for_function("document.getAnimations().length === 0")
        assert violations(page) == []
        press(player, "Again")
    assert page.evaluate("shifts") == []


def test_explain_after_a_fatal_chord_begins_with_the_flag_on_the_board_as_it_was(player):
    page = player.visit(board="*../.1./...").page
    player.flag(2, 2)
    player.cell(1, 1).click(button="middle")
    expect(page.locator("#result")).to_contain_text("A wrong flag, at row 3, column 3")
    lost = player.picture()
    press(player, "Explain")
    expect(player.cell(2, 2)).to_have_class(re.compile("proof-cell"))
    player.press("Fatal cell")
    assert player.picture() == "!../.1./..X"
    page.click("#proof-close")
    assert player.picture() == lost == "!10/110/00X"
