import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import checker
from tests.support.stored import put_records, wait_for_records
from tests.support.study import NARROWEST, check_in_every_theme, press

WALL = "*..*./.*.*./11211/00000"
LISTEN = """window.heard = [];
for (const name of ["move", "task"]) addEventListener(`surefoot:${name}`, (event) => heard.push(event.detail));"""


def expect_task(player, state):
    expect(player.wrap).to_have_attribute("data-task", state)


def provable(player, test):
    """The covered cells of which the checker can prove `test`, from what the page shows."""
    rows = player.picture().split("/")
    view = {(y, x): int(sign) if sign.isdigit() else None for y, row in enumerate(rows) for x, sign in enumerate(row)}
    return [place for place in checker.covered(view) if test(view, (0,), place)]


def solve_by_finger(player):
    expect_task(player, "open")
    flags = "flag" in player.page.inner_text("#message")
    if flags and player.page.get_attribute("#flagging", "aria-pressed") == "false":
        player.page.tap("#flagging")
    for place in provable(player, checker.is_hazard if flags else checker.is_safe):
        if player.wrap.get_attribute("data-task") == "open":
            player.cell(*place).tap()
    expect_task(player, "solved")


@pytest.mark.alike_on_pyodide
def test_a_task_explains_wrong_and_lucky_answers_and_tells_its_listeners(player, runtime):
    page = player.page
    page.add_init_script(LISTEN)
    player.visit(board=WALL, task="all-safe", prompt="<b>Where</b>?", runtime=runtime)
    expect_task(player, "open")
    expect(page.locator("#prompt")).to_have_text("<b>Where</b>?")
    for (row, col), verdict, words in (((1, 1), "mine", "has to be a mine"), ((0, 1), "either", "Lucky")):
        player.open(row, col)
        expect(page.locator("#proof")).to_have_attribute("data-verdict", verdict)
        expect(player.message).to_contain_text(words)
        expect(page.locator(".hint-safe, .proof-safe, .maybe-safe")).to_have_count(0)
    for col in (0, 2, 4):
        expect_task(player, "open")
        player.open(1, col)
    expect_task(player, "solved")
    assert player.picture() == "...../2.3.2/11211/00000"
    wrong = [{"solved": False, "mistakes": count} for count in (1, 2)]
    moves = [{"action": "open", "row": 1, "col": col} for col in (0, 2, 4)]
    assert page.evaluate("heard") == [*wrong, *moves, {"solved": True, "mistakes": 2}]
    assert player.fired() == []
    expect_task(player.reload(), "open")
    press(player, "Back to game")
    expect(player.wrap).not_to_have_attribute("data-task", re.compile(".*"))
    expect(page.locator("#prompt")).to_be_hidden()


def test_a_position_gives_nothing_away_until_keys_solve_it(player):
    page = player.visit(position="3x3x2/HHH/121/000", task="mines").page
    expect_task(player, "open")
    for key in "hw":
        page.keyboard.press(key)
        expect(player.message).to_have_text("There is no help until this is solved.")
    page.keyboard.press("Enter")
    expect(player.message).to_contain_text("asks for flags")
    page.keyboard.press("f")
    expect(page.locator("[data-odds], [data-peek], .hint-clue, .hint-mine, .mine")).to_have_count(0)
    page.keyboard.press("End")
    page.keyboard.press("f")
    expect_task(player, "solved")
    expect(player.cell(0, 1)).to_have_attribute("data-odds", "0")


def test_a_bad_task_is_an_error_over_a_playable_game(player):
    bad = {"#board=*./11/00&task=safe": "no answer", f"#board={WALL}&task=win": "all-safe", "#drill=2-2": "1-2-2-1"}
    for address, cause in bad.items():
        player.visit(address)  # after the first, only the fragment changes
        expect(player.message).to_contain_text(cause)
        expect(player.message).to_have_attribute("data-kind", "error")
        expect(player.page.locator(".cell")).to_have_count(81)


