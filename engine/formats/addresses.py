"""The parameters of a pasted address, or of a snippet that embeds the game."""

from __future__ import annotations

from ..text.encodings import percent_decode, percent_encode

ELEMENT, IFRAME = "<surefoot-game", "<iframe"
MOST_ATTRIBUTES = 50
ENTITIES = (("&quot;", '"'), ("&#x27;", "'"), ("&#39;", "'"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"))


def parameters(address: str) -> dict[str, str]:
    """Return the names and values in an address's query and fragment. The last of a name wins."""
    found = {}
    for piece in address.replace("&amp;", "&").replace("#", "&").split("&"):
        if "=" in piece:
            name, value = piece.split("=", 1)
            value = value.split('"')[0].rstrip(")> ").strip()  # an address may stand in a Markdown link, or in quotes
            found[name.split("?")[-1].strip().lower()] = percent_decode(value)
    return found


def without_markup(text: str) -> str:
    """Return the address that a snippet stands for. Other text stays as it is."""
    if ELEMENT in text:
        pairs = [f"{name}={percent_encode(value)}" for name, value in _attributes(text, ELEMENT)]
        return "?" + "&".join(pairs or ["level=beginner"])
    return dict(_attributes(text, IFRAME)).get("src", text) if IFRAME in text else text


def _attributes(text: str, tag: str) -> list[tuple[str, str]]:
    """Return the attributes of the first such tag: in either kind of quotes, in none, or with no value."""
    rest = text.split(tag, 1)[1].lstrip()
    found: list[tuple[str, str]] = []
    while rest[:1] not in "/>" and len(found) < MOST_ATTRIBUTES:
        name, rest = _until(rest, "=>")
        value = ""
        if rest.startswith("="):
            rest = rest[1:].lstrip()
            if rest and rest[0] in "\"'":
                value, _quote, rest = rest[1:].partition(rest[0])
            else:
                value, rest = _until(rest, ">")
        for entity, sign in ENTITIES:
            value = value.replace(entity, sign)
        found.append((name.lower(), value))
        rest = rest.lstrip()
    return found


def _until(text: str, ends: str) -> tuple[str, str]:
    """Return the text before the first space or one of `ends`, and the rest."""
    at = min([text.find(end) for end in ends + " \t\r\n" if end in text] or [len(text)])
    return text[:at], text[at:].lstrip()
