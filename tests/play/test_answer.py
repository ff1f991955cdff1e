"""Show me proves an answer by the idea of its lesson."""

from functools import partial

import pytest

from engine.core.record import MARK, OPEN
from engine.core.work import finish
from engine.formats.boards.board_text import read_board
from engine.play.learn.answer import prove_answer
from engine.play.learn.drills import make_drill
from engine.play.learn.ideas import kind_of
from engine.play.learn.lessons import LESSONS
from engine.play.learn.task import make_task
from engine.play.study.proof_frames import frames, key_numbers
from engine.play.study.proof_text import as_json
from engine.solver.inference.budget import Budget
from engine.solver.proofs.numbers import Numbers
from engine.solver.proofs.patterns import PATTERNS, is_reduced, name_patterns
from engine.solver.proofs.proof import Step
from tests.support.positions import picture, view_of
from tests.support.proof_checker import follow

IDEAS = [idea for idea in LESSONS if idea != "guess"]


def answers(task, idea, framed):
    """Each proof that Show me gives, as the player follows it to the task's end."""
    while not task.solved:
        proof = finish(prove_answer(task, idea, framed))
        position = proof.position
        known = follow(view_of(position), position.totals[0], {}, as_json(proof)["steps"], True)
        assert known[position.grid.place(proof.cell)] == task.wants_flags
        assert task.play(MARK if task.wants_flags else OPEN, proof.cell).found
        yield proof


def uses(proof, idea):
    pairs = [step for step in proof.steps if step.rule == "pair"]
    if idea in ("mines", "safe", "chord"):
        return {step.rule for step in proof.steps} == {"number"}
    if idea == "reduce":
        return is_reduced(proof.position, pairs[0].demands)
    if idea == "corner":
        (row, col), (other_row, other_col) = map(proof.position.grid.place, pairs[0].numbers)
        return abs(row - other_row) + abs(col - other_col) > 1
    return frames(proof)[0].lesson == idea


@pytest.mark.parametrize("idea", IDEAS)
def test_every_answer_of_an_example_uses_its_idea_and_its_framed_cells(idea):
    for example in LESSONS[idea].examples:
        board = read_board(example.board)
        framed = [board.grid.cell(*place) for place in example.framed]
        for proof in answers(finish(make_task(board, example.goal)), idea, framed):
            assert uses(proof, idea)
            assert {proof.cell, *key_numbers(proof)} & set(framed)


@pytest.mark.parametrize("idea", IDEAS)
def test_the_answer_of_a_drill_uses_its_idea(idea):
    for seed in range(20):
        task = finish(make_task(finish(make_drill(idea, str(seed))), LESSONS[idea].goal))
        assert all(uses(proof, idea) for proof in answers(task, idea, [])), seed


@pytest.mark.parametrize("name", PATTERNS)
def test_numbers_are_a_pattern_only_along_one_wall(name):
    digits = name.replace("-", "")
    covered, blank = "." * len(digits), "0" * len(digits)
    for below, is_pattern in ((blank, True), ("." + blank[1:], False), (covered, False)):
        numbers = Numbers(picture(f"{covered}/{digits}/{below}", 2))
        finish(numbers.read(Budget()))
        pair, demand_of = [len(digits), len(digits) + 1], partial(numbers.demand, known={})
        step = Step("pair", [demand_of(clue) for clue in pair])
        name_patterns(numbers, [step])
        assert step.pattern == (name if is_pattern else "")
        assert kind_of(numbers.position, *pair, demand_of) == (name if is_pattern else "pair")
