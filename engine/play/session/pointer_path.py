"""Where the mouse went during a game that was played here.

In memory the path stays as the page's script wrote it, so that recording costs Python next to nothing. A point is eight
digits of base 64, which are the characters from "0" on: four for the time, two for x and two for y. Version 1 of a
stored track is that text.

Version 2 stores how each time, x and y misses a guess: that a frame has passed, and that the mouse has kept its speed.
The misses 0, -1, 1, -2... are numbered from 1, and each is written in binary after one zero fewer than it has digits
(Elias's gamma code). Every hundred points make a word of ordinary base 64, padded with zeros.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.record import Track
from ...formats.links.base64 import from_base64, to_base64

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...core.record import PointerEvent, Record
    from ...core.work import Work

CELL_SIZE = 16
POINT_LENGTH = 8
MOST_POINTS = 20_000  # five minutes of movement without a rest
POINTS_A_WORD = 100
FRAME_MS = 16
ZERO = ord("0")


class PointerPath:
    """A sequence of pointer events, all of which are movements."""

    def __init__(self) -> None:
        self.packed = bytearray()

    def __len__(self) -> int:
        return len(self.packed) // POINT_LENGTH

    def __getitem__(self, index: int) -> PointerEvent:
        at = (index if index >= 0 else len(self) + index) * POINT_LENGTH
        return self._number(at, 4), "mv", self._number(at + 4, 2), self._number(at + 6, 2)

    def __iter__(self) -> Iterator[PointerEvent]:
        return (self[index] for index in range(len(self)))

    def _number(self, at: int, digits: int) -> int:
        value = 0
        for place in range(at, at + digits):
            value = value * 64 + (self.packed[place] - ZERO) % 64
        return value


def extend_track(record: Record, points: str) -> None:
    """Add packed points to a record's track, up to its limit."""
    if points and not record.track:
        record.track = Track(CELL_SIZE, PointerPath())
    path = record.track and record.track.events
    if isinstance(path, PointerPath):
        path.packed.extend(points.encode()[: (MOST_POINTS - len(path)) * POINT_LENGTH])


def track_text(track: Track) -> Work[str]:
    """Return a recorded track as it is stored. One that came from a file gives nothing."""
    path, words = track.events, ["2"]
    if not isinstance(path, PointerPath):
        return ""
    time = x = y = speed_x = speed_y = 0
    for begin in range(0, len(path), POINTS_A_WORD):
        codes = []
        for index in range(begin, min(len(path), begin + POINTS_A_WORD)):
            new_time, _name, new_x, new_y = path[index]
            for miss in (new_time - time - FRAME_MS, new_x - x - speed_x, new_y - y - speed_y):
                digits = f"{2 * miss + 1 if miss >= 0 else -2 * miss:b}"
                codes.append("0" * (len(digits) - 1) + digits)
            time, x, y, speed_x, speed_y = new_time, new_x, new_y, new_x - x, new_y - y
        bits = "".join(codes) + "0" * 7
        words.append(to_base64(bytes([int(bits[at : at + 8], 2) for at in range(0, len(bits) - 7, 8)])))
        yield begin / len(path)
    return " ".join(words)


def restore_track(record: Record, text: str) -> Work[None]:
    """Give a record its stored track. The replay plays without one that is missing, unreadable or newer."""
    if text.startswith("1 ") and len(text.encode()) % POINT_LENGTH == 2:
        extend_track(record, text[2:])
    elif text.startswith("2 "):
        try:
            extend_track(record, (yield from _unpack(text.split(" ")[1 : 1 + MOST_POINTS // POINTS_A_WORD])))
        except ValueError:
            return


def _unpack(words: list[str]) -> Work[str]:
    """Return the points of a version 2 track, as the script wrote them. A damaged one raises ValueError."""
    points = bytearray()
    time = x = y = speed_x = speed_y = 0
    for number, word in enumerate(words):
        misses = _misses(word)
        for at in range(0, len(misses), 3):
            speed_x, speed_y = speed_x + misses[at + 1], speed_y + misses[at + 2]
            time, x, y = time + FRAME_MS + misses[at], x + speed_x, y + speed_y
            if time >> 24 or x >> 12 or y >> 12:
                raise ValueError("a point is out of range")
            for digit in (time >> 18, time >> 12, time >> 6, time, x >> 6, x, y >> 6, y):
                points.append(ZERO + digit % 64)
        yield number / len(words)
    return bytes(points).decode()


def _misses(word: str) -> list[int]:
    if len(word) > POINTS_A_WORD * 20:
        raise ValueError("a word is longer than any that is written")
    bits, misses, at = "".join([f"{byte:08b}" for byte in from_base64(word)]).encode(), [], 0
    while (first := bits.find(b"1", at)) >= 0:
        at = 2 * first - at + 1
        number = int(bits[first:at], 2)
        misses.append(number // 2 if number % 2 else -number // 2)
    if at > len(bits) or len(misses) % 3:
        raise ValueError("a word is cut short")
    return misses
