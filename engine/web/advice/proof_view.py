"""#proof: a proof on the board and in words, one step at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import to_js

from ...play.study.proof_frames import add_note, frames
from ...play.study.proof_text import verdict_text
from ...play.study.proof_words import percent
from ...solver.proofs.proof import MINE, SAFE
from ...text import _
from ..platform.browser import document, element, host, listen, root, set_flag, window
from ..widgets.controls import button, drawing, fill, icon, icon_button, tag

if TYPE_CHECKING:
    from ...core.grid import Cell
    from ...play.faces import Notes
    from ...play.navigator import Navigator
    from ...play.stage import Stage
    from ...play.study.proof_frames import Frame
    from ...solver.proofs.proof import Proof
    from ..board.view import BoardView
    from ..platform.browser import Element, Event
    from ..shell.message import Action, Message

LAYER = "proof"
KEYS = {",": -1, ".": 1}
ARROWS = {"arrowleft": -1, "arrowright": 1}  # while the focus is in the panel
POINTS_BACK, POINTS_ON = '<path d="M15 5l-7 7 7 7"/>', '<path d="M9 5l7 7-7 7"/>'


class ProofView:
    """The proof's panel and its notes on the board. It closes when a cell opens or the scene changes."""

    def __init__(self, stage: Stage, message: Message, board: BoardView, navigator: Navigator) -> None:
        self.proof: Proof | None = None
        self._stage, self._message, self._board = stage, message, board
        self._navigator = navigator
        self._frames: list[Frame] = []
        self._step = 0
        self._marks: Notes = {}
        self._extra_notes: Notes = {}
        self._back = icon_button(_("Previous step"), drawing(POINTS_BACK), lambda: self.move(-1), id="proof-back")
        self._next = icon_button(_("Next step"), drawing(POINTS_ON), lambda: self.move(1), id="proof-next")
        self._status = tag("span", class_="status")
        self._extra = tag("span")
        self._words = tag("p")
        close = icon_button(_("Close"), icon("close"), self.close, id="proof-close")
        bar = tag("div", self._back, self._next, self._status, self._extra, close)
        self._node = tag("section", bar, self._words, id="proof", class_="card", aria_label=_("Proof"), hidden=True)
        element("note").after(self._node)
        listen(self._words, "click", self._follow_link)
        stage.on_change(self._follow)
        stage.key_takers.append(self._take_key)

    def show(self, proof: Proof, whole: bool = False, action: Action | None = None) -> None:
        """Open a proof at step 1, or with `whole` at step 0, and announce it. `action` is one more button."""
        self._message.announce(self._open(proof, whole, action, {}))

    def explain(self, proof: Proof, whole: bool = False, notes: Notes | None = None) -> None:
        """Open a proof, and put its words in the message line too, with places."""
        text = self._open(proof, whole, None, notes or {})
        self._message.say(f"{verdict_text(proof)} {text}" if proof.steps else text, LAYER)

    def mark(self, notes: Notes) -> None:
        """Show notes whenever no proof is open, for as long as a proof would stay."""
        self._marks = notes
        if not self.proof:
            self._stage.show_layer(LAYER, notes)

    def move(self, steps: int) -> None:
        """Go on a step, or back."""
        if self.proof and 0 <= self._step + steps < len(self._frames):
            self._message.announce(self._go_to(self._step + steps))

    def close(self) -> None:
        if self.proof:
            self.proof = None
            self._board.take_focus(self._node)
            self._node.hidden = True
            root.removeAttribute("data-proof")
            self._board.draw(self._stage.faces.look_back(None))
            self._stage.show_layer(LAYER, self._marks)
            self._message.clear(LAYER)

    def _open(self, proof: Proof, whole: bool, action: Action | None, notes: Notes) -> str:
        self.proof, self._frames, self._extra_notes = proof, frames(proof), notes
        self._node.setAttribute("data-verdict", proof.verdict)
        self._node.hidden = False
        self._back.hidden = self._next.hidden = len(self._frames) == 1
        root.toggleAttribute("data-proof", True)
        self._board.draw(self._stage.faces.look_back(proof.position))
        host.moveFocus(self._extra, self._next)
        fill(self._extra, *([button(*action)] if action else []))
        return self._go_to(0 if whole else min(1, len(self._frames) - 1))

    def _go_to(self, step: int) -> str:
        """Draw a step, and return it in words for a screen reader."""
        self._step, frame, last = step, self._frames[step], len(self._frames) - 1
        self._node.setAttribute("data-step", str(step))
        self._node.setAttribute("data-steps", str(last))
        set_flag(self._back, "aria-disabled", not step)
        set_flag(self._next, "aria-disabled", step == last)
        count = _("Step {step} of {steps}", step=step, steps=last) if step else ""
        fill(self._status, tag("b", self._verdict()), " " + count)
        host.moveFocus(self._words, self._next)
        text = self._write(frame)
        notes = frame.notes()
        for cell, note in () if step else self._extra_notes.items():
            add_note(notes, cell, note)
        self._stage.show_layer(LAYER, notes)
        self._bring_into_view(frame.focus)
        return f"{count}: {text}" if count else text

    def _write(self, frame: Frame) -> str:
        """Show a frame's words, and return them with places."""
        counter = frame.counter_text(self._stage.field.position().flags) if frame.counted else ""
        words: list[Element | str] = [
            tag("b", text, class_="says-" + colour) if colour else text for text, colour in frame.parts
        ]
        if counter:
            words.append(" " + counter)
        if frame.is_fold:
            # Translators: a button that unfolds a summary into its single steps.
            words += [" ", button(_("Show each"), self._unfold, id="proof-unfold")]
        if frame.title:
            words += [" (", self._lesson_link(frame), ")"]
        fill(self._words, *words)
        return " ".join([part for part in (frame.text, counter, frame.title and f"({frame.title})") if part])

    def _verdict(self) -> str:
        assert self.proof
        if self.proof.verdict == SAFE:
            return _("Safe")
        if self.proof.verdict == MINE:
            return _("Coal") if self.proof.position.rules.has_weights else _("Mine")
        return _("Risk {risk}", risk=percent(self.proof.risk)) if self.proof.risk else ""

    def _bring_into_view(self, cells: list[Cell]) -> None:
        """Scroll to the cells' far corners and then to the last cell, which shows even where not all can."""
        if cells:
            grid = self._stage.field.grid
            places = [grid.place(cell) for cell in cells]
            rows = [max(0, min(row, grid.height - 1)) for row, _col in places]  # beyond a cut, the nearest given cell
            cols = [max(0, min(col, grid.width - 1)) for _row, col in places]
            for row, col in ((max(rows), max(cols)), (min(rows), min(cols)), (rows[-1], cols[-1])):
                self._board.scroll_to(grid.cell(row, col))
        if not self._navigator.address.embed:  # that would scroll the page round it
            for node in (element("frame"), self._node):
                node.scrollIntoView(to_js({"block": "nearest"}))

    def _unfold(self) -> None:
        """Give every folded step a frame of its own, and go to the first of those that were on show."""
        assert self.proof
        first = self._frames[self._step].focus[0]
        self._frames = frames(self.proof, unfolded=True)
        steps = [step for step, frame in enumerate(self._frames) if step >= self._step and frame.focus[0] == first]
        self._message.announce(self._go_to(steps[0]))

    def _lesson_link(self, frame: Frame) -> Element:
        """Return a link to the frame's lesson. In an embed it opens the full page."""
        address = f"{window.location.pathname}#learn={frame.lesson}"
        target = self._navigator.address.embed and "_blank"
        return tag("a", frame.title, href=address, target=target, title=_("Go to the lesson"), data_lesson=frame.lesson)

    def _follow_link(self, event: Event) -> None:
        lesson = event.target.getAttribute("data-lesson")
        if lesson and not (self._navigator.address.embed or event.ctrlKey or event.metaKey or event.shiftKey):
            event.preventDefault()
            self._navigator.go({"learn": lesson})

    def _take_key(self, name: str) -> bool:
        if not self.proof:
            return False
        steps = KEYS.get(name) or (ARROWS.get(name) if self._node.contains(document.activeElement) else None)
        if steps:
            self.move(steps)
        elif name == "escape":
            self.close()
        return bool(steps) or name == "escape"

    def _follow(self, changed: list[Cell] | None) -> None:
        if (self.proof or self._marks) and (changed is None or self._stage.field.shows_more(changed)):
            self.mark({})
            self.close()
        elif self.proof and self._frames[self._step].counted:
            self._write(self._frames[self._step])  # a flag has changed the counter