def test_five_lessons_take_a_newcomer_to_a_game_and_are_remembered(phone):
    page = phone.visit().page
    phone.press("First lesson")
    for tasks in (5, 4, 4, 4, 4):
        for task in range(1, tasks + 1):
            expect(page.locator("#series-status")).to_have_text(f"Task {task} of {tasks}.")
            solve_by_finger(phone)
            page.tap("#next-task")
    expect(page.locator("#deal")).to_contain_text("Easy")
    phone.reload().press("Learn")
    expect(page.locator("#lessons").get_by_role("button", name="finished")).to_have_count(5)
    expect(page.locator("#path-standing")).to_have_text("Lessons finished: 5 of 12.")
    expect(page.locator(".primary:visible")).to_have_accessible_name("6. The 1-2-1 Next lesson")


def test_drills_follow_their_seed_and_are_counted(player):
    page = player.visit(drill="1-2", seed="a").page
    expect_task(player, "open")
    first = player.picture()
    for helped in (False, True):
        expect_task(player, "open")
        if helped:
            page.keyboard.press("h")
            expect(page.locator("#proof")).to_have_attribute("data-verdict", "safe")
        player.open(*provable(player, checker.is_safe)[0])
        expect_task(player, "solved")
        page.keyboard.press("Space")
    expect(page.locator("#series-status")).to_contain_text("1 of 2 (50%)")
    expect(page.locator("#drill-times li")).to_have_text([re.compile(r"^[\d.]+ s$"), re.compile("missed")])
    assert player.picture() != first
    expect_task(player.reload(), "open")
    assert player.picture() == first


def test_a_lost_game_becomes_a_task(player):
    page = player.visit(board=WALL).page
    player.open(1, 1)
    player.expect_state("lost")
    wait_for_records(player, "replay:")
    player.press("Learn")
    player.press("Practise my mistakes")
    expect(page.locator("#series-status")).to_contain_text("What you miss most, in 1 of 1 mistake: The 1-1.")
    expect(player.reload().cell(1, 1)).to_have_accessible_name("covered, framed, row 2, column 2")
    player.flag(1, 2)
    player.open(1, 2)
    expect_task(player, "solved")
    expect(page.locator("#learn")).to_have_attribute("aria-current", "page")
    page.click("#next-task")
    expect(page.locator("#lessons")).to_be_visible()


def test_a_reload_keeps_the_place_in_a_lesson_and_the_editors_task(player):
    page = player.visit("#learn=mistakes").page
    expect(player.message).to_contain_text("nothing to practise")
    player.press("4. The 1-1")
    expect_task(player, "open")
    player.open(1, 2)
    page.click("#next-task")
    expect(page.locator("#series-status")).to_have_text("Task 2 of 4.")
    drill = player.picture()
    draft = {"width": 3, "height": 2, "start": -1, "mines": 2, "values": "010001000000", "cover": "000000010101"}
    stored = json.dumps({"version": 1, "task": "safe", "prompt": "Which?", **draft})
    put_records(player, {"editor:classic": stored})
    assert player.reload().picture() == drill
    expect(page.locator("#series-status")).to_have_text("Task 2 of 4.")
    player.from_menu("Board editor")
    player.press("Try it")
    expect_task(player, "open")
    expect_task(player.reload(), "open")
    expect(page.locator("#prompt")).to_have_text("Which?")
    assert player.picture() == ".../121"


def test_the_path_and_a_lesson_are_accessible_on_the_narrowest_phone(new_player):
    player = new_player(**NARROWEST).visit("?learn")
    expect(player.page.locator("#lessons li")).to_have_count(12)
    check_in_every_theme(player)
    player.press("6. The 1-2-1")
    expect(player.page.locator("#announcer")).to_contain_text("two 1-2s")
    player.open(1, 0)
    check_in_every_theme(player)


def test_an_embed_of_the_path_has_no_places_and_its_lessons_lead_back(player):
    page = player.visit("?embed&learn").page
    expect(page.locator("#lessons li")).to_have_count(12)
    expect(page.locator("#places:visible, #mistakes:visible")).to_have_count(0)
    player.press("Drills: The 1-1")
    expect_task(player, "open")
    press(player, "All lessons")
    expect(page.locator("#lessons")).to_be_visible()
