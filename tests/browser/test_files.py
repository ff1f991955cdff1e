import json
import re

from playwright.sync_api import expect

from engine.play.words import seconds
from tests.formats.samples import avf
from tests.support.replays import careless_win, file_of
from tests.support.shared import SHARED, needs_shared
from tests.support.study import NARROWEST, check_in_every_theme, drop, expect_panel, paste, press

NAME = "<img src=x onerror=alert(1)>"


def begin_a_game(player, **parameters):
    player.visit(level="expert", deal="random", **parameters)
    player.open(4, 4)
    return player.picture()


def test_each_kind_of_file_opens_while_the_game_waits(player, runtime):
    page = player.page
    own = begin_a_game(player, runtime=runtime)

    player.from_menu("Open a file")
    with page.expect_file_chooser() as chooser:
        player.press("Choose a file")
    data = file_of(careless_win(), ".evf", NAME)
    chooser.value.set_files({"name": "no ending", "mimeType": "application/octet-stream", "buffer": data})
    expect(page.locator("#viewer-panel bdi")).to_have_text(NAME)
    expect(page.locator("#files-dialog")).to_be_hidden()

    paste(player, "2x2x1\n1H\nHH")
    expect(player.cell(1, 1)).to_have_attribute("data-percent", "33")

    drop(player, "puzzle.txt", "A title\r\n*.*\r\n121\r\n000\r\n".encode("utf-16"))
    expect_panel(player, "practice")
    player.open(0, 1)
    player.expect_state("won")

    press(player, "Back to game")
    player.expect_state("paused")
    assert player.picture() == own
    player.from_menu("Statistics")
    expect(page.locator("#statistics-dialog")).to_contain_text("No games yet")


def test_bad_input_names_its_cause_and_the_game_goes_on(player):
    own = begin_a_game(player)
    for name, data, cause in [
        ("empty.avf", b"", '"empty.avf": The file is empty'),
        ("cut.evf", file_of(careless_win(), ".evf")[:40], "cut short"),
        ("<b>.txt", b"", '"<b>.txt": The file is empty'),
        ("done.txt", b"*1/11", "nothing left to open"),
        ("wrong.mine", b"2x2x1\n3H\nHH", "wrong.mine"),
        ("backup.json", b'{\n "version": 1,\n "surefoot": "backup"\n}', "Your data"),
        ("huge.txt", b"." * 4_000_001, "4 MB"),
    ]:
        drop(player, name, data)
        expect(player.message).to_contain_text(cause)
        expect(player.message).to_have_attribute("data-kind", "error")
    player.expect_state("playing")
    assert player.picture() == own


def test_board_text_with_a_slip_is_not_taken_for_a_fragment_without_a_word(player):
    paste(player.visit(), "*./21")
    expect(player.page.locator("#grid-problem")).to_contain_text("The 2 at row 2, column 1 is wrong")


def test_a_file_of_several_boards_asks_which(player):
    player.visit()
    paste(player, "*./..\n*../...\n*.../....")
    dialog = player.page.locator("#boards-dialog")
    expect(dialog).to_contain_text("3 boards")
    dialog.get_by_role("spinbutton").fill("4")
    expect(dialog).to_contain_text("from 1 to 3")
    dialog.get_by_role("spinbutton").fill("2")
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".cell")).to_have_count(6)
    press(player, "Next board")
    dialog.get_by_role("button", name="Open").click()
    expect(player.page.locator(".cell")).to_have_count(8)


def test_a_grid_with_two_readings_shows_both_and_asks(new_player):
    player = new_player(**NARROWEST).visit()
    dialog = player.page.locator("#grid-dialog")
    paste(player, "-1E\n-1E\n11E\nEEE")
    expect(dialog).to_contain_text("Which one is your board?")
    expect(dialog.locator(".tiles svg")).to_have_count(2)
    check_in_every_theme(player)
    dialog.get_by_role("button", name='"-" is an open cell').click()
    expect(dialog.locator("form desc")).to_contain_text("Row 1: empty; 1; covered.")
    player.page.keyboard.press("Enter")
    expect(dialog).to_be_hidden()
    expect(player.page.locator(".cell")).to_have_count(12)


