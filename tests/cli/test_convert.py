from pathlib import Path

import pytest

from engine.cli.main import main
from tests.formats.samples import BOARD, avf, read


@pytest.fixture
def convert(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("game.avf").write_bytes(avf())

    def convert(source, target, *options):
        monkeypatch.setattr("sys.argv", ["surefoot", "convert", source, target, *options])
        return main(), capsys.readouterr().err

    return convert


def test_a_replay_goes_through_every_replay_format(convert):
    status, err = convert("game.avf", "a.RAWVF")
    assert (status, err.count("Dropped"), "checksum" in err) == (0, 1, True)
    assert convert("a.RAWVF", "b.evf")[0] == convert("b.evf", "c.link")[0] == 0
    assert read(Path("c.link").read_bytes()).records[0].moves == read(avf()).records[0].moves


def test_what_is_dropped_is_said(convert):
    status, err = convert("game.avf", "board.txt")
    assert (status, Path("board.txt").read_text()) == (0, BOARD + "\n")
    assert "Dropped the moves" in err
    assert "Dropped the player's name, which a picture cannot hold" in convert("game.avf", "end.svg")[1]


def test_a_pasted_position_is_drawn(convert):
    Path("stuck.txt").write_text("# # #\n1 2 1\n. . .\n")
    assert convert("stuck.txt", "stuck.svg", "--mines", "2") == (0, "")
    assert "with 2 mines. Row 1: covered (3 cells). Row 2: 1; 2; 1." in Path("stuck.svg").read_text()


def test_a_file_can_be_converted_in_place(convert):
    Path("board.mbf").write_text("03 02 00 01 01 00")
    assert convert("board.mbf", "board.mbf") == (0, "")
    assert Path("board.mbf").read_bytes() == bytes([3, 2, 0, 1, 1, 0])


@pytest.mark.parametrize(
    ("source", "target"), [("missing.avf", "old.txt"), ("old.txt", "game.avf"), ("old.txt", "old.evf")]
)
def test_a_failure_leaves_the_target_as_it_was(convert, source, target):
    Path("old.txt").write_text(BOARD)
    Path("old.evf").write_text("precious")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, err = convert(source, target)
    assert (status, err.count("\n")) == (2, 1)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize("target", ["missing/board.txt", "folder.txt"])
def test_a_target_that_cannot_be_written_is_named_and_nothing_is_left_behind(convert, target):
    Path("folder.txt").mkdir()
    status, err = convert("game.avf", target)
    assert (status, err.startswith(f"surefoot: {target}: ")) == (2, True)
    assert sorted(path.name for path in Path().iterdir()) == ["folder.txt", "game.avf"]
