"""Surefoot: the Minesweeper that never makes you guess, and can always show you why.

>>> position = Position("???/121/000", mines=2)
>>> position.safe_cells()
[(0, 1)]

A cell is a tuple `(row, col)`, counted from 0. The names in `__all__` are the whole public surface.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Error", "Game", "Position", "Proof", "Score", "TooHard", "evaluate", "read"]

if TYPE_CHECKING:
    from .api import Error, Game, Position, Proof, Score, TooHard, evaluate
    from .api.reading import read
else:
    # The names are imported on first use, so that a command loads only the modules that it needs.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".api.reading" if name == "read" else ".api", __name__), name)

    def __dir__():
        return __all__
