"""A proof as the frames that Next steps through: words, and notes on cells. docs/studying.md lists the classes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.fragment import cell_at
from ...core.grid import OUTSIDE
from ...solver.proofs.patterns import is_reduced
from ...solver.proofs.proof import COUNT, MINE, NUMBER, PAIR, SAFE, SUPPOSE, all_steps, uses_count
from ...text import _, ngettext
from .guess_words import guess_sentences
from .proof_text import fold_text, folds, pattern_title, stepless_text, verdict_text
from .proof_words import Sentence, conclusion, counter_text, percent, step_sentence, step_text

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...solver.proofs.proof import Proof, Step
    from ..faces import Notes

    Note = tuple[str, str]  # classes for a cell, and the same in words
    Marks = list[tuple[Cell, Note]]

CLUE = ("hint-clue", _("look here"))
# Translators: said of a number that cannot get its count of mines.
CLASH = ("hint-clue hint-clash", _("cannot be met"))
PROVEN_SAFE = ("hint-safe", _("proven safe"))
ALSO_SAFE = ("proof-safe", _("proven safe"))
GUESS = ("hint-guess", _("best guess"))
ASKED = ("proof-cell", _("the cell in question"))
MAYBE = (("maybe-safe", _("safe in this case")), ("maybe-mine", _("mine in this case")))  # by weight
SIDES = (("n", -1, 0), ("e", 0, 1), ("s", 1, 0), ("w", 0, -1))


class Frame:
    """One step of a proof as it is shown: its words, and its notes on cells.

    `parts` are the words to show, and `text` says the same with places. `focus` has the cells to bring into view. A
    frame that shows a named idea, such as a pattern, has its `title`, and the id of its `lesson`.
    """

    title = lesson = ""
    is_fold = False
    counted: tuple[set[Cell], set[Cell]] | None = None  # the mines that a count takes away: proven, and supposed

    def __init__(self, sentence: Sentence, text: str, so_far: Marks, own: Marks) -> None:
        self.parts = sentence.parts
        self.text = text
        self.own = own
        self.focus = [cell for cell, _note in own]
        self._so_far, self._length = so_far, len(so_far)  # later frames add to the same list

    def counter_text(self, flags: tuple[Cell, ...]) -> str:
        """Return why the counter, with those flags set, differs from this frame's count, or "" if it does not."""
        return counter_text(self.counted[0], self.counted[1], set(flags)) if self.counted else ""

    def notes(self) -> Notes:
        notes: Notes = {}
        for cell, note in self._so_far[: self._length] + self.own:
            add_note(notes, cell, note)
        return notes


def add_note(notes: Notes, cell: Cell, note: Note) -> None:
    """Put a note on a cell, beside any that it has."""
    if cell in notes:
        classes, words = notes[cell]
        note = (f"{classes} {note[0]}", f"{words}, {note[1]}" if words and note[1] else words or note[1])
    notes[cell] = note


def frames(proof: Proof, unfolded: bool = False) -> list[Frame]:
    """Return a proof's frames: the whole proof at once, and then its steps, if it has any."""
    if proof.layouts:
        return _layout_frames(proof)
    if not proof.steps:
        text = stepless_text(proof)
        note = _proven(proof, proof.cell, proof.verdict == MINE) if proof.verdict in (SAFE, MINE) else ASKED
        return [Frame(Sentence(text), text, [], [] if proof.cell == OUTSIDE else [(proof.cell, note)])]
    marks: Marks = [(proof.cell, ASKED)]
    found = []
    for group in [[step] for step in proof.steps] if unfolded else folds(proof.steps):
        found += [_fold_frame(proof, group, marks)] if len(group) > 1 else _step_frames(proof, group[0], marks, False)
    return [_overview(proof, found)] + found


