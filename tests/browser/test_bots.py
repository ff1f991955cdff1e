"""Write a bot: the editor, the worker, Watch and Score."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from engine import evaluate
from tests.support.stored import put_records, records
from tests.support.study import NARROWEST, check_in_every_theme, expect_panel, press

GUESSER = "def choose(position):\n    return position.covered[0]\n"
ENDED = re.compile("Your bot won|Your bot hit a mine")


def write_bot(player, source=None, editor=".cm-content"):
    if not player.page.locator("#bot-panel").is_visible():
        player.from_menu("Write a bot")
    code = player.page.locator(editor)
    expect(code).to_be_visible()
    if source is not None:
        code.fill(source)
    return code


def stored(player):
    return records(player), player.page.evaluate("({ ...localStorage })")


def test_the_first_bot_is_watched_and_scored_as_on_the_command_line_and_nothing_is_stored(player):
    page = player.visit().page
    write_bot(player)
    before = stored(player)
    press(player, "Watch")
    expect(player.message).to_have_text(ENDED)
    with page.expect_download() as arrival:
        press(player, "Download")
    names = {}
    exec(arrival.value.path().read_text(), names)
    wins = evaluate(names["choose"], seed=1).wins

    press(player, "Score")
    tally = f"Of 100 games, your bot won {wins} and Surefoot's won 97."
    expect(page.locator("#bot-score")).to_contain_text(tally, timeout=120_000)
    expect(page.locator("#bot-output")).to_contain_text("Guessing (")
    expect(page.locator("#bot-score option")).to_have_count(100 - wins)
    page.get_by_label("Lost game").select_option(index=1)
    press(player, "Open the replay")
    expect_panel(player, "viewer")
    player.expect_state("lost")
    press(player, "Back to bot")
    expect(page.locator("#bot-score")).to_contain_text(tally)
    assert (stored(player), player.fired()) == (before, [])


def test_errors_have_their_lines_on_pyodides_page_too(new_player):
    player = new_player(**NARROWEST).visit(runtime="pyodide")
    error = player.page.locator("#bot-error")
    for source, words in (
        ("x = 1", "^Error: There is no function choose"),
        ("x = 1\ndef choose(position)\n", "^Line 2SyntaxError"),
        ("def choose(position):\n    return 3, 3", "nothing new"),
        ("def choose(position):\n    return input('Cell?')", r"^Line 2.*cannot use input\(\)"),
        ("def choose(position):\n    return next(iter([]))", "^Line 2StopIteration"),
        ("def choose(position):\n    while True: yield 0, 0", "does not end"),
        ("import random\nrandom.shuffle([])", "^Line 2.*shuffle.*only part of Python"),
        ("from collections import Counter", "^Line 1.*Counter.*only part of Python"),
        ("from itertools import combinations", "^Line 1.*combinations.*only part of Python"),
        (
            "import surefoot\ndef choose(position):\n    print('<b>é')\n    position[9, 9]",
            r"^Line 4.*is off.*\(8, 8\)\.$",
        ),
    ):
        write_bot(player, source)
        press(player, "Score")
        expect(error).to_have_text(re.compile(words))
    expect(player.page.locator("#bot-output")).to_have_text("<b>é")
    press(player, "Line 4")
    assert player.page.evaluate("`${getSelection()}`") == "position[9, 9]"
    check_in_every_theme(player)


def test_a_runaway_bot_is_stopped_and_cannot_reach_the_game_that_waits(player):
    player.visit(level="expert", seed="a").open(8, 8)
    game, output = player.picture(), player.page.locator("#bot-output")
    stop = player.page.locator("#panel").get_by_role("button", name="Stop")
    for source, printed in (
        ("import js\nprint(js.origin)\nprint('loop')\nwhile True: pass", "null loop"),
        ("while True: print('flood')", re.compile("(flood\n){1000}")),
    ):
        write_bot(player, source)
        press(player, "Watch")
        expect(output).to_have_text(printed)
        stop.click()
        expect(stop).to_have_attribute("aria-disabled", "true")
    assert len(output.text_content()) <= 10_000
    player.allow_errors("over the bot's limit")
    write_bot(player, "hoard = []\nwhile True: hoard.append(bytearray(100_000_000))")
    press(player, "Score")
    expect(player.page.locator("#bot-error")).to_contain_text("Line 2MemoryError")
    press(player, "Back to game")
    player.page.click("#resume")
    assert player.picture() == game


def test_the_draft_is_shared_by_tabs_and_exported_and_an_imported_one_is_not_run(new_player):
    player = new_player().visit()
    other = new_player(player.page.context).visit()
    mirror = write_bot(other)
    code = write_bot(player, "")
    code.press_sequentially("print('fhu 123?')")  # each of these is a key of the game's too
    expect(mirror).to_have_text("print('fhu 123?')")
    expect_panel(player.reload(), "bot")
    expect(write_bot(player)).to_have_text("print('fhu 123?')")
    player.from_menu("Your data")
    with player.page.expect_download() as arrival:
        player.press("Export everything")
    assert "fhu 123?" in json.dumps(json.loads(arrival.value.path().read_text()))

    newcomer = new_player().visit()
    newcomer.from_menu("Your data")
    newcomer.page.locator("dialog[open] input[type=file]").set_input_files(arrival.value.path())
    expect(newcomer.page.locator("dialog[open]")).to_contain_text(re.compile("Added|Updated"))
    newcomer.page.keyboard.press("Escape")
    expect(write_bot(newcomer)).to_have_text("print('fhu 123?')")
    assert newcomer.page.workers == []


def stored_draft(fixture):
    return {"draft:bot": json.loads((Path(__file__).parents[1] / "play/fixtures" / fixture).read_text())["draft:bot"]}


def test_the_solver_switch_is_obeyed_and_kept_with_the_draft_of_either_version(new_player):
    player = new_player().visit()
    put_records(player, stored_draft("storage-3.json"))
    expect(write_bot(player.reload())).to_contain_text("return position.covered[0]")
    other = new_player(player.page.context).visit()
    write_bot(other)
    switch, mirror = (each.page.get_by_role("switch", name="Let the bot ask the solver") for each in (player, other))
    expect(switch).to_be_checked()
    switch.uncheck()
    expect(mirror).not_to_be_checked()
    expect(write_bot(player.reload())).to_contain_text("return position.covered[0]")
    expect(switch).not_to_be_checked()

    put_records(player, stored_draft("bot-2.json"))
    expect(write_bot(player.reload())).to_contain_text("hint()")
    for name in ("Watch", "Score"):
        press(player, name)
        expect(player.page.locator("#bot-error")).to_contain_text(re.compile("^Line 2.*solver is off"))
    switch.check()
    press(player, "Score")
    expect(player.page.locator("#bot-score")).to_contain_text("your bot won")


def test_it_runs_in_the_single_file(new_player, site, tmp_path):
    (tmp_path / "game.html").write_bytes(site["surefoot.html"])
    player = new_player(base=(tmp_path / "game.html").as_uri()).visit()
    write_bot(player, GUESSER, "#bot-code textarea")
    press(player, "Watch")
    expect(player.message).to_have_text(ENDED)


def test_its_first_use_may_be_offline(new_player):
    player = new_player(service_workers="allow").visit()
    player.page.wait_for_function("navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    write_bot(player.reload(), GUESSER)
    press(player, "Watch")
    expect(player.message).to_have_text(ENDED)
