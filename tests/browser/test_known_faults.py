"""Faults that other Minesweepers shipped, where no one feature's tests cover them."""

from playwright.sync_api import expect

BOARD = "*...*/...../...../....*"
UPRIGHT, SIDEWAYS = {"width": 390, "height": 844}, {"width": 844, "height": 390}


def seen(player):
    return player.wrap.get_attribute("data-state"), player.picture(), player.page.inner_text("#mines-left")


def test_rotation_and_zoom_change_no_state_and_a_reload_brings_back_only_an_unfinished_game(phone):
    page = phone.visit(board=BOARD).page
    tools = page.context.new_cdp_session(page)
    untouched = seen(phone)

    def turn_and_zoom(state):
        phone.expect_state(state)
        before = seen(phone)
        for viewport, scale in ((SIDEWAYS, 1), (SIDEWAYS, 3), (UPRIGHT, 1)):
            page.set_viewport_size(viewport)
            tools.send("Emulation.setPageScaleFactor", {"pageScaleFactor": scale})
            page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            assert seen(phone) == before
        return before

    for state, places in (("lost", [(3, 0), (0, 4)]), ("won", [(3, 0), (1, 4), (2, 4)])):
        phone.flag(0, 0)
        for place in places:
            phone.open(*place)
        turn_and_zoom(state)
        assert seen(phone.reload()) == untouched
    phone.flag(0, 0)
    assert turn_and_zoom("ready") == seen(phone.reload())
    phone.open(3, 0)
    paused = ("paused", *turn_and_zoom("playing")[1:])
    assert seen(phone.reload()) == paused
    for button in ("#resume", "#pause"):
        page.click(button)
    assert turn_and_zoom("paused") == seen(phone.reload()) == paused


def test_a_reload_while_dealing_leaves_a_fresh_board(phone):
    page = phone.visit(width=20, height=20, mines=200).page
    untouched = seen(phone)
    page.evaluate("void (surefootHost.soon = () => {})")  # the dealer never gets its second slice
    phone.cell(4, 4).tap()
    phone.expect_state("dealing")
    page.set_viewport_size(SIDEWAYS)
    assert seen(phone) == ("dealing", *untouched[1:])
    assert seen(phone.reload()) == untouched


def test_no_input_opens_a_flagged_cell_or_chords_with_too_few_flags_or_too_many(new_player):
    player = new_player(has_touch=True).visit(board=BOARD)
    page = player.page

    def try_every_input(row, col):
        before, cell = player.picture(), player.cell(row, col)
        cell.click()
        cell.dblclick()
        cell.click(button="middle")
        page.mouse.down()
        page.mouse.down(button="right")
        page.mouse.up()
        page.mouse.up(button="right")
        cell.press("Enter")
        cell.press("Space")
        cell.evaluate("(cell) => cell.click()")
        cell.tap()
        assert player.picture() == before

    player.open(0, 1)
    try_every_input(0, 1)
    for place in ((0, 0), (1, 0)):
        player.cell(*place).press("f")
    expect(page.locator(".mark")).to_have_count(2)
    try_every_input(0, 1)
    try_every_input(1, 0)
