"""What each version stored opens whole, and the migration loses nothing and undoes nothing, whenever it is killed."""

import json
from pathlib import Path

import pytest

from engine.core.errors import InputError
from engine.core.record import MARK, OPEN
from engine.core.work import finish
from engine.play.storage.erasing import erase
from engine.play.storage.migration import Migration, old_games
from engine.play.storage.store import aside_key
from tests.support.device import Storage, Tab
from tests.support.interpreters import INTERPRETERS, run_script
from tests.support.old_storage import OldStorage, migrate

FIXTURES = Path(__file__).parent / "fixtures"
VERSIONS = (1, 2, 3)
GAME, SLOT = "game:v00000034", "deal deal=random level=mini"  # the game under way in storage-2
SHARD, LOOSE = "results:v00000026:v00000003:1eeeefd1ec", "result:v00000029"
OPEN_FIXTURES = """
import json
from engine.core.game import Game
from engine.core.work import finish
from engine.play.learn.progress import DONE, PRACTISED, STREAK, Progress
from engine.play.storage.drafts import Drafts
from engine.play.storage.replays import read_replay
from engine.play.storage.result_rows import FIRST_COLUMNS
from engine.play.storage.saves import read_game
from engine.play.storage.settings import Settings
from tests.support.device import Storage, Tab
from tests.support.old_storage import upgraded_tab
from tests.support.pictures import picture

def whole(tab):
    rows, draft = tab.rows(), Drafts(tab.store).current
    games = [finish(read_game(tab.store.read("game:" + name), tab.clock)) for name, _head in tab.saves.heads()]
    replays = [finish(read_replay(tab.store, row["id"])) for row in rows]
    return {
        "results": [[row[name] for name in FIRST_COLUMNS[3:]] for row in rows],
        "added": [[row["logic"], row["auto_flagged"], row["zini"]] for row in rows],
        "replays": [Game(replay).time_ms for replay in replays],
        "tracks": [list(replay.track.events) for replay in replays if replay.track],
        "games": [[game.slot, game.elapsed_ms(), game.game.cursor, picture(game.game)] for game in games],
        "draft": list(draft.drawing()[2]),
        "documents": [json.loads(tab.store.read(key)) for key in tab.store.keys("draft:")],
        "task": [draft.goal, draft.prompt],
        "progress": [Progress(tab.store).table(name) for name in (DONE, STREAK, PRACTISED)],
        "theme": Settings(tab.store).theme,
        "wins": sum(group["wins"] for group in tab.summary().groups.values()),
        "csv": ",".join(tab.csv().split("\\r\\n")[1].split(",")[:21]),  # later columns come after these
    }

opened = []
for version in VERSIONS:
    records = json.loads(open(DATA + "/storage-%d.json" % version).read())
    stored = upgraded_tab(records) if version < 3 else Tab(Storage(records, "w"))
    imported, again = Tab(Storage()), Tab(Storage())
    imported.take(open(DATA + "/export-%d.json" % version).read())
    again.take(stored.export())
    opened.append([whole(stored), whole(imported), whole(again)])
print(json.dumps([opened, stored.win(stored.start())[0]["zini"]]))
"""
KILL_AT_EVERY_STEP = """
import json
from tests.support.device import Storage
from tests.support.old_storage import OldStorage, migrate, outcomes_of_kills

verdicts = []

def kill_each():
    for version in (1, 2):
        stored = json.loads(open(DATA + "/storage-%d.json" % version).read())
        stored.update({"surefoot:result:x": "{", "surefoot:aside:editor:0": "[", "surefoot:retry:x": "1AA"})
        whole = Storage()
        migrate(OldStorage(stored), whole)
        for outcome in outcomes_of_kills(stored):
            verdicts.append(outcome == (whole.content, {}))
            yield
    print(json.dumps(verdicts))

steps = kill_each()
"""


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


@pytest.fixture
def old():
    return OldStorage(fixture("storage-2"))


@pytest.fixture
def storage():
    return Storage(name="w")


def changed(text, **fields):
    return json.dumps(json.loads(text) | fields)


def head_after(old, *cells):
    """The head that an old tab writes once it has flagged these cells."""
    moves = json.loads(old.read(GAME))["moves"] + [[3500, MARK, cell] for cell in cells]
    return changed(old.read(GAME), moves=moves, touched=f"v0000008{len(cells)}")


def last_cells(tab):
    """The last cell played in each game in progress, and whether the game is assisted."""
    records = [save.session.game.record for save in tab.saves.in_progress()]
    return sorted((record.moves[-1][2], record.assisted) for record in records)


