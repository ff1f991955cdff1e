import json
import posixpath
import re
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from engine.cli.build import LEDGER, read_base_url, write_site
from engine.cli.main import main
from engine.core.errors import InputError
from engine.play.address import GAME_NAMES, PAGE_NAMES
from engine.site import assemble as site_module
from engine.site.bundle import bundle
from engine.site.bytecode import compiled
from engine.site.checkout import PACKAGES, read
from engine.site.config import config, project_paths
from engine.site.packs import make_packs
from tests.support.packages import run


@pytest.fixture
def build(bundled, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(site_module, "bundle", lambda: bundled)

    def build(*arguments):
        monkeypatch.setattr("sys.argv", ["surefoot", "build", *arguments])
        return main(), capsys.readouterr().err

    return build


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_commands_in_the_docs_give_their_settings_and_a_release_each(build):
    docs = (Path(__file__).parents[2] / "docs/publishing.md").read_text("utf-8")
    pages = []
    for arguments in re.findall(r"^surefoot build (.*)", docs, re.MULTILINE):
        assert build(*arguments.split()) == (0, "")
        site = files(Path("public"))
        assert re.search(rb'data-release="(\w+)"', site["index.html"])[1] in site["sw.js"]
        assert b'data-runtime="micropython"' in site["surefoot.html"]
        pages.append(site["index.html"])
    assert b'data-runtime="micropython" data-base-url="https://you.github.io/surefoot/"' in pages[0]
    assert b'data-runtime="pyodide" data-base-url=""' in pages[1]
    assert b'"og:image" content="https://you.github.io/surefoot/icon-social.png"' in pages[0]
    assert b'<meta property="og:url" content="https://you.github.io/surefoot/" />' in pages[0]
    assert b"og:url" not in pages[1]
    assert "icon-social.png" in site
    assert len({re.search(rb'data-release="(\w+)"', page)[1] for page in pages}) == 2


def test_one_source_gives_one_site(bundled):
    assert bundle() == bundled


def test_the_site_carries_the_runtimes_notices(bundled):
    for words in ("@pyscript/core", "Apache License", "Damien P. George", "Mozilla Public License", "PSF"):
        assert words in bundled["notices.txt"].decode()


def test_each_link_in_the_manual_leads_to_a_file_and_a_heading_of_the_site(bundled):
    pages = [path for path in bundled if re.fullmatch(r"manual/.*\.html", path)]
    assert {"manual/index.html", "manual/playing.html", "manual/CHANGELOG.html"} < set(pages)
    for page in pages:
        for path, anchor in re.findall(r'<\w+ [^>]*?\b(?:href|src)="([^":#]*)(?:#(.*?))?"', bundled[page].decode()):
            target = posixpath.normpath("manual/" + re.sub("/$", "/index.html", path)) if path else page
            assert target in bundled, page
            assert not anchor or f'id="{anchor}"'.encode() in bundled[target], (page, anchor)


def test_the_source_archive_builds_the_same_site(bundled, tmp_path):
    ZipFile(BytesIO(bundled["source.zip"])).extractall(tmp_path)
    (tmp_path / "surefoot/node_modules").symlink_to(PACKAGES)
    run(sys.executable, "-m", "engine", "build", tmp_path / "site", cwd=tmp_path / "surefoot")
    assert site_module.configure(bundled)["index.html"] == (tmp_path / "site/index.html").read_bytes()


def test_a_build_over_an_older_one_removes_only_what_that_wrote(tmp_path):
    write_site({"index.html": b"old", "a/b/gone": b"1", "c/gone": b"2", "edited": b"3"}, tmp_path)
    theirs = {"CNAME": b"example.org", "c/mine": b"4", "edited": b"5"}
    for path, content in theirs.items():
        (tmp_path / path).write_bytes(content)
    write_site({"index.html": b"new"}, tmp_path)
    left = files(tmp_path)
    assert list(json.loads(left.pop(LEDGER))) == ["index.html"]
    assert left == {"index.html": b"new", **theirs}
    assert not (tmp_path / "a").exists()


def test_a_ledger_cannot_reach_outside_the_folder(tmp_path):
    write_site({"../outside": b"kept"}, tmp_path / "site")
    write_site({}, tmp_path / "site")
    assert (tmp_path / "outside").read_bytes() == b"kept"


@pytest.mark.parametrize(
    ("existing", "arguments", "cause"),
    [
        ("out/index.html", [], "index.html is in the way"),
        ("out/" + LEDGER, [], "is damaged"),
        ("out", [], "not a folder"),
        ("other", ["--base-url", "example.org"], '--base-url "example.org"'),
        ("other", ["--base-url", "https://example.org/?x"], "--base-url"),
        ("other", ["--runtime", "jython"], "jython"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(build, tmp_path, existing, arguments, cause):
    Path(existing).parent.mkdir(exist_ok=True)
    Path(existing).write_bytes(b"mine")
    status, error = build("out", *arguments)
    assert (status, error.count("\n")) == (2, 1)
    assert cause in error
    assert files(tmp_path) == {existing: b"mine"}


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_a_base_url_names_a_folder(ending):
    assert read_base_url("https://example.org/game" + ending) == "https://example.org/game/"


def test_the_late_files_of_a_folder_travel_together_and_the_widgets_come_first():
    parts = {"a": {"web/a/1", "web/widgets/w"}, "b": {"web/a/2", "web/b/1"}, "first": set()}
    packs, needs = make_packs(parts)
    assert packs == [["web/widgets/w"], ["web/a/1", "web/a/2"], ["web/b/1"]]
    assert needs == {"a": [0, 1], "b": [1, 2], "first": []}


def test_the_compiler_is_for_the_interpreter():
    requirements = read("requirements.txt").split()
    interpreter = json.loads(read("package.json"))["dependencies"]["@micropython/micropython-webassembly-pyscript"]
    assert requirements[0].startswith("mpy-cross==" + interpreter.split("-")[0])


def test_a_module_that_micropython_cannot_compile_is_named():
    with pytest.raises(InputError, match=r"cannot compile engine/a\.py.*SyntaxError"):
        compiled({"engine/a.py": "rest = [*first]"})


def test_the_checkouts_config_is_current():
    assert read("pyscript.toml") == config(project_paths()), "Run `make config`."


def test_the_element_passes_on_every_parameter_of_the_address():
    assert sorted(re.search(r"NAMES = `(.*?)`", read("embed.js"), re.DOTALL)[1].split()) == sorted(
        GAME_NAMES + PAGE_NAMES
    )
