import pytest

from engine.core.errors import InputError
from engine.core.minefield import minefield_of
from engine.core.record import CHORD, MARK, OPEN
from engine.formats.boards.board_text import read_board
from engine.formats.boards.mine import read_position
from engine.play.faces import Faces
from engine.play.input.cursor import moved, neighbour_words, next_number
from engine.play.session.options import read_setup
from engine.play.session.session import dealt_session, given_session
from engine.play.study.odds_labels import odds_labels
from engine.play.words import move_words, result_words
from tests.support.device import Clock
from tests.support.pictures import game_of, picture

BOARD = "*...*/...../...../....*"


def session_on(text=BOARD):
    clock = Clock()
    session = given_session(read_board(text), clock)
    session.game.record.assisted = False
    return session, clock


def test_the_clock_runs_from_the_first_open_cell_and_not_through_a_pause():
    session, clock = session_on()
    session.play(MARK, 0)
    clock.ms += 5000
    assert (session.state(), session.elapsed_ms()) == ("ready", 0)
    session.play(OPEN, 15)
    clock.ms += 1200
    session.pause()
    clock.ms += 60_000
    assert (session.play(OPEN, 9), session.state()) == ([], "paused")
    session.resume()
    clock.ms += 34
    session.play(OPEN, 9)
    session.play(OPEN, 14)
    clock.ms += 5000
    assert (session.state(), session.elapsed_ms()) == ("won", 1234)
    assert result_words(session.game) == "You won in 1.234 s. 3BV 3, 2.43 3BV/s, efficiency 75%."


def test_undo_takes_back_a_loss_and_wasted_moves_and_leaves_its_mark():
    session, clock = session_on()
    session.play(OPEN, 15)
    clock.ms += 1000
    session.play(OPEN, 0)
    session.undo()
    assert (session.state(), session.elapsed_ms(), session.game.record.assisted) == ("playing", 1000, True)
    session.play(MARK, 4)
    session.play(OPEN, 15)
    session.undo()
    assert session.game.record.moves == [(0, OPEN, 15)]
    session.undo()
    assert (session.state(), session.elapsed_ms(), session.can_undo()) == ("ready", 0, False)
    assert session.game.record.assisted


def test_undoing_a_double_click_leaves_no_mark():
    session, _ = session_on("P.*/..G")
    for action, cell in [(OPEN, 3), (MARK, 0), (OPEN, 0)]:
        session.play(action, cell)
    session.undo()
    assert picture(session.game) == ".../2.."


def test_help_after_the_end_is_no_help():
    session, _ = session_on("*.")
    session.play(OPEN, 1)
    session.assist()
    assert not session.game.record.assisted
    assert not session.can_undo()


def test_the_same_board_again_is_assisted_once_it_has_been_seen():
    session, _ = session_on()
    assert not session.again().game.record.assisted
    session.play(OPEN, 15)
    again = session.again()
    assert (again.game.record.assisted, again.state(), again.game.layout) == (True, "ready", session.game.layout)


def test_only_a_move_that_opens_something_needs_the_deal():
    session = dealt_session(read_setup({}), "a", Clock())
    session.play(MARK, 3)
    assert [session.needs_deal(*move) for move in [(OPEN, 3), (OPEN, -1), (CHORD, 4), (MARK, 4)]] == [False] * 4
    assert session.needs_deal(OPEN, 4)


def test_a_board_with_nothing_to_open_is_refused():
    with pytest.raises(InputError, match="nothing left to open"):
        session_on("*1")


def test_a_covered_cell_tells_nothing_until_peek_or_a_loss():
    game = game_of("*.../.*..", (MARK, 0, 3))
    faces = Faces(game)
    assert faces.of(0) == faces.of(1) == ("cell", "", "covered", ())
    faces.peek = True
    assert (faces.of(0)[0], faces.of(1)[3]) == ("cell mine", (("peek", "2"),))
    faces.peek = False
    game.play((0, OPEN, 0))
    assert [faces.of(cell)[0] for cell in (0, 5, 3)] == ["cell mine boom", "cell mine", "cell mark wrong"]


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ((OPEN, 15), "15 cells opened."),
        ((OPEN, 9), "1 cell opened: 1."),
        ((MARK, 4), "Flagged. 1 mine left."),
        ((MARK, 0), "Mark removed. 3 mines left."),
        ((OPEN, 0), "Nothing opened: this cell is flagged."),
        ((CHORD, 14), "Nothing opened: this 1 has 0 flags around it."),
    ],
)
def test_moves_in_words(move, words):
    game = game_of(BOARD, (MARK, 0, 0), (OPEN, 2, 4))
    assert move_words(game, *move, game.play((0, *move))) == words


def test_the_cursor_stops_at_the_edges():
    grid = game_of(BOARD).grid
    assert [moved(grid, 7, key) for key in ("home", "end", "pageup", "pagedown", "arrowdown")] == [5, 9, 2, 17, 12]
    assert (moved(grid, 5, "arrowleft"), moved(grid, 19, "arrowdown")) == (5, 19)


def test_jumping_skips_finished_numbers_and_goes_round():
    game = game_of(BOARD, (OPEN, 3, 0), (MARK, 0, 0))
    assert [next_number(game, cell) for cell in (0, 3, 18)] == [3, 8, 3]
    assert next_number(game, 3, backwards=True) == 18
    assert next_number(game_of(BOARD), 0) == -1
    assert neighbour_words(Faces(game), 1) == "Left: flagged. Right: empty. Down left: 1. Down: 1. Down right: empty."


def test_a_position_becomes_a_game_that_shows_the_same():
    position = read_position("4x2x2/FHHH/1211")
    again = minefield_of(position).position()
    assert (again.shown, again.flags, again.totals) == (position.shown, (0,), (2,))


def test_only_certainty_reads_0_or_100():
    labels = odds_labels([None, 0.0, 1e-9, 0.125, 1 - 1e-9, 1.0])
    assert [label and label[1] for label in labels] == [None, "0", "1", "13", "99", "100"]
    assert [labels[index][2] for index in (1, 3, 5)] == ["proven safe", "13% mine", "proven mine"]
    assert odds_labels([0.2], are_estimates=True)[0][2] == "about 20% mine"
    assert 0 < float(labels[2][0]) < float(labels[4][0]) < 1
