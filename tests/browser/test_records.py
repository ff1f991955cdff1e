"""Saves, statistics and the daily puzzle, in the page."""

import os
import re
import signal
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine.core.work import finish
from engine.solver.dealing.daily_board import daily_board
from tests.support.accessibility import violations
from tests.support.chromium import FLAGS, on_path
from tests.support.device import random_results, result, tab_with
from tests.support.player import Player
from tests.support.records import click_all, download, figures, import_file
from tests.support.stored import dealt_layout, records

BOARD = "*...*/...../...../....*"
COUNT_ASKING = "window.asked = 0; navigator.storage.persist = async () => !!++window.asked"


def test_play_reload_finish_review_share_and_open_in_a_new_profile(new_player, runtime):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).visit(level="intermediate", runtime=runtime)
    page = player.page
    player.open(8, 8)
    mines = dealt_layout(player)
    player.flag(*divmod(mines.index(1), 16))
    expect(page.locator("#timer")).not_to_have_text("0")
    before = player.picture()
    player.reload().expect_state("paused")
    assert (player.picture(), page.inner_text("#mines-left")) == (before, "39")
    assert int(page.inner_text("#timer")) >= 1
    page.click("#resume")
    click_all(player, mines, 0)
    player.expect_state("won")
    assert not player.fired()[-1][1]["assisted"], "resuming is no repeat"
    final = player.picture()
    player.press("Review")
    expect(page.locator("#viewer-panel")).to_be_visible()
    player.from_menu("Share")
    player.press("Copy link")
    fragment = "#" + page.evaluate("navigator.clipboard.readText()").split("#")[1]
    page.keyboard.press("Escape")
    totals = {"Intermediate, no-guess": ["1", "1 (100%)"]}
    assert figures(player) == totals
    page.locator("#history").get_by_role("button", name="Replay").click()
    expect(page.locator("#statistics-dialog")).to_be_hidden()
    expect(page.locator("#viewer-panel")).to_be_visible()
    player.go("level=mini")
    expect(page.locator("#viewer-panel")).to_be_hidden()
    for viewer in (player.go(fragment), new_player().visit(fragment)):
        viewer.page.get_by_role("slider").press("End")
        viewer.expect_state("won")
        assert viewer.picture() == final
    player.visit().expect_state("ready")
    assert figures(player) == totals
    page.locator("#history").get_by_role("button", name="Replay").click()
    expect(page.locator("#viewer-panel")).to_be_visible()


def test_lose_undo_win_reload_leaves_one_loss(player):
    player.visit(level="intermediate").open(8, 8)
    mines = dealt_layout(player)
    click_all(player, mines, 1)
    player.expect_state("lost")
    player.page.click("#undo")
    player.expect_state("playing")
    expect(player.page.locator(".mine, .boom, [data-peek], .hint-safe")).to_have_count(0)
    click_all(player, mines, 0)
    ends = [(detail["outcome"], detail["assisted"]) for name, detail in player.fired() if name == "end"]
    assert ends == [("lost", False), ("won", True)]
    assert figures(player.reload()) == {
        "Intermediate, no-guess": ["1", "0 (0%)"],
        "Intermediate, no-guess, assisted": ["1", "1 (100%)"],
    }


def test_a_second_tab_leaves_the_first_ones_game_alone_and_undo_outlasts_a_tap(new_player, runtime):
    one = new_player().visit(level="expert", runtime=runtime)
    one.open(8, 8)
    one.page.click("#pause")
    mine = divmod(dealt_layout(one).index(1), 30)
    two = new_player(context=one.page.context).visit(level="expert")
    two.page.click("#resume")
    two.page.click("#pause")
    two.page.click("#new-game")
    one.page.click("#resume")
    one.flag(*mine)
    before = one.picture()
    assert two.reload().picture() == before
    two.from_menu("Statistics")
    expect(two.page.locator("#no-games")).to_contain_text("No games yet")
    two.page.close()
    one.page.click("#new-game")
    expect(one.message).to_contain_text("Undo brings your last game back.")
    one.open(0, 0)
    expect(one.message).to_contain_text("under Games in progress")
    one.from_menu("Games in progress")
    expect(one.page.locator("#games-dialog h3 + .tiles button")).to_have_count(1)
    one.page.keyboard.press("Escape")
    one.expect_state("playing")
    for _ in range(2):
        one.page.click("#undo")
    expect(one.message).to_have_text("Your last game is back.")
    assert one.picture() == before
    one.open(*mine)
    one.flag(*mine)
    one.open(*mine)
    assert one.fired()[-1][1]["assisted"] is False


