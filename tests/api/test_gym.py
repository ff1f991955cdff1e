"""The Gymnasium environment, and the NumPy Minesweeper that it is measured against."""

import copy
import pickle
import re
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import engine as surefoot
import engine.gym
from bench.gym import NumpyMinesweeper, any_safe
from engine.site.checkout import PROJECT
from engine.site.sources import page_paths
from tests.support.packages import run

pytestmark = pytest.mark.filterwarnings("error")
ID = "surefoot/Minesweeper-v0"
DEALS = ["random", "no-guess", "forgiving", "strict"]


def make(**keywords):
    return gymnasium.make(ID, **keywords)


def follow_hints(env):
    """Each step's observation and reward, to the end of the game."""
    steps, ended = [], False
    while not ended:
        position = env.unwrapped.position
        row, col = position.hint().cell
        observation, reward, ended, truncated, info = env.step(row * position.width + col)
        position = env.unwrapped.position
        rows = [[position[row, col] for col in range(position.width)] for row in range(position.height)]
        assert observation.tolist() == [[-1 if number is None else number for number in row] for row in rows]
        assert info["action_mask"].tolist() == (observation.ravel() < 0).tolist()
        assert not truncated
        steps.append((observation.tolist(), reward))
    return steps


@pytest.mark.parametrize(
    "keywords",
    [
        *({"deal": deal} for deal in DEALS),
        {"level": "expert", "render_mode": "ansi"},
        {"logic": "easy"},
        {"width": 1, "height": 1, "mines": 0},
        {"level": "square10", "seed": "a"},
        {"board": "*.*/121/000"},
    ],
    ids=str,
)
def test_gymnasiums_own_check_passes_with_no_warning(keywords):
    check_env(make(**keywords).unwrapped)


@pytest.mark.parametrize("deal", DEALS)
def test_a_seed_fixes_its_game_and_those_after_it(deal):
    def games(seed):
        env = make(deal=deal)
        return [follow_hints(env) for given in (seed, None) if env.reset(seed=given)]

    first = games(1)
    assert games(1) == first != games(2)
    assert first[0] != first[1]
    assert deal == "random" or [game[-1][1] for game in first] == [1, 1]


def test_the_seed_keyword_serves_until_reset_has_one():
    envs = [make(seed=seed) for seed in "aab"]
    games = [follow_hints(env) for env in envs if env.reset()]
    assert games[0] == games[1] != games[2]


@pytest.mark.parametrize("first", ["opening", "safe"])
def test_the_first_action_is_safe_wherever_it_is(first):
    env = make(width=4, height=3, mines=11, first=first)
    for action in range(12):
        env.reset(seed=action)
        observation, reward, ended, _, _ = env.step(np.int64(action))
        assert (np.flatnonzero(observation >= 0).tolist(), reward, ended) == ([action], 1, True)


def test_rewards_ends_and_text():
    env = make(board="F.*/121/000", render_mode="ansi")
    env.reset()
    assert env.render() == "???\n121\n000"
    assert [env.step(8)[1:4] for _ in range(9)] == [(0, False, False)] * 8 + [(0, False, True)]
    env.reset()
    assert [env.step(action)[1:4] for action in (0, 1)] == [(-1, True, False), (0, True, False)]
    env.reset()
    assert env.step(1)[1:4] == (1, True, False)


def test_what_was_returned_and_the_game_do_not_change_each_other():
    env = make()
    observation, info = env.reset(seed=1)
    position = env.unwrapped.position
    later, _, _, _, later_info = env.step(40)
    assert (observation.max(), info["action_mask"].min(), len(position.covered)) == (-1, 1, 81)
    assert observation.dtype == info["action_mask"].dtype == np.int8
    kept = later.copy()
    later[:], later_info["action_mask"][:] = 5, 0
    follow_hints(copy.deepcopy(env))
    assert (env.step(40)[0] == kept).all()


