"""A puzzle's size and its dealer, held to a checker that shares no code with them."""

import random

import pytest

from engine.core.errors import BudgetError
from engine.core.grid import Grid
from engine.core.work import finish
from engine.play.puzzles.pack import puzzle_line
from engine.solver.inference.budget import Budget
from engine.solver.puzzles.climb import STEPS, deal_puzzle
from engine.solver.puzzles.quality import is_good, position_of
from engine.solver.puzzles.size import Puzzle
from tests.support.puzzle_checker import measure


def puzzle_of(line):
    rows = line.split("/")
    clues = {cell: int(sign) for cell, sign in enumerate("".join(rows)) if sign != "?"}
    return Puzzle(Grid(len(rows[0]), len(rows)), clues, Budget())


@pytest.mark.parametrize(
    ("line", "size"),
    [
        ("???/?1?", 0),  # nothing is safe
        ("1?3/???", 0),  # no layout fits
        ("3?1?/????", 0),
        ("3???/??2?", 1),  # the 3 proves its mines, and is not counted
        ("???/11?", 2),
        ("1???/??1?/3???/????", 3),
    ],
)
def test_sizes_worked_out_by_hand(line, size):
    assert puzzle_of(line).size() == measure(line)[0] == size


def test_the_checker_agrees_on_random_numbers():
    chance, grid, sizes = random.Random(1), Grid(6, 5), set()
    for _ in range(1500):
        clues = {
            cell: chance.choice([1, 1, 2, 2, 3, 4]) for cell in chance.sample(range(grid.size), chance.randint(3, 8))
        }
        puzzle = Puzzle(grid, clues, Budget())
        size, safe = measure(puzzle_line(position_of(puzzle)))
        assert (puzzle.size(), set(map(grid.place, puzzle.safe))) == (size, safe)
        assert puzzle.size(least=3) == (size if size >= 3 else 0)
        sizes.add(size)
    assert sizes >= set(range(6))


@pytest.mark.parametrize("size", range(1, 8))
def test_a_seed_gives_one_puzzle_of_the_size(size):
    first, again, other = [puzzle_line(finish(deal_puzzle(size, seed))) for seed in "aab"]
    assert first == again != other
    assert measure(first)[0] == measure(other)[0] == size


def test_past_its_budget_the_dealer_says_so(monkeypatch):
    monkeypatch.setitem(STEPS, 9, 1000)
    with pytest.raises(BudgetError, match="No puzzle of size 9"):
        finish(deal_puzzle(9, "a"))


@pytest.mark.parametrize(
    ("line", "good"),
    [
        ("1?????/??1?1?/3?????/???2??/??????", True),
        ("???/11?", False),  # half of its cells are safe
        ("??3???/1?????/?1????/????3?/??????", False),  # the lower 3 stands apart
        ("?1?1??/??????/??4?2?/??4???/????3?", False),  # its answer lies between the only two 1s
    ],
)
def test_dull_puzzles_are_dropped(line, good):
    puzzle = puzzle_of(line)
    assert puzzle.size()
    assert finish(is_good(puzzle, puzzle.size())) == good
