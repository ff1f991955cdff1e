"""What release 1 stored as it was played in Chromium opens as that release showed it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.player import PICTURE
from tests.support.records import choose_group, download, figures

PLAYED = json.loads((Path(__file__).parents[1] / "play/fixtures/played-1.json").read_text("utf-8"))


def check_history(player, shown):
    assert figures(player) == shown["statistics"]
    player.press("Import")
    lines = download(player, "Results as CSV").splitlines()
    assert [line[: len(old)] for line, old in zip(lines, shown["csv"], strict=True)] == shown["csv"]
    assert all(',"any",0,' in line for line in lines[1:])
    player.page.keyboard.press("Escape")


def check_replay(player, group, picture):
    player.from_menu("Statistics")
    choose_group(player, group)
    player.page.locator("#history").get_by_role("button", name="Replay").first.click()
    # The last replay stays on the board until this one has been read.
    shows = f"(picture) => ({PICTURE})(document.getElementById('mine-wrap')) === picture"
    player.page.wait_for_function(shows, arg=picture)
    player.expect_state("won")


def check_the_rest(player, shown):
    page = player.page
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for address, picture in shown["games"].items():
        player.visit(address).expect_state("paused")
        assert player.picture() == picture
    player.visit("?link=" + shown["link"]).page.get_by_role("slider").press("End")
    player.expect_state("won")
    assert player.picture() == shown["replays"]["Expert, no-guess"]


def test_every_game_result_replay_draft_setting_and_link_opens_whole(new_player, server):
    shown = PLAYED["shown"]
    stored = [{"name": key, "value": text} for key, text in PLAYED["storage"].items()]
    player = new_player(storage_state={"origins": [{"origin": server.url.rstrip("/"), "localStorage": stored}]})
    player.visit(level="mini").from_menu("Board editor")
    expect(player.page.locator("#editor-panel")).to_be_visible()
    assert player.picture() == shown["draft"]
    check_history(player, shown)
    for group, picture in shown["replays"].items():
        check_replay(player, group, picture)
    check_the_rest(player, shown)
    assert player.page.evaluate("Object.keys(localStorage)") == ["surefoot:settings"]
