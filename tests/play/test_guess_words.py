from itertools import combinations

from engine.core.grid import Grid
from engine.core.position import Position
from engine.core.rules import CLASSIC
from engine.core.work import finish
from engine.play.study.guess_words import guess_sentences
from engine.solver.proofs.prove import hint
from tests.support import checker
from tests.support.positions import picture, small_position, view_of


def told(position):
    return guess_sentences(finish(hint(position)))


def test_a_riskier_guess_says_why():
    assert told(picture("...../...../..1..", 3)) == [
        "The best guess is row 3, column 1, with a risk of 22%.",
        "The cell at row 3, column 2 is safer, at 20%. But the best guess tells you more: no cell wins more often.",
        "With the best play, the chance of winning is 67%.",
    ]


def test_a_true_toss_is_named_unless_a_number_beyond_a_cut_could_decide_it():
    toss = "It is a true 50/50 with row 1, column 2: nothing will decide it, so guess now."
    estimate = "That is an estimate, since the number of mines is not known."
    whole = picture("../11", 1)
    assert told(whole)[1] == toss
    assert told(Position(CLASSIC, whole.grid, (), whole.shown))[1:] == [toss]
    assert told(Position(CLASSIC, Grid(2, 2, ("top",)), (), whole.shown))[1:] == [estimate]


def test_no_chance_of_winning_is_given_past_the_exact_search():
    assert finish(hint(picture("1" + "." * 8 + "/........." * 8, 10))).win_chance is None


def test_every_pair_that_nothing_tells_apart_is_a_toss_and_every_toss_is_even():
    found = 0
    for seed in range(600):
        position = small_position(seed, CLASSIC)
        guess = finish(hint(position)).guess
        if not guess:
            continue
        layouts = checker.all_layouts(view_of(position), position.totals)
        can_open = set(view_of(position)) - {cell for cell in layouts[0] if all(layout[cell] for layout in layouts)}
        tosses = {position.grid.place(one): position.grid.place(other) for one, other in guess.tosses.items()}
        for one, other in combinations(can_open & set(layouts[0]), 2):
            telling = (set(checker.around(one)) ^ set(checker.around(other))) & can_open - {one, other}
            if not telling and all(layout[one] != layout[other] for layout in layouts):
                assert tosses[one] == other, seed
                found += 1
        for one, other in tosses.items():
            assert all(layout[one] != layout[other] for layout in layouts), seed
            assert 2 * sum(layout[one] for layout in layouts) == len(layouts), seed
    assert found > 5
