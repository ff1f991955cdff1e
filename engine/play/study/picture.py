"""Draws a board, a position or a step of a proof as SVG, and says in words what the picture shows."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from ...core.fragment import SIDES, cell_at
from ...core.game import Game
from ...core.minefield import minefield_of
from ...core.position import Position
from ...core.work import finish
from ...text import _, ngettext
from ..faces import COVERED_FACE, Faces, with_note
from .picture_parts import CELL, SYMBOLS, cell_shapes

if TYPE_CHECKING:
    from ...core.board import Board
    from ...core.grid import Cell, Grid
    from ...core.record import Record
    from ...core.work import Work
    from ..faces import Face, Notes

MARGIN = 2
AXIS = 20  # room for the numbers of rows and columns
SOFT_INK = "#4c5f5b"
DASHED = ' stroke-dasharray="6 4"'
CUT_SENTENCES = {
    "top": _("It goes on at the top."),
    "right": _("It goes on to the right."),
    "bottom": _("It goes on at the bottom."),
    "left": _("It goes on to the left."),
}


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
    rows, columns = spans(grid)
    corner = AXIS if faces.layers else MARGIN
    width, height = corner + len(columns) * CELL + MARGIN, corner + len(rows) * CELL + MARGIN
    left, top = corner - columns[0] * CELL, corner - rows[0] * CELL  # of the first given cell
    description = yield from describe(faces)
    parts = [_axes(rows, columns)] if faces.layers else []
    for row in rows:
        yield max(row, 0) / len(rows)
        cells = [
            f'<g transform="translate({left + col * CELL} {top + row * CELL})">'
            + _shapes(faces, cell_at(grid, row, col))
            + "</g>"
            for col in columns
        ]
        parts.append("".join(cells))
    if grid.cut:
        parts.append(_sides(grid, left, top))
    body = "\n".join(parts)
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
    sentences = [title(faces.field.board)] + [CUT_SENTENCES[side] for side in grid.cut]
    for row in range(grid.height):
        yield row / grid.height
        words = [faces.of(cell)[2] for cell in range(row * grid.width, (row + 1) * grid.width)]
        sentences.append(_("Row {row}: {cells}.", row=row + 1, cells="; ".join(_runs(words))))
    for cell in sorted({cell for notes in faces.layers.values() for cell in notes if cell >= grid.size}):
        # Translators: a cell's place, and what is known of it.
        sentences.append(_("At {place}: {what}.", place=grid.name(cell), what=_face_beyond(faces, cell)[2]))
    return " ".join(sentences)


def title(board: Board) -> str:
    size = {"width": board.grid.width, "height": board.grid.height}
    if board.rules.scores:
        return _("An Xmas eXcavation board of {width} by {height}.", **size)
    if board.grid.cut:
        return _("A part of a Minesweeper board, {width} by {height}.", **size)
    if not board.totals:
        return _("A Minesweeper board of {width} by {height}.", **size)
    return ngettext(
        "A Minesweeper board of {width} by {height}, with {count} mine.",
        "A Minesweeper board of {width} by {height}, with {count} mines.",
        board.totals[0],
        **size,
    )


def spans(grid: Grid) -> tuple[range, range]:
    """Return the rows and the columns to draw: the given ones, and one more beyond each cut side."""
    top, right, bottom, left = [int(side in grid.cut) for side in SIDES]
    return range(-top, grid.height + bottom), range(-left, grid.width + right)


def _shapes(faces: Faces, cell: Cell) -> str:
    """Return a cell's shapes. One beyond a cut is faint, unless it has a note."""
    if cell < faces.field.grid.size:
        return cell_shapes(faces.of(cell), faces.field.rules.scores)
    face = _face_beyond(faces, cell)
    return f'<g opacity="{".25" if face == COVERED_FACE else ".75"}">{cell_shapes(face, False)}</g>'


def _face_beyond(faces: Faces, cell: Cell) -> Face:
    face = COVERED_FACE
    for name in sorted(faces.layers):
        if cell in faces.layers[name]:
            face = with_note(face, *faces.layers[name][cell])
    return face


def _sides(grid: Grid, left: int, top: int) -> str:
    """Return a fragment's outline: dashed where it is cut, and solid along a wall."""
    across, down = grid.width * CELL, grid.height * CELL
    lines = (
        f"{left} {top}h{across}",
        f"{left + across} {top}v{down}",
        f"{left} {top + down}h{across}",
        f"{left} {top}v{down}",
    )
    paths = [f'<path d="M{line}"{DASHED if side in grid.cut else ""}/>' for side, line in zip(SIDES, lines)]
    return f'<g stroke="{SOFT_INK}" stroke-width="2.5">' + "".join(paths) + "</g>"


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


def _axes(rows: range, columns: range) -> str:
    middle = AXIS + CELL // 2
    labels = [f'<text x="{middle + at * CELL}" y="14">{col + 1}</text>' for at, col in enumerate(columns)]
    labels += [f'<text x="{AXIS // 2}" y="{middle + 4 + at * CELL}">{row + 1}</text>' for at, row in enumerate(rows)]
    return f'<g font-size="10" fill="{SOFT_INK}">' + "".join(labels) + "</g>"
