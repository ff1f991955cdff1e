"""`surefoot.Game`: a game to play, by the page's rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.board import Board
from ..core.deal import FAIR_DEALS
from ..core.record import CHORD, MARK, OPEN
from ..core.work import finish
from ..formats.boards.board_text import read_board
from ..play.faces import Faces
from ..play.session.options import SETUP_NAMES, read_setup
from ..play.session.session import DOUBLE_CLICK_MS, PLAYING, READY, Session, dealt_session, given_session
from ..play.statistics.streaks import read_date
from ..play.study.picture import svg
from ..solver.dealing.daily_board import daily_board
from ..solver.dealing.dealer import deal_layout
from ..solver.dealing.referee import WITHHELD, Referee
from .arguments import cell_at, options_from, seed_from, shown
from .exceptions import Error, PublicErrors, TooHard
from .public_position import Position, public_position

if TYPE_CHECKING:
    from ..core.deal import Setup
    from ..core.grid import Cell
    from ..core.record import Record
    from ..play.session.options import Options

KEYWORDS = SETUP_NAMES + ("seed", "board", "daily")


class Game:
    """A game. The keywords are those of the page's address, and the board is dealt at the first `open`.

    >>> game = Game(level="expert", seed="a")
    >>> game.open(8, 15)
    >>> game.state
    'playing'
    """

    def __init__(self, **keywords: str | int | None) -> None:
        options = options_from(keywords, KEYWORDS)
        with PublicErrors():
            setup = read_setup(options)
            if "board" in options or "daily" in options:
                self._take(given_session(given_board(options, setup), _Clock()))
            else:
                self._take(dealt_session(setup, seed_from(options), _Clock()))

    def __copy__(self) -> Game:
        """Return a copy of the game, to play on by itself."""
        record = self._session.game.record.copy()
        record.board = record.board.copy()
        return public_game(record, self._session.setup, self._session.seed)

    def __deepcopy__(self, _memo: object) -> Game:
        return self.__copy__()

    def __repr__(self) -> str:
        return repr(self._session.game)

    def _repr_svg_(self) -> str:
        return svg(Faces(self._session.game))

    @property
    def state(self) -> str:
        """One of "ready", "playing", "won" and "lost".

        >>> Game().state
        'ready'
        """
        game = self._session.game
        return game.outcome or (PLAYING if game.started else READY)

    @property
    def position(self) -> Position:
        """What the player sees now. Later moves do not change it.

        >>> Game(board="*.*/121/000").position.safe_cells()
        [(0, 1)]
        """
        return public_position(self._session.game.position())

    def open(self, row: int, col: int) -> None:
        """Open a cell, unless it is flagged.

        >>> game = Game(board="*.*/.../...")
        >>> game.open(2, 0)
        >>> game
        ???
        121
        000
        """
        self._play(OPEN, row, col)

    def flag(self, row: int, col: int) -> None:
        """Flag a covered cell, or take its flag away.

        >>> game = Game(board="*.*/121/000")
        >>> game.flag(0, 0)
        >>> game
        F??
        121
        000
        """
        self._play(MARK, row, col)

    def chord(self, row: int, col: int) -> None:
        """Open the rest of the cells around a number that has as many flags.

        >>> game = Game(board="F.*/121/000")
        >>> game.chord(1, 0)
        >>> game.state
        'won'
        """
        self._play(CHORD, row, col)

    def undo(self) -> None:
        """Take back the last move that changed something, a fatal one too. A won game stays won.

        >>> game = Game(board="*.*/121/000")
        >>> game.open(0, 0)
        >>> game.undo()
        >>> game.state
        'ready'
        """
        if self._session.can_undo():
            self._session.undo()

    def _take(self, session: Session) -> None:
        deal = session.setup.deal if session.setup else ""
        self._session = session
        self._referee = Referee(session.game, deal, session.seed) if deal in FAIR_DEALS else None

    def _play(self, action: int, row: int, col: int) -> None:
        session = self._session
        cell = cell_at(session.game.grid, (row, col))
        with PublicErrors():
            if session.setup and session.needs_deal(action, cell):
                session.deal(finish(deal_layout(session.setup, session.game.board, cell, session.seed)), cell)
            ask_referee(self._referee, action, cell)
            session.play(action, cell)


class _Clock:
    """A clock that moves on at each reading, so that a session never takes two moves for one double click."""

    def __init__(self) -> None:
        self._now = 0

    def __call__(self) -> float:
        self._now += DOUBLE_CLICK_MS + 1
        return self._now


def given_board(options: Options, setup: Setup) -> Board:
    """Return the board that `board` or `daily` gives. Any other keyword has to be true of it."""
    source = "board" if "board" in options else "daily"
    if source == "board":
        board = read_board(options[source], setup.rules)
    else:
        board = finish(daily_board(read_date(options[source], today="")))
    agrees = {
        "game": board.rules is setup.rules,
        "width": board.grid.width == setup.grid.width,
        "height": board.grid.height == setup.grid.height,
        "mines": bool(setup.density) or setup.mines[0] <= board.totals[0] <= setup.mines[1],
    }
    agrees["level"] = all(agrees.values())
    for name in KEYWORDS:
        if name in options and name != source and not agrees.get(name):
            raise Error(f"{name} {shown(options[name])} conflicts with {source}, whose mines are laid already.")
    return board


def ask_referee(referee: Referee | None, action: int, cell: Cell) -> None:
    """Have a move judged just before it is played, if the deal has a referee."""
    if referee and finish(referee.judge(action, cell)) == WITHHELD:
        raise TooHard("This position is too hard for the solver to judge that guess, so it was not made.")


def public_game(record: Record, setup: Setup | None = None, seed: str = "") -> Game:
    """Return the package's view of a record, at its end."""
    session = Session(record, _Clock(), setup, seed)
    session.resume()
    public = object.__new__(Game)
    public._take(session)
    return public
