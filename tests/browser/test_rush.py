"""Rush in the page, on a clock that moves only when it is told to."""

import pytest
from playwright.sync_api import expect

from tests.support import checker

from .test_puzzles import cells_that_are


def puzzle_on(player):
    """Return a right and a wrong cell of the puzzle on the board."""
    safe = cells_that_are(player, checker.is_safe)
    return safe[0], cells_that_are(player, lambda _view, _weights, place: place not in safe)[0]


def answer(player, right, tally):
    player.page.clock.run_for(1000)
    player.cell(*puzzle_on(player)[0 if right else 1]).dblclick()
    expect(player.page.locator("#rush-result" if "3 of 3" in tally else "#message")).to_contain_text(tally)


def start(player):
    player.page.locator("#rush-start").press("Enter")
    expect(player.page.locator("#announcer")).to_contain_text("safe")
    expect(player.page.locator("#rush-clock")).to_have_text("3:00")


@pytest.mark.alike_on_pyodide
def test_a_run_keeps_its_time_and_its_best_and_explains_what_was_missed(player, runtime):
    page = player.page
    clock, heard, sheet = page.locator("#rush-clock"), page.locator("#announcer"), page.locator("#rush-sheet")
    page.clock.install(time=1_800_000_000)
    player.visit(puzzle="rush", runtime=runtime)
    page.clock.pause_at(1_800_003_600)
    start(player)
    expect(page.locator(".cell:focus")).to_have_count(1)
    answer(player, True, "Right. Solved: 1. Mistakes: 0 of 3.")
    player.cell(*puzzle_on(player)[1]).click()  # too soon to be meant for this puzzle
    missed = player.picture()
    answer(player, False, "Wrong. Solved: 1. Mistakes: 1 of 3.")

    for key in ("h", "w", "p", "F3"):
        page.keyboard.press(key)
    expect(player.message).to_have_text("There is no help until this is solved.")
    expect(page.locator("#hint:visible, #why:visible, #show-me:visible, #pause:visible")).to_have_count(0)
    before = heard.text_content()
    page.click("#menu")
    expect(page.locator("#menu-dialog")).to_be_visible()
    page.clock.run_for(58_500)
    page.keyboard.press("Escape")
    expect(clock).to_have_text("2:00")
    assert heard.text_content() == before
    page.clock.fast_forward(90_000)
    expect(heard).to_have_text("Under 30 seconds left.")
    page.clock.set_system_time(1_800_004_000)  # a locked phone runs no timers
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(heard).to_have_text("Time is up. Solved: 1. Mistakes: 1 of 3. That is your best yet.")

    page.click("#rush-missed")
    expect(page.locator("#series-status")).to_have_text("Task 1 of 2.")
    assert player.picture() == missed
    player.cell(*puzzle_on(player)[0]).click()
    expect(page.locator("#proof")).to_be_visible()
    page.click("#next-task")
    expect(page.locator("#series-status")).to_have_text("Task 2 of 2.")
    player.cell(*puzzle_on(player)[0]).click()
    page.click("#next-task")
    expect(sheet).to_contain_text("Time is up.")

    start(player)
    for score in (1, 2):
        answer(player, True, f"Solved: {score}.")
    page.click("#play")
    expect(clock).to_be_hidden()
    page.go_back()
    expect(sheet).to_contain_text("You left the run.Solved: 2.")

    start(player)
    for score in (1, 2, 3):
        answer(player, True, f"Solved: {score}.")
    page.clock.resume()
    player.reload()
    expect(page.locator("#rush-best")).to_have_text("Your best: 3.")

    player.go("puzzle=rush&seed=a")
    expect(page.locator("#rush-best")).to_contain_text("set no best")
    page.locator("#rush-start").press("Enter")
    expect(clock).to_be_visible()
    for mistakes in (1, 2, 3):
        answer(player, False, f"Mistakes: {mistakes} of 3.")
    expect(sheet).to_contain_text("That was the third mistake.")