@pytest.mark.parametrize("deal", DEALS)
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))], ids=["copy", "pickle"])
def test_a_copy_plays_on_alike_by_itself(deal, clone):
    env = make(deal=deal)
    env.reset(seed=3)
    env.step(0)
    env.step(np.ravel_multi_index(env.unwrapped.position.hint().cell, (9, 9)))
    games = [(follow_hints(each), each.reset() and follow_hints(each)) for each in (clone(env), env)]
    assert games[0] == games[1]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("context", [None, "spawn"])
def test_vector_environments_agree(context):
    def play(envs):
        _, info = envs.reset(seed=5)
        envs.action_space.seed(5)
        steps = []
        for _ in range(40):
            observations, rewards, _, _, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
            steps.append((observations.tolist(), rewards.tolist()))
        positions = envs.get_attr("position")
        envs.close()
        return steps, positions

    steps, positions = play(gymnasium.make_vec(ID, 2, "sync"))
    assert play(gymnasium.make_vec(ID, 2, "async", {"context": context})) == (steps, positions)
    assert sum(rewards.count(-1) for _, rewards in steps) > 2


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"levle": "expert"}, "levle is not a keyword"),
        ({"level": "huge"}, "huge"),
        ({"mines": 81}, "too many"),
        ({"game": "xmas"}, "Xmas"),
        ({"logic": "hard", "deal": "random"}, "needs the no-guess deal"),
        ({"board": "*.*/121/000", "deal": "strict"}, "conflicts with board"),
        ({"board": "*.*/121/000", "render_mode": "human"}, "render_mode"),
        ({"board": "*1/11"}, "open"),
    ],
)
def test_a_bad_keyword_is_named(keywords, cause):
    with pytest.raises(surefoot.Error, match=cause):
        engine.gym.MinesweeperEnv(**keywords)


@pytest.mark.parametrize("action", [-1, 81, 1.0, (0, 0), None, np.array([1, 2])], ids=repr)
def test_a_bad_action_changes_nothing(action):
    env = make().unwrapped
    env.reset()
    with pytest.raises(surefoot.Error, match="from 0 to 80"):
        env.step(action)
    assert len(env.position.covered) == 81


@pytest.mark.parametrize("floods_by_arrays", [False, True])
def test_the_benchmarks_baseline_plays_the_same_game(floods_by_arrays):
    plain = NumpyMinesweeper(16, 30, 99, floods_by_arrays)
    plain.reset(seed=1)
    action, step = 100, plain.step(100)
    env = make(board="/".join("".join(".*"[mine] for mine in row) for row in plain.mines))
    env.reset()
    while True:
        np.testing.assert_equal(env.step(action), step)
        if step[2]:
            break
        action = int(any_safe(plain, step[4]["action_mask"])[0])
        step = plain.step(action)
    assert step[1] == 1


def test_the_page_does_without_it():
    assert "engine/gym.py" not in page_paths(PROJECT)
    script = "import sys, engine.cli.main; from engine import *; print({'numpy', 'gymnasium'} & set(sys.modules))"
    assert run(sys.executable, "-c", script, cwd=PROJECT) == "set()\n"


def test_a_missing_extra_is_named():
    done = subprocess.run([sys.executable, "-Sc", "import engine.gym"], cwd=PROJECT, capture_output=True, text=True)
    assert done.stderr.count("Error") == 2  # the line that raises it, and the message
    assert done.stderr.endswith("surefoot.gym needs Gymnasium: pip install 'surefoot[gym]'\n")


def test_the_manuals_example_prints_what_it_says(tmp_path):
    section = (PROJECT / "docs/python.md").read_text("utf-8").split("## Gymnasium")[1]
    source, printed = re.search(r"```python\n(.*?)```\s+It prints `(.*?)`", section, re.S).groups()
    (tmp_path / "surefoot").symlink_to(PROJECT / "engine")
    assert run(sys.executable, "-W", "error", "-c", source, cwd=tmp_path) == printed + "\n"
