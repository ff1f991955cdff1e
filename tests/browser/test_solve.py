"""The place Solve: its invitation, and each way from there to an answer."""

import re

from playwright.sync_api import expect

from engine.formats.boards.mine import read_position
from engine.play.study.sharing import frame_height


def expect_answer(player, picture, safe):
    expect(player.cell(*safe)).to_have_attribute("data-odds", "0")
    expect(player.page.locator("#solve")).to_have_attribute("aria-current", "page")
    assert player.picture() == picture


def test_a_pasted_grid_gets_an_answer_that_follows_changes_and_a_reload_keeps_it(phone):
    page = phone.visit("#solve").page
    grid = page.get_by_label("Paste your board as text")
    phone.press("Find the safe cells")
    expect(phone.message).to_contain_text("The box is empty")
    grid.fill("3x2x1\nHHH\n121")
    phone.press("Find the safe cells")
    expect(phone.message).not_to_contain_text("The box is empty")
    expect(phone.message).to_have_attribute("data-kind", "error")
    expect(grid).to_have_value("3x2x1\nHHH\n121")

    grid.fill("? ? ?\n? ? ?\n1 2 1\n0 0 0")
    phone.press("Find the safe cells")
    expect_answer(phone, ".../.../121/000", safe=(1, 1))
    expect(page.locator("#proof")).to_have_attribute("data-verdict", "safe")

    phone.cell(1, 1).tap()
    page.tap('#pad [data-sign="1"]')
    expect(phone.message).to_contain_text("impossible")
    phone.cell(1, 1).tap()
    page.tap('#pad [data-sign="2"]')
    expect(phone.message).to_contain_text("3 cells are safe to open.")
    phone.press("This is the whole board")
    expect(page).to_have_url(re.compile("cut=none"))
    assert page.evaluate("location.search") == "", "a reload would send it to the server"
    expect_answer(phone.reload(), ".../.2./121/000", safe=(0, 1))


def test_the_example_and_typing_are_in_solve_and_its_tab_leads_back_to_the_invitation(player):
    page = player.visit("#solve").page
    player.press("Try an example")
    expect_answer(player, "00001../00002../11212../......./.......", safe=(3, 2))
    player.cell(3, 1).click()
    page.click("#pad-why")
    expect(page.locator("#proof")).to_have_attribute("data-verdict", "mine")
    page.click("#solve")
    player.press("Type it in")
    for name in ("Width", "Height"):
        page.locator("#solve-size").get_by_label(name).fill("3")
        page.keyboard.press("Enter")
    player.cell(1, 0).click()
    page.keyboard.type("121000")
    player.press("Done")
    expect_answer(player, ".../121/000", safe=(0, 1))
    page.click("#solve")
    expect(page.locator("#invitation")).to_be_visible()


def test_back_goes_between_the_invitation_and_the_position_but_not_through_its_changes(player):
    page = player.visit("#solve").page
    player.press("Try an example")
    expect(player.cell(3, 2)).to_have_accessible_name("covered, proven safe, the cell in question, row 4, column 3")
    player.cell(3, 2).press("2")
    expect(player.message).to_contain_text("7 cells are safe")
    page.click("#solve")
    expect(page.locator("#invitation")).to_be_visible()
    page.go_back()
    expect_answer(player, "00001../00002../11212../..2..../.......", safe=(4, 2))
    page.go_back()
    expect(page.locator("#invitation")).to_be_visible()


def test_the_invitation_leaves_the_tabs_in_sight_on_a_small_phone(new_player):
    page = new_player(viewport={"width": 320, "height": 568}).visit("#solve").page
    expect(page.locator("#sheet")).to_be_focused()
    expect(page.locator("#solve")).to_be_in_viewport(ratio=1)


def test_an_embedded_fragment_and_its_best_guess_fit_the_height_that_share_gives(new_player):
    rows = "001??/112F?/?????"
    player = new_player(viewport={"width": 320, "height": frame_height(read_position(rows, "all"), {})})
    player.visit(position=rows, cut="all", embed="")
    expect(player.message).to_contain_text("The best guess is row 3, column 1")
    for part in (player.cell(2, 0), player.page.locator('#edges [data-side="bottom"]:visible'), player.message):
        expect(part).to_be_in_viewport(ratio=0.99)
