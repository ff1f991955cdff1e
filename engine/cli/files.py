"""Reads and writes the files that commands are given."""

from __future__ import annotations

import argparse
import os
import shutil
import sys
from pathlib import Path

from ..api.opening import read_file
from ..core.errors import InputError
from ..formats.boards.fragment import read_cut
from ..formats.document import Document
from ..formats.pictures.reading import Reading
from .summary import listed
from .terminal import finish_with_progress

STANDARD_INPUT = "-"
# By the parameter at fault.
ADVICE = {
    "no total": " Give the total with --mines, or the sides beyond which the board goes on with --cut.",
    "total": " Leave out the total, or give --cut none for a whole board.",
}


def add_position_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mines", type=int, metavar="N", help="the total, for a whole position whose text has none")
    parser.add_argument(
        "--cut",
        metavar="SIDES",
        help="the sides beyond which the board goes on: some of top,right,bottom,left; or all; or none",
    )


def read_document(name: str, args: argparse.Namespace) -> tuple[Document, Reading | None]:
    """Return what a file holds, given --mines and --cut, and if it is a picture, how that was read."""
    cut = None if args.cut is None else read_cut(args.cut)
    with sys.stdin.buffer if name == STANDARD_INPUT else open(name, "rb") as file:
        try:
            return finish_with_progress(read_file(file, name, args.mines, cut), "Reading")
        except InputError as error:
            place = "" if name == STANDARD_INPUT else f"{name}: "
            raise InputError(f"{place}{error}{ADVICE.get(error.parameter, '')}") from None


def remarks_on(reading: Reading | None) -> list[str]:
    """Return what people should know of how a picture was read."""
    if not reading:
        return []
    remarks = ["The game in the picture is over."] if reading.is_over else []
    if reading.doubtful:
        remarks.append("Not read for sure, and taken as covered: " + listed(reading.placement.grid, reading.doubtful))
    return remarks


def replace_file(name: str, data: bytes) -> None:
    """Write beside the file and then take its place, so that a failure leaves what was there."""
    target = Path(os.path.realpath(name))
    draft = target.with_name(f".surefoot-{os.getpid()}.part")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise InputError(f"{name}: the file is read-only.")
        try:
            draft.write_bytes(data)
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}") from None
