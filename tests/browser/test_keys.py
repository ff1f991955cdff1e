"""Keys, screen readers and pausing."""

import re

import pytest
from playwright.sync_api import expect

BOARD = "*...*/...../...../....*"
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# A racing clock ends the dealer's first slice at once.
CLICK_AND_HIDE = f"""(cell) => {{
  let time = performance.now();
  performance.now = () => (time += 10);
  cell.click();
  delete performance.now;
  ({HIDE})();
  return cell.parentNode.dataset.state;
}}"""


def type_keys(player, keys):
    for key in keys.split():
        player.page.keyboard.press(key)


@pytest.mark.alike_on_pyodide
def test_a_game_is_won_by_keys_alone_from_the_moment_the_page_loads(player, runtime):
    player.visit(board=BOARD, runtime=runtime)
    type_keys(player, "PageDown Enter n")
    expect(player.cell(3, 3)).to_be_focused()
    expect(player.cell(3, 3)).to_have_css("outline-style", "solid")
    type_keys(player, "End PageUp f Enter ArrowLeft Space ArrowDown ArrowDown ArrowRight")
    assert player.picture() == ".101F/11011/0001./0001."
    type_keys(player, "Space")
    player.expect_state("won")
    type_keys(player, "F3")
    assert player.picture() == "...../...../...../....."
    type_keys(player, "F2")
    assert player.picture().count("/") == 8


def test_the_board_is_one_tab_stop_and_dialogs_give_the_focus_back(player):
    page = player.visit().page
    stops = []
    for _ in range(14):
        type_keys(player, "Tab")
        stops.append(page.evaluate("document.activeElement.id"))
    assert stops == [
        *["play", "daily", "learn", "solve", "level", "menu", "new-game", "pause", "mine-0-0"],
        *["offer", "hint", "why", "undo", "flagging"],
    ]
    type_keys(player, "ArrowRight ?")
    expect(page.locator("#keys-dialog :focus")).to_have_count(1)
    type_keys(player, "f Escape")
    expect(player.cell(0, 1)).to_be_focused()
    expect(page.locator(".mark")).to_have_count(0)
    page.focus("#menu")
    type_keys(player, "Enter")
    page.get_by_role("button", name="Settings").press("Enter")
    expect(page.locator("#settings-dialog :focus")).to_have_count(1)
    type_keys(player, "Escape")
    expect(page.locator("#menu")).to_be_focused()


def test_a_game_is_won_from_the_accessibility_tree_and_the_live_regions_alone(player):
    page = player.visit(seed="by ear").page
    tree = page.context.new_cdp_session(page)

    def listen():
        """Every cell's state, the focused cell, and what the live regions say."""
        nodes = {node["nodeId"]: node for node in tree.send("Accessibility.getFullAXTree")["nodes"]}
        cells, focus, spoken = {}, (1, 1), ""
        for node in nodes.values():
            traits = {trait["name"]: trait["value"].get("value") for trait in node.get("properties", [])}
            named = re.fullmatch(r"(.+), row (\d+), column (\d+)", node.get("name", {}).get("value", ""))
            if named and node["role"]["value"] == "button":
                cells[int(named[2]), int(named[3])] = named[1]
                focus = (int(named[2]), int(named[3])) if traits.get("focused") else focus
            if traits.get("live") == "polite":
                spoken += " ".join(nodes[child]["name"]["value"] for child in node["childIds"]) + " "
        return cells, focus, spoken

    def act(at, key):
        down, right = (to - now for to, now in zip(at, listen()[1]))
        type_keys(
            player, "ArrowDown " * down + "ArrowUp " * -down + "ArrowRight " * right + "ArrowLeft " * -right + key
        )

    def easy_move(cells):
        for (row, col), state in cells.items():
            around = [at for at in cells if max(abs(at[0] - row), abs(at[1] - col)) == 1]
            covered = [at for at in around if cells[at] == "covered"]
            flags = [at for at in around if cells[at] == "flagged"]
            if state.isdigit() and covered and int(state) == len(flags):
                return (row, col), "Enter"
            if state.isdigit() and covered and int(state) == len(flags) + len(covered):
                return covered[0], "f"
        return None

    act((5, 5), "Enter")
    expect(page.locator("#announcer")).to_contain_text("cells opened")
    assert "cells opened" in listen()[2]
    type_keys(player, "r")
    assert "Up left: " in listen()[2]
    for _ in range(100):
        cells, _, spoken = listen()
        if "You won" in spoken:
            break
        at, key = easy_move(cells)
        act(at, key)
        assert re.search("Flagged. .* left" if key == "f" else "opened|You won", listen()[2])
    assert "You won" in listen()[2]


def test_the_focus_follows_a_game_that_comes_back_paused_or_changes_size(player):
    page = player.visit(board=BOARD).page
    type_keys(player, "ArrowDown Enter")
    player.reload()
    expect(page.locator("#resume")).to_be_focused()
    expect(page.locator("#announcer")).to_have_text("Paused.")
    type_keys(player, "F3")
    expect(player.cell(1, 0)).to_be_focused()
    type_keys(player, "F2")
    expect(page.locator(".cell")).to_have_count(81)
    expect(player.cell(0, 0)).to_be_focused()
    page.evaluate("location.hash = 'width=40&height=40'")
    expect(page.locator(".cell")).to_have_count(1600)
    expect(player.cell(0, 0)).to_be_focused()


def test_the_focus_goes_to_the_board_when_the_pressed_button_is_gone(player):
    player.visit(board=BOARD)
    type_keys(player, "Enter")
    player.page.locator("#result").get_by_role("button", name="Review").press("Enter")
    expect(player.page.locator("#viewer-panel")).to_be_visible()
    expect(player.cell(0, 0)).to_be_focused()
    player.press("Back to game")
    expect(player.message).to_contain_text("You hit a mine")


def test_a_page_hidden_during_a_deal_is_paused(player):
    player.visit(level="expert")
    assert player.cell(0, 0).evaluate(CLICK_AND_HIDE) == "dealing"
    player.expect_state("paused")


def test_a_move_renames_only_the_cells_that_changed(player):
    page = player.visit(board=BOARD).page
    player.wrap.evaluate(
        "(wrap) => { window.renamed = []; new MutationObserver((all) => renamed.push(...all.map((m) => m.target.id)))"
        ".observe(wrap, { subtree: true, attributeFilter: ['aria-label'] }); }"
    )
    player.open(0, 1)
    player.flag(0, 0)
    assert page.evaluate("renamed") == ["mine-0-1", "mine-0-0"]


def test_a_pause_covers_the_board_and_stops_the_clock(player):
    page = player.page
    page.clock.install()
    player.visit(board=BOARD).open(3, 0)
    for pause in (lambda: type_keys(player, "p"), lambda: page.click("#pause"), lambda: page.evaluate(HIDE)):
        pause()
        player.expect_state("paused")
        page.evaluate("delete document.hidden")  # the player has come back
        expect(player.cell(3, 0)).to_be_hidden()
        page.clock.fast_forward(600_000)
        type_keys(player, "f")
        page.click("#resume")
        player.expect_state("playing")
        expect(player.cell(3, 0)).to_be_focused()
    page.clock.fast_forward(100_000)
    expect(page.locator("#timer")).to_have_text(re.compile(r"^1\d\d$"))
