"""Judges the move that lost a game, from what was visible before it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.game import Game
from ...core.grid import OUTSIDE
from ...core.record import CHORD
from ...solver.proofs.proof import EITHER, MINE, SAFE, TOO_HARD
from ...solver.proofs.prove import hint, why
from ...text import _

if TYPE_CHECKING:
    from ...core.position import Position
    from ...core.work import Work
    from ...solver.proofs.proof import Proof

MOVES_A_SLICE = 20


class Loss:
    """The verdict on a loss: what the player could have known before the fatal move.

    `fatal` is the proof about the mine, and `flag` that about a wrong flag, if one misled a chord. `missed` is OUTSIDE,
    the marked start, or the cell of the `safe` proof.
    """

    def __init__(self, fatal: Proof) -> None:
        self.fatal = fatal
        self.flag: Proof | None = None
        self.missed = OUTSIDE
        self.safe: Proof | None = None
        self.is_too_hard = fatal.verdict == TOO_HARD

    def text(self, strict: bool = False) -> str:
        """Return the words for what caused the loss, and for whether it could have been avoided."""
        sentences = []
        if self.flag:
            place = self.flag.position.grid.name(self.flag.cell)
            sentences.append(_("A wrong flag, at {place}, made the chord open a mine.", place=place))
        elif self.fatal.verdict == MINE:
            sentences.append(_("That cell was a proven mine."))
        if strict and self.safe and self.fatal.verdict == EITHER:
            sentences.append(_("In a strict game, a needless guess is always a mine."))
        return " ".join(sentences + [self._way_out()]).strip()

    def proofs(self) -> list[tuple[str, Proof]]:
        """Return the proofs that explain it, the cause first, each with the label of a button that shows it."""
        # Translators: a short button that shows the proof about the mine which was hit.
        found = [(_("Fatal cell"), self.fatal)]
        if self.flag:
            # Translators: a short button that shows the proof about a flag which was on a safe cell.
            found.insert(0, (_("Wrong flag"), self.flag))
        if self.safe and self.safe is not self.flag:
            # Translators: a short button that shows the proof of the safe cell which was missed.
            found.append((_("Safe cell"), self.safe))
        return found

    def _way_out(self) -> str:
        place = self.fatal.position.grid.name(self.missed)
        if self.safe and self.safe is self.flag:
            return _("The flagged cell was provably safe.")
        if self.safe:
            return _("There was a provably safe cell, at {place}.", place=place)
        if self.missed != OUTSIDE:
            return _("The marked start, at {place}, was safe.", place=place)
        if self.is_too_hard:
            return _("Whether a safe cell existed is too hard to work out.")
        return "" if self.fatal.verdict == MINE else _("No cell was provably safe: you had to guess.")


def judge_loss(game: Game) -> Work[Loss]:
    position = yield from position_before_loss(game)
    loss = Loss((yield from why(position, game.boom)))
    _time_ms, action, pressed = game.record.moves[game.effective[-1]]
    around = game.grid.neighbours(pressed) if action == CHORD else []
    # A fatal chord may itself have opened safe cells. One that is still covered is the better to show.
    opened = [cell for cell in around if game.is_open(cell)]
    safe = yield from hint(position, game.boom, opened, may_guess=False)
    if safe.verdict not in (SAFE, TOO_HARD) and position.shown != game.position().shown:
        safe = yield from hint(position, game.boom, may_guess=False)
    if safe.verdict == SAFE:
        loss.missed, loss.safe = safe.cell, safe
    elif not game.is_open(game.board.start):
        loss.missed = game.board.start
    loss.is_too_hard |= safe.verdict == TOO_HARD
    wrong_flags = [cell for cell in around if cell in position.flags and not game.layout[cell]]
    if wrong_flags:
        loss.flag = loss.safe if loss.safe and safe.cell in wrong_flags else (yield from why(position, wrong_flags[0]))
    return loss


def position_before_loss(game: Game) -> Work[Position]:
    """Return the position before the fatal move. The mine stays covered, so only a chord changes what shows."""
    fatal = game.effective[-1]
    if game.record.moves[fatal][1] != CHORD:
        return game.position()
    before = Game(game.record, 0)
    while before.cursor < fatal:
        before.seek(min(fatal, before.cursor + MOVES_A_SLICE))
        yield before.cursor / fatal
    return before.position()
