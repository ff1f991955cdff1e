import json
from itertools import islice

import pytest

from engine.core.deal import deal_random
from engine.core.grid import OUTSIDE
from engine.core.record import MARK, OPEN
from engine.core.work import finish
from engine.formats.boards.board_text import read_board
from engine.play.session.options import read_setup
from engine.play.session.session import dealt_session, given_session
from engine.play.storage.saves import Save
from engine.play.storage.settings import Settings
from engine.play.storage.store import NEWER, compact
from tests.support.device import Storage, Tab, random_results, tab_with
from tests.support.pictures import picture


def flag_often(tab, save, times):
    for _ in range(times):
        tab.move(save, MARK, save.session.game.layout.rfind(b"\1"))


@pytest.mark.parametrize("options", [{"level": "expert"}, {"level": "hard"}, {"width": "20", "mines": "30-40"}])
@pytest.mark.parametrize("moves", [0, 31, 32, 101])
def test_a_game_comes_back_paused_with_its_moves_and_its_clock(options, moves):
    storage = Storage()
    tab = Tab(storage)
    save = tab.start(**options)
    flag_often(tab, save, moves)
    tab.clock.ms += 777
    save.write()
    back = Tab(storage).saves.resume(save.session.slot).session
    assert (back.state(), back.elapsed_ms()) == ("paused", 100 * moves + 777)
    assert (back.game.record.moves, picture(back.game)) == (save.session.game.record.moves, picture(save.session.game))
    assert (back.setup.level, back.game.record.assisted) == (save.session.setup.level, False)


def test_only_its_own_slot_or_a_bare_address_resumes_a_game():
    tab = Tab(Storage())
    expert, mini = tab.start(level="expert"), tab.start(level="mini")
    assert tab.saves.resume(expert.session.slot).session.setup.level == "expert"
    assert tab.saves.resume("deal level=intermediate") is None
    assert tab.saves.resume("").session.setup.level == "mini"
    mini.session.slot = "board of a lesson"
    mini.write()
    assert tab.saves.resume("").session.setup.level == "expert"


def test_a_move_in_a_long_game_encodes_only_itself(monkeypatch):
    tab, encoded = Tab(Storage()), []
    save = tab.start(level="expert")
    flag_often(tab, save, 500)
    monkeypatch.setattr("engine.play.storage.saves.compact", lambda value: encoded.append(value) or compact(value))
    flag_often(tab, save, 1)
    assert encoded[0] == save.session.game.record.moves[-1:]
    assert len(encoded) == 2  # the other is the board


def test_moves_made_in_place_of_undone_ones_are_saved():
    storage = Storage()
    tab = Tab(storage)
    save = tab.start()
    flag_often(tab, save, 32)
    for _ in range(3):
        save.session.undo()
    for _ in range(4):
        save.session.play(MARK, 80)
    save.write()
    back = Tab(storage).saves.resume("").session
    assert (back.game.record.moves, back.game.record.assisted) == (save.session.game.record.moves, True)


def test_a_finished_game_does_not_come_back_and_is_recorded_even_if_the_page_closed_at_once():
    storage = Storage()
    tab = Tab(storage)
    save = tab.start()
    tab.move(save, OPEN, save.session.game.layout.find(b"\1"))
    later = Tab(storage)
    assert later.saves.resume("") is None
    assert [row["outcome"] for row in later.archive()] == ["lost"]
    assert later.archive() == []
    assert storage.keys("game:") == []


def test_lose_undo_lose_undo_reload_win_leaves_one_loss():
    storage = Storage()
    tab = Tab(storage)
    save = tab.start()
    for _ in range(2):
        tab.lose(save)
        save.session.undo()
        save.write()
    later = Tab(storage)
    later.win(later.saves.resume(""))
    assert [(row["outcome"], row["assisted"]) for row in later.rows()] == [("lost", 0), ("won", 1)]


def test_two_tabs_in_one_game_lose_nothing():
    storage = Storage()
    one, two = Tab(storage), Tab(storage)
    first = one.start()
    flag_often(one, first, 40)
    second = two.saves.resume("")
    two.move(second, MARK, 80)
    one.move(first, MARK, 79)
    kept = [save.session.game.record.moves[-1][2] for save in one.saves.in_progress()]
    assert sorted(kept) == [79, 80]
    one.lose(first)
    two.lose(second)
    assert len(Tab(storage).rows()) == 2


def test_a_practice_game_leaves_no_result():
    tab = Tab(Storage())
    save = tab.start()
    save.session.recorded = False
    assert tab.win(save) == tab.rows() == []


def test_no_game_in_progress_is_abandoned_and_resuming_one_reads_no_other(monkeypatch):
    storage = Storage()
    tab = Tab(storage)
    names = [tab.start(str(seed)).name for seed in range(200)]
    assert (tab.archive(), len(tab.saves.heads())) == ([], 200)
    read = []
    monkeypatch.setattr(storage, "first_line", lambda key: storage.content[key].split("\n")[0])
    monkeypatch.setattr(storage, "read", lambda key: read.append(key) or storage.content[key])
    assert Tab(storage).saves.resume("").name == names[-1]
    assert read == ["game:" + names[-1]]


