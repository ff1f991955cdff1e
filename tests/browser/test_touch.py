"""Real touches, sent through the browser's own input pipeline."""

import random
from itertools import product

from playwright.sync_api import expect

BOARD = "*...*/...../...../....*"
UNTOUCHED = "...../...../...../....."
COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes"
# Pinching is fetched once the board is playable.
NOTE_PINCHING = """HTMLElement.prototype.addEventListener = function (type, ...rest) {
  if (this.id === "box" && type === "touchstart") window.pinchable = true;
  EventTarget.prototype.addEventListener.call(this, type, ...rest);
}"""


class Fingers:
    """The fingers on a touch screen."""

    def __init__(self, player):
        self.player = player
        self.session = player.page.context.new_cdp_session(player.page)

    def send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": touches})

    def hold(self, row, col, ms=900):
        self.send("Start", self.player.centre(row, col))
        self.player.page.wait_for_timeout(ms)
        self.send("End")


def slow_long_press(player):
    """So that a busy machine cannot turn the start of a gesture into a long press."""
    player.page.add_init_script("""localStorage["surefoot:settings"] = '{"version":1,"hold_ms":750}'""")


def test_a_game_is_won_by_touch_alone(phone, runtime):
    phone.page.add_init_script(COUNT_BUZZES)
    phone.visit(board=BOARD, runtime=runtime)
    phone.cell(3, 0).tap()
    Fingers(phone).hold(0, 4)
    assert phone.picture() == ".101F/1101./0001./0001."
    assert phone.page.evaluate("buzzes") == 1
    phone.cell(0, 3).tap()
    switch = phone.page.locator("#flagging")
    assert switch.bounding_box()["y"] > 0.8 * 844
    switch.tap()
    phone.cell(0, 0).tap()
    assert phone.picture() == "F101F/11011/0001./0001."
    Fingers(phone).hold(2, 4)
    phone.expect_state("won")


def test_androids_and_ioss_long_press_each_give_one_flag(phone):
    cell = phone.visit(board=BOARD).cell(0, 0)
    finger = {"pointerType": "touch", "pointerId": 7, "isPrimary": True}
    trailings = ("contextmenu pointerup", "pointerup mousedown mouseup click")
    for trailing, expected in product(trailings, ("cell mark", "cell")):
        cell.dispatch_event("pointerdown", finger)
        expect(cell).to_have_class(expected)
        for name in trailing.split():
            cell.dispatch_event(name, finger)
        expect(cell).to_have_class(expected)
    assert [name for name, _ in phone.fired()] == ["mark"] * 4


def test_a_pan_a_second_finger_and_a_cancelled_touch_never_act(phone):
    slow_long_press(phone)
    phone.visit(board=BOARD)
    fingers, (x, y) = Fingers(phone), phone.centre(1, 1)
    for steps in (
        [("Move", (x, y + 30)), ("Move", (x, y))],
        [("Start", (x, y), (x + 90, y))],
        [("Cancel",)],
    ):
        fingers.send("Start", (x, y))
        for step in steps:
            fingers.send(*step)
        phone.page.wait_for_timeout(900)
        if steps != [("Cancel",)]:
            fingers.send("End")
        assert phone.picture() == UNTOUCHED
        expect(phone.page.locator(".sunken")).to_have_count(0)


def test_a_large_board_pans_and_zooms_in_its_box_under_a_header_that_stays(phone):
    slow_long_press(phone)
    page = phone.page
    page.add_init_script(NOTE_PINCHING)
    phone.visit(width=40, height=60, mines=300)
    page.wait_for_function("window.pinchable")
    expect(page.locator("#frame")).to_have_attribute("data-more", "right bottom")
    header, fingers = page.locator("#status").bounding_box(), Fingers(phone)
    fingers.send("Start", (150, 400), (250, 400))
    for spread in (60, 80, 100):
        fingers.send("Move", (200 - spread, 400), (200 + spread, 400))
    fingers.send("End")
    expect(phone.cell(0, 0)).to_have_css("height", "48px")
    scrolled = page.evaluate("box.scrollTop")
    fingers.send("Start", (200, 500))
    for y in (470, 400, 300):
        fingers.send("Move", (200, y))
    fingers.send("End")
    page.wait_for_function(f"box.scrollTop > {scrolled} + 100")
    assert page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]
    assert page.locator("#status").bounding_box() == header
    assert set(phone.picture()) == set("./")


def test_expert_is_dealt_upright_and_keeps_its_shape_through_rotation_and_reload(phone):
    page = phone.visit(level="expert").page
    phone.cell(5, 5).tap()
    phone.expect_state("playing")
    page.locator(".cell:not(.reveal)").last.dispatch_event("contextmenu")
    before = phone.picture()
    assert [len(row) for row in before.split("/")] == [16] * 30
    page.set_viewport_size({"width": 844, "height": 390})
    assert (phone.picture(), page.inner_text("#mines-left")) == (before, "98")
    phone.reload()
    assert (phone.picture(), page.inner_text("#level-name")) == (before, "Expert")
    page.tap("#new-game")
    assert phone.picture().count("/") == 15
    page.set_viewport_size({"width": 390, "height": 844})
    assert phone.visit(level="expert", seed="a").picture().count("/") == 15


def test_a_marked_start_far_off_on_a_wide_board_is_brought_into_view(phone):
    phone.visit(board="*" + "." * 38 + "S/" + "." * 40)
    expect(phone.page.locator(".start")).to_be_in_viewport()


def test_how_to_play_fits_one_small_screen_and_the_device(new_player):
    for touch, word in ((True, "Hold"), (False, "Right click")):
        player = new_player(viewport={"width": 320, "height": 568}, has_touch=touch, is_mobile=touch).visit()
        player.from_menu("How to play")
        dialog = player.page.locator("#help-dialog")
        expect(dialog).to_contain_text(word)
        assert dialog.evaluate("(dialog) => dialog.scrollHeight <= dialog.clientHeight")


def test_random_buttons_touches_keys_and_lost_focus_leave_nothing_sunken(new_player):
    player = new_player(has_touch=True).visit(level="intermediate", deal="random", seed="monkey")
    page, chance, fingers, held = player.page, random.Random(3), Fingers(player), set()
    box = player.wrap.bounding_box()

    def somewhere():
        return box["x"] + chance.uniform(-30, box["width"] + 8), box["y"] + chance.uniform(5, box["height"] - 5)

    def toggle(button):
        (page.mouse.up if button in held else page.mouse.down)(button=button)
        held.symmetric_difference_update({button})

    def touch():
        fingers.send("Start", somewhere())
        fingers.send(chance.choice(["End", "End", "Cancel"]))

    def blur():
        page.evaluate("dispatchEvent(new Event('blur'))")
        assert page.locator(".sunken").count() == 0

    for _ in range(12):
        for _ in range(20):
            chance.choice(
                [
                    lambda: page.mouse.move(*somewhere()),
                    lambda: toggle(chance.choice(["left", "right", "middle"])),
                    lambda: toggle(chance.choice(["left", "right"])),
                    lambda: page.keyboard.press(chance.choice(["f", "Enter", "ArrowLeft", "ArrowDown", "u"])),
                    blur,
                    touch,
                ]
            )()
        for button in sorted(held):
            toggle(button)
        expect(page.locator(".sunken")).to_have_count(0)
        assert int(page.inner_text("#mines-left")) == 40 - page.locator(".mark").count()
        page.keyboard.press("u")