def test_a_pasted_grid_in_odd_signs_is_shown_and_can_be_corrected(new_player):
    player = new_player(**NARROWEST).visit()
    page, dialog = player.page, player.page.locator("#grid-dialog")
    paste(player, ".1*xx\n.22xx\n.1xxx\n.11xx")
    expect(dialog).to_contain_text('"x" is a covered cell.')
    expect(dialog.locator("desc")).to_contain_text("Row 1: empty; 1; flagged; covered; covered.")
    check_in_every_theme(player)
    player.press("Correct it")
    text = page.locator("#files-dialog").get_by_role("textbox")
    expect(text).to_have_value("01FHH\n022HH\n01HHH\n011HH")
    text.fill("5x4x4\n01FHH\n022HH\n01HHH\n011HH")
    page.locator("#files-dialog .primary").click()
    expect(player.cell(0, 4)).to_have_attribute("data-percent", "50")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_our_own_level_links_and_snippets_open(player):
    player.visit()
    for text, cells in [
        ("https://example.org/surefoot/#deal=random&level=intermediate", 256),
        ('<iframe src="https://example.org/#embed&amp;level=mini" width="100%" height="536"></iframe>', 50),
        ('<script src="embed.js" async></script>\n<surefoot-game height="4" mines="2" width="5"></surefoot-game>', 20),
        ('<surefoot-game board="*../..."></surefoot-game>', 6),
    ]:
        paste(player, text)
        expect(player.page.locator(".cell")).to_have_count(cells)


def test_no_dropped_file_is_ignored(player):
    page = player.visit().page
    page.click("#menu")
    expect(page.locator("#menu-dialog")).to_be_visible()
    drop(player, "first.txt", b"*./..")
    drop(player, "second.txt", b"*../...")
    expect(page.locator(".cell")).to_have_count(6)
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.evaluate("""() => {
      const dataTransfer = new DataTransfer();
      for (const name of ["*./..", "*.../...."]) dataTransfer.items.add(new File([name], `<b>${name.length}.txt`));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }""")
    player.press("<b>9.txt")
    expect(page.locator(".cell")).to_have_count(8)


def test_a_name_in_a_code_page_reads_as_it_does_in_python(player):
    player.visit()
    for name, encoding in (("扫雷", "gb18030"), ("Zoë €", "cp1252")):
        drop(player, "game.avf", avf(player=name.encode(encoding)))
        expect(player.page.locator("#viewer-panel bdi")).to_have_text(name)


def test_a_board_opens_without_the_code_for_replays(player):
    player.visit()
    drop(player, "board.txt", b"*./..")
    expect_panel(player, "practice")
    assert {"boards", "replays"} & set(player.page.evaluate("surefootHost.files.readdir('engine/formats')")) == {
        "boards"
    }


@needs_shared
def test_real_replays_show_their_known_figures(player):
    expected = json.loads((SHARED / "formats/expected.json").read_text("utf-8"))
    player.visit()
    for name in ("avf-expert-01.avf", "rmv2-beginner-01.rmv", "rawvf-beginner-01.rawvf"):
        known = expected[name]
        drop(player, name, (SHARED / "formats/files" / name).read_bytes())
        expect(player.page.locator("#viewer-panel")).to_contain_text(seconds(known["time_ms"]))
        figures = player.page.locator("#viewer-panel dd").all_inner_texts()
        assert figures[:1] + figures[3:] == [str(known[key]) for key in ("bbbv", "left", "right", "double")]
        expect(player.page.locator("#review")).to_have_attribute("aria-busy", "false")


def test_the_dialogs_are_accessible_on_the_narrowest_phone(new_player):
    player = new_player(**NARROWEST).visit()
    player.from_menu("Open a file")
    dialog = player.page.locator("#files-dialog")
    dialog.get_by_role("textbox").fill("*./.")
    dialog.get_by_role("button", name="Open").click()
    expect(dialog.get_by_role("alert")).to_have_text(re.compile("Rows differ"))
    expect(dialog.get_by_role("textbox")).to_have_value("*./.")
    check_in_every_theme(player)
    dialog.get_by_role("textbox").fill("*./..\n*../...")
    dialog.get_by_role("button", name="Open").click()
    expect(player.page.locator("#boards-dialog")).to_be_visible()
    check_in_every_theme(player)