@pytest.mark.parametrize("interpreter", INTERPRETERS)
def test_what_each_version_stored_and_exported_opens_whole_and_play_goes_on(interpreter):
    files = [FIXTURES / f"{kind}-{version}.json" for kind in ("storage", "export") for version in VERSIONS]
    opened, zini = run_script(interpreter, f"VERSIONS = {VERSIONS}" + OPEN_FIXTURES, files)
    assert opened == [[fixture(f"content-{version}")] * 3 for version in (1, 2, 2)]
    assert zini == 13


@pytest.mark.parametrize("interpreter", INTERPRETERS)
def test_a_kill_at_any_step_changes_nothing_in_the_end(interpreter):
    verdicts = run_script(interpreter, KILL_AT_EVERY_STEP, [FIXTURES / "storage-1.json", FIXTURES / "storage-2.json"])
    assert len(verdicts) > 80
    assert all(verdicts)


def test_release_1_as_played_moves_whole_and_its_export_adds_nothing(storage):
    played = fixture("played-1")
    old = OldStorage(played["storage"])
    replays = {key: old.read(key) for key in old.keys("replay:")}
    tab = migrate(old, storage)
    assert (len(tab.rows()), len(last_cells(tab)), len(tab.summary().groups)) == (107, 3, 8)
    assert {key: storage.content[key] for key in storage.under("replay:")} == replays
    assert (storage.under("aside:"), list(old.content)) == ([], ["written"])
    storage.content["settings"] = played["storage"]["surefoot:settings"]
    before = dict(storage.content)
    tab.take(played["export"])
    assert storage.content == before


def test_the_game_under_way_is_moved_without_reading_the_history(old, storage):
    tab, read, keys = Tab(storage), old.read, []
    old.read = lambda key: keys.append(key) or read(key)
    finish(Migration(old, tab.history).move_games())
    assert tab.saves.resume(SLOT).session.game.cursor == 36
    assert not [key for key in keys if key.startswith(("result", "link:", "track:"))]


def test_progress_grows_to_the_whole(old, storage):
    migration = Migration(old, Tab(storage).history)
    shares = [migration.share for _step in migration.move_history()] + [migration.share]
    assert (shares, shares[0], shares[-1]) == (sorted(shares), 0, 1)
    assert len(set(shares)) > 2


def test_notes_retries_and_what_was_set_aside_are_moved(old, storage):
    notes = {"discarded": "v1", "streak": "3 2026-12-26", "first-tries": "2026-12-25=v1", "retry:v1": "1AA"}
    old.content |= notes | {"aside:game:v2:0": "{", "aside:game:v2:1": "[", "summary": "release 1's cache"}
    migrate(old, storage)
    assert storage.content.items() >= (notes | {aside_key("game:v2", text): text for text in "{["}).items()
    assert old.content == {}


def test_keys_that_come_back_undo_nothing(old, storage):
    old.content |= {"discarded": "v1", "retry:v1": "1AA", "first-tries": "2026-12-25=v1"}
    on_disk = dict(old.content)
    tab = migrate(old, storage)
    assert tab.lose(tab.saves.resume(SLOT))
    finish(erase(tab.history))
    tab.store.change({"discarded": "", "draft:bot": '{"source":"newer","version":1}'})
    before = dict(storage.content)
    earlier_head = changed(on_disk[GAME], moves=[], touched="v00000066")
    for old.content in (dict(on_disk), on_disk | {GAME: earlier_head}):
        migrate(old, storage)
        assert (storage.content, old.content) == (before, {})


def test_a_key_that_changes_while_it_is_moved_stays_for_the_next_run(old, storage):
    head, commit = head_after(old, 48), storage.commit

    def commit_as_an_old_tab_writes(*request):
        commit(*request)
        old.content[GAME] = head

    storage.commit = commit_as_an_old_tab_writes
    migrate(old, storage)
    assert old.keys("") == [GAME, "moves:v00000034:0", "moves:v00000034:board"]
    del storage.commit
    assert (last_cells(migrate(old, storage)), old.content) == ([(48, False)], {})


@pytest.mark.parametrize(
    ("here", "there", "games"),
    [
        ((), (48,), [(48, False)]),
        ((48,), (48, 47), [(47, False)]),
        ((48, 47), (48,), [(47, False)]),
        ((48,), (), [(48, False)]),
        ((48,), (47,), [(47, True), (48, False)]),
    ],
)
def test_a_later_head_finds_its_moved_parts_and_overwrites_no_move(old, storage, here, there, games):
    head = head_after(old, *there)
    tab = migrate(old, storage)
    save = tab.saves.resume(SLOT)
    for cell in here:
        tab.move(save, MARK, cell, after_ms=0)
    old.content[GAME] = head
    assert (last_cells(migrate(old, storage)), old.content) == (games, {})


