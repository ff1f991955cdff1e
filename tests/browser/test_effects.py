"""Motion, sound, dimmed numbers and the retro theme."""

from playwright.sync_api import expect

BOARD = "*.*.../....../....../......"
WATCH_MOTION = """
window.moved = {};
addEventListener("animationstart", ({ animationName, target, pseudoElement }) => {
  moved[animationName] = parseFloat(getComputedStyle(target, pseudoElement).animationDuration) * 1000;
});
"""
WATCH_SOUND = """
window.tunes = [];
const { createOscillator } = AudioContext.prototype;
AudioContext.prototype.createOscillator = function () {
  const oscillator = createOscillator.call(this);
  const tune = tunes[tunes.push([]) - 1];
  oscillator.frequency.setValueAtTime = (pitch) => tune.push(Math.round(pitch));
  return oscillator;
};
"""


def play(player, seen):
    """A flood, a flag, a loss and a win, with a wait for what is `seen` after each."""
    player.page.wait_for_selector("#motion", state="attached")
    moves = [(player.open, 3, 5), (player.flag, 0, 0), (player.open, 0, 2), (player.open, 0, 1)]
    for (move, row, col), condition in zip(moves, seen):
        if col == 1:
            player.page.click("#undo")
        move(row, col)
        player.page.wait_for_function(condition)
    player.expect_state("won")


def set_switch(player, name):
    player.from_menu("Settings")
    player.page.get_by_role("switch", name=name).click()
    player.page.keyboard.press("Escape")


def test_each_moment_moves_briefly(player):
    player.page.add_init_script(WATCH_MOTION)
    play(player.visit(board=BOARD), ["moved.spread", "moved.land", "moved.burst", "moved.sweep"])
    assert all(100 <= ms <= 400 for ms in player.page.evaluate("Object.values(moved)"))


def test_reduced_motion_stills_it_and_sound_is_off_at_first(new_player):
    player = new_player(reduced_motion="reduce")
    player.page.add_init_script(WATCH_MOTION + WATCH_SOUND)
    there = ["#motion > div", ".mark", "#result[data-outcome=lost]", "#result[data-outcome=won]"]
    play(player.visit(board=BOARD), [f"document.querySelector('{each}')" for each in there])
    assert player.page.evaluate("[moved, document.getAnimations(), tunes]") == [{}, [], []]


def test_each_moment_has_its_sound_once_chosen(player, runtime):
    player.page.add_init_script(WATCH_SOUND)
    set_switch(player.visit(board=BOARD), "Sound")
    play(player.visit(board=BOARD, runtime=runtime), [f"tunes.length === {voices}" for voices in (1, 2, 4, 6)])
    flood, flag, loss, _bass, win, _third = player.page.evaluate("tunes")
    assert (flood, flag, loss, win) == ([523, 659, 784, 1047], [392, 587], [156, 147, 104], [392, 523, 659, 784, 1047])


def test_a_finished_number_fades_and_loses_its_weight(player):
    set_switch(player.visit(board=".*.*./11211/00000"), "Dim")
    look = "(cell) => [getComputedStyle(cell).color, getComputedStyle(cell).fontWeight]"
    before = player.cell(1, 0).evaluate(look)
    player.flag(0, 1)
    player.open(0, 0)
    assert all(new != old for new, old in zip(player.cell(1, 0).evaluate(look), before))
    assert player.cell(1, 4).evaluate(look) == before


def test_retro_counts_in_segments_and_its_face_follows_the_game(player):
    page = player.visit(board=BOARD, theme="retro").page
    lit = page.locator("#hazards .segments path").last
    assert lit.get_attribute("d").count("z") == 6 + 6 + 5, "the segments of 002"
    for col in (0, 1, 2):
        player.flag(0, col)
    assert lit.get_attribute("d").count("z") == 1 + 6 + 2, "the segments of -01"
    player.flag(0, 0)
    expect(page.locator(".smiley .calm")).to_be_visible()
    player.point_at(0, 0)
    page.mouse.down()
    expect(page.locator(".smiley .tense")).to_be_visible()
    page.mouse.up()
    expect(page.locator(".smiley .dazed")).to_be_visible()
    page.evaluate("location.hash = 'theme=light'")
    expect(page.locator(".smiley:visible, .segments:visible")).to_have_count(0)
    expect(page.locator("#new-game .dazed:visible")).to_have_count(1)
