"""Sorting for long lists."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def in_order(items: list[Any]) -> list[Any]:
    """Return the items sorted. MicroPython's `sorted` takes quadratic time on a list that is in order already."""
    heap: list[Any] = []
    for item in items:
        heappush(heap, item)
    return [heappop(heap) for _item in items]
