"""The database in a real browser, and what the page does when that lets it down."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.records import download

BOARD = "*.*.*.*./......../*.*.*.*./........"
GAMES = "JSON.parse(surefootHost.keys('game:')).map(surefootHost.read)"
REQUEST = """([name, details, texts]) => new Promise((done) => {
  for (const entry of Object.entries(texts)) surefootHost.stage(...entry);
  const whole = (_, value) => (typeof value === "number" ? surefootHost.longText(value) : value);
  surefootHost.request(0, name, JSON.stringify(details), (_, answer) => done(JSON.parse(answer, whole)));
})"""
FILL_UP = """{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...details) {
    const request = put.apply(this, details);
    if (window.full) throw new DOMException("", "QuotaExceededError");
    return request;
  };
}"""
# Ours waits for `letOpen`. PyScript has a database too.
OPEN_LATE = """{
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, version) {
    if (name !== "surefoot-data") return open.call(this, name, version);
    const request = Object.setPrototypeOf(new EventTarget(), IDBRequest.prototype);
    window.letOpen = () => open.call(this, name, version).onsuccess = ({ target }) =>
      Object.defineProperty(request, "result", { value: target.result }).dispatchEvent(new Event("success"));
    return request;
  };
}"""
NOTE_CONNECTION = """{
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...details) {
    if (this.name === "surefoot-data") window.connection = this;
    return transaction.apply(this, details);
  };
}"""
DEAF = "window.BroadcastChannel = class { postMessage() {} }"


def request(player, name, *details, **texts):
    return player.page.evaluate(REQUEST, [name, details, texts])


def stored_games(player):
    """The cells of each game's moves, once all that was begun has been written."""
    records = request(player, "scan", "game:", "", 1000, False, True)
    lines = [[json.loads(line) for line in text.split("\n")] for text in records.values()]
    return [[cell for _time, _action, cell in moves] for _head, _board, moves in lines]


def test_requests_keep_to_their_ranges_and_a_conflict_writes_nothing(player):
    player.visit()
    assert request(player, "commit", {}, [], True, r="0", ra="1", rb="2", rc="é\n😀", s="4") == ["stored", {}]
    assert request(player, "commit", {"ra": "other"}, [], False, rb="") == ["conflict", {}]
    assert request(player, "fetch", ["rb", "rc", "none"]) == {"rb": "2", "rc": "é\n😀", "none": ""}
    for after, count, backwards, keys in (
        ("", 2, False, "r ra"),
        ("ra", 9, False, "rb rc"),
        ("t", 9, False, ""),
        ("", 1, True, "rc"),
        ("rc", 2, True, "ra rb"),
        ("rb", 9, True, "r ra"),
        ("r", 9, True, ""),
    ):
        assert request(player, "scan", "r", after, count, backwards, False) == dict.fromkeys(keys.split(), "")
    assert request(player, "commit", {"ra": "1"}, ["rb"], False, rb="") == ["stored", {"rb": "2"}]


def test_a_move_survives_a_reload_begun_in_its_own_task(player, runtime):
    player.visit(board=BOARD, runtime=runtime).open(1, 1)
    player.page.evaluate("addEventListener('surefoot:mark', () => location.reload())")
    with player.page.expect_navigation():
        player.flag(0, 0)
    assert player.loaded().picture().startswith("F......./.4")


def test_many_moves_in_one_task_are_one_write_and_survive_a_reload(player):
    player.visit(board=BOARD).open(1, 1)
    stored_games(player)
    with player.page.expect_navigation():
        player.page.evaluate("""() => {
          const { put } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.put = function (text, key) {
            if (text.split("[").length > 100) sessionStorage.puts = (+sessionStorage.puts || 0) + 1;
            return put.call(this, text, key);
          };
          const cell = document.getElementById("mine-0-0");
          for (let n = 0; n < 301; n++) cell.dispatchEvent(new MouseEvent("contextmenu", { cancelable: true }));
          location.reload();
        }""")
    assert stored_games(player.loaded()) == [[9] + [0] * 301]
    assert int(player.page.evaluate("sessionStorage.puts")) < 5  # the clock and the unload save too


def test_a_move_that_the_reload_keeps_from_the_database_is_written_by_the_next_page(player):
    player.visit(board=BOARD).open(1, 1)
    stored_games(player)
    with player.page.expect_navigation():
        player.page.evaluate("""async () => {
          surefootHost.stage("other", "1");
          surefootHost.request(0, "commit", JSON.stringify([{ other: "" }, [], false]), () => {});
          // As if the page closed before it could go on with that transaction.
          const { put } = IDBObjectStore.prototype;
          IDBObjectStore.prototype.put = function (text, key) {
            const spin = () => (this.get(key).onsuccess = spin);
            return key === "other" ? (spin(), this.get(key)) : put.call(this, text, key);
          };
          document.getElementById("mine-0-0").dispatchEvent(new MouseEvent("contextmenu", { cancelable: true }));
          await null;
          IDBTransaction.prototype.commit = () => {};
          setTimeout(() => location.reload(), 200);
        }""")
    assert stored_games(player.loaded()) == [[9, 0]]


