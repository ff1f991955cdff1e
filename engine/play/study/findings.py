"""A review as the viewer shows it: moments of a game, each with its words and its notes on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...core.record import CHORD, OPEN
from ...solver.bot.choice import best_guess
from ...solver.inference.odds import SAME_RISK
from ...solver.proofs.proof import SAFE
from ...solver.proofs.prove import hint, why
from ...solver.proofs.review import FORCED, NEEDLESS, review
from ...text import _, ngettext
from ..words import seconds
from .proof_frames import GUESS, PROVEN_SAFE, add_note
from .proof_words import percent

if TYPE_CHECKING:
    from ...core.game import Game
    from ...core.grid import Cell
    from ...core.record import Record
    from ...core.work import Work
    from ...solver.proofs.proof import Proof
    from ...solver.proofs.review import Guess, Review
    from ..faces import Notes

WASTED, PAUSE, TOO_HARD = "wasted", "pause", "hard"
NAMES = {
    NEEDLESS: _("Needless guess"),
    FORCED: _("Forced guess"),
    WASTED: _("Wasted click"),
    PAUSE: _("Long pause"),
    TOO_HARD: _("Too hard to judge"),
}
PLAYED = ("played", _("the move that was made"))


class Finding:
    """One moment of a review: what to say of the move, what to mark on the board, and any proof to show."""

    def __init__(self, text: str, notes: Notes | None = None, proof: Proof | None = None) -> None:
        self.text = text
        self.notes = notes or {}
        self.proof = proof


class Findings:
    """A review's findings. `moves` has, for each kind, the indexes of its moves in the order of the game."""

    def __init__(self, review: Review) -> None:
        self._guesses = {guess.index: guess for guess in review.guesses}
        self._pauses = dict(review.pauses)
        self.moves = {
            NEEDLESS: [guess.index for guess in review.guesses if guess.verdict == NEEDLESS],
            FORCED: [guess.index for guess in review.guesses if guess.verdict == FORCED],
            WASTED: review.wasted,
            PAUSE: sorted(self._pauses),
            TOO_HARD: review.too_hard,
        }

    def following(self, kind: str, index: int) -> int:
        """Return the first move of a kind at or after `index`, going round at the end."""
        for move in self.moves[kind]:
            if move >= index:
                return move
        return self.moves[kind][0]

    def explain(self, kind: str, game: Game) -> Work[Finding]:
        """Return the finding about the move that `game` is about to make."""
        index, moves = game.cursor, self.moves[kind]
        action, cell = game.record.moves[index][1:]
        if kind in (NEEDLESS, FORCED):
            guess = self._guesses[index]
            cell = guess.cell
            finding = yield from (_needless if kind == NEEDLESS else _forced)(game, guess)
        elif kind == WASTED:
            finding = Finding(_wasted(game, action, cell))
        elif kind == PAUSE:
            finding = Finding(_("{time} went by before this move.", time=seconds(self._pauses[index])))
        else:
            finding = Finding(_("This position has more possibilities than the review will count."))
        if cell != OUTSIDE:
            add_note(finding.notes, cell, PLAYED)
        # Translators: the kind of a review's finding, such as "Long pause", and the sentences about it.
        titled = _("{kind} {nth} of {count}: {text}") if len(moves) > 1 else _("{kind}: {text}")
        finding.text = titled.format(kind=NAMES[kind], nth=moves.index(index) + 1, count=len(moves), text=finding.text)
        return finding


def find(record: Record) -> Work[Findings]:
    return Findings((yield from review(record)))


def _needless(game: Game, guess: Guess) -> Work[Finding]:
    place, position = game.grid.name(guess.cell), game.position()
    if guess.safe_cell == OUTSIDE:
        return Finding(_("{place} was a proven mine.", place=place), {}, (yield from why(position, guess.cell)))
    if guess.risk == 1:
        text = _("{place} was a proven mine, and there was a safe cell.", place=place)
    else:
        text = _("{place} had a risk of {risk}, and there was a safe cell.", place=place, risk=percent(guess.risk))
    proof = yield from hint(position, guess.cell, may_guess=False)
    # The marked start is safe with no proof.
    return Finding(text, {}, proof) if proof.verdict == SAFE else Finding(text, {guess.safe_cell: PROVEN_SAFE})


def _forced(game: Game, guess: Guess) -> Work[Finding]:
    name, risk = game.grid.name, percent(guess.risk)
    text = _("no cell was safe, and {place} had a risk of {risk}.", place=name(guess.cell), risk=risk) + " "
    best = yield from best_guess(game.position())
    if guess.cell in best.tosses:
        return Finding(text + _("It was a true 50/50: nothing would have decided it."))
    if guess.risk - guess.best_risk < SAME_RISK:
        return Finding(text + _("No guess was safer."))
    if guess.cell == best.cell:
        return Finding(text + _("It was the best guess, although another cell was safer."))
    if best.risk < guess.risk and percent(best.risk) == risk:
        text += _("The best guess was {place}, by a hair.", place=name(best.cell))
    else:
        text += _("The best guess was {place}, at {risk}.", place=name(best.cell), risk=percent(best.risk))
    return Finding(text, {best.cell: GUESS})


def _wasted(game: Game, action: int, cell: Cell) -> str:
    if cell == OUTSIDE:
        # Translators: this and the messages near it follow a heading and a colon, such as "Wasted click:".
        return _("it was off the board.")
    place = game.grid.name(cell)
    if action == OPEN:
        if game.is_open(cell):
            return _("a left click on {place}, which was open already.", place=place)
        return _("a left click on {place}, which was flagged.", place=place)
    if action != CHORD:
        return _("a right click on {place}, which was open already.", place=place)
    if not game.is_open(cell):
        return _("a chord on {place}, which was still covered.", place=place)
    if not game.openable_around(cell):
        return _("a chord on {place}, with nothing left to open around it.", place=place)
    return ngettext(
        "a chord on the {number} at {place}, with {count} flag around it.",
        "a chord on the {number} at {place}, with {count} flags around it.",
        game.flags_around(cell),
        number=game.clues[cell],
        place=place,
    )
