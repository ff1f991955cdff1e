"""Every proof is put to a checker that shares no code with the solver."""

import json
from collections import Counter

import pytest

from engine.core.errors import InputError
from engine.core.grid import OUTSIDE
from engine.core.position import HIDDEN
from engine.core.record import OPEN
from engine.core.rules import CLASSIC, XMAS
from engine.core.work import finish
from engine.play.study.proof_frames import frames, key_numbers
from engine.play.study.proof_text import as_json
from engine.solver.inference import logic
from engine.solver.proofs.proof import all_steps
from engine.solver.proofs.prove import hint, why
from tests.support import checker
from tests.support.interpreters import run_script
from tests.support.positions import (
    NESTED,
    SUPPOSING,
    lattice_position,
    no_guess_board,
    picture,
    small_position,
    started,
    view_of,
)
from tests.support.proof_checker import FalseProofError, check
from tests.support.shared import SHARED, needs_shared

HINTS_OF_A_GAME = """
    import json
    from engine.core.deal import blank_board
    from engine.core.game import Game
    from engine.core.record import OPEN, Record
    from engine.play.session.options import read_setup
    from engine.play.study.proof_text import as_json
    from engine.solver.dealing.no_guess import deal_no_guess
    from engine.solver.proofs.prove import hint

    def play():
        found, setup = [], read_setup({"level": "expert"})
        board = blank_board(setup, "347")
        board.layout = yield from deal_no_guess(board, 255, setup.first, "347")
        game, cell = Game(Record(board)), 255
        while game.play((0, OPEN, cell)) and not game.outcome:
            proof = yield from hint(game.position(), cell)
            cell = proof.cell
            found.append(json.dumps([repr(game), as_json(proof)]))
            yield
        assert game.outcome == "won"
        print("[" + ",".join(found) + "]")

    steps = play()
"""
CELLS_OF_SHARED = """
    import json
    from engine.core.grid import Grid
    from engine.core.position import HIDDEN, Position
    from engine.core.rules import CLASSIC
    from engine.play.study.proof_text import as_json
    from engine.solver.proofs.prove import why

    def ask():
        found = []
        for index, line in enumerate(open(DATA + "/positions.jsonl")):
            known = json.loads(line)
            if index % EVERY:
                continue
            shown = bytes([HIDDEN if letter == "." else int(letter) for letter in "".join(known["rows"])])
            position = Position(CLASSIC, Grid(known["width"], known["height"]), (known["mines"],), shown)
            kinds = {}
            for cell, risk in enumerate([risk for row in known["probabilities"] for risk in row]):
                if risk is not None:
                    kinds.setdefault(risk if risk in (0, 1) else 0.5, []).append(cell)
            for cells in kinds.values():
                found.append(json.dumps([index, as_json((yield from why(position, cells[index % len(cells)])))]))
                yield
        print("[" + ",".join(found) + "]")

    steps = ask()
"""


def checked(position, work):
    proof = finish(work)
    check(view_of(position), position.totals[0], as_json(proof))
    return proof


def hint_for(text, *totals, near=OUTSIDE):
    return finish(hint(picture(text, *totals), near))


def rules_of(proof):
    return [step.rule for step in all_steps(proof.steps)]


def check_overview(proof):
    """The numbers and the mines that step 0 shows prove the cell."""
    position, notes = proof.position, frames(proof)[0].notes()
    clues, mines = (
        [position.grid.place(cell) for cell, note in notes.items() if name in note[0].split()]
        for name in ("hint-clue", "hint-mine")
    )
    cell, counts = position.grid.place(proof.cell), "count" in rules_of(proof)
    assert checker.is_safe(view_of(position), position.totals, cell, clues, set(mines) if counts else (), counts)


def play_by_hints(board):
    game, near = started(board), board.start
    while not game.outcome:
        proof = finish(hint(game.position(), near))
        assert proof.verdict == "safe"
        yield proof
        near = proof.cell
        assert game.play((0, OPEN, near))
    assert game.outcome == "won"
    assert not game.opened[1]


