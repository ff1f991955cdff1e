import re

import pytest
from playwright.sync_api import expect

from tests.support.study import NARROWEST, check_in_every_theme, expect_panel, press, save_as


def edit(player, width, height, kind="Classic", **parameters):
    page = player.visit(**parameters).page
    player.from_menu("Board editor")
    press(player, kind)
    expect(page.locator("html")).to_have_attribute("data-draft", kind.lower())
    for name, value in (("Width", width), ("Height", height)):
        type_in(player, name, value)
    expect(page.locator(".cell")).to_have_count(width * height)
    return page


def type_in(player, name, value):
    field = player.page.locator("#editor-panel").get_by_label(name)
    field.fill(str(value))
    field.press("Enter")
    expect(field).to_be_focused()
    field.blur()


def tool(player, name):
    return player.page.get_by_role("group", name="Draw with").get_by_role("button", name=name)


@pytest.mark.alike_on_pyodide
def test_a_board_is_drawn_judged_played_and_kept(player, runtime):
    page = edit(player, 3, 3, runtime=runtime)
    player.cell(0, 0).click()
    player.cell(0, 1).click()
    player.cell(0, 1).click()
    player.cell(0, 2).click()
    tool(player, "Start").click()
    player.cell(1, 1).click()
    expect(player.message).to_contain_text("Needs a guess")
    expect(page.locator(".stuck")).to_have_count(8)
    player.cell(2, 0).click()
    expect(player.message).to_have_text("No guess needed: logic alone clears this board. 3BV 2. Logic: Medium.")
    expect(page.locator(".stuck")).to_have_count(0)

    press(player, "Play")
    expect_panel(player, "practice")
    assert player.picture() == ".../.../..."
    player.open(2, 0)
    player.open(0, 1)
    player.expect_state("won")
    press(player, "Back to editor")
    assert save_as(player, "board text")[1:] == ("surefoot-board.txt", b"*.*/.../S..\n")
    said, _, data = save_as(player, "MBF")
    assert (said, data) == ("This drops the start cell.", bytes([3, 3, 0, 2, 0, 0, 2, 0]))


def test_a_drag_is_one_stroke_and_the_draft_outlasts_a_reload(player):
    page = edit(player, 4, 2)
    player.cell(0, 0).click()
    tool(player, "Open").click()
    player.point_at(1, 0)
    page.mouse.down()
    page.mouse.move(*player.centre(1, 3), steps=6)
    page.mouse.up()
    player.point_at(0, 3)
    player.cell(1, 3).click(button="right")
    assert player.picture() == "*.../110."
    page.click("#undo")
    assert player.picture() == "*.../1100"
    page.click("#undo")
    type_in(player, "Width", 300)
    expect(page.locator("#editor-problem")).to_contain_text("from 1 to 255")
    expect_panel(player.reload(), "editor")
    assert player.picture() == "*.../...."


def test_keys_alone_draw_a_board_whose_link_plays_it(new_player):
    player = new_player()
    page = edit(player, 3, 2)
    for key in ("Enter", "ArrowRight", "m", "Delete", "ArrowDown", "o", "End", "s"):
        page.keyboard.press(key)
    expect(player.cell(0, 0)).to_have_accessible_name("covered, hides mine, row 1, column 1")
    expect(page.locator("#announcer")).to_contain_text("row 2, column 3: covered, start here")
    press(player, "Share")
    link = page.locator("#share-dialog").get_by_role("textbox", name="Link").input_value()
    reader = new_player().visit("#" + link.split("#")[1])
    assert reader.picture() == ".../.1."
    expect(reader.cell(1, 2)).to_have_class(re.compile("start"))


def test_a_finger_draws_an_xmas_board(phone):
    edit(phone, 3, 2, "Xmas")
    phone.cell(0, 0).tap()
    expect(phone.message).to_contain_text("nothing to find")
    tool(phone, "Large").tap()
    phone.cell(0, 2).tap()
    tool(phone, "Open").tap()
    phone.cell(1, 1).tap()
    assert save_as(phone, "board text")[2] == b"*.G/.4.\n"
    press(phone, "Save")
    phone.page.get_by_label("Format").select_option(label="MBF")
    expect(phone.page.locator("#save-as-drops")).to_contain_text("holds only classic")


def test_a_typed_position_gets_odds_and_hints(player):
    page = edit(player, 3, 3, "Position")
    press(player, "This is the whole board")
    type_in(player, "Mines", 2)
    page.keyboard.type("...121008")
    expect(player.message).to_have_attribute("data-kind", "error")
    page.keyboard.type("0")
    expect(player.cell(0, 0)).to_have_attribute("data-odds", "1")
    expect(player.message).not_to_have_attribute("data-kind", "error")
    press(player, "Get hints")
    expect(page.locator(".hint-clue").first).to_be_visible()
    expect(player.cell(0, 1)).to_have_class(re.compile("hint-safe"))
    press(player, "Make a task")
    expect_panel(player, "editor")
    assert save_as(player, ".mine")[2] == b"3x3x2\nHHH\n121\n000\n"


