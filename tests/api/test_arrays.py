"""Positions from lists and arrays, and NumPy's integers as cells, counts and seeds."""

import subprocess
import sys

import numpy as np
import pytest

from engine import Error, Game, Position, Score, evaluate
from engine.site.checkout import PROJECT
from tests.support.interpreters import INTERPRETERS, run_script

ROWS = [[None, None, None], [1, 2, 1]]
ARRAY = np.array([[-1, -1, -1], [1, 2, 1]])


def careful(position):
    return position.safe_cells() or position.covered[:1]


@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        ((-1, None, -1), (1, 2, 1)),
        ARRAY,
        ARRAY.astype(np.int8),
        ARRAY.astype(np.float32),
        np.asfortranarray(ARRAY),
        np.array(ROWS),
        np.ma.array([[0, 0, 0], [1, 2, 1]], mask=ARRAY < 0),
        list(ARRAY),
        [list(row) for row in ARRAY],
    ],
)
def test_rows_give_the_position_that_text_does(rows):
    position = Position(rows, mines=np.uint8(2))
    assert position == Position("???/121", mines=2)
    assert (position.rows, position.safe_cells()) == (ROWS, [(0, 1)])
    assert Position(rows, cut="left,right") == Position("???/121", cut="left,right")


def test_a_games_rows_read_back_and_are_the_callers_own():
    game = Game(level="expert", seed="a")
    assert Position(game.position.rows, mines=99).hint().cell == game.position.hint().cell
    game.open(8, 15)
    position = game.position
    position.rows[8][15] = 5
    assert Position(position.rows, mines=99) == position


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([[None, None], [1]], "row 0 has 2 cells, and row 1 has 1"),
        ([[None, 1.5]], r"\(0, 1\) holds 1.5"),
        (np.array(ROWS, dtype=float), r"\(0, 0\) holds nan"),
        ([[None, float("inf")]], "holds inf"),
        ([[None, True]], "holds True"),
        (ARRAY < 0, "holds True"),
        ([[None, np.True_]], "holds True"),
        ([[None, -2]], "holds -2"),
        ([[None, 9]], "holds 9"),
        (ARRAY.astype(np.uint8), "holds 255"),
        ([[None, "1"]], "holds '1'"),
        ([[[1]]], r"holds \[1\]"),
        ([None, 1], "row 0 is None"),
        (["???", "121"], "row 0 is '"),
        (ARRAY.ravel(), r"shape \(6,\)"),
        (ARRAY[None], r"shape \(1, 2, 3\)"),
        ([], "no rows"),
        ([[]], "width"),
        (np.broadcast_to(np.int8(-1), (10**6, 10**6)), "width"),
        ([[0, 0]], "at most 0 mines"),
    ],
)
def test_bad_rows_name_their_cause(rows, cause):
    with pytest.raises(Error, match=cause):
        Position(rows, mines=1)


def test_rows_need_a_total_or_cut_sides_and_a_layout_that_fits():
    with pytest.raises(Error, match=r"as mines.*as cut"):
        Position(ROWS)
    with pytest.raises(Error, match="no total"):
        Position(ROWS, mines=2, cut="left")
    for question in (Position.safe_cells, Position.odds, Position.hint):
        with pytest.raises(Error):
            question(Position([[8, None], [None, None]], mines=1))


@pytest.mark.parametrize("whole", [np.int8, np.uint8, np.int64, np.array])
def test_numpys_integers_are_cells_counts_and_seeds(whole):
    ours, theirs = (Game(width=kind(30), height=kind(16), mines=kind(99), seed=kind(7)) for kind in (int, whole))
    ours.open(15, 29)
    theirs.open(whole(15), whole(29))
    assert theirs.position == ours.position
    assert theirs.position[whole(15), whole(29)] == theirs.position[np.array([15, 29])] == 0
    assert evaluate(careful, games=whole(5), seed=whole(7)) == evaluate(careful, games=5, seed=7)
    assert str(Score(whole(100), whole(50))) == str(Score(100, 50))


@pytest.mark.parametrize(
    "spell",
    [
        np.array,
        lambda cells: list(np.array(cells, dtype=np.uint8)),
        lambda cells: np.array(cells[0]),
        lambda cells: tuple(np.array(cells[0])),
    ],
)
def test_a_bot_may_answer_in_arrays(spell):
    boards = {"width": 6, "height": 5, "mines": 7, "games": 30, "seed": 1}
    score = evaluate(lambda position: spell(careful(position)), **boards)
    assert score == evaluate(careful, **boards)
    assert 0 < score.wins < 30


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (np.array([1.0, 2.0]), "whole numbers"),
        (np.array([True, False]), "whole numbers"),
        (np.array([1, 2, 3]), "whole numbers"),
        (np.int64(5), "a cell or a list of cells"),
        (np.empty((0, 2), dtype=int), "nothing new"),
        (np.where(np.eye(2)), "argwhere"),
    ],
)
def test_an_array_that_is_no_cell_is_refused(answer, cause):
    with pytest.raises(Error, match=cause):
        evaluate(lambda position: answer, seed="a")


def test_numpy_is_not_imported():
    script = "import sys, engine; engine.Position([[None, 1]], mines=1).rows; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT, text=True) == "False\n"


@pytest.mark.parametrize("interpreter", INTERPRETERS)
def test_rows_starts_and_the_solver_switch_on_every_interpreter(interpreter):
    script = """
        import json
        from engine.api import Error, Game, Position, evaluate
        found = [Position([[None, -1, -1.0], (1, 2.0, 1)], mines=2).rows]
        for value in (True, 1.5, float("nan"), -2):
            try:
                found.append(Position([[None, value]], mines=1).rows)
            except Error as error:
                found.append(str(error)[:12])
        game = Game(daily="2026-12-25")
        found += [game.start, game.position.hint().cell]
        found.append(evaluate(lambda position: position.safe_cells(), logic="medium", games=3, seed=1).wins)
        try:
            evaluate(lambda position: position.odds(), solver=False, seed=1)
        except Error as error:
            found.append(str(error)[:17])
        print(json.dumps(found))
    """
    start = list(Game(daily="2026-12-25").start)
    assert run_script(interpreter, script) == [ROWS, *["(0, 1) holds"] * 4, start, start, 3, "The solver is off"]