def test_hints_win_expert_with_every_step_shown_and_nearly_all_are_short():
    lengths, rules = Counter(), set()
    for seed in (0, 1, 2, 22, 357):
        for proof in play_by_hints(no_guess_board(seed, level="expert")):
            check(view_of(proof.position), 99, as_json(proof))
            check_overview(proof)
            lengths[len(frames(proof)) - 1] += 1
            rules.update(rules_of(proof))
    assert rules == {"number", "pair", "count", "suppose"}
    assert sum(lengths[length] for length in range(5)) / lengths.total() >= 0.99
    assert max(lengths) <= 25


@pytest.mark.parametrize("options", [{"level": "mini"}, {"mines": 30}], ids=str)
def test_hints_win_small_and_dense_boards(options):
    for seed in range(5):
        for proof in play_by_hints(no_guess_board(seed, **options)):
            check(view_of(proof.position), proof.position.totals[0], as_json(proof))


@pytest.mark.parametrize("density", [25, 45])
def test_hints_win_xmas_with_steps_that_hold(density):
    with_steps = 0
    for seed in range(3):
        for proof in play_by_hints(no_guess_board(seed, density=density)):
            if proof.steps:
                with_steps += 1
                check_overview(proof)
    assert with_steps > 100


def test_hints_of_an_expert_game_hold_on_micropython():
    found = run_script("micropython", HINTS_OF_A_GAME)
    assert {step["rule"] for _, proof in found for step in proof["steps"]} >= {"number", "pair", "suppose"}
    for text, proof in found:
        check(view_of(picture(text.replace("\n", "/").replace("?", "."), 99)), 99, proof)


@needs_shared
@pytest.mark.parametrize(("interpreter", "every"), [("cpython", 1), ("micropython", 3)])
def test_safe_mined_and_undecided_cells_of_the_published_positions(interpreter, every):
    path = SHARED / "solver/positions.jsonl"
    positions = [json.loads(line) for line in path.read_text().splitlines()]
    verdicts = Counter()
    for index, proof in run_script(interpreter, CELLS_OF_SHARED.replace("EVERY", str(every)), [path]):
        known, (row, col) = positions[index], proof["cell"]
        check(view_of(picture("/".join(known["rows"]), known["mines"])), known["mines"], proof)
        risk = {"safe": 0, "mine": 1}.get(proof["verdict"], proof.get("risk"))
        assert risk == pytest.approx(known["probabilities"][row][col])
        verdicts[proof["verdict"]] += 1
    assert min(verdicts[verdict] for verdict in ("safe", "mine", "either")) > 20 / every


def test_every_cell_of_small_positions_agrees_with_brute_force():
    rules = set()
    for seed in range(200):
        position = small_position(seed, CLASSIC)
        risks = checker.risks(view_of(position), position.totals)
        for place, risk in risks.items():
            proof = checked(position, why(position, position.grid.cell(*place)))
            assert proof.risk == pytest.approx(float(risk)), seed
            rules.update(rules_of(proof))
    assert rules == {"number", "pair", "count", "suppose"}


def test_xmas_verdicts_agree_with_brute_force():
    kinds = set()
    for seed in range(150):
        position = small_position(seed, XMAS)
        risks = checker.risks(view_of(position), position.totals)
        for place, risk in risks.items():
            proof = finish(why(position, position.grid.cell(*place)))
            assert proof.verdict == {0: "safe", 1: "mine"}.get(risk, "either"), seed
            kinds.add((proof.verdict, bool(frames(proof)[1:])))
        assert (finish(hint(position)).verdict == "safe") == (0 in risks.values())
    assert len(kinds) == 5


def test_a_supposition_can_hold_another():
    position, cell = picture(*NESTED[:2]), NESTED[2]
    proof = checked(position, why(position, cell))
    assert any(inner.rule == "suppose" for step in proof.steps for inner in step.steps)


