"""Pencil marks in the page, by mouse, touch and keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_touch import Fingers

POSITION = "3x3x2/HHH/121/000"
MARKS = """() => [...document.querySelectorAll(".pencil-mine, .pencil-safe")]
  .map((cell) => cell.id.slice(5) + (cell.matches(".pencil-mine") ? " mine" : " safe"))"""


def marks(player):
    return player.page.evaluate(MARKS)


@pytest.mark.alike_on_pyodide
def test_the_mouse_tries_things_out_in_a_task_and_then_answers(player, runtime):
    page = player.visit(position=POSITION, task="safe", runtime=runtime).page
    page.click("#pencil")
    player.cell(0, 0).click()
    player.cell(0, 1).dblclick()
    player.flag(0, 2)
    assert marks(player) == ["0-0 mine", "0-1 safe", "0-2 mine"]
    assert player.picture() == ".../121/000"
    expect(player.wrap).to_have_attribute("data-task", "open")
    page.click("#pencil")
    player.cell(0, 1).click()
    expect(player.wrap).to_have_attribute("data-task", "solved")
    assert marks(player) == ["0-0 mine", "0-2 mine"]
    page.click("#pencil-clear")
    assert marks(player) == []
    expect(page.locator("#pencil")).to_be_focused()
    page.click("#play")
    expect(page.locator("#pencil")).to_be_hidden()


def test_fingers_mark_in_solve_and_neither_the_board_nor_the_address_moves(phone):
    page = phone.visit(position=POSITION).page
    expect(page.locator("#proof")).to_be_visible()
    before = page.url, phone.wrap.bounding_box(), page.locator("#tools").bounding_box()
    phone.cell(0, 0).tap()
    page.tap("#pencil")
    expect(page.locator("#pad")).to_be_hidden()
    Fingers(phone).hold(0, 1)
    phone.cell(0, 2).tap()
    phone.cell(0, 2).tap()
    assert marks(phone) == ["0-1 mine", "0-2 safe"]
    page.tap("#why")
    expect(page.locator("#pencil")).to_have_attribute("aria-pressed", "false")
    assert (page.url, phone.wrap.bounding_box(), page.locator("#tools").bounding_box()) == before
    page.tap("#pencil")
    expect(page.locator("#why")).to_have_attribute("aria-pressed", "false")
    phone.cell(0, 0).tap()
    assert len(marks(phone)) == 3
    page.tap("#pencil-clear")
    assert marks(phone) == []


def test_keys_mark_in_a_lesson_and_a_screen_reader_hears_it(player):
    page = player.visit("#learn=1-2-1").page
    expect(page.locator("#pencil")).to_be_visible()
    cell = page.locator("#" + page.locator(".cell:not(.reveal, .mark)").first.get_attribute("id"))
    cell.focus()
    for key, words in (("m", "pencilled as a mine"), ("s", "pencilled as safe")):
        page.keyboard.press(key)
        expect(page.locator("#announcer")).to_contain_text(words)
        assert words in cell.get_attribute("aria-label")
    page.keyboard.press("c")
    assert marks(player) == []
    page.press("#pencil", "Enter")
    cell.press("Enter")
    assert len(marks(player)) == 1
    page.keyboard.press("Escape")
    expect(page.locator("#pencil")).to_have_attribute("aria-pressed", "false")
