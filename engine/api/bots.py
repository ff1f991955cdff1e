"""`surefoot.evaluate`, and the one loop that plays a user's bot for it, for the command line and for the page."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from ..core.deal import FAIR_DEALS, NO_GUESS, RANDOM, blank_board
from ..core.game import WON, Game
from ..core.record import OPEN, Record
from ..core.rules import HAZARD
from ..core.seeded_random import SPAN, SeededRandom
from ..core.work import finish
from ..play.session.options import SETUP_NAMES, read_setup, whole_number
from ..solver.bot.strategy import first_cell, game_seed, next_cells, play_board
from ..solver.dealing.dealer import deal_layout
from ..solver.dealing.referee import Referee
from .arguments import cell_at, is_place, options_from, plain, seed_from, shown
from .exceptions import Error, PublicErrors
from .public_game import ask_referee
from .public_position import Position, public_position

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from ..core.board import Board, Layout
    from ..core.deal import Setup
    from ..core.grid import Cell
    from ..play.session.options import Options
    from .arguments import Place

    Bot = Callable[[Position], Place | Iterable[Place]]

DEFAULT_GAMES = 100
MAX_GAMES = 10_000_000
KEYWORDS = ("games", "seed", "solver") + SETUP_NAMES
Z_95 = 1.96
MOST_REPEATS = 100  # a generator that could have named every cell this often is taken to be endless


class Score:
    """A bot's score: how many `games` it played, and its `wins`. It prints with the win rate's interval.

    >>> Score(games=100, wins=50)
    50 of 100 games: 50.0% (95% confidence interval 40.4% to 59.6%)
    """

    def __init__(self, games: int, wins: int) -> None:
        self.games = int(games)
        self.wins = int(wins)

    def __repr__(self) -> str:
        games, wins = self.games, self.wins
        low, high = interval(games, wins)
        return f"{wins:,} of {games:,} games: {wins / games:.1%} (95% confidence interval {low:.1%} to {high:.1%})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Score) and (self.games, self.wins) == (other.games, other.wins)


def interval(games: int, wins: int) -> tuple[float, float]:
    """Return Wilson's 95% interval of a win rate, which stays between 0 and 1 for few games too."""
    middle = (wins + Z_95**2 / 2) / (games + Z_95**2)
    margin = Z_95 * (wins * (games - wins) / games + Z_95**2 / 4) ** 0.5 / (games + Z_95**2)
    return middle - margin if wins else 0.0, middle + margin if wins < games else 1.0


def evaluate(
    choose: Bot, *, games: int = DEFAULT_GAMES, seed: str | int | None = None, solver: bool = True, **board: str | int
) -> Score:
    """Let a bot play the boards that `surefoot bot` plays, whose first move is made for it.

    `choose` is given a Position, and returns the cell to open, or a list of them. With `solver=False` the position
    gives no answers. The other keywords size and deal a Game, but the deal is random unless `deal` or `logic` is given.

    >>> def choose(position):
    ...     return position.safe_cells() or position.covered[0]
    >>> evaluate(choose, level="beginner", games=20, seed="a").wins
    20
    """
    if not callable(choose):
        raise Error(f"A bot is a function, not {shown(choose)}.")
    if not isinstance(plain(solver), bool):
        raise Error(f"solver has to be True or False, not {shown(solver)}.")
    options = options_from(dict(board, games=games, seed=seed), KEYWORDS)
    with PublicErrors():
        setup = bot_setup(options)
        count = whole_number(options, "games", 1, MAX_GAMES, DEFAULT_GAMES)
    series = seed_from(options)
    callers_state = random.getstate() if hasattr(random, "getstate") else None  # MicroPython has none to keep
    try:
        return Score(count, count_wins(choose, setup, (game_seed(series, index) for index in range(count)), solver))
    finally:
        if callers_state:
            random.setstate(callers_state)


def bot_setup(options: Options) -> Setup:
    """Return the Setup of a bot's boards. They are random, unless a deal or a grade is asked for."""
    return read_setup(dict(options, deal=options.get("deal", NO_GUESS if "logic" in options else RANDOM)))


