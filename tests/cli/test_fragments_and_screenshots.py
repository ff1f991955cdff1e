import json
import sys
from xml.etree import ElementTree

import pytest

import engine as surefoot
from engine.cli.main import main
from engine.formats.boards.mine import read_position
from engine.play.study.answer import Answer
from engine.play.study.picture import faces_of, svg
from engine.play.study.picture_parts import cell_shapes
from tests.support.screenshots import played_rows, screenshot

ROWS = played_rows(9, 9, 10)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(command):
        monkeypatch.setattr("sys.argv", ["surefoot", *command.split()])
        return main(), *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    (tmp_path / "corner.txt").write_text("????\n1221\n0000\n")
    screenshot(ROWS).save("whole.png")
    return run


def test_text_with_no_total_needs_one_of_two_options(run):
    status, _, error = run("analyse corner.txt")
    assert (status, "--mines" in error, "--cut" in error) == (2, True, True)


def test_a_fragment_keeps_its_cut_through_a_link(run):
    assert run("convert corner.txt corner.link --cut left,right") == (0, "", "")
    facts = json.loads(run("analyse corner.link --json")[1])
    assert (facts["mines"], facts["cut"], facts["probabilities"][0]) == (None, ["right", "left"], [0, 1, 1, 0])
    assert "no total, cut at the right, left" in run("analyse corner.link")[1]


def test_a_proof_names_and_draws_cells_beyond_a_cut(run):
    proof = json.loads(run("why corner.txt --cut left --cell 0,0 --json")[1])
    assert [1, -1] in proof["steps"][-1]["safe"]
    assert run("why corner.txt --cut left --cell 0,0")[1].splitlines()[2].split() == list("01234")


def test_a_picture_shows_the_cut_sides_and_notes_beyond_them():
    picture = surefoot.Position("??/12", cut="right").why(0, 0)._repr_svg_()
    words = ElementTree.fromstring(picture).find("{*}desc").text
    assert words.startswith("A part of a Minesweeper board, 2 by 2. It goes on to the right. Row 1")
    assert (picture.count('stroke-dasharray="6 4"'), picture.count("translate(")) == (1, 6)
    assert (
        "column 3, out of view: covered, proven mine" in surefoot.Position("??/?5", cut="right").why(0, 1)._repr_svg_()
    )


def test_a_picture_has_the_marks_of_an_answer():
    position = read_position("F???/1221/0000", "none")
    faces = faces_of(position, Answer([0, 3], [1, 2], False).notes(position.flags))
    picture = svg(faces)
    faces.layers["proof"] = {3: ("hint-safe", "proven safe")}
    assert "covered, proven safe. Row 2" in svg(faces)
    assert [picture.count(f'href="#sf-{name}"') for name in ("tick", "mine", "flag")] == [2, 2, 0]


def test_a_picture_frames_the_best_guess_and_keeps_its_heat():
    odds = (("odds", "0.5"), ("percent", "50"))
    plain, guess = [cell_shapes((classes, "", "", odds), False) for classes in ("cell", "cell hint-guess")]
    assert guess.startswith(plain)
    assert "stroke=" in guess[len(plain) :]


@pytest.mark.parametrize("ending", ["png", "jpg", "webp", "gif", "bmp"])
def test_a_screenshot_is_known_by_its_content(run, tmp_path, ending):
    screenshot(ROWS).save(f"shot.{ending}")
    (tmp_path / f"shot.{ending}").rename("shot")
    facts = json.loads(run("analyse shot --json")[1])
    assert [facts[key] for key in ("format", "rows", "doubtful", "mines")] == ["image", ROWS, [], None]


def test_a_cropped_screenshot_takes_a_total_only_as_a_whole_board(run):
    screenshot(ROWS).crop((0, 0, 30 + 24 * 7 + 10, 276)).save("crop.png")
    status, _, error = run("why crop.png --mines 5")
    assert (status, "--cut none" in error) == (2, True)
    assert json.loads(run("analyse whole.png --json --cut top")[1])["cut"] == ["top"]
    assert run("convert whole.png whole.mine --cut none --mines 10") == (0, "", "")
    assert surefoot.read("whole.mine") == surefoot.read("whole.png", mines=10, cut="none")


def test_pillow_is_asked_for_in_one_line(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    status, _, error = run("analyse whole.png")
    assert (status, error.count("\n"), "surefoot[images]" in error) == (2, 1, True)


def test_python_takes_a_cut():
    position = surefoot.Position("????/1221/0000", cut="left,right")
    assert (position.mines, position.cut, position.safe_cells()) == (None, ("right", "left"), [(0, 0), (0, 3)])
    assert (
        position == surefoot.Position(repr(position), cut=position.cut) != surefoot.Position(repr(position), cut="all")
    )
    for keywords, cause in (({}, "as mines, or .* as cut"), ({"cut": 1}, "cut has to be"), ({"cut": "up"}, '"up"')):
        with pytest.raises(surefoot.Error, match=cause):
            surefoot.Position("????/1221/0000", **keywords)
