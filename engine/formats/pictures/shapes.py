"""Says which signs a shape is like, by its correlation with each shape of the table.

One long integer holds the same sample of every known shape, in 16 bits each. So a shape is multiplied with all of
them at once, which MicroPython does many times faster than a loop.
"""

from __future__ import annotations

from math import sqrt

from .ink import ACROSS, DOWN
from .shape_table import SHAPES

SAMPLES = ACROSS * DOWN


def likeness(one: list[int], other: list[int]) -> float:
    """Return the correlation of two shapes: 1 if they are the same."""
    product = sum([one[spot] * other[spot] for spot in range(SAMPLES)])
    return (SAMPLES * product - sum(one) * sum(other)) / (_spread(one) * _spread(other))


def _spread(shape: list[int]) -> float:
    return sqrt(SAMPLES * sum([level * level for level in shape]) - sum(shape) ** 2) or 1.0


class Shapes:
    """The known shapes, of the digits, F for a flag, * for a mine, and ?."""

    def __init__(self) -> None:
        lines = SHAPES.split()
        self._known = []
        for line in lines:
            shape = [int(level, 16) for level in line[1:]]
            self._known.append((line[0], sum(shape), _spread(shape)))
        self._columns = [int("000".join([line[1 + spot] for line in lines]), 16) for spot in range(SAMPLES)]

    def scores(self, shape: list[int]) -> dict[str, float]:
        """Return, for each sign, the likeness of its closest shape."""
        packed = 0
        for spot, level in enumerate(shape):
            if level:
                packed += level * self._columns[spot]
        products = packed.to_bytes(2 * len(self._known), "big")
        total, spread = sum(shape), _spread(shape)
        best: dict[str, float] = {}
        at = 0
        for sign, known_total, known_spread in self._known:
            score = (SAMPLES * (products[at] << 8 | products[at + 1]) - total * known_total) / known_spread
            if sign not in best or score > best[sign]:
                best[sign] = score
            at += 2
        return {sign: score / spread for sign, score in best.items()}
