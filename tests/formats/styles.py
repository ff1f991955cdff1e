"""Positions from seeded games, written in the styles that people paste."""

import json
from random import Random

from engine.core.board import laid_board
from engine.core.game import Game
from engine.core.grid import Grid
from engine.core.position import HIDDEN
from engine.core.record import MARK, OPEN, Record
from engine.core.rules import CLASSIC

COVERED, BLANK, FLAG = "?#-x._HU ⬜■E*~", "0._/BO -⬛", "F*Mx!#🚩P"
SEPARATORS = ["", "", " ", " ", "  ", "\t", ",", ", ", ";", "|", " | "]
LETTERS = "ABCDEFGHIJKL"


def stuck_position(random):
    """A game that has had an opening and a few more moves."""
    grid = Grid(random.randint(5, 12), random.randint(5, 10))
    start = random.randrange(grid.size)
    mines = random.sample(sorted(set(range(grid.size)) - {start, *grid.neighbours(start)}), grid.size // 6)
    game = Game(Record(laid_board(CLASSIC, grid, bytes(cell in mines for cell in range(grid.size)))))
    game.play((0, OPEN, start))
    for cell in random.sample(range(grid.size), random.randrange(grid.size)):
        if any(game.is_open(near) for near in grid.neighbours(cell)):
            game.play((0, MARK if cell in mines else OPEN, cell))
    return stuck_position(random) if game.outcome else game.position()


def joined(rows, gap):
    return [gap.join(row) for row in rows]


def numbered(rows, start=1):
    return [[f"{number:2}", *row] for number, row in enumerate(rows, start)]


def boxed(lines, corners="++++", across="-", side="|"):
    rule = across * len(lines[0])
    return [corners[0] + rule + corners[1], *(side + line + side for line in lines), corners[2] + rule + corners[3]]


def walled(rows, gap):
    wall = next(sign for sign in "#█X=" if not any(sign.lower() in row for row in rows))
    edge = [wall] * (len(rows[0]) + 2)
    return joined([edge, *([wall, *row, wall] for row in rows), edge], gap)


def bulleted(rows, gap):
    """A bullet that is also the sign of a covered cell could not be told from a column."""
    bullet = next(sign for sign in "-*•" if not any(sign in row for row in rows))
    return [f"{bullet} {line}" for line in joined(rows, gap)]


def labelled(rows, gap):
    head = ["  ", *(str(col % 10) for col in range(len(rows[0])))]
    return joined([head, *numbered(rows, 0)], gap or " ")


def markdown(rows, _gap):
    head = [" ", *LETTERS[: len(rows[0])]]
    body = [[f"**{number}**", *row] for number, row in enumerate(rows, 1)]
    return [f"| {line} |" for line in joined([head, ["---"] * len(head), *body], " | ")]


def ruled(rows, _gap):
    rule = "+---" * len(rows[0]) + "+"
    return [rule] + [line for row in joined(rows, " | ") for line in (f"| {row} |", rule)]


def coded(rows, number="{}"):
    """As a program holds them, whatever the signs: -1 is covered, and 9 flagged."""
    return [[number.format({HIDDEN: -1}.get(sign.shown, sign.shown)) for sign in row] for row in rows]


STYLES = {
    "bare": joined,
    "indented": lambda rows, gap: ["    " + line for line in joined(rows, gap)],
    "quoted": lambda rows, gap: ["> " + line for line in joined(rows, gap)],
    "quoted twice": lambda rows, gap: ["> > " + line for line in joined(rows, gap)],
    "commented": lambda rows, gap: ["// " + line for line in joined(rows, gap)],
    "bulleted": bulleted,
    "listed": lambda rows, gap: [f"{at}. {line}" for at, line in enumerate(joined(rows, gap), 1)],
    "walled": walled,
    "boxed": lambda rows, gap: boxed(joined(rows, gap)),
    "drawn box": lambda rows, _gap: boxed([f" {line} " for line in joined(rows, " ")], "╭╮╰╯", "─", "│"),
    "ruled": ruled,
    "labelled": labelled,
    "labels below": lambda rows, gap: labelled(rows, gap)[1:] + labelled(rows, gap)[:1],
    "labels twice": lambda rows, gap: joined([[*row, row[0].strip()] for row in numbered(rows)], gap or " "),
    "labelled box": lambda rows, _gap: [
        "     " + "   ".join(LETTERS[: len(rows[0])]),
        *(line + " |" for line in joined(numbered(rows), " | ")),
    ],
    "markdown": markdown,
    "escaped": lambda rows, _gap: joined([["\\" * (sign in "#*_-") + sign for sign in row] for row in rows], " "),
    "backticks": lambda rows, gap: [f"`{line}`" for line in joined(rows, gap)],
    "spoilers": lambda rows, _gap: joined([[f"||{sign}||" for sign in row] for row in rows], ""),
    "brackets": lambda rows, _gap: joined([[f"[{sign}]" for sign in row] for row in rows], ""),
    "csv": lambda rows, _gap: [f'"{line}"' for line in joined(rows, '","')],
    "csv with a gap": lambda rows, _gap: [*joined(rows[:2], ","), "", *joined(rows[2:], ",")],
    "printed rows": lambda rows, _gap: [str(row) for row in rows],
    "list": lambda rows, _gap: str(rows).replace("], ", "],\n ").split("\n"),
    "tuples": lambda rows, _gap: ["board = " + str(tuple(map(tuple, rows)))],
    "json": lambda rows, _gap: json.dumps(rows, indent=2, ensure_ascii=False).split("\n"),
    "strings": lambda rows, _gap: json.dumps(joined(rows, ""), indent=2, ensure_ascii=False).split("\n"),
    "braces": lambda rows, _gap: [
        "int b[][12] = {",
        *(f"  {{{row}}}, // (a)" for row in joined(coded(rows), ", ")),
        "};",
    ],
    "floats": lambda rows, _gap: ("[[" + "]\n [".join(joined(coded(rows, "{:2}."), " ")) + "]]").split("\n"),
}


class Sign(str):
    """A cell as it is written, which remembers what it shows."""

    __slots__ = ("shown",)


def pasted(seed):
    """A position, a text of it, and whether that states the total."""
    random = Random(seed)
    position = stuck_position(random)
    grid, signs = position.grid, ""
    while len(set(signs)) < 3:
        signs = [random.choice(kind) for kind in (COVERED, BLANK, FLAG)]
    cells = []
    for cell, shown in enumerate(position.shown):
        flagged = cell in position.flags
        cells.append(Sign(signs[2] if flagged else {HIDDEN: signs[0], 0: signs[1]}.get(shown, shown)))
        cells[-1].shown = 9 if flagged else shown
    rows = [cells[left : left + grid.width] for left in range(0, grid.size, grid.width)]
    lines = list(STYLES.values())[seed % len(STYLES)](rows, random.choice(SEPARATORS))
    mines = position.totals[0]
    total = random.choice(["", "", f"{grid.width}x{grid.height}x{mines}", f"Mines: {mines}", f"{mines} mines"])
    text = "\n".join([total, *lines]).lstrip("\n") + "\n"
    post = random.choice(["{}", "{}", "```\n{}```", "I am stuck here:\n\n{}\nTime: 43\nAny ideas?"])
    return position, post.format(text), bool(total)
