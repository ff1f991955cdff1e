import re
from struct import unpack

import pytest
from playwright.sync_api import expect

from engine.core.record import Record
from engine.core.work import finish
from engine.formats.boards.board_text import read_board, write_board
from engine.formats.boards.mine import read_position
from engine.formats.links.link import read_link
from engine.play.session.options import read_setup
from engine.play.study.sharing import Home, parameters_of, snippets
from engine.site.assemble import configure
from tests.publishing.pages_host import PagesHost
from tests.support.records import click_all
from tests.support.replays import won_game
from tests.support.stored import dealt_layout

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
IFRAME, ELEMENT = 0, 1  # their places among the snippets
WIDE = "/".join(["*" + "." * 29] * 16)
CUT_OFF = """(root) => [root, ...root.querySelectorAll("#box, #dock, #prompt")]
  .map((part) => [part.id, part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight])
  .filter(([, across, down]) => across > 1 || down > 1)"""
# A share sheet that notes what it is given and whether the press is fresh, and ends as `outcome` says.
SHEET = """navigator.canShare = () => true;
navigator.share = async (data) => {
  window.sent = { ...data, pressed: navigator.userActivation.isActive };
  if (window.outcome) throw new DOMException("", outcome);
}"""
STORED = """async () => {
  const opening = indexedDB.open("surefoot-data");
  await new Promise((done) => (opening.onsuccess = done));
  const reading = opening.result.transaction("records").objectStore("records").getAll();
  await new Promise((done) => (reading.onsuccess = done));
  return [reading.result, { ...localStorage }, history.length];
}"""
WIDENED = """async () => {
  while (innerWidth <= 320) await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


def open_share(player):
    player.from_menu("Share")
    dialog = player.page.locator("#share-dialog")
    expect(dialog).to_be_visible()
    return dialog


def show_more(player):
    player.page.get_by_text("More to share").click()


def copied(player, form="link"):
    player.page.evaluate("navigator.clipboard.writeText('')")
    player.press(f"Copy {form}")
    expect(player.page.locator("#share-dialog").get_by_role("status")).to_contain_text("Copied")
    return player.page.wait_for_function("navigator.clipboard.readText()").json_value()


def snippets_of(content, extra, server):
    return snippets(content, finish(parameters_of(content, extra)), Home(server.url, "", False))


def lose(player, mine):
    player.page.keyboard.press("Escape")
    player.open(*mine)
    player.expect_state("lost")
    return player.fired()[-1][1]


@pytest.mark.alike_on_pyodide
def test_a_board_a_position_and_a_replay_open_in_a_new_profile(new_player, runtime):
    player = new_player(**CLIPBOARD).visit(runtime=runtime, level="intermediate", deal="random")
    player.open(8, 8)
    picture = player.picture()
    open_share(player)
    assert copied(player) == player.base + "#deal=random&level=intermediate"
    links = {}
    for kind, label in (("Position", "This position"), ("Board", "This exact board"), ("Replay", "The replay")):
        show_more(player)
        player.press(label)
        links[kind] = copied(player)
    replay = read_link(links["Replay"].split("#link=")[1])
    assert [cell for _, _, cell in replay.moves] == [8 * 16 + 8]
    assert lose(player, divmod(replay.board.layout.index(1), 16))["assisted"]

    friend = new_player().visit(links["Board"].replace(player.base, ""))
    expect(friend.cell(8, 8)).to_contain_class("start")
    friend.open(8, 8)
    assert friend.picture() == picture
    friend.page.goto(links["Position"])
    expect(friend.page.locator("#level-name")).to_have_text("Position")
    assert friend.picture() == picture
    friend.page.goto(links["Replay"])
    expect(friend.page.locator("#level-name")).to_contain_text("Replay")
    friend.press("Share")
    expect(friend.page.locator("#share-dialog [name=link]")).to_have_value(links["Replay"])


def test_a_level_or_a_position_gives_nothing_away_and_leaves_the_game_unassisted(player):
    dialog = open_share(player.visit())
    expect(dialog.get_by_role("button")).to_have_text(["", "Copy link", "Put it in a page"])
    player.page.keyboard.press("Escape")
    player.go("level=expert&deal=random").open(8, 8)
    dialog = open_share(player)
    expect(dialog.locator("h3")).to_have_text("A game at this level")
    expect(dialog.get_by_role("button", name="This exact board")).to_contain_text("becomes assisted")
    show_more(player)
    player.press("This position")
    assert not hasattr(read_link(dialog.locator("[name=link]").input_value().split("=")[1]), "board")
    player.page.keyboard.press("Escape")
    player.wrap.evaluate("(wrap) => [...wrap.children].forEach((cell) => cell.click())")
    player.expect_state("lost")
    assert not player.fired()[-1][1]["assisted"]


def test_the_daily_puzzles_mines_are_not_shown_unasked(player):
    dialog = open_share(player.visit(daily="2026-01-01"))
    expect(dialog.locator("[name=link]")).to_have_value(player.base + "#daily=2026-01-01")
    show_more(player)
    player.press("This exact board")
    assert sum(read_link(dialog.locator("[name=link]").input_value().split("=")[1]).board.layout) == 40


def test_a_win_goes_to_the_share_sheet_as_a_challenge(new_player):
    player = new_player(**CLIPBOARD)
    page = player.page
    page.add_init_script(SHEET)
    player.visit(level="intermediate").open(4, 4)
    click_all(player, dealt_layout(player), 0)
    player.expect_state("won")
    time_ms = player.fired()[-1][1]["timeMs"]
    dialog = open_share(player)
    page.evaluate("outcome = 'AbortError'")
    player.press("Send link")
    sent = page.evaluate("sent")
    link, beat = re.fullmatch(r".*#link=(.*)&beat=(.*)", sent["url"]).groups()
    assert (read_link(link).board.start, float(beat)) == (4 * 16 + 4, time_ms / 1000)
    assert (sent["pressed"], sent["text"]) == (True, f"Can you beat {beat} s on this Minesweeper board?")
    expect(dialog.get_by_role("status")).to_be_empty()
    page.evaluate("outcome = 'NotAllowedError'")
    player.press("Send link")
    expect(dialog).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == sent["text"] + "\n" + sent["url"]


def test_the_preview_follows_the_choices_and_stores_nothing(player):
    page = player.visit(level="intermediate").page
    player.open(8, 8)
    dialog = open_share(player)
    before = page.evaluate(STORED)
    player.press("Put it in a page")
    for label, choice in (("Size", "320 px"), ("Theme", "Dark"), ("View", "Board only")):
        dialog.get_by_label(re.compile("^" + label)).select_option(label=choice)
    preview = page.frame_locator("#share-preview iframe")
    expect(preview.locator(".cell")).to_have_count(256, timeout=90_000)
    assert preview.locator("html").evaluate("({ dataset }) => [innerWidth, dataset.theme, dataset.view]") == [
        320,
        "dark",
        "bare",
    ]
    assert 'theme=dark&amp;view=bare" width="320"' in dialog.locator("[name=iframe]").input_value()
    box = preview.locator("#mine-8-8").bounding_box()
    page.mouse.click(box["x"] + 2, box["y"] + 2)
    expect(preview.locator("#mine-wrap")).to_have_attribute("data-state", "ready")
    assert page.evaluate(STORED) == before
    page.keyboard.press("Escape")
    expect(page.locator("iframe")).to_have_count(0)


def test_both_snippets_work_in_a_post(new_player, tmp_path):
    player = new_player(**CLIPBOARD).visit(level="intermediate")
    expect(open_share(player)).to_contain_text("only on this computer")
    player.press("Put it in a page")
    with PagesHost(tmp_path) as blog:
        player.page.goto(blog.post(copied(player, "the script") + copied(player, "code")))
        for selector in ("surefoot-game iframe", "body > iframe"):
            player.page.locator(selector).scroll_into_view_if_needed()
            frame = player.page.frame_locator(selector)
            expect(frame.locator(".cell")).to_have_count(256, timeout=90_000)
            expect(frame.locator("#menu")).to_be_hidden()
            assert frame.locator("#box").evaluate("(box) => box.scrollHeight === box.clientHeight")


def test_every_iframe_fits_its_content(new_player, server, tmp_path):
    puzzle = Record(read_board(".*.*./11211/00000"))
    task = {"task": "safe", "prompt": "Which of these covered cells can be opened with no risk at all? " * 2}
    shared = [
        (puzzle, {}),
        (puzzle, {"beat": "41.2"}),
        (puzzle, task),
        (puzzle, task | {"view": "bare"}),
        (read_position("3x3x2/HHH/121/000"), {}),
        (won_game(9, 9, 10), {}),
        (read_setup({"level": "expert"}), {}),
        (read_setup({"level": "normal"}), {}),
    ]
    page = new_player().page
    with PagesHost(tmp_path) as blog:
        page.goto(blog.post('<style>body { margin: 0 }</style><div id="post"></div>'))
        for content, extra in shared:
            iframe = snippets_of(content, extra, server)[IFRAME]
            page.set_viewport_size({"width": 320, "height": 900})
            page.locator("#post").evaluate("(post, html) => post.innerHTML = html", iframe)
            frame = page.frame_locator("iframe")
            expect(frame.locator("#mine-wrap")).not_to_have_attribute("data-state", "loading", timeout=90_000)
            expect(frame.locator(".cell").last).to_be_attached()
            assert frame.locator("html").evaluate(CUT_OFF) == [], iframe
            page.set_viewport_size({"width": 700, "height": 900})
            frame.locator("html").evaluate(WIDENED)
            assert frame.locator("html").evaluate(CUT_OFF) == [], iframe


@pytest.mark.parametrize(
    ("form", "width", "board"),
    [
        (IFRAME, 320, "*../..."),
        (IFRAME, 320, "/".join(["*........"] * 9)),
        (IFRAME, 640, WIDE),
        (ELEMENT, 320, WIDE),
        (ELEMENT, 640, WIDE),
    ],
    ids=["small iframe", "square iframe", "wide iframe", "element on a phone", "element in a column"],
)
def test_in_a_post_a_game_and_its_review_fit_and_copy_works(new_player, server, tmp_path, form, width, board):
    page = new_player(viewport={"width": width, "height": 900}, **CLIPBOARD).page
    snippet = snippets_of(Record(read_board(board)), {}, server)[form]
    with PagesHost(tmp_path) as blog:
        page.goto(blog.post("<style>body { margin: 0 }</style>" + snippet))
        frame = page.frame_locator("iframe")
        frame.locator("#mine-0-0").click(timeout=90_000)
        frame.get_by_role("button", name="Share").click()
        frame.get_by_role("button", name="Copy link").click()
        expect(frame.locator("#share-status")).to_contain_text("Copied")
        page.keyboard.press("Escape")
        assert frame.locator("html").evaluate(CUT_OFF) == []
        frame.get_by_role("button", name="Review").click()
        expect(frame.locator("#review")).to_have_attribute("aria-busy", "false")
        expect(frame.locator("#transport")).to_be_in_viewport(ratio=1)
        assert frame.locator("html").evaluate(CUT_OFF) == []


def test_a_drawn_board_is_shared_with_its_open_cells_and_flags(player):
    text = "F...../..**../012210/000000"
    player.visit().from_menu("Board editor")
    for name, size in (("Width", "6"), ("Height", "4")):
        field = player.page.locator("#editor-panel").get_by_label(name)
        field.fill(size)
        field.press("Enter")
    expect(player.page.locator(".cell")).to_have_count(24)
    for cell, letter in enumerate(text.replace("/", "")):
        player.cell(*divmod(cell, 6)).focus()
        for key in {".": "", "F": "mf", "*": "m"}.get(letter, "o"):
            player.page.keyboard.press(key)
    link = open_share(player).locator("[name=link]").input_value()
    assert write_board(read_link(link.split("#link=")[1].split("&")[0]).board) == text


def test_the_picture_is_of_what_is_on_show(new_player):
    player = new_player(**CLIPBOARD).visit(position="3x3x2/FHH/121/000")
    expect(player.cell(0, 1)).to_have_attribute("data-percent", "0")
    open_share(player)
    files = {}
    for kind in ("SVG", "PNG"):
        with player.page.expect_download() as arrival:
            player.press(kind)
        files[arrival.value.suggested_filename] = arrival.value.path().read_bytes()
    assert (files["surefoot.png"][1:4], unpack(">II", files["surefoot.png"][16:24])) == (b"PNG", (236, 236))
    words = copied(player, "alt text")
    assert "covered, proven safe" in words
    assert f"<desc>{words}</desc>" in files["surefoot.svg"].decode()


def test_the_single_file_is_offered_and_says_when_it_cannot_be_downloaded(player, site):
    dialog = open_share(player.visit())
    show_more(player)
    with player.page.expect_download() as arrival:
        dialog.get_by_role("link", name="Download the game").click()
    assert arrival.value.suggested_filename == "surefoot.html"
    assert arrival.value.path().read_bytes() == site["surefoot.html"]
    assert b"data-single" in site["surefoot.html"]
    player.allow_errors("Failed to load")
    player.page.context.set_offline(True)
    player.page.click("#single-file")
    expect(dialog).to_contain_text("did not download")


def test_a_refused_copy_selects_the_text(player):
    player.page.add_init_script("navigator.clipboard.writeText = () => Promise.reject(new Error('no'))")
    dialog = open_share(player.visit())
    player.press("Copy link")
    expect(dialog).to_contain_text("by hand")
    assert dialog.locator("[name=link]").evaluate("(field) => field.selectionEnd - field.selectionStart") > 20


@pytest.mark.parametrize("page", ["loopback", "file"])
def test_from_this_computer_it_uses_the_base_url(new_player, bundled, tmp_path, page):
    with PagesHost(tmp_path) as host:
        host.publish(configure(bundled, base_url='https://example.org/"><b>/'), "")
        player = new_player(base=host.origin if page == "loopback" else (tmp_path / "surefoot.html").as_uri())
        dialog = open_share(player.visit())
        expect(dialog.locator("#share-private")).to_be_hidden()
        assert dialog.locator("[name=link]").input_value() == 'https://example.org/"><b>/#level=beginner'
        player.press("Put it in a page")
        assert (
            'src="https://example.org/&quot;&gt;&lt;b&gt;/embed.js"' in dialog.locator("[name=element]").input_value()
        )
