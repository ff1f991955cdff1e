"""`surefoot generate`: prints boards as board text, or puzzles as positions, one a line."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING

from ..core.deal import blank_board
from ..core.errors import InputError
from ..formats.boards.board_text import write_board
from ..play.learn.drills import make_drill, numbered_seed
from ..play.learn.ideas import IDEAS
from ..play.puzzles.pack import SIZES, puzzle_line
from ..play.session.options import SETUP_NAMES, keyword, read_setup, whole_number
from ..solver.dealing.dealer import deal_layout
from ..solver.puzzles.climb import deal_puzzle
from .arguments import read_cell
from .terminal import finish_with_progress

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from collections.abc import Callable

    from ..core.grid import Cell, Grid
    from ..core.work import Work
    from ..play.session.options import Options

MAX_COUNT = 1_000_000
HELP = {
    "level": "beginner (the default), intermediate, expert, mini, square10, square15, square20; Xmas: normal, hard",
    "width": "columns, in place of the level's",
    "height": "rows, in place of the level's",
    "mines": "a number, or a range such as 10-20",
    "game": "classic (the default) or xmas",
    "density": "Xmas: the percent chance that a cell holds an item",
    "deal": "no-guess (the default in classic) or random (the default in Xmas); forgiving and strict begin as random",
    "logic": "the grade of a classic no-guess board: any (the default), easy, medium, hard or evil",
    "first": "opening (the default): the start and its neighbours are clear; safe: only the start",
    "start": "ROW,COL of the first cell, counting from 0; by default the middle",
    "seed": "any text; the same seed and settings give the same boards",
    "drill": "a lesson's id, such as 1-2-1: prints its drills, which have open cells and no start",
    "puzzle": "a size from 1 to 9: prints puzzles, in digits and ? with / between rows",
    "count": "how many boards (1 by default)",
}


def add_arguments(parser: ArgumentParser) -> None:
    for name, text in HELP.items():
        parser.add_argument(f"--{name}", help=text)


def run(args: Namespace) -> None:
    options = {name: getattr(args, name) for name in HELP if getattr(args, name) is not None}
    count = whole_number(options, "count", 1, MAX_COUNT, 1)
    first_seed = options.get("seed", secrets.token_hex(8))
    maker = _puzzle_maker if "puzzle" in options else _drill_maker if "drill" in options else _dealer
    make_line = maker(options)
    for number in range(1, count + 1):
        work = make_line(numbered_seed(first_seed, number))
        print(finish_with_progress(work, f"Dealing board {number:,} of {count:,}"))


def _dealer(options: Options) -> Callable[[str], Work[str]]:
    setup = read_setup({name: options[name] for name in SETUP_NAMES if name in options})
    start = _start(options, setup.grid)

    def deal(seed: str) -> Work[str]:
        board = blank_board(setup, seed)
        board.start = start
        board.layout = yield from deal_layout(setup, board, start, seed)
        return write_board(board)

    return deal


def _drill_maker(options: Options) -> Callable[[str], Work[str]]:
    idea = keyword(options, "drill", IDEAS, "")
    _check_alone(options, "drill")

    def deal(seed: str) -> Work[str]:
        return write_board((yield from make_drill(idea, seed)))

    return deal


def _puzzle_maker(options: Options) -> Callable[[str], Work[str]]:
    size = whole_number(options, "puzzle", SIZES[0], SIZES[-1], 0)
    _check_alone(options, "puzzle")

    def deal(seed: str) -> Work[str]:
        return puzzle_line((yield from deal_puzzle(size, seed)))

    return deal


def _check_alone(options: Options, kind: str) -> None:
    for name in options:
        if name not in (kind, "seed", "count"):
            raise InputError(f"--{name} does not go with --{kind}, which makes its own boards.", name)


def _start(options: Options, grid: Grid) -> Cell:
    if "start" not in options:
        return grid.cell(grid.height // 2, grid.width // 2)
    return read_cell("start", options["start"], grid)
