"""The row of places, under the browser's Back, Forward and reload."""

from playwright.sync_api import expect


def test_back_forward_and_reload_lead_through_the_places_while_the_game_waits(phone):
    page = phone.visit(level="intermediate", seed="waits").page
    phone.open(4, 4)
    picture, row = phone.picture(), page.locator("#places").bounding_box()

    def expect_place(place):
        expect(page.locator("#places [aria-current]")).to_have_id(place)
        assert page.locator("#places").bounding_box() == row

    for place in ("daily", "learn", "solve"):
        page.click("#" + place)
        expect_place(place)
    phone.reload()
    expect_place("solve")
    for place in ("learn", "daily", "play"):
        page.go_back()
        expect_place(place)
    phone.expect_state("paused")
    assert phone.picture() == picture
    page.go_forward()
    expect_place("daily")
    page.click("#play")
    expect_place("play")
    assert phone.picture() == picture
