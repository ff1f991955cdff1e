"""A replay's pointer events, kept in columns.

MicroPython's allocator searches past every live object, so a tuple for each event would take quadratic time to make.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...core.record import PointerEvent


class Events:
    """Pointer events in columns, which read like a list: it has a length, an index and an iterator."""

    def __init__(self) -> None:
        self.times: list[int] = []
        self.names: list[str] = []
        self.xs: list[int] = []
        self.ys: list[int] = []

    def add(self, time_ms: int, name: str, x: int, y: int) -> None:
        self.times.append(time_ms)
        self.names.append(name)
        self.xs.append(x)
        self.ys.append(y)

    def keep_first(self, count: int) -> None:
        for column in (self.times, self.names, self.xs, self.ys):
            del column[count:]

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, index: int) -> PointerEvent:
        return self.times[index], self.names[index], self.xs[index], self.ys[index]

    def __iter__(self) -> Iterator[PointerEvent]:
        return zip(self.times, self.names, self.xs, self.ys)
