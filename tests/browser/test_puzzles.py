import json
import re

import pytest
from playwright.sync_api import expect

from engine.play.learn.ideas import IDEAS
from engine.play.learn.progress import Progress
from engine.play.learn.series import LessonSeries
from tests.publishing.pages_host import PagesHost
from tests.support import checker
from tests.support.stored import USE, put_records, wait_for_records
from tests.support.study import NARROWEST, check_in_every_theme, press

LISTEN = "window.heard = []; addEventListener('surefoot:task', (event) => heard.push(event.detail));"


def expect_task(player, state):
    expect(player.wrap).to_have_attribute("data-task", state)


def cells_that_are(player, test):
    """The covered cells that pass `test`, judged on what the page shows."""
    rows = player.picture().split("/")
    view = {(y, x): int(sign) if sign.isdigit() else None for y, row in enumerate(rows) for x, sign in enumerate(row)}
    return [place for place in checker.covered(view) if test(view, (0,), place)]


def unproven(view, weights, place):
    return not (checker.is_safe(view, weights, place) or checker.is_hazard(view, weights, place))


def solve(player):
    expect_task(player, "open")
    player.open(*cells_that_are(player, checker.is_safe)[0])
    expect_task(player, "solved")
    expect(player.page.locator("#proof")).to_have_attribute("data-verdict", "safe")
    expect(player.page.locator("#proof")).to_be_visible()


def expect_rating(player, words):
    expect(player.page.locator("#rating")).to_have_text(re.compile(rf"^Rating {words}\s*$"))


def next_puzzle(player):
    player.page.keyboard.press("Enter")
    expect_task(player, "open")


def test_the_last_lesson_leads_to_the_ladder_whose_rating_moves_once_a_puzzle(player):
    page = player.page
    page.add_init_script(LISTEN)
    player.visit("#learn")
    put_records(player, {"progress:lessons": json.dumps({"version": 1, "done": dict.fromkeys(IDEAS, 1)})})
    expect(player.reload().page.locator("#path .primary")).to_have_text(re.compile("^Puzzles"))
    player.go(f"learn=guess&seed=a&task={LessonSeries(Progress(None), 'guess', 'a').length}")
    expect_task(player, "open")
    page.keyboard.press("h")
    page.locator(".proof-cell").first.click()
    expect(page.locator("#next-task")).to_have_text("Puzzles")
    page.click("#next-task")
    expect_rating(player, "150")
    expect(page.locator("#learn")).to_have_attribute("aria-current", "page")
    expect(page.get_by_role("button", name="Go to the lesson")).to_have_count(0)
    solve(player)
    expect_rating(player, r"250 \+100")
    next_puzzle(player)
    expect_rating(player, "250")

    puzzle = player.picture()
    for place in cells_that_are(player, unproven)[:2]:
        player.open(*place)
        expect(page.locator("#proof")).to_have_attribute("data-verdict", "either")
        expect_task(player, "open")
        expect_rating(player, "150 \u2212100")
    solve(player)
    expect_rating(player, "150 \u2212100")
    assert page.evaluate("heard").pop() == {"solved": True, "mistakes": 2}
    page.keyboard.press("F3")  # a slip in a second go must not count against the puzzle that waits
    expect_task(player, "open")
    player.open(*cells_that_are(player, unproven)[0])
    page.click("#next-task")
    expect_rating(player, "150")
    assert player.picture() != puzzle

    puzzle = player.picture()
    wait_for_records(player, "progress:puzzles")
    expect_rating(player.reload(), "150")
    assert player.picture() == puzzle
    page.click("#show-me")
    expect_rating(player, "50 \u2212100")
    press(player, "Go to the lesson")
    expect(page.locator("#level-name")).to_have_text("Lesson 2")
    expect(page.locator("#rating")).to_be_hidden()


