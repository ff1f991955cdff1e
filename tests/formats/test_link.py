from itertools import combinations
from random import Random

import pytest

from engine.core.board import laid_board
from engine.core.errors import InputError
from engine.core.fragment import SIDES
from engine.core.game import Game
from engine.core.grid import OUTSIDE, Grid
from engine.core.limits import MAX_BYTES, MAX_MOVES
from engine.core.record import CHORD, MARK, OPEN, QUESTION, Record
from engine.core.rules import CLASSIC
from engine.formats.boards.board_text import read_board
from engine.formats.links.bits import BitWriter
from engine.formats.links.link import read_link, seal, write_link
from tests.formats.games import played_game
from tests.formats.samples import read
from tests.support.interpreters import INTERPRETERS, run_script

REPLAY = "1AAAbPhqqADA4UCAqqAAMKAA4AEAAEksWioyTAf929290EgA"
REPLAY_MOVES = [[0, MARK, 0], [0, QUESTION, 0], [0, OPEN, 1], [300, CHORD, OUTSIDE], [3000, CHORD, 4], [2**33, OPEN, 8]]

# Links like these are in people's hands. None may ever stop opening, or open as something else.
PINNED = {
    "1AAAJkU1tADAwkiBMAAAA": ["classic", "S.*/X2F/...", [], False],
    REPLAY: ["classic", "*.*/121/000", REPLAY_MOVES, True],
    "1AAAS6dewEDA02tgQFQAAApAANwAAAE4g": ["xmas", "PG*/CQR/..S", [[0, OPEN, 8], [20000, MARK, 2]], False],
    "1AAAGlqS92gDAjCkMI": ["classic", 3, [1], [1, 255, 255, 1, 1, 255], [1]],
    "1AAAJiOpwkDAyIgOeu4wA": ["xmas", 3, [2, 2, 2], [255, 255, 255, 101, 102, 103, 3, 255, 255], []],
    "2AAAMCEpGgEAxAIYooYIIIAAA": ["classic", 4, [], [255] * 4 + [1, 2, 2, 1, 0, 0, 0, 0], []],
}
OPEN_PINNED = """
import json
from engine.core.position import Position
from engine.formats.boards.board_text import write_board
from engine.formats.links.link import read_link, write_link

found = {}
for link in LINKS:
    it = read_link(link)
    if isinstance(it, Position):
        found[write_link(it)] = [it.rules.name, it.grid.width, it.totals, list(it.shown), it.flags]
    else:
        found[write_link(it)] = [it.board.rules.name, write_board(it.board), it.moves, it.assisted]
print(json.dumps(found))
"""


@pytest.mark.parametrize("interpreter", INTERPRETERS)
def test_pinned_links_open_whole_and_are_written_the_same(interpreter):
    assert run_script(interpreter, f"LINKS = {list(PINNED)}\n{OPEN_PINNED}") == PINNED


@pytest.mark.parametrize("seed", range(20))
def test_games_and_their_positions_come_back_the_same(seed):
    game = played_game(seed, question_marks=True)
    link = write_link(game.record)
    assert link.isascii()
    assert link.isalnum()
    record = read_link(link)
    assert (record.moves, record.board.layout) == (game.record.moves, game.layout)
    given = Game(record, len(record.moves) // 2).position()
    position = read_link(write_link(given))
    assert (position.shown, position.flags, position.totals) == (given.shown, given.flags, given.totals)


def test_the_largest_board():
    board = laid_board(CLASSIC, Grid(200, 100), bytes([1, 0] * 10_000), start=19_999)
    record = read_link(write_link(Record(board, [(0, OPEN, 19_999)])))
    assert (record.board.layout, record.board.start, record.moves) == (board.layout, 19_999, [(0, OPEN, 19_999)])


def test_a_pasted_link_of_the_longest_game():
    moves = [(20_000 * index, MARK, 0) for index in range(MAX_MOVES)]
    assert read(write_link(Record(read_board("*."), moves))).records[0].moves == moves


def test_a_slow_and_scattered_expert_game_fits_in_an_address():
    random = Random(1)
    mines = random.sample(range(480), 99)
    board = laid_board(CLASSIC, Grid(30, 16), bytes(cell in mines for cell in range(480)))
    times = sorted(random.randrange(3_600_000 // 2) for _ in range(350))
    moves = [(time_ms, random.randrange(3), random.randrange(480)) for time_ms in times]
    assert 60 + len("#link=") + len(write_link(Record(board, moves))) <= 2000


@pytest.mark.parametrize("link", PINNED)
def test_a_link_cut_anywhere_is_refused_as_cut(link):
    for length in range(len(link)):
        with pytest.raises(InputError, match="cut short"):
            read_link(link[:length])


@pytest.mark.parametrize("link", PINNED)
def test_any_changed_character_is_refused(link):
    for place in range(1, len(link)):
        for char in set("A9z-") - {link[place]}:
            with pytest.raises(InputError, match=r"damaged|cut short"):
                read_link(link[:place] + char + link[place + 1 :])


def test_the_second_version_holds_the_cut_sides():
    assert read_link("2AAAMCEpGgEAxAIYooYIIIAAA").grid.cut == ("left",)
    for count in range(5):
        for cut in combinations(SIDES, count):
            position = read_link(write_link(read("F??/121", cut=cut).position))
            assert (repr(position), position.grid.cut, position.totals) == ("F??\n121", cut, ())


@pytest.mark.parametrize("link", PINNED)
def test_a_link_is_not_read_as_of_the_other_version(link):
    with pytest.raises(InputError, match="damaged"):
        read_link({"1": "2", "2": "1"}[link[0]] + link[1:])


def test_a_newer_link_is_refused_as_newer():
    with pytest.raises(InputError, match="newer release"):
        read_link("3" + REPLAY[1:])


def test_a_link_survives_wrapping_and_the_end_of_a_sentence():
    assert write_link(read_link(f" {REPLAY[:20]}\r\n{REPLAY[20:]}).")) == REPLAY


@pytest.mark.parametrize("text", ["{}", "#link={}", "Look:\n[my game](https://example.org/?link=x#LINK={})"])
def test_a_pasted_link(text):
    assert write_link(read(text.format(REPLAY)).records[0]) == REPLAY


def forged(*fields):
    bits = BitWriter()
    for value, width in fields:
        bits.put(value, width)
    return seal(bits.finish())


TWO_CELLS = [(0, 4), (2, 8), (1, 8), (0, 3), (0b10, 2), (0, 1)]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (forged((0, 4), (255, 8), (255, 8)), "20,000 cells"),
        (forged((7, 4), (2, 8), (1, 8)), "damaged"),
        (forged(*TWO_CELLS, (MAX_MOVES + 1, 18)), "200,000 moves"),
        (forged(*TWO_CELLS, (MAX_MOVES, 18)), "whole game"),
        (forged(*TWO_CELLS, (1, 18), (3, 2), (0, 12)), "off the board"),
        (forged((8, 4), (2, 8), (1, 8), (2, 2)), "whole game"),
        (forged((8, 4), (2, 8), (1, 8), (1, 2), (1, 1), (25, 5)), "whole game"),
        ("1" + "A" * MAX_BYTES, "4 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_right_checksum_earns_no_trust(link, cause):
    with pytest.raises(InputError, match=cause):
        read_link(link)


def test_a_game_past_the_limit_makes_no_link():
    with pytest.raises(InputError, match="200,000 moves"):
        write_link(Record(read_board("*."), [(0, MARK, 0)] * (MAX_MOVES + 1)))