def test_the_checker_refuses_a_missing_step_a_spare_one_a_false_one_and_a_false_layout():
    position = picture(*SUPPOSING)
    view, total, proof = view_of(position), position.totals[0], as_json(finish(hint(position)))
    *lead, last = proof["steps"]
    for steps in ([*lead, last | {"steps": last["steps"][1:]}], [*lead, last | {"as": "safe"}], lead):
        with pytest.raises(FalseProofError):
            check(view, total, proof | {"steps": steps})
    position = picture("1.1./111.", 1)
    proof = as_json(finish(why(position, 1)))
    with pytest.raises(FalseProofError, match="spare"):
        check(view_of(position), 1, proof | {"steps": as_json(finish(hint(position)))["steps"]})
    position = picture("../11", 1)
    proof = as_json(finish(why(position, 0)))
    with pytest.raises(FalseProofError, match="layout"):
        check(view_of(position), 1, proof | {"layouts": {"mine": [[0, 0]], "safe": []}})


def test_the_checker_refuses_a_count_that_leaves_out_a_plain_mine():
    position = picture("1..1...", 2)
    count = {"rule": "count", "numbers": [[0, 0], [0, 3]], "mines": [], "safe": [[0, 5], [0, 6]]}
    with pytest.raises(FalseProofError, match="plain mine"):
        check(view_of(position), 2, {"cell": [0, 5], "verdict": "safe", "steps": [count]})


def test_two_layouts_differ_in_few_cells():
    position = picture("......../......../.1....../........", 6)
    for cell in (0, 9, 18, 31):
        layouts = checked(position, why(position, cell)).layouts
        assert len(set(layouts["mine"]) ^ set(layouts["safe"])) == 2


def test_of_equal_steps_the_nearest_is_chosen():
    text = "......./11...11"
    assert hint_for(text, 3, near=0).cell in (2, 9)
    assert hint_for(text, 3, near=6).cell in (4, 11)


def test_a_hint_passes_over_the_cells_that_it_is_told_to():
    position, given = picture("......./11...11", 3), []
    while (proof := finish(hint(position, OUTSIDE, given))).verdict == "safe":
        given.append(proof.cell)
    assert sorted(given) == [2, 4, 9, 11]


def test_a_hint_by_the_count_rests_on_the_proven_mines():
    proof = hint_for("1..1...", 2)
    assert [(step.rule, step.numbers, step.mines) for step in proof.steps] == [("number", [0], [1]), ("count", [3], [])]
    assert (proof.cell, key_numbers(proof)) == (5, [3])


def test_a_wrong_flag_comes_first():
    assert hint_for("....F../11...11", 3, near=0).cell == 4


def test_a_flag_proves_nothing():
    proof = hint_for("F./11", 1)
    assert (proof.verdict, proof.risk) == ("either", 0.5)


def test_an_open_cell_and_an_impossible_position_are_refused():
    with pytest.raises(InputError, match="row 2, column 1 is open"):
        finish(why(picture("../11", 1), 2))
    with pytest.raises(InputError, match="mine count"):
        hint_for("../11", 2)
    with pytest.raises(InputError, match="cannot be met"):
        hint_for("../13", 2)


def test_past_the_budget_the_verdict_is_too_hard():
    proof = finish(why(lattice_position(41), 0))
    assert as_json(proof) == {"cell": [0, 0], "verdict": "too_hard"}


def test_an_easy_step_never_waits_for_the_complete_solver(monkeypatch):
    monkeypatch.delattr(logic, "sweep")
    position = lattice_position(41)
    position.shown = bytes([1, HIDDEN]) + position.shown[2:41] + bytes([1, 1]) + position.shown[43:]
    assert rules_of(checked(position, hint(position))) == ["number", "number"]
    assert rules_of(checked(position, why(position, 1))) == ["number"]
