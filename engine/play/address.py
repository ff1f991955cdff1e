"""What the page's address asks for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import InputError, quote
from ..core.strings import DIGITS
from ..text import _, language, number
from .scene import DAILY, LEARN, PLAY, SOLVE
from .session.options import SETUP_NAMES, keyword
from .storage.settings import THEMES

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from .session.options import Options

    T = TypeVar("T")

BOARD_NAMES = ("link", "position", "board")
# Each gives the board itself; in order of rank.
SOURCE_NAMES = ("learn", "drill", "puzzle", "link", "position", "solve", "board", "daily", "editor")
SOURCE_PLACES = {"learn": LEARN, "drill": LEARN, "puzzle": LEARN, "position": SOLVE, "solve": SOLVE, "daily": DAILY}
GAME_NAMES = SOURCE_NAMES + SETUP_NAMES + ("seed", "cut", "task", "prompt", "beat")
PAGE_NAMES = ("theme", "embed", "view", "accent", "lang", "runtime")
RUNTIMES = ("micropython", "pyodide")
BOARD_EDITOR, BOT_EDITOR = EDITORS = ("board", "bot")
PUZZLES = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "rush")
MAX_PROMPT = 300


class Address:
    """The parameters of the page's address, checked. A mistake is kept as `error`, since the page has to go on.

    `pairs` are the decoded names and values of the query and then of the fragment, so that the last one wins.
    """

    def __init__(self, pairs: list[tuple[str, str]]) -> None:
        self.options: Options = {}
        for typed, value in pairs:
            name = typed.strip().lower() or "density"
            if name in GAME_NAMES or name in PAGE_NAMES:
                self.options[name] = value
        self.game_options = {name: value for name, value in self.options.items() if name in GAME_NAMES}
        self.setup_options = {name: value for name, value in self.options.items() if name in SETUP_NAMES}
        self.source = _source(self.options)
        self.fixes_board = bool(self.source) or "seed" in self.options
        self.embed = "embed" in self.options or self.options.get("view", "").strip().lower() == "bare"
        self.theme = self.view = self.accent = self.prompt = self.editor = self.puzzle = ""
        self.beat_ms = 0  # the time to beat, if the board is a challenge
        self.error: Exception | None = None
        self.faulty: tuple[str, ...] = ()  # the parameter at fault
        try:
            self._check()
        except InputError as error:
            self.error, self.faulty = error, (error.parameter,)

    def place(self) -> str:
        """Return the place that the address leads to. A mistake leads to a default game."""
        return PLAY if self.error else place_of(self.options)

    def _check(self) -> None:
        options = self.options
        self.theme = keyword(options, "theme", THEMES, "")
        self.view = keyword(options, "view", ("bare",), "")
        self.editor = keyword(options, "editor", EDITORS, "")
        if self.editor and self.embed:  # a post must not reach the reader's own drafts
            raise InputError("editor opens only on the full page, not in an embed.", "editor")
        if self.source == "solve" and self.embed:
            raise InputError("solve opens only on the full page, not in an embed.", "solve")
        if options.get("puzzle", "").strip():
            self.puzzle = keyword(options, "puzzle", PUZZLES, "")
        keyword(options, "runtime", RUNTIMES, "")
        if "lang" in options and not language.has(options["lang"].strip()):
            keyword(options, "lang", language.codes, "")
        if "accent" in options:
            digits = options["accent"].strip().lower().lstrip("#")
            if len(digits) != 6 or digits.strip("0123456789abcdef"):
                raise InputError("accent {value} is not six hexadecimal digits.", "accent", value=quote(digits))
            self.accent = "#" + digits
        prompt = options.get("prompt", "").strip()
        if len(prompt) > MAX_PROMPT:
            raise InputError("prompt is longer than {most} characters.", "prompt", most=MAX_PROMPT)
        if "task" in options and not self.source:
            raise InputError("task needs a board or a position to go with it.", "task")
        if "cut" in options and "position" not in options:
            raise InputError("cut needs a position to go with it.", "cut")
        if "beat" in options:
            if not self.fixes_board:
                raise InputError("beat needs a board to go with it.", "beat")
            self.beat_ms = _milliseconds(options["beat"])
        self.prompt = prompt

    def challenge(self) -> str:
        """Return the line above a challenge's board, or "" if there is no time to beat."""
        if not self.beat_ms or self.error:
            return ""
        places = len(str(1000 + self.beat_ms % 1000).rstrip("0")) - 1
        # Translators: above a board that a friend has sent: try to be faster than this time.
        return _("Beat {seconds} s", seconds=number(self.beat_ms / 1000, places))


def _milliseconds(text: str) -> int:
    whole, _point, part = text.strip().partition(".")
    is_plain = len(whole) <= 6 and len(part) <= 3 and not (whole + part).strip(DIGITS)
    time_ms = int(whole + (part + "000")[:3]) if is_plain else 0
    if not time_ms:
        raise InputError("beat {value} is not a time in seconds, such as 41.2.", "beat", value=quote(text))
    return time_ms


class Request:
    """A parameter of the address that takes a late feature to open. `options` are all of the address's.

    `is_current` says whether the address still asks for it. `refuse` is told why it cannot be opened.
    """

    def __init__(
        self, name: str, options: Options, is_current: Callable[[], bool], refuse: Callable[[Exception], None]
    ) -> None:
        self.name = name
        self.text = options[name]
        self.options = options
        self.is_current = is_current
        self.refuse = refuse

    def if_current(self, action: Callable[[T], object]) -> Callable[[T], object]:
        """Return a callback that does `action` only if the address still asks for this by then."""
        return lambda value: self.is_current() and action(value)


def place_of(options: Options) -> str:
    """Return the place that these parameters lead to."""
    return SOURCE_PLACES.get(_source(options), PLAY)


def _source(options: Options) -> str:
    return ([name for name in SOURCE_NAMES if name in options] or [""])[0]
