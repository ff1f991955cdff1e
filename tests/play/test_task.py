import pytest

from engine.core.errors import InputError
from engine.core.record import CHORD, MARK, OPEN
from engine.core.work import finish
from engine.formats.boards.board_text import read_board
from engine.formats.boards.mine import read_position
from engine.play.learn.feedback import wrong_notes, wrong_words
from engine.play.learn.task import make_task
from engine.solver.proofs.prove import why

# The second row is safe, mine, safe, mine, safe. The top row is anyone's guess.
WALL = "*..*./.*.*./11211/00000"


def task_on(text, goal):
    return finish(make_task(read_position(text) if "x" in text else read_board(text), goal))


@pytest.mark.parametrize("text", [WALL, "5x4x4/HHHHH/HHHHH/11211/00000"])
@pytest.mark.parametrize(
    ("goal", "action", "cells"), [("safe", OPEN, [7]), ("all-safe", OPEN, [9, 5, 7]), ("mines", MARK, [8, 6])]
)
def test_it_is_solved_by_its_last_answer_and_not_before(text, goal, action, cells):
    task = task_on(text, goal)
    for cell in cells:
        assert not task.solved
        assert task.field.position().shown == task.position.shown
        assert task.play(action, cell).found == 1
    assert (task.solved, task.mistakes) == (True, 0)
    assert task.play(OPEN, 6).changed == []


@pytest.mark.parametrize(
    ("goal", "action", "cell", "words"),
    [
        ("safe", OPEN, 6, "No: that has to be a mine."),
        ("safe", OPEN, 1, "Lucky, but nothing proves it."),
        ("safe", OPEN, 0, "That is a guess"),
        ("mines", MARK, 7, "No: that has to be safe."),
        ("mines", MARK, 0, "Lucky, but nothing proves it."),
        ("mines", MARK, 1, "That is a guess"),
    ],
)
def test_a_wrong_or_lucky_answer_changes_nothing(goal, action, cell, words):
    task = task_on(WALL, goal)
    attempt = task.play(action, cell)
    assert (attempt.wrong, task.mistakes, task.solved) == (cell, 1, False)
    assert repr(task.field) == repr(task.position)
    assert wrong_words(task, finish(why(task.position, cell))).startswith(words)


def test_flags_are_notes_and_a_chord_is_judged_by_what_it_would_open():
    task = task_on(WALL, "all-safe")
    task.play(MARK, 5)
    assert task.play(CHORD, 10).wrong == 6
    task.play(MARK, 5)
    task.play(MARK, 6)
    assert task.play(CHORD, 11).found == 2
    assert task.play(MARK, 5).changed == []
    assert (task.missing(), task.mistakes) == ([9], 1)


def test_a_board_shows_its_numbers_once_it_is_solved():
    task = task_on(WALL, "safe")
    task.play(OPEN, 7)
    assert repr(task.field).split()[1] == "??3??"
    assert repr(task.again().field) == repr(task.position)


def test_the_best_guess_is_right_even_if_it_is_a_mine():
    task = task_on("..*./*.F./14F./02F.", "guess")
    assert task.answers == {0, 1, 2, 3, 7, 11, 15}
    assert task.play(OPEN, 5).wrong == 5
    task.play(OPEN, 2)
    assert (task.solved, task.field.outcome) == (True, "")


def test_a_guess_may_be_the_safest_or_the_bots_choice():
    assert task_on("2x5x3/1H/HH/2H/HH/HH", "guess").answers >= {1, 2}  # at 20%, and the bot's at 40%


@pytest.mark.parametrize(
    ("text", "goal", "cause"),
    [
        ("*./11/00", "safe", "no answer"),
        ("*./11/00", "mines", "no answer"),
        ("F.F/121/000", "mines", "no answer"),
        ("*../.../..S", "all-safe", "no answer"),
        ("P*/../S.", "safe", "classic"),
        ("3x2x1/HHH/131", "safe", "row 2"),
    ],
)
def test_a_task_without_an_answer_says_why(text, goal, cause):
    with pytest.raises(InputError, match=cause):
        task_on(text, goal)


@pytest.mark.parametrize("goal", ["all-safe", "mines"])
@pytest.mark.parametrize("text", [WALL, "*..**..*/11122111/00000000", ".*.*./11211/00000"])
def test_no_wrong_answer_marks_a_right_one(text, goal):
    task = task_on(text, goal)
    wrong = [cell for cell in range(task.field.grid.size) if not task.field.is_open(cell) and cell not in task.answers]
    assert wrong
    for cell in wrong:
        notes = wrong_notes(task, finish(why(task.position, cell)))
        assert cell in notes
        for answer in task.answers & set(notes):
            assert not any(verdict in notes[answer][0] for verdict in ("safe", "mine"))


@pytest.mark.parametrize("text", [WALL, "5x4x4/HHHHH/HHHHH/11211/00000"])
def test_a_press_on_a_flag_is_an_answer(text):
    task = task_on(text, "safe")
    for cell in (6, 7):
        task.play(MARK, cell)
    assert task.play(OPEN, 6).wrong == 6
    assert task.play(OPEN, 7).found == 1
    assert (task.solved, task.field.position().flags) == (True, (6,))
