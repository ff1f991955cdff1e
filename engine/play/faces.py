"""How each cell looks and what a screen reader calls it. Nothing hidden gets past here unless it is on show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.board import FLAGGED, OPENED, QUESTIONED
from ..core.game import LOST, WON
from ..core.rules import HAZARD

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..core.game import Game
    from ..core.grid import Cell

    # Classes, text, the state in words, and data attributes.
    Face = tuple[str, str, str, tuple[tuple[str, str], ...]]

COVERED_FACE: Face = ("cell", "", "covered", ())
CLUE_FACES: list[Face] = [("cell reveal", "", "empty", ())]
CLUE_FACES += [(f"cell reveal n{min(clue, 9)}", str(clue), str(clue), ()) for clue in range(1, 25)]


class Faces:
    """`notes` puts a class, and words for it, on cells. `odds` has an attribute's value and a percentage for each."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.peek = False
        self.sunken: list[Cell] = []
        self.notes: dict[Cell, tuple[str, str]] = {}
        self.odds: Sequence[tuple[str, str] | None] = ()

    def of(self, cell: Cell) -> Face:
        game = self.game
        if game.cover[cell] != OPENED:
            face = self._covered(cell)
        elif game.layout[cell]:
            weight = game.layout[cell]
            face = ("cell reveal " + _item_class(weight), "", game.rules.kind(weight).name, (("value", str(weight)),))
        else:
            face = CLUE_FACES[game.clues[cell]]
        if cell in self.notes:
            name, words = self.notes[cell]
            return (f"{face[0]} {name}", face[1], f"{face[2]}, {words}", face[3])
        return face

    def _covered(self, cell: Cell) -> Face:
        game = self.game
        cover = game.cover[cell]
        classes, _, words, data = COVERED_FACE
        if cover == FLAGGED:
            classes, words = "cell mark", "flagged"
        elif cover == QUESTIONED:
            classes, words = "cell question", "question mark"
        if cell in self.sunken:
            classes += " sunken"
        odds = self.odds[cell] if self.odds else None
        if cell == game.board.start and not game.started:
            odds = None  # the solver is not told that it is safe
            classes += " start"
            words += ", start here"
        if (game.outcome and shows_answer(game)) or (self.peek and game.board.layout):
            weight = game.layout[cell]
            if not weight:
                data = (("peek", str(game.clues[cell])),)
                words += f", hides {game.clues[cell]}"
            elif cell == game.boom:
                classes, words = "cell mine boom", "exploded mine"
            else:
                classes += " mine" if weight == HAZARD else f" gift{weight}"
                words += ", hides " + game.rules.kind(weight).name
            if game.outcome and cover == FLAGGED and weight != HAZARD:
                classes += " wrong"
                words = "wrongly " + words
        if odds:
            data += (("odds", odds[0]), ("percent", odds[1]))
            words += f", {odds[1]}% mine"
        return (classes, "", words, data)


def shows_answer(game: Game) -> bool:
    """Whether the game has ended with something still hidden. After a classic win every mine has its flag."""
    return game.outcome == LOST or (game.outcome == WON and not game.rules.fatal)


def _item_class(weight: int) -> str:
    return "coal" if weight == HAZARD else "present"
