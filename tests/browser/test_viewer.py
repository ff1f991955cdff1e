import re

import pytest
from playwright.sync_api import expect

from engine.core.record import Record
from engine.formats.boards.board_text import read_board
from engine.formats.boards.mine import read_position
from engine.formats.links.link import write_link
from tests.formats.samples import read
from tests.support.replays import careless_win, file_of, forced_loss, with_track, won_game, xmas_win
from tests.support.stored import wait_for_records
from tests.support.study import NARROWEST, check_in_every_theme, drop, expect_panel, press, save_as

WON = "2F2/F3F/121/000"


def watch(player, record, **parameters):
    player.visit(link=write_link(record), **parameters)
    expect_panel(player, "viewer")
    return player.page


@pytest.mark.alike_on_pyodide
def test_a_link_is_watched_reviewed_and_played_on(player, runtime):
    page = watch(player, careless_win(), runtime=runtime)
    assert player.picture() == WON
    expect(page.locator("#replay-summary")).to_have_text("Won in 8.000 s.")

    press(player, "1 Needless guesses")
    expect(player.message).to_contain_text("row 1, column 1 had a risk of 33%")
    expect(page.locator("#proof")).to_have_attribute("data-verdict", "safe")
    assert player.picture() == ".../.../121/000"
    expect(player.cell(1, 1)).to_have_class(re.compile("hint-safe"))
    expect(player.cell(0, 0)).to_have_accessible_name(re.compile("the move that was made"))
    expect(page.locator("#marks .needless")).to_have_count(1)

    press(player, "Odds")
    expect(player.cell(1, 0)).to_have_attribute("data-odds", "1")
    page.get_by_role("slider", name="Timeline").fill("1600")
    assert player.picture() == "2../F../121/000"
    expect(page.locator(".hint-safe")).to_have_count(0)
    expect(player.cell(0, 1)).to_have_attribute("data-odds", "1")

    press(player, "Play on from here")
    expect_panel(player, "practice")
    player.open(1, 1)
    player.open(0, 2)
    player.expect_state("won")
    press(player, "Back to replay")
    assert player.picture() == "2../F../121/000"

    page.get_by_label("Speed").select_option("8")
    page.locator("#tools").get_by_role("button", name="Play", exact=True).click()
    player.expect_state("won")
    expect(page.locator("#timer")).to_have_text("8")
    assert [name for name, _ in player.fired()] == ["end"]  # of the game that was played on, and none of the replay


def test_a_lost_game_is_reviewed_and_is_still_there_afterwards(player):
    player.visit(board=".*./.../..*")
    player.open(0, 0)
    player.open(0, 1)
    lost = player.picture()
    player.from_menu("Review this game")
    expect(player.page.locator("#announcer")).to_have_text("The review is ready.")
    player.press("Previous move")
    player.press("Next move")
    expect(player.page.locator("#announcer")).to_contain_text("You hit a mine at row 1, column 2.")
    press(player, "1 Forced guesses")
    expect(player.message).to_contain_text("at 20%")
    press(player, "Play on from here")
    expect_panel(player, "practice")
    player.open(0, 2)
    press(player, "Back to game")
    player.expect_state("lost")
    assert player.picture() == lost
    expect(player.message).to_contain_text("you had to guess")


def test_an_embedded_replay_has_no_game_to_go_back_to_but_the_review_of_an_embedded_game_has(player):
    page = player.visit("?embed#link=" + write_link(careless_win())).page
    expect_panel(player, "viewer")
    expect(page.get_by_role("button", name="Play on from here")).to_be_visible()
    expect(page.get_by_role("button", name="Back to game")).to_be_hidden()
    player.go("board=.*./.../..*").open(0, 0)
    player.open(0, 1)
    player.press("Review")
    expect_panel(player, "viewer")
    press(player, "Back to game")
    expect(page.locator("#result")).to_be_visible()


def test_keys_step_play_and_pause(player):
    page = watch(player, won_game(30, 16, 99))
    expect(page.locator("#announcer")).to_have_text("The review is ready.")
    slider = page.get_by_role("slider", name="Timeline")
    slider.press("Home")
    assert set(player.picture()) == {".", "/"}
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        slider.press(key)
    expect(slider).to_have_attribute("aria-valuetext", re.compile("move 2 of"))
    slider.blur()
    page.keyboard.press(".")
    expect(page.locator("#announcer")).to_contain_text("Move 3 of")
    page.keyboard.press("Space")
    player.expect_state("playing")
    page.keyboard.press("p")
    player.expect_state("ready")
    expect(player.wrap).to_be_visible()


