"""What the page says about a game, a move and a result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.board import FLAGGED, QUESTIONED
from ..core.deal import FORGIVING, NO_GUESS, RANDOM, STRICT
from ..core.game import LOST
from ..core.grid import OUTSIDE
from ..core.measures import Measures
from ..core.record import CHORD, OPEN
from ..core.rules import HAZARD, XMAS
from ..text import _, ngettext, number

if TYPE_CHECKING:
    from ..core.deal import Setup
    from ..core.game import Game
    from ..core.grid import Cell
    from ..core.minefield import Minefield
    from .session.session import Session

LEVEL_NAMES = {
    "beginner": _("Beginner"),
    "intermediate": _("Intermediate"),
    "expert": _("Expert"),
    "mini": _("Mini"),
    "square10": _("Square 10"),
    "square15": _("Square 15"),
    "square20": _("Square 20"),
    "normal": _("Normal"),
    "hard": _("Hard"),
}
DEAL_WELCOMES = {
    NO_GUESS: _("Open any cell. From there, logic alone clears the board."),
    RANDOM: _("Open any cell. The first is safe; later you may have to guess."),
    FORGIVING: _("Open any cell. If you ever have to guess, the guess is safe."),
    STRICT: _("Open any cell. A guess is safe if you have to make it, and a mine if you do not."),
}


def seconds(time_ms: float, places: int = 3) -> str:
    # Translators: a time in seconds.
    return _("{seconds} s", seconds=number(time_ms / 1000, places))


def setup_title(setup: Setup) -> str:
    if setup.density:
        return _("Xmas") if setup.level else _("Xmas {density}%", density=setup.density)
    return LEVEL_NAMES.get(setup.level) or f"{setup.grid.width} \xd7 {setup.grid.height}"


def session_title(session: Session) -> str:
    if session.setup:
        return setup_title(session.setup)
    return _("Daily {date}", date=session.daily) if session.daily else _("Set board")


def welcome(session: Session) -> str:
    """Return the message over a new board."""
    game = session.game
    if game.started:
        return ""
    if game.rules is XMAS:
        return _("Double click or double tap to dig for presents. A single one marks coal.")
    if game.board.start != OUTSIDE:
        return _("Begin at the ringed cell, {place}: it is safe.", place=game.grid.name(game.board.start))
    return DEAL_WELCOMES[session.setup.deal] if session.setup else ""


def move_words(field: Minefield, action: int, cell: Cell, changed: list[Cell]) -> str:
    """Return, for a screen reader, what a move did, or why it did nothing."""
    if cell == OUTSIDE:
        return ""
    if not changed:
        return _idle_words(field, action, cell)
    if action not in (OPEN, CHORD):
        return _mark_words(field, cell)
    if len(changed) > 1:
        return ngettext("{count} cell opened.", "{count} cells opened.", len(changed))
    opened = changed[0]
    if field.layout[opened]:
        kind = field.rules.kind(field.layout[opened])
        return ngettext(
            "Dug up: {item}. {count} point, score {score}.",
            "Dug up: {item}. {count} points, score {score}.",
            kind.score,
            item=kind.name,
            score=field.score(),
        )
    shown = field.clues[opened] or _("empty")
    if opened == cell:
        return _("1 cell opened: {shown}.", shown=shown)
    return _("1 cell opened: {shown}, {place}.", shown=shown, place=field.grid.name(opened))


def _mark_words(field: Minefield, cell: Cell) -> str:
    cover, left = field.cover[cell], field.mines_left()
    done = _("Flagged.") if cover == FLAGGED else _("Question mark.") if cover == QUESTIONED else _("Mark removed.")
    if left is None:
        return done
    if field.rules is XMAS:
        return done + " " + ngettext("{count} lump of coal left.", "{count} lumps of coal left.", left)
    return done + " " + ngettext("{count} mine left.", "{count} mines left.", left)


def _idle_words(field: Minefield, action: int, cell: Cell) -> str:
    if field.cover[cell] == FLAGGED:
        return _("Nothing opened: this cell is flagged.")
    if action == CHORD and field.is_open(cell) and field.openable_around(cell):
        return ngettext(
            "Nothing opened: this {clue} has {count} flag around it.",
            "Nothing opened: this {clue} has {count} flags around it.",
            field.flags_around(cell),
            clue=field.clues[cell],
        )
    return _("Nothing to open here.")


def result_words(game: Game) -> str:
    if game.outcome == LOST:
        return _("You hit a mine at {place}.", place=game.grid.name(game.boom))
    text = _score_words(game) if game.rules.scores else _win_words(game)
    return text + " " + _("Assisted.") if game.record.assisted else text


def _win_words(game: Game) -> str:
    measures = Measures(game)
    if measures.bbbv_per_second is None or measures.efficiency is None:
        return _("You won with one click.")
    return _(
        "You won in {time}. 3BV {bbbv}, {speed} 3BV/s, efficiency {efficiency}%.",
        time=seconds(game.time_ms),
        bbbv=measures.bbbv - measures.given_bbbv,
        speed=number(measures.bbbv_per_second, 2),
        efficiency=number(measures.efficiency * 100),
    )


def _score_words(game: Game) -> str:
    coal = game.opened[HAZARD]
    cheer = ngettext("You won, with {count} lump of coal.", "You won, with {count} lumps of coal.", coal)
    found = ngettext(
        "Every present found: {count} point in {time}.",
        "Every present found: {count} points in {time}.",
        game.score() or 0,
        time=seconds(game.time_ms),
    )
    return (cheer if coal else _("A perfect game!")) + " " + found
