"""Says which signs a shape is like, by its correlation with each shape of the table.

One long integer holds the same sample of every known shape, in 16 bits each. So a shape is multiplied with all of
them at once, which MicroPython does many times faster than a loop.
"""

from __future__ import annotations

from array import array
from math import sqrt
from typing import TYPE_CHECKING

from .ink import ACROSS, DARKEST, DOWN
from .shape_table import SHAPES

if TYPE_CHECKING:
    from ...core.work import Work
    from .ink import Ink

SAMPLES = ACROSS * DOWN
LOOP = 0.07  # what a digit loses if its lower loop is open where it should be closed, or closed where open
TWO_TONE = 0.2  # what a digit loses for ink of two colours


def likeness(one: list[int], other: list[int]) -> float:
    """Return the correlation of two shapes: 1 if they are the same."""
    product = sum([one[spot] * other[spot] for spot in range(SAMPLES)])
    return (SAMPLES * product - sum(one) * sum(other)) / (_spread(one) * _spread(other))


def _spread(shape: list[int]) -> float:
    return sqrt(SAMPLES * sum([level * level for level in shape]) - sum(shape) ** 2) or 1.0


class Shapes:
    """The known shapes, of the digits, F for a flag, * for a mine, and ?."""

    def __init__(self) -> None:
        self._known: list[tuple[str, int, float]] = []
        self._columns: list[int] = []

    def load(self) -> Work[None]:
        shapes = []
        for line in SHAPES.split():
            levels = bytes.fromhex(line[1:].replace("", "0", SAMPLES))  # a 0 before each digit
            total, squares = sum(levels), sum(map(pow, levels, [2] * SAMPLES))
            shapes.append(levels)
            self._known.append((line[0], total, sqrt(SAMPLES * squares - total * total)))
            if len(self._known) % 32 == 0:
                yield 0.0
        for spot, column in enumerate(zip(*shapes)):
            self._columns.append(int.from_bytes(bytes(array("H", column)), "little"))
            if spot % 8 == 0:
                yield 0.0

    def scores(self, ink: Ink) -> dict[str, float]:
        """Return, for each sign, the likeness of its closest shape."""
        shape = ink.shape
        by_level = [0] * (DARKEST + 1)
        for spot, level in enumerate(shape):
            if level:
                by_level[level] += self._columns[spot]
        packed = sum([level * columns for level, columns in enumerate(by_level)])
        products = array("H", packed.to_bytes(2 * len(self._known), "little"))
        total, spread = sum(shape), _spread(shape)
        best: dict[str, float] = {}
        for product, (sign, known_total, known_spread) in zip(products, self._known):
            score = (SAMPLES * product - total * known_total) / known_spread
            if sign not in best or score > best[sign]:
                best[sign] = score
        unlikely = _unlikely(shape)
        return {
            sign: score / spread - TWO_TONE * (ink.is_two_tone and sign.isdigit()) - LOOP * unlikely.count(sign)
            for sign, score in best.items()
        }


def _unlikely(shape: list[int]) -> str:
    """Return the digits that a shape's lower left speaks against. In a bold font, little else tells 5 from 6."""
    wall = min([max(shape[row * ACROSS : row * ACROSS + 3]) for row in range(DOWN // 2, DOWN - 2)])
    if wall <= DARKEST // 5:
        return "68" * 2  # a wide gap counts double
    return "35" if wall >= DARKEST - 1 else "68" if wall <= DARKEST * 3 // 4 else ""
