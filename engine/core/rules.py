"""The two games, as data.

A cell holds a weight: 0 if it is empty, else that of its kind of item. A clue adds up the weights around it.
"""

from __future__ import annotations

from ..text import _

EMPTY = 0
HAZARD = 1  # what a mark stands for in both games: a mine, or coal


class Kind:
    """A kind of item. `share` is how often it is dealt, against the other kinds."""

    def __init__(self, weight: int, name: str, share: int = 1, score: int = 0) -> None:
        self.weight = weight
        self.name = name
        self.share = share
        self.score = score


class Rules:
    """What a game hides, what wins and loses it, and what can be offered for it."""

    def __init__(
        self, name: str, kinds: tuple[Kind, ...], goal: tuple[int, ...], fatal: bool, chords: bool, double_click: bool
    ) -> None:
        self.name = name
        self.kinds = kinds  # in order of weight, from 1
        self.goal = goal  # the game is won when every cell of these weights is open
        self.fatal = fatal  # opening a hazard ends the game
        self.chords = chords
        self.double_click = double_click  # one click marks and two dig, so a mark cannot protect its cell
        self.scores = any(kind.score for kind in kinds)
        self.has_weights = len(kinds) > 1  # a clue adds up coal and presents, where otherwise it counts mines
        # All of these count or try layouts, which the solver does for one kind of item only.
        self.has_odds = self.has_why = self.has_tasks = self.has_reviews = not self.has_weights
        self.has_grades = self.has_fair_deals = self.has_position_editor = not self.has_weights
        self.has_measures = goal == (EMPTY,)  # 3BV and its kin count the clicks that open the empty cells

    def __repr__(self) -> str:
        return self.name.upper()

    def kind(self, weight: int) -> Kind:
        return self.kinds[weight - 1]


CLASSIC = Rules("classic", (Kind(HAZARD, _("mine")),), (EMPTY,), fatal=True, chords=True, double_click=False)
XMAS = Rules(
    "xmas",
    (
        Kind(HAZARD, _("coal"), share=2, score=-5),
        Kind(2, _("small present"), score=2),
        Kind(3, _("large present"), score=3),
    ),
    (2, 3),
    fatal=False,
    chords=False,
    double_click=True,
)
RULES = {"classic": CLASSIC, "xmas": XMAS}
