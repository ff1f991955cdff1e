"""What can be shared, and the link, the two snippets and the picture for it."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from ...core.game import WON, Game
from ...core.minefield import minefield_of
from ...core.position import Position
from ...core.record import Record
from ...core.rules import HAZARD
from ...formats.links.link import write_link_in_slices
from ...solver.inference.deduce import check_possible
from ...text.encodings import percent_encode
from ..faces import Faces, shows_answer
from ..learn.task import make_task
from ..session.options import write_setup

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.deal import Setup
    from ...core.work import Work
    from ..scene import Scene
    from ..session.options import Options

    Content = Setup | Record | Position

CHALLENGE, DAILY, LEVEL, BOARD, POSITION, REPLAY = "challenge", "daily", "level", "board", "position", "replay"
PAGE = "page"  # a place that has no board
NAMING = ("daily", "learn", "solve")  # the parameters that say what to open, with no need of the content
LOOPBACK = ("localhost", "[::1]", "0.0.0.0")
# What makes up an iframe's height, in pixels. Each is enough for a post that is 320 pixels wide.
CELL, SMALL_CELL, FEW_COLUMNS = 32, 24, 16
LEAST_CELL, LEAST_BOARD = 18, 96  # how far the styles let a board shrink
CONTROLS, BARE_CONTROLS, REVIEW_CONTROLS, REPLAY_CONTROLS = 216, 128, 296, 360
PROMPT_MARGIN, PROMPT_LINE, LETTERS_A_LINE = 16, 22, 28
RIMS, ANSWER = 56, 88  # round a fragment; and for the words of a best guess, which come unasked
MOST_ROWS = 40  # a taller board scrolls


class Offer:
    """One thing that can be shared. `extra` are the parameters that go with its content, such as a task or a time."""

    def __init__(self, kind: str, content: Content, extra: Options, reveals: bool = False) -> None:
        self.kind = kind
        self.content = content
        self.extra = extra
        self.reveals = reveals  # whether its link holds the mines of a game that is still to be won unaided


def offers_of(scene: Scene) -> list[Offer]:
    """Return what can be shared of a scene, the most wanted first. Of a task, only the content is shared."""
    content, task = scene.content(), scene.task_options()
    if not scene.has_board:
        return [Offer(PAGE, content, scene.address or {})]
    if isinstance(content, Position):
        return [Offer(POSITION, content, task)]
    board = Record(content.board)
    if task:
        return [Offer(BOARD, board, task)]
    session, outcome = scene.session, scene.field.outcome
    is_secret = session and (session.setup or session.daily)  # the player of a given board has its link already
    reveals = bool(is_secret) and not outcome and not content.assisted
    offers = {}
    if session and session.daily:
        offers[DAILY] = Offer(DAILY, board, {"daily": session.daily})
    if session and session.setup:
        offers[LEVEL] = Offer(LEVEL, session.setup, {})
    if session and _sets_a_time(session.game):
        offers[CHALLENGE] = Offer(CHALLENGE, board, {"beat": _seconds_text(session.game.time_ms)})
    if content.board.layout:
        offers[BOARD] = Offer(BOARD, board, {}, reveals)
        if content.moves:
            offers[REPLAY] = Offer(REPLAY, content, {}, reveals)
    if sum(scene.field.opened) or not offers:
        offers[POSITION] = Offer(POSITION, scene.field.position(), {})
    if not session:
        order = [REPLAY, BOARD, POSITION]
    elif reveals:
        order = [DAILY, LEVEL, BOARD, POSITION, REPLAY]
    else:
        order = [CHALLENGE, DAILY, BOARD, LEVEL, REPLAY, POSITION]
    return [offers[kind] for kind in order if kind in offers]


def _sets_a_time(game: Game) -> bool:
    """Return whether a game's time is fair to set a friend: it was won with no help, and in Xmas with no coal."""
    helped = game.record.assisted or game.record.auto_flagged
    return game.outcome == WON and game.time_ms > 0 and not helped and not game.opened[HAZARD]


def _seconds_text(time_ms: int) -> str:
    """Return a time as the address has it, such as 41.2."""
    return f"{time_ms // 1000}.{time_ms % 1000:03d}".rstrip("0").rstrip(".")


