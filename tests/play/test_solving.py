"""The scene of Solve: its answer, and how that follows each change."""

from types import SimpleNamespace

import pytest

from engine.core.errors import InputError
from engine.core.grid import OUTSIDE
from engine.core.record import MARK, OPEN
from engine.formats.boards.mine import read_position
from engine.play.study.changes import blank, resized, with_sides
from engine.play.study.solving import Solving
from tests.support.stage import Page


class Solve(Page):
    """The page around the scene. Its work waits for `settle`."""

    def __init__(self, position, cut=None, in_embed=False, is_over=False):
        super().__init__()
        self.slow, self.at = True, 0
        self.text = self.kind = ""
        self.address = self.proof = self.explained = None
        self.runner, self.quiet_runner = self.stage.runner(), self.stage.runner()
        self.stage.on_leave(lambda: self.show_proof(None))
        line = SimpleNamespace(say=self.say, announce=lambda _text: None)
        position = read_position(position, cut) if isinstance(position, str) else position
        self.scene = Solving(self.stage, line, self, position, in_embed, is_over)
        self.stage.show(self.scene)
        self.settle()

    def settle(self):
        for runner in self.runners:
            while job := runner.job:
                try:
                    runner.run()
                except InputError as error:
                    job[2](error)

    def type(self, *keys):
        for key in keys:
            assert self.scene.key(key)
        self.settle()

    def rows(self):
        return repr(self.scene.field).replace("\n", "/")

    def say(self, text, kind, _action=None):
        self.text, self.kind = text, kind

    def cursor(self):
        return self.at

    def keep_address(self, options):
        self.address = options

    def show_proof(self, proof):
        self.proof = proof

    def explain(self, cell):
        self.explained = cell


def test_the_answer_comes_unasked_and_leaves_the_address_alone():
    page = Solve("3x3x2/HHH/121/000")
    assert page.text == "1 cell is safe to open. 2 cells are mines."
    assert (page.cells_with("answer-safe"), page.cells_with("answer-mine")) == ([1], [0, 2])
    assert (page.proof.cell, page.address) == (1, None)


def test_with_nothing_safe_the_best_guess_is_marked_and_explained():
    page = Solve("2x3x1/HH/11/00")
    assert page.text.startswith("No cell is provably safe.") and "true 50/50" in page.text
    assert (page.cells_with("hint-guess"), page.proof) == ([0], None)


def test_a_typed_number_moves_the_answer_and_the_address_and_undo_takes_it_back():
    page = Solve("???/???/121/000", "none")
    page.at = 4
    page.type("2")
    assert page.cells_with("answer-safe") == [0, 1, 2]
    assert page.address == {"position": "???/?2?/121/000", "cut": "none"}
    page.scene.undo()
    page.settle()
    assert page.cells_with("answer-safe") == [4]
    assert page.address["position"] == "???/???/121/000" and not page.scene.can_undo()


def test_the_pad_takes_the_proofs_place_until_it_has_changed_its_cell():
    page = Solve("???/???/121/000", "none")
    page.stage.act(OPEN, 4)
    assert (page.cells_with("chosen"), page.proof) == ([4], None)
    page.type("2")
    assert (page.rows(), page.scene.chosen) == ("???/?2?/121/000", OUTSIDE)
    assert page.proof.cell in (0, 1, 2)


def test_a_change_that_nothing_fits_stays_with_no_advice_until_it_is_mended():
    page = Solve("???/???/121/000", "none")
    page.at = 4
    page.type("1")
    assert (page.kind, page.rows()) == ("error", "???/?1?/121/000")
    assert not (page.scene.allows_advice or page.address or page.proof or page.cells_with("answer-mine"))
    (marked,) = page.cells_with("hint-clash")
    assert page.scene.field.grid.name(marked) in page.text
    page.type("2")
    assert page.kind == "answer" and page.scene.allows_advice and not page.cells_with("hint-clash")
    assert page.address["position"] == "???/?2?/121/000"


def test_a_flag_on_a_safe_cell_is_named_and_kept_in_the_address():
    page = Solve("???/121/000", "none")
    page.stage.act(MARK, 1)
    assert page.text.endswith("1 flag is wrong: it is on a safe cell.")
    assert (page.cells_with("wrong-flag"), page.address["position"]) == ([1], "?F?/121/000")
    page.stage.act(MARK, 1)
    assert "flag" not in page.text and not page.cells_with("wrong-flag")


def test_it_says_which_wall_would_prove_more_and_that_wall_does():
    page = Solve("????/1111", "top,left")
    assert "on the left" in page.scene.gain and page.cells_with("answer-safe") == [1]
    page.scene.toggle_side("left")
    page.settle()
    assert (page.cells_with("answer-safe"), page.scene.gain, page.address["cut"]) == ([1, 2], "", "top")


def test_the_total_is_asked_for_when_it_would_prove_more():
    page = Solve("1???", "none")
    assert "number of mines" in page.scene.gain
    page.scene.change(with_sides(page.scene.field.position(), (), (1,)))
    page.settle()
    assert (page.cells_with("answer-safe"), page.scene.gain) == ([2, 3], "")


def test_typing_goes_from_cell_to_cell_and_odds_wait_until_it_is_done():
    page = Solve(blank(3, 3))
    page.type("f", "?", "?", "1", "5", "backspace", "2", "1", "0", "0", "0")
    assert page.rows() == "F??/121/000"
    assert not (page.scene.odds or page.proof)
    page.type("escape")
    assert page.scene.odds and page.proof.cell == 1


def test_an_answer_that_comes_late_does_not_talk_over_a_hint():
    page = Solve("???/???/121/000", "none")
    page.at = 4
    page.scene.key("2")
    page.runner.run()
    page.scene.assist()
    page.say("a hint", "hint")
    page.settle()
    assert (page.text, page.proof, page.cells_with("answer-safe")) == ("a hint", None, [0, 1, 2])


def test_a_finished_game_is_over_and_gets_no_guess_until_it_is_changed():
    page = Solve("2x3x1/HH/11/00", is_over=True)
    assert (page.text, page.cells_with("hint-guess")) == ("This game is over.", [])
    page.type("1")
    assert "over" not in page.text


def test_an_embed_takes_only_flags_and_a_press_asks_why():
    page = Solve("3x3x2/HHH/121/000", in_embed=True)
    page.stage.act(OPEN, 2)
    page.stage.act(MARK, 0)
    assert (page.explained, page.rows()) == (2, "F??/121/000")
    assert not (page.scene.key("1") or page.scene.toggle_side or page.proof or page.address)


@pytest.mark.parametrize(
    ("size", "rows", "cut"),
    [((2, 3), "F?/12/00", ("right",)), ((4, 4), "F?F?/121?/000?/????", ("right", "bottom"))],
)
def test_a_side_that_moves_is_cut_and_the_total_goes(size, rows, cut):
    position = resized(read_position("3x3x2/FHF/121/000"), *size)
    assert (repr(position).replace("\n", "/"), position.grid.cut, position.totals) == (rows, cut, ())
