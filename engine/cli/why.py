"""`surefoot why`: the proof about one cell of a position, for people or as JSON."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING

from ..core.errors import InputError
from ..core.fragment import cell_at
from ..core.grid import OUTSIDE, Cell
from ..core.position import HIDDEN, Position
from ..play.study.picture import spans
from ..play.study.proof_frames import key_numbers
from ..play.study.proof_text import as_json, sentences
from ..solver.inference.deduce import check_possible
from ..solver.proofs.proof import MINE, SAFE, Proof
from ..solver.proofs.prove import hint, why
from .arguments import read_cell
from .files import add_position_options, read_document, remarks_on
from .terminal import complain, finish_with_progress

if TYPE_CHECKING:
    from ..core.work import Work


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", help="a classic position, a screenshot, or a board with open cells; - is standard input"
    )
    parser.add_argument("--cell", metavar="ROW,COL", help="counting from 0; by default the cell of a hint")
    add_position_options(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    document, reading = read_document(args.file, args)
    position = document.position
    if not position:
        raise InputError(f"{args.file} holds no position. It takes one, or a single board with open cells.")
    if not position.rules.has_why:
        raise InputError(f"{args.file} is an Xmas board, and only classic ones are explained.")
    cell = OUTSIDE if args.cell is None else read_cell("cell", args.cell, position.grid)
    proof = finish_with_progress(_prove(position, cell), "Proving")
    for remark in remarks_on(reading):
        complain(remark)
    print(json.dumps(as_json(proof)) if args.json else "\n".join(_for_people(proof)))


def _prove(position: Position, cell: Cell) -> Work[Proof]:
    if HIDDEN not in position.shown:
        raise InputError("Every cell is open, so there is none to explain.")
    yield from check_possible(position)
    if cell == OUTSIDE:
        proof = yield from hint(position)
        if proof.verdict != MINE:
            return proof
        cell = position.shown.index(HIDDEN)  # only mines are left
    return (yield from why(position, cell))


def _for_people(proof: Proof) -> list[str]:
    verdict, *steps = sentences(proof)
    lines = [verdict]
    beyond = "   ~ out of view" if proof.position.grid.cut else ""
    if proof.layouts:
        differing = set(proof.layouts[MINE]) ^ set(proof.layouts[SAFE])
        for name, title in ((MINE, "This layout fits, with a mine there:"), (SAFE, "So does this one, without:")):
            lines += ["", title, *_drawing(proof, dict.fromkeys(proof.layouts[name], "*"), differing)]
        lines += ["", "[ ] the cell   ( ) differs too   * mine   . covered" + beyond]
    elif proof.steps:
        signs = {cell: "*" if weight else "o" for step in proof.steps for cell, weight in step.proved.items()}
        lines += ["", *_drawing(proof, signs, set(key_numbers(proof)))]
        lines += [
            "",
            "[ ] the cell   ( ) a number used   * proven mine   o proven safe   . covered" + beyond,
            "",
            *steps,
        ]
    return lines


def _drawing(proof: Proof, signs: dict[Cell, str], ringed: set[Cell]) -> list[str]:
    """Return the board as lines, numbered from 1 as in the sentences. Flags prove nothing, and are left out."""
    grid, shown = proof.position.grid, proof.position.shown
    width = max(3, len(str(grid.width + ("right" in grid.cut))) + 1)

    def spell(cell: Cell) -> str:
        if cell >= grid.size:
            sign = signs.get(cell, "~")
        else:
            sign = signs.get(cell, ".") if shown[cell] == HIDDEN else str(shown[cell])
        return (f"[{sign}]" if cell == proof.cell else f"({sign})" if cell in ringed else f"{sign} ").rjust(width)

    rows, columns = spans(grid)
    lines = [" " * 4 + "".join(f"{col + 1} ".rjust(width) for col in columns)]
    lines += [f"{row + 1:3} " + "".join(spell(cell_at(grid, row, col)) for col in columns) for row in rows]
    return [line.rstrip() for line in lines]
