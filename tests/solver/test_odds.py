import random

import pytest

from engine.core.errors import BudgetError, InputError
from engine.core.position import HIDDEN, ITEM, Position
from engine.core.rules import CLASSIC, XMAS
from engine.core.work import finish
from engine.solver.inference.count import share
from engine.solver.inference.deduce import safe_cells
from engine.solver.inference.odds import odds
from tests.support import checker
from tests.support.interpreters import run_script
from tests.support.positions import lattice_position, no_guess_board, picture, small_position, started, view_of
from tests.support.shared import SHARED, needs_shared

COMPARE_WITH_SHARED = """
    import json
    from engine.core.grid import Grid
    from engine.core.position import HIDDEN, Position
    from engine.core.rules import CLASSIC
    from engine.solver.inference.odds import odds

    def compare():
        errors = []
        for line in open(DATA + "/positions.jsonl"):
            known = json.loads(line)
            shown = bytes([HIDDEN if letter == "." else int(letter) for letter in "".join(known["rows"])])
            risks = yield from odds(Position(CLASSIC, Grid(known["width"], known["height"]), (known["mines"],), shown))
            pairs = list(zip(risks, [risk for row in known["probabilities"] for risk in row]))
            assert all((ours is None) == (theirs is None) for ours, theirs in pairs)
            errors.append(max(abs(ours - theirs) for ours, theirs in pairs if ours is not None))
        print(json.dumps(errors))

    steps = compare()
"""


@needs_shared
@pytest.mark.parametrize("interpreter", ["cpython", "micropython"])
def test_published_positions(interpreter):
    errors = run_script(interpreter, COMPARE_WITH_SHARED, [SHARED / "solver/positions.jsonl"])
    assert len(errors) == 200
    assert max(errors) < 1e-9


def test_odds_agree_with_brute_force():
    for seed in range(250):
        position = small_position(seed, CLASSIC)
        expected = checker.risks(view_of(position), position.totals)
        for cell, risk in enumerate(finish(odds(position))):
            exact = expected.get(position.grid.place(cell))
            assert risk == (exact if exact in (None, 0, 1) else pytest.approx(float(exact), abs=1e-12)), seed


@pytest.mark.parametrize("rules", [CLASSIC, XMAS], ids=["classic", "xmas"])
def test_safe_cells_agree_with_brute_force(rules):
    for seed in range(1000, 1200):
        position = small_position(seed, rules)
        expected = [place for place, risk in checker.risks(view_of(position), position.totals).items() if not risk]
        assert [position.grid.place(cell) for cell in finish(safe_cells(position))] == expected, seed


@pytest.mark.parametrize("rules", [CLASSIC, XMAS], ids=["classic", "xmas"])
def test_a_changed_position_is_refused_just_when_no_layout_fits(rules):
    refused = 0
    for seed in range(150):
        chance = random.Random(seed)
        real = small_position(seed, rules)
        shown = bytearray(real.shown)
        cell = chance.randrange(len(shown))
        if shown[cell] < ITEM:
            shown[cell] = abs(shown[cell] + chance.choice((-1, 1)))
        position = Position(rules, real.grid, (real.totals[0] + seed % 2, *real.totals[1:]), bytes(shown))
        is_possible = bool(checker.all_layouts(view_of(position), position.totals))
        refused += not is_possible
        for advice in (safe_cells, odds) if rules is CLASSIC else (safe_cells,):
            if is_possible:
                finish(advice(position))
            else:
                with pytest.raises(InputError, match="impossible"):
                    finish(advice(position))
    assert 30 < refused < 140


@pytest.mark.parametrize(
    ("text", "mines", "cause"),
    [
        ("4../.../...", 4, "row 1, column 1"),
        ("000/000/001", 0, "row 3, column 3"),
        ("1../.../...", 0, "mine count"),
        ("1../.../...", 7, "mine count"),
        ("1./11", 2, "mine count"),
    ],
)
def test_an_impossible_position_names_its_cause(text, mines, cause):
    with pytest.raises(InputError, match=cause):
        finish(odds(picture(text, mines)))


def test_flags_change_nothing():
    assert finish(odds(picture("FF./121/000", 2)))[:3] == [1.0, 0.0, 1.0]


def test_only_certainty_is_zero_or_one():
    huge = 10**400
    assert 0 < share(1, huge) < 1e-9
    assert 1 - 1e-9 < share(huge - 1, huge) < 1
    assert (share(0, huge), share(huge, huge)) == (0, 1)


def test_the_odds_of_a_huge_board_add_up_to_its_mines():
    position = started(no_guess_board(1, width=141, height=141, mines=4000)).position()
    risks = finish(odds(position))
    assert [risk is None for risk in risks] == [shown != HIDDEN for shown in position.shown]
    assert sum(risk or 0 for risk in risks) == pytest.approx(4000)


def test_a_position_past_the_budget_is_too_hard():
    with pytest.raises(BudgetError, match="too hard"):
        finish(odds(lattice_position(41)))


def test_a_safe_cell_is_still_named_when_the_rest_is_past_the_budget():
    hard = lattice_position(41)
    shown = bytearray(hard.shown)
    shown[0] = 0
    position = Position(CLASSIC, hard.grid, hard.totals, bytes(shown))
    with pytest.raises(BudgetError):
        finish(odds(position))
    assert set(hard.grid.neighbours(0)) & set(finish(safe_cells(position)))
