"""A long pattern lies along its wall from end to end."""

from functools import partial

import pytest

from engine.core.work import finish
from engine.solver.inference.budget import Budget
from engine.solver.proofs.numbers import Numbers
from engine.solver.proofs.patterns import pattern_of
from tests.support.positions import picture


@pytest.mark.parametrize(
    ("rows", "name"),
    [
        ("..../1210/0000", "1-2-1"),
        ("..../1210/000.", "1-2"),
        ("...../12210/00000", "1-2-2-1"),
        ("...../12210/0000.", "1-2"),
    ],
)
def test_a_cell_off_the_wall_at_the_far_end_leaves_only_the_1_2(rows, name):
    position = picture(rows, 2)
    numbers, first = Numbers(position), position.grid.width
    finish(numbers.read(Budget()))
    demand_of = partial(numbers.demand, known={})
    assert pattern_of(position, [demand_of(first), demand_of(first + 1)], demand_of) == name