def test_a_deal_that_ends_behind_a_dialog_starts_no_clock_until_that_closes(player):
    page = player.page
    player.visit().from_menu("Settings")
    page.keyboard.press("Escape")
    page.route("**/*", lambda _route: None)  # the graded dealer is held back
    page.evaluate("location.hash = 'level=intermediate&logic=easy'")
    player.cell(12, 12).click()
    player.from_menu("Settings")
    expect(page.locator("#settings-dialog")).to_be_visible()
    player.expect_state("dealing")
    page.unroute_all()
    player.expect_state("paused")
    page.keyboard.press("Escape")
    player.expect_state("playing")


def test_the_daily_puzzle_begins_at_its_ring_and_outlasts_midnight_and_erasing_ends_the_streak(player):
    page, note = player.page, player.page.locator("#daily-note")
    mines = finish(daily_board("2026-12-25")).layout
    page.clock.install(time=datetime(2026, 12, 25, 12))
    player.visit("#daily").page.wait_for_selector(".start")
    player.open(*divmod(mines.index(1), 16))
    expect(player.message).to_contain_text("Open the ringed cell first")
    page.click(".start")
    page.keyboard.press("F3")
    expect(player.message).to_contain_text("Finish your first try")
    expect(note).to_have_text("Dec 25")
    page.clock.fast_forward("13:00:00")
    expect(note).to_have_text("Dec 26")
    player.reload().page.click("#resume")
    click_all(player, mines, 0)
    expect(note).to_have_text("Dec 26 \xb7 1 day")
    player.from_menu("Your data")
    player.press("Erase history")
    page.locator("#confirm-dialog").get_by_role("button", name="Erase").click()
    expect(note).to_have_text("Dec 26")


def test_three_tabs_lose_no_result_and_an_export_moves_them_to_another_profile(new_player):
    one = new_player().visit(width=3, height=3, mines=0)
    tabs = [one] + [new_player(context=one.page.context).visit(width=3, height=3, mines=0) for _ in range(2)]
    for tab in tabs * 2:
        tab.page.click("#new-game")
        tab.open(0, 0)
    assert figures(one.reload()) == {"3x3/0, no-guess": ["6", "6 (100%)"]}
    assert [key.split(":")[0] for key in records(one) if key.startswith(("replay:", "game:"))] == ["replay"] * 6
    one.press("Import")
    exported = download(one, "Export everything")
    assert len(download(one, "Results as CSV").splitlines()) == 7

    other = new_player().visit()
    other.from_menu("Your data")
    for content, answer in (
        (b"[1]", "not a Surefoot export"),
        (exported.encode(), "Added 6 results."),
        (exported.replace("\n", "\r\n").encode("utf-8-sig"), "Nothing new"),
    ):
        expect(import_file(other, content)).to_contain_text(answer)
    other.press("Erase history")
    other.press("Cancel")
    assert figures(other.reload()) == {"3x3/0, no-guess": ["6", "6 (100%)"]}
    other.press("Import")
    other.press("Erase history")
    other.page.locator("#confirm-dialog").get_by_role("button", name="Erase").click()
    expect(other.page.locator("#data-dialog")).to_contain_text("Your history is erased.")
    other.reload().from_menu("Statistics")
    expect(other.page.locator("#no-games")).to_contain_text("No games yet")


@pytest.mark.parametrize(
    "fault",
    [
        "for (const name of ['localStorage', 'indexedDB'])"
        " Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } })",
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_plays_from_memory_and_a_notice_stays_up(player, fault):
    player.page.add_init_script(fault)
    player.visit(board=BOARD).open(3, 0)
    notice = player.page.locator("#not-saving")
    expect(notice).to_contain_text("Not saving")
    player.open(0, 0)
    player.page.keyboard.press("F3")
    player.open(3, 0)
    expect(player.message).to_have_text("")
    assert figures(player) == {"Set board, assisted": ["1", "0 (0%)"]}
    expect(notice).to_contain_text("Not saving")
    player.page.locator("#history").get_by_role("button", name="Replay").click()
    expect(player.page.locator("#viewer-panel")).to_be_visible()


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="finds the browser's processes through /proc")
def test_a_game_survives_a_killed_browser(browser, server, tmp_path):
    def start():
        context = browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=on_path(), args=FLAGS, service_workers="block"
        )
        return Player(context.new_page(), server.url).visit(level="expert")

    player = start()
    player.open(8, 8)
    before = player.picture()
    assert any(key.startswith("game:") for key in records(player))
    for command in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if f"--user-data-dir={tmp_path}".encode() in command.read_bytes():
                os.kill(int(command.parent.name), signal.SIGKILL)
        except OSError:
            pass  # it had ended already
    player = start()
    assert player.picture() == before
    player.page.context.close()


