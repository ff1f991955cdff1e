"""Code pages, UTF-16 and percent escapes, by Python's library. MicroPython lacks those, so it asks the browser."""

from __future__ import annotations

import sys

# Bytes cross from MicroPython to JavaScript quickly only as text.
_DECODE = "return new TextDecoder(label).decode(Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16)))"

if sys.implementation.name == "micropython":
    import js

    def decode_as(data: bytes, encoding: str) -> str:
        return str(js.Function("label", "hex", _DECODE)(encoding, data.hex()))

    def percent_encode(text: str) -> str:
        query = js.URLSearchParams.new()
        query.set("", text)
        return str(query.toString())[1:]

    def percent_decode(text: str) -> str:
        return str(js.URLSearchParams.new("v=" + text.replace("&", "%26")).get("v"))

else:
    from urllib.parse import quote_plus, unquote_plus

    def decode_as(data: bytes, encoding: str) -> str:
        """Return bytes as text. Those that the encoding lacks become U+FFFD."""
        return data.decode(encoding, "replace")

    def percent_encode(text: str) -> str:
        return quote_plus(text)

    def percent_decode(text: str) -> str:
        return unquote_plus(text)