@pytest.mark.parametrize("room", [0, 300, 900, 1500])
def test_full_storage_stops_nothing_keeps_a_notice_up_and_leaves_no_broken_game(room):
    storage = Storage()
    storage.room = room
    tab = Tab(storage)
    save = tab.start()
    flag_often(tab, save, 200)
    assert tab.notices == [True]
    copy = Storage(storage.content)
    back = Tab(copy).saves.resume("")
    moves = back.session.game.record.moves if back else []
    assert moves == save.session.game.record.moves[: len(moves)]
    assert copy.under("aside:") == []
    tab.win(save)
    assert [(row["outcome"], row["assisted"]) for row in tab.rows()] == [("won", 0)]
    storage.room = 10**9
    tab.store.retry()
    assert (tab.notices[-1], Tab(storage).rows(), storage.keys("game:")) == (False, tab.rows(), [])


@pytest.mark.parametrize(
    "damage", ["{", "", "null", "[]", '{"version":1}', '{"version":3}', '{"version":"1"}', "[[1,9,1]]", "[" * 5000]
)
@pytest.mark.parametrize("line", range(3))
def test_a_damaged_game_is_set_aside_and_never_overwritten(line, damage):
    storage = Storage()
    tab = Tab(storage)
    save = tab.start()
    lines = storage.content["game:" + save.name].split("\n")
    lines[line] = "[0]" if (line, damage) == (2, "[]") else damage  # a game may have no moves
    damaged = storage.content["game:" + save.name] = "\n".join(lines)
    later = Tab(storage)
    assert later.saves.resume("") is None
    later.win(later.start())
    assert [storage.content[key] for key in storage.under("aside:")] == [damaged]
    assert len(later.rows()) == 1


def test_data_from_a_newer_release_stays_where_it_is():
    newer = json.dumps({"version": 99, "theme": "dark", "rows": "anything"})
    content = dict.fromkeys(("settings", "game:a", "result:a"), newer)
    storage = Storage(content)
    tab = Tab(storage)
    settings = Settings(tab.store)
    assert settings.theme == "auto"
    settings.change("theme", "retro")
    assert tab.saves.resume("") is None
    tab.win(tab.start())
    assert len(tab.rows()) == 1
    assert content.items() <= storage.content.items()


def test_each_cause_of_not_saving_is_named_once():
    storage = Storage({"settings": json.dumps({"version": 2})})
    tab = Tab(storage)
    settings = Settings(tab.store)
    settings.change("theme", "retro")
    settings.change("theme", "dark")
    assert tab.warnings == [NEWER]
    storage.room = 0
    tab.win(tab.start())
    assert (tab.warnings, tab.notices) == ([NEWER], [True])


def test_damaged_data_with_no_room_for_a_copy_stays_where_it_is():
    storage = Storage({"settings": "{damaged" * 20})
    storage.room = 170
    Settings(Tab(storage).store).change("muted", True)
    assert storage.content == {"settings": "{damaged" * 20}


def test_settings_have_a_version_and_two_tabs_keep_each_others_changes():
    storage = Storage()
    one, two = Settings(Tab(storage).store), Settings(Tab(storage).store)
    one.change("theme", "dark")
    two.change("hold_ms", 500)
    assert json.loads(storage.content["settings"]) == {"version": 1, "theme": "dark", "hold_ms": 500}


def test_a_stored_setting_that_makes_no_sense_is_passed_over():
    stored = {"version": 1, "theme": "pink", "hold_ms": "long", "muted": True, "last_game": {"level": 3}}
    settings = Settings(Tab(Storage({"settings": json.dumps(stored)})).store)
    assert (settings.theme, settings.hold_ms, settings.muted, settings.last_game) == ("auto", 300, True, {})


def test_a_game_dealt_upright_comes_back_upright():
    tab = Tab(Storage())
    session = dealt_session(read_setup({"level": "expert"}, True), "a", tab.clock)
    session.deal(deal_random(session.game.board, 0, session.setup.first, "a"), 0)
    tab.move(Save(tab.saves, session), OPEN, 0)
    setup = tab.saves.resume("").session.setup
    assert (setup.level, setup.grid.width, setup.grid.height) == ("expert", 16, 30)


def test_given_flags_and_open_cells_and_a_click_off_the_board_come_back():
    tab = Tab(Storage())
    save = Save(tab.saves, given_session(read_board("F1.*./11..."), tab.clock))
    for cell in (2, OUTSIDE):
        tab.move(save, OPEN, cell)
    back = tab.saves.resume(save.session.slot).session.game
    assert (picture(back), back.left) == ("F11../11...", 2)


def test_the_game_played_last_is_resumed_and_not_the_one_begun_last():
    tab = Tab(Storage())
    expert = tab.start(level="expert")
    tab.start(level="mini")
    flag_often(tab, expert, 1)
    assert tab.saves.resume("").session.setup.level == "expert"


