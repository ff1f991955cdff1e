"""Draws a board, a position or a step of a proof as SVG, and says in words what the picture shows."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from ...core.game import Game
from ...core.minefield import minefield_of
from ...core.position import Position
from ...core.work import finish
from ...text import _, ngettext
from ..faces import Faces
from .picture_parts import CELL, SYMBOLS, cell_shapes

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.record import Record
    from ...core.work import Work
    from ..faces import Notes

MARGIN = 2
AXIS = 20  # room for the numbers of rows and columns


def faces_of(content: Record | Position, notes: Notes | None = None) -> Faces:
    """Return the faces of a position, or of a game at its end. A board with nothing open shows what it hides."""
    field = minefield_of(content) if isinstance(content, Position) else Game(content)
    faces = Faces(field)
    faces.peek = not sum(field.opened) and not field.outcome
    if notes:
        faces.layers["notes"] = notes
    return faces


def svg(faces: Faces) -> str:
    return finish(draw(faces))


def draw(faces: Faces) -> Work[str]:
    """Return the SVG, with its description inside. Words about notes name rows and columns, so those get numbers."""
    grid = faces.field.grid
    corner = AXIS if faces.layers else MARGIN
    width, height = corner + grid.width * CELL + MARGIN, corner + grid.height * CELL + MARGIN
    description = yield from describe(faces)
    rows = [_axes(grid.width, grid.height)] if faces.layers else []
    for row in range(grid.height):
        yield row / grid.height
        cells = [
            f'<g transform="translate({corner + col * CELL} {corner + row * CELL})">'
            + cell_shapes(faces.of(row * grid.width + col), faces.field.rules.scores)
            + "</g>"
            for col in range(grid.width)
        ]
        rows.append("".join(cells))
    body = "\n".join(rows)
    symbols = "".join([f'<g id="sf-{name}">{SYMBOLS[name]}</g>' for name in sorted(SYMBOLS) if f'#sf-{name}"' in body])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        ' role="img" font-family="system-ui, sans-serif" font-weight="700" text-anchor="middle">\n'
        f"<title>{escape(title(faces.field.board))}</title>\n"
        f"<desc>{escape(description)}</desc>\n<defs>{symbols}</defs>\n"
        f'<rect width="{width}" height="{height}" rx="6" fill="#e6dfca"/>\n{body}\n</svg>\n'
    )


def describe(faces: Faces) -> Work[str]:
    """Return the text alternative: the size, and then each row as a screen reader hears its cells."""
    grid = faces.field.grid
    sentences = [title(faces.field.board)]
    for row in range(grid.height):
        yield row / grid.height
        words = [faces.of(cell)[2] for cell in range(row * grid.width, (row + 1) * grid.width)]
        sentences.append(_("Row {row}: {cells}.", row=row + 1, cells="; ".join(_runs(words))))
    return " ".join(sentences)


def title(board: Board) -> str:
    size = {"width": board.grid.width, "height": board.grid.height}
    if board.rules.scores:
        return _("An Xmas eXcavation board of {width} by {height}.", **size)
    if not board.totals:
        return _("A Minesweeper board of {width} by {height}.", **size)
    return ngettext(
        "A Minesweeper board of {width} by {height}, with {count} mine.",
        "A Minesweeper board of {width} by {height}, with {count} mines.",
        board.totals[0],
        **size,
    )


def _runs(words: list[str]) -> list[str]:
    """Return the words, with three or more alike said once, unless they are numbers."""
    runs = []
    start = 0
    for end in range(1, len(words) + 1):
        if end == len(words) or words[end] != words[start]:
            if end - start < 3 or words[start][0].isdigit():
                runs += words[start:end]
            else:
                runs.append(ngettext("{what} ({count} cell)", "{what} ({count} cells)", end - start, what=words[start]))
            start = end
    return runs


def _axes(width: int, height: int) -> str:
    middle = AXIS + CELL // 2
    columns = [f'<text x="{middle + col * CELL}" y="14">{col + 1}</text>' for col in range(width)]
    rows = [f'<text x="{AXIS // 2}" y="{middle + 4 + row * CELL}">{row + 1}</text>' for row in range(height)]
    return '<g font-size="10" fill="#4c5f5b">' + "".join(columns + rows) + "</g>"
