import json
from pathlib import Path
from random import Random

import pytest

from engine.core.errors import InputError
from engine.core.fragment import SIDES
from engine.core.game import Game
from engine.core.record import Record
from engine.formats.boards.board_text import write_board
from engine.formats.boards.mine import read_position, write_position
from engine.play.faces import Faces
from engine.play.storage.drafts import Drafts
from engine.play.study.draft import Draft, drawing_of
from tests.support.device import Storage, Tab
from tests.support.interpreters import INTERPRETERS, run_script


def drawn(kind, *strokes):
    draft = Draft(kind)
    draft.resize(3, 2)
    for stroke in strokes:
        draft.paint(*stroke)
    return draft


def drafts_in(storage):
    return Drafts(Tab(storage).store)


def test_each_tool_replaces_what_cannot_lie_with_it():
    draft = drawn("classic", ("1", 0), ("1", 1), ("open", 1), ("start", 2), ("start", 5), ("1", 3), ("flag", 3))
    assert write_board(draft.board()) == "*2./F.S"
    draft.paint("1", 5)
    draft.paint("1", 0, False)
    draft.paint("erase", 3)
    assert write_board(draft.board()) == ".1./..*"


def test_an_xmas_item_can_be_dug():
    assert write_board(drawn("xmas", ("1", 0), ("2", 1), ("3", 2), ("open", 1)).board()) == "*QG/..."


@pytest.mark.parametrize(
    ("kind", "strokes", "cause"),
    [
        ("xmas", [("1", 0)], "nothing to find"),
        ("classic", [("1", cell) for cell in range(6)], "needs an empty cell"),
        ("classic", [("open", cell) for cell in range(6)], "nothing left to open"),
    ],
)
def test_an_unplayable_board_says_why(kind, strokes, cause):
    with pytest.raises(InputError, match=cause):
        drawn(kind, *strokes).board()


@pytest.mark.parametrize(
    ("kind", "tools"), [("classic", "1 open start flag erase"), ("xmas", "1 2 3 open start erase")]
)
def test_after_any_strokes_it_looks_like_the_board_that_it_makes(kind, tools):
    draft, chance = Draft(kind), Random(3)
    draft.paint(str(len(draft.rules.kinds)), 80)
    faces = Faces(draft.field)
    faces.peek = True
    for _ in range(300):
        before = [faces.of(cell) for cell in range(81)]
        changed = draft.paint(chance.choice(tools.split()), chance.randrange(80), chance.random() < 0.8)
        real = Faces(Game(Record(draft.board())))
        real.peek = True
        after = [real.of(cell) for cell in range(81)]
        assert [faces.of(cell) for cell in range(81)] == after
        assert (draft.field.mines_left(), draft.field.opened) == (real.field.mines_left(), real.field.opened)
        assert {cell for cell in range(81) if before[cell] != after[cell]} <= set(changed)


def test_resizing_keeps_the_corner_and_undo_brings_back_the_rest():
    draft = drawn("classic", ("1", 0), ("1", 2), ("start", 4))
    draft.resize(2, 3)
    assert write_board(draft.board()) == "*./.S/.."
    with pytest.raises(InputError, match="20,000"):
        draft.resize(200, 200)
    draft.clear()
    draft.undo()
    draft.undo()
    assert write_board(draft.board()) == "*.*/.S."


def test_a_position_holds_numbers_flags_and_a_count_of_mines():
    draft = drawn("position", ("0", 0), ("2", 1), ("3", 2), ("flag", 2), ("1", 3), ("erase", 3))
    draft.set_bounds((), (2,))
    text = "3x2x2\n02F\nHHH\n"
    assert write_position(draft.content()) == text
    assert drawing_of(read_position(text)) == draft.drawing()


def test_each_kind_is_kept_between_visits():
    storage = Storage()
    drafts = drafts_in(storage)
    drawings = {}
    for kind in ("classic", "position", "xmas"):
        drafts.turn_to(kind)
        drafts.current.paint("1", len(kind))
        drafts.save()
        drawings[kind] = drafts.current.drawing()
    later = drafts_in(storage)
    assert later.current.kind == "xmas"
    for kind, drawing in drawings.items():
        later.turn_to(kind)
        assert later.current.drawing() == drawing


@pytest.mark.parametrize(
    "damage",
    [
        *({"width": 0}, {"height": "9"}, {"values": "zz"}, {"cover": 4}, {"values": "07" * 81}, {"start": 81}),
        *({"mines": "9"}, {"cut": ["top"]}, {"cut": ["up"]}, {"cut": None}),
    ],
)
def test_a_damaged_draft_is_set_aside(damage):
    storage = Storage()
    drafts_in(storage).save()
    key = "editor:classic"
    damaged = storage.content[key] = json.dumps(json.loads(storage.content[key]) | damage)
    drafts = drafts_in(storage)
    drafts.save()
    assert drafts.current.drawing() == Draft("classic").drawing()
    assert damaged in storage.content.values()


