"""Minesweeper as a Gymnasium environment. Importing this registers it as `surefoot/Minesweeper-v0`."""

from __future__ import annotations

from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex

from .api import Error, Position
from .api.arguments import options_from, shown
from .api.exceptions import PublicErrors
from .api.public_game import KEYWORDS, ask_referee, given_board
from .api.public_position import public_position
from .core import game
from .core.board import COVERED, OPENED, Board
from .core.deal import ANY, FAIR_DEALS, NO_GUESS, RANDOM, blank_board, free_cells
from .core.grid import Cell
from .core.position import HIDDEN
from .core.record import OPEN, Record
from .core.rules import CLASSIC, HAZARD
from .core.work import finish
from .play.session.options import read_setup
from .play.session.session import NOTHING_TO_OPEN
from .solver.dealing.dealer import deal_layout
from .solver.dealing.referee import Referee

try:
    import gymnasium
    import numpy as np
    from numpy.typing import NDArray
except ModuleNotFoundError:
    raise ModuleNotFoundError("surefoot.gym needs Gymnasium: pip install 'surefoot[gym]'") from None

if TYPE_CHECKING:
    from .core.board import Layout

__all__ = ["MinesweeperEnv"]

Cells = NDArray[np.int8]
IS_HIDDEN = bytes(byte == HIDDEN for byte in range(256))
REWARDS = {"": 0.0, game.WON: 1.0, game.LOST: -1.0}


class MinesweeperEnv(gymnasium.Env[Cells, SupportsIndex]):
    """A game an episode. The keywords are those of `surefoot.Game`, but the deal is random by default.

    An observation has each cell's number, or -1 if it is covered. An action is the cell to open, in row order.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(self, render_mode: str | None = None, **keywords: str | int | None) -> None:
        if render_mode not in (None, "ansi"):
            raise Error(f"render_mode has to be 'ansi' or None, not {shown(render_mode)}.")
        options = options_from(keywords, KEYWORDS)
        with PublicErrors():
            self._setup = read_setup({"deal": RANDOM, **options} if options.get("logic", ANY) == ANY else options)
            if self._setup.rules is not CLASSIC:
                raise Error("The environment plays the classic game, and these keywords ask for Xmas.")
            self._given = _unmarked(given_board(options, self._setup)) if options.keys() & {"board", "daily"} else None
        if "seed" in options:
            self.np_random = np.random.default_rng(list(options["seed"].encode()))
        grid = (self._given or self._setup).grid
        self._shape, self._size = (grid.height, grid.width), grid.size
        self.render_mode = render_mode
        self.observation_space = gymnasium.spaces.Box(-1, 8, self._shape, np.int8)
        self.action_space = gymnasium.spaces.Discrete(grid.size)
        self._begin("")
        if self._game.goal_reached():
            raise Error(NOTHING_TO_OPEN)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._make_views()  # a copy of a view shares nothing

    @property
    def position(self) -> Position:
        """What the player sees now, to put questions to the solver. Later steps do not change it."""
        return public_position(self._game.position(), start=self._game.board.start)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Cells, dict[str, Any]]:
        """Begin a game, which is dealt at its first step. `seed` fixes this game and all that follow."""
        if options:
            raise Error(f"reset takes no options, not {shown(options)}. Give keywords to gymnasium.make.")
        super().reset(seed=seed)
        self._begin(self.np_random.random().hex())
        return self._observation.copy(), {"action_mask": self._action_mask.copy()}

    def step(self, action: SupportsIndex) -> tuple[Cells, float, bool, bool, dict[str, Any]]:
        """Open a cell. One that is open already changes nothing, nor does any after the game's end."""
        try:
            cell = index(action)
        except TypeError:
            cell = -1
        if not 0 <= cell < self._size:
            raise Error(f"An action is a whole number from 0 to {self._size - 1}, not {shown(action)}.")
        playing, seen, reward = self._game, self._seen, 0.0
        if seen[cell] == HIDDEN and not playing.outcome:
            if self._referee or not playing.board.layout:
                self._lay_mines(cell)
            cover, clues, mask = playing.cover, playing.clues, self._mask
            for changed in playing.open_all([cell]):
                if cover[changed] == OPENED:
                    seen[changed], mask[changed] = clues[changed], 0
            reward = REWARDS[playing.outcome]
        self._steps += 1
        ended = bool(playing.outcome)
        truncated = self._steps >= self._size and not ended
        return self._observation.copy(), reward, ended, truncated, {"action_mask": self._action_mask.copy()}

    def render(self) -> Any:
        """Return the position as text, if the mode is `ansi`."""
        return repr(self._game) if self.render_mode else None

    def _begin(self, seed: str) -> None:
        self._game = game.Game(Record(self._given or blank_board(self._setup, seed)))
        self._referee = Referee(self._game, self._setup.deal, seed) if self._setup.deal in FAIR_DEALS else None
        self._seed, self._steps = seed, 0
        # Kept up move by move, which is far quicker than making a position at each step.
        self._seen = bytearray(self._game.position().shown) if self._given else bytearray([HIDDEN]) * self._size
        self._mask = self._seen.translate(IS_HIDDEN)
        self._make_views()

    def _make_views(self) -> None:
        """Let arrays share the memory of the bytes, which are quicker to write. In them, HIDDEN reads as -1."""
        self._observation: Cells = np.ndarray(self._shape, np.int8, self._seen)
        self._action_mask = np.frombuffer(self._mask, np.int8)

    def _lay_mines(self, cell: Cell) -> None:
        """Deal the board around the first cell, or let a fair deal's referee redraw it."""
        playing = self._game
        with PublicErrors():
            if not playing.board.layout:
                playing.deal(self._deal(cell))
            ask_referee(self._referee, OPEN, cell)

    def _deal(self, cell: Cell) -> Layout:
        setup, board = self._setup, self._game.board
        if setup.deal == NO_GUESS:
            return finish(deal_layout(setup, board, cell, self._seed))
        # The engine's own draws are the same on every interpreter, and several times slower than NumPy's.
        free, layout = free_cells(board, cell, setup.first), bytearray(self._size)
        for drawn in self.np_random.permutation(len(free))[: board.totals[0]].tolist():
            layout[free[drawn]] = HAZARD
        return bytes(layout)


def _unmarked(board: Board) -> Board:
    """Return the board without its flags, which no action could take away."""
    board.cover = bytes(OPENED if cover == OPENED else COVERED for cover in board.cover)
    return board


gymnasium.register("surefoot/Minesweeper-v0", f"{__name__}:MinesweeperEnv")
