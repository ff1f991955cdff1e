"""Bytes as text, in the encodings that people's programs save."""

from __future__ import annotations

from ..text.encodings import decode_as

MAX_NAME_BYTES = 1000


def decode(data: bytes) -> str:
    """Return the text of a file. It never fails: bytes that are not text give letters that no format accepts."""
    data = without_utf16(data)
    try:
        return data.decode()
    except UnicodeError:
        return decode_as(data, "cp1252")


def without_utf16(data: bytes) -> bytes:
    """Return UTF-16 as UTF-8, and anything else as it is."""
    zeros = [byte == 0 for byte in data[:4]]
    if data[:2] == b"\xff\xfe" or zeros == [False, True, False, True]:
        return decode_as(data, "utf-16le").encode()
    if data[:2] == b"\xfe\xff" or zeros == [True, False, True, False]:
        return decode_as(data, "utf-16be").encode()
    return data


def decode_name(data: bytes) -> str:
    """Return a player's name, in UTF-8 or in a Windows code page that nobody wrote down."""
    data = data[:MAX_NAME_BYTES]
    try:
        return data.decode()
    except UnicodeError:
        chinese = decode_as(data, "gb18030")
        # A browser's GB18030 has a euro sign of one byte, which Python's lacks.
        return decode(data) if "\ufffd" in chinese or "\u20ac" in chinese or _looks_western(data) else chinese


def _looks_western(name: bytes) -> bool:
    """Return whether the bytes past ASCII look like accents: alone, as in Müller, or two in a word, as in Größe."""
    shape = ""
    for byte in name:
        if byte < 0x80:
            shape += "a" if chr(byte).isalpha() else " "
        else:
            shape += "#" if byte >= 0xC0 or byte in (0x8A, 0x8E) else "##"  # below À, all but Š and Ž count double
    return "##" not in shape.replace("a##a", "a")
