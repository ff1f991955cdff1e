from collections import Counter

import pytest

from engine.core.board import laid_board
from engine.core.deal import EASY, EVIL, GRADES, GUESS, HARD, MEDIUM, GradeNotFound, blank_board
from engine.core.errors import BudgetError
from engine.core.work import finish
from engine.formats.boards.board_text import read_board
from engine.play.session.options import LEVELS, read_setup
from engine.solver.dealing.dealer import deal_layout
from engine.solver.dealing.grading import grade
from tests.support import grader
from tests.support.interpreters import run_script
from tests.support.positions import layout_of


def dealt(seed, **options):
    """From a first cell that goes with the seed: 0 is a corner, and 1 an edge."""
    setup = read_setup({name: str(value) for name, value in options.items()})
    board = blank_board(setup, str(seed))
    board.start = (0, setup.grid.width // 2)[seed] if seed < 2 else seed * 37 % setup.grid.size
    board.layout = finish(deal_layout(setup, board, board.start, str(seed)))
    return board


def checked_grade(board):
    expected = grader.grade(layout_of(board), board.grid.place(board.start))
    assert finish(grade(board)) == expected
    return expected


@pytest.mark.parametrize("logic", GRADES)
@pytest.mark.parametrize("level", [level.name for level in LEVELS if level.rules.has_grades])
def test_a_graded_deal_has_exactly_its_grade_at_every_level(level, logic):
    for seed in range(3):
        board = dealt(seed, level=level, logic=logic)
        assert checked_grade(board) == logic
        assert laid_board(board.rules, board.grid, board.layout).totals == board.totals
        assert not any(board.layout[cell] for cell in board.grid.neighbours(board.start))


@pytest.mark.parametrize("logic", GRADES)
@pytest.mark.parametrize(
    "options",
    [{"first": "safe"}, {"level": "intermediate", "mines": 80}, {"width": 40, "height": 4, "mines": 25}],
    ids=["safe", "dense", "long"],
)
def test_and_at_custom_settings(options, logic):
    assert checked_grade(dealt(2, logic=logic, **options)) == logic


def test_the_graders_agree_on_boards_that_were_not_dealt_for_a_grade():
    boards = [dealt(seed, level="mini", deal=deal) for seed in range(150) for deal in ("random", "no-guess")]
    boards += [dealt(seed, level="expert") for seed in range(10)]
    assert set(Counter(map(checked_grade, boards))) >= {EASY, MEDIUM, HARD, GUESS}


@pytest.mark.parametrize(
    ("text", "expected"),
    [("S../.../..*", EASY), ("*.*/.../.S.", MEDIUM), ("S.*./....", GUESS), ("S.*.", MEDIUM), ("*.*/121/000", MEDIUM)],
)
def test_small_boards_have_the_grades_of_the_definition(text, expected):
    assert finish(grade(read_board(text))) == expected


@pytest.mark.parametrize(
    ("options", "nearest"),
    [
        ({"mines": 0, "logic": MEDIUM}, EASY),
        ({"width": 12, "height": 1, "mines": 1, "logic": EVIL}, MEDIUM),
    ],
)
def test_a_grade_that_is_not_found_comes_with_the_nearest_under_its_own_name(options, nearest):
    with pytest.raises(GradeNotFound) as caught:
        dealt(0, **options)
    setup = read_setup({name: str(value) for name, value in options.items()})
    board = laid_board(setup.rules, setup.grid, caught.value.layout, start=0)
    assert checked_grade(board) == caught.value.grade == nearest


def test_settings_with_no_clearable_board_have_no_nearest():
    with pytest.raises(BudgetError, match="No board that needs no guess"):
        dealt(0, width=2, height=2, mines=1, logic=EASY)


def test_a_seed_gives_the_same_graded_boards_on_micropython():
    script = """
        import json
        from engine.core.deal import GRADES, blank_board
        from engine.play.session.options import read_setup
        from engine.solver.dealing.dealer import deal_layout

        def run():
            layouts = []
            for logic in GRADES:
                setup = read_setup({"level": "expert", "logic": logic})
                layouts.append((yield from deal_layout(setup, blank_board(setup, "a"), 40, "a")).hex())
            print(json.dumps(layouts))

        steps = run()
    """
    assert run_script("micropython", script) == run_script("cpython", script)
