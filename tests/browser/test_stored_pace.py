"""Pace is added to results in the background, in the page."""

import json

from playwright.sync_api import expect

from engine.play.statistics.measure_table import has_pace
from tests.support.device import Storage, Tab
from tests.support.records import click_all
from tests.support.stored import TRIES, dealt_layout, put_records, records, wait_for_records

IDLE_MS = 1500  # three times the rest before the work begins
WIN_AND_START_AGAIN = """(wrap, cells) => {
  cells.forEach((cell) => wrap.children[cell].click());
  document.getElementById("new-game").click();
}"""


def paced(player):
    """Whether each result has its pace, oldest first."""
    tables = [json.loads(text) for key, text in sorted(records(player).items()) if key.startswith("result:")]
    return [has_pace(dict(zip(table["columns"], table["rows"][0], strict=True))) for table in tables]


def expect_paced(player, wanted):
    for _ in range(TRIES):
        if paced(player) == wanted:
            break
        player.page.wait_for_timeout(100)
    assert paced(player) == wanted


def test_a_game_gains_its_pace_but_never_during_the_next(player, runtime):
    player.visit(level="intermediate", runtime=runtime).open(8, 8)
    player.wrap.evaluate(WIN_AND_START_AGAIN, [cell for cell, mine in enumerate(dealt_layout(player)) if not mine])
    wait_for_records(player, "result:")
    player.open(8, 8)
    player.expect_state("playing")
    player.page.wait_for_timeout(IDLE_MS)
    assert paced(player) == [False]
    click_all(player, dealt_layout(player), 1)
    expect_paced(player, [True, True])


def test_older_games_gain_it_only_while_statistics_is_open(player):
    tab = Tab(storage := Storage(name="0"))
    for seed in "abc":
        tab.win(tab.start(seed))
    put_records(player.visit(), storage.content)
    player.reload().page.wait_for_timeout(IDLE_MS)
    assert paced(player) == [False] * 3
    player.from_menu("Statistics")
    expect(player.page.locator("#statistics-dialog")).to_be_visible()
    expect_paced(player, [True] * 3)
