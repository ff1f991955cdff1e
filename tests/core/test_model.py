"""Random play against a naive model, which shares nothing with the engine."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.record import CHORD, MARK, OPEN
from tests.support.pictures import game_of, picture

WEIGHTS = {".": 0, "*": 1, "P": 2, "G": 3}


class Model:
    """A game, written as plainly as it can be."""

    def __init__(self, rows):
        self.rows = rows
        self.weight = {(r, c): WEIGHTS[letter] for r, row in enumerate(rows) for c, letter in enumerate(row)}
        self.xmas = max(self.weight.values()) > 1
        self.open, self.flags = set(), set()
        self.boom, self.outcome = None, ""

    def around(self, at):
        return [other for other in self.weight if max(abs(other[0] - at[0]), abs(other[1] - at[1])) == 1]

    def clue(self, at):
        return sum(self.weight[other] for other in self.around(at))

    def dig(self, at):
        if at in self.open or at in self.flags:
            return
        if self.weight[at] and not self.xmas:
            self.boom = self.boom or at
            return
        self.open.add(at)
        if not self.weight[at] and not self.clue(at):
            for other in self.around(at):
                self.dig(other)

    def play(self, action, at):
        if self.outcome:
            return
        if action == MARK and at not in self.open:
            self.flags ^= {at}
        elif action == OPEN:
            self.flags -= {at} if self.xmas else set()
            self.dig(at)
        elif action == CHORD and not self.xmas and at in self.open:
            for other in self.around(at) if len(self.flags & set(self.around(at))) == self.clue(at) else []:
                self.dig(other)
        wanted = {at for at, weight in self.weight.items() if (weight > 1 if self.xmas else not weight)}
        self.outcome = "lost" if self.boom else "won" if wanted <= self.open else ""
        if self.outcome == "won" and not self.xmas:
            self.flags = set(self.weight) - wanted

    def letter(self, at):
        if at in self.open:
            return " CQR"[self.weight[at]].strip() or format(self.clue(at), "x")
        return "!" if at == self.boom else "F" if at in self.flags else "."

    def picture(self):
        return "/".join("".join(self.letter((r, c)) for c in range(len(row))) for r, row in enumerate(self.rows))


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    st.integers(1, 7),
    st.integers(1, 7),
    st.sampled_from([".......*", "...*", "......**PG"]),
    st.randoms(use_true_random=True),
)
def test_the_engine_agrees_with_the_model(width, height, letters, random):
    cells = ["."] + random.choices(letters, k=width * height - 1)
    random.shuffle(cells)
    rows = ["".join(cells[row * width : (row + 1) * width]) for row in range(height)]
    model, game = Model(rows), game_of("/".join(rows))
    seen = []
    for _ in range(40):
        at, action = random.choice(list(model.weight)), random.choice([OPEN, OPEN, MARK, CHORD, CHORD])
        if action == OPEN and model.weight[at] == 1 and random.random() < 0.9:
            action = MARK
        before = [model.letter(at) for at in model.weight]
        model.play(action, at)
        changed = game.play((0, action, game.grid.cell(*at)))
        assert (picture(game), game.outcome) == (model.picture(), model.outcome)
        assert sorted(changed) == [cell for cell, at in enumerate(model.weight) if model.letter(at) != before[cell]]
        undug = [at for at, weight in model.weight.items() if weight == 1 and at not in model.open]
        assert game.mines_left() == len(undug) - len(model.flags)
        seen.append((game.cursor, picture(game)))
    cursor, then = random.choice(seen)
    assert picture(Game(game.record, cursor)) == then


@pytest.mark.parametrize("move", [(0, 0, -2), (0, 0, 9), (0, 1, 1.0), (0, 4, 0)])
def test_a_game_refuses_a_bad_move_before_it_changes_and_prints_itself(move):
    game = game_of("F.*/121/000")
    with pytest.raises(InputError, match="not a move"):
        game.play(move)
    assert (game.record.moves, repr(game)) == ([], "F??\n121\n000")
