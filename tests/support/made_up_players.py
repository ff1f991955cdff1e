"""Made-up players, who play real boards at a good pace but for one habit. It runs on every interpreter."""

from engine.core.board import COVERED
from engine.core.deal import deal_random
from engine.core.game import Game
from engine.core.record import CHORD, MARK, OPEN, Record
from engine.core.seeded_random import SeededRandom
from engine.core.work import finish
from engine.formats.links.link import write_link_in_slices
from engine.play.session.options import read_setup
from engine.play.session.session import dealt_session
from engine.play.storage.pacing import pace_columns
from engine.play.storage.result_rows import measured_result
from engine.solver.inference.deduce import deduce_all
from engine.solver.pace import pace

GOOD = {"number": 210, "pair": 380, "deep": 600, "guess": 330, "wasted": 150, "jump": 520}  # milliseconds


def route(seed, level="expert", wastes=3):
    """A won game with no times, and its pace. It takes the nearest easy move, and wastes that many clicks in 100."""
    chance, setup = SeededRandom(seed), read_setup({"level": level, "deal": "random"})
    session = dealt_session(setup, seed, lambda: 0)
    game, last = session.game, setup.grid.size // 2 + 3
    session.deal(deal_random(game.board, last, setup.first, seed), last)
    game.play((0, OPEN, last))
    while not game.outcome:
        if chance.below(100) < wastes:
            game.play((0, MARK if game.is_open(last) else CHORD, last))
            continue
        place = game.grid.place
        choices = _easy_moves(game) or _other_moves(game, chance)
        action, last = min(choices, key=lambda move: (_distance(place(move[1]), place(last)), move))
        game.play((0, action, last))
    return game.record, finish(pace(game.record))


def _distance(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _easy_moves(game):
    found = []
    for cell in range(game.grid.size):
        if game.clues[cell] and game.is_open(cell) and (covered := game.openable_around(cell)):
            need = game.clues[cell] - game.flags_around(cell)
            if need in (0, len(covered)):
                found += [(MARK if need else OPEN, near) for near in covered]
    return found


def _other_moves(game, chance):
    """The safe cells that logic proves. Failing those, and now and then out of haste, a lucky guess."""
    proven = finish(deduce_all(game.position())).safe
    if proven and chance.below(4):
        return [(OPEN, cell) for cell in proven]
    return [(OPEN, cell) for cell in range(game.grid.size) if game.cover[cell] == COVERED and not game.layout[cell]]


def timed(played, chance, slow=None):
    """A route as a record. `slow` has the milliseconds of a kind, a pattern or a jump. Moves and games both vary."""
    (record, kinds), times = played, dict(GOOD, **(slow or {}))
    form, clock, moves = 0.85 + chance.below(31) / 100, 0, []
    for index, (_time, action, cell) in enumerate(record.moves):
        usual = max(times.get(kinds.kinds[index], 0), times.get(kinds.patterns[index], 0))
        usual = max(usual, times["jump"]) if kinds.jumps[index] else usual
        clock += int(usual * form * (0.5 + (chance.below(101) / 100) ** 2 * 1.5))
        moves.append((clock, action, cell))
    return Record(record.board, moves)


def entry(number, record, level="expert", paced=True):
    """A game as `Results.merge` takes it."""
    result = finish(measured_result(f"{number:09}", "2026-12-25 09:30", Game(record)))
    result.update(level=level, deal="random")
    if paced:
        result.update(pace_columns(finish(pace(record))))
    return result, finish(write_link_in_slices(record)), ""
