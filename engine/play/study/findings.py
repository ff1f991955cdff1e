"""A review as the viewer shows it: moments of a game, each with its words and its notes on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...core.record import CHORD, MARK, OPEN
from ...solver.bot.choice import best_guess
from ...solver.inference.odds import SAME_RISK
from ...solver.move_kinds import DEEP, NUMBER, PAIR
from ...solver.pace import JUMP, KINDS, pace
from ...solver.proofs.proof import EITHER, SAFE
from ...solver.proofs.prove import hint, why
from ...solver.proofs.review import FORCED, NEEDLESS, review
from ...text import _, ngettext
from ..words import seconds
from .curve import Curve
from .proof_frames import GUESS, PROVEN_SAFE, add_note
from .proof_words import percent

if TYPE_CHECKING:
    from typing import TypeVar

    from ...core.game import Game
    from ...core.grid import Cell
    from ...core.record import Record
    from ...core.work import Work
    from ...solver.pace import Pace
    from ...solver.proofs.proof import Proof
    from ...solver.proofs.review import Guess, Review
    from ..faces import Notes

    T = TypeVar("T")

WASTED, SLOW, TOO_HARD = "wasted", "slow", "hard"
MOMENTS = 3
LEAST_LOST_MS = 100
NAMES = {
    NEEDLESS: _("Needless guess"),
    FORCED: _("Forced guess"),
    WASTED: _("Wasted click"),
    TOO_HARD: _("Too hard to judge"),
}
SLOW_WORDS = {
    NUMBER: _("With the nearby mines known, one number was enough."),
    PAIR: _("This move needed two numbers, read together."),
    DEEP: _("This move needed more numbers, or the mine count."),
    "guess": _("This move was a guess."),
    WASTED: _("This click opened and flagged nothing."),
}
PLAYED = ("played", _("the move that was made"))


class Finding:
    """One moment of a review: what to say of the move, what to mark on the board, and any proof to show."""

    def __init__(self, text: str, notes: Notes | None = None, proof: Proof | None = None) -> None:
        self.text = text
        self.notes = notes or {}
        self.proof = proof


class Findings:
    """A review's findings. `moves` has, for each kind, the indexes of its moves in the order of the game.

    `costliest` has the slow ones, worst first, with the milliseconds lost. `split` has each kind of move that took
    any time, with its milliseconds.
    """

    def __init__(self, record: Record, review: Review, pace: Pace) -> None:
        self.curve = Curve(record, pace)
        self.costliest = [moment for moment in pace.costliest(MOMENTS) if moment[1] >= LEAST_LOST_MS]
        self.split = [(kind, pace.time_ms[kind]) for kind in KINDS + (JUMP,) if pace.time_ms[kind]]
        self._pace = pace
        self._guesses = {guess.index: guess for guess in review.guesses}
        self.moves = {
            NEEDLESS: [guess.index for guess in review.guesses if guess.verdict == NEEDLESS],
            FORCED: [guess.index for guess in review.guesses if guess.verdict == FORCED],
            WASTED: review.wasted,
            SLOW: sorted([index for index, _lost_ms in self.costliest]),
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
        elif kind == SLOW:
            finding = yield from _slow(game, self._pace, dict(self.costliest)[index])
        else:
            finding = Finding(_("This position has more possibilities than the review will count."))
        if cell != OUTSIDE:
            add_note(finding.notes, cell, PLAYED)
        if kind == SLOW:
            return finding
        # Translators: the kind of a review's finding, such as "Wasted click", and the sentences about it.
        titled = _("{kind} {nth} of {count}: {text}") if len(moves) > 1 else _("{kind}: {text}")
        finding.text = titled.format(kind=NAMES[kind], nth=moves.index(index) + 1, count=len(moves), text=finding.text)
        return finding


def find(record: Record) -> Work[Findings]:
    reviewed = yield from _half_of(review(record), 0)
    return Findings(record, reviewed, (yield from _half_of(pace(record), 0.5)))


def _half_of(work: Work[T], done: float) -> Work[T]:
    """Run work as one half of some larger work, of which the share `done` went before."""
    try:
        while True:
            yield done + next(work) / 2
    except StopIteration as end:
        result: T = end.value
        return result


def _slow(game: Game, pace: Pace, lost_ms: int) -> Work[Finding]:
    """Return the time that the next move lost, with its proof, or else with that of a cell which was safe."""
    index, position = game.cursor, game.position()
    kind, (_time_ms, action, cell) = pace.kinds[index], game.record.moves[index]
    took, lost = seconds(pace.charged_ms[index], 1), seconds(lost_ms, 1)
    # With no easy move in the game, there is nothing to set the time against.
    text = _("This took {time}: {lost} more than an easy move.", time=took, lost=lost)
    told = [text if took != lost else _("This took {time}.", time=took), SLOW_WORDS[kind]]
    if pace.jumps[index]:
        told.append(_("It was far from the move before."))
    if kind in (NUMBER, PAIR, DEEP):
        proofs = []
        for target in [cell] if action == MARK else game.targets(action, cell):
            proofs.append((yield from why(position, target)))
        # A chord is as hard as the hardest of its cells.
        proof = (min if kind == NUMBER else max)(proofs, key=lambda one: len(one.steps))
    else:
        proof = yield from hint(position, cell, may_guess=False)
        if proof.verdict == SAFE:
            told.append(_("There was a provably safe cell, at {place}.", place=game.grid.name(proof.cell)))
        elif proof.verdict == EITHER:
            told.append(_("No cell was provably safe: you had to guess."))
    return Finding(" ".join(told), {}, proof if proof.steps else None)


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
