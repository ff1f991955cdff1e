"""Sorts the cells by how they look, so that only one of each look has to be studied.

Each cell is scaled to a tiny tile. Two cells have one look if the insides of their tiles hardly differ anywhere.
The tile's rim is kept apart: its bevel or grid line is often all that tells a covered cell from an open one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .ink import split_cell
from .shapes import Shapes

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...core.work import Work
    from .ink import Box
    from .picture import Picture, Placement

TILE = 10
NOISE = 7  # of 255
SHADING = 45  # of 255: fainter ink may be no more than shading
CLEAR = 0.8  # ink that scores less may have been taken for its ground
HOLE = 0.25  # and so may ink that is less high than this: it is the hole of a digit, or the glint on a mine
SPECK = 0.14
RECENT = 40  # the looks that a cell is compared with, so that time grows no faster than the board

_INSIDE = (4, 5, 3, 6, 2, 7)  # the middle first, where a difference is soonest found
INSIDE = [(y * TILE + x) * 4 + part for part in (1, 0, 2) for y in _INSIDE for x in _INSIDE]
SIDES = [
    [(start + step * place) * 4 + 1 for place in _INSIDE]
    for start, step in ((0, 1), (TILE * (TILE - 1), 1), (0, TILE), (TILE - 1, TILE))
]


class Look:
    """Cells that look the same inside their rims, with the ground, the ink and its `scores` of the first."""

    def __init__(self, picture: Picture, box: Box, tile: bytes, shapes: Shapes) -> None:
        self.cells: list[Cell] = []
        self.ground, self.ink = split_cell(picture, box)
        self.scores = shapes.scores(self.ink) if self.ink else {}
        if self.ink and self.ink.strength > SHADING and (max(self.scores.values()) < CLEAR or self.ink.height < HOLE):
            ground, ink = split_cell(picture, box, is_inverted=True)
            if ink and ink.height > HOLE:
                scores = shapes.scores(ink)
                if max(scores.values()) > (max(self.scores.values()) if self.ink.height > HOLE else CLEAR - 0.1):
                    self.ground, self.ink, self.scores = ground, ink, scores
        if self.ink and self.ink.height < SPECK:
            self.ink = None
        self._tile = tile
        contrast = max([abs(tile[at] - self.ground[at % 4]) for at in INSIDE])
        # Small digits differ little in so small a tile.
        self._slack = 2 + int(contrast * self.ink.height / 4) if self.ink else NOISE

    def fits(self, tile: bytes) -> bool:
        own, slack = self._tile, self._slack
        if tile == own:
            return True
        for at in INSIDE:  # noqa: SIM110, as a generator is slow on MicroPython
            if abs(own[at] - tile[at]) > slack:
                return False
        return True


def sort_cells(picture: Picture, placement: Placement) -> Work[tuple[list[Look], list[list[int]]]]:
    """Return the looks, and each cell's backing: the colour of its ground, and the brightness of its four sides."""
    shapes = Shapes()
    yield from shapes.load()
    grid = placement.grid
    width, height = placement.width / grid.width, placement.height / grid.height
    size = TILE * TILE * 4
    looks: list[Look] = []
    recent: list[Look] = []
    backings: list[list[int]] = [[]] * grid.size
    for col in range(grid.width):
        left = placement.left + col * width
        tiles = picture.sample(left, placement.top, width, placement.height, TILE, TILE * grid.height)
        for row in range(grid.height):
            tile = tiles[row * size : (row + 1) * size]
            for look in recent:
                if look.fits(tile):
                    recent.remove(look)
                    break
            else:
                look = Look(picture, (left, placement.top + row * height, width, height), tile, shapes)
                looks.append(look)
            recent.insert(0, look)
            del recent[RECENT:]
            cell = grid.cell(row, col)
            look.cells.append(cell)
            backings[cell] = list(look.ground) + [sum([tile[at] for at in side]) // len(side) for side in SIDES]
            if len(look.cells) == 1 or row % 8 == 7:
                yield (col + row / grid.height) / grid.width
        yield (col + 1) / grid.width
    return looks, backings


def distance(one: list[int] | tuple[int, ...], other: list[int] | tuple[int, ...]) -> int:
    """Return how far apart two colours, or two backings, are."""
    return sum([abs(one[part] - other[part]) for part in range(len(one))])
