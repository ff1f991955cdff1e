"""Input acts where it was aimed, and nowhere else."""

import pytest
from playwright.sync_api import expect

BOARD = "*...*/...../...../....*"


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press_twice(player, x, y):
    if not player.page.evaluate("navigator.maxTouchPoints"):
        player.page.mouse.dblclick(x, y)
        return
    touch = player.page.context.new_cdp_session(player.page)
    began = player.page.evaluate("Date.now() / 1000")
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):  # stamped, so that a slow machine taps as fast
        points = [{"x": x, "y": y}] if kind == "touchStart" else []
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": began + step * 0.05})


@pytest.mark.parametrize("device", ["player", "phone"])
def test_a_double_click_that_closes_a_dialog_presses_nothing_beneath(request, device):
    player = request.getfixturevalue(device).visit(board=BOARD)
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    page.evaluate("flagging.addEventListener('click', () => presses++)")
    for closer in ("button", "backdrop"):
        page.press("#menu", "Enter")  # the moved button may lie over it
        expect(page.locator("#menu-dialog")).to_be_visible()
        x, y = middle(page.locator("#menu-dialog .head button")) if closer == "button" else (4, 4)
        page.add_style_tag(content=f"#flagging {{ position: fixed; z-index: 1; left: {x - 20}px; top: {y - 20}px }}")
        page.evaluate("presses = 0")
        press_twice(player, x, y)
        expect(page.locator("#menu-dialog")).to_be_hidden()
        page.press("#flagging", "Enter")
        assert page.evaluate("presses") == 1
        page.wait_for_timeout(700)  # so that the next presses are a new pair
        press_twice(player, x, y)
        page.wait_for_function("presses === 3")


@pytest.mark.parametrize("device", ["player", "phone"])
def test_the_second_half_of_a_double_click_on_resume_opens_nothing(request, device):
    player = request.getfixturevalue(device).visit(board="/".join(["*.*.*.*.*"] * 9))
    player.open(0, 1)
    before = player.picture()
    player.page.click("#pause")
    press_twice(player, *middle(player.page.locator("#resume")))
    player.expect_state("playing")
    player.open(0, 3)
    assert player.picture() == before[:3] + "4" + before[4:]


def test_keys_act_under_the_pointer_if_it_moved_last_and_on_any_layout(player):
    page = player.visit(board=BOARD).page
    page.locator("#flagging").focus()
    player.point_at(0, 1)
    page.keyboard.press("Space")
    page.keyboard.press("ArrowLeft")
    page.evaluate(
        "document.activeElement.dispatchEvent("
        "new KeyboardEvent('keydown', {key: '\\u0430', code: 'KeyF', bubbles: true}))"
    )
    assert player.picture() == "F1.../...../...../....."
    expect(page.locator("#flagging")).to_have_attribute("aria-pressed", "false")


def test_after_a_reload_the_cursor_is_at_the_last_move(new_player):
    player = new_player(viewport={"width": 400, "height": 600})
    player.visit(board="/".join(["*." * 20] * 40)).open(36, 37)
    player.reload().press("Resume")
    expect(player.cell(36, 37)).to_be_focused()
    player.page.evaluate("document.getElementById('box').scrollTo(0, 0)")
    for out_of_view in (player.cell(36, 0), player.cell(0, 37)):
        expect(out_of_view).not_to_be_in_viewport()
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Shift+Tab")
    expect(player.cell(36, 37)).to_be_in_viewport()


def test_number_keys_start_the_levels_and_undo_brings_the_last_game_back(player):
    page = player.visit(level="intermediate").page
    player.open(8, 8)
    before = player.picture()
    page.keyboard.press("3")
    expect(page.locator(".cell")).to_have_count(480)
    page.click("#undo")
    player.expect_state("playing")
    assert player.picture() == before
    page.evaluate("location.hash = 'level=mini'")
    player.from_menu("Games in progress")
    page.locator("#games-dialog").get_by_role("button", name="Intermediate").click()
    player.press("Resume")
    assert player.picture() == before


def test_the_two_options_flag_a_numbers_mines_and_dim_it(player):
    page = player.visit(board="*1.../11.../....*").page
    player.open(1, 0)
    assert player.picture() == ".1.../11.../....."
    player.from_menu("Settings")
    page.get_by_label("Dim finished numbers").check()
    page.get_by_label("Flag by pressing a number").check()
    page.keyboard.press("Escape")
    player.open(2, 0)
    player.open(1, 0)
    expect(player.cell(0, 0)).to_have_class("cell mark")
    expect(player.cell(1, 0)).to_have_class("cell reveal n1 done")


def test_a_move_that_changes_the_board_fires_an_event_and_so_does_undoing_a_flag(player):
    page = player.visit(board=BOARD).page
    for key in "fu":
        page.keyboard.press(key)
    assert player.fired() == [["mark", {"minesLeft": 2}], ["mark", {"minesLeft": 3}]]
    page.evaluate("moves = []; addEventListener('surefoot:move', ({ detail }) => moves.push(detail))")
    for move, row, col in [(player.open, 0, 1), (player.open, 0, 1), (player.flag, 0, 0), (player.open, 0, 1)]:
        move(row, col)
    assert [(move["action"], move["row"], move["col"]) for move in page.evaluate("moves")] == [
        ("open", 0, 1),
        ("flag", 0, 0),
        ("chord", 0, 1),
    ]
