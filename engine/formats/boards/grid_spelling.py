"""Takes a pasted grid out of the code, the markup and the emoji that it is written in."""

from __future__ import annotations

from ..plain_text import plain

DISCORD_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
# What stands for something simpler.
SPELLINGS = (
    ("\ufe0f", ""),
    ("\u20e3", ""),  # with the one above, it makes a digit into a keycap
    ("\u2026", "..."),
    ("None", "?"),
    ("null", "?"),
    ("nil", "?"),
    ("nan", "?"),
    (":question:", "?"),
    (":grey_question:", "?"),
    (":bomb:", "\U0001f4a3"),
    (":boom:", "\U0001f4a3"),
    (":triangular_flag_on_post:", "\U0001f6a9"),
    (":white_large_square:", "\u2b1c"),
    (":black_large_square:", "\u2b1b"),
    (":blue_square:", "\U0001f7e6"),
    ("\u2502", "|"),
    ("\u2503", "|"),
    ("\u2551", "|"),
    ("\\n", "\n"),
    ("\\", ""),  # Markdown's escapes
    ("`", ""),
    ("<br>", ""),
)
OPENERS, CLOSERS = "[({", "])}"


def simplified(text: str) -> str:
    """Return the text with a row on each line, and a character or a number for each cell."""
    text = plain(text)
    if "[view]" in text:  # Metasweeper's text has the answer too, which the odds must not use
        text = text.split("[real]")[0].split("[view]")[0] + text.split("[view]")[1].split("[real]")[0]
    for char in set(text):
        if "\uff01" <= char <= "\uff5e":  # the wide forms that East Asian keyboards type
            text = text.replace(char, chr(ord(char) - 0xFEE0))
    for digit, name in enumerate(DISCORD_NAMES):
        text = text.replace(f":{name}:", str(digit))
    for spelling, meaning in SPELLINGS:
        text = text.replace(spelling, meaning)
    if "|" not in text.replace("||", ""):  # Discord's spoilers
        text = text.replace("||", "")
    if not any(f"[{digit}]" in text for digit in range(9)):  # beside bare numbers it is a covered cell
        text = text.replace("[ ]", " ? ")
    if any(opener in text for opener in OPENERS):
        text = _out_of_code(text)
    return "\n".join([_without_marks(line) for line in text.split("\n")])


def _out_of_code(text: str) -> str:
    """Return code as rows: the innermost brackets of a list of lists, or else the strings of a list."""
    rows: list[str] = []
    depth, start, opened, in_comment = 0, 0, -1, False
    for at, char in enumerate(text):
        if in_comment or (char in "#/" and rows and opened < 0):
            in_comment = char != "\n"
        elif char in OPENERS:
            start, opened, depth = start if depth else at, at, depth + 1
        elif char in CLOSERS and depth:
            if opened >= 0 and (row := text[opened + 1 : at].strip().rstrip(",")):
                rows.append(row.replace("\n", " "))
            opened, depth = -1, depth - 1
            if not depth:
                rows = _flat_rows(rows[0]) if len(rows) == 1 else rows
                if rows:
                    before, after = text[: text.rfind("\n", 0, start) + 1], text[at:].partition("\n")[2]
                    return before + "\n".join(rows) + "\n" + after
    return text


def _flat_rows(items: str) -> list[str]:
    """Return the rows of a flat list, if its items are rows and not cells: strings, or numbers between semicolons."""
    strings = [part for at, part in enumerate(items.replace("'", '"').split('"')) if at % 2]
    if not strings:
        strings = [part.strip() for part in items.split(";")]
    return strings if len(strings) > 1 and min([len(string) for string in strings]) > 2 else []


def _without_marks(line: str) -> str:
    """Return a line without quotes, bold and the word "row". Brackets around cells become bars, and others go."""
    for comment in ("# row", "// row"):
        line = line[: line.index(comment)].rstrip() if comment in line else line
    if line[:4].lower() == "row ":
        line = line[4:]
    if line[-2:] in ('",', "',") and line.count(",") == 1:
        line = line[:-1]
    line = line.replace('"', "").replace("'", "")
    if line.count("|") > 2:
        cells = [(cell, cell.strip()) for cell in line.split("|")]
        line = "|".join([bare[2:-2] if bare[:2] == bare[-2:] == "**" and bare[4:] else cell for cell, bare in cells])
    for opener, closer in zip(OPENERS, CLOSERS):
        if line.count(opener) == line.count(closer) > 1:
            line = line.replace(closer + " " + opener, "|").replace(closer + opener, "|")
            line = line.replace(opener, "|").replace(closer, "|")
        elif line.count(opener) == line.count(closer) == 1:
            line = line.replace(opener, "").replace(closer + ",", "").replace(closer, "")
    return line
