"""A replay's outcome and measures, as the viewer shows them at any move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import LOST, WON
from ...core.measures import Measures, speed
from ...core.rules import HAZARD
from ...text import _, number
from ..words import seconds
from .measure_table import hundredths, percentage

if TYPE_CHECKING:
    from ...core.game import Game


def outcome_words(game: Game, time_ms: int) -> str:
    """Return a sentence on how a replay ends."""
    time = seconds(time_ms)
    if game.outcome == WON:
        text = _("Won in {time}.", time=time) if time_ms else _("Won with one click.")
    else:
        text = _("Lost after {time}.", time=time) if game.outcome == LOST else _("Unfinished after {time}.", time=time)
    return text + " " + _("Assisted.") if game.record.assisted else text


def figure_rows(game: Game, time_ms: int) -> list[tuple[str, str]]:
    """Return the labels and values of a game's measures. `time_ms` is how long it lasted."""
    if not game.rules.has_measures:
        counts = [(_("Score"), game.score() or 0), (_("Coal dug"), game.opened[HAZARD]), (_("Moves"), game.cursor)]
        return [(label, number(count)) for label, count in counts]
    measures = Measures(game)
    solved, whole = measures.solved_bbbv - measures.given_bbbv, measures.bbbv - measures.given_bbbv
    rate = speed(solved, time_ms)
    return [
        (_("3BV"), str(solved) if solved == whole else f"{solved}/{whole}"),
        (_("3BV/s"), "\u2013" if rate is None else hundredths(rate)),
        (_("Efficiency"), "\u2013" if measures.efficiency is None else percentage(measures.efficiency)),
        # Translators: clicks of the left mouse button.
        (_("Left"), number(game.left)),
        # Translators: clicks of the right mouse button.
        (_("Right"), number(game.right)),
        (_("Chords"), number(game.double)),
    ]
