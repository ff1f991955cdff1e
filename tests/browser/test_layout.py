"""The look: sizes, zoom, contrast and the accessibility rules."""

import re

import pytest
from playwright.sync_api import expect

from engine.formats.links.link import write_link
from engine.play.session.options import LEVELS
from tests.support.accessibility import violations
from tests.support.replays import dawdling_game

MEASURE = """(wrap) => {
  const cells = [...wrap.children].map((cell) => cell.getBoundingClientRect());
  const rows = Object.values(Object.groupBy(cells, (cell) => Math.round(cell.top))).map((row) => row.length);
  const [status, box] = ["status", "box"].map((id) => document.getElementById(id).getBoundingClientRect());
  const page = document.documentElement;
  const outside = [...document.querySelectorAll("main button")].filter((button) => {
    const { left, right } = button.getBoundingClientRect();
    return left < 0 || right > page.clientWidth + 0.5;
  });
  return {
    rows: [...new Set(rows)], columns: +wrap.lastChild.dataset.col + 1, width: cells[0].width, height: cells[0].height,
    sideways: page.scrollWidth > page.clientWidth || outside.length > 0,
    misaligned: Math.abs(status.left - box.left) + Math.abs(status.right - box.right), boxWidth: box.width,
  };
}"""
OFF_SCREEN = """() => [...document.querySelectorAll("#bar button, #status button, #tools button")]
  .filter((button) => button.getBoundingClientRect().bottom > innerHeight).map((button) => button.textContent)"""
SCREENS = [(320, 568), (568, 320), (390, 844), (844, 390), (768, 1024), (1280, 800), (1920, 1080)]
EVERY_CLUE = "*_*_****_*/..*******./***_*_*_*./_*_******./.X.*_***F."


def each_level(player):
    for level in LEVELS:
        player.page.evaluate("(hash) => { location.hash = hash; }", f"level={level.name}")
        expect(player.page.locator("html")).to_have_attribute("data-game", level.rules.name)
        expect(player.page.locator(".cell")).to_have_count(level.size[0] * level.size[1])
        yield level.name


def check(player, *context):
    seen = player.wrap.evaluate(MEASURE)
    assert (seen["rows"], seen["sideways"]) == ([seen["columns"]], False), context
    assert seen["width"] == pytest.approx(seen["height"], abs=0.05) == round(seen["width"]), context
    assert round(seen["width"]) >= (18 if seen["columns"] <= 16 else 24), context
    return seen


def test_every_level_keeps_its_rows_at_every_width(player):
    for level in each_level(player.visit()):
        for width, height in SCREENS:
            player.page.set_viewport_size({"width": width, "height": height})
            seen = check(player, level, width)
            assert player.page.evaluate(OFF_SCREEN) == [], (level, width)
            board, tools = (player.page.locator(name).bounding_box() for name in ("#box", "#tools"))
            assert (tools["x"] >= board["x"] + board["width"]) == (width > height), (level, width)
            assert seen["misaligned"] < 1 or seen["boxWidth"] < 340, (level, width)


@pytest.mark.parametrize("zoom", [0.67, 0.9, 1.1, 1.75, 2, 4])
def test_every_level_keeps_its_rows_at_every_zoom(new_player, zoom):
    viewport = {"width": round(1280 / zoom), "height": round(800 / zoom)}
    player = new_player(viewport=viewport, device_scale_factor=zoom).visit()
    for level in each_level(player):
        check(player, level)
        # CSS zoom lays the page out in fractions of a pixel, as the browser's own zoom does.
        player.page.evaluate("(zoom) => { box.style.zoom = zoom; }", zoom)
        seen = player.wrap.evaluate(MEASURE)
        assert seen["rows"] == [seen["columns"]], level
        player.page.evaluate("box.style.zoom = ''")


@pytest.mark.parametrize("width", [320, 1280])
def test_text_at_twice_its_size_fits(new_player, width):
    player = new_player(viewport={"width": width, "height": 800}).visit()
    player.page.add_style_tag(content="html { font-size: 200% }")
    for level in each_level(player):
        check(player, level)
    for dialog in open_dialogs(player):
        assert dialog.evaluate("(dialog) => dialog.scrollWidth <= dialog.clientWidth"), dialog


