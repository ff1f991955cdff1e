"""A fresh clone plays, with nothing installed or built."""

import re
import threading

import pytest
from playwright.sync_api import expect

from engine.cli.serve import SiteServer
from engine.site.assemble import bare_site
from engine.site.checkout import PROJECT
from tests.support.checkout import answer_cdn, served_checkout


@pytest.fixture
def visitor(new_player):
    with served_checkout() as address:
        player = new_player(base=address)
        answer_cdn(player.page.context)
        yield player


def test_it_plays_with_its_late_features_and_their_styles(visitor, runtime):
    asked = []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.visit(runtime=runtime, level="intermediate").open(4, 4)
    visitor.expect_state("playing")
    visitor.page.click("#hint")
    expect(visitor.message).to_have_attribute("data-kind", "hint")
    visitor.from_menu("Share")
    visitor.page.get_by_text("More to share").click()
    expect(visitor.page.locator("#single-file")).to_be_hidden()
    assert visitor.page.request.get(visitor.page.get_attribute("#notices", "href")).ok
    assert visitor.base + "engine/web/widgets/dialog.css" in asked
    assert any("pyodide.asm.wasm" in url for url in asked) == (runtime == "pyodide")
    assert [url for url in asked if "node_modules" in url] == []


@pytest.fixture
def served_without_node():
    with SiteServer(bare_site(), 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server.url
        server.shutdown()


def test_served_by_an_install_without_node_it_has_its_styles_and_runs_a_bot(served_without_node, new_player):
    visitor = new_player(base=served_without_node)
    answer_cdn(visitor.page.context)
    visitor.visit(level="mini").from_menu("Write a bot")
    expect(visitor.page.locator("#announcer")).to_have_css("position", "absolute")
    expect(visitor.page.locator(".cm-editor")).to_be_visible()
    visitor.press("Watch")
    expect(visitor.wrap).to_have_attribute("data-state", re.compile("won|lost"), timeout=60_000)


def test_opened_from_disk_it_says_what_to_run(player):
    player.page.goto((PROJECT / "index.html").as_uri())
    expect(player.page.get_by_text("python -m http.server")).to_be_visible()
    player.allow_errors("CORS")
    player.allow_errors("ERR_FAILED")
