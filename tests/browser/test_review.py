"""After a game: the split of the time, the graph that is the timeline, and the costliest moments."""

import re

import pytest
from playwright.sync_api import expect

from engine.formats.links.link import write_link
from tests.browser.test_result_card import OPEN_ALL, SKIP_TIME, finish, press
from tests.support.replays import careless_win, dawdling_game
from tests.support.stored import dealt_layout, put_records, records
from tests.support.study import check_in_every_theme


@pytest.mark.alike_on_pyodide
def test_a_link_has_its_split_and_a_moment_shows_the_board_and_the_proof(player, runtime):
    page = player.visit(link=write_link(dawdling_game()), runtime=runtime).page
    expect(page.locator("#split li").first).to_contain_text("Easy moves 0.9 s 8%")
    page.get_by_role("group", name="Costliest moments").get_by_role("button").first.click()
    expect(player.message).to_contain_text("This took 5.0 s")
    expect(page.locator("#proof")).to_have_attribute("data-verdict", "mine")
    assert player.picture() == ".../.../.../121/000"
    expect(page.locator("#legend")).to_have_text("Progress (3BV)")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "5.0 seconds, move 1 of 7, 1 3BV solved")


def test_the_graph_is_tapped_and_dragged(phone):
    page = phone.visit(link=write_link(careless_win())).page
    expect(page.locator("#graph .own")).to_have_attribute("points", re.compile("200,0.0$"))
    box = page.locator("#graph").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 4)
    expect(page.locator("#moment")).to_have_text("3.8 / 8.0")
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 4)
    page.mouse.down()
    page.mouse.move(box["x"], box["y"] + 4)
    page.mouse.up()
    assert set(phone.picture()) == {".", "/"}


def test_a_loss_has_its_projected_time_and_is_set_against_the_best(player):
    page = player.visit(level="intermediate").page
    finish(player, 50)
    press(player, "Again")
    player.open(4, 4)
    layout = dealt_layout(player)
    page.evaluate(SKIP_TIME, 100_000)
    page.evaluate(OPEN_ALL, [cell for cell in range(192) if not layout[cell]] + [layout.index(1)])
    expect(page.locator("#result .best")).to_have_text(re.compile(r"On course for \d{3} s"))
    press(player, "Review")
    expect(page.locator("#legend .best")).to_have_text(re.compile(r"Your best: \d\d\.\d s"))
    expect(page.locator("#graph .best")).to_have_attribute("points", re.compile(",0.0$"))
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile("in your best game"))
    check_in_every_theme(player)

    put_records(player, {key: "" for key in records(player) if key.startswith("replay:")})
    player.press("Back to game")
    press(player, "Review")
    expect(page.locator("#legend")).to_contain_text("(no replay)")
    expect(page.locator("#graph .best")).to_have_attribute("points", "")
