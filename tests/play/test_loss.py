"""What is said and shown at the end of a game."""

import pytest

from engine.core.record import CHORD, MARK, OPEN
from engine.core.work import finish
from engine.play.faces import Faces
from engine.play.statistics.measure_table import take_measures
from engine.play.statistics.scorecard import figure_rows
from engine.play.study.loss import judge_loss
from engine.play.words import result_words
from tests.support.pictures import game_of

GUESSED = "No cell was provably safe: you had to guess."
OPENS_MORE = ("*../.1./...", (MARK, 2, 2), (CHORD, 1, 1))


@pytest.mark.parametrize(
    ("game", "place", "rest", "proofs"),
    [
        (("*./11", (MARK, 0, 1), (CHORD, 1, 0)), "row 1, column 2", GUESSED, [("Wrong flag", 1), ("Fatal cell", 0)]),
        # What the fatal chord itself opened does not count as known.
        (OPENS_MORE, "row 3, column 3", GUESSED, [("Wrong flag", 8), ("Fatal cell", 0)]),
        (
            ("*.*/121/000", (MARK, 0, 1), (CHORD, 1, 0)),
            "row 1, column 2",
            "The flagged cell was provably safe.",
            [("Wrong flag", 1), ("Fatal cell", 0)],
        ),
        (
            ("*.../11..", (MARK, 0, 1), (CHORD, 1, 0)),
            "row 1, column 2",
            "There was a provably safe cell, at row 1, column 3.",
            [("Wrong flag", 1), ("Fatal cell", 0), ("Safe cell", 2)],
        ),
    ],
)
def test_a_fatal_chord_is_put_down_to_its_wrong_flag(game, place, rest, proofs):
    loss = finish(judge_loss(game_of(*game)))
    assert loss.text() == f"A wrong flag, at {place}, made the chord open a mine. {rest}"
    assert [(label, proof.cell) for label, proof in loss.proofs()] == proofs


def test_what_a_fatal_chord_opened_is_covered_while_its_proof_is_on_show():
    game = game_of(*OPENS_MORE)
    faces = Faces(game)

    def open_cells():
        return [cell for cell in range(9) if "reveal" in faces.of(cell)[0]]

    assert sorted(faces.look_back(finish(judge_loss(game)).fatal.position)) == [1, 2, 3, 5, 6, 7]
    assert open_cells() == [4]
    assert sorted(faces.look_back(None)) == [1, 2, 3, 5, 6, 7]
    assert open_cells() == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(("board", "is_punished"), [("*.../11..", True), ("*.*/121/000", False), ("*./11", False)])
def test_only_a_needless_guess_is_put_down_to_strictness(board, is_punished):
    loss = finish(judge_loss(game_of(board, (OPEN, 0, 0))))
    assert loss.text(strict=True).startswith("In a strict game") == is_punished


def test_the_message_the_card_and_the_viewer_leave_out_the_3bv_that_was_given():
    game = game_of(".*.*./11211/00000")
    for time_ms, cell in enumerate((0, 2, 4)):
        game.play((1000 * time_ms, OPEN, cell))
    assert "3BV 3, 1.50 3BV/s" in result_words(game)
    assert finish(take_measures(game))["bbbv"] == 3
    assert figure_rows(game, game.time_ms)[:2] == [("3BV", "3"), ("3BV/s", "1.50")]
