import pytest

from engine.core.game import Game
from engine.core.record import CHORD, MARK, OPEN
from engine.core.work import finish
from engine.play.statistics.scorecard import figure_rows, outcome_words
from engine.play.study.findings import find
from engine.play.study.proof_frames import frames
from tests.support.replays import careless_win, dawdling_game, forced_loss, record_of, won_game, xmas_win


def explained(record, kind, index):
    finding = finish(finish(find(record)).explain(kind, Game(record, index)))
    notes = finding.notes | (frames(finding.proof)[0].notes() if finding.proof else {})
    return finding.text, {record.board.grid.place(cell): name.split()[0] for cell, (name, _) in notes.items()}


def test_findings_come_in_order_and_go_round():
    findings = finish(find(careless_win()))
    assert [findings.moves[kind] for kind in ("needless", "wasted")] == [[1], [3]]
    findings = finish(find(dawdling_game()))
    assert [findings.following("slow", index) for index in (0, 2, 5, 6)] == [1, 4, 5, 1]


def test_a_needless_guess_shows_the_safe_cell_and_its_proof():
    text, notes = explained(careless_win(), "needless", 1)
    assert text.startswith("Needless guess: row 1, column 1 had a risk of 33%, and there was a safe cell.")
    assert (notes[0, 0], notes[1, 1]) == ("played", "hint-safe")
    assert "hint-clue" in notes.values()


def test_a_forced_guess_is_set_against_the_best():
    text, notes = explained(forced_loss(), "forced", 1)
    assert "row 1, column 2 had a risk of 33%" in text
    assert text.endswith("at 20%.")
    assert sorted(notes.values()) == ["hint-guess", "played"]


def test_neither_a_proven_mine_nor_a_guess_beside_an_unused_start_was_forced():
    text, notes = explained(record_of("1*.*", (0, OPEN, 0, 1)), "needless", 0)
    assert (text, notes[0, 1]) == ("Needless guess: row 1, column 2 was a proven mine.", "hint-mine")
    record = record_of("S..../...*./....*", (0, OPEN, 0, 4), (1, OPEN, 1, 3))
    assert explained(record, "needless", 1)[1] == {(0, 0): "hint-safe", (1, 3): "played"}


def test_the_best_guess_is_not_blamed():
    text, notes = explained(record_of(".*./.../..*", (0, OPEN, 0, 0), (1, OPEN, 2, 2)), "forced", 1)
    assert text.endswith("No guess was safer.")
    assert notes == {(2, 2): "played"}


def test_neither_the_bots_riskier_choice_nor_a_true_toss_is_blamed():
    text, notes = explained(record_of("1./*./2./*./*.", (0, OPEN, 1, 0)), "forced", 0)
    assert text.endswith("It was the best guess, although another cell was safer.")
    assert notes == {(1, 0): "played"}
    text, _ = explained(record_of("*..../.*F.*/12221/00000", (0, OPEN, 1, 4)), "forced", 0)
    assert text.endswith("It was a true 50/50: nothing would have decided it.")


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ((OPEN, 3, 0), "a left click on row 4, column 1, which was open already."),
        ((OPEN, 1, 0), "a left click on row 2, column 1, which was flagged."),
        ((MARK, 3, 0), "a right click on row 4, column 1, which was open already."),
        ((CHORD, 0, 0), "a chord on row 1, column 1, which was still covered."),
        ((CHORD, 3, 1), "a chord on row 4, column 2, with nothing left to open around it."),
        ((CHORD, 2, 1), "a chord on the 2 at row 3, column 2, with 1 flag around it."),
        ((OPEN, 9, 9), "it was off the board."),
    ],
)
def test_a_wasted_click_says_why(move, why):
    record = record_of(".*./*.*/.../...", (0, OPEN, 3, 0), (1, MARK, 1, 0), (2, *move))
    assert explained(record, "wasted", 2)[0] == "Wasted click: " + why


def test_the_time_is_split_by_kind_and_the_costliest_moments_come_worst_first():
    findings = finish(find(dawdling_game()))
    assert findings.split == [("number", 900), ("pair", 5000), ("guess", 2000), ("wasted", 3000)]
    assert findings.costliest == [(1, 4700), (5, 2700), (4, 1700)]


def test_a_costly_move_gives_the_time_lost_and_its_own_proof():
    text, notes = explained(dawdling_game(), "slow", 1)
    assert text == "This took 5.0 s: 4.7 s more than an easy move. This move needed two numbers, read together."
    assert notes[2, 0] == "hint-mine"


def test_a_costly_guess_or_wasted_click_shows_what_was_there_to_see():
    text, notes = explained(dawdling_game(), "slow", 5)
    assert "This click opened and flagged nothing. There was a provably safe cell" in text
    assert "hint-safe" in notes.values()
    text, notes = explained(forced_loss(), "slow", 1)
    assert text == "This took 2.5 s. This move was a guess. No cell was provably safe: you had to guess."
    assert notes == {(0, 1): "played"}


def test_an_even_game_and_one_click_have_no_costly_moment():
    assert finish(find(won_game(9, 9, 10))).costliest == []
    findings = finish(find(record_of("*../.../...", (0, OPEN, 2, 2))))
    assert (findings.costliest, findings.split) == ([], [])


def test_the_figures_of_both_games():
    game = Game(careless_win())
    assert outcome_words(game, 8000) == "Won in 8.000 s."
    assert [value for _, value in figure_rows(game, 8000)] == ["4", "0.50", "67%", "3", "1", "2"]
    assert dict(figure_rows(Game(careless_win(), 1), 0))["3BV/s"] == "\u2013"
    assert dict(figure_rows(Game(xmas_win()), 2700)) == {"Score": "0", "Coal dug": "1", "Moves": "4"}
