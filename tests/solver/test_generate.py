from collections import Counter
from itertools import combinations

import pytest

from engine.core.board import Board, laid_board
from engine.core.deal import OPENING, SAFE, blank_board, deal_random
from engine.core.errors import BudgetError
from engine.core.grid import Grid
from engine.core.rules import CLASSIC
from engine.core.work import finish
from engine.play.session.options import read_setup
from engine.solver.dealing.bitboard import Bitboard
from engine.solver.dealing.no_guess import deal_no_guess
from engine.solver.dealing.stall import first_stall
from engine.solver.inference.budget import Budget
from tests.support import checker
from tests.support.positions import layout_of, no_guess_board

SETTINGS = [
    {"level": "beginner"},
    {"level": "intermediate"},
    {"level": "expert"},
    {"level": "expert", "first": "safe"},
    {"level": "mini"},
    {"level": "square15"},
    {"level": "expert", "mines": 170},
    {"width": 30, "height": 30, "mines": 240},
    {"mines": 0},
    {"mines": 45, "first": "safe"},
    {"mines": 71},
    {"mines": 72},
    {"mines": 80},
    {"width": 1, "height": 1, "mines": 0},
    {"width": 40, "height": 1, "mines": 12},
    {"width": 2, "height": 30, "mines": 20},
    {"level": "normal"},
    {"level": "hard", "first": "safe"},
    {"density": 25},
    {"density": 40},
    {"density": 55},
    {"density": 50, "width": 2, "height": 1},
]


@pytest.mark.parametrize("options", SETTINGS, ids=lambda options: "-".join(map(str, options.values())))
def test_the_checker_clears_what_is_dealt(options):
    for seed in range(3):
        board = no_guess_board(seed, **options)
        assert laid_board(board.rules, board.grid, board.layout).totals == board.totals
        assert checker.clears(layout_of(board), board.grid.place(board.start))
        if "first" not in options and sum(board.totals) <= board.grid.size - 9:
            assert not any(board.layout[cell] for cell in board.grid.neighbours(board.start))


def test_a_huge_board_needs_no_guess():
    board = no_guess_board(0, width=100, height=100, mines=2000)
    assert board.layout.count(1) == 2000
    assert finish(first_stall(board, board.start)) is None


@pytest.mark.parametrize("options", [{"width": 2, "height": 2, "mines": 1}, {"mines": 73}, {"mines": 77}])
def test_settings_that_always_need_a_guess_end_in_an_error(options):
    with pytest.raises(BudgetError, match="No board that needs no guess"):
        no_guess_board(0, **options)


@pytest.mark.parametrize(("level", "first"), [("mini", OPENING), ("beginner", SAFE), ("hard", OPENING)])
def test_the_dealer_and_the_checker_agree_on_which_random_boards_need_a_guess(level, first):
    setup = read_setup({"level": level} | ({"width": "7", "height": "6"} if level == "hard" else {}))
    verdicts = Counter()
    for seed in range(120):
        board = blank_board(setup, str(seed))
        start = seed % setup.grid.size
        board.layout = deal_random(board, start, first, str(seed))
        expected = checker.clears(layout_of(board), board.grid.place(start))
        assert (finish(first_stall(board, start)) is None) == expected, seed
        if board.rules is CLASSIC:
            mines = [cell for cell, weight in enumerate(board.layout) if weight]
            assert finish(Bitboard(board.grid).is_clearable(mines, start, Budget())) == expected, seed
        verdicts[expected] += 1
    assert min(verdicts[True], verdicts[False]) >= 10


def test_the_fast_path_agrees_with_plain_logic_on_expert():
    setup = read_setup({"level": "expert"})
    bitboard = Bitboard(setup.grid)
    for seed in range(150):
        board = blank_board(setup, "")
        start = seed * 7 % setup.grid.size
        board.layout = deal_random(board, start, OPENING, str(seed))
        mines = [cell for cell, weight in enumerate(board.layout) if weight]
        assert finish(bitboard.is_clearable(mines, start, Budget())) == (finish(first_stall(board, start)) is None)


def test_every_clearable_layout_is_dealt_equally_often():
    grid = Grid(5, 3)
    free = [cell for cell in range(grid.size) if cell not in (0, 1, 5, 6)]
    layouts = [bytes(cell in mines for cell in range(grid.size)) for mines in combinations(free, 3)]
    clearable = [layout for layout in layouts if checker.clears(layout_of(laid_board(CLASSIC, grid, layout)), (0, 0))]
    each = 30
    board = Board(CLASSIC, grid, (3,))
    dealt = Counter(finish(deal_no_guess(board, 0, OPENING, str(seed))) for seed in range(each * len(clearable)))
    assert 20 < len(clearable) < len(layouts)
    assert sorted(dealt) == sorted(clearable)
    # Chi-squared, within four of its standard deviations.
    freedom = len(clearable) - 1
    assert sum((times - each) ** 2 / each for times in dealt.values()) < freedom + 4 * (2 * freedom) ** 0.5


def test_repaired_boards_need_no_guess_and_have_mines_all_over():
    boards = [no_guess_board(seed, level="expert", mines=170) for seed in range(100)]
    assert all(finish(first_stall(board, board.start)) is None for board in boards)
    grid = boards[0].grid
    rows = Counter(grid.place(cell)[0] for board in boards for cell, mine in enumerate(board.layout) if mine)
    cols = Counter(grid.place(cell)[1] for board in boards for cell, mine in enumerate(board.layout) if mine)
    assert all(0.25 < rows[row] / 100 / grid.width < 0.47 for row in range(grid.height))
    assert all(0.25 < cols[col] / 100 / grid.height < 0.47 for col in range(grid.width))


def test_xmas_keeps_its_density_and_its_share_of_coal():
    setup = read_setup({"density": "25"})
    totals = [blank_board(setup, str(seed)).totals for seed in range(1000)]
    items = sum(map(sum, totals))
    assert 100 * items / len(totals) / (setup.grid.size - 9) == pytest.approx(25, abs=0.5)
    assert 100 * sum(coal for coal, *_presents in totals) / items == pytest.approx(50, abs=2)
    # The totals are drawn before the deal, which has to lay them all outside the opening.
    for seed in range(50):
        board = no_guess_board(seed, density=25)
        cleared = [board.start, *board.grid.neighbours(board.start)]
        weights = Counter(weight for cell, weight in enumerate(board.layout) if cell not in cleared)
        assert (weights[1], weights[2], weights[3]) == totals[seed]
