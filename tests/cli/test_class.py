"""A class of bots: the ranking, and that no bot can harm another."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import sys
from math import comb
from pathlib import Path

import pytest

from engine import evaluate
from engine.cli import bot, bot_process, bot_referee
from engine.cli.bot_ranking import clear_differences, sign_test
from engine.cli.main import run
from engine.core.errors import InputError
from tests.support.interpreters import ROOT
from tests.support.terminal import start_on_terminal

GOOD = "def choose(position):\n    return position.safe_cells() or position.covered[0]\n"
BLIND = "def choose(position):\n    return position.covered[0]\n"
LOOP = "def choose(position):\n    while True: pass\n"
MANUAL = (ROOT / "docs/classroom.md").read_text("utf-8")


def wins_of(source, **keywords):
    names = {}
    exec(source, names)
    return evaluate(names["choose"], seed="S", **keywords).wins


def save(folder, sources):
    for name, source in sources.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(source, "utf-8")


@pytest.fixture
def rank(tmp_path, monkeypatch, capfd):
    """Lets the bots in some sources play, and returns their rows by name, or the table."""
    monkeypatch.chdir(tmp_path)

    def command(sources, *options, players=(".",), as_json=True):
        save(tmp_path, sources)
        arguments = [word for player in players for word in ("--player", player)]
        run(["bot", *arguments, "--seed", "S", "--games", "3", *options, *["--json"] * as_json])
        out, err = capfd.readouterr()
        assert err == ""
        return {row["player"]: row for row in map(json.loads, out.splitlines())} if as_json else out

    return command


def test_a_folder_is_ranked_on_the_boards_of_evaluate(rank):
    rows = rank({"a.py": BLIND, "b.py": GOOD, "c.py": GOOD, "_helper.py": "", "notes.txt": ""}, "--games", "25")
    assert [(name, row["rank"], row["beats"]) for name, row in rows.items()] == [
        ("b.py", 1, ["a.py"]),
        ("c.py", 1, ["a.py"]),
        ("a.py", 3, []),
    ]
    assert (rows["b.py"]["games"], rows["b.py"]["wins"], rows["b.py"]["errors"]) == (25, wins_of(GOOD, games=25), 0)


def test_the_table_names_whom_each_beats_and_each_first_error(rank):
    sources = {"good.py": GOOD, "a.py": BLIND, "b.py": BLIND, "c.py": "raise ValueError('\\x1b[2J')"}
    text = rank(sources, "--games", "20", as_json=False)
    assert re.search(r"^ +1  good.py +\d+ +[\d.]+% +[\d.]+% to [\d.]+% +0  rank 2 and below$", text, re.M)
    assert re.search(r"c.py, line 1, .*ValueError: \?\[2J", text)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def choose(position):\n    1 / 0\n", "line 2, `1 / 0`: ZeroDivisionError"),
        ("\ndef choose(position)\n", "line 2, .*SyntaxError"),
        ("", "no function choose"),
        ("import sys\nsys.exit()\n", "line 2, .*SystemExit"),
        ("import os\ndef choose(position):\n    os._exit(0)\n", "line 3, .*ended in the middle"),
        ("import os\ndef choose(position):\n    os.kill(os.getpid(), 9)\n", "ended in the middle"),
        ("def choose(position):\n    raise KeyboardInterrupt\n", "line 2, .*KeyboardInterrupt"),
        ("def choose(position):\n    input()\n", "line 2, .*EOFError"),
        (LOOP, "line 2, .*over 0.5 s for a game"),
        ("\nwhile True: pass\n", "line 2, .*to load"),
        ("def choose(p):\n    while True:\n        try: choose(p)\n        except: pass\n", "line .*over 0.5 s"),
        ("def choose(position):\n    while True: print('x' * 99)\n", "line 2, .*over 0.5 s"),
        ("def choose(position):\n    sum(range(10**15))\n", "over 0.5 s"),
    ],
)
def test_a_faulty_bot_loses_its_games_and_stops_no_other(rank, monkeypatch, source, message):
    monkeypatch.setattr(bot_process, "LEAST_LOADING_SECONDS", 0.5)
    rows = rank({"bad.py": source, "good.py": GOOD}, "--seconds", "0.5", "--games", "2")
    assert (rows["bad.py"]["wins"], rows["bad.py"]["errors"]) == (0, 2)
    assert re.match(f"bad.py.*{message}", rows["bad.py"]["first_error"])
    assert (rows["good.py"]["wins"], rows["good.py"]["errors"]) == (wins_of(GOOD, games=2), 0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux refuses the memory")
@pytest.mark.parametrize("line", ["for n in range(10**7): kept.append([n] * 20)", "bytes(8 * 2**30)"])
def test_a_bot_that_eats_memory_loses(rank, monkeypatch, line):
    used = max(map(int, re.findall(r"Vm(?:Data|RSS):\s*(\d+)", Path("/proc/self/status").read_text()))) // 1024
    monkeypatch.setattr(bot, "CLASS_MEGABYTES", used + 60)
    rows = rank({"bad.py": f"kept = []\ndef choose(position):\n    {line}\n", "good.py": GOOD}, "--seconds", "60")
    assert re.match("bad.py, line 3, .*(MemoryError|MB of memory)", rows["bad.py"]["first_error"])
    assert (rows["bad.py"]["errors"], rows["good.py"]["errors"]) == (3, 0)


@pytest.mark.parametrize("fault", ["1 / 0", "os._exit(1)", "time.sleep(99)"])
def test_a_bot_plays_on_after_a_failed_game(rank, fault):
    source = f"import os, time\n{GOOD}good = choose\ndef choose(position):\n    if not os.path.exists('once'):\n"
    source += f"        open('once', 'w').close()\n        {fault}\n    return good(position)\n"
    row = rank({"a.py": source}, "--seconds", "1", "--logic", "easy")["a.py"]
    assert (row["wins"], row["errors"]) == (2, 1)


def test_a_bot_that_never_finishes_is_given_up(rank, monkeypatch):
    monkeypatch.setattr(bot_referee, "PATIENCE", 2)
    row = rank({"a.py": LOOP}, "--seconds", "0.05", "--games", "100000")["a.py"]
    assert row["errors"] == 100_000
    assert "the rest were not played" in row["first_error"]


def test_patches_and_helpers_stay_with_their_bot_and_equal_names_are_told_apart(rank):
    source = "from helper import choose\n"
    patch = "import surefoot\nsurefoot.Position.safe_cells = lambda self: []\n"
    sources = {"ann/bot.py": source, "ann/helper.py": patch + GOOD, "bo/bot.py": source, "bo/helper.py": GOOD}
    rows = rank(sources, "--games", "25", players=["ann/bot.py", "bo/bot.py", "./bo/bot.py"])
    assert [(name, row["wins"]) for name, row in rows.items()] == [
        ("bo/bot.py", wins_of(GOOD, games=25)),
        ("ann/bot.py", wins_of(BLIND, games=25)),
    ]


def test_the_manuals_starter_needs_no_solver_and_one_that_asks_it_fails(rank):
    starter = re.search(r"```python\n(.*?)```", MANUAL, re.S)[1]
    rows = rank({"starter.py": starter, "asks.py": GOOD}, "--no-solver", "--logic", "easy", "--games", "20")
    assert (rows["starter.py"]["wins"], rows["starter.py"]["errors"]) == (wins_of(starter, games=20, logic="easy"), 0)
    assert re.match("asks.py, line 2, .*solver", rows["asks.py"]["first_error"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--player .", "holds no .py file"),
        ("--player . --seconds 0", 'seconds "0"'),
        ("--player . --seconds nan", 'seconds "nan"'),
        ("--no-solver", "give --player"),
        ("--logic tricky", 'logic "tricky"'),
    ],
)
def test_bad_input_is_named(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=message):
        run(["bot", *arguments.split()])


@pytest.mark.parametrize(("one", "other"), [(0, 0), (6, 0), (3, 12), (7, 7), (1100, 1000)])
def test_the_sign_test_is_the_exact_binomial(one, other):
    ways = sum(comb(one + other, some) for some in range(min(one, other) + 1))
    assert sign_test(one, other) == pytest.approx(min(1, 2 * ways / 2 ** (one + other)))


def test_a_gap_is_judged_board_by_board_and_more_strictly_among_many():
    better, worse, elsewhere = (
        bytearray([1] * 56 + [0] * 50),
        bytearray([1] * 50 + [0] * 56),
        bytearray(56) + b"\1" * 50,
    )
    assert clear_differences([better, worse]) == {(0, 1)}
    assert clear_differences([better, elsewhere]) == set()
    assert clear_differences([better, worse, worse]) == set()


def test_it_works_where_processes_are_spawned(tmp_path):
    save(tmp_path, {"good.py": GOOD, "loop.py": LOOP})
    start = "import multiprocessing as m, sys, engine.cli.main as c; m.set_start_method('spawn'); sys.exit(c.main())"
    options = ["--player", tmp_path, "--games", "2", "--logic", "easy", "--seconds", "1", "--json"]
    output = subprocess.check_output([sys.executable, "-c", start, "bot", *options], cwd=ROOT)
    assert [(row["wins"], row["errors"]) for row in map(json.loads, output.splitlines())] == [(2, 0), (0, 2)]


def test_a_terminal_shows_a_bar_and_ctrl_c_leaves_no_process(tmp_path):
    os.mkfifo(tmp_path / "alive")
    holder = f"import subprocess\nsubprocess.Popen(['sleep', '99'], stdout=open({str(tmp_path / 'alive')!r}, 'w'))\n"
    save(tmp_path, {"a.py": holder + LOOP})
    screen, terminal = pty.openpty()
    with start_on_terminal(terminal, "bot", "--player", tmp_path, "--games", "2", "--seconds", "99") as process:
        try:
            alive = os.open(tmp_path / "alive", os.O_RDONLY)
            assert re.search(rb"Playing \[ +\] 0%", os.read(screen, 99))
            os.killpg(process.pid, signal.SIGINT)
            assert process.wait(60) == 130
            assert select.select([alive], [], [], 60)[0], "a process still holds the pipe"
        finally:
            process.kill()
    for descriptor in (alive, screen, terminal):
        os.close(descriptor)
