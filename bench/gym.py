"""The Gymnasium environment's steps a second, resets included, beside a plain NumPy Minesweeper's.

The actions are chosen first and then played again against the clock, so that no policy's own time hides a difference.
"""

from __future__ import annotations

import random
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from engine.gym import Cells, MinesweeperEnv

from . import report

LEVELS = {"beginner": (9, 9, 10), "expert": (16, 30, 99)}
STEPS = 10_000
ROUNDS = 7


class NumpyMinesweeper(gymnasium.Env[Cells, Any]):
    """The same game, observations and rewards. Its flood grows either cell by cell or by whole arrays."""

    def __init__(self, height: int, width: int, mines: int, floods_by_arrays: bool) -> None:
        self.height, self.width, self.total = height, width, mines
        self.flood = self.flood_by_arrays if floods_by_arrays else self.flood_by_cells

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Cells, dict[str, Any]]:
        super().reset(seed=seed)
        self.seen = np.full((self.height, self.width), -1, np.int8)
        self.mask = np.ones((self.height, self.width), np.int8)
        self.left, self.steps = self.seen.size - self.total, 0
        return self.seen.copy(), {"action_mask": self.mask.flatten()}

    def step(self, action: int) -> tuple[Cells, float, bool, bool, dict[str, Any]]:
        cell = divmod(action, self.width)
        if not self.steps:
            self.deal(*cell)
        self.steps += 1
        reward = 0.0
        if self.mines[cell]:
            reward = -1.0
        elif self.mask[cell]:
            self.seen[cell] = clue = self.clues[cell]
            self.mask[cell] = 0
            self.left -= 1
            if not clue:
                self.flood(*cell)
            reward = 0.0 if self.left else 1.0
        truncated = not reward and self.steps >= self.seen.size
        return self.seen.copy(), reward, bool(reward), truncated, {"action_mask": self.mask.flatten()}

    def deal(self, row: int, col: int) -> None:
        free = np.ones(self.seen.shape, bool)
        free[max(row - 1, 0) : row + 2, max(col - 1, 0) : col + 2] = False
        self.mines = np.zeros(self.seen.shape, np.int8)
        self.mines.flat[self.np_random.permutation(np.flatnonzero(free))[: self.total]] = 1
        self.clues = self.around(self.mines)

    def around(self, values: Any) -> Any:
        padded = np.zeros((self.height + 2, self.width + 2), values.dtype)
        padded[1:-1, 1:-1] = values
        rows = padded[:-2] + padded[1:-1] + padded[2:]
        return rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]

    def flood_by_cells(self, row: int, col: int) -> None:
        seen, mask, clues, zeros = self.seen, self.mask, self.clues, [(row, col)]
        for row, col in zeros:
            for near_row in range(max(row - 1, 0), min(row + 2, self.height)):
                for near_col in range(max(col - 1, 0), min(col + 2, self.width)):
                    near = near_row, near_col
                    if mask[near]:
                        seen[near] = clue = clues[near]
                        mask[near] = 0
                        self.left -= 1
                        if not clue:
                            zeros.append(near)

    def flood_by_arrays(self, row: int, col: int) -> None:
        zeros, reached, count = self.clues == 0, np.zeros(self.seen.shape, bool), 0
        reached[row, col] = True
        while (now := np.count_nonzero(inner := reached & zeros)) > count:
            reached, count = self.around(inner), int(now)
        np.copyto(self.seen, self.clues, where=reached)
        self.mask[reached] = 0
        self.left = int(np.count_nonzero(self.mask)) - self.total


Env = MinesweeperEnv | NumpyMinesweeper


def any_covered(_env: Env, mask: Cells) -> Any:
    return np.flatnonzero(mask)


def any_safe(env: Env, mask: Cells) -> Any:
    """Return the covered cells that hold no mine, by looking, so that every game is played to a win."""
    if mask.all():
        return np.flatnonzero(mask)
    mines = env.mines.ravel() if isinstance(env, NumpyMinesweeper) else np.frombuffer(env._game.layout, np.int8)
    return np.flatnonzero(mask > mines)


def choose_actions(env: Env, policy: Callable[[Env, Cells], Any]) -> list[int]:
    actions: list[int] = []
    chance, (_, info) = random.Random(1), env.reset(seed=1)
    while len(actions) < STEPS:
        actions.append(int(chance.choice(policy(env, info["action_mask"]))))
        _, _, ended, _, info = env.step(actions[-1])
        if ended:
            _, info = env.reset()
    return actions


def time_ms(env: Env, actions: list[int]) -> float:
    began = time.process_time()
    env.reset(seed=1)
    for action in actions:
        if env.step(action)[2]:
            env.reset()
    return 1000 * (time.process_time() - began)


def main() -> None:
    report.heading(f"Gymnasium: {STEPS:,} steps with their resets, against the quicker of two NumPy floods")
    for level, size in LEVELS.items():
        for name, policy in (("random covered cells", any_covered), ("whole games", any_safe)):
            envs: list[Env] = [MinesweeperEnv(level=level), *(NumpyMinesweeper(*size, how) for how in (False, True))]
            runs = [(env, choose_actions(env, policy)) for env in envs]
            ours, *plain = map(min, zip(*([time_ms(*run) for run in runs] for _ in range(ROUNDS))))
            report.ratio(f"{level}, {name}: {1000 * STEPS / ours:,.0f} steps a second", ours, min(plain), "NumPy", 1)
