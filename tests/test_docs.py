"""The manual's examples run, and its links lead somewhere."""

import ast
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from engine.play.address import GAME_NAMES, PAGE_NAMES
from engine.play.storage.exporting import CSV_COLUMNS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
TRANSCRIPTS = [text for page in PAGES for text in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.S)]


@pytest.mark.parametrize("transcript", TRANSCRIPTS, ids=lambda text: text.splitlines()[0])
def test_a_command_prints_what_the_manual_shows(transcript, tmp_path):
    command = f'surefoot() {{ PYTHONPATH={shlex.quote(str(ROOT))} {shlex.quote(sys.executable)} -m engine "$@"; }}'
    lines = transcript.splitlines()
    script = "\n".join([command, "exec 2>&1", *(line[2:] for line in lines if line.startswith("$ "))])
    done = subprocess.run(["sh", "-c", script], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.stdout.splitlines() == [line for line in lines if not line.startswith("$ ")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_make_targets_exist(page):
    text = page.read_text("utf-8")
    targets = set(re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"), re.M))
    assert set(re.findall(r"(?:`|^)make ([\w-]+)", text, re.M)) <= targets
    assert [path for path in re.findall(r"\]\((?!http)([^)#]+)", text) if not (page.parent / path).exists()] == []


def test_the_changelog_begins_with_the_packages_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert re.search(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.M)[1] == version


def test_the_reference_lists_every_parameter_and_the_storage_page_every_column():
    table = (ROOT / "docs/reference.md").read_text("utf-8").split("| Parameter |")[1].split("\n\n")[0]
    listed = [name for line in table.splitlines()[2:] for name in re.findall(r"`(\w+)`", line.split("|")[1])]
    assert sorted(listed) == sorted(GAME_NAMES + PAGE_NAMES)
    assert ",".join(CSV_COLUMNS) in (ROOT / "docs/storage.md").read_text("utf-8")


def test_how_it_works_names_and_quotes_code_that_exists():
    text = (ROOT / "docs/how-it-works.md").read_text("utf-8")
    named = re.findall(r"`([\w.]+)`\s+in\s+`(\S+\.py)`", text)
    assert len(named) == text.count(".py`") > 0
    for name, path in named:
        scope = ast.parse((ROOT / path).read_text("utf-8"))
        for part in name.split("."):
            scope = next((node for node in scope.body if getattr(node, "name", "") == part), None)
            assert scope, f"{path} has no {name}"
    for language, path in (("html", "examples/index.html"), ("python", "examples/main.py")):
        quoted = re.search(rf"```{language}\n(.*?)```", text, re.S)[1].splitlines()
        assert [line for line in quoted if line not in (ROOT / path).read_text("utf-8")] == []
