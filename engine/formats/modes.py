"""The game modes that EVF and RMV number, and which of them our rules can replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core import deal
from ..core.errors import InputError, quote
from ..core.game import WON, Game

if TYPE_CHECKING:
    from .document import Document

OUR_PROGRAM = "Surefoot"
STANDARD, KNOWN_LAYOUT, CHEAT, DENSITY, NO_GUESS, NO_RULE = 0, 1, 2, 3, 5, 65535
SAME_RULES = (STANDARD, KNOWN_LAYOUT, DENSITY, NO_GUESS)
STRICT, FORGIVING = 7, 8
MODE_OF_DEAL = {deal.NO_GUESS: NO_GUESS, deal.FORGIVING: FORGIVING, deal.STRICT: STRICT}
MISNUMBERED = {9: STRICT, 10: FORGIVING}  # in the files that our release 2 wrote
RAWVF_NAMES = {STANDARD: "Classic", KNOWN_LAYOUT: "UPK", CHEAT: "Cheat", DENSITY: "Density"}
PUNISH_GUESSES = (6, STRICT)
RECURSIVE = range(11, 17)
# These may move mines, forgive one or punish a guess, and the file has no record of it.
OTHER_RULES = {
    CHEAT: "cheat",
    4: "Windows 7",
    6: "strict no-guess",
    STRICT: "weak no-guess",
    FORGIVING: "quasi no-guess",
    9: "strongly guessable",
    10: "weakly guessable",
    NO_RULE: "no rule",
}


def check_mode(mode: int) -> None:
    if mode in RECURSIVE:
        raise foreign_rule(f"Mode: {mode} (recursive)")
    if mode not in SAME_RULES and mode not in OTHER_RULES:
        raise InputError("The replay is in an unknown mode, number {mode}.", mode=str(mode))


def judge(game: Game, mode: int, claims_win: bool) -> None:
    """Refuse a replay of other rules, unless ours bring it to the same end. Note a layout known beforehand."""
    if mode in OTHER_RULES and (claims_win != (game.outcome == WON) or (mode in PUNISH_GUESSES and not game.outcome)):
        raise foreign_rule(f"Mode: {mode} ({OTHER_RULES[mode]})")
    game.record.assisted = mode in (KNOWN_LAYOUT, CHEAT)


def foreign_rule(rule: str) -> InputError:
    """Return the error for a setting that we lack, under the name that other programs give it."""
    return InputError("The replay depends on rules that Surefoot does not have: {rule}.", rule=quote(rule))


def several_games() -> InputError:
    return InputError("The replay has a restart or a second board, and Surefoot plays one game at a time.")


def special_mode(document: Document) -> int:
    """Return the mode of the file or of the deal, or STANDARD if it only says that the game was assisted."""
    origin = document.origin
    if not origin or origin.mode is None:
        return MODE_OF_DEAL.get(document.deal, STANDARD)
    if origin.mode == KNOWN_LAYOUT:
        return STANDARD
    return MISNUMBERED.get(origin.mode, origin.mode) if origin.program == OUR_PROGRAM else origin.mode


def mode_of(document: Document) -> int:
    """Return the number of the mode to write. There is room for one, and that a game was assisted matters most."""
    mode = special_mode(document)
    return KNOWN_LAYOUT if document.records[0].assisted and mode != CHEAT else mode
