"""Screenshots in the page: reading them, correcting the reading, and refusing what cannot be read."""

import struct
import zlib
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.player import LOAD_MS
from tests.support.screenshots import screenshot

ROWS = ["0001HHH", "0002HHH", "1112HHH", "HHHHHHH", "HHHHHHH"]
PASTE = """(target, [base64, type, padding]) => {
  const clipboardData = new DataTransfer();
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  clipboardData.items.add(new File([bytes, new Uint8Array(padding)], "picture", { type }));
  target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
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
    player.press("The board goes on below")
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