def test_nothing_makes_the_board_jump(new_player):
    for viewport in ({"width": 320, "height": 568}, {"width": 1280, "height": 800}):
        player = new_player(viewport=viewport).visit(level="intermediate", seed="still")
        places = set()
        for _ in range(12):
            said = player.message.text_content()
            player.page.keyboard.press("h")
            expect(player.message).not_to_have_text(said)
            places.add(player.wrap.evaluate("(wrap) => JSON.stringify(wrap.getBoundingClientRect())"))
        assert len(places) == 1


def open_dialogs(player):
    page = player.page
    ways = [
        lambda: page.click("#menu"),
        lambda: page.click("#level"),
        lambda: (
            page.click("#level"),
            player.press("Custom Any"),
            page.fill("[name=width]", "x"),
            player.press("Play"),
        ),
        lambda: player.from_menu("Settings"),
        lambda: player.from_menu("How to play"),
        lambda: page.keyboard.press("?"),
        lambda: player.from_menu("Statistics"),
        lambda: player.from_menu("Your data"),
        lambda: (player.from_menu("Your data"), player.press("Erase")),
        lambda: player.from_menu("Games in progress"),
    ]
    names = ["menu", "levels", "custom", "settings", "help", "keys", "statistics", "data", "confirm", "games"]
    for way, name in zip(ways, names):
        way()
        dialog = page.locator(f"#{name}-dialog")
        expect(dialog).to_be_visible()
        yield dialog
        while page.locator("dialog[open]").count():
            page.keyboard.press("Escape")


@pytest.mark.parametrize("theme", ["light", "dark", "retro"])
def test_axe_finds_nothing(new_player, theme):
    player = new_player(reduced_motion="reduce").visit(width=4, height=4, mines=0, theme=theme)
    page = player.page
    player.open(0, 0)
    page.evaluate("(board) => { location.hash = 'board=' + board; }", EVERY_CLUE)
    expect(page.locator(".cell")).to_have_count(50)
    player.open(1, 0)
    for step in ("h", "h", "p", "p"):
        page.keyboard.press(step)
        expect(player.message).to_have_attribute("data-kind", re.compile("hint|proof"))
        assert violations(page) == []
    player.open(0, 0)
    expect(page.locator("#result .remarks")).not_to_be_empty()
    assert violations(page) == []
    for _ in open_dialogs(player):
        assert violations(page) == []
    page.evaluate("location.hash = 'board=GGG_P./G_G_Q_/GGG_C*'")
    expect(page.locator(".present")).to_have_count(1)
    assert violations(page) == []


def contrast(one, other):
    def luminance(colour):
        channels = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


COLOURS = """(wrap) => {
  const look = (classes) => {
    wrap.firstChild.className = "cell " + classes;
    const { color, backgroundColor, borderBottomColor } = getComputedStyle(wrap.firstChild);
    return [color, backgroundColor, borderBottomColor];
  };
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((n) => [look(`reveal n${n}`), look(`reveal n${n} hint-clue`)]);
  digits.push(look("reveal n1 done"));
  const colours = { covered: look(""), open: look("reveal"), digits };
  const { state } = wrap.dataset;
  wrap.dataset.state = "lost";
  colours.lost = look("");
  wrap.dataset.state = state;
  return colours;
}"""


def check_contrast(player, *context, bevelled=False):
    colours = player.wrap.evaluate(COLOURS)
    covered = [colours["covered"], colours["lost"]]
    assert min(contrast(bevel if bevelled else ground, colours["open"][1]) for _, ground, bevel in covered) >= 3, (
        context
    )
    assert min(contrast(ink, ground) for ink, ground, _ in covered + colours["digits"]) >= 4.5, context


@pytest.mark.parametrize("game", ["classic", "xmas"])
def test_covered_and_open_cells_and_every_digit_stand_apart(new_player, game):
    player = new_player(reduced_motion="reduce").visit(game=game)
    player.page.click("#hint")
    expect(player.message).to_have_attribute("data-kind", "hint")
    for forced in ("none", "active"):
        for theme in ("light", "dark", "retro"):
            player.page.emulate_media(forced_colors=forced, color_scheme="dark" if theme == "dark" else "light")
            player.page.evaluate("(theme) => { document.documentElement.dataset.theme = theme; }", theme)
            check_contrast(player, theme, forced, bevelled=(game, theme, forced) == ("classic", "retro", "none"))


