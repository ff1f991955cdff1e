"""Seeded random numbers that are the same on every interpreter.

The stream is SHA-256 of the seed and a counter. Seeded deals depend on every detail here, so none may change.
"""

from __future__ import annotations

from hashlib import sha256
from struct import unpack

SPAN = 1 << 16


class SeededRandom:
    """A stream of random numbers that its seed alone decides."""

    def __init__(self, seed: str) -> None:
        self._key = sha256(seed.encode()).digest()
        self._blocks = 0
        self._draws: list[int] = []

    def below(self, bound: int) -> int:
        """Return a whole number from 0 to `bound - 1`, each equally likely. `bound` is at most 65,536."""
        fair_span = SPAN - SPAN % bound
        while True:
            if not self._draws:
                self._blocks += 1
                self._draws = list(unpack(">16H", sha256(self._key + str(self._blocks).encode()).digest()))
            draw = self._draws.pop()
            if draw < fair_span:
                return draw % bound

    def sample(self, pool: list[int], count: int) -> list[int]:
        """Return `count` different members of `pool`, in random order. This reorders `pool`."""
        size = len(pool)
        below = self.below
        for index in range(count):
            other = index + below(size - index)
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:count]
