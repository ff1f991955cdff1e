"""Gathers the looks that have the same ink into marks, and says which signs each mark may be."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .blanks import BLANK
from .ink import ONE_TONE, hue_likeness
from .looks import SHADING
from .shapes import likeness

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from .ink import Ink
    from .looks import Look

DOUBTFUL = "-"
SAME_SHAPE = 0.75
GOOD_SCORE = 0.72  # ink that is less like every sign is doubtful, unless it joins a mark that is not
CLOSE = 0.12  # a sign that scores within this of the best may be the right one
SAME_HUE = 0.97
HUE_GAP = 0.005
KIN = 0.06  # what a digit gains if a better mark of that digit, and of no other, has its colour
RIVAL = 0.14  # what a digit loses if a better mark of that digit looks otherwise
TWIN = 0.9  # shapes so alike are one digit in any colour, as when a program greys a number that is met
COMPARED = 24  # the marks that a look may join, so that time grows no faster than the board


class Mark:
    """Cells that have the same thing drawn on them, and the `sign` that it is taken for."""

    def __init__(self, ink: Ink, sign: str) -> None:
        self.ink = ink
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
        least = max(self.score(ranked[0][1]) - CLOSE, GOOD_SCORE - CLOSE)
        return [sign for _, sign in ranked if self.score(sign) >= least]

    def weigh_against(self, digits: list[Mark]) -> None:
        """Raise or lower a digit's score by the better marks of that digit. A program draws each in one way."""
        kin = [mark for mark in digits if mark.sign == self.sign and mark.score(self.sign) > self.score(self.sign)]
        if not kin:
            return
        hues = [(hue_likeness(mark.ink.hue, self.ink.hue), mark.sign) for mark in digits if mark is not self]
        own = max([hue_likeness(mark.ink.hue, self.ink.hue) for mark in kin])
        other = max([alike for alike, sign in hues if sign != self.sign] or [0.0])
        if own > max(other + HUE_GAP, SAME_HUE):
            self._totals[self.sign] += KIN * len(self.cells)
        elif max([likeness(mark.ink.shape, self.ink.shape) for mark in kin]) < (SAME_SHAPE if own > SAME_HUE else TWIN):
            self._totals[self.sign] -= RIVAL * len(self.cells)

    def takes(self, ink: Ink, scores: dict[str, float]) -> bool:
        """Return whether that ink, with those scores, is this mark again."""
        best = max([score for sign, score in scores.items() if sign.isdigit() or not self.sign.isdigit()])
        return (
            scores[self.sign] >= max(best - CLOSE / 4, max(scores.values()) - CLOSE)
            and abs(self.ink.height - ink.height) < self.ink.height / 5
            and hue_likeness(self.ink.hue, ink.hue) > ONE_TONE
            and likeness(self.ink.shape, ink.shape) > SAME_SHAPE
        )


def find_marks(looks: list[Look]) -> Work[list[Mark]]:
    """Return the marks, each with the sign that its shape suggests, or DOUBTFUL, or BLANK if it is only shading."""
    marks: list[Mark] = []
    for done, (_, index) in enumerate(sorted([(-len(look.cells), index) for index, look in enumerate(looks)])):
        ink = looks[index].ink
        if not ink:
            continue
        yield done / len(looks)
        scores = looks[index].scores
        for mark in marks[:COMPARED]:
            if mark.takes(ink, scores):
                break
        else:
            mark = Mark(ink, max([(score, sign) for sign, score in scores.items()])[1])
            marks.append(mark)
        mark.add(looks[index].cells, scores)

    digits = [mark for mark in marks if mark.sign.isdigit() and mark.score(mark.sign) >= GOOD_SCORE][:COMPARED]
    for mark in marks:
        mark.weigh_against(digits)
        yield 1.0
    shading = digits[0].ink.strength // 2 if digits else 0
    for mark in marks:
        choices = mark.choices()
        mark.sign = choices[0] if choices and mark.score(choices[0]) >= GOOD_SCORE else DOUBTFUL
        if mark.sign == "?" and any(sign.isdigit() for sign in choices):
            mark.sign = DOUBTFUL
        if mark.ink.strength < min(shading, SHADING) and not mark.sign.isdigit():
            mark.sign = BLANK
    return marks
