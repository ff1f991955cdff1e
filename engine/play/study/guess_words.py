"""The words for the best guess: its risk, why it beats a safer cell, any true 50/50, and the chance of winning."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...text import _
from .proof_words import percent

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...solver.bot.choice import BestGuess
    from ...solver.proofs.proof import Proof


def guess_sentences(proof: Proof) -> list[str]:
    """Return what to say of a hint's best guess, the cell and its risk first. Any other proof has none."""
    guess, grid = proof.guess, proof.position.grid
    if not guess:
        return []
    told = [
        _("The best guess is {place}, with a risk of {risk}.", place=grid.name(guess.cell), risk=percent(guess.risk))
    ]
    if guess.cell in guess.tosses:
        partner = grid.name(guess.tosses[guess.cell])
        told.append(_("It is a true 50/50 with {place}: nothing will decide it, so guess now.", place=partner))
    elif not proof.position.totals:
        told.append(_("That is an estimate, since the number of mines is not known."))
    if guess.safer != OUTSIDE:
        told.append(_beats_safer(grid, guess))
    if guess.tosses and guess.cell not in guess.tosses:
        told.append(_other_toss(grid, min(guess.tosses), guess.tosses[min(guess.tosses)]))
    if guess.win_chance is not None:
        told.append(_("With the best play, the chance of winning is {chance}.", chance=percent(guess.win_chance)))
    return told


def _beats_safer(grid: Grid, guess: BestGuess) -> str:
    place, risk = grid.name(guess.safer), percent(guess.safer_risk)
    if risk == percent(guess.risk):
        text = _("The cell at {place} is safer by a hair.", place=place)
    else:
        text = _("The cell at {place} is safer, at {risk}.", place=place, risk=risk)
    if guess.cell in guess.tosses:
        return text + " " + _("But the 50/50 has to be risked anyway, and its number may help.")
    if guess.win_chance is None:
        return text + " " + _("But the best guess is likely to tell you more for the next move.")
    return text + " " + _("But the best guess tells you more: no cell wins more often.")


def _other_toss(grid: Grid, one: Cell, other: Cell) -> str:
    return _(
        "There is also a true 50/50, at {one} and {other}: nothing will decide it, so you may as well guess it now.",
        one=grid.name(one),
        other=grid.name(other),
    )
