import re

from playwright.sync_api import expect

from tests.support.study import NARROWEST, check_in_every_theme, expect_panel, press


def expect_walls(player, *sides):
    walls = player.page.locator("#edges .wall:visible")
    expect(walls).to_have_count(len(sides))
    assert [wall.get_attribute("data-side") for wall in walls.all()] == list(sides)


def test_a_draft_gets_walls_and_then_a_total_which_a_cut_drops(player):
    page = player.visit(editor="board").page
    press(player, "Position")
    left, total, counter = (
        page.get_by_role("button", name="Wall on the left"),
        page.locator("#editor-total"),
        page.locator("#hazards"),
    )
    expect(left).to_have_attribute("aria-pressed", "false")
    expect(total).to_be_hidden()
    expect(counter).to_be_hidden()
    place = page.locator("#mine-wrap").bounding_box()
    left.press("Enter")
    expect_walls(player, "left")
    expect(left).to_be_focused()
    press(player, "This is the whole board")
    press(player, "The usual 10")
    expect(page.locator("#mines-left")).to_have_text("10")
    total.fill("81")
    total.press("Enter")
    expect(page.locator("#editor-total-problem")).to_contain_text("from 0 to 80")
    left.click()
    expect_walls(player, "top", "right", "bottom")
    expect(counter).to_be_hidden()
    assert page.locator("#mine-wrap").bounding_box() == place
    expect_walls(player.reload(), "top", "right", "bottom")
    press(player, "Classic")
    expect(page.locator("#edges")).to_be_hidden()
    expect(counter).to_be_visible()


def test_a_drafted_task_keeps_its_cut_through_a_reload(player):
    page = player.visit(editor="board").page
    press(player, "Position")
    page.get_by_role("button", name="Wall at the bottom").click()
    player.cell(0, 0).click()
    page.keyboard.type("0")
    page.locator("#task-fields select").select_option("safe")
    expect(page.locator("#task-answer")).to_have_text("3 cells answer it.")
    press(player, "Try it")
    expect_panel(player, "task")
    expect_panel(player.reload(), "task")
    expect_walls(player, "bottom")


def test_a_wrong_answer_is_explained_with_cells_beyond_the_cut(new_player):
    player = new_player(**NARROWEST)
    page = player.visit(position="3??0", cut="top", task="safe").page
    expect(page.get_by_role("img", name="The board goes on at the top")).to_be_visible()
    player.open(0, 1)
    page.click("#proof-next")
    beyond = page.locator("#beyond .cell")
    expect(beyond).to_have_count(2)
    expect(beyond.first).to_have_class(re.compile("hint-mine"))
    note, below = beyond.first.bounding_box(), player.cell(0, 0).bounding_box()
    assert (note["x"], note["width"], note["y"] + note["height"]) == (below["x"], below["width"], below["y"])
    expect(page.locator("#mine-wrap > *")).to_have_count(4)
    check_in_every_theme(player)
    player.open(0, 2)
    expect(page.locator("#mine-wrap")).to_have_attribute("data-task", "solved")
    expect(beyond).to_have_count(0)


def test_a_draft_goes_to_solve_with_its_cut(player):
    page = player.visit(editor="board").page
    press(player, "Position")
    page.get_by_role("button", name="Wall at the top").click()
    press(player, "Get hints")
    expect_panel(player, "analysis")
    expect_walls(player.reload(), "top")
