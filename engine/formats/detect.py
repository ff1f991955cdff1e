"""Tells formats apart by their content, without loading them. A format goes by its key in table.py.

It only ranks them. Their readers are tried in that order, and if all fail, the error shown is that of the first.
"""

from __future__ import annotations

from ..core.strings import DIGITS
from .addresses import parameters, without_markup
from .decoding import decode, without_utf16
from .plain_text import is_digits, is_hex, lines_of, packed, sizes

HEAD_BYTES = 16_384
HEAD_LINES = 100
MVF_SIGNATURE = b"\x11Minesweeper Clone"
BOARD_LETTERS = ".*_/fxspgcqr" + DIGITS
GRID_LETTERS = "?-!hufx \t" + DIGITS
LEVEL_NAMES = ("level", "game", "width", "density", "seed", "daily", "learn", "drill")
CONTROLS = bytes([byte for byte in range(32) if byte not in (9, 10, 11, 12, 13, 26)])


def likely_formats(data: bytes, named: str) -> list[str]:
    """Return the formats that the data could be, likeliest first. `named` is that of the file's ending, or ""."""
    keys = _by_content(data)
    if named in ("", "text", "mine"):  # all kinds of text are saved under these endings
        return keys
    if named == "mbf" and "hex" in keys:
        return ["hex"]
    # Any text is taken for a grid, and little is asked of EVF. A known ending is better evidence than that.
    if named in keys or keys in (["text", "grid"], ["grid", "text"], ["evf"]):
        return [named] + [key for key in keys if key != named]
    return keys + [named]


def _by_content(data: bytes) -> list[str]:
    if data.startswith(b"*rmv"):
        return ["rmv"]
    if data.startswith(MVF_SIGNATURE):
        return ["mvf"]
    head = without_utf16(data[:HEAD_BYTES])
    found = [] if any(bytes([byte]) in head for byte in CONTROLS) else _text_formats(head)
    if len(data) >= 4 and len(data) == 4 + 2 * (data[2] << 8 | data[3]):  # a size, a count, and two bytes a mine
        found.append("mbf")
    if len(data) > 6 and 3 <= data[5] <= 6 and avf_header(data, 6) >= 0:  # a level, and later a header
        found.append("avf")
    if len(data) > 20 and data[0] <= 4:  # a version
        found.append("evf")
    return found


def is_evfs(data: bytes) -> bool:
    """Return whether the data is EVFS: a zero, a checksum's length, then each game's name, length, EVF and sum."""
    start = data.find(b"\0", 3, HEAD_BYTES) + 5
    if data[:2] != b"\0\0" or not 5 < start < len(data) or min(data[3 : start - 5] or b" ") < 32:
        return False
    return data[start] <= 4 and 20 < int.from_bytes(data[start - 4 : start], "big") <= len(data) - start


def avf_header(data: bytes, start: int) -> int:
    """Return where an AVF file's text header begins, or -1."""
    places = [data.find(opening, start) for opening in (b"[0|", b"[1|", b"[2|", b"[3|")]
    return min([place for place in places if place >= 0] or [-1])


def line_format(line: str) -> str:
    """Return the format of a line that is a board by itself or a row of board text, or "" for any other."""
    if "=" in line and not (" = " in line and "<" not in line):  # with spaces it is code
        names = parameters(line)
        if any(name in names and not names[name].startswith("[") for name in ("link", "position", "board")):
            return "link"
        if "b" in names and "m" in names:
            return "pttacg"
        if any(name in names for name in LEVEL_NAMES) and " " not in line:
            return "link"
    if tatham_id(line):
        return "tatham"
    if not line.lower().strip(BOARD_LETTERS + " \t"):
        return "text"
    return "link" if _is_bare_link(line) else ""


