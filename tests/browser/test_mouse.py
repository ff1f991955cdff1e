"""Classic play with a real mouse."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.records import click_all

BOARD = "*...*/...../...../....*"
FLOODED = ".101./1101./0001./0001."


def generated(*arguments):
    command = [sys.executable, "-m", "engine", "generate", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip().split("/")


@pytest.mark.alike_on_pyodide
def test_a_whole_expert_game_is_won_on_the_board_that_the_command_line_deals(player, runtime):
    rows = generated("--level", "expert", "--seed", "One", "--start", "3,4")
    player.visit(level="expert", seed="One", runtime=runtime)
    player.open(3, 4)
    click_all(player, [letter == "*" for letter in "".join(rows)], 0)
    player.expect_state("won")
    assert re.sub(r"\d", ".", player.picture()) == "/".join(rows).replace("*", "F").replace("S", ".")
    expect(player.message).to_have_text(re.compile(r"You won in \d+\.\d{3} s\. 3BV \d+, [\d.]+ 3BV/s, efficiency \d+%"))
    expect(player.page.locator("#mines-left")).to_have_text("0")
    (start, _), (end, detail) = player.fired()
    assert (start, end, detail["outcome"], detail["score"], detail["assisted"]) == ("start", "end", "won", None, True)
    assert f"{detail['timeMs'] / 1000:.3f} s" in player.message.inner_text()
    expect(player.page.locator("#timer")).to_have_text(str(detail["timeMs"] // 1000))


@pytest.mark.alike_on_pyodide
def test_a_loss_shows_the_whole_answer_and_leaves_it_in_view(player, runtime):
    player.visit(board=BOARD, runtime=runtime)
    player.flag(2, 4)
    player.expect_state("ready")
    player.open(3, 0)
    player.open(0, 0)
    player.expect_state("lost")
    assert player.picture() == "!101*/1101./0001X/0001*"
    expect(player.cell(1, 4)).to_have_attribute("data-peek", "1")
    expect(player.message).to_contain_text("There was a provably safe cell")
    assert player.page.evaluate(f"document.elementFromPoint(...{list(player.centre(0, 0))}).id") == "mine-0-0"
    assert [name for name, _ in player.fired()] == ["mark", "start", "end"]
    assert player.fired()[0][1] == {"minesLeft": 2}


def test_the_cells_are_as_the_contract_says_and_give_nothing_away(player):
    player.visit(board=BOARD)
    cells = player.wrap.evaluate(
        "(wrap) => [...wrap.childNodes].map((c) => [c.tagName, c.id, c.dataset.row, c.dataset.col, c.style.width,"
        " typeof c.onclick, typeof c.oncontextmenu, c.className, c.textContent, c.attributes.length])"
    )
    same = ["20%", "function", "function", "cell", "", cells[0][-1]]
    assert cells == [["DIV", f"mine-{r}-{c}", str(r), str(c), *same] for r in range(4) for c in range(5)]
    expect(player.wrap).to_have_css("display", "flex")
    expect(player.wrap).to_have_css("flex-wrap", "wrap")


def test_the_cells_own_handlers_do_the_work_even_after_an_error_in_python(player, runtime):
    player.visit(board=BOARD, runtime=runtime)
    player.page.evaluate("() => { window.stamp = surefootHost.stamp; delete surefootHost.stamp; }")
    player.open(0, 1)
    expect(player.message).to_contain_text("Something went wrong (AttributeError")
    assert "AttributeError" in "".join(player.errors)
    player.errors.clear()
    player.page.evaluate("() => { surefootHost.stamp = stamp; }")
    player.open(3, 0)
    assert player.picture() == FLOODED

    player.page.keyboard.press("F3")
    player.cell(3, 0).evaluate("(cell) => { cell.onclick = null; }")
    player.open(3, 0)
    assert player.picture() == "...../...../...../....."
    player.cell(3, 1).evaluate("(cell) => cell.click()")
    menu = "(cell) => cell.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }))"
    assert player.cell(0, 0).evaluate(menu) is False
    assert player.picture() == "F" + FLOODED[1:]


def test_a_cell_opens_on_release_where_the_pointer_is_and_a_flag_is_set_on_press(player):
    player.visit(board=BOARD)
    mouse, sunken = player.page.mouse, player.page.locator(".sunken")
    player.point_at(0, 0)
    mouse.down()
    expect(sunken).to_have_id("mine-0-0")
    player.point_at(0, 1)
    expect(sunken).to_have_id("mine-0-1")
    mouse.up()
    player.point_at(0, 0)
    mouse.down()
    mouse.move(3, 400)
    mouse.up()
    player.point_at(0, 4)
    mouse.down(button="right")
    assert player.picture() == ".1..F/...../...../....."
    mouse.up(button="right")
    player.open(0, 4)
    assert player.picture() == ".1..F/...../...../....."
    expect(sunken).to_have_count(0)


CHORDS = {
    "left click": "+left -left",
    "middle": "+middle -middle",
    "left then right": "+left +right -right -left",
    "right then left": "+right +left -left -right",
}


@pytest.mark.alike_on_pyodide
def test_each_chord_and_the_one_and_a_half_click(player, runtime):
    player.visit(board=BOARD, runtime=runtime)
    mouse = player.page.mouse

    def buttons(script):
        for step in script.split():
            (mouse.down if step[0] == "+" else mouse.up)(button=step[1:])

    for name, script in [*CHORDS.items(), ("1.5", "+left -left -right")]:
        player.page.keyboard.press("F3")
        player.open(0, 1)
        buttons(CHORDS.get(name, ""))
        assert player.picture() == ".1.../...../...../.....", "a chord with no flag opens nothing"
        player.point_at(0, 0)
        buttons("+right" if name == "1.5" else "+right -right")
        player.point_at(0, 1)
        presses, releases = script.split("-", 1)
        buttons(presses)
        expect(player.page.locator(".sunken")).to_have_count(4)
        buttons("-" + releases)
        assert player.picture() == "F" + FLOODED[1:], name
        expect(player.page.locator(".sunken")).to_have_count(0)
        player.open(1, 4)
        player.open(2, 4)
        clicks = 5 if name == "1.5" else 6
        expect(player.message).to_contain_text(f"efficiency {300 // clicks}%")


def test_one_mouse_button_is_enough(player):
    player.visit(board=BOARD)
    player.open(3, 0)
    player.page.click("#flagging")
    player.open(0, 4)
    player.open(0, 3)
    player.open(1, 3)
    player.expect_state("won")


def test_a_first_click_that_wins_stops_the_clock_at_zero(player):
    player.visit(width=3, height=3, mines=0).open(1, 1)
    expect(player.message).to_have_text("You won with one click.")
    assert player.fired()[-1] == ["end", {"outcome": "won", "timeMs": 0, "score": None, "assisted": False}]


def test_peek_shows_what_is_hidden_and_marks_the_game_as_assisted(player):
    player.visit(level="mini", deal="random", first="safe", mines=30).open(0, 0)
    player.switch("Peek")
    expect(player.page.locator(".mine")).to_have_count(30)
    expect(player.page.locator("[data-peek]")).to_have_count(50 - 30 - player.page.locator(".reveal").count())
    mine = player.page.locator(".mine").first.get_attribute("id")
    player.switch("Peek")
    expect(player.page.locator(".mine, [data-peek]")).to_have_count(0)
    player.page.click("#" + mine)
    assert player.fired()[-1][1]["assisted"]


def test_a_huge_board_is_whole_by_the_time_its_state_says_so(player):
    side = 100
    player.visit(width=side, height=side, mines=0, deal="random")
    assert player.page.locator(".cell").count() == side * side
    player.cell(0, 0).click()
    player.expect_state("won", timeout=60_000)
    assert player.page.locator(".reveal").count() == side * side


def test_a_middle_button_chord_does_not_paste_the_text_last_selected(player):
    """On Linux the middle button pastes it, and a pasted board would be opened."""
    page = player.visit(board=BOARD).page
    player.from_menu("Open a file")
    page.locator("#files-dialog textarea").fill("*./..")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Escape")
    player.open(0, 1)
    player.flag(0, 0)
    page.evaluate(
        "heard = []; for (const name of ['paste', 'auxclick']) addEventListener(name, () => heard.push(name))"
    )
    player.cell(0, 1).click(button="middle")
    assert page.evaluate("heard") == ["auxclick"]  # a paste comes with the release, before the click returns
    assert player.picture().startswith("F10")
    expect(player.message).to_have_text("")
