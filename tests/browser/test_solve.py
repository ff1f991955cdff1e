"""The place Solve: its invitation, and each way from there to an answer."""

from playwright.sync_api import expect


def expect_answer(player, picture, safe):
    expect(player.cell(*safe)).to_have_attribute("data-odds", "0")
    expect(player.page.locator("#solve")).to_have_attribute("aria-current", "page")
    assert player.picture() == picture


def test_a_pasted_grid_gets_its_answer_and_a_reload_keeps_it(phone):
    page = phone.visit("#solve").page
    grid = page.get_by_label("Paste your board as text")
    phone.press("Find the safe cells")
    expect(phone.message).to_contain_text("The box is empty")
    grid.fill("3x2x1\nHHH\n121")
    phone.press("Find the safe cells")
    expect(phone.message).not_to_contain_text("The box is empty")
    expect(phone.message).to_have_attribute("data-kind", "error")
    expect(grid).to_have_value("3x2x1\nHHH\n121")

    grid.fill("F ? ?\n1 2 1\n0 0 0")
    phone.press("Find the safe cells")
    page.get_by_label("Mines in all").fill("2")
    page.keyboard.press("Enter")
    expect_answer(phone, "F../121/000", safe=(0, 1))
    assert page.evaluate("location.search") == "", "a reload would send it to the server"
    expect_answer(phone.reload(), "F../121/000", safe=(0, 1))


def test_the_example_and_the_editor_are_in_solve_and_back_leads_to_the_invitation(player):
    page = player.visit("#solve").page
    player.press("Try an example")
    expect_answer(player, "00001../00002../11212../......./.......", safe=(3, 2))
    page.click("#solve")
    player.press("Type it in")
    expect(page.locator("#kinds [aria-pressed=true]")).to_have_text("Position")
    expect(page.locator("#solve")).to_have_attribute("aria-current", "page")
    page.go_back()
    expect(page.locator("#invitation")).to_be_visible()
