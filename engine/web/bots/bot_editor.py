"""Write a bot: its code, the buttons that run it, and what it prints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import to_js

from ...play.address import BOT_EDITOR
from ...play.session.options import read_setup
from ...play.words import LEVEL_NAMES
from ...solver.bot.strategy import random_board
from ...text import _, pgettext
from ..platform.browser import element, host, set_flag
from ..platform.transfer import download
from ..widgets.controls import button, fill, select, tag
from ..widgets.panel import Panel
from .bot_process import BotProcess
from .bot_scene import BotScene, Watcher
from .code_box import CodeBox
from .scoreboard import Scoreboard

if TYPE_CHECKING:
    from ...core.record import Record
    from ...play.address import Request
    from ...play.navigator import Navigator
    from ...play.scene import Scene
    from ...play.stage import Stage
    from ...play.storage.store import Store
    from ..platform.late import Late
    from ..replay.viewer import Viewer
    from ..shell.message import Message

LEVELS = ("beginner", "intermediate", "expert")
MOST_OUTPUT = 10_000  # characters
NEAREST = to_js({"block": "nearest"})
# How MicroPython's errors begin when it lacks something that Python has.
MAY_BE_MISSING = (
    "ImportError",
    "NotImplementedError",
    "AttributeError: module",
    "AttributeError: 'int'",
    "AttributeError: 'str'",
    "AttributeError: 'TextIOWrapper'",
    "SyntaxError: *x",
)
NAMES = "position[row, col] .covered .neighbours(row, col) .rows .width .height .mines"


class BotEditor:
    """The panel in which a bot is written and run."""

    def __init__(
        self, stage: Stage, message: Message, navigator: Navigator, store: Store, viewer: Late[Viewer]
    ) -> None:
        self._stage, self._message = stage, message
        self._viewer = viewer
        self._level = LEVELS[0]
        self._printed = ""
        self._code = CodeBox(store)
        self._process = BotProcess(self._print, self._show_error, self._ended)
        self._watcher: Watcher = Watcher(stage, message, self._process, self._review)
        self._scoreboard: Scoreboard = Scoreboard(self._process, self._review)
        self._stop = button(_("Stop"), self._process.stop, aria_disabled="true")
        self._error = tag("div", id="bot-error", role="alert")
        self._output = tag("pre", id="bot-output", role="group", aria_label=_("Output"), tabindex=0, hidden=True)
        self._panel = Panel(
            "bot",
            _("Write a bot"),
            navigator.back,
            self._code.node,
            tag(
                "div",
                button(_("Watch"), self._watch, class_="primary"),
                button(pgettext("button: score the bot", "Score"), self._score),
                self._stop,
                select([(level, LEVEL_NAMES[level]) for level in LEVELS], self._choose_level, aria_label=_("Level")),
                button(_("Download"), lambda: download("bot.py", self._code.text().encode())),
                class_="choices",
            ),
            self._error,
            self._output,
            self._scoreboard.node,
            tag("code", NAMES, class_="soft", translate="no"),
            self._code.solver_row,
        )
        stage.on_scene(self._follow)

    def open(self) -> None:
        self._stage.show(self._new_scene(host.seed()))
        self._message.say(_("Watch plays one board. Score plays a hundred, beside Surefoot's own bot."))

    def open_request(self, _request: Request) -> None:
        self.open()

    def _new_scene(self, seed: str) -> BotScene:
        scene = BotScene(random_board(read_setup({"level": self._level}), seed))
        scene.address = {"editor": BOT_EDITOR}
        return scene

    def _follow(self, scene: Scene) -> None:
        self._process.stop()
        if isinstance(scene, BotScene):
            self._message.say("")
            self._code.read_draft()
            self._panel.show()
        else:
            self._panel.hide()

    def _choose_level(self, level: str) -> None:
        self._level = level
        self._scoreboard.node.hidden = True
        self.open()

    def _watch(self) -> None:
        seed = host.seed()
        scene = self._new_scene(seed)
        self._stage.show(scene)
        self._watcher.start(scene, dict(self._code.bot(), level=self._level, seed=seed))
        self._began()
        element("table").scrollIntoView(NEAREST)  # on a phone the code has pushed it off the screen

    def _score(self) -> None:
        self._scoreboard.start(self._code.bot(), self._level)
        self._message.say("")
        self._began()

    def _review(self, record: Record) -> None:
        scene = self._stage.scene
        way_back = (_("Back to bot"), lambda: self._stage.show(scene))
        self._viewer.use(self._stage.for_scene(lambda viewer: viewer.open(record, way_back=way_back)))

    def _began(self) -> None:
        self._printed, self._output.hidden = "", True
        fill(self._error)
        set_flag(self._stop, "aria-disabled", False)

    def _ended(self) -> None:
        self._watcher.stop()
        self._scoreboard.stop()
        set_flag(self._stop, "aria-disabled", True)

    def _print(self, text: str) -> None:
        output = self._output
        output.textContent = self._printed = (self._printed + text)[-MOST_OUTPUT:]
        output.hidden = False
        output.scrollTop = output.scrollHeight

    def _show_error(self, cause: str, line: int) -> None:
        place = [button(_("Line {line}", line=line), lambda: self._code.select_line(line))] if line else []
        words = [tag("samp", cause)]
        if any(cause.startswith(start) for start in MAY_BE_MISSING):
            why = _("The page runs MicroPython, which has only part of Python. For all of it, press Download and run:")
            command = "surefoot bot --player bot.py" + ("" if self._code.has_solver() else " --no-solver")
            words += [tag("p", why), tag("code", command, translate="no")]
        fill(self._error, *(place + [tag("div", *words)]))
        self._error.scrollIntoView(NEAREST)
