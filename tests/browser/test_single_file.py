import pytest
from playwright.sync_api import expect

from engine.cli.build import write_site
from tests.support.cold_load import MAX_SINGLE_FILE


@pytest.fixture
def file_player(new_player, site, tmp_path):
    (tmp_path / "my game.html").write_bytes(site["surefoot.html"])
    return new_player(base=(tmp_path / "my game.html").as_uri())


def test_it_keeps_to_its_budget(site):
    assert len(site["surefoot.html"]) <= MAX_SINGLE_FILE


def test_it_plays_from_disk_with_its_late_parts_and_makes_no_request(file_player):
    player, asked = file_player, []
    player.page.on("request", lambda request: asked.append(request.url))
    player.visit("#level=intermediate").open(4, 4)
    player.page.click("#hint")
    expect(player.message).to_have_attribute("data-kind", "hint")
    player.page.evaluate("location.hash = 'game=xmas'")
    expect(player.page.locator("#score")).to_be_visible()
    player.from_menu("Share")
    player.press("Put it in a page")
    expect(player.page.frame_locator("#share-preview iframe").locator("#score")).to_be_visible()
    player.press("Back")
    player.page.get_by_text("More to share").click()
    expect(player.page.locator("#single-file")).to_be_hidden()
    with player.page.expect_popup() as notices:
        player.page.get_by_role("link", name="Licences").click()
    expect(notices.value.locator("body")).to_contain_text("Damien P. George")
    assert [url for url in asked if not url.startswith("blob:")] == [player.base, player.base + "?embed"]


def test_it_says_that_it_has_no_pyodide_and_offers_micropython(file_player):
    file_player.page.goto(file_player.base + "?runtime=pyodide")
    expect(file_player.page.get_by_role("alert")).to_contain_text("holds only MicroPython")
    file_player.press("Play on MicroPython")
    file_player.expect_state("ready")


def test_the_sites_page_opened_from_disk_leads_to_it(new_player, site, tmp_path):
    write_site(site, tmp_path)
    player = new_player(base=(tmp_path / "index.html").as_uri()).visit("#level=mini")
    assert player.page.url == (tmp_path / "surefoot.html").as_uri() + "#level=mini"
    expect(player.wrap.locator(".cell")).to_have_count(50)
