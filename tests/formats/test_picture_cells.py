"""Reading the cells of a screenshot whose grid is known."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import ImageDraw

from engine.api.pillow_picture import PillowPicture
from engine.core.fragment import SIDES
from engine.core.grid import Grid
from engine.core.position import HIDDEN
from engine.core.work import finish
from engine.formats.pictures.logic import follow_numbers
from engine.formats.pictures.picture import Placement
from engine.formats.pictures.reading import read_cells, read_picture
from tests.support.interpreters import run_script
from tests.support.screenshots import SKINS, played_rows, screenshot

ROWS = played_rows(12, 9, 22, seed=1, clicks=20)


def opened(image, kind="PNG"):
    file = BytesIO()
    image.save(file, kind, quality=70)
    return PillowPicture(file.getvalue())


def placement_of(rows, side=24, cut=()):
    return Placement(30, 30, len(rows[0]) * side, len(rows) * side, Grid(len(rows[0]), len(rows), cut))


def read(rows, skin=SKINS["bevelled"], side=24, kind="PNG", cut=()):
    return finish(read_cells(opened(screenshot(rows, skin, side), kind), placement_of(rows, side, cut)))


@pytest.mark.parametrize("skin", SKINS)
@pytest.mark.parametrize(("side", "kind"), [(20, "PNG"), (32, "JPEG"), (90, "PNG")])
def test_a_game_is_read_in_any_skin_and_size(skin, side, kind):
    reading = read(ROWS, SKINS[skin], side, kind)
    assert (reading.rows(), reading.doubtful, reading.is_over) == (ROWS, [], False)


@pytest.mark.parametrize("skin", SKINS)
@pytest.mark.parametrize("digit", "12345678")
def test_every_digit_is_read(skin, digit):
    rows = ["HHH", f"H{digit}H", "HHH"]
    assert read(rows, SKINS[skin], 32).rows() == rows


def test_the_rules_and_not_the_colours_say_which_blanks_are_covered():
    skin = SKINS["flat"]
    assert read(ROWS, replace(skin, covered=skin.opened, opened=skin.covered)).rows() == ROWS


def test_a_board_with_nothing_open_is_covered():
    reading = read(["HHHH"] * 4, SKINS["chequered"])
    assert (reading.rows(), reading.doubtful, reading.is_over) == (["HHHH"] * 4, [], False)


def test_a_question_mark_is_a_covered_cell():
    assert read([row.replace("H", "?", 1) for row in ROWS], side=32).rows() == ROWS


def test_a_crop_is_read_though_its_numbers_could_have_their_mines_beyond_it():
    rows = ["111H1", "1HHHH", "23HHH", "HHH2H"]
    assert read(rows, SKINS["chequered"], cut=SIDES).rows() == rows


def test_a_scribbled_cell_is_doubtful_and_covered():
    cell = "".join(ROWS).index("2")
    left, top = 30 + cell % 12 * 24, 30 + cell // 12 * 24
    image = screenshot(ROWS)
    pen = ImageDraw.Draw(image)
    pen.rectangle((left + 2, top + 2, left + 22, top + 22), "#c0c0c0")
    for start, end in ((5, 19), (19, 5)):
        pen.line((left + start, top + 5, left + end, top + 19), "black", 2)
    reading = finish(read_cells(opened(image), placement_of(ROWS)))
    assert reading.doubtful == [cell]
    assert "".join(reading.signs) == "".join(ROWS).replace("2", "H", 1)


def test_a_number_that_cannot_be_met_is_doubted():
    reading = read(["4HHH", "HHHH", "HH2H", "HHHH"])
    assert (reading.rows(), reading.doubtful) == (["HHHH", "HHHH", "HH2H", "HHHH"], [0])


@pytest.mark.parametrize(("cut", "broken"), [((), [0]), (("right",), [0]), (("top",), [])])
def test_mines_may_lie_beyond_a_cut_side_only(cut, broken):
    assert finish(follow_numbers(Grid(2, 2, cut), list("5HHH")))[0] == broken


def test_a_lost_game_is_over_and_its_mines_are_flags():
    rows = played_rows(9, 9, 14, seed=2, lost=True)
    reading = read(rows)
    assert reading.rows() == [row.replace("*", "F") for row in rows]
    assert reading.is_over


@pytest.mark.parametrize("mine", "FH")
def test_a_won_game_is_over_unless_it_is_a_crop(mine):
    rows = ["00000", "01110", f"01{mine}10", "01110", "00000"]
    assert (read(rows).rows(), read(rows).is_over, read(rows, cut=("top",)).is_over) == (rows, True, False)


def test_cells_share_a_look_if_they_show_the_same():
    reading = read(ROWS, SKINS["chequered"])
    looks_and_signs = set(zip(reading.looks, reading.signs, strict=True))
    assert len(looks_and_signs) == len(set(reading.looks))
    assert len([look for look, sign in looks_and_signs if sign == "1"]) == 1


def test_the_position_has_the_flags_and_no_total():
    position = read(["1FH", "HHH", "HH2"]).position()
    assert (position.shown, position.flags, position.totals) == (bytes([1, *[HIDDEN] * 7, 2]), (1,), ())


def test_a_whole_picture_is_read_with_progress_from_0_to_1():
    picture = opened(screenshot(ROWS))
    assert finish(read_picture(picture)).rows() == ROWS
    progress = list(read_picture(picture))
    assert progress == sorted(progress)
    assert progress[0] >= 0
    assert progress[-1] <= 1


@pytest.mark.parametrize("interpreter", ["micropython", "pyodide"])
def test_every_interpreter_reads_alike(interpreter, tmp_path):
    picture, samples = opened(screenshot(ROWS), "JPEG"), tmp_path / "samples"

    class Recorded:
        """A picture that notes what is sampled from it."""

        width, height = picture.width, picture.height

        def sample(self, *request):
            pixels = picture.sample(*request)
            with samples.open("ab") as file:
                file.write(pixels)
            return pixels

    reading = finish(read_picture(Recorded()))
    script = """
        import json
        from engine.formats.pictures.reading import read_picture

        class Replayed:
            width, height = 348, 276
            file = open(DATA + "/samples", "rb")

            def sample(self, left, top, width, height, across, down):
                return self.file.read(across * down * 4)

        def run():
            reading = yield from read_picture(Replayed())
            print(json.dumps([reading.rows(), reading.looks]))

        steps = run()
    """
    assert run_script(interpreter, script, [samples]) == [ROWS, reading.looks]
