"""The public names of the package: a thin layer that takes `(row, col)` cells and runs long work to its end.

`read` is in reading.py, which is left out here: the page's bots load this, and have no use for files or Pillow.
"""

from .bots import Score, evaluate
from .exceptions import Error, TooHard
from .public_game import Game
from .public_position import Position
from .public_proof import Proof

__all__ = ["Error", "Game", "Position", "Proof", "Score", "TooHard", "evaluate"]
