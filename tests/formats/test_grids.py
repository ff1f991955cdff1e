"""Grids as people paste them."""

import pytest

from engine.core.errors import InputError
from engine.formats.addresses import parameters, without_markup
from engine.formats.boards.board_text import write_board
from engine.formats.boards.mine import read_position
from engine.formats.document import TwoReadingsError
from tests.formats.describe import describe_files
from tests.formats.samples import evf, read
from tests.formats.styles import STYLES, pasted

STUCK = "01F??\n022??\n01???\n011??"


def restyled(covered="?", blank="0", flag="F", separator=""):
    signs = {"?": covered, "0": blank, "F": flag}
    return "\n".join(separator.join(signs.get(sign, sign) for sign in row) for row in STUCK.split())


@pytest.mark.parametrize(
    "text",
    [
        restyled(blank="."),
        restyled(covered="."),
        restyled(covered="*"),
        restyled(covered=" "),
        restyled(covered="#", blank=" ", flag="*"),
        restyled(covered="x", blank="O", flag="!", separator=" "),
        restyled(covered="~", separator=";"),
        restyled(covered="", separator="\t"),
        restyled(covered="⬜", blank="⬛", flag="🚩").replace("1", "1\ufe0f\u20e3"),
        "5x4x4\n" + restyled(blank="."),
        "5 x 4 x 4\n" + STUCK,
        "5x4x4\n01F\n022\n01\n011",
        "5x4x4\n01234\n" + STUCK,
        "5x4, 4 mines.\n-----\n" + STUCK + "\n-----",
        "I am stuck!\n\n" + STUCK + "\n\nMines left: 3\nThanks",
        "  a b c d e\n4 0 1 F ? ?\n3 0 2 2 ? ?\n2 0 1 ? ? ?\n1 0 1 1 ? ?",
        "┌─────┐\n" + "".join(f"│{row}│\n" for row in STUCK.split()) + "└─────┘",
        "|a|b|c|d|e|\n|:-:|:-:|:-:|:-:|:-:|\n" + "".join(f"|{row}|\n" for row in restyled(separator="|").split()),
        str([list(row) for row in STUCK.split()]),
        "[\n" + "".join(f'  "{row}",\n' for row in STUCK.split()) + "]",
        "\n".join("".join(f"[{sign}]" for sign in row) for row in STUCK.split()),
        "".join(f"    {row}  \r\n\r\n" for row in STUCK.split()),
        STUCK.replace("\n", "/"),
        STUCK.replace("\n", "\r\n", 2),
        "".join(chr(ord(sign) + 0xFEE0) if sign != "\n" else sign for sign in STUCK),
        "grid = np.array(" + str([list(row) for row in STUCK.split()]).replace("],", "],\n    ") + ")",
        "board = " + str([list(row) for row in STUCK.split()]).replace("'?'", "None"),
        "Mines: 4\n" + STUCK + "\nMines left: 2",
        restyled(covered="-1", flag="-2", separator=" "),
        restyled(covered="nan", blank="0.0", flag="9.0", separator=" "),
        restyled(covered="[ ]", separator=" "),
        restyled(covered="~", flag="^"),
        restyled(covered="_"),
        restyled(covered="x", blank="."),
        restyled(blank="0E+00", separator=","),
        "\n".join("\u2192 " + row for row in restyled(separator=" ").split("\n")),
        "\n".join("- " + row for row in restyled(covered="-").split()),
        "\n".join(f"Row {at}: {list(row)}" for at, row in enumerate(STUCK.split())),
        "[" + restyled("-1", flag="9", separator=" ").replace("\n", "; ") + "]",
        "> ```\n> " + STUCK.replace("\n", "\n> ") + "\n> ```\nWhy?",
        STUCK + "\n\n4",
        "Stuck,,,,\n,,,,\n" + restyled(separator=","),
    ],
)
def test_the_game_settles_what_each_sign_means(text):
    position = read(text, mines=4).position
    assert (repr(position), position.totals) == (STUCK, (4,))


@pytest.mark.parametrize(
    "text", ["x..\n...\n..x", "#..\n...\n..#", "100\n000\n001", "M10\n121\n01M", "3 3\n*--\n---\n--*"]
)
def test_a_layout_has_its_mines(text):
    assert write_board(read(text).records[0].board) == "*../.../..*"


def test_a_row_that_looks_like_furniture_is_kept_where_the_numbers_need_it():
    assert repr(read("- - -\n1 2 1\n0 0 0", mines=2).position) == "???\n121\n000"
    assert repr(read("xxx\n1x1\n111", mines=1).position) == "???\n1?1\n111"
    assert repr(read("+++\n+++\n+1+", mines=2).position) == "???\n???\n?1?"
    assert repr(read("10 10 10\n1 2 1\n0 0 0", mines=2).position) == "???\n121\n000"
    assert repr(read("###\n121\n000", mines=2).position) == "???\n121\n000"


@pytest.mark.parametrize("covered", "?#x")
@pytest.mark.parametrize("gap", ["", " "])
@pytest.mark.parametrize(("numbers", "mines"), [(["1221", "0000"], 2), (["232"], 3)])
def test_a_small_grid_is_taken_for_no_other_format(covered, gap, numbers, mines):
    width = len(numbers[0])
    document = read("\n".join(gap.join(row) for row in [covered * width, *numbers]), mines=mines)
    assert (repr(document.position).split(), document.records) == (["?" * width, *numbers], [])


