"""What can be shared, and the link, the two snippets and the picture for it."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from ...core.game import Game
from ...core.minefield import minefield_of
from ...core.position import Position
from ...core.record import Record
from ...formats.links.link import write_link_in_slices
from ...solver.inference.deduce import check_possible
from ...text.encodings import percent_encode
from ..faces import Faces, shows_answer
from ..learn.task import make_task
from ..session.options import write_setup

if TYPE_CHECKING:
    from ...core.deal import Setup
    from ...core.minefield import Minefield
    from ...core.work import Work
    from ..session.options import Options

    Content = Setup | Record | Position

LEVEL, BOARD, POSITION, REPLAY = "level", "board", "position", "replay"
WITH_LAYOUT = (BOARD, REPLAY)
LOOPBACK = ("localhost", "[::1]", "0.0.0.0")
# What makes up an iframe's height, in pixels. Each is enough for a post that is 320 pixels wide.
CELL, SMALL_CELL, FEW_COLUMNS = 32, 24, 16
LEAST_CELL, LEAST_BOARD = 18, 96  # how far the styles let a board shrink
CONTROLS, BARE_CONTROLS, REVIEW_CONTROLS, REPLAY_CONTROLS = 216, 128, 296, 360
PROMPT_MARGIN, PROMPT_LINE, LETTERS_A_LINE = 16, 22, 28
MOST_ROWS = 40  # a taller board scrolls


def choices_of(
    content: Record | Position, field: Minefield | None = None, setup: Setup | None = None
) -> dict[str, Content]:
    """Return what can be shared of some content, by kind. `field` is how it stands, and `setup` how it was dealt."""
    if isinstance(content, Position):
        return {POSITION: content}
    choices: dict[str, Content] = {LEVEL: setup} if setup else {}
    if content.board.layout:
        choices[BOARD] = Record(content.board)
        if content.moves:
            choices[REPLAY] = content
    if field and (sum(field.opened) or not choices):
        choices[POSITION] = field.position()
    return choices


def pictured(content: Content | None, extra: Options, on_show: Faces) -> Faces:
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


def share_texts(content: Content, home: Home, extra: Options) -> Work[tuple[str, str, str]]:
    """Return the link, the iframe and the element. `extra` are further parameters, such as a task and its prompt.

    A task that has no answer, or a position that no layout fits, is refused, as its link would be.
    """
    if isinstance(content, (Record, Position)):
        if "task" in extra:
            yield from make_task(content.board if isinstance(content, Record) else content, extra["task"])
        elif isinstance(content, Position):
            yield from check_possible(content)
        options = [("link", (yield from write_link_in_slices(content)))]
    else:
        options = sorted(write_setup(content).items())
    # Only the extras can need escaping, and a link may be very long.
    fragment = "&".join([f"{name}={value}" for name, value in options])
    attributes = "".join([f' {name}="{value}"' for name, value in options])
    for name, value in sorted(extra.items()):
        fragment += f"&{name}={percent_encode(value)}"
        attributes += f' {name}="{escape(value)}"'
    source = escape(home.page) + "#embed&amp;" + fragment.replace("&", "&amp;")
    rest = 'title="Minesweeper" loading="lazy" allow="clipboard-write" style="border: 0; max-width: 100%"'
    return (
        f"{home.page}#{fragment}",
        f'<iframe src="{source}" width="100%" height="{_height(content, extra)}" {rest}></iframe>',
        f'<script src="{escape(home.folder)}embed.js" async></script>\n<surefoot-game{attributes}></surefoot-game>',
    )


def _height(content: Content, extra: Options) -> int:
    grid = content.board.grid if isinstance(content, Record) else content.grid
    rows = min(grid.height, MOST_ROWS)
    height = rows * (CELL if grid.width <= FEW_COLUMNS else SMALL_CELL)
    if isinstance(content, Record) and content.moves:
        height += REPLAY_CONTROLS
    elif extra.get("view") == "bare":
        height += BARE_CONTROLS
    elif isinstance(content, Position) or "task" in extra:
        height += CONTROLS
    else:  # a game, whose review has to fit once it is over
        height = max(height + CONTROLS, max(rows * LEAST_CELL, LEAST_BOARD) + REVIEW_CONTROLS)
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
