import os
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from engine.cli.serve import SiteServer
from engine.site.assemble import configure
from tests.publishing.pages_host import PagesHost
from tests.support.chromium import launch
from tests.support.packages import bundle_of
from tests.support.player import Player
from tests.support.pseudo import pseudo_po

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site(bundled):
    return configure(bundled)


@pytest.fixture(scope="session")
def server(site):
    with SiteServer(site, 0) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture(scope="session")
def pseudo_pages(sources, tmp_path_factory):
    """A host for a site on which the pseudo-language stands in for three others. Each is one file, and nothing else."""
    locales = tmp_path_factory.mktemp("locales")
    for code in ("de", "ru", "zh-Hans"):
        (locales / f"{code}.po").write_text(pseudo_po(), "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("engine.site.catalogues.LOCALES", locales)
        site = configure(bundle_of(sources))
    with PagesHost(tmp_path_factory.mktemp("languages")) as host:
        yield host.publish(site)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # No page lives long enough to repay optimised code.
        yield launch(playwright, "--js-flags=--liftoff-only", "--disable-smooth-scrolling", shell=True)


@pytest.fixture
def new_player(browser, server):
    """Makes players, each in a new profile unless given a context. An error in a page's console fails the test."""
    players = []

    def make(context=None, base=None, **options):
        context = context or browser.new_context(**{**DESKTOP, "service_workers": "block", **options})
        players.append(Player(context.new_page(), base or server.url))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    errors = [error for player in players for error in player.unexpected_errors()]
    assert not errors, "\n".join(errors)


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player(**PHONE)


def pytest_generate_tests(metafunc):
    """A test that takes `runtime` runs on both. Some are spared Pyodide, whose load costs as much as ten others."""
    if "runtime" in metafunc.fixturenames:
        spared = metafunc.definition.get_closest_marker("alike_on_pyodide") and not os.environ.get("ALL_ON_PYODIDE")
        metafunc.parametrize("runtime", ["micropython"] if spared else ["micropython", "pyodide"])
