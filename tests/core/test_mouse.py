import pytest

from engine.core.mouse import Mouse
from tests.support.pictures import game_of, picture

# The cells by letter: m is the mine, n the open 1 beside it, and x is off the board.
CELLS = {"m": 0, "n": 1, "x": -1}


def play(script, **settings):
    game, mouse = game_of("*1..../.....*"), Mouse(**settings)
    game.play((0, 0, 6))
    game.left = 0
    for step in script.split():
        move = mouse.feed(game, step[:2], CELLS[step[2]])
        if move:
            game.play((0, *move))
    return game


@pytest.mark.parametrize(
    ("script", "clicks", "chorded"),
    [
        ("lcn lrx", (1, 0, 0), False),
        ("rcn rrn", (0, 1, 0), False),
        ("rcm rrm lcn rcn lrn rrn", (0, 1, 1), True),
        ("rcm rrm rcn lcn rrn lrn", (0, 1, 1), True),
        ("rcm rrm mcn mrn", (0, 1, 1), True),
        ("rcm rrm ccn lrn rrn", (0, 1, 1), True),
        ("rcm rrm scn lrn", (0, 1, 1), True),
        ("rcm lcn lrn rrn", (0, 1, 1), True),
        ("rcm lcn lrn lcn lrn rrn", (0, 1, 2), True),
        ("rcm rrm rcx lcx lrx rrx", (0, 1, 0), False),
        ("rcm rrm rcx lcn lrn rrn", (0, 1, 1), True),
        ("rcm rrm lcn lrn", (1, 1, 0), False),
        ("lrn rrm", (0, 0, 0), False),
    ],
)
def test_clicks_are_counted_as_the_desktop_programs_count_them(script, clicks, chorded):
    game = play(script)
    assert (game.left, game.right, game.double) == clicks
    assert picture(game).startswith("F100") == chorded


def test_a_left_click_that_chords_counts_as_a_chord():
    game = play("rcm rrm lcn lrn", left_chords=True)
    assert (game.left, game.right, game.double) == (0, 1, 1)
    assert picture(game) == "F1001./11001."


def test_question_marks_come_between_a_flag_and_nothing():
    assert [picture(play("rcm rrm " * times, question_marks=True))[0] for times in (1, 2, 3)] == ["F", "?", "."]
