import json
import struct
from copy import deepcopy

import pytest
from playwright.sync_api import expect

from engine.site.assemble import configure
from tests.publishing.pages_host import PagesHost
from tests.support.packages import bundle_of

# Asks for the newest worker, and waits until it has its release or has failed. Then it lets the handover pass,
# unless that is slow to begin: Chromium loses a navigation that it gives to the old worker in the instant it stops it.
UPDATE = """async () => {
  const late = new Promise((_, fail) => setTimeout(fail, 90_000, "The update did not end."));
  const registration = await Promise.race([late, (await navigator.serviceWorker.ready).update()]);
  const worker = registration.installing;
  if (worker) await Promise.race([late, new Promise((done) => (worker.onstatechange = done))]);
  late.catch(() => {});
  for (let tries = 0; tries < 30 && ["installed", "activating"].includes(worker?.state); tries++)
    await new Promise((again) => setTimeout(again, 100));
}"""
IN_CHARGE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  for (let tries = 0; tries < 900 && registration.waiting; tries++)
    await new Promise((again) => setTimeout(again, 100));
}"""
CACHED = """async () => {
  const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map((request) => request.url).join(" ");
}"""
GIVEN_WAY = """async () => {
  for (let tries = 0; tries < 300; tries++) {
    if (!(await navigator.serviceWorker.getRegistration())?.active) return true;
    await new Promise((again) => setTimeout(again, 100));
  }
}"""
CACHE_NAMES = """async (count) => {
  for (let tries = 0; tries < 300 && (await caches.keys()).length !== count; tries++)
    await new Promise((again) => setTimeout(again, 100));
  return caches.keys();
}"""


@pytest.fixture(scope="module")
def next_site(sources):
    """A release that differs both in a first module and in a late one."""
    sources = deepcopy(sources)
    sources.code["main.py"] += "import js\njs.document.title = 'NEXT'\n"
    sources.code["engine/web/menu/main_menu.py"] += "import js\njs.menuRelease = 'NEXT'\n"
    return configure(bundle_of(sources))


@pytest.fixture
def pages(site, tmp_path):
    with PagesHost(tmp_path) as host:
        yield host.publish(site)


@pytest.fixture
def visitor(new_player, pages):
    return new_player(base=pages.url, service_workers="allow")


def settle(player):
    player.page.wait_for_function("navigator.serviceWorker.controller", timeout=90_000)
    return player


def go_offline(player, pages):
    pages.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def is_next(player):
    """Whether the page is of the next release. Its first and late modules have to agree."""
    player.page.click("#menu")
    expect(player.page.locator("#menu-dialog")).to_be_visible()
    late = player.page.evaluate("window.menuRelease") == "NEXT"
    player.page.keyboard.press("Escape")
    assert late == (player.page.title() == "NEXT")
    return late


def test_after_one_visit_everything_works_with_the_server_stopped(visitor, pages, site, runtime):
    settle(visitor.visit(runtime=runtime))
    cached = visitor.page.evaluate(CACHED)
    assert all(path in cached for path in site if path.startswith(("parts/", "locales/")))
    assert ("pyodide" in cached) == (runtime == "pyodide")
    go_offline(visitor, pages)
    visitor.visit("index.html", runtime=runtime, game="xmas", theme="dark")
    visitor.from_menu("Share")
    expect(visitor.page.locator("#share-dialog")).to_be_visible()
    visitor.visit(level="mini").page.click("#hint")
    expect(visitor.message).to_have_attribute("data-kind", "hint")


def test_what_the_browser_clears_comes_back_at_the_next_visit(visitor, pages):
    page = settle(visitor.visit()).page
    whole = sorted(page.evaluate(CACHED).split())
    for loss in ("caches.delete(name)", "cache.delete((await cache.keys()).at(-1))"):
        page.evaluate(
            f"async () => {{ const [name] = await caches.keys(), cache = await caches.open(name); await {loss} }}"
        )
        assert len(page.evaluate(CACHED).split()) < len(whole)
        visitor.reload()
        for _try in range(300):
            if sorted(page.evaluate(CACHED).split()) == whole:
                break
            page.wait_for_timeout(100)
        assert sorted(page.evaluate(CACHED).split()) == whole, loss
    go_offline(visitor, pages)
    visitor.reload().from_menu("Share")
    expect(page.locator("#share-dialog")).to_be_visible()


def test_neither_an_embed_nor_a_page_that_is_still_loading_fills_the_cache(visitor, pages):
    def registered():
        visitor.page.clock.run_for(5000)
        return visitor.page.evaluate("window.registered")

    visitor.page.add_init_script("ServiceWorkerContainer.prototype.register = async () => (window.registered = true)")
    visitor.page.clock.install()
    visitor.allow_errors("")
    pages.refused = ".wasm"
    visitor.page.goto(pages.url)
    expect(visitor.page.get_by_role("alert")).to_be_visible()
    assert not registered()
    pages.refused = None
    visitor.visit("?embed")
    assert not registered()
    visitor.visit()
    assert registered()


def test_a_release_arrives_whole_and_waits_for_the_next_visit(visitor, pages, next_site):
    settle(visitor.visit(board="*.*/.../..*"))
    foreign = ["another site", "surefoot:/elsewhere/ release 1"]
    visitor.page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", foreign)
    visitor.open(0, 1)

    pages.publish(next_site)
    visitor.page.evaluate(UPDATE)
    visitor.expect_state("playing")
    go_offline(visitor, pages)
    assert not is_next(visitor)

    assert is_next(visitor.reload())
    visitor.page.evaluate(IN_CHARGE)
    visitor.reload()
    (ours,) = set(visitor.page.evaluate(CACHE_NAMES, len(foreign) + 1)) ^ set(foreign)
    assert ours.endswith(visitor.page.get_attribute("html", "data-release"))


def test_a_download_that_fails_halfway_leaves_the_old_release(visitor, pages, site, next_site):
    settle(visitor.visit(board="*.*/.../..*"))
    pack = next(path for path in next_site if path.endswith("/9.json"))
    faults = {"error": {}, "damaged file": {pack: b"{}"}, "stale page": {"index.html": site["index.html"]}}
    for fault, files in faults.items():
        pages.publish(next_site | files)
        pages.refused = pack if fault == "error" else None
        pages.requests.clear()
        visitor.page.evaluate(UPDATE)
        assert any(pack in path for path in pages.requests), fault
        assert not is_next(visitor.reload()), fault

    pages.publish(next_site)
    visitor.page.evaluate(UPDATE)
    assert is_next(visitor.reload())


def test_without_a_worker_an_open_page_takes_no_file_of_the_next_release(new_player, pages, next_site):
    player = new_player(base=pages.url).visit(board="*.*/.../..*")
    pages.publish(next_site)
    player.page.click("#menu")
    expect(player.message).to_contain_text("reload the page")
    player.allow_errors("status of 404")
    assert is_next(player.reload())


def test_the_worker_gives_way_to_another_project_on_the_same_local_port(visitor, pages):
    pages.max_age = 0
    settle(visitor.visit())
    pages.publish({"index.html": b'<link rel="icon" href="data:,"><h1>Another project</h1>'})
    visitor.page.reload()
    expect(visitor.page.locator("h1")).to_have_text("Another project")


@pytest.mark.parametrize("fate", ["replaced", "moved", "removed"])
def test_the_worker_gives_way_when_the_site_is_no_longer_there(new_player, pages, site, fate):
    # This name is loopback and so allows a worker, but the worker takes it for any other host.
    address = pages.url.replace("127.0.0.1", "game.localhost")
    player = settle(new_player(base=address, service_workers="allow").visit())
    other = b'<link rel="icon" href="data:,"><h1>Something else</h1>'
    pages.publish({"index.html": other}, "elsewhere/").publish({**site, "index.html": other})
    pages.moved = {"replaced": None, "moved": (301, "/elsewhere/"), "removed": (404, "")}[fate]
    player.allow_errors("")
    player.page.clock.install()
    player.reload().page.clock.run_for(5000)  # past the moment when a page would register the worker again
    assert player.page.evaluate(GIVEN_WAY)
    player.page.click("#menu")
    expect(player.page.locator("#menu-dialog")).to_be_visible()
    player.page.reload()
    expect(player.page.locator("h1")).to_have_text("Error response" if fate == "removed" else "Something else")


def test_after_a_release_the_reload_that_an_embed_advises_helps(player, pages, next_site):
    player.page.goto(
        pages.post(f'<iframe src="{pages.url}?embed&board=*.*/121/000" width="500" height="500"></iframe>')
    )
    frame = player.page.frame_locator("iframe")
    expect(frame.locator("#hint")).to_be_visible(timeout=90_000)
    pages.publish(next_site)
    player.allow_errors("status of 404")
    player.allow_errors("Blocked script execution")  # in the hidden frame that renews the cache
    frame.locator("#hint").click()
    expect(frame.locator("#message")).to_contain_text("reload the page")
    player.page.reload()
    frame.locator("#hint").click()
    expect(frame.locator("#message")).to_have_attribute("data-kind", "hint")


def test_the_browser_finds_an_app_to_install(visitor, site):
    devtools = visitor.page.context.new_cdp_session(visitor.visit().page)
    found = devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = json.loads(found["data"])
    assert manifest["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    for icon in manifest["icons"]:
        assert "{}x{}".format(*struct.unpack(">II", site[icon["src"]][16:24])) == icon["sizes"]
    obstacles = {error["errorId"] for error in devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert obstacles <= {"in-incognito"}