def test_mines_strewn_in_pairs_are_an_answer():
    assert write_board(read("##100\n22222\n001##").records[0].board) == "**.../...../...**"


def test_a_first_row_with_one_number_is_not_taken_for_the_total():
    assert repr(read("  1 \n111 \n001 \n", mines=2).position) == "??1?\n111?\n001?"


def test_a_first_row_is_not_taken_for_a_size():
    assert repr(read("01x10\n12x21\nxxxxx\nxxxxx", mines=5).position) == "01?10\n12?21\n?????\n?????"


def test_an_indent_that_may_be_cells_gives_both_readings():
    with pytest.raises(TwoReadingsError) as raised:
        read("".join(f"    {row}\n" for row in restyled(blank=" ").split("\n")), mines=4)
    assert sorted(each.position.grid.width for each in raised.value.documents) == [5, 9]


def test_an_evfs_file_is_named():
    game = evf(4)
    with pytest.raises(InputError, match="EVFS file, a series"):
        read(b"\0\0\2" + (b"name\0" + len(game).to_bytes(4) + game + b"ck") * 2)


def test_a_wrong_flag_does_not_spoil_a_position():
    assert read("FF.\n121\n000", mines=2).position.flags == (0, 1)


def test_board_text_keeps_its_meaning_unless_the_total_says_otherwise():
    text = "01F..\n011.."
    assert (read(text).format_name, read(text).position.totals) == ("board text", (1,))
    for document in (read("Mines: 3\n" + text), read("5x2x3\n" + text), read(text, mines=3)):
        assert (document.records, document.position.totals) == ([], (3,))


def test_the_address_takes_other_signs_too_and_needs_its_total():
    assert repr(read_position("5x4x4/" + restyled(blank=".").replace("\n", "/"))) == STUCK
    with pytest.raises(InputError, match="such as 9x9x10"):
        read_position("???/121/000")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (STUCK, "how many mines"),
        ("..*/121/000", "how many mines.*The 1 at row 2, column 1 is wrong"),
        ("-1E\n-1E\n11E\nEEE", 'two ways.*"-" is a covered cell.*"-" is an open cell'),
        ("# x # x\n1 1 1 1\n0 0 0 0", "not clear"),
        (STUCK.replace("022?", "022z"), 'what "z" at row 2, column 4 means'),
        ("5x3x4\n" + STUCK, "has 4 rows, and its height is 3"),
        (STUCK[:-1], "Row 4 of the position has 4 cells"),
        (STUCK + "\n\n" + STUCK, "empty line"),
        (STUCK + "\nand then\n" + STUCK, '"and then" stands between'),
        (STUCK + "  <- what about this one", "looks like a row with words"),
        ("My board is " + STUCK, "looks like a row with words"),
        ("?AC?\n?11?\n????", "looks like a row with words"),
        ("?AB?\n?11?\n????", '"a" at row 1'),
        ("*... is my first row\n....\n..*.", "in the first line"),
        ("Mines: 4\n" + STUCK + "\nMines: 5", "is 4, not 5"),
        ("Mines: 3\n#..\n..#", "says 3 mines"),
        (restyled(separator=",").replace("F", "-3"), '"-3" in row 1'),
        (restyled(separator=",").replace("0", "n/a", 1), "looks like a row with words"),
        (restyled(separator=" ").replace("0", "n/a", 1), "looks like a row with words"),
        ("?\n" * 2000, "at most 255"),
        ("hello\nworld", "no board"),
    ],
)
def test_what_stays_open_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("text", ["???\n212\n000", "###\n212\n000", "xxx\n212\n000", "1 2 3\n? ? ?\n? ? ?", "08\n0#"])
def test_a_whole_board_that_no_layout_fits_is_refused(text):
    with pytest.raises(InputError, match="No layout"):
        read(text, mines=2)


def test_seeded_positions_in_every_style_are_read_rightly_or_offered():
    asked = 0
    for seed in range(12 * len(STYLES)):
        position, text, has_total = pasted(seed)
        try:
            found = [read(text, mines=None if has_total else position.totals[0]).position]
            assert found[0].totals == position.totals, text
        except TwoReadingsError as error:
            asked += 1
            found = [document.position for document in error.documents]
        assert (position.grid.width, position.shown) in [(each.grid.width, each.shown) for each in found if each], text
    assert asked <= 6


def test_micropython_reads_them_alike(tmp_path):
    files = {f"{seed}.txt": pasted(seed)[1].encode() for seed in range(100)}
    assert describe_files("micropython", files, tmp_path) == describe_files("cpython", files, tmp_path)


@pytest.mark.parametrize(
    "snippet",
    [
        '<iframe src="https://example.org/#embed&amp;board=*.%2F..&amp;prompt=%22A%22+%26+B" width="100%"></iframe>',
        '<script></script>\n<surefoot-game board="*./.." prompt="&quot;A&quot; &amp; B"></surefoot-game>',
        "<surefoot-game\n  board = *./.. prompt='\"A\" &amp; B'></surefoot-game>",
    ],
)
def test_a_snippet_is_read_as_its_address(snippet):
    assert write_board(read(snippet).records[0].board) == "*./.."
    assert parameters(without_markup(snippet)) == {"board": "*./..", "prompt": '"A" & B'}


def test_an_attribute_needs_no_value():
    assert parameters(without_markup("<surefoot-game daily theme=dark>")) == {"daily": "", "theme": "dark"}
