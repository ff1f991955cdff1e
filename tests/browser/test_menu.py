"""The menu's links lead somewhere, however the game is served."""

from playwright.sync_api import expect

from engine.site.assemble import configure
from tests.publishing.pages_host import Handler, PagesHost
from tests.support.checkout import answer_cdn, served_checkout


def links(player):
    player.page.click("#menu")
    expect(player.page.locator("#menu-dialog")).to_be_visible()
    return player.page.locator("#menu-dialog a").evaluate_all("(links) => links.map((link) => link.href)")


def test_a_site_has_its_source_and_keeps_its_manual_offline_though_the_host_redirects_it(
    new_player, site, tmp_path, monkeypatch
):
    serve = Handler.do_GET

    def redirect_manual(handler):
        if handler.path.endswith("playing.html"):
            return handler.answer_moved(308, handler.path + "?moved")
        return serve(handler)

    monkeypatch.setattr(Handler, "do_GET", redirect_manual)
    with PagesHost(tmp_path) as host:
        player = new_player(base=host.publish(site).url, service_workers="allow").visit()
        player.page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)
        *_manual, source = links(player)
        assert player.page.request.get(source).body() == site["source.zip"]
    with player.page.context.expect_page() as opened:
        player.page.get_by_role("link", name="Manual").click()
    expect(opened.value.locator("h1")).to_have_text("Playing")


def test_a_checkout_links_to_its_own_files(new_player):
    with served_checkout() as address:
        player = new_player(base=address)
        answer_cdn(player.page.context)
        texts = [player.page.request.get(link).text() for link in links(player.visit())]
    assert "# Playing" in texts[0]
    assert "# How it works" in texts[1]
    assert "docs/architecture.md" in texts[2]


def test_the_single_file_links_to_its_site_if_it_knows_one(new_player, bundled, tmp_path):
    site = "https://example.org/game/"
    paths = ("manual/playing.html", "manual/how-it-works.html", "source.zip")
    for base_url, expected in ((site, [site + path for path in paths]), ("", [])):
        file = tmp_path / "surefoot.html"
        file.write_bytes(configure(bundled, base_url=base_url)[file.name])
        assert links(new_player(base=file.as_uri()).visit()) == expected
