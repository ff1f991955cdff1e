import json
import os
import subprocess
import sys

import pytest

from engine.cli.main import main
from engine.core.errors import BudgetError
from engine.core.record import OPEN
from engine.formats.links.link import write_link
from tests.formats.describe import picked
from tests.formats.samples import OF_THE_BOARD, OF_THE_GAME, SCRIPT, avf, rawvf
from tests.support.interpreters import ROOT
from tests.support.pictures import game_of


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(content, *options):
        path = tmp_path / "input"
        if content is not None:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        monkeypatch.setattr("sys.argv", ["surefoot", "analyse", str(path), *options])
        return main(), *capsys.readouterr()

    return run


def test_a_replay_has_its_figures_and_review(run):
    status, out, err = run(avf(), "--json")
    # Two layouts fit when the first chord is made, and row 0, column 2 is safe in both.
    guess = {"time_ms": 900, "row": 0, "col": 1, "risk": 0.5, "best_risk": 0, "verdict": "needless"}
    wanted = OF_THE_BOARD | OF_THE_GAME | {"openings": 1, "islands": 2, "review": [guess]}
    assert (status, picked(json.loads(out), wanted), err) == (0, wanted, "")


def test_what_was_open_from_the_start_counts_for_neither_speed_nor_efficiency(run):
    out = run(write_link(game_of("1*.*.", (OPEN, 0, 2), (OPEN, 0, 4)).record))[1]
    assert "solved 3BV 2," in out
    assert "efficiency 100%" in out


def test_a_replay_for_people_counts_from_one(run):
    out = run(rawvf([*SCRIPT[:2], (2500, "lc", 0, 0), (2500, "lr", 0, 0)]))[1]
    assert "Lost after 2.500 s" in out
    assert "row 1, column 1: needless, at a risk of 50%" in out


def test_a_position_has_odds_that_ignore_flags_and_no_layout(run):
    facts = json.loads(run("3x2x2\n1FH\nHHH", "--json")[1])
    assert facts["probabilities"][0] == [None, pytest.approx(1 / 3), 0.5]
    assert "mine_cells" not in facts


def test_board_text_with_open_cells_is_a_layout_and_a_position(run):
    facts = json.loads(run("*.*/121/000", "--json")[1])
    assert (facts["mine_cells"], facts["probabilities"][0]) == ([[0, 0], [0, 2]], [1, 0, 1])
    assert "Safe: row 1, column 2" in run("*.*/121/000")[1]


def test_each_of_several_boards_has_a_line(run):
    lines = [json.loads(line) for line in run("*./..\nPG/*.\n", "--json")[1].splitlines()]
    assert [(facts["game"], facts["mines"], facts.get("bbbv")) for facts in lines] == [
        ("classic", 1, 3),
        ("xmas", 1, None),
    ]


def test_a_layout_has_its_zini_and_with_a_start_its_grade(run):
    assert picked(json.loads(run("*.*/.../.S.", "--json")[1]), ["zini", "logic"]) == {"zini": 2, "logic": "medium"}
    assert "logic" not in json.loads(run("*.*/.../...", "--json")[1])
    assert json.loads(run(avf(), "--json")[1])["logic"] == "guess"


def test_a_position_with_no_total_takes_it_from_the_option(run):
    status, out, err = run("? ? ?\n1 2 1\n0 0 0")
    assert (status, out, "--mines" in err) == (2, "", True)
    assert json.loads(run("? ? ?\n1 2 1\n0 0 0", "--mines", "2", "--json")[1])["probabilities"][0] == [1, 0, 1]
    assert "is 2, not 1" in run("3x3x2\nHHH\n121\n000", "--mines", "1")[2]
    assert "not -1" in run("???/121/000", "--mines", "-1")[2]


def test_a_name_that_the_output_cannot_encode_is_no_crash():
    command = [sys.executable, "-m", "engine", "analyse", "-"]
    data, environment = avf(player="Zoë 扫雷".encode()), os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert b"Player: Zo\xeb ??" in subprocess.check_output(command, input=data, env=environment, cwd=ROOT)


def test_a_win_at_the_first_click_divides_nothing_by_zero(run):
    assert "Won after 0.000 s" in run("Width: 3\nHeight: 1\nBoard:\n00*\n0 lc (1 1)\n0 lr (1 1)")[1]


def test_a_name_cannot_command_the_terminal(run):
    out = run(avf(player="\x1b[2J\u202eZoë".encode()))[1]
    assert "Player: [2J?Zoë\n" in out


def test_a_position_past_the_limit_says_so(run, monkeypatch):
    def out_of_steps(position):
        yield 0
        raise BudgetError("too hard")

    monkeypatch.setattr("engine.cli.facts.odds", out_of_steps)
    status, out, err = run("3x2x2\n1HH\nHHH", "--json")
    assert (status, err.count("\n")) == (1, 1)
    assert picked(json.loads(out), ["too_hard", "probabilities"]) == {"too_hard": True, "probabilities": None}


@pytest.mark.parametrize(
    ("content", "cause"), [("2x2x1\n3H\nHH", "input: "), (avf()[:90], "cut short"), (None, "No such")]
)
def test_bad_input_is_one_line_and_status_2(run, content, cause):
    status, out, err = run(content, "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
