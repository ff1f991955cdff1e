import json
import os
import re
import signal
import subprocess
import sys

import pytest

from engine import evaluate
from engine.cli import cores
from engine.cli.main import run
from engine.core.errors import InputError
from tests.support.interpreters import ROOT

GAMBLER = """\
import random
def choose(position):
    return position.safe_cells() or random.choice(position.covered)
"""


def test_a_seed_gives_the_same_games_for_people_and_as_json(capsys):
    run(["bot", "--games", "60", "--first", "safe", "--seed", "S", "--json"])
    result = json.loads(capsys.readouterr().out)
    assert result["games"] == 60
    assert 45 <= result["wins"] < 60
    run(["bot", "--games", "60", "--first", "safe", "--seed", "S"])
    assert capsys.readouterr().out.startswith(f"The bot won {result['wins']} of 60 games")


@pytest.mark.parametrize(("name", "value"), [("games", "0"), ("games", "many"), ("level", "easy"), ("first", "edge")])
def test_a_bad_option_is_named(name, value):
    with pytest.raises(InputError, match=f'{name} "{value}"'):
        run(["bot", f"--{name}", value])


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Lets the bot in some source play, and returns what the command printed."""
    monkeypatch.chdir(tmp_path)

    def command(source, *options):
        (tmp_path / "mine.py").write_bytes(source if isinstance(source, bytes) else source.encode())
        run(["bot", "--player", "mine.py", "--seed", "S", "--games", "40", *options])
        return capsys.readouterr().out

    return command


def test_a_players_bot_scores_the_same_on_any_number_of_cores_and_in_the_package(play, monkeypatch):
    results = []
    for count in (1, 3):
        monkeypatch.setattr(cores, "count_cores", lambda count=count: count)
        results.append(json.loads(play(GAMBLER, "--level", "mini", "--json")))
    names = {}
    exec(GAMBLER, names)
    assert results[0] == results[1]
    assert 0 < results[0]["wins"] == evaluate(names["choose"], games=40, seed="S", level="mini").wins
    assert results[0]["wins"] < results[0]["surefoot_wins"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_both_win_rates_are_given_with_their_intervals_however_the_file_was_saved(play, encoding):
    source = "from surefoot import Position  # é\r\n" + GAMBLER.replace("\n", "\r\n")
    yours, ours = play(source.encode(encoding), "--games", "4").splitlines()
    assert re.fullmatch(r"Your bot won \d of 4 games: .*% \(95% confidence interval .*\)\.", yours)
    assert re.fullmatch(r"Surefoot's bot won \d of 4 games: .*% \(95% confidence interval .*\)\.", ours)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\n", r"mine.py: There is no function choose"),
        ("\ndef choose(position)\n", r"mine.py, line 2, .*SyntaxError"),
        ("import nothing\n", r"mine.py, line 1, .*ModuleNotFoundError"),
        ("def choose(position):\n    return 1 / 0\n", r"mine.py, line 2, `return 1 / 0`: ZeroDivisionError"),
        ("def choose(position):\n\n    position[9, 9]\n", r"mine.py, line 3, .*\(9, 9\) is off the board"),
        ("def choose(position):\n    return 3, 3\n", r"mine.py: The bot opened nothing new"),
        ("def choose(position):\n    raise SystemExit\n", r"mine.py, line 2, .*SystemExit"),
        ("def choose(position):\n    return next(iter([]))\n", r"mine.py, line 2, .*: StopIteration$"),
        ("def choose(position):\n    yield next(iter([]))\n", r"mine.py, line 2, .*: StopIteration$"),
        ("def choose(position):\n    while True:\n        yield 0, 0\n", r"mine.py: The bot's answer does not end"),
        ("import os\ndef choose(position):\n    os._exit(1)\n", r"ended in the middle of a game"),
    ],
)
def test_a_fault_in_the_players_file_is_bad_input_with_its_line(play, source, message):
    with pytest.raises(InputError, match=message):
        play(source)


def command(path):
    return [sys.executable, "-m", "engine", "bot", "--player", str(path), "--games", "2", "--json"]


@pytest.mark.parametrize(
    "line",
    [
        "sys.stdout.reconfigure(encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer)",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach())",
    ],
)
def test_a_bot_has_a_real_standard_output_of_its_own(line, tmp_path):
    (tmp_path / "mine.py").write_text(f"import io, sys\n{line}\nprint('loaded')\n{GAMBLER}")
    done = subprocess.run(command(tmp_path / "mine.py"), cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.stderr, json.loads(done.stdout)["games"]) == ("loaded\n", 2)


@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_no_worker_outlives_the_command(ending, tmp_path):
    (tmp_path / "mine.py").write_text("def choose(position):\n    print('playing')\n    while True: pass\n")
    with subprocess.Popen(command(tmp_path / "mine.py"), cwd=ROOT, stderr=subprocess.PIPE, process_group=0) as process:
        assert process.stderr.readline().startswith(b"playing")
        getattr(process, ending)()
        try:
            process.communicate(timeout=60)  # the pipe stays open for as long as any worker lives
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_windows_gets_no_more_workers_than_it_allows(platform, workers, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "sched_getaffinity", lambda _process: range(128), raising=False)
        patch.setattr(sys, "platform", platform)
        assert cores.count_cores() == workers
