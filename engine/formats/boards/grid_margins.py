"""What may stand around a pasted grid and be no part of it: rules, walls, labels and bullets.

Most of these could be cells too, so the lines are offered both with and without them.
"""

from __future__ import annotations

LETTERS = "abcdefghijklmnopqrstuvwxyz"
GAPS = " |\t,;"
LABEL_MARKS = "r:.)"  # as in r1, 1: and 1)
NO_BULLETS = "?.0123456789" + LETTERS


def peelings(lines: list[str]) -> list[tuple[int, list[str]]]:
    """Return the lines without each choice of margins, and how many steps that took."""
    found = [(0, lines)] + [(steps + 1, each) for steps, each in enumerate(_without_rules(lines))]
    for peel in (_without_head, _without_foot, _without_left, _without_right, _without_wall):
        found += [(steps + 1, peeled) for steps, each in found if len(each) > 1 and (peeled := peel(each))]
    return found


def column_labels(line: str) -> int:
    """Return how many columns a line such as `A B C` or `01234` names, or 0."""
    words = _words(line.lower())
    labels = list(words[0]) if len(words) == 1 else words
    return len(labels) if _counts(labels) else 0


def _counts(labels: list[str]) -> bool:
    """Return whether the labels count up or down, in digits or in letters."""
    count, bare = len(labels), [label.lstrip("0") or "0" for label in labels]
    series = [list(LETTERS[:count]), list(LETTERS[:count])[::-1]]
    for start in (0, 1):
        numbers = [str(number) for number in range(start, start + count)]
        series += [numbers, numbers[::-1], [number[-1] for number in numbers]]
    return count > 1 and bare in series


def _without_rules(lines: list[str]) -> list[list[str]]:
    """Return the lines without their rules of dashes: first those least like rows, and last all of them."""
    ruled = {line for line in lines if line.strip() and not line.strip("-_" + GAPS)}
    solid = {line for line in lines if ("--" in line or "__" in line) and not line.strip("./").strip("-_" + GAPS)}
    lengths = {len(line.strip()) for line in lines if line not in ruled | solid}
    found = [lines]
    for rules in ({line for line in solid if len(line.strip()) not in lengths}, solid, ruled | solid):
        kept = [line for line in lines if line not in rules]
        if kept and kept not in found:
            found.append(kept)
    return found[1:]


def _without_head(lines: list[str]) -> list[str]:
    return lines[1:] if column_labels(lines[0]) else []


def _without_foot(lines: list[str]) -> list[str]:
    return lines[:-1] if column_labels(lines[-1]) else []


def _without_left(lines: list[str]) -> list[str]:
    """Return the lines without a label or a bullet before each, and the gap after it."""
    words = [_words(line)[:1] for line in lines]
    marks = [word[0] for word in words if word]
    is_bullet = len(set(marks)) == 1 and (marks[0] == "..." or not any(char in NO_BULLETS for char in marks[0]))
    if not is_bullet and all(line.startswith("//") for line in lines):
        return [line[2:] for line in lines]
    if len(marks) < len(lines) or not (is_bullet or _counts([mark.strip(LABEL_MARKS) or "r" for mark in marks])):
        return []
    ends = [line.index(mark) + len(mark) for line, mark in zip(lines, marks)]
    widest = max(ends)
    if not any(line[end : widest + 1].strip(" ") for line, end in zip(lines, ends)):
        return [line[widest + 1 :] for line in lines]  # shorter labels are padded
    return [line[end + (line[end : end + 1] != "|") :] for line, end in zip(lines, ends)]


def _without_right(lines: list[str]) -> list[str]:
    marks = [mark for line in lines for mark in _words(line)[-1:]]
    if len(marks) < len(lines) or not _counts(marks):
        return []
    kept = [line[: line.rindex(mark)] for line, mark in zip(lines, marks)]
    if all(line.rstrip().endswith("|") for line in kept):
        return [line.rstrip() for line in kept]
    return [line[:-2] if line[-2:] in (", ", "; ") else line[:-1] for line in kept]


def _without_wall(lines: list[str]) -> list[str]:
    """Return the lines without a wall of one sign, above and below or all round. Its sides become bars."""
    signs = set(lines[0] + lines[-1]) - set(GAPS)
    sign = signs.pop() if len(signs) == 1 else "?"
    if sign in "?0" or len(lines) < 4:
        return []
    inner = [line.strip() for line in lines[1:-1]]
    if all(len(line) > 2 and line[0] == line[-1] == sign for line in inner):
        gap = inner[0][1:].lstrip(" ")[0]
        ends = gap if gap in GAPS and all(gap in line for line in inner) else sign
        return ["|" + line[line.index(ends) + 1 : line.rindex(ends)] + "|" for line in inner]
    return lines[1:-1]


def _words(line: str) -> list[str]:
    for gap in GAPS:
        line = line.replace(gap, " ")
    return line.split()