def test_the_game_under_way_waits_and_is_not_shown(player):
    player.visit(level="expert", deal="random")
    player.open(4, 4)
    own = player.picture()
    player.from_menu("Board editor")
    expect(player.page.locator(".cell")).to_have_count(81)
    player.cell(0, 0).click()
    expect_panel(player.reload(), "editor")
    press(player, "Back to game")
    assert "editor" not in player.page.url
    player.page.click("#resume")
    assert player.picture() == own
    player.page.locator(".cell:not(.reveal)").first.click(button="right")
    expect(player.page.locator("#mines-left")).to_have_text("98")


def test_it_is_accessible_on_the_narrowest_phone(new_player):
    player = new_player(**NARROWEST)
    page = edit(player, 2, 3)
    for key in ("m", "PageDown", "s"):
        page.keyboard.press(key)
    expect(page.locator(".stuck")).to_have_count(2)
    check_in_every_theme(player)
    press(player, "Position")
    expect(player.cell(0, 0)).to_have_attribute("data-percent", "20")
    check_in_every_theme(player)
    press(player, "Xmas")
    expect(tool(player, "Coal")).to_be_visible()
    check_in_every_theme(player)


def test_two_tabs_draw_on_one_draft_and_neither_loses_a_stroke(new_player):
    first = new_player()
    edit(first, 3, 2)
    second = new_player(first.page.context).visit()
    second.from_menu("Board editor")
    expect(second.page.locator(".cell")).to_have_count(6)
    first.cell(0, 0).click()
    expect(second.cell(0, 0)).to_have_class(re.compile("mine"))
    second.cell(1, 2).click()
    expect(first.cell(1, 2)).to_have_class(re.compile("mine"))
    expect_panel(first.reload(), "editor")
    assert first.picture() == second.picture() == "*../..*"


def test_control_z_undoes_the_stroke_and_back_to_editor_clears_the_address(player):
    page = edit(player, 12, 2)
    player.cell(0, 11).click()
    player.cell(1, 11).click()
    page.keyboard.press("Control+z")
    assert player.picture() == "." * 11 + "*/" + "." * 12
    expect(page.get_by_label("Width")).to_have_value("12")
    press(player, "Play")
    expect(page).to_have_url(re.compile("board="))
    press(player, "Back to editor")
    expect_panel(player, "editor")
    assert "board=" not in page.url


def test_a_position_is_typed_as_a_line_of_text(player):
    page = edit(player, 3, 2, "Position")
    player.cell(0, 1).click()
    assert player.picture() == ".../..."
    page.keyboard.type("f2")
    page.keyboard.press("Backspace")
    page.keyboard.type("3")
    player.cell(0, 1).click()
    page.keyboard.type("f3124")
    assert player.picture() == ".F3/124"
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    assert player.picture() == ".F3/1.."
    player.cell(0, 0).click()
    page.keyboard.type("1??#x2")
    assert player.picture() == "1../..2"
    type_in(player, "Width", 2)
    type_in(player, "Width", 3)
    assert player.picture() == "1../..2"


def test_a_task_is_drawn_explained_tried_and_shared(new_player):
    player = new_player()
    page = edit(player, 3, 2)
    page.get_by_role("combobox", name="Task").select_option(label="Open one safe cell")
    expect(page.locator("#task-answer")).to_contain_text("6 cells answer it")
    player.cell(0, 0).click()
    player.cell(0, 2).click()
    expect(page.locator("#task-answer")).to_contain_text("no answer")
    press(player, "Share")
    expect(page.locator("#share-status")).to_contain_text("no answer")
    expect(page.get_by_role("button", name="Copy link")).to_be_disabled()
    page.keyboard.press("Escape")
    tool(player, "Open").click()
    for col in range(3):
        player.cell(1, col).click()
    expect(page.locator("#task-answer")).to_have_text("1 cell answers it.")
    page.click("#why")
    expect(page.locator("#why")).to_have_attribute("aria-pressed", "true")
    player.cell(0, 1).click()
    expect(page.locator("#proof")).to_have_attribute("data-verdict", "safe")
    assert player.picture() == "*.*/121"

    page.get_by_label("Prompt").fill('Is "a" & <b> safe?')
    press(player, "Try it")
    expect(player.wrap).to_have_attribute("data-task", "open")
    press(player, "Back to editor")
    expect_panel(player, "editor")
    player.from_menu("Share")
    link = page.locator("#share-dialog").get_by_role("textbox", name="Link")
    expect(link).to_have_value(re.compile("task=safe"))
    page.get_by_text("More to share").click()
    with page.expect_download() as arrival:
        player.press("SVG")
    assert "Row 1: covered (3 cells). Row 2: 1; 2; 1." in arrival.value.path().read_text()
    reader = new_player().visit("#" + link.input_value().split("#")[1])
    expect(reader.page.locator("#prompt")).to_have_text('Is "a" & <b> safe?')
    assert reader.picture() == ".../121"
    reader.open(0, 1)
    expect(reader.wrap).to_have_attribute("data-task", "solved")
