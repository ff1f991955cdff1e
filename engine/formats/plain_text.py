"""Text as people save it: with any line end, in a Markdown fence or not."""

from __future__ import annotations

from ..core.errors import InputError, quote
from ..core.strings import DIGITS

HEX_DIGITS = "0123456789abcdef"
MAX_DIGITS = 12
# What editors and web pages slip in unseen, and what it stands for. CPython takes all of these spaces for white space
# and MicroPython none, so they go before anything is stripped or split.
UNSEEN = (
    ("\ufeff\u200b\x1a", ""),
    ("\x1c\x1d\x1e\x1f\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))), " "),
    ("\r\x85\u2028\u2029", "\n"),
)


def plain(text: str) -> str:
    """Return the text with LF line ends, unquoted, and with nothing unseen. Of Markdown, only a fenced block."""
    text = text.replace("\r\n", "\n")
    for chars, meaning in UNSEEN:
        for char in chars:
            text = text.replace(char, meaning)
    if ">" in text:
        text = _unquoted(text)
    if "```" not in text and "~~~" not in text:
        return text
    parts: list[list[str]] = [[]]
    lines = text.split("\n")
    tilded = [line.strip().lstrip("~") for line in lines if "~" in line]
    has_tildes = any(rest and not rest.strip().isalpha() for rest in tilded)  # as cells, and not as fences
    for line in lines:
        bare = line.strip()
        if (bare.startswith("~~~") and not has_tildes) or (bare.startswith("```") and "`" not in bare.lstrip("`")):
            parts.append([])
        else:
            parts[-1].append(line)
    blocks = [part for part in parts[1::2] if "".join(part).strip()]
    if len(blocks) > 1:
        raise InputError("The text has {count} fenced blocks. Keep only the one to read.", count=len(blocks))
    return "\n".join(blocks[0] if blocks else [line for part in parts for line in part])


def _unquoted(text: str) -> str:
    """Return the text without the `>` before the lines of a quotation, and the space after it if all have one."""
    lines = text.split("\n")
    ends = [line.rfind(">", 0, len(line) - len(line.lstrip("> "))) + 1 for line in lines]
    gap = all(line[end : end + 1] in " " for line, end in zip(lines, ends) if end)
    return "\n".join([line[end + gap :] if end else line for line, end in zip(lines, ends)])


def lines_of(text: str) -> list[str]:
    """Return the lines that hold something, without the spaces or Markdown backticks around them."""
    return [line for line in [line.strip(" \t\f\v`") for line in plain(text).split("\n")] if line]


def packed(line: str) -> str:
    """Return a line without its spaces."""
    return "".join(line.split())


def is_digits(text: str) -> bool:
    return bool(text) and not text.strip(DIGITS)


def parse_number(text: str) -> int:
    if not is_digits(text) or len(text) > MAX_DIGITS:
        raise InputError(
            "{value} has to be a whole number of at most {most} digits.", value=quote(text), most=MAX_DIGITS
        )
    return int(text)


def parse_time(text: str) -> tuple[int, str]:
    """Return microseconds since 1970 and "", if that is what the text is. Otherwise return 0 and the text."""
    return (int(text), "") if is_digits(text) and 15 <= len(text) <= 17 else (0, text if text.strip("0") else "")


def sizes(text: str) -> list[str]:
    """Return the numbers of a size such as `30x16x99`, or nothing if it is not one."""
    parts = [part.strip() for part in text.lower().replace("\xd7", "x").split("x")]
    return parts if all(is_digits(part) for part in parts) else []


def is_hex(text: str) -> bool:
    return not text.lower().strip(HEX_DIGITS + " \t")
