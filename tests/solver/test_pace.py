from random import Random

import pytest

from engine.core.board import FLAGGED, OPENED, laid_board
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.grid import OUTSIDE, Grid
from engine.core.measures import Measures
from engine.core.record import CHORD, MARK, OPEN, QUESTION, Record
from engine.core.rules import CLASSIC
from engine.core.work import finish
from engine.formats import table
from engine.formats.links.link import write_link
from engine.solver import move_kinds
from engine.solver.pace import JUMP, KINDS, pace
from tests.support.interpreters import INTERPRETERS, run_script
from tests.support.pace_checker import judged_moves
from tests.support.replays import record_of, won_game, xmas_win
from tests.support.shared import SHARED, needs_shared

REPLAYS = [path for ending in ("avf", "evf", "rmv", "mvf", "rawvf") for path in SHARED.glob(f"formats/*/*.{ending}")]


def erratic_game(seed):
    """Guesses, right and wrong flags, flags taken off, chords and misses, at times on a board with open cells."""
    chance = Random(seed)
    grid = Grid(chance.randint(3, 8), chance.randint(3, 6))
    mines = chance.sample(range(grid.size), chance.randint(2, grid.size // 3))
    layout = bytes(cell in mines for cell in range(grid.size))
    cover = [chance.choice((0, 0, 0, FLAGGED if mine else OPENED)) * (seed % 4 == 0) for mine in layout]
    game = Game(Record(laid_board(CLASSIC, grid, layout, bytes(cover))))
    time_ms = 0
    while not game.outcome and game.cursor < 90:
        cell = chance.randrange(OUTSIDE, grid.size)
        likely = CHORD if game.is_open(cell) else MARK if cell in mines else OPEN
        time_ms += chance.randrange(900) * game.started
        game.play((time_ms, chance.choices((likely, MARK, QUESTION, OPEN), (60, 4, 2, 1))[0], cell))
    return game.record


def check(record):
    grid, found = record.board.grid, finish(pace(record))
    expected = judged_moves(
        {grid.place(cell) for cell, mine in enumerate(record.board.layout) if mine},
        {grid.place(cell): ("covered", "open", "flag", "question")[on] for cell, on in enumerate(record.board.cover)},
        [(time_ms, action, None if cell == OUTSIDE else grid.place(cell)) for time_ms, action, cell in record.moves],
    )
    assert list(zip(found.kinds, found.charged_ms, found.jumps)) == [move or ("", 0, False) for move in expected]
    for name in (*KINDS, JUMP):
        times = [move[1] for move in expected if move and (move[2] if name == JUMP else move[0] == name)]
        assert (found.moves[name], found.time_ms[name]) == (len(times), sum(times))
    game = Game(record, 0)
    for solved in found.solved_bbbv:
        game.step()
        assert solved == Measures(game).solved_bbbv
    assert sum(found.time_ms[kind] for kind in KINDS) == game.time_ms
    return found


def test_erratic_games_agree_with_the_definition():
    paces = [check(erratic_game(seed)) for seed in range(300)]
    assert all(sum(found.moves[name] for found in paces) > 20 for name in (*KINDS, JUMP))


@needs_shared
@pytest.mark.parametrize("path", sorted(REPLAYS), ids=lambda path: path.name)
def test_real_replays_agree_with_the_definition(path):
    try:
        (record,) = finish(table.read(path.read_bytes(), path.name)).records
    except InputError as error:
        pytest.skip(str(error))
    check(record)


@pytest.mark.parametrize("interpreter", INTERPRETERS[1:])
def test_every_interpreter_finds_the_same(interpreter):
    records = [won_game(30, 16, 99), *map(erratic_game, range(30))]
    script = f"""
        import json
        from engine.core.work import finish
        from engine.formats.links.link import read_link
        from engine.solver.pace import pace
        paces = [finish(pace(read_link(link))) for link in {[write_link(record) for record in records]}]
        print(json.dumps([[found.__dict__, found.costliest(3)] for found in paces]))
    """
    assert run_script(interpreter, script) == run_script("cpython", script)


@pytest.mark.parametrize(
    ("wall", "action", "col", "pattern"),
    [("*.*", OPEN, 1, "1-2-1"), (".**.", MARK, 1, "1-2-2-1"), ("*..*.", OPEN, 2, "1-1")],
)
def test_a_pair_move_has_the_name_of_its_pattern(wall, action, col, pattern):
    empty = "." * len(wall)
    found = check(record_of(f"{wall}/{empty}/{empty}", (0, OPEN, 2, 0), (100, action, 0, col)))
    assert (found.kinds[1], found.patterns[1]) == ("pair", pattern)


def test_a_flag_is_known_only_while_it_stands():
    moves = [(0, OPEN, 3, 0), (100, MARK, 1, 0), (200, OPEN, 1, 1)]
    assert check(record_of(".*./*.*/.../...", *moves)).kinds == ["", "pair", "number"]
    moves.insert(2, (150, MARK, 1, 0))
    found = check(record_of(".*./*.*/.../...", *moves))
    assert (found.kinds, found.patterns) == (["", "pair", "wasted", "pair"], ["", "1-2-1", "", "1-2-1"])


def test_what_rests_on_a_lucky_flag_is_a_guess():
    record = record_of(".*./.../..*", (0, OPEN, 0, 0), (100, MARK, 0, 1), (200, CHORD, 0, 0))
    assert check(record).kinds == ["", "guess", "guess"]


def test_a_move_that_is_too_hard_to_judge_is_deep(monkeypatch):
    monkeypatch.setattr(move_kinds, "MOVE_STEPS", 0)
    monkeypatch.setattr("engine.solver.inference.budget.SLICE_STEPS", 1)
    found = finish(pace(won_game(30, 16, 170)))
    monkeypatch.undo()
    pairs = set(zip(finish(pace(won_game(30, 16, 170))).kinds, found.kinds))
    assert ("guess", "deep") in pairs
    assert all(hurried in (kind, "deep") for kind, hurried in pairs)


def test_the_costliest_moves_are_those_furthest_over_the_easy_pace():
    record = won_game(9, 9, 10)
    record.moves = [(time + 3000 * (at >= 3) + 800 * (at >= 5), *move) for at, (time, *move) in enumerate(record.moves)]
    found = check(record)
    assert (found.easy_ms(), found.costliest(1), found.costliest(9)) == (200, [(3, 3000)], [(3, 3000), (5, 800)])


def test_a_game_that_never_started_has_no_time():
    found = check(record_of("*..", (0, MARK, 0, 0)))
    assert (found.kinds, found.easy_ms(), found.costliest(3)) == ([""], 0, [])


def test_xmas_has_no_pace():
    with pytest.raises(ValueError, match="classic"):
        finish(pace(xmas_win()))