def test_a_tab_takes_in_what_another_saved_and_can_undo_that():
    storage = Storage()
    first, second = drafts_in(storage), drafts_in(storage)
    first.current.paint("1", 0)
    first.current.goal, first.current.prompt = "mines", "Where?"
    first.save()
    assert (first.catch_up(), second.catch_up(), second.catch_up()) == (False, True, False)
    assert (second.current.goal, second.current.prompt) == ("mines", "Where?")
    second.current.clear()
    second.save()
    first.catch_up()
    assert not first.current.has("1", 0)
    first.current.undo()
    assert first.current.has("1", 0)


def test_a_draft_of_release_1_opens_whole():
    fields = {"version": 1, "width": 3, "height": 1, "start": 2, "mines": 1, "values": "010000", "cover": "020100"}
    draft = drafts_in(Storage({"editor:classic": json.dumps(fields)})).current
    assert (write_board(draft.board()), draft.goal, draft.can_undo()) == ("F1S/", "", False)


@pytest.mark.parametrize("sizes", [[(2, 2)], [(3, 1)], [(1, 1), (5, 1), (1, 4)], [(255, 1), (1, 255)]])
@pytest.mark.parametrize("kind", ["classic", "position"])
def test_a_smaller_size_and_back_loses_nothing(kind, sizes):
    draft = drawn(kind, ("1", 2), ("1", 3), ("flag", 4), ("start" if kind == "classic" else "2", 5))
    draft.set_bounds((), (4,))
    before = draft.drawing()
    for size in [*sizes, (3, 2)]:
        draft.resize(*size)
    assert draft.drawing() == before


def test_what_is_drawn_at_a_smaller_size_stays_when_the_rest_comes_back():
    draft = drawn("classic", ("1", 0), ("1", 2), ("start", 5))
    draft.resize(2, 2)
    draft.paint("erase", 0)
    draft.paint("start", 1)
    draft.set_bounds((), (1,))
    draft.resize(3, 2)
    assert (write_board(draft.board()), draft.mines) == (".S*/...", 1)
    draft.paint("start", 1, False)
    draft.resize(4, 2)
    assert write_board(draft.board()) == "..*./...."


def test_clear_empties_what_was_cut_off_too_and_undo_brings_it_back():
    draft = drawn("classic", ("1", 0), ("1", 2))
    draft.resize(2, 2)
    draft.clear()
    draft.resize(3, 2)
    assert write_board(draft.board()) == ".../..."
    draft.undo()
    draft.undo()
    draft.resize(3, 2)
    assert write_board(draft.board()) == "*.*/..."


def test_a_position_begins_knowing_no_wall_and_no_total():
    position = Draft("position").content()
    assert (position.grid.cut, position.totals) == (SIDES, ())


def test_a_cut_drops_the_total_for_good_and_outlasts_every_other_change():
    draft = drawn("position", ("1", 0))
    draft.set_bounds((), (4,))
    draft.resize(2, 2)
    draft.set_bounds(("left",), (3,))
    draft.resize(4, 4)
    draft.clear()
    assert (draft.content().grid.cut, draft.content().totals) == (("left",), ())
    assert drawing_of(draft.content()) == draft.drawing()
    for _ in range(3):
        draft.undo()
    assert (draft.content().grid.cut, draft.content().totals) == ((), (3,))


REOPEN_DRAFTS = """
import json
from engine.play.storage.drafts import Drafts
from tests.support.device import Storage, Tab

opened = []
for version in (1, 2):
    storage = Storage(json.loads(open(DATA + "/drafts-%d.json" % version).read()))
    for _visit in range(2):
        drafts = Drafts(Tab(storage).store)
        position = drafts.current.content()
        opened.append([repr(position), position.grid.cut, position.totals, drafts.current.goal])
        drafts.save()
print(json.dumps(opened))
"""


@pytest.mark.parametrize("interpreter", INTERPRETERS)
def test_a_position_of_each_version_opens_whole_and_is_saved_so(interpreter):
    files = [Path(__file__).parent / f"fixtures/drafts-{version}.json" for version in (1, 2)]
    whole, fragment = ["F??\n121", [], [2], "safe"], ["F??\n121", ["top", "left"], [], "safe"]
    assert run_script(interpreter, REOPEN_DRAFTS, files) == [whole, whole, fragment, fragment]
