"""The words for each kind of move in a game's pace: a name, and a line that explains it to a beginner."""

from __future__ import annotations

from ...text import _

NAMES = {
    "number": _("Easy moves"),
    "pair": _("Patterns"),
    "deep": _("Hard moves"),
    "guess": _("Guesses"),
    "wasted": _("Wasted clicks"),
    # Translators: moves to a far part of the board.
    "jump": _("Jumps"),
}
MEANINGS = {
    "number": _("One number was enough"),
    "pair": _("Two numbers had to be read together"),
    "deep": _("It took more numbers, or the mine count"),
    "guess": _("Cells opened or flagged without proof"),
    "wasted": _("Clicks that opened and flagged nothing"),
    "jump": _("Moves to a far cell, also counted above"),
}
