"""Screenshots in the page: reading them, correcting the reading, and refusing what cannot be read."""

import struct
import zlib
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageDraw
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.player import LOAD_MS
from tests.support.screenshots import played_rows, screenshot

ROWS = ["0001HHH", "0002HHH", "1112HHH", "HHHHHHH", "HHHHHHH"]
PASTE = """(target, [base64, type, padding]) => {
  const clipboardData = new DataTransfer();
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  clipboardData.items.add(new File([bytes, new Uint8Array(padding)], "picture", { type }));
  target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""

DROP = """(target, base64) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], "picture"));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def paste(player, data, into="body", type="", padding=0):
    player.page.locator(into).evaluate(PASTE, [b64encode(data).decode(), type, padding])


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def png_of_size(side):
    """A PNG that says it is that wide and high, and has next to no pixels."""
    data = saved(Image.new("1", (8, 8)))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def expect_rows(player, rows):
    player.page.wait_for_selector("#reading, #outline", timeout=LOAD_MS)
    expect(player.page.locator("#reading")).to_have_attribute("data-rows", "/".join(rows))


def test_each_theme_of_our_own_is_read_right(new_player):
    player = new_player(reduced_motion="reduce")
    player.visit()
    for theme in ("light", "dark", "retro"):
        player.go(f"level=intermediate&seed={theme}&theme={theme}")
        expect(player.page.locator("html")).to_have_attribute("data-theme", theme)
        player.expect_state("ready")
        player.open(8, 8)
        player.page.mouse.click(0, 0)  # the pointer and the focus would each mark a cell
        rows = player.picture().replace(".", "H").split("/")
        paste(player, player.page.screenshot())
        expect_rows(player, rows)
        expect(player.page.locator("#reading")).to_have_attribute("data-cut", "")
        player.page.keyboard.press("Escape")


@pytest.mark.alike_on_pyodide
def test_a_sideways_photo_is_read_corrected_and_accepted(player, runtime):
    page = player.visit(f"?runtime={runtime}#solve").page
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    paste(
        player, saved(screenshot(ROWS, side=40).rotate(90, expand=True), "JPEG", exif=exif, quality=95), "#solve-grid"
    )
    expect_rows(player, ROWS)
    page.get_by_role("gridcell", name="row 1, column 4: 1").click()
    page.get_by_role("button", name="8", exact=True).click()
    assert violations(page) == []
    player.press("Correct 3 more like it")
    expect_rows(player, [row.replace("1", "8") for row in ROWS])
    page.click("#reading-accept")
    expect(page.locator("#picture-dialog .problem")).to_contain_text("misread")

    page.get_by_role("gridcell", name="row 2, column 4: 2").click()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("1")
    player.press("Correct 3 more like it")
    player.press("The board goes on at the bottom")
    expect(page.locator("#reading")).to_have_attribute("data-cut", "bottom")
    page.click("#reading-accept")
    expect(page.locator("#reading")).to_have_count(0)
    assert player.picture() == "/".join(ROWS).replace("H", ".")
    assert "cut=bottom" in page.url


def test_a_grid_is_read_again_between_the_corners_that_the_player_drags(player):
    page = player.visit().page
    paste(player, saved(screenshot(ROWS, side=40)))
    player.press("Adjust the grid")
    box = page.locator("#outline").bounding_box()
    page.mouse.move(box["x"] + box["width"], box["y"] + box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 5 / 7, box["y"] + box["height"] * 4 / 5)
    page.mouse.up()
    page.get_by_role("spinbutton", name="Columns").fill("5")
    page.get_by_role("spinbutton", name="Rows").fill("4")
    page.keyboard.press("Enter")
    expect(page.locator("#outline")).to_have_count(0)
    expect_rows(player, [row[:5] for row in ROWS[:4]])
    expect(page.locator("#reading")).to_have_attribute("data-cut", "top,right,bottom,left")


