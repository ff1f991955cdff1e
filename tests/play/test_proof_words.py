"""A proof's words agree with what it proves, and with the counter that the player sees."""

import re

import pytest

from engine import Position
from engine.core.position import HIDDEN
from engine.core.record import MARK, OPEN
from engine.core.rules import CLASSIC
from engine.core.work import finish
from engine.play.study.proof_frames import frames
from engine.play.study.proof_text import as_json
from engine.play.study.proof_words import step_sentence
from engine.solver.proofs.proof import all_steps, uses_count
from engine.solver.proofs.prove import hint, why
from tests.support.fair_games import opened_session
from tests.support.positions import picture, small_position, view_of
from tests.support.proof_checker import check


def counting_frame(text, mines):
    proof = finish(hint(picture(text, mines)))
    return next(frame for frame in frames(proof)[1:] if frame.counted), proof.position.flags


def counting_hints(logic, seed):
    """The hints that count, in an Expert game won by following hints and flagging the mines that they prove."""
    session = opened_session(near := 8 * 30 + 15, seed, level="expert", logic=logic)
    game = session.game
    while not game.outcome:
        proof = finish(hint(game.position(), near))
        for cell in {cell for step in proof.steps for cell in step.mines} - set(proof.position.flags):
            session.play(MARK, cell)
        if uses_count(proof.steps):
            yield proof, game
        session.play(OPEN, near := proof.cell)
    assert game.outcome == "won"


@pytest.mark.parametrize(("logic", "seed"), [("evil", "z/8"), ("hard", "z/9"), ("any", "z/35")])
def test_a_count_speaks_of_the_mines_that_the_counter_shows(logic, seed):
    counts = 0
    for proof, game in counting_hints(logic, seed):
        check(view_of(proof.position), 99, as_json(proof))
        steps = frames(proof)[1:]
        assert [frame.is_fold for frame in steps[:2]] == [True, False]
        for frame in [frame for frame in steps if frame.counted]:
            counts += 1
            for left in re.findall(r"Mines left: (\d+)", frame.text):
                assert int(left) == game.mines_left() - len(frame.counted[1])
                assert bool(frame.counter_text(game.position().flags)) == (int(left) != game.mines_left())
    assert counts


def test_the_words_of_a_step_claim_what_it_proves_and_never_speak_of_0_mines():
    told = set()
    for seed in range(300):
        position = small_position(seed, CLASSIC)
        for cell in [cell for cell, shown in enumerate(position.shown) if shown == HIDDEN]:
            for step in all_steps(finish(why(position, cell)).steps):
                words = "".join(words for words, _ in step_sentence(position, step).parts)
                assert not re.search(r"(needs?|only|leaves) 0", words)
                if step.rule != "suppose" and not step.is_clash:
                    claims = (bool(re.search("is a mine|are mines", words)), "safe" in words)
                    assert claims == (bool(step.mines), bool(step.safe)), words
                    told.add((step.rule, *claims))
    assert len(told) == 7


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("1F.1...", ""),
        ("1..1...", "The counter still includes 1 proven mine that has no flag."),
        ("1FF1...", "The counter trusts 1 flag that is not proven here."),
    ],
)
def test_a_count_says_why_the_counter_differs(text, says):
    frame, flags = counting_frame(text, 2)
    assert frame.text.startswith("Mines left: 1.")
    assert frame.counter_text(flags) == says


def test_a_notebook_shows_the_sentences_with_the_picture():
    proof = Position("???/121/000", mines=2).hint()
    html = proof._repr_html_()
    assert proof._repr_svg_() in html
    assert all(line in html for line in str(proof).splitlines())
