"""Which game is on the board, which one waits, and what the address says."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import InputError, quote
from ..formats.boards.board_text import read_board, write_board
from .address import BOARD_NAMES, GAME_NAMES, Address, Request, place_of
from .bookmark import Bookmark, saved_bookmark
from .scene import PLAY, SOLVE
from .session.options import read_setup, write_setup
from .session.session import PAUSED, PLAYING, dealt_session, given_session
from .storage.saves import Save

if TYPE_CHECKING:
    from typing import Protocol

    from ..core.board import Board
    from .session.options import Options
    from .session.session import Clock, Session
    from .storage.saves import Saves
    from .storage.settings import Settings

    class Browser(Protocol):
        """What the navigator needs of the browser: its address, its shape and its chance."""

        def parameters(self) -> list[tuple[str, str]]: ...
        def rewrite_address(self, dropped: tuple[str, ...], added: Options, push: bool = False) -> None: ...
        def is_upright(self) -> bool: ...
        def new_seed(self) -> str: ...

    class Screen(Protocol):
        """The page, as the navigator tells it what to show."""

        def show_game(self, session: Session) -> None: ...
        def show_error(self, error: Exception) -> None: ...
        def open_request(self, request: Request) -> None: ...
        def record_results(self) -> None: ...


class Navigator:
    """The keeper of which game is on the board. It holds the address in step with that.

    The player's `own` game waits while something else is on the board: a practice game, or a visitor.
    A visitor is anything that is no game in play, such as a replay, a lesson or the editor. `current` is None then.
    The daily puzzle is an own game too, so the game of the place Play is kept apart, and waits behind it.
    """

    def __init__(self, browser: Browser, saves: Saves, settings: Settings, clock: Clock) -> None:
        self.address = Address(browser.parameters())
        self.options: Options = {}  # what New game deals
        self.own: Bookmark | None = None
        self.current: Bookmark | None = None
        self._in_play: Bookmark | None = None
        self._replaced: Bookmark | None = None  # what Undo brings back, until the next game's second move
        self._requested = False  # whether a late feature is still opening what the address asks for
        self._browser = browser
        self._saves = saves
        self._settings = settings
        self._clock = clock
        self._screen: Screen

    def start(self, screen: Screen) -> None:
        self._screen = screen
        discarded = None if self.address.embed or self.address.fixes_board else self._saves.discarded()
        self._replaced = saved_bookmark(discarded, self.options) if discarded else None
        self._load()

    def follow_address(self) -> bool:
        """Follow a change of the address, and return whether that loads another game."""
        before, self.address = self.address, Address(self._browser.parameters())
        if before.game_options == self.address.game_options and not self.address.error:
            return False
        self._replaced = None
        waiting = self._in_play
        came_back = before.place() != PLAY and not (self.address.error or self.address.embed)
        if came_back and waiting and waiting.address == self.address.game_options:
            self._return_to(waiting)  # as it was left, even if it has ended
        else:
            self._load()
        return True

    def go(self, options: Options) -> None:
        """Open what these parameters ask for, as a link would. The game on the board stays saved."""
        self._replaced = None
        self._write(options)
        self._load()

    def new_game(self) -> None:
        """Deal another game in place of that on the board. One that waits stays saved."""
        if self.address.fixes_board or self.address.error or not self.current:
            self._write(self.options)
        self._give_up(self.current)
        self._play(self._fresh_session())

    def choose(self, options: Options) -> None:
        """Play the level or size that the player picked."""
        self.options = write_setup(read_setup(options))
        self._write(self.options)
        self.give_up()
        self._play(self._fresh_session())
        if not self.address.embed:
            self._settings.change("last_game", self.options)

    def repeat(self) -> bool:
        """Play the same board again, and return whether it could. The first try at a daily puzzle has to end first."""
        before = self.current
        if not before or (before.save.is_first_try() and not (before.session.game.outcome or self.address.embed)):
            return False
        self._give_up(before, repeated=True)
        again = Save(self._saves, before.session.again())
        self._show(Bookmark(again, before.address, before.options, before.practice))
        return True

    def give_up(self) -> None:
        """Abandon the game on the board, and the player's own if that is another."""
        self._give_up(self.current)
        if self.own is not self.current:
            self._give_up(self.own)

    def would_abandon(self) -> bool:
        """Return whether `give_up` would cost the player a game under way."""
        own = self.own
        return bool(own and own.session.under_way() and not (own.save.is_elsewhere() or own.save.is_first_try()))

    def has_replaced(self) -> bool:
        """Return whether the game on the board has only just taken the place of another."""
        return bool(self._replaced and self.current)

    def can_restore(self) -> bool:
        """Return whether Undo brings that one back. It does when it has no move to take back."""
        session = self.current and self.current.session
        return bool(self._replaced and session and (not session.game.effective or session.state() == PAUSED))

    def restore(self) -> None:
        """Bring back the game that was given up for this one."""
        replaced, current = self._replaced, self.current
        if replaced and current:
            if replaced.save.repeated and current.save.began and current.session.seed == replaced.session.seed:
                replaced.session.assist()  # its board has been played again meanwhile
            if current.save.name and not current.session.game.effective:
                current.save.discard()
            replaced.session.resume()
            self._go_on(replaced)

    def open(self, session: Session, slot: str | None = None) -> None:
        """Resume the saved game in a slot, by default the session's own. If there is none, play the session."""
        self._suspend()
        save = None if self.address.embed else self._saves.resume(session.slot if slot is None else slot)
        if save and save.session.setup and save.session.slot != session.slot:
            self.options = write_setup(save.session.setup)
        self._play(save.session if save else session, save)

    def open_board(self, board: Board) -> None:
        if board.rules is not read_setup(self.options).rules:
            self.options = {"game": board.rules.name}
        self.open(given_session(board, self._clock))

    def practise(self, session: Session) -> None:
        """Play a session from its cursor on, while the player's own game waits. Its result is not recorded."""
        self._replaced = None
        session.recorded = False
        session.assist()
        session.resume()
        address = {"board": write_board(session.game.board)}
        self._return_to(Bookmark(Save(self._saves, session), address, self.options, practice=True))

    def visit(self, address: Options | None, place: str = "") -> Options:
        """Leave the board to a visitor, and return the address that it gets.

        One with no `address` of its own keeps that which opened it. Failing that, a reload finds the start of
        its `place`, or the waiting game.
        """
        self._suspend()
        self.current = None
        if address is None and self._requested:
            address = self.address.game_options
        elif address is None and place not in ("", PLAY) and not self.address.embed:
            address = {place: ""}
        self._write(address or (self.own.address_now() if self.own else self.options))
        self._requested = False
        return address or {}

    def back(self) -> None:
        """Return to the player's own game."""
        if self.own:
            self._return_to(self.own)
        else:
            self._write(self.options)
            self.open(self._fresh_session(), "")

    def play(self) -> None:
        """Go to the game that waits in Play. After a reload elsewhere, that is the saved one last played."""
        if self.current and self.current is self._in_play and not self._requested:
            return
        self.own = self._in_play
        for save in () if self.own else self._saves.in_progress():
            if not save.session.daily:
                self.own = saved_bookmark(save, self.options)
                break
        self.back()

    def resume(self, save: Save) -> None:
        """Go on with one of the games in progress, or one that was given up."""
        if save.repeated:
            save.session.assist()
        self._go_on(self.own if self.own and self.own.save.name == save.name else saved_bookmark(save, self.options))

    def day_changed(self) -> None:
        """Replace today's daily puzzle by the new day's, if nobody has touched it."""
        session = self.current and self.current.session
        if session and session.daily and not session.game.cursor and not self.address.options.get("daily"):
            self._load()

    def fit_screen(self) -> None:
        """Turn a board that nobody has touched, after the screen was turned."""
        session = self.current and self.current.session
        if session and session.setup and not (self.address.fixes_board or session.game.cursor or session.dealing):
            fresh = self._fresh_session()
            if fresh.game.grid.width != session.game.grid.width and not session.game.board.layout:
                self._play(fresh)

    def moved(self) -> None:
        """Take note that a move, or taking one back, changed the game on the board."""
        game = self.current and self.current.session.game
        if game and (game.outcome or len(game.effective) > 1):  # the first may have been a slip
            self._forget_replaced()
        self._date_address()
        if self.address.error and not self.address.embed:
            self._write(self.options)  # the default game has begun, and a reload has to resume it

    def save_game(self, ended: bool = False) -> None:
        """Save the game on the board, or hand it in once it has `ended`. An embed touches none of the player's."""
        if self.current and not self.address.embed:
            outcome = self.current.session.game.outcome
            if bool(outcome) == ended and self.current.save.write(outcome) and ended:
                self._screen.record_results()

    def drop_parameter(self, name: str) -> None:
        """Take a parameter out of the address, as when a setting is to count in its place."""
        self._browser.rewrite_address((name,), {})
        self.address = Address(self._browser.parameters())

    def fall_back(self, error: Exception) -> None:
        """Say what is wrong, over a default game."""
        self.options = {}
        self.address.error = error
        self._play(self._fresh_session())
        self._screen.show_error(error)

    def _load(self) -> None:
        self._suspend()  # so that it is saved as it stands, should the new address resume it
        address = self.address
        try:
            if address.error:
                raise address.error
            if address.source:
                self.options = _usable(self._setup_options())  # they are outranked, and only New game will use them
                self._load_source(address)
                return
            self.options = self._setup_options()
            if "seed" in address.options:
                self.open(dealt_session(read_setup(self.options), address.options["seed"], self._clock, known=True))
            else:
                self.open(self._fresh_session(), None if address.game_options else "")
        except Exception as error:
            self.fall_back(error)

    def _setup_options(self) -> Options:
        """Return the address's settings or, if it has none and no seed to go with the defaults, the last choice."""
        address = self.address
        if address.setup_options or address.embed or ("seed" in address.options and not address.source):
            return address.setup_options
        return _usable(self._settings.last_game)

    def _load_source(self, address: Address) -> None:
        source, options = address.source, address.options

        def is_current() -> bool:
            return self._requested and self.address.game_options == address.game_options

        def refuse(error: Exception) -> None:
            if isinstance(error, InputError) and error.parameter not in (source, "task", "seed"):
                error = InputError("{name} {value}: {cause}", name=source, value=quote(options[source]), cause=error)
            if is_current():
                self.fall_back(error)

        self._requested = True
        name = "task" if "task" in options and source in BOARD_NAMES else source
        try:
            if name == "board":
                self.open_board(read_board(options[name], read_setup(_usable(address.setup_options)).rules))
            else:
                self._screen.open_request(Request(name, options, is_current, refuse))
        except InputError as error:
            refuse(error)

    def _fresh_session(self) -> Session:
        setup = read_setup(self.options, self._browser.is_upright() and not self.address.embed)
        return dealt_session(setup, self._browser.new_seed(), self._clock)

    def _play(self, session: Session, save: Save | None = None) -> None:
        address = self.options if self.address.error else self.address.game_options  # a mistake leads nowhere
        self._show(Bookmark(save or Save(self._saves, session), address, self.options))

    def _return_to(self, game: Bookmark) -> None:
        self.options = game.options
        self._write(game.address_now())
        self._show(game)

    def _show(self, game: Bookmark) -> None:
        if game is not self.current:
            self._suspend()
        self.current, self._requested = game, False
        if not game.practice:
            self.own = game
            if not game.session.daily:
                self._in_play = game
        if not self.address.embed:
            self._saves.locks.keep_only([kept.save.name for kept in (game, self.own, self._in_play) if kept])
            game.save.ask_to_play()
        self._date_address()
        self._screen.show_game(game.session)

    def _suspend(self) -> None:
        if self.current and self.current.session.state() == PLAYING:
            self.current.session.pause()
            self.save_game()

    def _give_up(self, game: Bookmark | None, repeated: bool = False) -> None:
        if not game or game.session.game.outcome:
            return
        game.session.pause()
        if not self.address.embed and game.save.discard(repeated):
            self._replaced = game
            self._screen.record_results()
        elif game.session.game.effective:
            self._replaced = game

    def _go_on(self, game: Bookmark) -> None:
        self._replaced = None
        if not self.address.embed:
            game.save.restore()
        self._return_to(game)
        self.save_game()  # which makes it the one that a reload finds

    def _forget_replaced(self) -> None:
        if self._replaced and not self.address.embed:
            self._saves.forget_discarded()
        self._replaced = None

    def _date_address(self) -> None:
        if self.current and self.current.session.daily and not self.address.embed:
            self._write(self.current.address_now())

    def _write(self, options: Options) -> None:
        """Put these parameters in the address. Another place, or Solve's invitation, is a step in the history."""
        address = self.address
        if options != address.game_options or address.error:
            # An address that never opened is not worth going back to, and might lead straight here again.
            leaves = place_of(options) != address.place() or (SOLVE in options) != (SOLVE in address.options)
            push = leaves and not (address.embed or self._requested)
            self._browser.rewrite_address(GAME_NAMES + address.faulty, options, push)
            self.address = Address(self._browser.parameters())


def _usable(options: Options) -> Options:
    try:
        read_setup(options)
    except InputError:
        return {}
    return options
