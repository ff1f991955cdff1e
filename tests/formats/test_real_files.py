"""Real replays and boards, against values from other programs."""

import json

import pytest

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.measures import Measures
from engine.core.work import finish
from engine.formats.links.link import read_link, write_link
from engine.solver.inference.odds import odds
from tests.formats.describe import describe_paths, picked
from tests.formats.peer import our_figures, peer_figures
from tests.formats.samples import read, write
from tests.support.shared import SHARED, needs_shared

pytestmark = needs_shared
FILES = SHARED / "formats/files"
NOTES = ("note", "origin", "licence", "values_from", "source_repo", "source_commit", "source_git_blob")


@pytest.fixture(scope="module")
def expected():
    return json.loads((SHARED / "formats/expected.json").read_text())


@pytest.fixture(scope="module")
def replays(expected):
    return [read((FILES / name).read_bytes(), name) for name, values in expected.items() if values["outcome"]]


@pytest.mark.parametrize(("interpreter", "by_name"), [("cpython", True), ("cpython", False), ("micropython", False)])
def test_every_file_gives_its_values(expected, interpreter, by_name):
    found = describe_paths(interpreter, [FILES / name for name in expected], by_name)
    for name, values in expected.items():
        wanted = {key: value for key, value in values.items() if key not in NOTES}
        assert picked(found[name], wanted) == wanted, name


@pytest.mark.parametrize("interpreter", ["cpython", "micropython"])
def test_every_mvf_file_gives_its_values(interpreter):
    expected = json.loads((SHARED / "formats/mvf/expected.json").read_text())
    found = describe_paths(interpreter, [SHARED / "formats/mvf" / name for name in expected], by_name=False)
    for name, values in expected.items():
        wanted = {key: value for key, value in values.items() if key not in NOTES}
        assert picked(found[name], wanted) == wanted, name


def test_every_pasted_text_is_read_rightly_but_a_replay_of_two_boards():
    texts = [(SHARED / "formats" / name).read_text("utf-8") for name in ("pasted.jsonl", "pasted-2.jsonl")]
    for line in "".join(texts).splitlines():
        case = json.loads(line)
        if case["name"] == "rev7-two-boards.rawvf":
            with pytest.raises(InputError, match="second board"):
                read(case["text"])
            continue
        document = read(case["text"], mines=None if case.get("states_total", True) else case["mines"])
        if case["kind"] == "position":
            risks, width = finish(odds(document.position)), document.position.grid.width
            risks = [None if risk is None else pytest.approx(risk) for risk in risks]
            found = {"probabilities": [risks[left : left + width] for left in range(0, len(risks), width)]}
        else:
            game = Game(document.records[0])
            mines = [list(game.grid.place(cell)) for cell, weight in enumerate(game.layout) if weight]
            found = {"mine_cells": mines, "width": game.grid.width, "height": game.grid.height}
            found |= {"outcome": game.outcome, "time_ms": game.time_ms, "assisted": game.record.assisted}
        keys = found.keys() & case.keys()
        assert keys
        assert picked(found, keys) == picked(case, keys), case["name"]


def test_every_expert_replay_fits_in_an_address(replays):
    records = [replay.records[0] for replay in replays if replay.records[0].board.grid.size == 480]
    assert len(records) >= 8
    for record in records:
        link = write_link(record)
        assert 60 + len("#link=") + len(link) <= 2000
        assert read_link(link).moves == record.moves


@pytest.mark.parametrize("through_rawvf", [False, True])
def test_ms_toollib_agrees_with_our_evf(replays, through_rawvf, tmp_path):
    files = []
    for replay in replays:
        if through_rawvf:
            moves = replay.records[0].moves
            replay = read(write(replay, ".rawvf")[0])
            assert replay.records[0].moves == moves
        files.append(write(replay, ".evf")[0])
    assert peer_figures(files, tmp_path) == [our_figures(Game(replay.records[0])) for replay in replays]


def test_figures_of_boards():
    for line in (SHARED / "solver/boards.jsonl").read_text().splitlines():
        board = json.loads(line)
        figures = Measures(Game(read("\n".join(board["rows"])).records[0]))
        found = {"bbbv": figures.bbbv, "openings": figures.openings, "islands": figures.islands()}
        assert found == picked(board, found), board["id"]