def test_what_cannot_be_read_gets_its_cause_and_the_way_to_type_it(player):
    page = player.visit().page
    whole = saved(screenshot(ROWS))
    photo = saved(screenshot(ROWS), "JPEG")
    for data, options, cause in (
        (whole, {"padding": 30_000_000}, "30 MB"),
        (whole[: len(whole) // 2], {}, "damaged"),
        (png_of_size(7_100), {}, "50 megapixels"),
        (photo[: len(photo) * 3 // 4], {}, "damaged"),
        (png_of_size(60_000), {}, "50 megapixels"),
        (b"\0\0\0\x18ftypheic" + bytes(40), {}, "HEIC"),
        (b"no picture", {"type": "image/png"}, "damaged"),
        (saved(Image.linear_gradient("L")), {}, "board"),
    ):
        paste(player, data, **options)
        expect(player.message).to_contain_text(cause)
        expect(player.message).to_have_attribute("data-kind", "error")
        expect(page.locator("#offer")).to_have_text("Type it in")
    expect(page.locator("#outline")).to_be_visible()
    page.locator("#picture-dialog").get_by_role("button", name="Type it in").click()
    expect(page.locator("#pad")).to_be_visible()
    expect(page.locator("#solve")).to_have_attribute("aria-current", "page")
    assert set(player.picture()) == set("./")


def test_a_reading_is_cancelled_or_gives_way_to_the_next_picture(player):
    page = player.visit(level="beginner").page
    player.open(4, 4)
    game, slow = player.picture(), saved(screenshot(played_rows(60, 40, 400, clicks=100)))
    progress = page.locator("#picture-dialog progress[value]")
    paste(player, slow)
    expect(progress).to_be_visible()
    page.keyboard.press("Enter")  # Cancel has the focus
    expect(page.locator("#picture-dialog")).to_be_hidden()
    assert player.picture() == game

    paste(player, slow)
    expect(progress).to_be_visible()
    page.locator("#picture-dialog").evaluate(DROP, b64encode(saved(screenshot(ROWS))).decode())
    expect_rows(player, ROWS)
    page.mouse.click(2, 400)  # a stray click beside the dialog must not lose the corrections
    expect(page.locator("#reading-accept")).to_be_visible()


def test_a_doubtful_cell_is_covered_until_it_is_corrected_by_keys_alone(player):
    page = player.visit().page
    picture = screenshot(ROWS, side=40)
    picture.paste(screenshot(["0"], side=40, margin=0), (150, 70))
    ImageDraw.Draw(picture).line((158, 78, 182, 102, 170, 90, 182, 78, 158, 102), "green", 4)
    paste(player, saved(picture))
    expect_rows(player, [row.replace("0002", "000H") for row in ROWS])
    expect(page.locator("#reading-accept")).to_be_focused()
    expect(page.locator("#reading-accept")).to_have_accessible_description("Read as a whole board, 7 by 5.")
    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("gridcell", name="row 2, column 4: unsure")).to_be_focused()
    page.keyboard.press("2")
    expect_rows(player, ROWS)
    expect(page.locator(".doubts")).to_be_hidden()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.locator("#reading")).to_have_attribute("data-cut", "top")
    expect(page.locator("#reading-summary")).to_contain_text("part of a board")


def test_a_finished_game_is_chosen_on_a_phone_and_said_to_be_over(phone):
    page = phone.visit("#solve").page
    rows = played_rows(9, 9, 10, lost=True)
    with page.expect_file_chooser() as chooser:
        phone.press("Choose a screenshot")
    chooser.value.set_files({"name": "lost.png", "mimeType": "image/png", "buffer": saved(screenshot(rows, side=90))})
    expect_rows(phone, [row.replace("*", "F") for row in rows])
    expect(page.locator("#reading-summary")).to_contain_text("This game is over.")
    expect(page.locator("#reading-accept")).to_be_in_viewport(ratio=1)
    page.tap("#reading-accept")
    expect(page.locator("#picture-dialog")).to_be_hidden()
    expect(page.locator("main")).to_contain_text("is over")


def test_the_single_file_reads_a_picture_with_no_network(new_player, site, tmp_path):
    (tmp_path / "surefoot.html").write_bytes(site["surefoot.html"])
    player = new_player(base=(tmp_path / "surefoot.html").as_uri(), offline=True).visit()
    paste(player, saved(screenshot(ROWS)))
    expect_rows(player, ROWS)
    player.page.click("#reading-accept")
    expect(player.page.locator("#solve")).to_have_attribute("aria-current", "page")
