"""What a dialog says of a choice, and where it leaves the focus."""

from playwright.sync_api import expect


def test_a_replay_that_was_chosen_in_a_dialog_gets_the_keys(player):
    player.visit(width=3, height=3, mines=0).open(0, 0)
    player.from_menu("Statistics")
    player.press("Replay:")
    expect(player.page.locator("#viewer-panel")).to_be_visible()
    expect(player.page.locator(".cell:focus")).to_have_count(1)
    player.page.keyboard.press("Space")
    expect(player.page.locator("dialog[open]")).to_have_count(0)


def test_a_dialog_stops_the_clock_until_it_is_dismissed_and_gives_the_focus_back(player):
    page = player.visit(board="*.*/.../..*").page
    player.open(0, 1)
    for opener, key in (("#mine-0-1", "?"), ("#menu", "Enter")):
        page.press(opener, key)
        player.expect_state("paused")
        page.keyboard.press("Escape")
        player.expect_state("playing")
        expect(page.locator(opener)).to_be_focused()
    player.from_menu("Settings")
    expect(page.locator("#settings-dialog")).to_be_visible()
    player.expect_state("paused")
    page.keyboard.press("Escape")
    player.expect_state("playing")


def test_a_choice_that_xmas_lacks_is_named(phone):
    page = phone.visit(game="xmas").page
    page.click("#level")
    page.click("#deals summary")
    note = page.locator("dialog[open] [role=status]")
    for value, name in (("evil", "Evil"), ("forgiving", "Forgiving")):
        page.check(f"[value={value}]")
        expect(note).to_contain_text(f"“{name}” is for classic boards.")
        expect(note).to_be_in_viewport()
    phone.press("Custom Xmas")
    expect(note).to_contain_text("“Forgiving” is for classic boards.")
    expect(note).to_be_visible()


def test_firefox_is_not_made_to_ask_about_storage(new_player):
    player = new_player(user_agent="Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0")
    player.page.add_init_script("window.asked = 0; navigator.storage.persist = async () => !!++window.asked")
    player.visit(width=3, height=3, mines=0).open(0, 0)
    player.from_menu("Statistics")
    expect(player.page.locator("#history li")).to_have_count(1)
    assert player.page.evaluate("asked") == 0
