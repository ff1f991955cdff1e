from functools import cache

import pytest

from engine.core.deal import blank_board, deal_random
from engine.core.position import HIDDEN
from engine.core.record import OPEN
from engine.core.rules import CLASSIC
from engine.core.work import finish
from engine.play.session.options import read_setup
from engine.solver.bot.strategy import first_cell, next_cells, play_random_board
from engine.solver.proofs.prove import hint
from tests.support import checker
from tests.support.positions import no_guess_board, picture, small_position, started, view_of


def play_on(game):
    while not game.outcome:
        cells = finish(next_cells(game.position()))
        assert cells
        for cell in cells:
            game.play((0, OPEN, cell))
    return game


@pytest.mark.parametrize("options", [{"level": "expert"}, {"level": "hard"}], ids=str)
def test_the_bot_never_guesses_on_a_no_guess_board(options):
    for seed in range(5):
        game = play_on(started(no_guess_board(seed, **options)))
        assert (game.outcome, game.opened[1]) == ("won", 0)


def test_the_bot_ends_every_xmas_game():
    setup = read_setup({"density": "45"})
    for seed in "abc":
        board = blank_board(setup, seed)
        board.start = 0
        board.layout = deal_random(board, 0, setup.first, seed)
        assert play_on(started(board)).outcome == "won"


def test_the_counted_games_are_those_that_the_bot_plays_from_what_is_visible():
    setup = read_setup({"level": "intermediate", "first": "safe"})
    results = []
    for seed in map(str, range(40)):
        board = blank_board(setup, seed)
        board.start = first_cell(setup.grid, setup.first)
        board.layout = deal_random(board, board.start, setup.first, seed)
        results.append(play_on(started(board)).outcome == "won")
        assert finish(play_random_board(setup, seed)) == results[-1]
    assert 20 < sum(results) < 40


def test_the_first_cell_and_the_last():
    assert finish(next_cells(picture("/".join(["." * 9] * 9), 10))) == [30]
    assert finish(next_cells(picture(".", 0))) == [0]
    assert finish(next_cells(picture("1.", 1))) == []


def best_wins(layouts):
    """By trying every order of play: on how many of the layouts the best one wins."""

    @cache
    def wins(indexes, opened):
        cells = [cell for cell in layouts[0] if cell not in opened and any(not layouts[i][cell] for i in indexes)]
        if len(indexes) == 1:
            return 1
        certain = [cell for cell in cells if not any(layouts[index][cell] for index in indexes)]
        return max(wins_after(indexes, opened, cell) for cell in certain[:1] or cells)

    def wins_after(indexes, opened, cell):
        by_number = {}
        for index in indexes:
            if not layouts[index][cell]:
                number = sum(layouts[index].get(near, 0) for near in checker.around(cell))
                by_number.setdefault(number, []).append(index)
        return sum(wins(tuple(part), opened | {cell}) for part in by_number.values())

    return {cell: wins_after(range(len(layouts)), frozenset(), cell) for cell in layouts[0]}


def test_endgames_are_played_perfectly():
    searched = 0
    for seed in range(1500):
        position = small_position(seed, CLASSIC)
        if position.shown.count(HIDDEN) > 9:
            continue
        layouts = checker.all_layouts(view_of(position), position.totals)
        if len(layouts) > 2 and all(any(layout[cell] for layout in layouts) for cell in layouts[0]):
            wins = best_wins(layouts)
            (cell,) = finish(next_cells(position))
            assert wins[position.grid.place(cell)] == max(wins.values()), seed
            proof = finish(hint(position))
            assert (proof.cell, proof.win_chance) == (cell, max(wins.values()) / len(layouts)), seed
            assert proof.risk == pytest.approx(
                sum(layout[position.grid.place(cell)] for layout in layouts) / len(layouts)
            )
            searched += 1
    assert searched > 30


def test_a_toss_that_nothing_can_decide_is_taken_before_a_safer_guess():
    # The two cells on the left are a 50/50. On the right, two mines lie in 80 cells that no number touches.
    position = picture(".102" + "." * 41 + "/.102" + "." * 41, 5)
    assert finish(hint(position)).guess.safer_risk < 0.05
    assert finish(next_cells(position)) == [0]
