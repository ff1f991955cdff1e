from hashlib import sha256

import pytest

from engine.cli.main import main, run
from engine.core.board import OPENED
from engine.core.deal import blank_board, deal_random
from engine.core.grid import OUTSIDE
from engine.formats.boards.board_text import read_board
from engine.play.session.options import read_setup
from tests.support import checker, grader, puzzle_checker
from tests.support.positions import layout_of, no_guess_board


@pytest.fixture
def generate(capsys):
    def generate(options):
        run(["generate", *options.split()])
        return [read_board(line) for line in capsys.readouterr().out.splitlines()]

    return generate


def test_the_default_is_one_no_guess_beginner_board_from_the_middle(generate):
    (board,) = generate("")
    assert (board.grid.width, board.totals, board.grid.place(board.start)) == (9, (10,), (4, 4))
    assert checker.clears(layout_of(board), (4, 4))


def test_a_seed_gives_the_board_of_the_page_and_then_others(generate):
    boards = generate("--level expert --seed S --count 3")
    assert boards[0].layout == no_guess_board("S", level="expert").layout
    assert len({board.layout for board in boards}) == 3
    assert [board.layout for board in generate("--level expert --seed S --count 2")] == [b.layout for b in boards[:2]]


# The start of the SHA-256 of five boards of seed 1, as release 1 printed them.
RELEASE_1 = {
    "--level beginner": "cf74c54b4419",
    "--level intermediate": "4dbda5310fa3",
    "--level expert": "485f7b5c1cb7",
    "--level expert --first safe --start 0,0": "79b8b0ad5116",
    "--level square20": "81a0ab41f736",
    "--level expert --mines 170": "e321976a8fa4",
    "--width 40 --height 40 --mines 300": "59202b1e11ab",
    "--level expert --deal random": "ebd6020b8827",
    "--game xmas": "93b51eeb93c1",
    "--level hard --deal no-guess": "91eda0445ac1",
    "--density 45 --deal no-guess": "ed1f202b9bd7",
}


@pytest.mark.parametrize("options", RELEASE_1)
def test_seeds_keep_the_boards_of_release_1(options, capsys):
    run(["generate", *options.split(), "--seed", "1", "--count", "5"])
    assert sha256(capsys.readouterr().out.encode()).hexdigest()[:12] == RELEASE_1[options]


def test_logic_gives_boards_of_that_grade_from_the_start_asked_for(generate):
    boards = generate("--logic Hard --start 0,8 --seed S --count 3")
    assert [grader.grade(layout_of(board), (0, 8)) for board in boards] == ["hard"] * 3


def test_drills_have_open_cells_and_no_start(generate):
    boards = generate("--drill 1-2-1 --seed S --count 2")
    assert [(OPENED in board.cover, board.start) for board in boards] == [(True, OUTSIDE)] * 2
    assert boards[0].layout != boards[1].layout


def test_a_fair_deal_begins_as_the_random_one(generate):
    assert len({generate(f"--deal {deal} --seed S")[0].layout for deal in ("random", "forgiving", "strict")}) == 1


def test_xmas_is_dealt_at_random_unless_asked(generate):
    setup = read_setup({"game": "xmas"})
    (board,) = generate("--game xmas --seed S --start 0,15")
    assert board.layout == deal_random(blank_board(setup, "S"), 15, setup.first, "S")
    (board,) = generate("--density 25 --deal no-guess --seed S --start 0,15")
    assert checker.clears(layout_of(board), (0, 15))


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("--start 9,0", 2, 'start "9,0" is off the board'),
        ("--start 4", 2, 'start "4" is not ROW,COL'),
        ("--count 0", 2, 'count "0"'),
        ("--mines 81", 2, 'mines "81"'),
        ("--width 2 --height 2 --mines 1", 1, "No board that needs no guess"),
        ("--drill 1-2-1 --level expert", 2, "--level does not go with --drill"),
        ("--puzzle 10", 2, 'puzzle "10" is not a whole number from 1 to 9'),
        ("--puzzle 3 --drill 1-2-1", 2, "--drill does not go with --puzzle"),
        ("--logic fiendish", 2, 'logic "fiendish" is not one of any, easy, medium, hard, evil'),
        ("--logic easy --deal random", 2, 'logic "easy" needs the no-guess deal'),
        ("--logic evil --mines 0", 1, "No board of the grade evil was found for these settings. The nearest was easy."),
    ],
)
def test_a_failure_is_one_line(options, status, cause, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["surefoot", "generate", *options.split()])
    assert main() == status
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_puzzles_are_printed_one_a_line(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["surefoot", "generate", "--puzzle", "4", "--seed", "S", "--count", "3"])
    assert main() == 0
    lines = capsys.readouterr().out.splitlines()
    assert [puzzle_checker.measure(line)[0] for line in set(lines)] == [4, 4, 4]
