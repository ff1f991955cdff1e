"""Random crops of real boards, and a check of all that the solver says of them against brute force.

`python -m tests.support.crops 5000` checks that many.
"""

import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

from engine.core.fragment import SIDES
from engine.core.grid import OUTSIDE, Grid
from engine.core.position import HIDDEN, Position
from engine.core.rules import CLASSIC
from engine.core.work import finish
from engine.play.study.proof_frames import frames
from engine.play.study.proof_text import as_json
from engine.solver.inference.deduce import check_possible, safe_cells
from engine.solver.inference.gains import gains
from engine.solver.inference.odds import odds
from engine.solver.proofs.proof import all_steps
from engine.solver.proofs.prove import hint, why
from tests.support import proof_checker
from tests.support.checker import around, covered, equations

MOST_WAYS = 3000


def random_crop(seed):
    """A view, its cut sides, and the places in it that hold mines. Some walls are taken for cuts, as people do."""
    random = Random(seed)
    width, height = random.randint(1, 6), random.randint(1, 5)
    margins = top, right, bottom, left = [random.choice((0, 0, 2)) for _ in SIDES]
    density, opened = random.uniform(0.1, 0.4), random.uniform(0.3, 0.9)
    board = [(row, col) for row in range(-top, height + bottom) for col in range(-left, width + right)]
    mines = {place for place in board if random.random() < density}
    view = dict.fromkeys((row, col) for row in range(height) for col in range(width))
    for place in view:
        if place not in mines and random.random() < opened:
            view[place] = len(mines.intersection(around(place)))
    return view, tuple(side for side, margin in zip(SIDES, margins) if margin or random.random() < 0.1), mines


def position_of(view, cut):
    last_row, last_col = max(view)
    shown = bytes(HIDDEN if clue is None else clue for clue in view.values())
    return Position(CLASSIC, Grid(last_col + 1, last_row + 1, cut), (), shown)


def all_ways(view, cut):
    """Every set of mines beside the numbers that meets them, and the cells beside them. OverflowError if too many."""
    ways, seen = [frozenset()], set()
    for cells, need in equations(proof_checker.padded(view, cut)):
        new = [place for place in cells if place not in seen]
        lacking = [(way, need - len(way.intersection(cells))) for way in ways]
        ways = [way.union(more) for way, lack in lacking if lack >= 0 for more in combinations(new, lack)]
        seen.update(new)
        if len(ways) > MOST_WAYS:
            raise OverflowError
    return ways, seen


def estimates(view, cut):
    """Each given covered cell's risk, or None if the numbers cannot be met."""
    ways, seen = all_ways(view, cut)
    weights = {way: 4 ** (len(seen) - len(way)) for way in ways}
    if not ways:
        return None
    held = {place: sum(weight for way, weight in weights.items() if place in way) for place in covered(view)}
    return {place: Fraction(held[place], sum(weights.values())) if place in seen else Fraction(1, 5) for place in held}


def certain(risks):
    return sum(risk in (0, 1) for risk in (risks or {}).values())


def some_total_proves_more(view, risks):
    ways, seen = all_ways(view, ())
    undecided = [place for place in risks if 0 < risks[place] < 1]
    by_total = [[way for way in ways if len(way) == total] for total in set(map(len, ways))]
    return not seen.issuperset(undecided) or any(
        len({place in way for way in alike}) == 1 for alike in by_total for place in undecided
    )


def check_crop(seed):
    """Assert all that can be of one crop, and return the kinds of thing that it held."""
    view, cut, mines = random_crop(seed)
    try:
        risks = estimates(view, cut)
    except OverflowError:
        return {"too large for brute force"}
    position, kinds = position_of(view, cut), {"checked"}
    grid = position.grid
    finish(check_possible(position))
    for place, risk in zip(view, finish(odds(position)), strict=True):
        assert risk is None if place not in risks else abs(risk - risks[place]) < 1e-12
        assert (risk in (0, 1)) == (risks.get(place) in (0, 1))
        assert risk not in (0, 1) or risk == (place in mines)
    safe = [grid.cell(*place) for place in risks if risks[place] == 0]
    assert finish(safe_cells(position)) == safe

    advice = finish(hint(position))
    if safe:
        assert advice.cell in safe
    elif advice.cell == OUTSIDE:
        assert advice.verdict == "mine" and set(risks.values()) <= {1}
    else:
        assert abs(risks[grid.place(advice.cell)] - min(risks.values())) < 1e-9
    for proof in [finish(why(position, grid.cell(*place))) for place in risks] + [advice] * (advice.cell != OUTSIDE):
        risk = risks[grid.place(proof.cell)]
        assert proof.verdict == {0: "safe", 1: "mine"}.get(risk, "either") and abs(proof.risk - risk) < 1e-12
        proof_checker.check(view, None, as_json(proof), cut)
        assert all(frame.text and frame.notes() for frame in frames(proof))
        for step in proof.steps:
            assert all(weight == (grid.place(cell) in mines) for cell, weight in step.proved.items())
        kinds |= {proof.verdict} | {step.rule for step in all_steps(proof.steps)}
        kinds |= {"out of view" for step in proof.steps if max(step.proved) >= grid.size}

    def is_gain(fewer):
        return certain(estimates(view, fewer)) > certain(risks)

    found = finish(gains(position))
    assert found.walls == tuple(side for side in cut if is_gain(tuple(set(cut) - {side})))
    assert found.whole == is_gain(())
    assert found.total == (not cut and some_total_proves_more(view, risks))
    return kinds | {f"gain by {name}" for name, value in vars(found).items() if value}


def check_crops(count):
    return Counter(kind for seed in range(count) for kind in check_crop(seed))


if __name__ == "__main__":
    print(dict(check_crops(int(sys.argv[1]))))
