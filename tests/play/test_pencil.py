"""Pencil marks: what presses make of them, what they stay out of, and when they go."""

import pytest

from engine.core.grid import OUTSIDE
from engine.core.record import CHORD, MARK, OPEN
from engine.play.input.pencil import MINE, SAFE, Pencil
from engine.play.study.changes import resized
from tests.play.test_solving import Solve
from tests.support.stage import Still


@pytest.fixture
def page():
    page = Solve("3x3x2/HHH/121/000")
    page.heard = []
    page.pencil = Pencil(page.stage, page.heard.append, lambda: None)
    return page


def drawn(page):
    return page.cells_with("pencil-mine"), page.cells_with("pencil-safe")


@pytest.mark.parametrize("action", [OPEN, MARK, CHORD])
def test_any_press_goes_from_mine_to_safe_to_nothing(page, action):
    page.pencil.switch(True)
    for expected, words in (
        (([1], []), "pencilled as a mine"),
        (([], [1]), "pencilled as safe"),
        (([], []), "covered"),
    ):
        page.stage.act(action, 1)
        assert drawn(page) == expected
        assert words in page.heard[-1] and words in page.stage.faces.of(1)[2]


def test_marks_reach_neither_the_position_nor_the_address_nor_undo(page):
    before = page.rows(), page.text
    page.pencil.switch(True)
    for cell in (0, 1, 1, 4, OUTSIDE):
        page.stage.act(MARK, cell)
    assert drawn(page) == ([0], [1])
    assert (page.rows(), page.text) == before
    assert not (page.address or page.scene.can_undo() or page.scene.content().flags)


def test_a_key_sets_and_lifts_a_mark_with_the_pencil_off_and_clear_lifts_all(page):
    for cell, mark in ((0, MINE), (1, MINE), (1, SAFE), (2, SAFE), (2, SAFE)):
        page.pencil.toggle(cell, mark)
    assert drawn(page) == ([0], [1])
    page.pencil.clear()
    assert drawn(page) == ([], [])


def test_a_flag_takes_the_place_of_a_mark(page):
    page.pencil.toggle(0, MINE)
    page.stage.act(MARK, 0)
    page.pencil.toggle(0, SAFE)
    assert not page.pencil.marks() and page.heard[-1].startswith("Only a covered cell")


def test_marks_outlast_a_changed_cell_but_not_a_changed_size(page):
    page.pencil.toggle(0, MINE)
    page.pencil.toggle(1, SAFE)
    page.at = 1
    page.type("2")
    assert drawn(page) == ([0], [])
    page.scene.change(resized(page.scene.field.position(), 4, 3))
    assert drawn(page) == ([], [])


def test_the_pencil_and_its_marks_go_with_their_scene(page):
    page.pencil.switch(True)
    page.stage.act(OPEN, 0)
    page.stage.show(Still(page.stage, page.scene.field))
    page.pencil.switch(True)
    assert not (page.pencil.is_offered() or page.pencil.is_on or page.stage.intercept)
    assert drawn(page) == ([], [])


def test_putting_the_pencil_down_leaves_presses_with_whoever_has_taken_them(page):
    page.pencil.switch(True)
    page.stage.intercept = other = lambda _action, _cell: True
    page.pencil.switch(False)
    assert page.stage.intercept is other