def test_the_daily_puzzle_follows_the_players_calendar_and_only_the_first_try_counts(new_player):
    mines = finish(daily_board("2026-12-25")).layout
    for zone, hour in (("Pacific/Kiritimati", 12 - 24), ("America/Los_Angeles", 7 + 24)):
        player = new_player(timezone_id=zone, permissions=["clipboard-read", "clipboard-write"])
        page = player.page
        page.clock.set_system_time(datetime(2026, 12, 25 + hour // 24, hour % 24, tzinfo=UTC))
        player.visit().page.click("#daily")
        page.click(".start")
        assert dealt_layout(player) == mines
    click_all(player, mines, 0)
    expect(page.locator("#daily-note")).to_have_text("Dec 25 \xb7 1 day")
    expect(page.locator("#daily-bar")).to_contain_text("Streak: 1 day.")
    player.press("Calendar")
    player.press("Copy result")
    expect(page.locator("#daily-dialog").get_by_role("status")).to_have_text("Copied.")
    text, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert link == player.base + "#daily=2026-12-25"
    assert re.fullmatch(r"Surefoot daily 2026-12-25: won in [\d.]+ s\. Streak: 1 day\.", text)
    page.keyboard.press("Escape")
    page.click("#play")
    expect(page.locator("#daily-bar")).to_be_hidden()
    page.click("#daily")
    expect(player.message).to_contain_text("Only the first try counts")
    page.click(".start")
    click_all(player, mines, 1)
    assert player.fired()[-1][1]["assisted"]
    page.click("#daily")
    expect(page.locator("#daily-result")).to_have_text(text)
    page.clock.set_system_time(datetime(2026, 12, 26, 20, tzinfo=UTC))
    player.reload().expect_state("ready")
    expect(page.locator("#level")).to_contain_text("26")
    expect(page.locator("#daily-note")).to_have_text("Dec 26 \xb7 1 day")
    page.clock.set_system_time(datetime(2026, 12, 27, 20, tzinfo=UTC))
    expect(player.reload().page.locator("#daily-note")).to_have_text("Dec 27")


def test_neither_a_hint_before_the_first_move_nor_leaving_uses_up_the_daily_try(player):
    page = player.visit().page
    page.click("#daily")
    page.wait_for_selector(".start")
    page.click("#hint")
    expect(player.message).to_have_attribute("data-kind", "hint")
    page.click(".start")
    mines = dealt_layout(player)
    page.keyboard.press("1")
    player.open(4, 4)
    page.click("#daily")
    page.click("#resume")
    click_all(player, mines, 0)
    expect(page.locator("#daily-note")).to_contain_text("1 day")


def test_the_calendar_shows_past_results_and_opens_past_days_by_keys(player):
    def tried(day, outcome):
        return result(day, outcome, level="daily", deal="", daily=f"2026-11-{day}", began=f"2026-11-{day} 09:00")

    page = player.page
    page.clock.set_system_time(datetime(2026, 12, 1, 12, tzinfo=UTC))
    player.visit().from_menu("Your data")
    exported = tab_with([tried(28, "lost"), tried(29, "won"), tried(30, "won")]).export()
    expect(import_file(player, exported.encode())).to_contain_text("Added 3 results.")
    page.keyboard.press("Escape")
    expect(page.locator("#daily-note")).to_have_text("Dec 1 \xb7 2 days")
    page.click("#daily")
    player.press("Calendar")
    expect(page.locator('[data-date="2026-12-02"]')).to_be_disabled()
    page.locator('[data-date="2026-12-01"]').press("ArrowLeft")
    expect(page.get_by_role("button", name="Nov 30, 2026: won on the day")).to_be_focused()
    expect(page.locator("#daily-result")).to_have_text("Surefoot daily 2026-11-30: won in 10.000 s. Streak: 2 days.")
    assert violations(page) == []
    page.keyboard.press("ArrowUp")
    player.press("Play")
    page.wait_for_url(re.compile("daily=2026-11-23"))


def test_the_history_follows_the_chosen_level_and_storage_is_asked_to_persist(player):
    page = player.page
    page.add_init_script(COUNT_ASKING)
    rows = [*random_results(230), result(230, level="mini", no_flags=1, zini=17)]
    player.visit().from_menu("Your data")
    expect(page.locator("#data-dialog")).to_be_visible()
    assert page.evaluate("asked") == 0
    expect(import_file(player, tab_with(rows).export().encode())).to_contain_text("Added 231 results.")
    assert page.evaluate("asked") == 1
    player.visit(width=3, height=3, mines=0).open(0, 0)
    page.wait_for_function("asked === 1")
    player.from_menu("Statistics")
    choice, history = page.locator("#statistics-dialog [name=group]"), page.locator("#history li")
    choice.select_option(label="Mini, random")
    expect(history).to_have_text([re.compile("Won in 10.000 s.*ZiNi.17.*RQP.5.00.*no flags")])
    expect(page.locator("#fastest-no-flags li")).to_have_count(1)
    assert violations(page) == []
    choice.select_option(label="Expert, random")
    expect(history).to_have_count(10)
    player.press("Older games")
    expert = [row["outcome"] for row in reversed(rows) if row["level"] == "expert"]
    expect(history).to_contain_text([outcome.capitalize() for outcome in expert[:20]])
