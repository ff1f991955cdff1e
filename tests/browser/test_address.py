"""The address, the level dialogs and the settings."""

import pytest
from playwright.sync_api import expect


def shape(player):
    rows = player.picture().split("/")
    return len(rows[0]), len(rows), player.page.inner_text("#mines-left")


@pytest.mark.alike_on_pyodide
def test_the_fragment_beats_the_query_and_a_change_of_it_loads_its_game(player, runtime):
    player.visit(f"?LEVEL=expert&utm_source=x&runtime={runtime}#level=+Mini")
    assert shape(player) == (5, 10, "10")
    player.go("width=12&mines=7")
    assert shape(player) == (12, 16, "7")
    player.go("width=12&board=*.*/121/000")
    assert player.picture() == ".../121/000"
    player.go("board=*.*/121/000&width=12&theme=dark&section")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")


BAD = {
    "level=<img src=x onerror=alert(1)>": 'level "<img src=x onerror=alert(1)>" is not one of',
    "width=10000&height=10000": 'width "10000" is not a whole number from 1 to 255',
    "mines=81": 'mines "81" is too many',
    "board=*../..": "row 1 has 3 cells and row 2 has 2",
    "board=*2/..": "The 2 at row 1, column 2 is wrong",
    "board=%E0%A4%A": 'board "',
    "=abc": 'density "abc"',
    "game=xmas&mines=5": 'mines "5" has no meaning in Xmas',
    "daily=2026-02-30": 'daily "2026-02-30": It is not a date',
    "position=2x2x1/4H/HH": "row 1, column 1",
    "link=1AAA": "cut short",
}


def test_a_bad_value_gets_a_message_over_a_playable_game(player):
    player.visit("?theme=dark&embed&first=never")
    expect(player.message).to_contain_text('first "never"')
    player.visit("?theme=dark&embed")
    for fragment, cause in BAD.items():
        player.go(fragment)
        expect(player.message).to_contain_text(cause)
        expect(player.message).to_have_attribute("data-kind", "error")
        assert shape(player) == (9, 9, "10")
        assert player.page.locator("#message *").count() == 0
        expect(player.page.locator("html[data-embed]")).to_have_attribute("data-theme", "dark")
        player.open(4, 4)
        assert player.page.locator(".reveal").count() >= 9


def test_a_game_begun_under_a_bad_address_outlasts_a_reload(player):
    player.visit("?ref=post&link=1AAA")
    expect(player.message).to_have_attribute("data-kind", "error")
    player.open(4, 4)
    assert player.page.url == player.base + "?ref=post"
    before = player.picture()
    player.reload().expect_state("paused")
    assert player.picture() == before


def test_back_to_game_brings_back_its_settings_and_no_mistake(player):
    page = player.visit("?level=easy").page
    player.open(4, 4)
    player.go("level=expert&position=3x3x2/HHH/121/000")
    player.press("Back to game")
    player.expect_state("paused")
    assert page.url == player.base
    page.click("#new-game")
    assert shape(player) == (9, 9, "10")


def test_a_game_shows_as_paused_while_the_next_is_slow_to_come(player):
    player.visit().open(4, 4)
    player.page.route("**/*", lambda _route: None)
    player.go("daily")
    player.expect_state("paused")
    player.press("Resume")
    player.expect_state("playing")


def test_odd_parts_of_an_address_are_left_as_they_are(player):
    player.visit("?board=*.*/121/000#?").page.click("#new-game")
    assert (shape(player), player.page.url) == ((9, 9, "10"), player.base + "#?")


def test_new_game_deals_afresh_except_in_an_embed_that_fixes_the_board(player):
    player.visit("?board=*.*/121/000&embed").open(0, 1)
    player.page.click("#new-game")
    assert player.picture() == ".../121/000"
    player.visit("?board=*.*/121/000&ref=a+b").page.click("#new-game")
    assert shape(player) == (9, 9, "10")
    assert player.page.url == player.base + "?ref=a+b"


def test_changing_level_in_mid_game_asks_first_and_is_remembered(player):
    player.visit(level="intermediate").open(8, 8)
    before = player.picture()
    for answer in ("Cancel", "Leave it"):
        assert player.picture() == before
        player.page.click("#level")
        player.press("Square 10")
        player.press(answer)
    width, height, mines = shape(player)
    assert (width, height, int(mines) in range(10, 21)) == (10, 10, True)
    player.page.click("#level")
    player.page.click("#deals summary")
    player.page.get_by_role("radio", name="Random").check()
    player.press("Play")
    expect(player.page.locator("#deal")).to_have_text("Random")
    player.visit()
    expect(player.page.locator("#level")).to_contain_text("Square 10")
    expect(player.page.locator("#deal")).to_have_text("Random")


def test_the_custom_dialog_explains_a_bad_value_beside_its_field(player):
    page = player.visit().page
    page.click("#level")
    player.press("Custom Any")
    for label, bad, cause, good in [("Width", "300", "from 1 to 255", "7"), ("Mines", "63", "62 mines at most", "62")]:
        field = page.get_by_role("textbox", name=label)
        field.fill(bad)
        field.press("Enter")
        expect(field).to_have_attribute("aria-invalid", "true")
        expect(field).to_be_focused()
        expect(page.locator("#" + field.get_attribute("aria-describedby"))).to_contain_text(cause)
        field.fill(good)
    player.press("Play")
    assert shape(player) == (7, 9, "62")


def test_settings_take_effect_and_are_kept(player):
    page = player.visit("?board=*1../..../...*&theme=dark").page
    player.from_menu("Settings")
    page.get_by_label("Theme").select_option("retro")
    page.get_by_label("Cell size").select_option("32")
    page.get_by_label("Question marks").check()
    page.get_by_label("Chord by left click").uncheck()
    player.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "retro")
    assert player.cell(0, 0).bounding_box()["width"] == 32
    player.flag(0, 0)
    player.open(0, 1)
    assert player.picture() == "F1../..../...."
    player.flag(0, 0)
    expect(player.cell(0, 0)).to_have_class("cell question")


@pytest.mark.parametrize("name", ["#hint", "#menu"])
def test_a_part_that_cannot_be_fetched_says_so_and_can_be_tried_again(player, name):
    page = player.visit().page
    page.context.set_offline(True)
    player.open(4, 4)
    assert page.locator(".reveal").count() >= 9, "the first move needs nothing more"
    page.click("#new-game")
    page.click(name)
    expect(player.message).to_contain_text("did not load")
    page.context.set_offline(False)
    page.click(name)
    expect(page.locator('dialog[open], #message[data-kind="hint"]')).to_have_count(1)
    player.allow_errors("ERR_INTERNET_DISCONNECTED")