def bot_board(setup: Setup, seed: str, layout: Layout | None = None) -> Board:
    """Return the board that any bot plays for a seed. It is dealt around its `start`, which is opened for the bot."""
    board = blank_board(setup, seed)
    board.start = first_cell(board.grid, setup.first)
    board.layout = layout or finish(deal_layout(setup, board, board.start, seed))
    return board


def surefoot_wins(setup: Setup, seed: str) -> bool:
    """Return whether Surefoot's own bot wins a seed's board."""
    if setup.deal not in FAIR_DEALS:
        return finish(play_board(bot_board(setup, seed)))
    game = BotGame(setup, seed)  # slower, but it has the referee
    while not game.is_over():
        game._open(finish(next_cells(game._game.position())))
    return game.won()


def count_wins(choose: Bot, setup: Setup, seeds: Iterable[str], solver: bool = True) -> int:
    """Return how many of the seeds' boards a bot wins."""
    wins = 0
    for seed in seeds:
        game = BotGame(setup, seed, solver)
        while not game.is_over():
            game.take_turn(choose)
        wins += game.won()
    return wins


class BotGame:
    """One game of a user's bot, with its first move made. It ends at the first hazard, in Xmas too."""

    def __init__(self, setup: Setup, seed: str, solver: bool = True, layout: Layout | None = None) -> None:
        with PublicErrors():
            self._game = Game(Record(bot_board(setup, seed, layout)))
        self._referee = Referee(self._game, setup.deal, seed) if setup.deal in FAIR_DEALS else None
        self._solver = solver
        self.opened: list[Cell] = []  # in order, without the cells of floods
        self._open([self._game.board.start])
        # A bot that draws from `random` then plays a board in the same way, whichever process has it.
        draws = SeededRandom("bot " + seed)
        random.seed(draws.below(SPAN // 4) * SPAN + draws.below(SPAN))

    def take_turn(self, choose: Bot) -> None:
        """Open what the bot chooses. Never call this in a generator, which would hide a bot's StopIteration."""
        grid, before = self._game.grid, len(self.opened)
        answer = choose(public_position(self._game.position(), solver=self._solver))
        places = _places_in(answer, MOST_REPEATS * grid.size)
        self._open([cell_at(grid, place) for place in places])
        if len(self.opened) == before:
            raise Error(f"The bot opened nothing new: it returned {shown(places if places else answer)}.")

    def won(self) -> bool:
        return self._game.outcome == WON and not self._game.opened[HAZARD]

    def is_over(self) -> bool:
        return bool(self._game.outcome or self._game.opened[HAZARD])

    def _open(self, cells: list[Cell]) -> None:
        for cell in cells:
            if not (self._game.is_open(cell) or self.is_over()):
                ask_referee(self._referee, OPEN, cell)
                self._game.play((0, OPEN, cell))
                self.opened.append(cell)


def bot_in(names: dict[str, object]) -> Bot:
    """Return the function `choose` among the names that a user's file has defined."""
    choose = names.get("choose")
    if not callable(choose):
        raise Error("There is no function choose(position).")
    return choose


def _places_in(answer: Place | Iterable[Place], most: int) -> list[object]:
    """Return a bot's answer as a list of what should be cells. One of no known length may have `most`."""
    if is_place(answer):
        return [answer]
    if isinstance(answer, tuple) and len(answer) == 2 and all(getattr(part, "ndim", 0) for part in answer):
        # Two cells, or the rows and the columns that `where` gives? Either reading could be the wrong one.
        raise Error(
            "The bot returned a tuple of two arrays. Return a list of cells, or use argwhere in place of where."
        )
    try:
        items = iter(answer)
    except TypeError:
        raise Error(f"A bot returns a cell or a list of cells, and this one returned {shown(answer)}.") from None
    places: list[object] = []
    for item in items:
        places.append(item)
        if len(places) > most and not isinstance(answer, (list, tuple)):
            raise Error(f"The bot's answer does not end: it gave over {most:,} cells in one turn. Return a list.")
    # Something like (1.5, 2) or "a1" was meant as one cell, and the message should quote it whole.
    return places if not places or is_place(places[0]) or isinstance(places[0], (tuple, list)) else [answer]
