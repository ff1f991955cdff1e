"""A game in play on the board: its moves, its pause, its events and its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.board import FLAGGED
from ...core.game import WON
from ...core.grid import OUTSIDE, Cell, Grid
from ...core.record import CHORD, MARK, OPEN
from ...core.rules import EMPTY
from ...play.faces import shows_answer
from ...play.scene import Scene
from ...play.session.deal_names import deal_name
from ...play.session.session import PAUSED, PLAYING
from ...play.words import move_words, result_words, session_title, welcome
from ...text import _
from ..platform.browser import document, element, fire, host

if TYPE_CHECKING:
    from ...core.record import Record
    from ...play.input.gestures import Gestures
    from ...play.navigator import Navigator
    from ...play.session.session import Session
    from ...play.stage import Stage
    from ...play.storage.settings import Settings
    from ..board.view import BoardView
    from ..platform.browser import Element, Timer
    from .dealing import Dealing
    from .message import Message

EVENT_ACTIONS = {OPEN: "open", CHORD: "chord"}  # the other actions are "flag"
KEPT = "kept"  # the kind of message that says where the last game is


def fire_move(grid: Grid, action: int, cell: Cell) -> None:
    row, col = grid.place(cell)
    fire("move", {"action": EVENT_ACTIONS.get(action, "flag"), "row": row, "col": col})


class LiveGame(Scene):
    """A game in play. `finished` is set off whenever it is on show with its result."""

    session: Session

    def __init__(
        self,
        session: Session,
        stage: Stage,
        message: Message,
        board: BoardView,
        gestures: Gestures,
        navigator: Navigator,
        dealing: Dealing,
        settings: Settings,
        finished: Timer,
    ) -> None:
        self.session = session
        self.field = self.game = session.game
        self._stage, self._message, self._board, self._gestures = stage, message, board, gestures
        self._navigator = navigator
        self._dealing = dealing
        self._settings = settings
        self._finished = finished
        self.prompt = f"{navigator.address.challenge()} {navigator.address.prompt}".strip()

    def title(self) -> str:
        return session_title(self.session)

    def content(self) -> Record:
        return self.game.record

    def deal_name(self) -> str:
        setup = self.session.setup
        return deal_name(setup.deal, setup.logic) if setup else ""

    def state(self) -> str:
        return self.session.state()

    def elapsed_ms(self) -> int:
        return self.session.elapsed_ms()

    def enter(self) -> None:
        self._greet()
        if self._shows_help() and self.game.board.layout:
            self.assist()

    def arrive(self) -> None:
        """Put the player where the game stands, with that cell in view and under the cursor."""
        board, game = self._board, self.game
        cell = game.record.moves[game.effective[-1]][2] if game.effective else game.board.start
        board.put_cursor(cell)
        board.scroll_to(cell)
        if self.state() == PAUSED:
            self._focus_resume(document.body)
        else:
            board.take_focus(element("resume"))
        if game.outcome:
            self._finished.set(0)

    def leave(self) -> None:
        self.session.dealing = False

    def assist(self) -> None:
        if not self.session.helped:
            self.session.assist()
            self._navigator.save_game()

    def switched_off(self) -> None:
        if not self.game.started:
            self._greet()

    def tick(self) -> None:
        self._navigator.save_game()

    def repeat(self) -> None:
        if not self._navigator.repeat():
            self._message.say(_("Finish your first try at this daily puzzle before you play it again."))

    def key(self, name: str) -> bool:
        if name == "escape" and self.session.dealing:
            self._dealing.cancel()
            return True
        return False

    def toggle_pause(self) -> None:
        stage, state = self._stage, self.state()
        if state == PLAYING:
            self.session.pause()
            self._navigator.save_game()
            self._gestures.cancel()
            stage.refresh([], lambda: self._focus_resume(self._board.wrap))
        elif state == PAUSED:
            self.session.resume()
            self._message.clear(KEPT)
            stage.refresh([], lambda: self._board.take_focus(element("resume")))
            self._message.announce(_("Resumed."))

    def can_undo(self) -> bool:
        return self.session.can_undo() or self._navigator.can_restore()

    def undo(self) -> None:
        if self._navigator.can_restore():
            self._navigator.restore()
            self._message.say(_("Your last game is back."))
        elif self.session.can_undo():
            flags = self.game.flags
            self.session.undo()
            self._navigator.moved()
            self._greet()
            self._message.announce(_("Move taken back."))
            self._navigator.save_game()
            self._stage.redraw()
            if self.game.flags != flags:
                fire("mark", {"minesLeft": self.game.mines_left()})

    def act(self, action: int, cell: Cell) -> None:
        mines = self.game.forced_mines(cell) if self._settings.auto_flag and action in (OPEN, CHORD) else []
        if self.session.misses_start(cell):
            if cell != OUTSIDE:
                self._point_at_start()
        elif not mines:
            self._dealing.before_move(self.session, action, cell, lambda: self._play(action, cell))
        elif self.session.under_way() or not self.game.started:
            self.game.record.auto_flagged = True
            for mine in mines + mines:  # twice, since a question mark has to come off first
                if self.game.cover[mine] != FLAGGED:
                    self._play(MARK, mine)

    def _point_at_start(self) -> None:
        start = self.game.board.start
        self._board.put_cursor(start)
        self._board.scroll_to(start)
        self._message.say(_("Open the ringed cell first: {place}.", place=self.game.grid.name(start)))

    def _play(self, action: int, cell: Cell) -> None:
        stage, game = self._stage, self.game
        started, flags, cursor = game.started, game.flags, game.cursor
        if self._shows_help() and game.board.layout:
            self.session.assist()
        changed = self.session.play(action, cell)
        if game.cursor == cursor:
            return
        began, ended, mines_left = game.started and not started, bool(game.outcome), game.mines_left()
        marked = game.flags != flags and not (game.outcome == WON and EMPTY in game.rules.goal)  # a win's own flags

        def drawn() -> None:
            if began:
                fire("start")
            if changed:
                fire_move(game.grid, action, cell)
            if marked:
                fire("mark", {"minesLeft": mines_left})
            if ended and game.outcome:  # a huge board takes a while to draw, and Undo may have come first
                self._tell_result()

        if changed:
            self._navigator.moved()
        if began:
            self._message.say("")
            self._board.draw([] if game.board.start == OUTSIDE else [game.board.start])
        if not self._navigator.has_replaced():
            self._message.clear(KEPT)
        elif changed and not self._navigator.address.embed:
            self._message.say(_("Your last game is in the menu, under Games in progress."), KEPT)
        if not ended:
            self._message.announce(move_words(game, action, cell, changed))
        # The first move and the last can change how other cells look: under Peek, or as the answer is shown.
        stage.moved(changed, shows_answer(game) or (self.peek and (began or ended)), drawn)
        self._navigator.save_game(ended)

    def _tell_result(self) -> None:
        game = self.game
        result = {"outcome": game.outcome, "timeMs": game.time_ms, "score": game.score()}
        fire("end", dict(result, assisted=game.record.assisted))
        if self._stage.scene is self:
            self._greet()
            self._finished.set(0)

    def _greet(self) -> None:
        """Say how the game stands."""
        message = self._message
        if self.game.outcome:
            message.say(result_words(self.game), self.game.outcome)
            return
        if self._navigator.can_restore():
            message.say((welcome(self.session) + " " + _("Undo brings your last game back.")).strip(), KEPT)
        else:
            message.say(welcome(self.session))
        if self.peek:
            message.add(_("Peek is on, so this game is assisted."))
        elif self._shows_help():
            message.add(_("Odds are on, so this game is assisted."))

    def _shows_help(self) -> bool:
        return self.peek or (self.odds and self.game.rules.has_odds)

    def _focus_resume(self, if_focus_is_in: Element) -> None:
        host.moveFocus(if_focus_is_in, element("resume"))
        self._message.announce(_("Paused."))
