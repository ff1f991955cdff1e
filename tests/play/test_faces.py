"""The short cut by which cells share a face never gives a cell another's."""

import pytest

from engine.core.record import MARK, OPEN
from engine.play.faces import COVERED_FACE, Faces
from tests.support.pictures import game_of

PICTURE = "*...*./....../*...*./......"
CELLS = range(24)
PLAYING = [(OPEN, 0, 1), (OPEN, 2, 1), (OPEN, 3, 0), (MARK, 0, 0), (MARK, 3, 5)]
SHOWN = {
    "nothing": {},
    "peek": {"peek": True},
    "a press": {"sunken": [9]},
    "a layer": {"layers": {"hint": {9: ("hint-safe", "safe")}}},
    "odds": {"odds": [None] * 23 + [("0.5", "50", "50% mine")]},
    "dimmed numbers": {"dims_numbers": True},
}


@pytest.mark.parametrize("shown", SHOWN)
@pytest.mark.parametrize("moves", [[], PLAYING, [*PLAYING, (OPEN, 1, 0), (OPEN, 1, 1)], [*PLAYING, (OPEN, 2, 4)]])
def test_the_cells_that_differ_come_each_with_its_own_face(moves, shown):
    game = game_of(PICTURE, *moves)
    game.board.start = 8
    faces = Faces(game)
    vars(faces).update(SHOWN[shown])
    right = [faces.of(cell) for cell in CELLS]
    changed = {cell: face for cell, face in enumerate(right) if face != COVERED_FACE}
    assert dict(faces.differing(CELLS, [COVERED_FACE] * len(CELLS))) == changed
    assert not list(faces.differing(CELLS, right))
