"""`surefoot convert IN OUT` writes a board, a position or a replay in another format, or draws it."""

from __future__ import annotations

import argparse

from ..core.work import finish
from ..formats import losses, table
from ..play.study.picture import faces_of, svg
from .files import add_position_options, read_document, remarks_on, replace_file
from .terminal import complain

PICTURE = ".svg"
IN_A_PICTURE = (
    losses.XMAS_ITEMS,
    losses.UNKNOWN_MINES,
    losses.NO_TOTAL,
    losses.START,
    losses.OPEN_CELLS,
    losses.FLAGS,
    losses.QUESTION_MARKS,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    endings = ", ".join([*table.writable_endings(), PICTURE])
    parser.add_argument("source", metavar="IN", help="a file in any format that Surefoot reads; - for standard input")
    parser.add_argument("target", metavar="OUT", help=f"a file that ends in {endings}")
    add_position_options(parser)


def run(args: argparse.Namespace) -> None:
    format = None if args.target.strip().lower().endswith(PICTURE) else table.for_ending(args.target)
    document, reading = read_document(args.source, args)
    if format:
        name, (data, dropped) = format.name, finish(table.write(document, format))
    else:
        name = "a picture"
        data, dropped = svg(faces_of(document.contents()[0])).encode(), losses.fit(document, name, IN_A_PICTURE)[1]
    replace_file(args.target, data)
    for remark in remarks_on(reading):
        complain(remark)
    for what in dropped:
        if what == losses.MANY:
            complain(f"Dropped all but the first of {len(document.records):,} boards: {name} holds only one.")
        elif document.origin and what in document.origin.unread:
            complain(f"Dropped {what}, which no conversion keeps.")
        else:
            complain(f"Dropped {what}, which {name} cannot hold.")
