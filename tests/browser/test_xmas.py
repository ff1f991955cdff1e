import cmath
import time

import pytest
from playwright.sync_api import expect

BOARD = "*PG../...../....."
RATE = 8000
# The page gets a context that renders into memory in place of the speakers.
OFFLINE_AUDIO = f"""
window.carols = [];
window.AudioContext = class extends OfflineAudioContext {{
  constructor() {{ super(1, {RATE} * 4, {RATE}); carols.push(this); }}
  resume() {{}}
  close() {{ this.closed = true; }}
}};"""


def double_tap(player, row, col):
    """Timed as a hand would time it, however busy the machine is."""
    session, (x, y) = player.page.context.new_cdp_session(player.page), player.centre(row, col)
    began = time.time()
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
        points = [{"x": x, "y": y}] if kind == "touchStart" else []
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": began + step / 20})


def loudest(sound, beat, midi_notes):
    begin = int((0.15 + 0.36 * beat) * RATE)
    samples = sound[begin : begin + RATE // 4]

    def strength(note):
        turn = -2j * cmath.pi * 440 * 2 ** ((note - 69) / 12) / RATE
        return abs(sum(sample * cmath.exp(turn * index) for index, sample in enumerate(samples)))

    return max(midi_notes, key=strength)


def header(player):
    return [player.page.inner_text(name) for name in ("#score", "#left-2", "#left-3", "#mines-left")]


@pytest.mark.alike_on_pyodide
def test_a_perfect_game_plays_the_carol_until_the_next_game(player, runtime):
    page = player.page
    page.add_init_script(OFFLINE_AUDIO)
    player.visit(board=BOARD, runtime=runtime)
    assert header(player) == ["0", "1", "1", "1"]
    player.cell(0, 1).click()
    assert player.picture() == ".F.../...../....."
    page.wait_for_timeout(500)
    for row, col in [(2, 4), (0, 1), (0, 2)]:
        player.cell(row, col).dblclick()
    expect(page.locator("#mine-wrap[data-perfect]")).to_have_attribute("data-state", "won")
    assert player.picture() == "*PP30/36530/00000"
    assert header(player) == ["5", "0", "0", "1"]
    expect(player.cell(0, 2)).to_have_attribute("data-value", "3")
    assert player.fired()[-1][1]["score"] == 5

    sound = page.evaluate("async () => [...(await carols[0].startRendering()).getChannelData(0)]")
    e, b, a, g, f_sharp, d = 64, 71, 69, 67, 66, 62
    assert [loudest(sound, beat, range(40, 90)) for beat in range(9)] == [e, e, b, b, a, g, f_sharp, e, d]
    assert [loudest(sound, beat, range(40, 58)) for beat in (1, 3)] == [52, 51], "the second voice"
    page.click("#new-game")
    assert page.evaluate("carols.map((carol) => carol.closed)") == [True]


@pytest.mark.alike_on_pyodide
def test_coal_costs_points_play_goes_on_and_there_is_no_carol(phone, runtime):
    phone.page.add_init_script(OFFLINE_AUDIO)
    phone.visit(board=BOARD, runtime=runtime)
    double_tap(phone, 0, 0)
    expect(phone.page.locator("#score")).to_have_text("-5")
    assert (phone.picture(), header(phone)) == ("C..../...../.....", ["-5", "1", "1", "0"])
    double_tap(phone, 0, 1)
    expect(phone.cell(0, 1)).to_have_class("cell reveal present")
    phone.page.keyboard.press("ArrowRight")
    phone.page.keyboard.press("Enter")
    phone.expect_state("won")
    expect(phone.message).to_contain_text("1 lump of coal")
    assert phone.wrap.get_attribute("data-perfect") is None
    assert phone.page.evaluate("[carols.length, visualViewport.scale]") == [0, 1]


def test_mute_is_remembered(player):
    player.page.add_init_script(OFFLINE_AUDIO)
    player.visit(board="P.").page.click("#mute")
    player.reload().cell(0, 0).dblclick()
    player.expect_state("won")
    assert player.page.evaluate("carols.length") == 0


def test_a_flood_ripples_within_a_second_over_a_final_state_and_the_twinkle_is_gentle(player):
    timings = """(name) => document.getAnimations().filter((a) => a.animationName === name)
        .map((a) => a.effect.getTiming()).map(({ delay, duration }) => [delay, duration])"""
    page = player.page
    for width, longest in ((10, 5 * 100 + 180), (50, 1000)):
        player.visit(board="/".join(["P" + "." * (width - 1)] + ["." * width] * 9))
        melts = page.evaluate(
            "() => { for (const click of [new MouseEvent('click'), new MouseEvent('click')])"  # made at one moment
            " document.getElementById('mine-9-9').dispatchEvent(click);"
            f" return ({timings})('melt'); }}"
        )
        assert page.locator(".reveal").count() == width * 10 - 1
        assert longest / 2 < max(delay + duration for delay, duration in melts) <= longest
    player.cell(0, 0).dblclick()
    twinkles = page.evaluate(timings, "twinkle")
    assert len({delay for delay, _ in twinkles}) > 20
    assert min(duration for _, duration in twinkles) >= 2000
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(timings, "twinkle") == []


def test_a_dealt_game_has_its_totals_from_the_start_and_hard_is_one_press_away(phone):
    page = phone.visit("?=25").page
    assert [len(row) for row in phone.picture().split("/")] == [12] * 16
    before = header(phone)
    double_tap(phone, 6, 6)
    phone.expect_state("playing")
    phone.switch("Peek")
    assert (
        header(phone) == before == ["0", *(str(page.locator(kind).count()) for kind in (".gift2", ".gift3", ".mine"))]
    )
    page.tap("#new-game")
    phone.press("Hard")
    expect(page.get_by_role("button", name="Hard", pressed=True)).to_be_visible()
    assert page.url.endswith("#level=hard")


def test_a_classic_game_loads_no_xmas(player):
    bodies = []
    player.page.on("response", lambda response: bodies.append(response))
    player.visit().open(4, 4)
    for action in ("#hint", "#level"):
        player.page.click(action)
    expect(player.page.locator("#levels-dialog")).to_be_visible()
    loaded = b"".join(response.body() for response in bodies)
    assert b"Choose a game" in loaded
    assert b"twinkle" not in loaded
    assert b"XmasSkin:" not in loaded


def test_a_new_board_shows_its_picture_until_the_first_dig(player):
    player.visit(game="xmas", seed="picture")
    expect(player.message).to_contain_text("to dig for presents")
    expect(player.wrap).not_to_have_css("background-image", "none")
    player.cell(3, 3).dblclick()
    expect(player.wrap).to_have_css("background-image", "none")
    player.page.click("#new-game")
    expect(player.wrap).not_to_have_css("background-image", "none")