def pictured(content: Content, extra: Options, on_show: Faces) -> Faces:
    """Return what the picture of some content shows: what is on show, unless that gives away what the link hides.

    So a task is drawn as it is set, and a position without the mines that the editor, Peek or a loss lays bare.
    """
    if isinstance(content, Record) and "task" in extra:
        return Faces(Game(content))
    if isinstance(content, Position) and ("task" in extra or on_show.peek or shows_answer(on_show.field)):
        return Faces(minefield_of(content))
    return on_show


class Home:
    """The address at which others find the game. `page` is this page's, without its query and fragment."""

    def __init__(self, page: str, base_url: str, single_file: bool) -> None:
        self.private = _is_private(page)  # whether the links work on this computer alone
        if base_url and (self.private or single_file):
            page, single_file, self.private = base_url, False, False
        self.folder = page[: page.rfind("/") + 1]
        self.page = page if single_file else self.folder
        self.has_script = not single_file  # embed.js need not lie beside a single file


def parameters_of(content: Content, extra: Options) -> Work[Options]:
    """Return the parameters of the address that opens some content.

    A task that has no answer, or a position that no layout fits, is refused, as its link would be.
    """
    if any(name in extra for name in NAMING):
        return extra
    if not isinstance(content, (Record, Position)):
        return dict(write_setup(content), **extra)
    if "task" in extra:
        yield from make_task(content.board if isinstance(content, Record) else content, extra["task"])
    elif isinstance(content, Position):
        yield from check_possible(content)
    link = yield from write_link_in_slices(content)
    return dict(extra, link=link)


def fragment_of(parameters: Options) -> str:
    """Return the part of an address that comes after its #."""
    return "&".join([f"{name}={value}" for name, value in _spelled(parameters, percent_encode)])


def snippets(content: Content, parameters: Options, home: Home, width: int = 0) -> tuple[str, str]:
    """Return the iframe and the element. With no `width`, in pixels, they take that of the post."""
    source = escape(home.page) + "#embed&amp;" + fragment_of(parameters).replace("&", "&amp;")
    size = f'width="{width or "100%"}" height="{frame_height(content, parameters)}"'
    rest = 'title="Minesweeper" loading="lazy" allow="clipboard-write" style="border: 0; max-width: 100%"'
    attributes = "".join([f' {name}="{value}"' for name, value in _spelled(parameters, escape)])
    if width:
        attributes += f' style="max-width: {width}px"'
    return (
        f'<iframe src="{source}" {size} {rest}></iframe>',
        f'<script src="{escape(home.folder)}embed.js" async></script>\n<surefoot-game{attributes}></surefoot-game>',
    )


def _spelled(parameters: Options, spell: Callable[[str], str]) -> list[tuple[str, str]]:
    """Return the parameters in order, with their values escaped. A `link` needs no escaping, and may be very long."""
    link = [("link", parameters["link"])] if "link" in parameters else []
    return link + [(name, spell(parameters[name])) for name in sorted(parameters) if name != "link"]


def frame_height(content: Content, extra: Options) -> int:
    """Return the height in pixels that an iframe needs."""
    grid = content.board.grid if isinstance(content, Record) else content.grid
    rows = min(grid.height, MOST_ROWS)
    height = rows * (CELL if grid.width <= FEW_COLUMNS else SMALL_CELL) + (RIMS if grid.cut else 0)
    if isinstance(content, Record) and content.moves:
        height += REPLAY_CONTROLS
    elif extra.get("view") == "bare":
        height += BARE_CONTROLS
    elif isinstance(content, Position) or "task" in extra:
        height += CONTROLS
    else:  # a game, whose review has to fit once it is over
        height = max(height + CONTROLS, max(rows * LEAST_CELL, LEAST_BOARD) + REVIEW_CONTROLS)
    if isinstance(content, Position) and "task" not in extra:
        height += ANSWER
    if "beat" in extra:
        height += PROMPT_MARGIN + PROMPT_LINE
    if extra.get("prompt"):
        letters = sum([2 if letter >= "\u2e80" else 1 for letter in extra["prompt"]])  # those of East Asia are wide
        height += PROMPT_MARGIN + PROMPT_LINE * (letters // LETTERS_A_LINE + 1)
    return height


def _is_private(page: str) -> bool:
    if not page.startswith("http"):
        return True
    host = page.split("/")[2]
    name = host[: host.find("]") + 1] or host.split(":")[0]
    return name in LOOPBACK or name.endswith(".localhost") or (name[:4] == "127." and name.replace(".", "").isdigit())
