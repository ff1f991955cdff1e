"""The boards that `evaluate` deals, its solver switch, and the start of a board dealt in advance."""

import pytest

from engine import Error, Game, Position, TooHard, evaluate
from engine.api.bots import bot_board, bot_setup, surefoot_wins
from engine.core.deal import GRADES
from engine.play.session.options import read_setup
from engine.solver.bot.strategy import random_board


def single_numbers(position):
    covered, mines = set(position.covered), set()
    numbers = {near for cell in covered for near in position.neighbours(*cell)} - covered
    around = {cell: covered.intersection(position.neighbours(*cell)) for cell in numbers}
    mines = mines.union(*[hidden for cell, hidden in around.items() if len(hidden) == position[cell]])
    safe = [hidden - mines for cell, hidden in around.items() if len(hidden & mines) == position[cell]]
    return sorted(set().union(*safe))


@pytest.mark.parametrize("first", ["opening", "safe"])
@pytest.mark.parametrize("logic", ["any", *GRADES])
def test_a_bot_that_never_guesses_wins_every_board_of_a_grade(logic, first):
    games = 3 if logic == "evil" else 15
    assert evaluate(Position.safe_cells, logic=logic, first=first, games=games, seed=1).wins == games


def test_single_numbers_clear_easy_boards_with_no_solver_and_stall_on_medium_ones():
    assert evaluate(single_numbers, deal="no-guess", logic="easy", solver=False, seed=1).wins == 100
    with pytest.raises(Error, match="nothing new"):
        evaluate(single_numbers, logic="medium", solver=False, games=1, seed=1)


@pytest.mark.parametrize("options", [{}, {"level": "expert", "first": "safe"}, {"game": "xmas"}])
def test_the_boards_are_random_by_default(options):
    assert bot_board(bot_setup(options), "1/0").layout == random_board(read_setup(options), "1/0").layout


@pytest.mark.parametrize("deal", ["forgiving", "strict"])
def test_a_fair_deal_forgives_a_bots_forced_guesses(deal):
    def bot(position):
        return position.safe_cells() or position.hint().cell

    size = {"width": "6", "height": "6", "mines": "10"}
    assert evaluate(bot, games=15, seed=1, **size).wins < evaluate(bot, deal=deal, games=15, seed=1, **size).wins == 15
    assert all(surefoot_wins(bot_setup(dict(size, deal=deal)), f"1/{index}") for index in range(15))


def test_a_deal_that_cannot_be_made_is_refused():
    with pytest.raises(Error, match="needs the no-guess deal"):
        evaluate(Position.safe_cells, deal="random", logic="hard")
    with pytest.raises(Error, match="True or False"):
        evaluate(Position.safe_cells, solver="no")
    with pytest.raises(TooHard):
        evaluate(Position.safe_cells, deal="no-guess", width=2, height=2, mines=1)


@pytest.mark.parametrize(
    "ask", [Position.safe_cells, Position.mine_cells, Position.odds, Position.hint, lambda at: at.why(*at.covered[0])]
)
def test_no_question_is_answered_with_the_solver_off(ask):
    with pytest.raises(Error, match="solver is off"):
        evaluate(ask, solver=False, seed=1)


def test_the_hint_names_the_start_until_it_is_open():
    game = Game(daily="2026-12-25")
    start, hint = game.start, game.position.hint()
    assert (hint.cell, hint.verdict, hint.steps) == (start, "safe", [])
    assert str(hint) == f"The cell at row {start[0] + 1}, column {start[1] + 1} is safe. It is this board's start."
    game.open(*start)
    assert game.start == start
    assert game.position.hint().steps


def test_a_game_that_is_dealt_at_its_first_move_has_a_start_once_that_is_undone():
    game = Game(seed="a")
    assert game.start is Game(board="*.*/121/000").start is None
    game.open(7, 2)
    assert game.start is None
    game.undo()
    assert game.start == game.position.hint().cell == (7, 2)
