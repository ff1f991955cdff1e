"""Gets the layout ready for a move: it deals at the first, and has a fair game's later ones judged."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deal import ANY, FAIR_DEALS, NO_GUESS, GradeNotFound, deal_random
from ...play.session.deal_names import GRADE_NAMES
from ...text import _
from ..platform.browser import describe
from ..platform.late import Late

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.board import Board, Layout
    from ...core.deal import Setup
    from ...core.grid import Cell
    from ...core.work import Work
    from ...play.scene import Scene
    from ...play.session.session import Session
    from ...play.stage import Stage
    from .fair_play import FairPlay
    from .message import Message

    Dealer = Callable[[Setup, Board, Cell, str], Work[Layout]]


@Late
def dealer() -> Dealer:
    """Return the no-guess dealer. It comes with the page, and is compiled only once the board is on show."""
    from ...solver.dealing.no_guess import deal_no_guess

    return lambda setup, board, start, seed: deal_no_guess(board, start, setup.first, seed)


@Late
def graded_dealer() -> Dealer:
    from ...solver.dealing.dealer import deal_layout

    return deal_layout


class Dealing:
    """The step before every move of a game in play, which gets the layout ready for it."""

    def __init__(self, stage: Stage, message: Message) -> None:
        def fair_play() -> FairPlay:
            from .fair_play import FairPlay

            return FairPlay(stage, message)

        self._stage, self._message = stage, message
        self._fair_play = Late(fair_play)
        self._runner = stage.runner(_("Dealing a no-guess board."), self.cancel)
        stage.on_scene(self._fetch_ahead)

    def before_move(self, session: Session, action: int, cell: Cell, make_move: Callable[[], object]) -> None:
        """Call `make_move` once the layout is ready for it."""
        setup = session.setup
        if setup and session.needs_deal(action, cell):
            self._deal(session, setup, cell, make_move)
        elif setup and setup.deal in FAIR_DEALS:
            self._fair_play.use(lambda fair: fair.before_move(session, setup.deal, action, cell, make_move))
        else:
            make_move()

    def cancel(self) -> None:
        """Stop, and leave the move unmade."""
        self._runner.cancel()
        if self._fair_play.value:
            self._fair_play.value.cancel()
        if self._stage.scene.session:
            self._stage.scene.session.dealing = False
        self._stage.redraw([])

    def _fetch_ahead(self, scene: Scene) -> None:
        setup = scene.session and scene.session.setup
        if setup and setup.logic != ANY:
            graded_dealer.start()
        elif setup and setup.deal in FAIR_DEALS:
            self._fair_play.start()

    def _deal(self, session: Session, setup: Setup, start: Cell, make_move: Callable[[], object]) -> None:
        board = session.game.board

        def dealt(layout: Layout) -> None:
            session.dealing = False
            session.deal(layout, start)
            make_move()

        def take_random() -> None:
            session.deal_at_random()
            self._deal(session, setup, start, make_move)

        def take_nearest(nearest: GradeNotFound) -> None:
            setup.logic = nearest.grade
            dealt(nearest.layout)

        def failed(error: Exception) -> None:
            self.cancel()
            if isinstance(error, GradeNotFound):
                nearest, grade = error, GRADE_NAMES[error.grade]
                text = _(error.message, wanted=GRADE_NAMES[setup.logic], grade=grade)
                # Translators: a button that accepts a board of another logic grade than was asked for.
                self._message.error(text, (_("Play it as {grade}", grade=grade), lambda: take_nearest(nearest)))
            else:
                self._message.error(describe(error), (_("Play a random board"), take_random))

        def begin(deal: Dealer) -> None:
            if session.dealing:
                self._runner.start(deal(setup, board, start, session.seed), dealt, failed)

        def scatter() -> None:
            if session.dealing:
                dealt(deal_random(board, start, setup.first, session.seed))

        session.dealing = True
        if setup.deal == NO_GUESS:
            (dealer if setup.logic == ANY else graded_dealer).use(begin, failed)
        elif setup.deal in FAIR_DEALS:
            self._fair_play.use(lambda _fair: scatter(), failed)  # the clock must not run while the referee is fetched
        else:
            scatter()
        if session.dealing:
            self._stage.refresh([])