def key_numbers(proof: Proof) -> list[Cell]:
    """Return the numbers of a proof, in row order. A count takes the mines of single numbers and pairs as given."""
    steps = proof.steps
    if uses_count(steps):
        steps = [step for step in steps[:-1] if step.rule not in (NUMBER, PAIR) or step.safe] + steps[-1:]
    return sorted({clue for step in all_steps(steps) for clue in step.numbers})


def _overview(proof: Proof, steps: list[Frame]) -> Frame:
    """Return the frame of a whole proof: in full if it is one step after plain mines, and otherwise summed up."""
    last = proof.steps[-1]
    own: Marks = [(clue, CLUE) for clue in key_numbers(proof)]
    marks = [(cell, _proven(proof, cell, True)) for step in proof.steps for cell in step.mines if cell != proof.cell]
    own += [(proof.cell, _proven(proof, proof.cell, proof.verdict == MINE)), (proof.cell, ASKED)]
    lead = proof.steps[:-1]
    if len(steps) > 2 or not (steps[0].is_fold or all(step.rule == NUMBER and step.mines for step in lead)):
        summary = ngettext(
            "Go forward to see why, in {count} step.", "Go forward to see why, in {count} steps.", len(steps)
        )
        unsafe = _("[This cell] is not safe.") if proof.position.rules.has_weights else _("[This cell] is a mine.")
        claim = _("[This cell] is safe.") if proof.verdict == SAFE else unsafe
        frame = Frame(Sentence(f"{claim} {summary}"), summary, marks, own + [(proof.cell, ("clue-a", ""))])
    else:
        outlines = _outlines(proof, last, step_sentence(proof.position, last))
        frame = Frame(Sentence(""), " ".join([step.text for step in steps]), marks, own + outlines)
        for step in steps[:-1]:
            frame.parts += [(words, colour and "clue") for words, colour in step.parts] + [(" ", "")]
        frame.parts += steps[-1].parts
        frame.counted = steps[-1].counted
    if proof.verdict == SAFE and proof.cell in proof.position.flags:
        wrong = " " + _("Your flag there is wrong.")
        frame.parts.append((wrong, ""))
        frame.text += wrong
    for step in steps:
        if step.title and frame.lesson != COUNT:  # a count is the key to any proof that has one
            frame.title, frame.lesson = step.title, step.lesson
    return frame


def _fold_frame(proof: Proof, steps: list[Step], marks: Marks) -> Frame:
    marks += [(cell, _proven(proof, cell, cell in step.mines)) for step in steps for cell in step.mines + step.safe]
    text = fold_text(proof.position, steps)
    frame = Frame(Sentence(text), text, marks, [(step.numbers[0], CLUE) for step in steps])
    frame.is_fold = True
    return frame


def _step_frames(proof: Proof, step: Step, marks: Marks, supposing: bool) -> list[Frame]:
    """Return a step's frame, or all those of a supposition. What it proves is added to the `marks`."""
    position = proof.position
    sentence, text = step_sentence(position, step), step_text(position, step)
    found = []
    if step.clash:
        # Translators: said of the cell that a proof assumes to be a mine, or safe.
        inside = marks + [(step.cell, ("hint-suppose", _("supposed"))), (step.cell, MAYBE[step.supposed])]
        found.append(Frame(sentence, text, inside, [(step.cell, ("clue-a", ""))]))
        for inner in step.body():
            found += _step_frames(proof, inner, inside, True)
        sentence = conclusion(step)
        text, own = sentence.plain(position.grid), [(step.cell, ("clue-a", ""))]
    else:
        note = CLASH if step.is_clash else CLUE
        own = [(clue, note) for clue in step.numbers] + _outlines(proof, step, sentence)
    counted = (_having(marks, "hint-mine"), _having(marks, "maybe-mine")) if step.rule == COUNT else None
    for cell in step.mines + step.safe:
        weight = step.proved[cell]
        marks.append((cell, MAYBE[weight] if supposing else _proven(proof, cell, bool(weight))))
    frame = Frame(sentence, text, marks, own)
    if supposing and (counted or not step.is_clash):
        # Translators: begins a step that holds only if what the proof has supposed is true.
        frame.parts.insert(0, (_("If so:") + " ", ""))
    if counted:
        frame.counted = counted
        frame.focus.append(proof.cell)
        # Translators: the title of a step that uses the count of mines left.
        frame.title, frame.lesson = _("Counting"), COUNT
    elif step.clash:
        frame.title, frame.lesson = found[0].title, found[0].lesson = _("Find the clash"), SUPPOSE
    elif step.pattern:
        frame.title = pattern_title(position, step)
        frame.lesson = "reduce" if is_reduced(position, step.demands) else step.pattern
    return found + [frame]


