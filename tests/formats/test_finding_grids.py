"""Finding the grid and its walls, in pictures that are drawn here."""

import random
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from engine.api.pillow_picture import PillowPicture
from engine.core.errors import InputError
from engine.core.fragment import SIDES
from engine.core.work import finish
from engine.formats.pictures.finder import find_grid
from engine.formats.pictures.picture import MAX_BYTES
from tests.support.screenshots import SKINS, Skin, played_rows, screenshot

ROWS = played_rows(12, 9, 16)
SIDE, MARGIN = 24, 30  # as `screenshot` draws them


def file_of(image, kind="BMP", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def found(image, kind="BMP", **options):
    return finish(find_grid(PillowPicture(file_of(image, kind, **options))))


def shape(placement):
    return placement.grid.width, placement.grid.height, placement.grid.cut


def box(placement):
    return placement.left, placement.top, placement.width, placement.height


@pytest.mark.parametrize("skin", SKINS)
@pytest.mark.parametrize(
    ("across", "down", "kind"), [(1, 1, "PNG"), (0.6, 0.6, "BMP"), (1.5, 1.5, "BMP"), (1.2, 1, "BMP"), (1, 1, "JPEG")]
)
def test_a_whole_board_is_found_with_its_walls(skin, across, down, kind):
    image = screenshot(ROWS, SKINS[skin])
    placement = found(image.resize((round(image.width * across), round(image.height * down))), kind, quality=70)
    is_drowned = (skin, kind) == ("chequered", "JPEG")  # its blocks are as plain as the cells, and may hide a wall
    assert shape(placement) in [(12, 9, ()), *[(12, 9, SIDES)] * is_drowned]
    assert box(placement) == pytest.approx((MARGIN * across, MARGIN * down, 288 * across, 216 * down), abs=3)


@pytest.mark.parametrize("skin", SKINS)
@pytest.mark.parametrize("beyond", [0, 3, 8, 16])
def test_a_crop_has_its_whole_cells_and_a_wall_only_where_one_is_seen(skin, beyond):
    image = screenshot(ROWS, SKINS[skin])
    left, top, right, bottom = (MARGIN + SIDE * line for line in (3, 2, 8, 6))
    assert shape(found(image.crop((left - beyond, top - beyond, right + beyond, bottom + beyond)))) == (5, 4, SIDES)
    assert shape(found(image.crop((0, 0, right + beyond, bottom + beyond)))) == (8, 6, ("right", "bottom"))


def test_a_crop_laid_on_a_page_is_still_cut():
    page = Image.new("RGB", (400, 400), "white")
    page.paste(screenshot(ROWS).crop((0, 0, MARGIN + 6 * SIDE + 14, 276)), (50, 50))
    placement = found(page)
    assert (placement.grid.width, placement.grid.height) == (6, 9)
    assert "right" in placement.grid.cut


@pytest.mark.parametrize("size", [(1920, 1080), (3840, 2160)])
def test_a_small_board_is_found_on_a_large_screen(size):
    screen = Image.new("RGB", size, "#335577")
    pen = ImageDraw.Draw(screen)
    for line in range(40):
        pen.text((20, 20 + 22 * line), f"Line {line} of the text in another window", "white", font_size=16)
    screen.paste(screenshot(ROWS, side=16), (1200, 500))
    placement = found(screen)
    assert shape(placement) == (12, 9, ())
    assert box(placement) == pytest.approx((1230, 530, 192, 144), abs=2)


def test_cells_that_run_together_belong_to_the_board():
    image = screenshot(["HH1000", "HH1000", "HH2110", "HHHH10", "HHHH21", "HHHHHH", "HHHHHH"], SKINS["flat"], side=40)
    covered = SKINS["flat"].covered[0]
    for patch in ((30, 30, 109, 309), (30, 150, 189, 309), (30, 230, 269, 309)):
        image.paste(covered, patch)
    assert shape(found(image))[:2] == (6, 7)


@pytest.mark.parametrize(
    "image",
    [
        Image.new("RGB", (1, 1)),
        Image.new("RGB", (9000, 20)),
        Image.new("RGB", (300, 200), "white"),
        Image.frombytes("L", (300, 200), random.Random(0).randbytes(60_000)),
        Image.radial_gradient("L"),
    ],
)
def test_a_picture_with_no_board_is_refused(image):
    with pytest.raises(InputError, match="No board"):
        found(image)


def test_progress_only_rises():
    progress = list(find_grid(PillowPicture(file_of(screenshot(ROWS)))))
    assert progress == sorted(progress)
    assert 0 < progress[0] < progress[-1] < 1


def test_a_file_that_is_damaged_or_too_large_is_refused():
    with pytest.raises(InputError, match="damaged"):
        PillowPicture(file_of(screenshot(ROWS), "PNG")[:500])
    with pytest.raises(InputError, match="30 MB"):
        PillowPicture(bytes(MAX_BYTES + 1))
    with pytest.raises(InputError, match="50 megapixels"):
        PillowPicture(file_of(Image.new("1", (8000, 7000)), "PNG")[:500])


def test_what_is_clear_or_outside_is_white():
    picture = PillowPicture(file_of(Image.new("RGBA", (2, 2), (0, 0, 0, 0)), "PNG"))
    assert picture.sample(-2, 0, 4, 2, 2, 1) == b"\xff" * 8


BARE = Skin("#20232a", ("#e0a030",), ("#20232a",), ("#eeeeee",) * 8, line="#20232a")


@pytest.mark.parametrize("seed", range(4))
def test_open_cells_may_be_no_more_than_their_digits(seed):
    assert shape(found(screenshot(played_rows(12, 9, 18, seed), BARE, side=40)))[:2] == (12, 9)


def test_a_crop_has_its_bare_digits_beyond_a_line_of_covered_cells():
    assert shape(found(screenshot(["HH2101", "HH3101", "HHH101"], BARE, side=40, margin=0))) == (6, 3, SIDES)


def test_numbers_that_label_the_rows_are_not_cells():
    image = screenshot(played_rows(6, 6, 8), SKINS["flat"], side=30, margin=60)
    for row in range(6):
        ImageDraw.Draw(image).text((45, 75 + 30 * row), str(row + 1), "gray", anchor="mm", font_size=16)
    assert shape(found(image))[:2] == (6, 6)
