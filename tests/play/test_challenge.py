"""A board with a time to beat."""

import pytest

from engine.core.record import OPEN
from engine.core.work import finish
from engine.formats.boards.board_text import read_board
from engine.play.address import Address
from engine.play.session.session import given_session
from engine.play.statistics.challenge import challenge_words, was_played_before
from engine.play.storage.saves import Save
from tests.support.device import Storage, Tab

PAIR = ".*.*./11211/00000"
VOID = "faster, but help or a repeat does not count."


def begun(tab, board=PAIR):
    save = Save(tab.saves, given_session(read_board(board), tab.clock))
    tab.move(save, OPEN, 2)
    return save


@pytest.mark.parametrize(
    ("text", "time_ms", "line"),
    [("41.2", 41_200, "Beat 41.2 s"), (" 40 ", 40_000, "Beat 40 s"), ("0.007", 7, "Beat 0.007 s")],
)
def test_the_time_is_read_exactly(text, time_ms, line):
    address = Address([("board", PAIR), ("beat", text)])
    assert (address.beat_ms, address.challenge()) == (time_ms, line)


@pytest.mark.parametrize("text", ["", ".", "0", "-4", "41,2", "1.2345", "1e3", "1.2.3", "4_1", "nan", "1000000"])
def test_anything_else_is_refused(text):
    address = Address([("board", PAIR), ("beat", text)])
    assert "is not a time in seconds" in str(address.error)
    assert (address.faulty, address.challenge()) == (("beat",), "")


def test_it_needs_a_board():
    assert str(Address([("level", "expert"), ("beat", "9")]).error) == "beat needs a board to go with it."


def test_the_times_are_compared():
    tab = Tab(Storage())
    save = begun(tab)
    tab.win(save)
    assert [challenge_words(save.session, beat_ms, False) for beat_ms in (1200, 200, 150)] == [
        "You beat the challenge by 1.000 s!",
        "Level with the challenge.",
        "0.050 s slower than the challenge.",
    ]
    assert challenge_words(save.session, 1200, True) == "1.000 s " + VOID


def test_a_quick_loss_beats_nothing():
    tab = Tab(Storage())
    save = begun(tab)
    tab.lose(save)
    assert challenge_words(save.session, 9000, False) == "The challenge stands."


@pytest.mark.parametrize("kind", ["", "assist", "undo", "again"])
def test_help_and_a_second_try_outlast_a_reload(kind):
    tab = Tab(Storage())
    save = begun(tab)
    if kind == "again":
        save = Save(tab.saves, save.session.again())
    elif kind:
        getattr(save.session, kind)()
    tab.move(save, OPEN, 0)
    save = tab.saves.open(save.name)
    tab.win(save)
    assert challenge_words(save.session, 9000, False).endswith(VOID) == bool(kind)


def test_a_board_is_known_from_the_history():
    tab, seen = Tab(Storage()), []
    for board in (PAIR, "00000/11211/.*.*.", PAIR):
        save = begun(tab, board)
        (row,) = tab.win(save)
        seen.append(finish(was_played_before(tab.saves.store, save.session.game.board, row)))
    assert seen == [False, False, True]
