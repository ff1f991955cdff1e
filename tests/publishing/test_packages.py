"""Installs into new virtual environments, outside the checkout. pip fetches the build backend, and npm the runtimes."""

import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from engine.site.checkout import PROJECT
from tests.support.packages import NO_NODE, install, run


def check_it_works_without_node(programs, folder, bundled):
    command = programs / "surefoot"
    with subprocess.Popen(
        [command, "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True, cwd=folder, env=NO_NODE
    ) as server:
        try:
            page = urlopen(re.search(r"http\S+", server.stdout.readline())[0]).read()
        finally:
            server.terminate()
    assert b'id="mine-wrap"' in page
    run(command, "build", "site", "--base-url", "https://example.org/", cwd=folder, env=NO_NODE)
    built = {path.relative_to(folder / "site").as_posix() for path in (folder / "site").rglob("*")}
    assert {path for path in bundled if not path.startswith("parts/")} <= built
    assert re.search(rb"parts/\w+/", page)[0].decode() + "0.json" in built
    assert b'data-base-url="https://example.org/"' in (folder / "site/surefoot.html").read_bytes()
    assert run(command, "generate", "--level", "mini", cwd=folder, env=NO_NODE).count("*") == 10


@pytest.fixture
def source(tmp_path):
    """The checkout as a clone would have it."""
    unwanted = shutil.ignore_patterns(
        ".git", ".venv", "node_modules", "dist", "build", "tests", "__pycache__", ".*_cache"
    )
    return shutil.copytree(PROJECT, tmp_path / "source", ignore=unwanted)


def test_the_wheel_needs_no_node_and_has_its_types(installed, tmp_path, bundled):
    check_it_works_without_node(installed, tmp_path, bundled)
    assert list(installed.parent.glob("lib/*/site-packages/surefoot/py.typed"))


def test_the_sdist_needs_no_node(distributions, tmp_path, bundled):
    programs = install(tmp_path, next(distributions.glob("*.tar.gz")), env=NO_NODE)
    check_it_works_without_node(programs, tmp_path, bundled)


def test_a_git_url_builds_the_site_itself(source, tmp_path, bundled):
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All", cwd=source)
    check_it_works_without_node(install(tmp_path, "git+" + source.as_uri()), tmp_path, bundled)


def test_a_build_from_source_says_that_it_needs_node(source):
    with pytest.raises(AssertionError, match="needs Node 20"):
        run(sys.executable, "-m", "build", "--no-isolation", "--wheel", source, env=NO_NODE)
