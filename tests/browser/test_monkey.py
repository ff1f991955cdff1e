"""A monkey at every control. MONKEY_SEEDS=5-20 and MONKEY_STEPS=2000 make a longer hunt; odd seeds use Pyodide.

A seed always takes the same path, and prints it. With MONKEY_RACES=1 the clock is real and the monkey never waits for
the page: that finds races, but a failure may not come again.
"""

import json
import os
import time

import pytest

from engine.core.board import FLAGGED, OPENED
from engine.core.rules import HAZARD
from engine.core.work import finish
from engine.play.storage.saves import HEAD, game_head, read_game
from tests.support.monkey import Monkey
from tests.support.player import PICTURE
from tests.support.stored import records

SEEDS = [int(end) for end in os.environ.get("MONKEY_SEEDS", "0").split("-")]
STEPS = int(os.environ.get("MONKEY_STEPS", "300"))
RACING = bool(os.environ.get("MONKEY_RACES"))
STEPS_A_CHECK = 10
STEPS_A_RELOAD = 100
FEWEST_PLACES = 8  # of the dialogs and panels
PATIENCE_S = 30
ENGINE = """
game, session = stage.field, stage.scene.session
saved = session and session.under_way() and not navigator.address.embed
answer = {
    "state": stage.scene.state(),
    "mines_left": game.mines_left(),
    "cover": list(game.cover),
    "layout": list(game.layout),
    "clues": list(game.clues),
    "boom": game.boom,
    "found": list(stage.scene.task.found) if hasattr(stage.scene, "task") else [],
    "play": saved and [session.slot, game.record.assisted, game.record.moves],
}
"""
# All in one task, because the bot or a replay may be moving.
SNAPSHOT = f"""(wrap, source) => [
  wrap.dataset.state,
  document.getElementById("mines-left").textContent,
  [...wrap.children].map((cell) => ({PICTURE})({{ children: [cell] }})),
  python(source),
]"""


def letters(engine, cell):
    """What the page may show for a cell. Peek and a loss uncover mines and wrong flags."""
    cover, weight = engine["cover"][cell], engine["layout"][cell]
    if cell == engine["boom"]:
        return ["!"]
    if cover == OPENED:
        return [" CPP"[weight].strip() or str(engine["clues"][cell])]
    if cell in engine["found"] and cover != FLAGGED:
        return "0"  # a task's right answer looks open, but keeps its number until the task is solved
    if cover == FLAGGED:
        return "F" if weight == HAZARD else "FX"
    return ".*" if weight == HAZARD else "."


def saved_games(stored):
    for key, text in stored.items():
        if key.startswith(HEAD) and not game_head(text)["ended"]:
            session = finish(read_game(text, lambda: 0))
            record = session.game.record
            yield list(session.game.layout), [session.slot, record.assisted, [list(move) for move in record.moves]]


def check_agreement(player):
    state, mines_left, shown, engine = player.wrap.evaluate(SNAPSHOT, ENGINE)
    engine, stored = json.loads(engine), records(player)
    total_shown = "" if engine["mines_left"] is None else str(engine["mines_left"])
    assert (state, mines_left, len(shown)) == (engine["state"], total_shown, len(engine["cover"]))
    assert [cell for cell, letter in enumerate(shown) if letter not in letters(engine, cell)] == []
    assert not [key for key in stored if key.startswith("aside:")], "something was stored damaged"
    if engine["play"]:
        assert (engine["layout"], engine["play"]) in list(saved_games(stored))


def expect_agreement(player):
    """In a race the page may be behind for a while, as a large board is drawn in slices."""
    deadline = time.monotonic() + PATIENCE_S
    while RACING and time.monotonic() < deadline:
        try:
            return check_agreement(player)
        except AssertionError:
            player.page.wait_for_timeout(100)
    return check_agreement(player)


@pytest.mark.parametrize("seed", range(SEEDS[0], SEEDS[-1] + 1))
def test_a_monkey_leaves_no_error_and_the_page_the_engine_and_the_save_agree(new_player, seed):
    player = new_player(has_touch=True, timezone_id="UTC")
    monkey = Monkey(player, seed, RACING)
    player.visit(runtime="pyodide" if seed % 2 else "micropython")
    monkey.arrive()
    try:
        for step in range(1, STEPS + 1):
            monkey.step()
            if step % STEPS_A_RELOAD == 0:
                monkey.reload()
            if step % STEPS_A_CHECK == 0:
                monkey.reconnect()
                expect_agreement(player)
                player.allow_errors("ERR_INTERNET_DISCONNECTED")
                assert not player.unexpected_errors(), "\n".join(player.unexpected_errors())
        assert len(monkey.places) >= FEWEST_PLACES, "the monkey was stuck"
    finally:
        print(*monkey.log, f"{len(monkey.used)} controls used, in {sorted(monkey.places)}", sep="\n")
