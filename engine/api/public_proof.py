"""`surefoot.Proof`: why a cell is safe, is a mine, or could be either."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from ..play.study.picture import faces_of, svg
from ..play.study.proof_frames import frames
from ..play.study.proof_text import as_json, sentences, verdict_text
from ..solver.proofs.proof import SAFE, TOO_HARD
from ..solver.proofs.proof import Proof as EngineProof
from .exceptions import TooHard

if TYPE_CHECKING:
    from typing import Any

    from ..core.grid import Cell
    from ..core.position import Position
    from .arguments import Place


class Proof:
    """A proof, from `Position.why` or `Position.hint`. It prints as sentences, which count rows and columns from 1.

    `verdict` is "safe", "mine" or "either". `steps` are dicts, as `surefoot why --json` has them. A hint that has
    nothing to suggest has None as its `cell`. `win_chance` is the chance of winning from a hint's best guess, or None
    where that is not exact.

    >>> proof = Position("???/121/000", mines=2).why(0, 0)
    >>> proof.cell, proof.verdict
    ((0, 0), 'mine')
    >>> [(step["rule"], step["numbers"]) for step in proof.steps]
    [('pair', [(1, 2), (1, 1)])]
    """

    def __init__(self, proof: EngineProof) -> None:
        if proof.verdict == TOO_HARD:
            raise TooHard(verdict_text(proof))
        facts = _with_tuples(as_json(proof))
        self.cell: Place | None = facts["cell"]
        self.verdict = proof.verdict
        self.steps: list[dict[str, Any]] = facts.get("steps", [])
        self.win_chance = proof.win_chance
        self._proof = proof

    def __repr__(self) -> str:
        return "\n".join(sentences(self._proof))

    def _repr_svg_(self) -> str:
        return svg(faces_of(self._proof.position, frames(self._proof)[0].notes()))

    def _repr_html_(self) -> str:
        """Return the picture with the sentences under it, since a notebook shows only one form of a value."""
        return f'<div>{self._repr_svg_()}<p style="white-space: pre-wrap">{escape(repr(self))}</p></div>'


class StartProof(Proof):
    """The hint that names a game's start. It has no steps: the board says that the cell is safe, and no number does."""

    def __init__(self, position: Position, start: Cell) -> None:
        super().__init__(EngineProof(position, start, SAFE))

    def __repr__(self) -> str:
        return verdict_text(self._proof) + " It is this board's start."


def _with_tuples(value: Any) -> Any:
    """Return JSON's values, with each cell as a tuple."""
    if isinstance(value, dict):
        return {name: _with_tuples(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return tuple(value) if value and isinstance(value[0], int) else [_with_tuples(inner) for inner in value]
    return value
