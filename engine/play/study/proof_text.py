"""A whole proof without the page: as sentences, and as JSON."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.grid import OUTSIDE
from ...solver.proofs.patterns import is_reduced
from ...solver.proofs.proof import EITHER, MINE, NUMBER, PAIR, SAFE, TOO_HARD, uses_count
from ...text import _, ngettext
from .guess_words import guess_sentences
from .proof_words import conclusion, percent, step_text

if TYPE_CHECKING:
    from ...core.grid import Cell, Grid
    from ...core.position import Position
    from ...solver.proofs.proof import Proof, Step


def verdict_text(proof: Proof) -> str:
    """Return a proof's verdict as a sentence."""
    if proof.verdict == TOO_HARD:
        return _("This position is too hard: it has more possibilities than the solver will count.")
    if proof.cell == OUTSIDE:
        if proof.verdict == MINE and proof.position.grid.cut:
            return _("There is nothing left to open in this part of the board.")
        if proof.verdict == MINE:
            return _("There is nothing left to open.")
        return _("No cell can be proven free of coal, so the next dig is a guess.")
    if proof.guess:
        return " ".join([_("No cell is provably safe.")] + guess_sentences(proof))
    place = proof.position.grid.name(proof.cell)
    if proof.verdict == SAFE:
        return _("The cell at {place} is safe.", place=place)
    if proof.position.rules.has_weights:
        if proof.verdict == MINE:
            return _("The cell at {place} is coal.", place=place)
        return _("The cell at {place} may be coal, or may not.", place=place)
    if proof.verdict == MINE:
        return _("The cell at {place} is a mine.", place=place)
    risk = percent(proof.risk or 0)
    if not proof.position.totals:
        return _("The cell at {place} could be either. Its estimated risk is {risk}.", place=place, risk=risk)
    return _("The cell at {place} could be either. Its risk is {risk}.", place=place, risk=risk)


def stepless_text(proof: Proof) -> str:
    """Return all that there is to say of a proof that has no steps and no layouts."""
    if proof.verdict in (SAFE, MINE) and proof.cell != OUTSIDE:
        return (
            verdict_text(proof) + " " + _("That takes more than two numbers at a time, so there are no steps to show.")
        )
    return verdict_text(proof)


def pattern_title(position: Position, step: Step) -> str:
    if not step.pattern:
        return ""
    if is_reduced(position, step.demands):
        # Translators: numbers that form a pattern, such as 1-2-1, once the known mines are subtracted.
        return _("Reduced {pattern} pattern", pattern=step.pattern)
    return _("{pattern} pattern", pattern=step.pattern)


def folds(steps: list[Step]) -> list[list[Step]]:
    """Return the steps in groups of one, but for runs that the page folds into a line. The last step stands alone.

    Those are runs in which single numbers prove mines, and all the work of numbers and pairs before a count.
    """
    last_count = max([index for index, step in enumerate(steps) if uses_count([step])] + [0])
    runs: list[list[Step]] = []
    folding = False
    for index, step in enumerate(steps):
        is_plain = step.rule == NUMBER and bool(step.mines) and step is not steps[-1]
        foldable = is_plain or (index < last_count and step.rule in (NUMBER, PAIR))
        if foldable and folding:
            runs[-1].append(step)
        else:
            runs.append([step])
        folding = foldable
    groups: list[list[Step]] = []
    for run in runs:
        groups += [run] if any(step.mines for step in run) else [[step] for step in run]
    return groups


def fold_text(position: Position, steps: list[Step]) -> str:
    mines, safe = sum([len(step.mines) for step in steps]), sum([len(step.safe) for step in steps])
    if position.rules.has_weights:
        return ngettext(
            "Single numbers prove {count} lump of coal.", "Single numbers prove {count} lumps of coal.", mines
        )
    if any(step.rule == PAIR for step in steps):
        text = ngettext(
            "Numbers, alone or in pairs, prove {count} mine.", "Numbers, alone or in pairs, prove {count} mines.", mines
        )
    else:
        text = ngettext("Single numbers prove {count} mine.", "Single numbers prove {count} mines.", mines)
    if safe:
        text += " " + ngettext("They also prove {count} cell safe.", "They also prove {count} cells safe.", safe)
    if any(max(step.proved) >= position.grid.size for step in steps):
        text += " " + _("That includes cells out of view, where the board goes on.")
    return text


def sentences(proof: Proof) -> list[str]:
    """Return the verdict, and then a line for each step. Those inside a supposition are indented."""
    if not proof.steps:
        return [stepless_text(proof)]
    return [verdict_text(proof)] + _lines(proof.position, proof.steps)


def _lines(position: Position, steps: list[Step]) -> list[str]:
    lines = []
    for step in steps:
        lines.append(_titled(position, step))
        if step.clash:
            lines += ["  " + line for line in _lines(position, step.body())]
            lines.append(conclusion(step).plain(position.grid))
    return lines


def _titled(position: Position, step: Step) -> str:
    title, text = pattern_title(position, step), step_text(position, step)
    return f"{title}: {text}" if title else text


def as_json(proof: Proof) -> dict[str, object]:
    """Return what `surefoot why --json` prints. A cell is [row, col]."""
    grid = proof.position.grid
    found: dict[str, object] = {"cell": None if proof.cell == OUTSIDE else list(grid.place(proof.cell))}
    found["verdict"] = proof.verdict
    if proof.verdict in (SAFE, MINE):
        found["steps"] = [_step_json(proof.position, step) for step in proof.steps]
    elif proof.verdict == EITHER:
        found["risk"] = proof.risk
        if proof.win_chance is not None:
            found["win_chance"] = proof.win_chance
        found["layouts"] = {name: _places(grid, mines) for name, mines in proof.layouts.items()}
    return found


def _step_json(position: Position, step: Step) -> dict[str, object]:
    grid = position.grid
    found: dict[str, object] = {"rule": step.rule, "numbers": _places(grid, step.numbers)}
    if not step.is_clash:
        found["mines"], found["safe"] = _places(grid, step.mines), _places(grid, step.safe)
    found["text"] = _titled(position, step)
    if step.clash:
        found["cell"], found["as"] = list(grid.place(step.cell)), MINE if step.supposed else SAFE
        found["steps"] = [_step_json(position, inner) for inner in step.steps]
        found["clash"] = _step_json(position, step.clash)
    return found


def _places(grid: Grid, cells: list[Cell]) -> list[list[int]]:
    return [list(grid.place(cell)) for cell in cells]
