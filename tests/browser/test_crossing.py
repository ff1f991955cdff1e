"""Solve, puzzles, Rush and a challenge, one after another, while a game waits in Play."""

import pytest
from playwright.sync_api import expect

from tests.support.screenshots import screenshot
from tests.support.stored import wait_for_records
from tests.support.study import drop

from .test_puzzles import cells_that_are, expect_rating, solve, unproven
from .test_result_card import PAIR
from .test_screenshots import ROWS, expect_rows, saved

FAULTS = {
    "blocked": "for (const name of ['localStorage', 'indexedDB'])"
    " Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } })",
    "full": "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
}


@pytest.mark.parametrize("way", ["pyodide", "file", *FAULTS])
def test_a_game_waits_through_a_screenshot_a_puzzle_and_a_rush(new_player, site, tmp_path, way):
    (file := tmp_path / "game.html").write_bytes(site["surefoot.html"])
    player = new_player(base=file.as_uri(), offline=True) if way == "file" else new_player()
    page = player.page
    page.add_init_script(FAULTS.get(way, ""))
    player.visit(("?runtime=pyodide" if way == "pyodide" else "") + "#level=intermediate").open(8, 8)
    game = player.picture()

    drop(player, "shot.png", saved(screenshot(ROWS)))
    expect_rows(player, ROWS)
    player.press("The board goes on at the bottom")
    page.click("#reading-accept")
    expect(page.locator("#proof")).to_be_visible()
    fragment = player.picture()
    player.flag(4, 0)
    page.click("#undo")

    page.click("#learn")
    page.locator("#puzzles button").first.click()
    solve(player)
    page.click("#new-game")
    expect_rating(player, "250")
    page.click("#new-game")
    player.press("Skip it")
    expect_rating(player, "150")

    player.press("Rush")
    page.click("#rush-start")
    expect(page.locator("#rush-clock")).to_be_visible()
    page.keyboard.press("F2")
    page.wait_for_timeout(600)  # a new puzzle takes no answer at first
    player.cell(*cells_that_are(player, unproven)[0]).click()
    expect(player.message).to_contain_text("Mistakes: 1 of 3")

    page.go_back()
    expect(page.locator("#level-name")).to_have_text("Position")
    expect(page.locator("#new-game")).to_have_accessible_name("New game")
    assert player.picture() == fragment
    page.go_back()
    player.press("Resume")
    assert player.picture() == game


def test_a_missed_puzzle_outlasts_a_reload_and_counts_once_in_two_tabs(new_player):
    player = new_player().visit("#puzzle")
    page, root = player.page, player.page.locator("html")
    solve(player)
    page.click("#next-task")
    expect_rating(player, "250")
    puzzle = player.picture()
    other = new_player(page.context).visit("#puzzle")
    expect_rating(other, "250")

    player.open(*cells_that_are(player, unproven)[0])
    expect(root).to_have_attribute("data-puzzle", "missed")
    wait_for_records(player, "progress:puzzles")
    expect_rating(player.reload(), "150")
    assert player.picture() == puzzle
    solve(other)
    expect_rating(other, "150")
    page.click("#show-me")
    expect(page.locator("#proof")).to_have_attribute("data-verdict", "safe")
    expect(player.message).to_have_text("Open the safe cell to go on.")
    page.keyboard.press("F2")
    expect(page.locator("#proof")).to_be_hidden()
    expect_rating(player, "150")
    assert player.picture() != puzzle


def test_a_challenge_waits_behind_other_places_and_a_try_that_was_given_up_counts(player):
    page, challenge = player.page, f"board={PAIR}&beat=941.2"
    player.visit("#" + challenge).open(0, 2)
    page.click("#solve")
    expect(page.locator("#prompt")).to_be_hidden()
    page.click("#play")
    expect(page.locator("#prompt")).to_have_text("Beat 941.2 s")
    player.press("Resume")
    page.click("#new-game")
    expect(page.locator("#prompt")).to_be_hidden()
    player.go(challenge).expect_state("ready")
    for col in (2, 0, 4):
        player.open(0, col)
    expect(page.locator("#result")).to_contain_text("a repeat does not count")
