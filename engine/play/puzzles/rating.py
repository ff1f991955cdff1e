"""The puzzle rating: a staircase whose hundreds are the size of the next puzzle.

A miss costs three times what a solved puzzle earns, so the rating rests only where three in four are solved. That
holds for any player, and needs no guess at how hard each size is.
"""

from __future__ import annotations

from .pack import SIZES

PER_SIZE = 100
FIRST_RATING, TOP_RATING = 150, 1000
GAINS = (100, 75, 50, 30, 20, 15)  # by the misses so far: a newcomer's rating moves fast, and then settles
SOLVED_PER_MISS = 3


def size_for(rating: int) -> int:
    """Return the size of puzzle that a rating calls for."""
    return max(SIZES[0], min(SIZES[-1], rating // PER_SIZE))


def rating_after(rating: int, misses: int, size: int, solved: bool) -> int:
    """Return the rating after a first try, for a player who had missed `misses` before it.

    A try leads no further than the size next to its own. So two devices' climbs, once merged, do not add up.
    """
    gain = GAINS[min(misses, len(GAINS) - 1)]
    if solved:
        return max(rating, min(rating + gain, (size + 2) * PER_SIZE - 1, TOP_RATING))
    return min(rating, max(rating - min(SOLVED_PER_MISS * gain, PER_SIZE), (size - 1) * PER_SIZE))
