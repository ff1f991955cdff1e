"""The examples in the docstrings and in the manual run, and the package draws itself in a notebook."""

import doctest
import inspect
import json
import re
from datetime import date, timedelta
from importlib import import_module
from xml.etree import ElementTree

import pytest
from jupyter_client.manager import run_kernel

import engine as surefoot
from engine.site.checkout import PROJECT
from tests.support.packages import run

MANUAL = PROJECT / "docs/python.md"
BOTS = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8").split("## Gymnasium")[0], re.S)
MODULES = ["engine", *(f"engine.api.{path.stem}" for path in sorted(PROJECT.glob("engine/api/[a-z]*.py")))]


@pytest.mark.parametrize("name", MODULES)
def test_the_docstrings_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {public: getattr(surefoot, public) for public in surefoot.__all__}
    assert doctest.testmod(import_module(name), globs=names).failed == 0


def test_every_public_name_has_an_example():
    public = {name: getattr(surefoot, name) for name in surefoot.__all__}
    for name, owner in list(public.items()):
        public |= {f"{name}.{inner}": value for inner, value in vars(owner).items() if not inner.startswith("_")}
    assert len(public) > 20
    assert [name for name, value in public.items() if ">>>" not in (inspect.getdoc(value) or "")] == []


def test_the_wheel_is_typed_and_runs_the_manuals_and_the_readmes_sessions(installed, tmp_path):
    assert list(installed.parent.glob("lib/*/site-packages/surefoot/py.typed"))
    for page in (MANUAL, PROJECT / "README.md"):
        sessions = re.findall(r"```pycon\n(.*?)```", page.read_text("utf-8"), re.S)
        (tmp_path / "page.txt").write_text("\n".join(sessions))
        assert run(installed / "python", "-m", "doctest", "page.txt", cwd=tmp_path) == ""
    assert run(installed / "python", "-c", "from surefoot import *; print(Game().state)", cwd=tmp_path) == "ready\n"


def test_the_manuals_bots_win_as_often_as_it_says(installed, tmp_path):
    text = MANUAL.read_text("utf-8")
    command = re.search(r"```sh\nsurefoot (.*)", text)[1].split()
    *rates, ours = re.findall(r"^\|[^|]+\| ([\d.]+%) \|", text, re.M)
    assert len(BOTS) == len(rates) == 3
    for source, rate in zip(BOTS, rates):
        (tmp_path / "bot.py").write_text(source)
        wins = json.loads(run(installed / "surefoot", *command, "--json", cwd=tmp_path))
        assert [f"{wins[name] / wins['games']:.1%}" for name in ("wins", "surefoot_wins")] == [rate, ours]


def test_the_manuals_way_with_hints_wins_a_hundred_dailies():
    (session,) = re.findall(r"```pycon\n(>>> game = surefoot.Game\(daily.*?)```", MANUAL.read_text("utf-8"), re.S)
    code = "".join(example.source for example in doctest.DocTestParser().get_examples(session))
    states = []
    for day in range(100):
        names = {"surefoot": surefoot}
        exec(code.replace("2026-12-25", str(date(2026, 12, 25) + timedelta(day))), names)
        states.append(names["game"].state)
    assert states == ["won"] * 100


def test_a_notebook_draws_games_positions_and_proofs(tmp_path, monkeypatch):
    for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    messages = []
    with run_kernel(cwd=PROJECT) as kernel:
        for cell in ("import engine; game = engine.Game(board='*.*/121/000'); game", "game.position", "_.hint()"):
            assert kernel.execute_interactive(cell, output_hook=messages.append)["content"]["status"] == "ok"
    shown = [message["content"]["data"] for message in messages if message["msg_type"] == "execute_result"]
    assert [data["text/plain"].splitlines()[0] for data in shown] == [
        "???",
        "???",
        "The cell at row 1, column 2 is safe.",
    ]
    pictures = [data["image/svg+xml"] for data in shown]
    assert {ElementTree.fromstring(picture).tag for picture in pictures} == {"{http://www.w3.org/2000/svg}svg"}
    assert pictures[2] != pictures[1]
