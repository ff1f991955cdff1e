"""Starts the page, and wires its buttons, keys and address to the features."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from ..core.game import LOST
from ..core.rules import XMAS
from ..play.address import BOT_EDITOR
from ..play.session.options import changed_options
from ..text import _
from . import features
from .board.keyboard import Keyboard
from .board.pointer import Pointer
from .features import for_scene, opener
from .instances import board, dealing, gestures, header, message, navigator, saves, settings, stage, store
from .platform.browser import (
    Timer,
    document,
    element,
    host,
    listen,
    on_click,
    on_error,
    report,
    root,
    set_flag,
    upright_phone,
    window,
)
from .platform.database import when_database_is_open
from .platform.late import ignore
from .platform.runner import Runner
from .shell.appearance import is_retro
from .shell.auto_pause import AutoPause
from .shell.dealing import dealer
from .shell.live_game import LiveGame

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol, TypeVar

    from ..play.address import Request
    from ..play.scene import Scene
    from ..play.session.session import Session
    from .platform.browser import Event
    from .platform.late import Late

    class Opener(Protocol):
        """A feature that shows what an address asks for."""

        def open_request(self, request: Request) -> None: ...

    T = TypeVar("T", bound=Opener)

SETTLE_MS = 100


class Screen:
    """The navigator's screen: it puts what the navigator decides on the stage."""

    def __init__(self) -> None:
        self._last_game: LiveGame | None = None
        # These have a task of their own, so that a game's last move is drawn as quickly as any other.
        self._result = Timer(_show_result)
        # If that feature cannot be fetched now, ended games wait in the store until it can.
        self._recording = Timer(lambda: features.record_keeper.use(lambda keeper: keeper.record(), ignore))

    def show_game(self, session: Session) -> None:
        before = self._last_game
        game = LiveGame(session, stage, message, board, gestures, navigator, dealing, settings, self._result)
        # The switches stay on from game to game, but must not spoil the one try at a daily puzzle.
        if before and (before.session is session or not session.daily):
            game.peek, game.odds = before.peek, before.odds
        self._last_game = game
        stage.show(game)

    def show_error(self, error: Exception) -> None:
        report(error)

    def open_request(self, request: Request) -> None:
        if board.cells:
            stage.refresh([])  # the last game is paused now, and the next may be slow to come
        if request.name == "link":
            _hand_over(request, features.link_opener)
        elif request.name == "position":
            _hand_over(request, features.analysis)
        elif request.name == "solve":
            _hand_over(request, features.solve)
        elif request.name == "daily":
            _hand_over(request, features.daily)
        elif request.name == "puzzle" and navigator.address.puzzle == "rush":
            _hand_over(request, features.rush)
        elif request.name == "puzzle":
            _hand_over(request, features.puzzles)
        elif request.name == "task":
            _hand_over(request, features.tasks)
        elif request.name == "editor" and navigator.address.editor == BOT_EDITOR:
            _hand_over(request, features.bot_editor)
        elif request.name == "editor":
            _hand_over(request, features.editor)
        else:
            _hand_over(request, features.lessons)

    def record_results(self) -> None:
        self._recording.set(0)


def start() -> None:
    when_database_is_open(lambda: host.findOldData(create_proxy(_move_old_data)))


def _move_old_data(found: bool) -> None:
    def start_without(error: Exception) -> None:
        _start()
        report(error)

    if found and not navigator.address.embed:
        features.mover.use(lambda mover: mover.move(_start), start_without)
    else:
        _start()


def _start() -> None:
    screen = Screen()
    on_error.append(message.error)
    settings.read()
    stage.prepare = _prepare_scene
    stage.on_scene(_scene_changed)
    _wire_input()
    listen(window, "hashchange popstate", lambda _event: _address_changed())
    listen(upright_phone, "change", lambda _event: navigator.fit_screen())
    features.apply_settings()
    navigator.start(screen)
    Runner().start(saves.follow_results(), ignore, ignore)
    _greet_newcomer()
    Timer(lambda: _settle_in(screen)).set(SETTLE_MS)


