"""A proof's words, and what the board shows at each step."""

import pytest

from engine.core.record import OPEN
from engine.core.work import finish
from engine.play.study.hints import first_cell, where_to_look
from engine.play.study.loss import judge_loss
from engine.play.study.proof_frames import frames
from engine.play.study.proof_text import sentences
from engine.solver.proofs.prove import hint, why
from tests.support.pictures import game_of
from tests.support.positions import SUPPOSING, picture


def hint_for(text, *totals):
    return finish(hint(picture(text, *totals)))


def having(frame, name):
    return sorted(cell for cell, (classes, _) in frame.notes().items() if name in classes.split())


def shown(frame):
    return "".join(words for words, _ in frame.parts)


def test_the_plainest_hint_in_full():
    proof = hint_for("1.1./111.", 1)
    assert where_to_look(proof)[:2] == ("Look at the 2 framed numbers.", "row 1, column 1; row 1, column 3")
    assert sentences(proof) == [
        "The cell at row 1, column 4 is safe.",
        "This 1 (row 1, column 1) needs 1 mine. Only one cell can hold it, so that cell is a mine. "
        "Mines: row 1, column 2.",
        "This 1 (row 1, column 3) has all its mines, so its other cells are safe. "
        "Safe: row 1, column 4; row 2, column 4.",
    ]
    whole, first, second = frames(proof)
    assert [having(whole, name) for name in ("hint-clue", "hint-mine", "hint-safe")] == [[0, 2], [1], [3]]
    assert [having(first, name) for name in ("hint-clue", "hint-mine", "hint-safe")] == [[0], [1], []]
    assert [having(second, name) for name in ("hint-clue", "hint-mine", "hint-safe")] == [[2], [1], [3]]
    assert "column" not in shown(whole) + shown(first) + shown(second)


@pytest.mark.parametrize(
    ("text", "mines", "title", "lesson"),
    [
        (".../121/000", 2, "1-2-1 pattern", "1-2-1"),
        ("..../1221/0000", 2, "1-2-2-1 pattern", "1-2-2-1"),
        ("...../11211/00000", 2, "1-1 pattern", "1-1"),
        ("1..1...", 2, "Counting", "count"),
        (*SUPPOSING, "Find the clash", "suppose"),
    ],
)
def test_an_idea_has_its_usual_name_and_its_lesson(text, mines, title, lesson):
    whole = frames(hint_for(text, mines))[0]
    assert (whole.title, whole.lesson) == (title, lesson)


def test_a_pair_outlines_each_number_in_the_colour_of_its_words():
    frame = frames(finish(why(picture("..../1211/0000", 2), 0)))[1]
    assert [part for part in frame.parts if part[1]] == [
        ("This 2", "a"),
        ("This 1", "b"),
        ("the first", "a"),
        ("the second", "b"),
    ]
    assert (having(frame, "clue-a"), having(frame, "zone-a")) == ([5], [0, 1, 2])
    assert (having(frame, "clue-b"), having(frame, "zone-b")) == ([6], [1, 2, 3])
    assert (having(frame, "a-w"), having(frame, "a-e"), having(frame, "a-n")) == ([0], [2], [0, 1, 2])


def test_what_holds_only_under_a_supposition_is_kept_apart_and_then_forgotten():
    proof = hint_for(*SUPPOSING)
    whole, *inside, clash, end = frames(proof)
    assert all(having(frame, "hint-suppose") == [proof.cell] for frame in [*inside, clash])
    assert not any(having(frame, name) for frame in [*inside, clash] for name in ("hint-safe", "hint-mine"))
    assert having(clash, "hint-clash") == sorted(proof.steps[-1].clash.numbers)
    assert having(end, "hint-safe") == having(whole, "hint-safe") == [proof.cell]
    assert having(end, "maybe-mine") + having(end, "maybe-safe") + having(end, "hint-clash") == []


def test_mines_that_single_numbers_prove_are_folded():
    proof = finish(why(picture("1.11.11.1../111111111..", 3), 10))
    fold, last = frames(proof)[1:]
    assert (fold.is_fold, shown(fold), having(fold, "hint-mine")) == (True, "Single numbers prove 3 mines.", [1, 4, 7])
    assert shown(last) == "Every mine is found, so all other cells are safe."
    assert len(frames(proof, unfolded=True)) == 1 + 4


def test_a_wrong_flag_is_marked_and_pointed_out():
    whole = frames(hint_for("....F../11...11", 3))[0]
    assert having(whole, "wrong-flag") == [4]
    assert shown(whole).endswith("Your flag there is wrong.")


def test_a_flag_that_only_the_count_shows_to_be_wrong_is_pointed_out_too():
    whole = frames(hint_for("......F/11.....", 1))[0]
    assert having(whole, "wrong-flag") == [6]
    assert shown(whole).endswith("Your flag there is wrong.")


def test_an_undecided_cell_shows_two_layouts_and_their_difference():
    _, mine, safe = frames(finish(why(picture("../11", 1), 0)))
    assert "50%" in shown(mine)
    assert (having(mine, "maybe-mine"), having(safe, "maybe-mine")) == ([0], [1])
    assert having(mine, "differs") == having(safe, "differs") == [0, 1]


def test_xmas_digs_a_present_whose_size_is_unknown():
    assert "they are presents" in sentences(hint_for("../6C", 1, 1, 1))[1]


def test_xmas_says_when_it_has_no_steps_and_when_nothing_is_provable():
    assert "no steps to show" in sentences(hint_for("C...", 1, 1, 0))[0]
    assert "guess" in where_to_look(hint_for("../3.", 1, 1, 0))[0]


def test_the_first_hint_is_a_safe_cell_even_where_the_middle_is_a_mine():
    assert first_cell(game_of("***/**./***")) == 5
    assert first_cell(game_of("S../.../..*")) == 0


def test_a_position_with_nothing_open_gets_a_guess_and_no_promise():
    proof = hint_for("../..", 1)
    assert where_to_look(proof)[2] == {proof.cell: ("hint-guess", "best guess")}


@pytest.mark.parametrize(
    ("board", "moves", "text"),
    [
        ("*./11", [(OPEN, 0, 0)], "No cell was provably safe: you had to guess."),
        ("*.../11..", [(OPEN, 0, 0)], "There was a provably safe cell, at row 1, column 3."),
        (
            "*.*/121/000",
            [(OPEN, 0, 0)],
            "That cell was a proven mine. There was a provably safe cell, at row 1, column 2.",
        ),
        ("1*.*", [(OPEN, 0, 1)], "That cell was a proven mine."),
        ("S..../...*./....*", [(OPEN, 0, 4), (OPEN, 1, 3)], "The marked start, at row 1, column 1, was safe."),
    ],
)
def test_a_loss_is_judged_from_before_the_fatal_move(board, moves, text):
    assert finish(judge_loss(game_of(board, *moves))).text() == text
