"""Numbers of any width up to 22 bits, packed highest bit first.

The limit keeps every intermediate value within MicroPython's small integers, which make no garbage.
"""

from __future__ import annotations


class BitWriter:
    """A run of bits that grows by a number at a time, and ends as bytes."""

    def __init__(self) -> None:
        self._data = bytearray()
        self._held = self._held_bits = 0

    def put(self, value: int, bits: int) -> None:
        if value >> bits:
            raise ValueError(f"{value} does not fit in {bits} bits")
        held, bits = self._held << bits | value, self._held_bits + bits
        while bits >= 8:
            bits -= 8
            self._data.append(held >> bits & 255)
        self._held, self._held_bits = held & ((1 << bits) - 1), bits

    def put_each(self, values: bytes, bits: int) -> None:
        for value in values:
            self.put(value, bits)

    def finish(self) -> bytes:
        """Return the bytes, with zeros to fill the last."""
        self.put(0, -self._held_bits % 8)
        return bytes(self._data)


class BitReader:
    """A reader of numbers of any width in bits. It raises IndexError past the end of the data."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._next = self._held = self._held_bits = 0

    def take(self, bits: int) -> int:
        held, spare = self._held, self._held_bits - bits
        while spare < 0:
            held = held << 8 | self._data[self._next]
            self._next += 1
            spare += 8
        self._held, self._held_bits = held & ((1 << spare) - 1), spare
        return held >> spare

    def take_each(self, count: int, bits: int) -> bytes:
        return bytes([self.take(bits) for _ in range(count)])
