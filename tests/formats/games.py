"""Seeded games as they are played here: moves with no pointer track, wasted ones among them."""

from random import Random

from engine.core.board import laid_board
from engine.core.game import Game
from engine.core.grid import OUTSIDE, Grid
from engine.core.record import CHORD, MARK, OPEN, Record
from engine.core.rules import CLASSIC


def played_game(seed, question_marks=False):
    random = Random(seed)
    grid = Grid(random.randint(4, 12), random.randint(4, 12))
    mines = random.sample(range(grid.size), grid.size // 6)
    game = Game(Record(laid_board(CLASSIC, grid, bytes(cell in mines for cell in range(grid.size)))))
    clock = 0
    for _ in range(random.choice([30, 3000, 3000])):
        cell = random.randrange(OUTSIDE, grid.size)
        action = random.choice([OPEN, OPEN, MARK, CHORD])
        if action == OPEN and cell in mines and random.random() < 0.98:
            continue
        if action == CHORD and cell == OUTSIDE:
            continue
        if game.started:
            clock += random.choice([0, 1, 90, 255, 256, 4000, 70000])
        game.play((clock, game.mark_action(cell, question_marks) if action == MARK else action, cell))
    return game
