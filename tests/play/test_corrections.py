"""What the player corrects in the reading of a picture."""

import pytest

from engine.core.errors import InputError
from engine.core.fragment import SIDES
from engine.core.grid import Grid
from engine.formats.pictures.picture import Placement
from engine.formats.pictures.reading import Reading
from engine.play.study.corrections import Corrections, Outline


@pytest.fixture
def corrections():
    """Three cells look like a 1, and two that look alike are doubtful."""
    placement = Placement(10, 20, 60, 40, Grid(3, 2, ("left",)))
    return Corrections(Reading(placement, list("111HHH"), [0, 0, 0, 1, 2, 1], [3, 5], False))


def test_a_correction_changes_one_cell_and_offers_those_that_look_like_it(corrections):
    corrections.correct(1, "2")
    assert corrections.reading.rows() == ["121", "HHH"]
    assert corrections.alike(1) == corrections.correct_alike(1) == [0, 2]
    assert repr(corrections.reading.position()) == "222\n???"
    assert corrections.alike(1) == []


def test_look_alikes_can_be_changed_back_but_a_cell_that_the_player_set_is_left_alone(corrections):
    corrections.correct(0, "3")
    corrections.correct(1, "2")
    corrections.correct_alike(1)
    assert corrections.reading.rows()[0] == "322"
    corrections.correct(1, "1")
    corrections.correct_alike(1)
    assert corrections.reading.rows()[0] == "311"


def test_confirming_a_doubtful_cell_ends_the_doubt_and_offers_to_end_it_for_its_like(corrections):
    assert [corrections.next_doubtful(cell) for cell in (0, 3, 5)] == [3, 5, 3]
    corrections.correct(3, "H")
    assert (corrections.is_doubtful(3), corrections.reading.doubtful) == (False, [5])
    assert corrections.correct_alike(3) == [5]
    assert corrections.reading.doubtful == []


def test_a_side_is_cut_or_made_a_wall(corrections):
    corrections.toggle_side("top")
    assert corrections.reading.position().grid.cut == ("top", "left")
    corrections.toggle_side("left")
    assert corrections.reading.position().grid.cut == ("top",)


def test_an_outline_stays_in_the_picture_and_never_turns_inside_out(corrections):
    outline = Outline(100, 80, corrections.reading.placement)
    assert outline.box() == (10, 20, 60, 40)
    for side, to in (("left", -5), ("right", 500), ("bottom", 70), ("top", 75)):
        outline.move(side, to)
    assert outline.box() == (0, 66, 100, 4)


def test_a_grid_that_the_player_outlines_has_no_walls():
    placement = Outline(100, 80, None).placement(5, 4)
    assert (placement.left, placement.top, placement.width, placement.height) == (10, 8, 80, 64)
    assert (placement.grid.width, placement.grid.height, placement.grid.cut) == (5, 4, SIDES)
    with pytest.raises(InputError, match="too small"):
        Outline(100, 80, None).placement(30, 4)