def _wire_input() -> None:
    hint = for_scene(features.hints, lambda hints: hints.press())
    Pointer(board, gestures, settings)
    AutoPause(stage, gestures)
    Keyboard(
        stage,
        message,
        board,
        gestures,
        {
            "f2": _new_game,
            "f3": lambda: stage.scene.repeat(),
            "1": lambda: _play_level("beginner"),
            "2": lambda: _play_level("intermediate"),
            "3": lambda: _play_level("expert"),
            "h": hint,
            "w": for_scene(features.why, lambda why: why.explain(board.cursor)),
            "p": lambda: stage.scene.toggle_pause(),
            "u": lambda: stage.scene.undo(),
            "?": opener(features.keys_dialog),
        },
    )
    on_click("new-game", lambda: None if stage.scene.key("f2") else _new_game())
    on_click("undo", lambda: stage.scene.undo())
    for name in ("pause", "resume"):
        on_click(name, lambda: stage.scene.toggle_pause())
    on_click("flagging", _toggle_flagging)
    on_click("hint", hint)
    on_click("why", for_scene(features.why, lambda why: why.toggle()))
    on_click("level", opener(features.level_dialog))
    on_click("play", navigator.play)
    on_click("daily", lambda: features.daily.use(lambda daily: daily.play_today()))
    on_click("learn", lambda: _go_when_fetched(features.lessons, "learn"))
    on_click("solve", lambda: _go_when_fetched(features.solve, "solve"))
    on_click("menu", opener(features.menu))
    listen(window, "dragover drop paste", _take_in)


def _settle_in(screen: Screen) -> None:
    """Start what could wait until the board was playable."""
    dealer.start()
    features.motion.start()
    if window.navigator.maxTouchPoints:
        features.pinch_zoom.start()
    if not navigator.address.embed and window.matchMedia("(any-pointer: fine)").matches:
        features.pointer_tracker.start()
    if not navigator.address.embed:
        features.daily_note.start()
        if saves.has_ended():
            screen.record_results()


def _greet_newcomer() -> None:
    address = navigator.address
    if stage.scene.session and not (address.embed or address.game_options or address.error or store.keys("")):
        rules = _("Press any cell to start. A number says how many mines touch it. Open all the cells with no mine.")
        message.say(rules, "", (_("First lesson"), lambda: navigator.go({"learn": "mines"})))


def _prepare_scene(scene: Scene, ready: Callable[[], None]) -> None:
    if scene.field.rules is XMAS:
        features.xmas_skin.use(lambda _skin: ready(), navigator.fall_back)
    elif is_retro():
        features.retro.use(lambda _retro: ready(), lambda _error: ready())  # its frame would move the board
    else:
        ready()


def _scene_changed(scene: Scene) -> None:
    if not scene.session:
        scene.address = navigator.visit(scene.address, scene.place)
    if not scene.has_board:
        message.say("")
    header.show_place(scene.place or navigator.address.place())
    prompt, text = element("prompt"), scene.prompt or navigator.address.prompt
    prompt.textContent, prompt.hidden = text, not text
    root.toggleAttribute("data-own-game", bool(navigator.own))  # an embed offers a way back only if there is one


def _show_result() -> None:
    """Show an ended game's card and post-mortem. They may fail in silence: the message line has the result."""
    session = stage.scene.session
    if not (session and session.game.outcome):
        return
    game = session.game
    for_scene(features.result_card, lambda card: card.show(session) if game.outcome else None, ignore)()
    if game.outcome == LOST:
        for_scene(features.post_mortem, lambda post_mortem: post_mortem.explain(), ignore)()


def _hand_over(request: Request, feature: Late[T]) -> None:
    def attempt(loaded: T) -> None:
        try:
            if request.is_current():
                loaded.open_request(request)
        except Exception as error:
            request.refuse(error)

    feature.use(attempt, navigator.fall_back)


def _go_when_fetched(feature: Late[T], place: str) -> None:
    """Go to a place once its code is here, so that a lost connection leaves the player where they are."""
    feature.use(lambda _loaded: navigator.go({place: ""}))


def _address_changed() -> None:
    before = navigator.address.options
    if navigator.follow_address():
        while dialog := document.querySelector("dialog[open]"):
            dialog.close()  # it is about the game that was
    if before.get("runtime") != navigator.address.options.get("runtime"):
        window.location.reload()
    features.apply_settings()


def _new_game() -> None:
    address = navigator.address
    if address.embed and address.fixes_board and not address.error:
        stage.scene.repeat()
    else:
        navigator.new_game()


def _play_level(name: str) -> None:
    """Start a game of that level, if a game is on show. It does not ask, since Undo brings the last one back."""
    if stage.scene.session and not (navigator.address.embed and navigator.address.fixes_board):
        navigator.choose(changed_options(navigator.options, {"level": name}))


def _toggle_flagging() -> None:
    gestures.flagging = not gestures.flagging
    set_flag(element("flagging"), "aria-pressed", gestures.flagging)


def _take_in(event: Event) -> None:
    """Open files that are dropped or pasted on the page, or text outside any field."""
    if navigator.address.embed or host.inField(event):
        return
    data = event.clipboardData if event.type == "paste" else event.dataTransfer
    event.preventDefault()
    if event.type == "dragover":
        return
    if files := list(host.filesOf(data)):
        features.open_dialog.use(lambda dialog: dialog.open_files(files))
    elif text := data.getData("text"):
        features.open_dialog.use(lambda dialog: dialog.open_text(text))