def test_an_imported_replay_shows_its_pointer_and_is_saved_and_shared(new_player):
    player = new_player().visit()
    page = player.page
    drop(player, "game.evf", file_of(with_track(careless_win(), 100), ".evf"))
    page.get_by_role("slider", name="Timeline").fill("7000")
    tip, middle = page.locator("#replay-pointer").bounding_box(), player.centre(2, 0)
    assert max(abs(tip["x"] - middle[0]), abs(tip["y"] - middle[1])) < 4
    expect(page.locator("#mine-wrap > :not(.cell)")).to_have_count(0)
    for format in ("EVF", "RAWVF"):
        _, name, data = save_as(player, format)
        assert name == "surefoot-replay." + format.lower()
        assert read(data, name).records[0].moves == careless_win().moves
    press(player, "Share")
    link = page.locator("#share-dialog").get_by_role("textbox", name="Link").input_value()
    assert new_player().visit("#" + link.split("#")[1]).picture() == WON


def test_an_expert_replay_is_saved_with_its_whole_track(player):
    data = file_of(with_track(won_game(30, 16, 99), 10_000), ".evf")
    drop(player.visit(), "game.evf", data)
    assert save_as(player, "EVF")[2] == data
    track = read(save_as(player, "RAWVF")[2]).records[0].track
    assert list(track.events) == list(read(data).records[0].track.events)


def test_an_xmas_replay_has_no_odds_or_review(new_player):
    player = new_player(**NARROWEST)
    page = watch(player, xmas_win())
    expect(page.locator("#review")).to_be_hidden()
    expect(page.get_by_role("button", name="Odds")).to_be_hidden()
    page.get_by_role("button", name="Previous move").click()
    assert player.picture() == "P.C/.6./..."
    expect(page.locator("#score")).to_have_text("-3")
    check_in_every_theme(player)


def test_a_link_may_hold_a_board_or_a_position_and_a_cut_one_is_refused(player):
    player.visit("#link=" + write_link(Record(read_board("P../..."))))
    expect(player.page.locator("html")).to_have_attribute("data-game", "xmas")
    expect(player.page.locator("#panel")).to_be_hidden()
    player.visit("#link=" + write_link(read_position("2x2x1/1H/HH")))
    expect(player.cell(1, 1)).to_have_attribute("data-percent", "33")
    player.visit("#link=" + write_link(careless_win())[:-6])
    expect(player.message).to_contain_text("cut short")
    expect(player.page.locator(".cell")).to_have_count(81)


def test_it_is_accessible_on_the_narrowest_phone(new_player):
    player = new_player(**NARROWEST)
    watch(player, forced_loss())
    press(player, "1 Forced guesses")
    check_in_every_theme(player)
    press(player, "Save")
    expect(player.page.locator("#save-as-drops")).not_to_be_empty()
    check_in_every_theme(player)


def test_why_explains_a_cell_at_any_moment_until_the_replay_moves_on(player):
    page = watch(player, careless_win())
    page.get_by_role("slider", name="Timeline").fill("0")
    page.click("#why")
    player.open(1, 0)
    expect(page.locator("#proof")).to_have_attribute("data-verdict", "mine")
    assert player.picture() == ".../.../121/000"
    page.get_by_role("button", name="Next move").click()
    expect(page.locator("#proof")).to_be_hidden()


def test_a_mouse_game_keeps_its_real_movement_in_its_replay_and_its_evf(player):
    page = player.visit(width=5, height=5, mines=5, deal="random", seed="track").page
    page.wait_for_function("!!surefootHost.takePoints")
    player.open(0, 0)
    player.expect_state("playing")
    for button in ("#pause", "#resume"):
        page.click(button)
    box = player.cell(4, 1).bounding_box()
    for _ in range(2):  # a flag comes and goes, far from the middle of its cell
        page.mouse.click(box["x"] + box["width"] * 0.15, box["y"] + box["height"] * 0.85, button="right")
    player.switch("Peek")
    page.locator(".mine").first.click()
    player.expect_state("lost")

    wait_for_records(player, "track:")
    player.reload().from_menu("Statistics")
    page.locator("dialog[open]").get_by_role("button", name=re.compile("Replay")).first.click()
    expect_panel(player, "viewer")
    for _ in range(2):
        page.get_by_role("button", name="Previous move").click()
    expect(page.locator("#replay-pointer")).to_have_attribute("style", re.compile("--x: 1.1.*--y: 4.8"))
    said, name, data = save_as(player, "EVF")
    record = read(data, name).records[0]
    assert [event[2:] for event in record.track.events if event[1] == "rc"] == [(18, 77)] * 2
    assert (len(record.moves), "buttons" in said) == (4, False)
