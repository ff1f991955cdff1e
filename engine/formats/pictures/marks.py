"""Names what is drawn on the cells. Looks with the same ink are one mark, and are named together.

A mark takes the sign whose shape it is most like, unless the rules speak against that. What is like nothing, or
almost as like two signs, is doubtful.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .looks import distance
from .shapes import Shapes, likeness

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from .ink import Ink
    from .looks import Look

DOUBTFUL = "-"
SAME_COLOUR = 110
SAME_SHAPE = 0.8
CLOSE = 0.12  # a sign that scores within this of the best may be the right one
LEAST_SCORE = 0.66
TWO_TONE = 0.2  # what a digit loses for ink of two colours
RECENT = 24


class Mark:
    """Cells that have the same thing drawn on them, and the `sign` that it is taken for."""

    def __init__(self, ink: Ink, ground: tuple[int, int, int], sign: str) -> None:
        self.ink = ink
        self.ground = ground
        self.sign = sign
        self.cells: list[Cell] = []
        self._totals: dict[str, float] = {}

    def add(self, cells: list[Cell], scores: dict[str, float]) -> None:
        self.cells += cells
        for sign, score in scores.items():
            self._totals[sign] = self._totals.get(sign, 0) + score * len(cells)

    def score(self, sign: str) -> float:
        return self._totals[sign] / len(self.cells)

    def choices(self) -> list[str]:
        """Return the signs that it may be, the likeliest first."""
        ranked = sorted([(-total, sign) for sign, total in self._totals.items()])
        least = max(self.score(ranked[0][1]) - CLOSE, LEAST_SCORE)
        return [sign for _, sign in ranked if self.score(sign) >= least]


def find_marks(looks: list[Look]) -> Work[list[Mark]]:
    """Return the marks, each with the sign that its shape suggests."""
    shapes = Shapes()
    marks: list[Mark] = []
    for _, index in sorted([(-len(look.cells), index) for index, look in enumerate(looks)]):
        look = looks[index]
        ink = look.ink
        if not ink:
            continue
        yield 1.0
        scores = shapes.scores(ink.shape)
        if ink.is_two_tone:
            scores = {sign: score - TWO_TONE * sign.isdigit() for sign, score in scores.items()}
        best, sign = max([(score, sign) for sign, score in scores.items()])
        for mark in marks[:RECENT]:
            if (
                scores[mark.sign] >= best - 0.03
                and abs(mark.ink.height - ink.height) < 0.12
                and distance(mark.ink.colour, ink.colour) < SAME_COLOUR
                and likeness(mark.ink.shape, ink.shape) > SAME_SHAPE
            ):
                break
        else:
            mark = Mark(ink, look.ground, sign)
            marks.append(mark)
        mark.add(look.cells, scores)
    for mark in marks:
        mark.sign = (mark.choices() + [DOUBTFUL])[0]
    return marks
