"""Installs into new virtual environments, outside the checkout. pip fetches the build backend, and npm the runtimes."""

import re
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest

from engine.site.checkout import PROJECT, read
from tests.support.packages import NO_NODE, install, run, serving

BUILD = (sys.executable, "-m", "build", "--no-isolation")


def check_it_works_without_node(programs, folder, bundled):
    command = programs / "surefoot"
    with serving(command, cwd=folder) as (address, _):
        page = urlopen(address).read()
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


def test_without_node_it_installs_and_serves_the_checkouts_files(source, tmp_path):
    made = subprocess.run([*BUILD, "--wheel", source], env=NO_NODE, capture_output=True, text=True, check=True)
    assert "not fit for a release" in made.stdout + made.stderr
    command = install(tmp_path, next(source.glob("dist/*.whl")), "--no-index", env=NO_NODE) / "surefoot"
    with serving(command, cwd=tmp_path) as (address, output):
        assert "needs a connection" in output.readline()
        for path in ("index.html", "locales/ja.po", *re.findall(r'^"\./(.+?)"', read("pyscript.toml"), re.M)):
            assert urlopen(address + path).read() == (PROJECT / path).read_bytes()
    assert run(command, "generate", "--level", "mini", env=NO_NODE).count("*") == 10
    refused = subprocess.run([command, "build", "site"], cwd=tmp_path, capture_output=True, text=True)
    assert (refused.returncode, refused.stderr.count("\n"), "needs Node 20" in refused.stderr) == (2, 1, True)


def test_a_release_is_refused_with_too_old_a_node(source, tmp_path):
    for name in ("node", "npm"):
        (tmp_path / name).write_text("#!/bin/sh\necho v18.19.1\n")
        (tmp_path / name).chmod(0o755)
    with pytest.raises(AssertionError, match="needs Node 20"):
        run(*BUILD, source, env={**NO_NODE, "PATH": str(tmp_path)})
    assert not list(source.glob("dist/*"))
