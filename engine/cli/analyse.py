"""`surefoot analyse` reports on boards, positions and replays. Many files are shared out among the cores."""

from __future__ import annotations

import argparse
import io
import json
import os
import sys
from concurrent.futures import BrokenExecutor
from contextlib import redirect_stderr
from functools import partial
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from ..core.errors import BudgetError, InputError, PlayerError, quote
from ..core.record import Record
from ..formats.csv_text import BYTE_ORDER_MARK, csv_heading
from ..formats.document import given_position
from ..formats.links.link import write_link
from .facts import facts_of
from .files import STANDARD_INPUT, add_position_options, read_document, remarks_on, replace_file
from .spreadsheet import COLUMNS, spreadsheet_line
from .summary import counted, split_of_time, summarise
from .terminal import complain, finish_with_progress, printable

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .facts import Facts

STANDARD_OUTPUT = "-"
CSV_ENDING = ".csv"


class Report(NamedTuple):
    """What is written about one board of a file. Two of the same game have one `digest`."""

    text: str
    digest: bytes
    pace: Facts | None
    too_hard: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a board, a position, a replay or a screenshot; a folder of them; or - for standard input",
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON object for each board")
    output.add_argument(
        "--csv", nargs="?", const=STANDARD_OUTPUT, metavar="OUT.csv", help="write a row for each board, or print it"
    )
    add_position_options(parser)


def run(args: argparse.Namespace) -> None:
    if args.csv not in (None, STANDARD_OUTPUT):
        _check_output(args.csv)
    first = args.files[0]
    if len(args.files) == 1 and (first == STANDARD_INPUT or not os.path.isdir(first)):
        reports, failures = list(_reports(first, args, among_many=False)), 0
    else:
        reports, failures = _analyse_many(args)
    if reports:
        _write(reports, args)
    if failures:
        raise InputError(f"{counted(failures, 'file')} could not be read.")
    if any(report.too_hard for report in reports):
        raise BudgetError("The position is too hard: its exact odds are past the solver's limit.")


def _check_output(name: str) -> None:
    """Refuse at once what would fail after all the work, or overwrite a replay that follows --csv."""
    if not name.lower().endswith(CSV_ENDING):
        raise InputError(f"--csv {quote(name)} must end in {CSV_ENDING}. The files to analyse go before --csv.")
    if not os.path.isdir(os.path.dirname(name) or "."):
        raise InputError(f"{name}: there is no such folder.")


def _reports(name: str, args: argparse.Namespace, among_many: bool) -> Iterator[Report]:
    document, reading = read_document(name, args)
    contents = document.contents()
    for number, content in enumerate(contents, 1):
        record, position = (content, given_position(content)) if isinstance(content, Record) else (None, content)
        try:
            facts = facts_of(document, record, position)
            digest = sha256(write_link(content).encode()).digest() if among_many else b""
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
        if reading:
            facts["rows"] = reading.rows()
            facts["doubtful"] = [reading.placement.grid.place(cell) for cell in reading.doubtful]
        if args.csv:
            text = spreadsheet_line({"file": name} | facts, document.origin)
        elif args.json:
            text = json.dumps({"file": name} | facts if among_many else facts)
        else:
            text = "\n".join([summarise(facts, position), *remarks_on(reading)])
            if len(contents) > 1:
                text = f"Board {number}: {text}"
            if among_many:
                text = f"{printable(name)}\n{text}"
            if among_many or len(contents) > 1:
                text += "\n"
        yield Report(text, digest, facts.get("pace"), "too_hard" in facts)


def _analyse_many(args: argparse.Namespace) -> tuple[list[Report], int]:
    """Return the reports in the order of the files, each game once, and the count of the files that failed."""
    from .cores import on_every_core  # one file does without the time that this takes to import

    if STANDARD_INPUT in args.files:
        raise InputError("Standard input (-) cannot be read together with other files.")
    names = [name for given in args.files for name in _files_in(given)]
    if not names:
        raise InputError(f"There is no file to analyse in {', '.join(args.files)}.")
    options = argparse.Namespace(**vars(args) | {"files": None})  # they are sent along with every file
    try:
        outcomes = finish_with_progress(
            on_every_core(partial(_reports_or_error, options), names), f"Analysing {counted(len(names), 'file')}"
        )
    except BrokenExecutor:
        raise InputError("A process ended in the middle of a file, perhaps for want of memory.") from None
    reports, failures = [], 0
    first_in: dict[bytes, str] = {}
    for name, outcome in zip(names, outcomes):
        if isinstance(outcome, str):
            complain(outcome)
            failures += 1
            continue
        for report in outcome:
            if report.digest in first_in:
                complain(f"{name}: the same game as in {first_in[report.digest]}, so it counts once.")
            else:
                first_in[report.digest] = name
                reports.append(report)
    return reports, failures


def _files_in(name: str) -> list[str]:
    """Return a folder's files at any depth, by name, less the hidden ones and CSV. Anything else stands for itself."""
    try:
        with os.scandir(name) as listing:
            entries = sorted(listing, key=lambda entry: entry.name)
    except OSError:
        return [name]  # if it is no file either, reading it will say why
    files = []
    for entry in entries:
        if entry.name.startswith(".") or entry.name.lower().endswith(CSV_ENDING):
            continue
        if entry.is_dir(follow_symlinks=False):
            files += _files_in(entry.path)
        elif os.path.isfile(entry.path) or not os.path.exists(entry.path):  # a broken link is worth naming
            files.append(entry.path)
    return files


def _reports_or_error(args: argparse.Namespace, name: str) -> list[Report] | str:
    try:
        with redirect_stderr(io.StringIO()):  # the progress of one file would overwrite that of them all
            return list(_reports(name, args, among_many=True))
    except OSError as error:
        return f"{name}: {error.strerror}"
    except PlayerError as error:
        return f"{name}: {str(error).removeprefix(f'{name}: ')}"


def _write(reports: list[Report], args: argparse.Namespace) -> None:
    texts = [report.text for report in reports]
    if args.csv:
        table = csv_heading(COLUMNS) + "".join(texts)
        if args.csv == STANDARD_OUTPUT:
            sys.stdout.buffer.write(table.removeprefix(BYTE_ORDER_MARK).encode(errors="replace"))
        else:
            replace_file(args.csv, table.encode(errors="replace"))
        return
    paces = [report.pace for report in reports if report.pace]
    if len(paces) > 1 and not args.json:
        texts += split_of_time(f"Pace of all {len(paces)} games", paces)
    print(*texts, sep="\n")
