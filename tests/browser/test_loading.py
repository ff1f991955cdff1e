import re

import pytest
from playwright.sync_api import expect

from engine.site.assemble import configure
from engine.site.checkout import read
from engine.web.platform.host import Host
from tests.publishing.pages_host import PagesHost
from tests.support.cold_load import MAX_BYTES, cold_load

GLOBALS = "[fetch, indexedDB, MutationObserver, XMLHttpRequest, WebAssembly.instantiateStreaming]"


@pytest.fixture
def pages(site, tmp_path):
    with PagesHost(tmp_path) as host:
        yield host.publish(site)


@pytest.mark.parametrize("language", ["en", "ru"])  # Russian's text is longest
def test_the_start_is_small_and_nothing_shifts(browser, server, language):
    load = cold_load(browser, f"{server.url}?level=expert&lang={language}")
    assert 250_000 < load.bytes <= MAX_BYTES
    assert load.shift == 0


def test_it_plays_under_a_sub_path_and_asks_for_nothing_else(new_player, pages, runtime):
    player = new_player(base=pages.url)
    asked, warnings = [], []
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.on("console", lambda line: line.type == "warning" and warnings.append(line.text))
    player.visit(runtime=runtime, level="intermediate")
    player.open(4, 4)
    player.expect_state("playing")
    player.page.wait_for_function("performance.getEntries().some(({ name }) => name.endsWith('imports.json'))")
    at_ready = list(asked)  # with what the page fetches in the background
    player.page.click("#hint")
    expect(player.message).to_have_attribute("data-kind", "hint")
    assert len(asked) - len(at_ready) <= 6  # what a browser fetches at once over HTTP/1.1
    assert all(url.startswith(pages.url) for url in asked)
    assert len(set(asked)) == len(asked)
    assert any("pyodide.asm.wasm" in url for url in asked) == (runtime == "pyodide")
    assert [warning for warning in warnings if "Playwright" not in warning] == []


def test_the_host_has_every_method_that_mypy_is_told_of_and_no_global_is_replaced(player):
    player.page.add_init_script(f"window.before = {GLOBALS}")
    declared = [name for name in vars(Host) if not name.startswith("_")]
    assert len(declared) > 20
    assert player.visit().page.evaluate("(names) => names.filter((name) => !surefootHost[name])", declared) == []
    assert player.page.evaluate(f"{GLOBALS}.map((value, index) => value === before[index])") == [True] * 5


def test_the_first_move_waits_for_no_late_part(player):
    player.page.route("**/parts/*/*.json", lambda route: route.abort())
    player.allow_errors("ERR_FAILED")
    player.visit(level="expert").open(4, 4)
    player.expect_state("playing")
    expect(player.message).not_to_have_attribute("data-kind", "error")


def test_a_site_built_for_pyodide_starts_on_it_unless_the_address_says_otherwise(new_player, pages, bundled):
    player = new_player(base=pages.publish(configure(bundled, "pyodide")).url)
    player.visit(runtime="micropython")
    assert not any("pyodide" in path for path in pages.requests)
    with player.page.expect_request("**/pyodide.asm.wasm"):
        player.page.goto(pages.url, wait_until="commit")


@pytest.mark.parametrize("file", ["micropython.wasm", "micropython.js", "pyscript.js", "first.bin"])
def test_a_failed_load_names_the_file_and_can_be_tried_again(new_player, pages, file):
    player = new_player(base=pages.url)
    pages.refused = file
    player.page.goto(pages.url)
    expect(player.page.get_by_role("alert")).to_contain_text(file)
    player.page.route(pages.url, lambda reload: (setattr(pages, "refused", None), reload.continue_()))
    player.press("Try again")
    player.expect_state("ready")
    player.errors.clear()


def test_a_python_error_at_the_start_is_shown(new_player, site, pages):
    pages.publish({**site, "index.html": site["index.html"].replace(b"from engine.web.app", b"from engine.web.gone")})
    player = new_player()
    player.page.goto(pages.url)
    expect(player.page.get_by_role("alert")).to_contain_text(re.compile("could not start.*engine.web.gone"))
    player.allow_errors("engine.web.gone")


def test_an_error_in_a_callback_at_the_start_is_shown(new_player, site, pages):
    xmas = next(path for path, content in site.items() if path.startswith("parts/") and b"web/xmas/skin.py" in content)
    pages.publish({**site, xmas: b'{"engine/web/xmas/skin.py": "1 / 0"}'})
    player = new_player()
    player.page.goto(pages.url + "?game=xmas")
    expect(player.page.locator("#failure:visible, #message:visible")).to_contain_text("ZeroDivisionError")
    player.page.close()
    player.errors.clear()


def test_a_part_that_failed_to_load_can_be_tried_again(new_player, pages):
    player = new_player(base=pages.url).visit()
    pages.refused = "parts/"
    player.page.click("#menu")
    expect(player.message).to_contain_text("did not load (error 503)")
    pages.refused = None
    player.page.click("#menu")
    expect(player.page.locator("#menu-dialog")).to_be_visible()
    player.allow_errors("status of 503")


def test_it_needs_only_the_documented_policy(player, site):
    policy = re.search(r"^\| The game.*?`(.*?)`", read("docs/publishing.md"), re.MULTILINE)[1]
    headers = {"Content-Type": "text/html", "Content-Security-Policy": policy}
    player.page.route(player.base, lambda route: route.fulfill(body=site["index.html"], headers=headers))
    player.visit().from_menu("Share")
    expect(player.page.locator("#share-dialog")).to_be_visible()


def test_a_placeholder_shows_until_the_runtime_has_come(player):
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    with player.page.expect_request("**/*.wasm"):
        player.page.goto(player.base)
    expect(player.page.locator("#placeholder")).to_be_visible()
    expect(player.wrap).to_be_empty()
    held[0].continue_()
    player.expect_state("ready")
    expect(player.page.locator("#placeholder")).to_be_hidden()


def test_it_says_that_it_needs_javascript(new_player):
    player = new_player(java_script_enabled=False)
    player.page.goto(player.base)
    expect(player.page.locator("noscript p")).to_be_visible()


def test_it_says_that_it_needs_webassembly(player):
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(player.base)
    expect(player.page.get_by_role("alert")).to_contain_text("needs WebAssembly")
