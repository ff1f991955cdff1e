"""`surefoot.Position`: what a player sees, and what follows from it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.grid import cells_holding
from ..core.position import HIDDEN, ITEM
from ..core.rules import HAZARD
from ..core.work import finish
from ..formats import table
from ..play.study.picture import faces_of, svg
from ..solver.inference.deduce import check_possible, deduce_all
from ..solver.inference.odds import odds
from ..solver.proofs import prove
from .arguments import cell_at, cut_from, places_of, shown, total_from
from .exceptions import Error, PublicErrors
from .public_proof import Proof

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..core.position import Position as EnginePosition
    from ..solver.inference.logic import Logic
    from .arguments import Place


class Position:
    """What a player sees of a board. It never changes, and holds no hidden mines.

    `text` is any text that the page reads as a position. `mines` is the total, for text that has none.
    Such text may have `cut` instead: the sides beyond which the board goes on, or "all", or "none".
    If no layout fits it, each question to the solver raises Error.

    >>> position = Position("???/121/000", mines=2)
    >>> position
    ???
    121
    000
    >>> position[1, 1], position[0, 0]
    (2, None)
    """

    _position: EnginePosition
    _logic: Logic | None = None
    _is_possible = False  # as far as is known
    _has_solver = True

    def __init__(self, text: str, mines: int | None = None, cut: str | Sequence[str] | None = None) -> None:
        if not isinstance(text, str):
            raise Error(f"A position is text, not {shown(text)}.")
        with PublicErrors():
            position = finish(table.read(text.encode(), "", total_from(mines), cut_from(cut))).position
        if not position:
            raise Error("The text is not a position: it has no open cell.")
        self._position = position

    def __repr__(self) -> str:
        return repr(self._position)

    def _repr_svg_(self) -> str:
        return svg(faces_of(self._position))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    def __getitem__(self, cell: Place) -> int | None:
        """Return the cell's number, or None if it is covered. In Xmas, a dug-up item gives minus its weight."""
        face = self._position.shown[cell_at(self._position.grid, cell)]
        return None if face == HIDDEN else face if face < ITEM else ITEM - face

    @property
    def width(self) -> int:
        """The number of columns.

        >>> Position("???/121", mines=2).width
        3
        """
        return self._position.grid.width

    @property
    def height(self) -> int:
        """The number of rows.

        >>> Position("???/121", mines=2).height
        2
        """
        return self._position.grid.height

    @property
    def mines(self) -> int | None:
        """The total, whatever is flagged, or None if it is unknown. In Xmas it is that of the coal.

        >>> Position("F??/121", mines=2).mines
        2
        """
        totals = self._position.totals
        return totals[0] if totals else None

    @property
    def cut(self) -> tuple[str, ...]:
        """The sides beyond which the board goes on, clockwise from the top.

        >>> Position("????/1221/0000", cut="left,right").cut
        ('right', 'left')
        """
        return self._position.grid.cut

    @property
    def covered(self) -> list[Place]:
        """The covered cells in row order, flagged ones too.

        >>> Position("F??/121", mines=2).covered
        [(0, 0), (0, 1), (0, 2)]
        """
        return self._places(cells_holding(self._position.shown, HIDDEN))

    def neighbours(self, row: int, col: int) -> list[Place]:
        """Return the cells around one, in row order.

        >>> Position("???/121/000", mines=2).neighbours(0, 0)
        [(0, 1), (1, 0), (1, 1)]
        """
        grid = self._position.grid
        return self._places(grid.neighbours(cell_at(grid, (row, col))))

    def safe_cells(self) -> list[Place]:
        """Return every covered cell that is provably no mine, in row order. Flags prove nothing.

        >>> Position("???/121/000", mines=2).safe_cells()
        [(0, 1)]
        """
        is_safe = bytearray(self._position.grid.size)
        for cell in self._solved().safe:
            is_safe[cell] = 1
        return self._places(cells_holding(bytes(is_safe), 1))

    def mine_cells(self) -> list[Place]:
        """Return every covered cell that is provably a mine, in row order.

        >>> Position("???/121/000", mines=2).mine_cells()
        [(0, 0), (0, 2)]
        """
        mines = cells_holding(bytes(self._solved().weights), HAZARD)
        return self._places([cell for cell in mines if self._position.shown[cell] == HIDDEN])

    def odds(self) -> dict[Place, float]:
        """Return each covered cell's exact chance of a mine, if every layout that fits is equally likely.

        With no total, those between 0 and 1 are estimates.

        >>> Position("??/11", mines=1).odds()
        {(0, 0): 0.5, (0, 1): 0.5}
        """
        self._check_solver()
        if not self._position.rules.has_odds:
            raise Error("Only a classic position has odds.")
        with PublicErrors():
            chances = finish(odds(self._position))
        places = places_of(self._position.grid)
        return {places[cell]: chance for cell, chance in enumerate(chances) if chance is not None}

    def why(self, row: int, col: int) -> Proof:
        """Return why a covered cell is safe, is a mine, or could be either.

        >>> Position("???/121/000", mines=2).why(0, 0).verdict
        'mine'
        """
        self._check_solver()
        cell = cell_at(self._position.grid, (row, col))
        if self._position.shown[cell] != HIDDEN:
            raise Error(f"{(row, col)} is open already.")
        with PublicErrors():
            return Proof(finish(prove.why(self._checked(), cell)))

    def hint(self) -> Proof:
        """Return the proof for the safe cell that is easiest to prove, or for the best guess if none is safe.

        >>> Position("???/121/000", mines=2).hint().cell
        (0, 1)
        """
        self._check_solver()
        with PublicErrors():
            return Proof(finish(prove.hint(self._checked())))

    def _check_solver(self) -> None:
        if not self._has_solver:
            raise Error("The solver is off, so a bot has to do without safe_cells, mine_cells, odds, why and hint.")

    def _checked(self) -> EnginePosition:
        """Return the position, once some layout is known to fit it. A proof alone would miss a far contradiction."""
        if not self._is_possible:
            finish(check_possible(self._position))
            self._is_possible = True
        return self._position

    def _solved(self) -> Logic:
        self._check_solver()
        if not self._logic:
            with PublicErrors():
                self._logic = finish(deduce_all(self._position))
        return self._logic

    def _places(self, cells: list[int]) -> list[Place]:
        places = places_of(self._position.grid)
        return [places[cell] for cell in cells]

    def _facts(self) -> tuple[object, ...]:
        position = self._position
        return position.grid.width, position.grid.cut, position.totals, position.shown, position.flags


def public_position(position: EnginePosition, is_possible: bool = True, solver: bool = True) -> Position:
    """Return the package's view of one of the engine's positions."""
    public = object.__new__(Position)
    public._position, public._is_possible, public._has_solver = position, is_possible, solver
    return public
