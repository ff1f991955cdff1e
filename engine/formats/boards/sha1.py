"""SHA-1, which MicroPython lacks. Tatham's game ids are masked with it; nothing here relies on it for security."""

from __future__ import annotations

from struct import pack, unpack

MASK = 0xFFFFFFFF
BLOCK = 64
INITIAL = (0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0)


class Prefix:
    """A hasher of messages that begin alike. It does the work for their beginning once."""

    def __init__(self, prefix: bytes) -> None:
        self._length = len(prefix)
        whole = self._length - self._length % BLOCK
        self._state = _absorb(INITIAL, prefix[:whole])
        self._rest = prefix[whole:]

    def digest(self, suffix: bytes) -> bytes:
        tail = self._rest + suffix + b"\x80"
        tail += bytes(-(len(tail) + 8) % BLOCK) + pack(">II", 0, 8 * (self._length + len(suffix)))
        return pack(">5I", *_absorb(self._state, tail))


def _absorb(state: tuple[int, ...], blocks: bytes) -> tuple[int, ...]:
    for at in range(0, len(blocks), BLOCK):
        words = list(unpack(">16I", blocks[at : at + BLOCK]))
        for _ in range(64):
            words.append(_rotate(words[-3] ^ words[-8] ^ words[-14] ^ words[-16], 1))
        a, b, c, d, e = state
        for step, word in enumerate(words):
            if step < 20:
                mixed = (d ^ (b & (c ^ d))) + 0x5A827999
            elif step < 40:
                mixed = (b ^ c ^ d) + 0x6ED9EBA1
            elif step < 60:
                mixed = ((b & c) | (d & (b | c))) + 0x8F1BBCDC
            else:
                mixed = (b ^ c ^ d) + 0xCA62C1D6
            a, b, c, d, e = (_rotate(a, 5) + mixed + e + word) & MASK, a, _rotate(b, 30), c, d
        state = tuple((before + after) & MASK for before, after in zip(state, (a, b, c, d, e)))
    return state


def _rotate(word: int, bits: int) -> int:
    return (word << bits | word >> (32 - bits)) & MASK