def test_a_head_that_comes_after_its_parts_is_joined_to_them(old, storage):
    head = old.content.pop(GAME)
    assert last_cells(migrate(old, storage)) == []
    old.content[GAME] = head
    assert last_cells(migrate(old, storage)) == [(49, False)]


def test_a_game_that_had_ended_unrecorded_becomes_a_result(old, storage):
    moves = json.loads(old.read(GAME))["moves"] + [[4000, OPEN, 8]]
    old.content[GAME] = changed(old.read(GAME), moves=moves, ended="lost")
    assert [(row["id"], row["outcome"]) for row in migrate(old, storage).archive()] == [("v00000034", "lost")]


def test_later_results_replays_drafts_and_progress_of_an_old_tab_are_picked_up(old, storage):
    later = {key: old.content.pop(key) for key in (LOOSE, "link:v00000029", "link:v00000003", "track:v00000003")}
    later |= {key: changed(old.read(key), prompt="old tab") for key in ("draft:bot", "editor:classic")}
    later |= {"progress:lessons": '{"done":{"flags":1},"version":1}', "first-tries": "2026-12-25=v1 2026-12-26=v2"}
    tab = migrate(old, storage)
    mine = changed(storage.content["draft:bot"], source="mine")
    tab.store.change({"draft:bot": mine, "first-tries": "2026-12-25=w1", "retry:v1": "1AA"})
    old.content = later | {"retry:v1": "1AAlonger"}
    assert len(migrate(old, storage).rows()) == 3
    expected = {
        "replay:v00000029": later["link:v00000029"],
        "replay:v00000003": later["link:v00000003"],
        "track:v00000003": later["track:v00000003"],
        "retry:v1": "1AAlonger",
        "editor:classic": later["editor:classic"],
        "draft:bot": mine,
        aside_key("draft:bot", later["draft:bot"]): later["draft:bot"],
        "first-tries": "2026-12-25=w1 2026-12-26=v2",
    }
    assert {key: storage.content.get(key) for key in expected} == expected
    assert tab.store.read_json("progress:lessons", 1)["done"] == {"mines": 1, "flags": 1}


def test_a_result_that_is_also_there_as_abandoned_keeps_its_replay(old, storage):
    link = old.read("link:v00000029")
    old.content["results:v00000029:v00000029:0"] = old.read(LOOSE).replace('"won"', '"abandoned"')
    assert migrate(old, storage).rows()[-1]["outcome"] == "won"
    assert storage.content["replay:v00000029"] == link


@pytest.mark.parametrize(
    "damage", ["{", "[]", "null", '{"version":"2"}', '{"version":0}', "[" * 5000], ids=lambda text: text[:13]
)
@pytest.mark.parametrize(
    ("key", "along"),
    [
        (GAME, ["moves:v00000034:0", "moves:v00000034:board"]),
        ("moves:v00000034:0", [GAME, "moves:v00000034:board"]),
        (SHARD, ["link:v00000003", "link:v00000026", "track:v00000003"]),
        ("progress:lessons", []),
        ("draft:bot", []),
    ],
)
def test_damaged_data_is_set_aside_with_what_belongs_to_it(old, storage, key, along, damage):
    old.content[key] = damage
    aside = {aside_key(name, old.read(name)): old.read(name) for name in [key, *along]}
    migrate(old, storage)
    assert ({name: storage.content[name] for name in storage.under("aside:")}, old.content) == (aside, {})


def test_newer_and_unknown_data_is_left_alone(old, storage):
    old.content |= {key: changed(old.read(key), version=9) for key in (GAME, LOOSE, "draft:bot")} | {"to-come": "1"}
    left = [GAME, LOOSE, "draft:bot", "to-come", "link:v00000029", *old.keys("moves:")]
    expected = {key: old.read(key) for key in left}
    assert list(old_games(old.content)) == []
    assert len(migrate(old, storage).rows()) == 2
    assert (old.content, storage.under("aside:")) == (expected, [])


def test_old_keys_stay_while_the_database_has_no_room_for_them():
    stored, whole = fixture("storage-2"), Storage()
    migrate(OldStorage(stored), whole)
    for room in range(0, sum(map(len, whole.content.values())), 100):
        old, storage = OldStorage(stored), Storage()
        storage.room = room
        with pytest.raises(InputError):
            migrate(old, storage)
        assert room or old.content == OldStorage(stored).content
        storage.room = 10**9
        migrate(old, storage)
        assert (storage.content, old.content) == (whole.content, {})