def test_any_accent_colours_the_buttons_and_cells_and_keeps_their_contrast(player):
    page = player.visit(embed="").page
    for accent, rgb in (
        ("000000", "0, 0, 0"),
        ("ffffff", "255, 255, 255"),
        ("0000ff", "0, 0, 255"),
        ("cc3366", "204, 51, 102"),
    ):
        for theme in ("light", "dark"):
            page.evaluate("(hash) => { location.hash = hash; }", f"accent={accent}&theme={theme}")
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
            expect(page.locator("#new-game")).to_have_css("background-color", f"rgb({rgb})")
            check_contrast(player, accent, theme)
    expect(player.cell(1, 1)).to_have_css("background-color", "rgb(204, 51, 102)")


def test_the_bare_view_has_only_the_prompt_the_board_and_the_message(new_player):
    player = new_player(viewport={"width": 320, "height": 260})
    page = player.visit(view="bare", board="*../.../...", prompt="Which of these nine cells are safe to open?").page
    player.open(2, 2)
    page.wait_for_selector("#result", state="attached")
    expect(page.locator("button:visible, a:visible")).to_have_count(0)
    for name in ("#prompt", "#mine-wrap", "#message"):
        expect(page.locator(name)).to_be_in_viewport(ratio=0.99)
    assert page.locator("#prompt").evaluate("(prompt) => prompt.scrollHeight === prompt.clientHeight")
    assert player.message.bounding_box()["width"] > 100


def test_the_pause_icon_turns_into_play(player):
    player.visit(level="expert").open(4, 4)
    for icon in ("#i-play", "#i-pause"):
        player.page.click("#pause")
        expect(player.page.locator("#pause use:visible")).to_have_attribute("href", icon)


CUT_LABELS = """() => [...document.querySelectorAll(":is(#bar, #tools) :is(button, button span:not(.unseen), #deal)")]
  .filter((node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight + 2)
  .map((node) => node.innerText)"""
TOOL_ROWS = """() => new Set([...document.querySelectorAll("#tools > button")]
  .filter((button) => button.offsetWidth).map((button) => button.offsetTop)).size"""


@pytest.mark.parametrize("language", ["en", "de", "es", "ru", "ja", "zh-Hans"])
def test_the_first_screens_labels_are_whole_on_a_phone(player, language):
    page = player.visit(f"?lang={language}#level=beginner").page
    expect(page.locator("#daily-note")).not_to_be_empty()
    page.add_style_tag(content='html { font-family: Verdana, "DejaVu Sans", sans-serif }')  # the widest in use
    for choice in ("", "level=intermediate&logic=evil", "deal=forgiving"):
        if choice:
            before = page.text_content("#deal")
            page.evaluate("(hash) => { location.hash = hash; }", choice)
            expect(page.locator("#deal")).not_to_have_text(before)
        for width, height in ((320, 568), (320, 800), (360, 568), (390, 568), (430, 568)):
            page.set_viewport_size({"width": width, "height": height})
            assert (page.evaluate(CUT_LABELS), page.evaluate(TOOL_ROWS)) == ([], 1), (choice, width, height)


def test_long_words_are_whole_and_move_nothing_on_the_narrowest_phone(new_player):
    player = new_player(viewport={"width": 320, "height": 700}, locale="ru").visit("#position=3x3x2/HHH/121/000")
    page = player.page

    def overflowing(selector):
        expect(page.locator(selector).first).to_be_visible()
        return page.locator(selector).evaluate_all("(all) => all.filter((one) => one.scrollWidth > one.clientWidth)")

    assert not overflowing("#pencil span")
    player.go(f"link={write_link(dawdling_game())}")
    assert not overflowing("#review button")
    player.go("board=*.*/121/000").expect_state("ready")
    player.open(0, 0)
    before = page.locator("#result header").bounding_box()
    page.locator("#result .best").evaluate("(best) => best.textContent = 'Прогноз на игру: 1234'")
    assert page.locator("#result header").bounding_box() == before
    player.go("game=xmas&width=4&height=4")
    player.from_menu("Смотреть игру бота")
    player.press("Разбор")
    expect(page.locator("#viewer-panel")).to_be_visible()
    assert not overflowing("#status .counts")