def _is_bare_link(line: str) -> bool:
    """Return whether a line begins as a link does: a version, then a length that starts with A unless it is vast."""
    begins_well = line[0] in DIGITS and (line[1:2] == "A" or len(line) > HEAD_BYTES // 2)
    return begins_well and " " not in line and "/" not in line and not is_hex(line)


def tatham_id(line: str) -> str:
    """Return the game id in a line, which may be a whole address, or nothing."""
    text = line.lower().replace("%3a", ":").replace("%2c", ",").replace("%23", "#")
    if "://" in text and "#" in text:
        text = text.split("#", 1)[1]
    size = text.replace("#", ":").split(":")[0]
    sides = size.split("x")
    fits = len(sides) > 1 and is_digits(sides[0]) and is_digits(sides[1][:1])
    return text if fits and size != text and " " not in text else ""


def content_lines(text: str) -> list[str]:
    """Return the lines that are not comments. A bare fragment, such as `#board=...`, only looks like one."""
    return [line for line in lines_of(without_markup(text)) if not line.startswith("#") or _is_fragment(line)]


def _is_fragment(line: str) -> bool:
    return " " not in line and line.lower().split("=")[0] in ("#link", "#board", "#position", "#?b", "#b", "#level")


def _text_formats(head: bytes) -> list[str]:
    """Return the formats of a text: by a mark that only one has, or else by the shape and the letters of its lines."""
    lower = head.lower()
    if b"rawvf_version" in lower or (b"board:" in lower and b"width:" in lower):
        return ["rawvf", "text"]
    text = decode(head)
    lines = content_lines(text)[:HEAD_LINES]
    for line in lines[:2]:  # the first may be a title
        key = line_format(line)
        if key not in ("", "text"):
            return [key, "grid"] if key == "tatham" else [key]  # a row such as 1x1#2 looks like a game id
    is_rectangle = _is_rectangle(lines_of(text)[:HEAD_LINES])  # with the comments, as a row may begin like one
    signs = _signs_of_rows(lines, is_rectangle)
    # Board text has an exact grammar, so it comes first wherever its letters allow.
    fits_board_text = not signs.strip(BOARD_LETTERS + " \t")
    if any(len(sizes(line.split("/")[0])) == 3 for line in lines[:4]):  # such as 9x9x10
        return ["text", "mine"] if fits_board_text and "." in signs and "*" in signs else ["mine", "text"]
    if keys := _hex_formats(lines, is_rectangle):
        return keys
    is_numbers = signs and not any(letter in signs for letter in ".*/fspgcqr")  # which alone are no board
    return ["text", "grid"] if fits_board_text and not is_numbers else ["grid", "text"]


def _is_rectangle(lines: list[str]) -> bool:
    return len(lines) > 1 and len({len(packed(line)) for line in lines if not _is_words(line)}) == 1


def _signs_of_rows(lines: list[str], is_rectangle: bool) -> str:
    """Return the lines run together in lower case, without words or a first line that may be a title."""
    has_no_title = is_rectangle and not "".join(lines[:1]).lower().strip(GRID_LETTERS)
    rows = [line for line in (lines if has_no_title else lines[1:]) if not _is_words(line)]
    return "".join(rows or lines).lower().replace("\u2026", "...")


def _hex_formats(lines: list[str], is_rectangle: bool) -> list[str]:
    """Return the formats of a text that may be MBF in hexadecimal, or none if it is not."""
    words = " ".join(lines if not lines or is_hex(lines[0]) else lines[1:]).split()
    digits, lengths = "".join(words), {len(word) for word in words[:-1]}  # the last word may be cut
    if len(digits) < 8 or not is_hex(digits) or any(length % 2 for length in lengths):
        return []
    if lengths == {2} and len(words[-1]) <= 2 and len(words) > len(lines) and digits.strip("10"):
        return ["hex"]  # spaced pairs, which are not a layout of ones and zeros
    mines = int(digits[4:8], 16)
    return ["hex", "text", "grid"] if mines and len(digits) == 8 + 4 * mines and not is_rectangle else []


def _is_words(line: str) -> bool:
    return " " in line and all(len(word) > 1 and word.isalpha() for word in line.split())