@pytest.mark.alike_on_pyodide
def test_keys_play_a_size_and_share_passes_on_one_puzzle_unsolved(player, runtime):
    page = player.visit(f"?runtime={runtime}#puzzle=4&seed=a").page
    expect(page.locator("#announcer")).to_contain_text("Size 4 of 9")
    first = player.picture()
    page.locator('.cell[tabindex="0"]').focus()
    row, col = cells_that_are(player, checker.is_safe)[0]
    for key in ["Control+Home"] + ["ArrowDown"] * row + ["ArrowRight"] * col + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#proof")).to_have_attribute("data-verdict", "safe")
    expect(page.locator("#proof")).to_have_attribute("data-step", "1")
    page.keyboard.press(".")
    expect(page.locator("#announcer")).to_contain_text("Step 2 of")
    player.from_menu("Share")
    expect(page.locator("#share-offer")).to_contain_text("without its answer")
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile(r"#link=[^&]+&task=safe$"))
    shared = page.get_by_label("Link", exact=True).input_value().split("#")[1]
    page.keyboard.press("Escape")
    page.click("#next-task")
    expect(page).to_have_url(re.compile("task=2"))
    solve(player)
    next_puzzle(player)
    expect(page.locator(".cell:focus")).to_have_count(1)

    player.go(shared)
    expect(page.locator("#level-name")).to_have_text("Task")
    expect_task(player, "open")
    assert player.picture() == first
    expect(page.locator(".found, #proof:visible")).to_have_count(0)
    player.go("puzzle=10")
    expect(player.message).to_contain_text("is not one of 1, 2, 3, 4, 5, 6, 7, 8, 9, rush")


@pytest.mark.parametrize("width, height", [(1280, 800), (390, 844), (844, 390)])
def test_the_single_file_has_every_size_and_no_shape_moves_the_controls(new_player, site, tmp_path, width, height):
    (tmp_path / "game.html").write_bytes(site["surefoot.html"])
    viewport = {"width": width, "height": height}
    player = new_player(base=(tmp_path / "game.html").as_uri(), offline=True, viewport=viewport).visit("#puzzle")
    page, places = player.page, []
    for size in range(1, 10):
        player.go(f"puzzle={size}&seed=a")
        expect(page.locator("#series-status")).to_contain_text(f"Size {size} of")
        board = player.wrap.bounding_box()
        assert max(board["width"], board["height"]) > 0.55 * min(width, height - 100)
        assert board["y"] + board["height"] < height
        places.append((board["y"], page.locator("#next-task").bounding_box()))
    assert places == places[:1] * 9


def test_its_first_use_may_be_offline_and_it_is_accessible_on_the_narrowest_phone(new_player):
    player = new_player(**NARROWEST, service_workers="allow").visit()
    player.page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)
    player.page.context.set_offline(True)
    player.reload().press("Learn")
    player.page.locator("#puzzles button").first.click()
    solve(player)
    check_in_every_theme(player)


def test_the_element_is_an_endless_supply_that_keeps_the_boards_room_and_stores_nothing(player, tmp_path):
    with PagesHost(tmp_path) as blog:
        script = f'<script src="{player.base}embed.js"></script>'
        player.page.goto(blog.post(script + '<surefoot-game puzzle="4" seed="a"></surefoot-game>'))
        player.page.evaluate(LISTEN)
        frame = player.page.wait_for_selector("surefoot-game iframe").content_frame()
        heights, puzzles = set(), set()
        for _puzzle in range(4):
            frame.wait_for_selector('#mine-wrap[data-task="open"]', timeout=90_000)
            heights.add(frame.locator("#room").bounding_box()["height"])
            puzzles.add(frame.inner_text("#mine-wrap"))
            frame.click("#show-me")
            frame.locator(".hint-safe").first.click()
            frame.click("#next-task")
        assert (len(heights), len(puzzles)) == (1, 4)
        assert player.page.evaluate("heard") == [{"solved": True, "mistakes": 0}] * 4
        assert frame.evaluate("localStorage.length") == 0
        assert frame.evaluate(USE, {}) == {}
