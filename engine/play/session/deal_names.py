"""What the player calls each deal and each grade."""

from __future__ import annotations

from ...core.deal import ANY, EASY, EVIL, FORGIVING, GUESS, HARD, MEDIUM, NO_GUESS, RANDOM, STRICT
from ...text import _, pgettext

DEAL_NAMES = {NO_GUESS: _("No-guess"), RANDOM: _("Random"), FORGIVING: _("Forgiving"), STRICT: _("Strict")}
GRADE_NAMES = {
    # Translators: a board whose logic may be of any grade.
    ANY: _("Any"),
    EASY: _("Easy"),
    MEDIUM: _("Medium"),
    HARD: pgettext("logic grade", "Hard"),
    # Translators: the hardest grade of logic.
    EVIL: _("Evil"),
    GUESS: _("Needs a guess"),
}


def deal_name(deal: str, logic: str = ANY) -> str:
    """Return a short label for a way of dealing. A grade stands for its no-guess deal."""
    return DEAL_NAMES[deal] if logic == ANY else _("Logic: {grade}", grade=GRADE_NAMES[logic])
