import csv
import io
import json
import os
import pty
import signal

import pytest

from engine.cli import cores
from engine.cli.main import main
from engine.solver.pace import KINDS
from tests.formats.samples import avf
from tests.support.replays import careless_win, file_of, forced_loss, won_game, xmas_win
from tests.support.terminal import start_on_terminal


@pytest.fixture
def analyse(tmp_path, monkeypatch, capsys):
    def analyse(*arguments):
        monkeypatch.setattr("sys.argv", ["surefoot", "analyse", *arguments])
        return main(), *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    (tmp_path / "games/old").mkdir(parents=True)
    (tmp_path / "games/b.evf").write_bytes(file_of(careless_win(), ".evf", player='=1+1,"x"'))
    (tmp_path / "games/a.avf").write_bytes(avf())
    (tmp_path / "games/old/c.rawvf").write_bytes(file_of(forced_loss(), ".rawvf"))
    (tmp_path / "games/.hidden").write_bytes(b"\0")
    return analyse


def lines_of(out):
    return [json.loads(line) for line in out.splitlines()]


def test_a_classic_replay_has_a_pace_that_adds_up_and_xmas_has_none(analyse, tmp_path):
    facts = json.loads(analyse("games/b.evf", "--json")[1])
    assert list(facts["pace"]) == [*KINDS, "jump"]
    assert facts["pace"]["wasted"] == {"moves": 1, "time_ms": 500}
    assert sum(facts["pace"][kind]["time_ms"] for kind in KINDS) == facts["time_ms"]
    assert "  wasted      1     0.500     6%      500" in analyse("games/b.evf")[1]
    (tmp_path / "xmas.link").write_bytes(file_of(xmas_win(), ".link"))
    assert "pace" not in json.loads(analyse("xmas.link", "--json")[1])


@pytest.mark.parametrize("count", [1, 3])
def test_a_folder_gives_what_its_files_do_in_the_order_of_their_names(analyse, monkeypatch, count):
    monkeypatch.setattr(cores, "count_cores", lambda: count)
    status, out, err = analyse("games", "--json")
    names = ["games/a.avf", "games/b.evf", "games/old/c.rawvf"]
    assert (status, err) == (0, "")
    assert lines_of(out) == [{"file": name} | json.loads(analyse(name, "--json")[1]) for name in names]
    assert "Pace of all 3 games" in analyse("games")[1]


def test_the_same_game_counts_once_in_any_format(analyse, tmp_path):
    (tmp_path / "copy.rawvf").write_bytes(file_of(careless_win(), ".rawvf"))
    status, out, err = analyse("games", "copy.rawvf", "games/a.avf", "--json")
    assert (status, len(lines_of(out)), err.count("counts once")) == (0, 3, 2)
    assert "copy.rawvf: the same game as in games/b.evf" in err


def test_each_bad_file_is_named_once_and_stops_no_other(analyse, tmp_path):
    (tmp_path / "games/0.avf").write_bytes(avf()[:90])
    (tmp_path / "games/1.avf").symlink_to("gone")
    (tmp_path / "games/loop").symlink_to(".")
    os.mkfifo(tmp_path / "games/pipe")
    status, out, err = analyse("games", "missing.evf", "--json")
    assert (status, len(lines_of(out))) == (2, 3)
    assert [err.count(name) for name in ("0.avf", "1.avf", "missing.evf", "3 files could not")] == [1, 1, 1, 1]


def test_csv_has_the_pace_and_keeps_text_as_text(analyse, tmp_path):
    for _ in range(2):  # the second time, the first one's file is in the folder
        assert analyse("games", "--csv", "games/all.csv") == (0, "", "")
    text = (tmp_path / "games/all.csv").read_bytes().decode("utf-8-sig")
    assert analyse("games", "--csv")[1] == text
    rows = list(csv.DictReader(io.StringIO(text)))
    assert (len(rows), rows[1]["player"], rows[1]["wasted_ms"]) == (3, '\'=1+1,"x"', "500")
    assert all(sum(int(row[f"{kind}_ms"]) for kind in KINDS) == int(row["time_ms"]) for row in rows)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--csv", "games/a.avf", "games/b.evf"], "must end in .csv"),
        (["games", "--csv", "nowhere/all.csv"], "no such folder"),
        (["games", "--csv", "--json"], "not allowed"),
        (["games", "-"], "Standard input"),
        (["empty"], "no file to analyse in empty"),
    ],
)
def test_a_slip_is_refused_in_one_line(analyse, tmp_path, arguments, cause):
    (tmp_path / "empty").mkdir()
    status, out, err = analyse(*arguments)
    assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True)
    assert (tmp_path / "games/a.avf").read_bytes() == avf()


def test_a_terminal_shows_progress_and_ctrl_c_leaves_the_old_file(tmp_path):
    game, old = tmp_path / "game.evf", tmp_path / "all.csv"
    game.write_bytes(file_of(won_game(30, 16, 99), ".evf"))
    old.write_text("old")
    screen, terminal = pty.openpty()
    with start_on_terminal(terminal, "analyse", *[game] * 1000, "--csv", old) as process:
        try:
            shown = os.read(screen, 1000)
            os.killpg(process.pid, signal.SIGINT)
            process.wait(60)
        finally:
            process.kill()
    os.write(terminal, b".")
    shown += os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)
    assert (process.returncode, b"Analysing 1000 files" in shown, b"Traceback" in shown) == (130, True, False)
    assert (old.read_text(), sorted(tmp_path.iterdir())) == ("old", [old, game])
