"""Positions with cut sides or no total, in text and in the address."""

from itertools import product

import pytest

from engine.core.errors import InputError
from engine.core.fragment import SIDES
from engine.core.work import finish
from engine.formats import table
from engine.formats.boards.fragment import read_cut
from engine.formats.boards.mine import position_options, read_position
from engine.formats.boards.pasted_grid import read_grid
from engine.formats.document import TwoReadingsError
from engine.play.address import Address
from tests.formats.samples import read
from tests.support.interpreters import run_script


def facts(position):
    return repr(position).replace("\n", "/"), position.grid.cut, position.totals


@pytest.mark.parametrize(("text", "cut"), [(" Left, TOP,left", ("top", "left")), ("ALL", SIDES), ("none ", ())])
def test_sides_come_in_one_order(text, cut):
    assert read_cut(text) == cut


@pytest.mark.parametrize("text", ["", ",", "up", "all,top", "none,all"])
def test_a_bad_cut_is_named(text):
    with pytest.raises(InputError, match=r"^cut .* is not all, none"):
        read_cut(text)


@pytest.mark.parametrize("cut", ["all", "none"])
def test_plain_rows_are_read_sign_for_sign(cut):
    small = [f"{a}{b}/{c}{d}" for a, b, c, d in product("01?F", repeat=4)]
    for rows in [*small, "????/1221/0000", "0123/????/????", "1???/2???/3???", "?1?", "?/1/?", "0101/0001"]:
        assert facts(read_position(rows, cut)) == (rows, read_cut(cut), ())
        assert facts(read(rows.replace("/", "\r\n"), cut=read_cut(cut)).position) == (rows, read_cut(cut), ())


@pytest.mark.parametrize(
    "given", [("F??/121", "left,top"), ("F??/121", "none"), ("?1?", "all"), ("3x2x2/FHH/121", None)]
)
def test_a_position_comes_back_from_its_address(given):
    position = read_position(*given)
    options = Address(list(position_options(position).items())).game_options
    assert facts(read_position(options["position"], options.get("cut"))) == facts(position)


def test_a_pasted_address_or_element_keeps_its_cut():
    for text in ("https://example.org/#position=???/121&cut=left", '<surefoot-game cut="left" position="???/121">'):
        assert facts(read(text).position) == ("???/121", ("left",), ())


def test_cut_needs_a_position():
    assert "cut needs a position" in str(Address([("board", "*./.."), ("cut", "all")]).error)


def test_a_total_goes_only_with_a_whole_board():
    assert facts(read_position("3x2x2/HHH/121", "none")) == ("???/121", (), (2,))
    assert facts(read("???/121", mines=2, cut=()).position) == ("???/121", (), (2,))
    for attempt in (
        lambda: read_position("3x2x2/HHH/121", "top"),
        lambda: read("???/121", mines=2, cut=SIDES),
        lambda: read("# # #\n1 2 1\nMines: 2", cut=SIDES),
        lambda: read("#position=???/121&cut=top", mines=2),
    ):
        with pytest.raises(InputError, match="cut side has no total"):
            attempt()


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("???\n121\n000", "???/121/000"),
        ("# # #\n2 1 2\n. . 1", "???/212/001"),
        ("F 2 1\n2 2 1", "F21/221"),
        ("1 # # 1 # 1 1\n2 1 1 1 1 1 2\n3 B B B B B 3\n4 2 3 2 1 B 4", "??1?1/11111/00000/23210"),
    ],
)
def test_a_pasted_grid_with_no_total_has_every_side_cut(text, rows):
    document = finish(read_grid(text))
    assert (facts(document.position), document.records) == ((rows, SIDES, ()), [])


@pytest.mark.parametrize(
    ("text", "crop", "whole"),
    [
        ("- 1 _ 1 -\n- 1 _ 1 -\n- 1 _ 1 1", "01?10/01?10/01?11", "?101?/?101?/?1011"),
        ("- - 2 _ _ _ 1\n- - 2 _ _ _ 1\n- - 1 _ _ _ 1", "??20001/??20001/??10001", "002???1/002???1/001???1"),
        ("- - - -\n3 - - -\n2 1 1 1\n1 . . 1", "????/3???/2111/1001", "000/111/??1"),
        ("2 1 0\n. 1 1\n. . 2\n. . .", "210/?11/??2/???", "?11/??2/???"),
    ],
)
def test_a_crop_that_is_a_whole_board_with_other_signs_or_margins_is_asked_about(text, crop, whole):
    with pytest.raises(TwoReadingsError) as raised:
        finish(read_grid(text))
    assert [facts(each.position)[0] for each in raised.value.documents] == [whole, crop]


@pytest.mark.parametrize("key", [key for key, format in table.FORMATS.items() if format.writes and key != "link"])
def test_only_a_link_holds_a_fragment(key):
    with pytest.raises(InputError, match="this position has no total"):
        finish(table.write(read("???/121", cut=("top",)), table.FORMATS[key]))


def test_micropython_reads_links_and_draws_a_fragment():
    script = """
import json
from engine.formats.boards.mine import position_options, read_position
from engine.formats.links.link import read_link, write_link
from engine.play.study.picture import faces_of, svg
found = [read_link(write_link(read_position(text, "left, right"))) for text in ("F??/121", "# # #/2 1 2/. . 1")]
print(json.dumps([[position_options(each), svg(faces_of(each))] for each in found]))
"""
    assert run_script("micropython", script) == run_script("cpython", script)
