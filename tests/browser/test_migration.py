"""The migration in a browser: after real builds of releases 1 and 2, a kill, a journal and a database that fails."""

import io
import json
import os
import shutil
import signal
import subprocess
import sys
import tarfile
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import Error, expect

from tests.publishing.pages_host import SUB_PATH, PagesHost
from tests.support.chromium import FLAGS, on_path
from tests.support.interpreters import ROOT
from tests.support.player import Player
from tests.support.records import click_all, download, figures

LAYOUT = """() => JSON.parse(
  localStorage[Object.keys(localStorage).filter((key) => key.endsWith(":board")).sort().pop()])[3]"""
JOURNAL_HAS_ALL = """() => new Promise((done) => (indexedDB.open("surefoot").onsuccess = ({ target }) => {
  const look = () => (target.result.transaction("changes").objectStore("changes").getAll().onsuccess = (read) =>
    read.target.result.some(({ time }) => time == localStorage["surefoot:written"]) ? done() : setTimeout(look, 20));
  look();
}))"""
FREEZE_AS_A_RESULT_GOES = """{
  const { removeItem } = Storage.prototype;
  Storage.prototype.removeItem = function (key) {
    removeItem.call(this, key);
    if (key.startsWith("surefoot:result:")) for (console.log("frozen"); ; );
  };
}"""
OLD_KEYS = "Object.keys(localStorage).filter((key) => !/^surefoot:(settings|written|moved)$/.test(key))"
DATABASES = "indexedDB.databases().then((all) => all.map(({ name }) => name).filter((name) => /^surefoot/.test(name)))"
STORED = json.loads((ROOT / "tests/play/fixtures/storage-2.json").read_text("utf-8"))
LEAVE_OLD_DATA = """async ([stored, journal]) => {
  Object.assign(localStorage, stored);
  const make = (name, fill) => new Promise((done) => Object.assign(indexedDB.open(name), {
    onupgradeneeded: ({ target }) => fill(target.result),
    onsuccess: ({ target }) => done(target.result.close()),
  }));
  await make("surefoot-cache", (database) => database.createObjectStore("cache"));
  await make("surefoot", (database) => {
    const changes = database.createObjectStore("changes", { keyPath: "key" });
    changes.createIndex("time", "time");
    journal.forEach(([key, text], index) => changes.put({ key, text, time: index + 1 }));
  });
}"""
REFUSE_WRITES = "if (!location.search) IDBObjectStore.prototype.put = () => { throw new DOMException('full'); }"
# All work seems slow, and each text that the notice shows is noted.
WATCH_NOTICE = """{
  let time = 0;
  performance.now = () => (time += 100);
  new MutationObserver(() => (window.said ??= document.getElementById("moving")?.textContent))
    .observe(document, { childList: true, subtree: true });
}"""
GAME = "?level=beginner&deal=random"


def build(commit, folder):
    source = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True) if shutil.which("git") else None
    if not source or source.returncode:
        pytest.skip(f"the git history, with {commit}, is not here")
    with tarfile.open(fileobj=io.BytesIO(source.stdout)) as archive:
        archive.extractall(folder)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    subprocess.run([sys.executable, "-m", "engine", "build", "dist"], cwd=folder, check=True, capture_output=True)
    return folder / "dist"


@pytest.fixture
def sitting(browser, tmp_path):
    """Starts a browser on one profile, and kills it at the end of the block."""

    @contextmanager
    def start(host):
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile", executable_path=on_path(), args=FLAGS, service_workers="block"
        )
        devtools = context.browser.new_browser_cdp_session()
        [own] = [one for one in devtools.send("SystemInfo.getProcessInfo")["processInfo"] if one["type"] == "browser"]
        player = Player(context.pages[0], host.url)
        try:
            yield player
        finally:
            os.killpg(own["id"], signal.SIGKILL)  # Playwright gives each browser a process group of its own
            with suppress(Error):
                context.close()
        assert not player.errors

    return start


def begin(player):
    player.visit(GAME).open(4, 4)
    return bytes.fromhex(player.page.evaluate(LAYOUT))


def results(player):
    player.from_menu("Statistics")
    expect(player.page.locator("#history").get_by_role("button", name="Replay")).to_have_count(2)
    player.press("Import")
    return download(player, "Results as CSV").splitlines()


@pytest.mark.parametrize("commit", ["110a305", "3efed13"])
def test_what_a_release_stored_outlasts_its_replacement_and_a_kill(commit, site, sitting, tmp_path):
    with PagesHost(tmp_path / "host") as host:
        host.max_age = 0
        shutil.copytree(build(commit, tmp_path / "source"), host.root / SUB_PATH)
        with sitting(host) as player:
            for weight in (0, 1):
                click_all(player, begin(player), weight)
                player.page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes(':game:'))")
            shown = results(player)
            player.flag(*divmod(begin(player).index(1), 9))
            picture = player.picture()
            player.page.evaluate(JOURNAL_HAS_ALL)

        shutil.rmtree(host.root / SUB_PATH)
        host.publish(site)
        with sitting(host) as player:
            player.page.add_init_script(FREEZE_AS_A_RESULT_GOES)
            with player.page.expect_console_message(lambda line: line.text == "frozen"):
                player.page.goto(host.url + GAME, wait_until="commit")

        with sitting(host) as player:
            page = player.visit(GAME).page
            page.evaluate("localStorage['other:result:1'] = 'theirs'")
            player.expect_state("paused")
            assert player.picture() == picture
            assert [line[: len(old)] for line, old in zip(results(player), shown, strict=True)] == shown
            assert page.evaluate(OLD_KEYS) == ["other:result:1"]

            page.evaluate("localStorage['surefoot:moved'] -= 600_000")
            player.reload().page.wait_for_function("!localStorage['surefoot:written']")
            assert page.evaluate(DATABASES) == ["surefoot-data"]
            assert player.picture() == picture


def leave_old_data(player, stored, journal):
    player.page.route("**/empty", lambda route: route.fulfill(content_type="text/html", body=""))
    player.page.goto(player.base + "empty")
    player.page.evaluate(LEAVE_OLD_DATA, [stored, list(journal.items())])


def test_a_journal_alone_is_moved_with_a_notice_and_outlasts_the_cache(player):
    leave_old_data(player, {}, STORED)
    player.page.add_init_script(WATCH_NOTICE)
    player.visit().expect_state("paused")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "retro")
    assert len(figures(player)) == 3
    assert player.page.evaluate("said").startswith("Updating your saved games.")
    expect(player.page.locator("#moving")).to_have_count(0)
    assert (player.page.evaluate(OLD_KEYS), player.page.evaluate(DATABASES)) == ([], ["surefoot", "surefoot-data"])


def test_only_what_was_missed_is_put_back_and_it_stays_while_the_database_fails(player):
    journal = {"surefoot:editor": "outdated", "surefoot:draft:bot": ""}
    leave_old_data(player, STORED | {"surefoot:written": "1"}, journal)
    player.page.add_init_script(REFUSE_WRITES)
    expect(player.visit().message).to_contain_text("earlier games could not be loaded")
    player.from_menu("Your data")
    download(player, "Export everything")
    expect(player.page.locator("#data-dialog .problem")).to_contain_text("earlier games could not be loaded")
    kept = player.page.evaluate("({ ...localStorage })")
    assert {key: kept.get(key) for key in STORED} == STORED | {"surefoot:draft:bot": None}
    player.visit(level="mini", deal="random").expect_state("paused")
