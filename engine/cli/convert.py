"""`surefoot convert IN OUT` writes a board, a position or a replay in another format."""

from __future__ import annotations

import argparse

from ..formats import table
from .files import read_document, replace_file
from .terminal import complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="IN", help="a file in any format that Surefoot reads; - for standard input")
    parser.add_argument("target", metavar="OUT", help="a file that ends in " + ", ".join(table.writable_endings()))


def run(args: argparse.Namespace) -> None:
    format = table.for_ending(args.target)
    data, dropped = table.write(read_document(args.source), format)
    replace_file(args.target, data)
    for sentence in dropped:
        complain(sentence)
