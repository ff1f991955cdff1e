"""Picks the command, and turns errors into one line and an exit status.

A command is a module of this package with `add_arguments(parser)` and `run(args)`.
"""

from __future__ import annotations

import argparse
import os
import sys
from importlib import import_module
from typing import NoReturn

from ..core.errors import BudgetError, InputError, quote
from .terminal import complain

COMMANDS = {
    "serve": "serve the game on this computer and open it (the default)",
    "build": "write the static site",
    "generate": "print boards as board text",
    "why": "explain a cell of a position, step by step",
    "analyse": "report on boards, positions and replays, or a folder of them",
    "convert": "convert a file, by the file endings",
    "bot": "let our bot or yours play, or rank a class of bots",
}


class Parser(argparse.ArgumentParser):
    """An argument parser whose errors are reported like any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def main() -> int:
    try:
        run(sys.argv[1:])
        sys.stdout.flush()
    except InputError as error:
        complain(str(error))
        return 2
    except BudgetError as error:
        complain(str(error))
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def run(arguments: list[str]) -> None:
    if arguments[:1] in (["-h"], ["--help"]):
        print("usage: surefoot [COMMAND] [--help] ...\n")
        for name, summary in COMMANDS.items():
            print(f"  {name:10}{summary}")
        return
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    name = arguments[0]
    if name not in COMMANDS:
        raise InputError(f"{quote(name)} is not a command. The commands are {', '.join(COMMANDS)}.")
    command = import_module(f".{name}", __package__)
    parser = Parser(prog=f"surefoot {name}", description=COMMANDS[name], allow_abbrev=False)
    command.add_arguments(parser)
    command.run(parser.parse_args(arguments[1:]))
