"""The scene of Solve: a position that the player can change, with an answer that follows every change.

A change is on the board at once. Then come, each in its turn, the safe cells and mines, the easiest proof or the best
guess, and what would prove more. A change that no layout fits stays, since the next may mend it, but gets no advice
and does not reach the address.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.errors import InputError
from ...core.grid import OUTSIDE
from ...core.minefield import minefield_of
from ...core.record import MARK, QUESTION
from ...formats.boards.mine import position_options
from ...solver.inference.gains import gains
from ...solver.proofs.prove import hint
from ...text import _
from ..scene import SOLVE, Scene
from ..words import move_words
from .answer import answer, gain_text
from .changes import COVER, DIGITS, FLAG, with_sides, with_sign
from .proof_frames import CLASH
from .sides import toggled, usual_mines

if TYPE_CHECKING:
    from typing import Protocol

    from ...core.grid import Cell
    from ...core.position import Position
    from ...solver.proofs.proof import Proof
    from ..session.options import Options
    from ..stage import MessageLine, SceneRunner, Stage
    from .answer import Answer

    class Page(Protocol):
        """What lies around the board. `runner` says that it is at work, and `quiet_runner` does not."""

        runner: SceneRunner
        quiet_runner: SceneRunner

        def update(self, scene: Solving) -> None: ...
        def cursor(self) -> Cell: ...
        def keep_address(self, options: Options) -> None: ...
        def show_proof(self, proof: Proof | None) -> None: ...
        def explain(self, cell: Cell) -> None: ...
        def report(self, error: Exception) -> None: ...


KIND = LAYER = "answer"
CHOSEN = ("chosen", "")
MOST_UNDOS = 500
COVER_KEYS = ("?", ".", "#", "x")  # what people type for a covered cell


class Solving(Scene):
    """A position and its answer. `chosen` is the cell that the number pad is open for, or OUTSIDE.

    One of which nothing is known is `typed`: its pad goes from cell to cell, and odds and guesses wait until it closes.
    In an embed, a position takes only flags and opens no proof unasked.
    """

    place = SOLVE

    def __init__(
        self, stage: Stage, message: MessageLine, page: Page, position: Position, in_embed: bool, is_over: bool
    ) -> None:
        self.field = minefield_of(position)
        self.can_change = position.rules.has_position_editor and not in_embed
        self.typed = self._typing = self.can_change and not (any(self.field.opened) or position.totals or is_over)
        self.odds = position.rules.has_odds and not self._typing
        self.chosen = 0 if self.typed else OUTSIDE
        self.problem = ""  # why no layout fits
        self.gain = ""  # what would prove more
        self.pencil_marks = {} if position.rules.has_tasks else None
        if self.can_change:
            self.toggle_side = self._toggle_side
        self._stage, self._message, self._page = stage, message, page
        self._in_embed = in_embed
        self._final = position.shown if is_over else b""  # what showed when the game ended
        self._before: list[Position] = []
        self._is_changed = False
        self._answer: Answer | None = None
        self._has_the_word = True  # until the player asks for other advice

    def title(self) -> str:
        return _("Position")

    def enter(self) -> None:
        self._answer, self.problem, self.gain, self._has_the_word = None, "", "", True
        self._show_chosen()

    def arrive(self) -> None:
        self._page.runner.start(answer(self.field.position()), self._take_answer, self._refuse)

    def act(self, action: int, cell: Cell) -> None:
        if action in (MARK, QUESTION):
            self._mark(action, cell)
        elif self.can_change:
            self.choose(cell)
        elif cell != OUTSIDE and not self.field.is_open(cell) and self.field.rules.has_why:
            self._page.explain(cell)
        elif self.field.targets(action, cell):
            self._message.say(_("Nothing can be opened here: a position does not say where its mines are."), KIND)

    def key(self, name: str) -> bool:
        if not self.can_change:
            return False
        is_chosen = self.chosen != OUTSIDE
        if name in DIGITS or (is_chosen and name == FLAG):
            self.put(name)
        elif name == "backspace" and self._typing:
            self._take_back_sign()
        elif name in ("delete", "backspace") or (is_chosen and name in COVER_KEYS):
            self.put(COVER)
        elif name == "escape" and is_chosen:
            self.choose(OUTSIDE)
        else:
            return name in ("h", "w") and not self.allows_advice
        return True

    def assist(self) -> None:
        self._has_the_word = False
        if self.chosen != OUTSIDE:
            self.choose(OUTSIDE)

    def take_up_pencil(self) -> None:
        if self.chosen != OUTSIDE:
            self.choose(OUTSIDE)

    def can_undo(self) -> bool:
        return bool(self._before)

    def undo(self) -> None:
        if self._before:
            self._turn_to(self._before.pop())
            self._message.announce(_("Undone."))

    def choose(self, cell: Cell) -> None:
        """Open the number pad for a cell, in place of the proof. With OUTSIDE, close it."""
        self.chosen = cell
        if cell != OUTSIDE:
            self._has_the_word = True
            self._page.show_proof(None)
        elif self._typing:
            self._typing, self.odds = False, True
            self._stage.redraw([], self.arrive)
        self._show_chosen()
        self._tell()

    def put(self, sign: str) -> None:
        """Give a sign to the chosen cell, or else to the cursor's."""
        cell, grid = self._page.cursor() if self.chosen == OUTSIDE else self.chosen, self.field.grid
        self.chosen = min(cell + 1, grid.size - 1) if self._typing else OUTSIDE
        self._set(cell, sign)

    def change(self, position: Position) -> None:
        """Turn to another position, so that Undo brings this one back."""
        now = self.field.position()
        if _facts(position) == _facts(now):
            self._show_chosen()
            self._tell()
        else:
            self._remember(now)
            self._turn_to(position)

    def give_up(self) -> None:
        """Do without the answer, since the player will not wait. As one that is too hard, the position passes."""
        self._keep_address()
        self.allows_advice = True

    def _set(self, cell: Cell, sign: str) -> None:
        self.change(with_sign(self.field.position(), cell, sign))
        state = sign if sign in DIGITS else _("flagged") if sign == FLAG else _("covered")
        self._message.announce(_("{place}: {state}.", place=self.field.grid.name(cell), state=state))

    def _take_back_sign(self) -> None:
        # Typing stops on the last cell, so what stands there was typed last.
        if not (self.chosen == self.field.grid.size - 1 and self.field.cover[self.chosen]):
            self.chosen = max(0, self.chosen - 1)
        self._set(self.chosen, COVER)

    def _toggle_side(self, side: str) -> None:
        self.change(with_sides(self.field.position(), toggled(self.field.grid.cut, side), ()))

    def _mark(self, action: int, cell: Cell) -> None:
        """Set or lift a mark. It proves nothing, so the answer stands, and so does any proof on show."""
        before = self.field.position()
        changed = self.field.mark(action, cell)
        self._message.announce(move_words(self.field, action, cell, changed))
        self._stage.moved(changed)
        flags, found = self.field.position().flags, self._answer
        if flags != before.flags:
            self._remember(before)
            if found:
                self._keep_address()
                self._stage.show_layer(LAYER, found.notes(flags))
                if self._has_the_word and found.wrong_flags(flags) != found.wrong_flags(before.flags):
                    self._say(found)
            self._stage.refresh([])

    def _remember(self, position: Position) -> None:
        self._before = self._before[1 - MOST_UNDOS :] + [position]
        self._is_changed = True

    def _turn_to(self, position: Position) -> None:
        grid = self.field.grid
        if self.chosen != OUTSIDE and position.grid.width != grid.width:
            self.chosen = 0
        if self.pencil_marks and (position.grid.width, position.grid.size) != (grid.width, grid.size):
            self.pencil_marks = {}
        self.chosen = min(self.chosen, position.grid.size - 1)
        self.field, self.allows_advice = minefield_of(position), False
        self._stage.show(self)

    def _refuse(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self.problem = str(error)
            if error.cell is not None:
                self._stage.show_layer(LAYER, {error.cell: CLASH})
            self._page.update(self)
            self._tell()
        else:
            self._page.report(error)

    def _take_answer(self, found: Answer) -> None:
        self._answer, position = found, self.field.position()
        self._keep_address()
        if not self.allows_advice:
            self.allows_advice = True
            self._stage.redraw([])  # which brings the odds
        self._stage.show_layer(LAYER, found.notes(position.flags))
        if self._typing or (self._is_over() and not found.safe):
            self._tell()
        else:
            self._page.runner.start(hint(position), self._take_step, self._refuse)

    def _take_step(self, proof: Proof) -> None:
        assert self._answer
        self._answer.step, position = proof, self.field.position()
        self._stage.show_layer(LAYER, self._answer.notes(position.flags))
        self._tell()
        if self.can_change:
            work = gains(position, usual_mines(position.grid))
            self._page.quiet_runner.start(work, lambda found: self._show_gain(gain_text(position.grid, found)))

    def _show_gain(self, text: str) -> None:
        self.gain = text
        self._page.update(self)

    def _tell(self) -> None:
        """Say what is known so far, and open the easiest proof unless the pad has its place."""
        found = self._answer
        if self.problem:
            text = self.problem + " " + _("Correct it, or undo.")
            self._message.say(text, "error", (_("Undo"), self.undo))
        elif found and self._has_the_word:
            self._say(found)
            if found.safe and found.step and self.chosen == OUTSIDE and not self._in_embed:
                self._page.show_proof(found.step)

    def _say(self, found: Answer) -> None:
        told = [_("This game is over.")] if self._is_over() else []
        if self._typing and not found.safe:
            told.append(_("Set the size below, and type what your game shows. Press any cell to go on from there."))
        self._message.say(" ".join(told + found.sentences(self.field.position().flags)), KIND)

    def _show_chosen(self) -> None:
        self._stage.show_layer("chosen", {} if self.chosen == OUTSIDE else {self.chosen: CHOSEN})
        self._page.update(self)

    def _keep_address(self) -> None:
        if self._is_changed and self.can_change:
            self.address = position_options(self.field.position())
            self._page.keep_address(self.address)

    def _is_over(self) -> bool:
        return self._final == self.field.position().shown


def _facts(position: Position) -> tuple[object, ...]:
    return (position.grid.width, position.grid.cut, position.totals, position.shown, set(position.flags))
