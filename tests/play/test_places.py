"""The four places: what each adds to the browser's history, and the game that waits in Play."""

import pytest

from engine.core.record import OPEN
from engine.play.address import Address
from engine.play.scene import DAILY, LEARN, PLAY, SOLVE
from tests.play.test_navigator import BOARD, Page

TODAY = "2026-12-25"


def go(page, place):
    page.navigator.go({place: ""})
    if place == DAILY:
        return page.open_daily(TODAY)
    page.visit({place: ""})
    return page


@pytest.mark.parametrize(
    ("names", "place"),
    [
        ("level", PLAY),
        ("drill", LEARN),
        ("daily", DAILY),
        ("position", SOLVE),
        ("board solve", SOLVE),
        ("solve link", PLAY),
        ("solve embed", PLAY),
    ],
)
def test_the_address_names_the_place(names, place):
    assert Address([(name, "") for name in names.split()]).place() == place


def test_only_another_place_is_a_new_entry():
    page = Page("level=expert")
    page.navigator.choose({"level": "mini"})
    page.navigator.play()
    go(page, LEARN).navigator.go({"drill": "1-2"})
    page.visit({"drill": "1-2", "seed": "a"})
    go(page, DAILY).play(OPEN, 10).navigator.play()
    assert page.history == ["level=mini", "drill=1-2&seed=a", "daily=" + TODAY]
    assert page.address == {"level": "mini"}


@pytest.mark.parametrize("address", ["", "level=expert", "board=" + BOARD])
@pytest.mark.parametrize("place", [DAILY, LEARN, SOLVE])
@pytest.mark.parametrize("reload", [False, True])
def test_the_game_waits_in_play(address, place, reload):
    page = Page(address).play(OPEN, 1)
    picture = page.picture()
    go(page, place)
    if place == DAILY:
        page.play(OPEN, 10)
    if reload:
        page = page.reload()
    page.navigator.play()
    assert (page.picture(), page.navigator.address.place()) == (picture, PLAY)
    assert page.reload().picture() == picture


def test_back_finds_even_an_ended_game_as_it_was_left_and_adds_no_entry():
    page = Page("board=" + BOARD).play(OPEN, 0)
    lost = page.shown
    assert lost.game.outcome
    go(go(page, DAILY), LEARN)
    page.type_address(page.history.pop())
    page.open_daily(TODAY).type_address(page.history.pop())
    assert (page.shown, page.history) == (lost, [])


def test_back_to_game_leads_to_the_daily_if_that_was_last_on_the_board():
    page = go(Page().play(), DAILY)
    daily = page.shown
    go(page, LEARN).navigator.back()
    assert page.shown is daily


def test_an_address_that_never_opened_leaves_no_entry():
    page = Page("learn=mistakes")
    page.navigator.back()
    assert (page.address, page.history) == ({}, [])
    page = Page("learn=nonsense")
    page.requests[0].refuse(ValueError())
    assert page.play().history == []


def test_a_visitor_with_no_address_stays_in_its_place():
    page = go(Page(), SOLVE)
    page.navigator.visit(None, SOLVE)
    assert (page.address, page.history) == ({"solve": ""}, [""])


def test_an_embed_adds_no_entry():
    page = Page("embed&level=mini")
    go(page, LEARN).navigator.back()
    assert (page.address, page.history) == ({"embed": "", "level": "mini"}, [])