def test_a_first_move_that_was_undone_does_not_come_back():
    storage = Storage()
    save = Tab(storage).start()
    save.session.undo()
    save.write()
    back = Tab(storage).saves.resume("").session
    assert (back.state(), back.game.record.assisted) == ("ready", True)


def test_a_game_that_goes_on_after_a_loss_keeps_the_time_that_it_began():
    tab = Tab(Storage())
    save = tab.start()
    (loss,) = tab.lose(save)
    tab.saves.local_time = lambda: "2026-12-26 00:01"
    save.session.undo()
    (win,) = tab.win(save)
    assert win["began"] == loss["began"]


def test_once_there_is_room_again_what_was_kept_in_memory_gives_way():
    storage = Storage()
    store = Tab(storage).store
    for storage.room, text in ((0, "old"), (100, "new")):
        store.write("key", text)
    assert store.read("key") == "new"


def test_damage_to_one_key_twice_is_kept_twice():
    storage = Storage()
    store = Tab(storage).store
    for text in ("{first", "{second"):
        store.write("settings", text)
        store.read_json("settings", 1)
    assert sorted(storage.content[key] for key in storage.under("aside:")) == ["{first", "{second"]


def test_saving_resumes_once_there_is_room_again():
    storage = Storage()
    tab = Tab(storage)
    save = tab.start(level="expert")
    mines = [cell for cell, weight in enumerate(save.session.game.layout) if weight]
    for storage.room, cells in ((10**9, mines[:10]), (0, mines[10:80]), (10**9, mines[80:90])):
        for cell in cells:
            tab.move(save, MARK, cell)
    assert Tab(storage).saves.resume("").session.game.flags == 90


def test_a_result_that_found_no_room_is_stored_once_there_is_some():
    storage = Storage()
    tab = Tab(storage)
    save = tab.start()
    storage.room = 0
    (row,) = tab.win(save)
    storage.room = 10**9
    tab.start("b")
    assert Tab(storage).rows() == [row]
    assert storage.under("replay:")


def test_undo_takes_back_an_abandoned_result_at_any_moment_of_its_recording():
    for slices in range(0, 260, 20):
        tab = tab_with(random_results(99))
        save = tab.start()
        save.discard()
        list(islice(tab.history.catch_up(), slices))
        save.restore()
        assert (len(tab.rows()), len(list(tab.saves.in_progress())), save.session.game.record.assisted) == (
            99,
            1,
            False,
        )


def test_undo_in_the_midst_of_recording_leaves_no_result():
    tab = Tab(Storage())
    save = tab.start()
    save.discard()
    recording = tab.history.catch_up()
    next(recording)
    save.restore()
    assert (finish(recording), tab.rows(), len(list(tab.saves.in_progress()))) == ([], [], 1)


def test_a_tab_that_only_stands_open_makes_no_copy_of_a_game():
    storage = Storage()
    one, two = Tab(storage), Tab(storage)
    save = one.start()
    idle = two.saves.resume("")
    flag_often(one, save, 1)
    assert (idle.write(), len(one.saves.heads())) == (False, 1)


@pytest.mark.parametrize("theirs", ["a move", "a loss"])
@pytest.mark.parametrize("ours", ["a move", "two moves", "a loss"])
def test_a_tab_that_has_not_heard_of_anothers_play_overwrites_nothing(theirs, ours):
    storage = Storage()
    one, two = Tab(storage), Tab(storage)
    first = one.start(level="expert")
    second = two.saves.resume("")
    mines = [cell for cell, weight in enumerate(first.session.game.layout) if weight]
    storage.slow = True
    one.move(first, MARK if theirs == "a move" else OPEN, mines[0])
    two.move(second, OPEN if ours == "a loss" else MARK, mines[1])
    if ours == "two moves":
        two.move(second, MARK, mines[2])
    storage.answer()
    saves = Tab(storage).saves
    kept = [finish(saves.load(key[len("game:") :])).game.record for key in storage.under("game:")]
    assert [(record.moves, record.assisted) for record in kept] == [
        (first.session.game.record.moves, False),
        (second.session.game.record.moves, True),
    ]


def test_moves_made_before_the_database_answers_are_one_unassisted_game():
    storage = Storage()
    storage.slow = True
    tab = Tab(storage)
    save = tab.start(level="expert")
    flag_often(tab, save, 3)
    storage.answer()
    (back,) = Tab(storage).saves.in_progress()
    assert (len(back.session.game.record.moves), back.session.game.record.assisted) == (4, False)


def test_a_save_goes_through_its_states():
    storage, holders = Storage(), {}
    one, two = Tab(storage, holders), Tab(storage, holders)
    first = one.start(level="expert")
    second = two.saves.resume("")
    second.ask_to_play()
    assert (Save(one.saves, first.session).state(), first.state(), second.state()) == ("new", "own", "watched")
    flag_often(two, second, 1)
    assert (first.state(), second.state()) == ("overtaken", "own")
    second.discard()
    assert second.state() == "shelved"
