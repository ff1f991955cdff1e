"""Fragments, and whole boards with no total."""

from random import Random

import pytest

from engine.core.board import count_clues
from engine.core.errors import InputError
from engine.core.fragment import SIDES, cell_at
from engine.core.grid import OUTSIDE, Grid
from engine.core.minefield import minefield_of
from engine.core.position import HIDDEN, Position
from engine.core.rules import CLASSIC
from engine.core.work import finish
from engine.play.study.proof_frames import frames
from engine.play.study.proof_text import as_json, sentences
from engine.solver.inference.deduce import check_possible, deduce_all, safe_cells
from engine.solver.inference.gains import gains
from engine.solver.inference.odds import odds
from engine.solver.proofs.prove import hint, why
from tests.support import proof_checker
from tests.support.crops import check_crops, position_of, random_crop
from tests.support.interpreters import run_script


def fragment(text, cut=SIDES):
    rows = text.split("/")
    shown = bytes(HIDDEN if sign == "?" else int(sign) for sign in "".join(rows))
    return Position(CLASSIC, Grid(len(rows[0]), len(rows), cut), (), shown)


def test_random_crops_agree_with_brute_force_and_with_their_boards():
    kinds = check_crops(250)
    assert kinds["checked"] > 200
    assert set(kinds) >= {"either", "pair", "suppose", "out of view", "gain by walls", "gain by whole", "gain by total"}


def test_cells_lie_beyond_the_cut_sides_only():
    grid = Grid(3, 2, ("top", "left"))
    places = [(row, col) for row in range(-2, 4) for col in range(-2, 5) if cell_at(grid, row, col) != OUTSIDE]
    assert places == [(row, col) for row in range(-1, 2) for col in range(-1, 3)]
    assert [grid.place(cell_at(grid, *place)) for place in places] == places
    assert grid.name(cell_at(grid, -1, 2)) == "row 0, column 3, out of view"


def test_a_cut_is_no_wall():
    assert finish(odds(fragment("1?", ()))) == [None, 1]
    assert finish(odds(fragment("1?", ("left",)))) == [None, 0.5]
    finish(check_possible(fragment("8")))
    with pytest.raises(InputError, match="row 1, column 1 cannot be met"):
        finish(check_possible(fragment("6", ("top", "left", "right"))))


def test_a_way_with_one_more_mine_weighs_a_quarter():
    assert finish(odds(fragment("?1?1??", ()))) == pytest.approx([0.2, None, 0.8, None, 0.2, 0.2])


def test_what_is_deduced_is_of_given_cells():
    logic = finish(deduce_all(fragment("0?")))
    assert (logic.safe, list(logic.weights)) == ([1], [0, 0])
    assert sentences(finish(hint(fragment("0")))) == ["There is nothing left to open in this part of the board."]


def test_there_is_no_count_of_mines_left():
    field = minefield_of(fragment("1?"))
    assert field.mines_left() is None
    assert (field.position().grid.cut, field.position().totals) == (SIDES, ())


def test_a_proof_says_when_it_looks_out_of_view():
    proof = finish(why(fragment("2?", ("left",)), 1))
    assert sentences(proof)[1] == (
        "The board goes on past this 2 (row 1, column 1), so it touches cells out of view. This 2 needs 2 mines. "
        "It has just that many cells left, so each is a mine. Mines: row 1, column 2; row 1, column 0, out of view."
    )
    assert as_json(proof)["steps"][0]["mines"] == [[0, 1], [0, -1]]


def test_a_risk_is_called_an_estimate():
    proof = finish(why(fragment("1???", ("left",)), 3))
    assert sentences(proof) == ["The cell at row 1, column 4 could be either. Its estimated risk is 20%."]
    assert "an estimate: 20%" in frames(proof)[0].parts[1][0]
    assert set(proof.layouts["mine"]) - set(proof.layouts["safe"]) == {3}


def test_the_checker_refuses_a_proof_that_takes_a_cut_for_a_wall():
    proof = as_json(finish(why(fragment("1?", ()), 1)))
    proof_checker.check({(0, 0): 1, (0, 1): None}, None, proof)
    with pytest.raises(proof_checker.FalseProofError):
        proof_checker.check({(0, 0): 1, (0, 1): None}, None, proof, ("left",))


@pytest.mark.parametrize(("offered", "proves_more"), [(None, True), (1, True), (2, False), (9, False)])
def test_an_offered_total_is_a_gain_only_if_it_fits_and_proves_more(offered, proves_more):
    assert finish(gains(fragment("?1???", ()), offered)).total == proves_more


def test_a_fragment_of_the_largest_size_is_solved():
    grid, random = Grid(200, 100, SIDES), Random(1)
    layout = bytes(random.random() < 0.15 for _ in range(grid.size))
    clues = count_clues(grid, layout)
    shown = bytes(HIDDEN if layout[cell] or cell >= 1000 else clues[cell] for cell in range(grid.size))
    position = Position(CLASSIC, grid, (), shown)
    risks, safe = finish(odds(position)), finish(safe_cells(position))
    assert safe == [cell for cell, risk in enumerate(risks) if risk == 0]
    assert finish(hint(position)).cell in safe and not any(layout[cell] for cell in safe)
    assert finish(why(position, grid.size - 1)).risk == 0.2


def test_micropython_says_the_same():
    crops = [position_of(*random_crop(seed)[:2]) for seed in range(60)]
    script = f"""
        import json
        from engine.core.grid import Grid
        from engine.core.position import HIDDEN, Position
        from engine.core.rules import CLASSIC
        from engine.play.study.proof_frames import frames
        from engine.solver.inference.gains import gains
        from engine.solver.inference.odds import odds
        from engine.solver.proofs.prove import hint, why

        def transcribe():
            notes = []
            for grid, shown in {[(crop.grid, crop.shown) for crop in crops]}:
                position = Position(CLASSIC, grid, (), shown)
                found = yield from gains(position)
                notes.append([found.walls, found.whole, found.total, repr((yield from hint(position)))])
                for cell, risk in enumerate((yield from odds(position))):
                    if shown[cell] == HIDDEN:
                        proof = yield from why(position, cell)
                        notes.append([int(risk * 1e9), proof.layouts, [frame.text for frame in frames(proof)]])
                yield
            print(json.dumps(notes))

        steps = transcribe()
    """
    assert run_script("micropython", script) == run_script("cpython", script)
