import random

import pytest

from engine.core.deal import blank_board, deal_random
from engine.core.game import Game
from engine.core.grid import OUTSIDE
from engine.core.record import CHORD, MARK, OPEN, Record
from engine.core.work import finish
from engine.formats.boards.board_text import read_board
from engine.play.session.options import read_setup
from engine.solver.inference.odds import odds
from engine.solver.proofs import review as reviewing
from engine.solver.proofs.review import review


def reviewed(text, *moves):
    return finish(review(Record(read_board(text), list(moves))))


def test_the_first_click_is_no_guess_even_on_a_mine():
    assert reviewed("*../...", (0, OPEN, 0)).guesses == []


def test_a_forced_guess_is_not_blamed():
    (guess,) = reviewed("*./11", (0, OPEN, 1)).guesses
    assert (guess.verdict, guess.risk, guess.best_risk, guess.safe_cell) == ("forced", 0.5, 0.5, OUTSIDE)


def test_a_needless_guess_shows_the_safe_cell():
    (guess,) = reviewed("*.*/121/000", (0, MARK, 1), (70, OPEN, 0)).guesses
    assert (guess.index, guess.time_ms, guess.cell, guess.risk) == (1, 70, 0, 1)
    assert (guess.verdict, guess.safe_cell, guess.best_cell, guess.best_risk) == ("needless", 1, 1, 0)


def test_a_chord_is_judged_by_its_riskiest_cell():
    (guess,) = reviewed("*../11.", (0, MARK, 0), (0, CHORD, 4)).guesses
    assert (guess.index, guess.cell, guess.risk, guess.verdict) == (1, 1, 0.5, "needless")


def test_a_marked_start_is_no_guess():
    assert reviewed("*S/11", (0, OPEN, 1)).guesses == []


def test_wasted_moves():
    moves = [(0, OPEN, 3), (100, OPEN, 3), (900, MARK, 0), (950, CHORD, OUTSIDE), (1250, MARK, 2), (1260, OPEN, 2)]
    result = reviewed("*.*/...", *moves)
    assert result.wasted == [1, 3, 5]


def careless_game(seed):
    """A lucky player, who opens empty cells at random."""
    setup = read_setup({"level": "intermediate"})
    game = Game(Record(blank_board(setup, "")))
    game.deal(deal_random(game.board, 0, setup.first, str(seed)))
    cells = [cell for cell, weight in enumerate(game.layout) if not weight]
    random.Random(seed).shuffle(cells)
    for cell in cells:
        game.play((game.cursor, OPEN, cell))
    return game.record


def test_carrying_proofs_forward_gives_what_fresh_odds_give():
    verdicts = set()
    for seed in range(8):
        record = careless_game(seed)
        guesses = {guess.index: guess for guess in finish(review(record)).guesses}
        game = Game(record, 1)
        while not game.outcome:
            cell = record.moves[game.cursor][2]
            risks = [None] * game.grid.size if game.is_open(cell) else finish(odds(game.position()))
            assert (game.cursor in guesses) == bool(risks[cell])
            if risks[cell]:
                guess = guesses[game.cursor]
                assert guess.risk == risks[cell]
                assert guess.best_risk == risks[guess.best_cell] == min(risk for risk in risks if risk is not None)
                verdicts.add(guess.verdict)
            game.step()
    assert verdicts == {"forced", "needless"}


def test_moves_past_the_budget_get_no_verdict(monkeypatch):
    record = careless_game(0)
    expected = {guess.index: guess.risk for guess in finish(review(record)).guesses}
    monkeypatch.setattr(reviewing, "MOVE_STEPS", 0)
    result = finish(review(record))
    assert result.too_hard
    assert {guess.index for guess in result.guesses} == set(expected) - set(result.too_hard)
    assert all(guess.risk == pytest.approx(expected[guess.index]) for guess in result.guesses)