def _having(marks: Marks, name: str) -> set[Cell]:
    return {cell for cell, note in marks if note[0] == name}


def _proven(proof: Proof, cell: Cell, is_mine: bool) -> Note:
    if is_mine:
        return "hint-mine", _("proven coal") if proof.position.rules.has_weights else _("proven mine")
    classes, words = PROVEN_SAFE if cell == proof.cell else ALSO_SAFE
    if cell in proof.position.flags:
        return classes + " wrong-flag", _("proven safe, so the flag is wrong")
    return classes, words


def _outlines(proof: Proof, step: Step, sentence: Sentence) -> Marks:
    """Return each number's colour, and an outline round its unknown cells. A count's numbers take turns."""
    order = sentence.cells or step.numbers
    marks: Marks = []
    for clue, _need, cells in step.demands:
        colour = "ab"[order.index(clue) % 2]
        marks.append((clue, ("clue-" + colour, "")))
        marks += [(cell, (_edges(proof.position.grid, cell, cells, colour), "")) for cell in cells]
    return marks


def _edges(grid: Grid, cell: Cell, zone: list[Cell], colour: str) -> str:
    row, col = grid.place(cell)
    sides = [f"{colour}-{side}" for side, down, right in SIDES if cell_at(grid, row + down, col + right) not in zone]
    return " ".join(["zone-" + colour] + sides)


def _layout_frames(proof: Proof) -> list[Frame]:
    grid, cell = proof.position.grid, proof.cell
    differing = sorted(set(proof.layouts[MINE]) ^ set(proof.layouts[SAFE]))
    risk = percent(proof.risk or 0)
    if proof.position.totals:
        whole = _(
            "Of the layouts that fit, {risk} have a mine in [this cell]. Go forward to see two of them.", risk=risk
        )
        mined = _("[This cell] could be either, and its risk is {risk}. Here is a layout with a mine in it.", risk=risk)
    else:
        whole = _("[This cell] could be either. With no count of mines, its risk is an estimate: {risk}.", risk=risk)
        whole += " " + _("Go forward to see two layouts that fit.")
        mined = _("Here is a layout with a mine in [this cell]. Other mines are shown only where they touch a number.")
    if proof.guess:
        best = _("[This cell] is the best guess, with a risk of {risk}.", risk=risk)
        whole = " ".join([best] + guess_sentences(proof)[1:])
    found = [Frame(Sentence(whole), verdict_text(proof), [], [(cell, ASKED), (cell, ("clue-a", ""))])]
    for name, marked in (
        (MINE, mined),
        (SAFE, _("This layout fits too, and [this cell] is safe in it. Only the framed cells differ.")),
    ):
        mines = set(proof.layouts[name])
        # Translators: said of a cell that is a mine in one of two layouts and safe in the other.
        own = [(cell, ASKED), (cell, ("clue-a", ""))] + [(other, ("differs", _("differs"))) for other in differing]
        own += [(other, MAYBE[False]) for other in differing if other not in mines]
        if any(other >= grid.size for other in mines):
            marked += " " + _("It has mines out of view, where the board goes on.")
        sentence = Sentence(marked, [cell])
        found.append(Frame(sentence, sentence.plain(grid), [(mine, MAYBE[True]) for mine in proof.layouts[name]], own))
    return found
