"""A board that the player may have seen never counts as a fresh one."""

from engine.core.record import MARK, OPEN
from engine.core.work import finish
from engine.formats.boards.board_text import read_board
from engine.play.input.cursor import next_number
from engine.play.session.session import daily_session, given_session
from engine.play.storage.saves import Save
from engine.play.study.loss import judge_loss
from engine.play.words import welcome
from tests.support.device import Storage, Tab

BOARD = "*...*/...*./S..../....*"
START = 10


def daily_in(tab):
    return Save(tab.saves, daily_session(read_board(BOARD), "2026-12-25", False, tab.clock))


def test_help_on_a_daily_puzzle_outlasts_a_reload_before_the_first_move_and_after_undoing_it():
    for undone in (False, True):
        storage = Storage()
        tab = Tab(storage)
        save = daily_in(tab)
        assert not save.write()
        if undone:
            tab.move(save, OPEN, START)
            save.session.undo()
        else:
            save.session.assist()
        save.write()
        later = Tab(storage)
        back = later.saves.resume("daily 2026-12-25")
        assert (back.session.state(), back.session.game.record.assisted) == ("ready", True)


def test_the_first_try_at_a_daily_puzzle_is_not_used_up_by_leaving_it():
    storage = Storage()
    tab = Tab(storage)
    save = daily_in(tab)
    tab.move(save, OPEN, START)
    save.discard()
    tab.saves.forget_discarded()
    assert tab.archive() == []
    later = Tab(storage)
    (row,) = later.win(later.saves.resume("daily 2026-12-25"))
    assert (row["outcome"], row["assisted"]) == ("won", 0)


def test_a_daily_puzzle_that_was_already_open_in_another_tab_is_a_second_try():
    storage = Storage()
    one, two = Tab(storage), Tab(storage)
    first, second = daily_in(one), daily_in(two)
    one.move(first, OPEN, START)
    two.move(second, OPEN, START)
    one.lose(first)
    two.win(second)
    assert [(row["outcome"], row["assisted"]) for row in one.rows()] == [("lost", 0), ("won", 1)]


def test_flags_set_before_the_first_move_are_kept_but_make_no_result():
    tab = Tab(Storage())
    save = Save(tab.saves, given_session(read_board(BOARD), tab.clock))
    tab.move(save, MARK, 0)
    assert tab.saves.resume(save.session.slot).session.game.flags == 1
    save.discard()
    tab.saves.forget_discarded()
    assert tab.archive() == list(tab.saves.given_up()) == list(tab.saves.in_progress()) == []


def test_a_stale_copy_in_another_tab_is_not_abandoned_and_wins_only_as_assisted():
    storage = Storage()
    one, two, three = Tab(storage), Tab(storage), Tab(storage)
    save = one.start()
    stale, played_on = two.saves.resume(""), three.saves.resume("")
    one.lose(save)
    assert not stale.discard()
    three.win(played_on)
    assert [(row["outcome"], row["assisted"]) for row in one.rows()] == [("lost", 0), ("won", 1)]


def test_the_marked_start_is_named_reached_by_a_key_and_given_after_a_loss():
    session = given_session(read_board(BOARD), lambda: 0)
    assert "row 3, column 1" in welcome(session)
    assert next_number(session.game, 0) == 10
    session.play(OPEN, 0)
    assert finish(judge_loss(session.game)).missed == 10


def test_leaving_a_daily_puzzle_that_was_played_before_untouched_adds_no_result():
    tab = Tab(Storage())
    first = daily_in(tab)
    tab.move(first, OPEN, START)
    assert tab.win(first)
    Save(tab.saves, first.session.again()).discard()
    assert tab.archive() == list(tab.saves.given_up()) == list(tab.saves.in_progress()) == []


def test_a_daily_puzzle_takes_no_move_off_its_ring_until_that_is_open():
    session = daily_in(Tab(Storage())).session
    assert (session.play(OPEN, 0), session.play(MARK, 0), session.game.record.moves) == ([], [], [])
    assert session.play(OPEN, START)
    assert session.play(MARK, 0) == [0]


def test_a_first_try_that_ends_after_a_second_sets_no_best_time():
    storage = Storage()
    one, two = Tab(storage), Tab(storage)
    first, second = daily_in(one), daily_in(two)
    one.move(first, OPEN, START)
    two.move(second, OPEN, START)
    two.lose(second)
    one.win(first)
    assert [(row["outcome"], row["assisted"]) for row in one.rows()] == [("won", 1), ("lost", 1)]
    assert not any(any(group["best"].values()) for group in one.summary().groups.values())