def test_a_notice_stays_up_while_writing_fails_and_then_all_is_stored(player):
    player.page.add_init_script(FILL_UP)
    player.visit(board=BOARD).open(1, 1)
    notice, place = player.page.locator("#not-saving"), player.wrap.bounding_box()
    player.page.evaluate("window.full = true")
    player.flag(0, 0)
    expect(notice).to_contain_text("Not saving")
    player.flag(0, 2)
    assert (stored_games(player), player.wrap.bounding_box(), notice.is_visible()) == ([[9]], place, True)
    player.page.evaluate("window.full = false")
    expect(notice).to_be_empty()
    assert stored_games(player) == [[9, 0, 2]]


def test_play_starts_without_a_database_that_does_not_open_and_is_stored_if_it_ever_does(player):
    player.visit(board="*../...").open(0, 1)
    player.page.add_init_script(OPEN_LATE)
    player.visit(board=BOARD).open(1, 1)
    expect(player.page.locator("#not-saving")).to_contain_text("Not saving")
    player.from_menu("Your data")
    status = player.page.locator("#data-dialog [role=status]")
    assert len(json.loads(download(player, "Export everything"))["games"]) == 1
    expect(status).to_contain_text("only this visit's games")
    player.page.evaluate("void letOpen()")
    expect(player.page.locator("#not-saving")).to_be_empty()
    assert stored_games(player) == [[1], [9]]
    assert len(json.loads(download(player, "Export everything"))["games"]) == 2
    expect(status).to_contain_text(".json.")


@pytest.mark.parametrize("how", ["closed", "cleared"])
def test_a_database_that_the_browser_closes_is_opened_again(player, how):
    player.page.add_init_script(NOTE_CONNECTION)
    player.visit(board=BOARD).open(1, 1)
    assert stored_games(player) == [[9]]
    if how == "closed":
        player.page.evaluate("connection.close()")
    else:
        site = {"origin": player.page.evaluate("origin"), "storageTypes": "indexeddb"}
        player.page.context.new_cdp_session(player.page).send("Storage.clearDataForOrigin", site)
    player.flag(0, 0)
    player.page.wait_for_function(f"{GAMES}.some((text) => text.endsWith(',1,0]]'))")
    assert player.reload().picture().startswith("F......./.4")


@pytest.mark.parametrize("hears", [True, False])
def test_three_tabs_that_move_in_one_game_lose_no_move(new_player, hears):
    one = new_player()
    if not hears:
        one.page.context.add_init_script(DEAF)
    one.visit(board=BOARD).open(1, 1)
    tabs = [one] + [new_player(context=one.page.context).visit(board=BOARD) for _ in range(2)]
    for number, tab in enumerate(tabs):
        if number:
            tab.press("Resume")
        tab.flag(0, 2 * number)
        stored_games(tab)
    assert stored_games(tabs[-1]) == [[9, 0], [9, 2], [9, 4]]


def test_a_page_that_is_shown_again_learns_what_it_missed(new_player):
    one = new_player()
    one.page.add_init_script(DEAF)
    one.visit()
    other = new_player(context=one.page.context).visit(board=BOARD)
    other.open(1, 1)
    assert (stored_games(other), one.page.evaluate(GAMES)) == ([[9]], [])
    one.page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    one.page.wait_for_function(f"{GAMES}.length === 1")


def test_every_game_in_progress_can_be_reached(player):
    player.visit(board=BOARD).open(1, 1)
    stored_games(player)
    (text,) = player.page.evaluate(GAMES)
    request(player, "commit", {}, [], False, **{f"game:{number}": text for number in range(24)})
    player.from_menu("Games in progress")
    tiles = player.page.locator("#games-dialog .tiles > *")
    expect(tiles).to_have_count(20)
    player.press("Show more")
    expect(tiles).to_have_count(25)
    expect(tiles.nth(20)).to_be_focused()
    expect(player.page.get_by_role("button", name="Show more")).to_be_hidden()


def test_the_single_file_keeps_a_game(new_player, site, tmp_path):
    (tmp_path / "game.html").write_bytes(site["surefoot.html"])
    player = new_player(base=(tmp_path / "game.html").as_uri()).visit(board=BOARD)
    player.open(1, 1)
    assert player.reload().picture().startswith("......../.4")
