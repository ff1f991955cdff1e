"""`surefoot bot`: lets our bot, one of the user's, or a whole class of them play the same boards on every core."""

from __future__ import annotations

import json
import os
from math import inf, nan
from typing import TYPE_CHECKING

from ..api.arguments import seed_from
from ..api.bots import DEFAULT_GAMES, MAX_GAMES, Score, bot_setup
from ..core.errors import BudgetError, InputError, quote
from ..play.session.options import whole_number
from .bot_boards import dealt, in_batches, our_wins
from .bot_file import BotFile, class_of
from .bot_process import TOO_HARD, Terms
from .bot_ranking import ranking, table
from .bot_referee import referee
from .terminal import finish_with_progress, printable

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from .bot_boards import Boards

CLASS_SECONDS = 5.0
CLASS_MEGABYTES = 1024
CLASS_BATCH = 10  # at least, since each batch of each bot costs a new process
HELP = {
    "level": "as for generate; in Xmas only a perfect game counts as a win",
    "deal": "random (the default), no-guess, forgiving or strict",
    "logic": "no-guess boards of a grade: any, easy, medium, hard or evil",
    "first": "opening (the default): start with an opening at row 3, column 3, counting from 0; safe: in a corner",
    "games": f"how many games ({DEFAULT_GAMES} by default)",
    "seed": "any text; the same seed and settings give the same games",
}


def add_arguments(parser: ArgumentParser) -> None:
    for name, text in HELP.items():
        parser.add_argument(f"--{name}", help=text)
    parser.add_argument(
        "--player",
        metavar="FILE",
        action="extend",
        nargs="+",
        help="a Python file whose choose(position) plays beside our bot; several, or a folder of them, are ranked",
    )
    parser.add_argument("--no-solver", action="store_true", help="take the solver's answers away from the players")
    parser.add_argument("--seconds", help=f"a player's time for a game ({CLASS_SECONDS:g} in a ranking, else no limit)")
    parser.add_argument("--json", action="store_true", help="print a JSON object with games and wins, a line a player")


def run(args: Namespace) -> None:
    options = {name: getattr(args, name) for name in HELP if getattr(args, name) is not None}
    bot_setup(options)  # a bad option is refused before any process starts
    games = whole_number(options, "games", 1, MAX_GAMES, DEFAULT_GAMES)
    seed = seed_from(options)
    if not args.player:
        _only_ours(args, in_batches(options, seed, games), games)
    elif len(args.player) == 1 and not os.path.isdir(args.player[0]):
        _one_player(args, in_batches(options, seed, games), games)
    else:
        _whole_class(args, in_batches(options, seed, games, CLASS_BATCH), games)


def _only_ours(args: Namespace, batches: list[Boards], games: int) -> None:
    if args.no_solver or args.seconds is not None:
        raise InputError(f"--{'no-solver' if args.no_solver else 'seconds'} is for your own bot: give --player too.")
    ours = Score(games, finish_with_progress(our_wins(batches), "Playing"))
    print(json.dumps({"games": games, "wins": ours.wins}) if args.json else f"The bot won {ours}.")


def _one_player(args: Namespace, batches: list[Boards], games: int) -> None:
    terms = Terms(_seconds(args.seconds, inf), solver=not args.no_solver)
    bot = BotFile(args.player[0], args.player[0])
    batches = finish_with_progress(dealt(batches), "Dealing")
    (results,) = finish_with_progress(referee([bot], batches, terms, stop_at_error=True), "Your bot is playing")
    if results.failure:
        raise (BudgetError if results.failure.outcome == TOO_HARD else InputError)(results.failure.message)
    ours = Score(games, finish_with_progress(our_wins(batches), "Surefoot's bot is playing"))
    if args.json:
        print(json.dumps({"games": games, "wins": results.wins, "surefoot_wins": ours.wins}))
    else:
        print(f"Your bot won {Score(games, results.wins)}.\nSurefoot's bot won {ours}.")


def _whole_class(args: Namespace, batches: list[Boards], games: int) -> None:
    terms = Terms(_seconds(args.seconds, CLASS_SECONDS), CLASS_MEGABYTES, solver=not args.no_solver, heard=False)
    bots, seed = class_of(args.player), batches[0].series
    batches = finish_with_progress(dealt(batches), "Dealing")
    rows = ranking(finish_with_progress(referee(bots, batches, terms, stop_at_error=False), "Playing"), seed)
    if args.json:
        print("\n".join(map(json.dumps, rows)))
    else:
        print(f"Games: {games:,} each, on the boards of --seed {printable(seed)}\n\n{table(rows)}")


def _seconds(text: str | None, default: float) -> float:
    try:
        seconds = default if text is None else float(text)
    except ValueError:
        seconds = nan
    if not seconds > 0:
        raise InputError(f"seconds {quote(text or '')} is not a number above 0, such as 2.5.", "seconds")
    return seconds
