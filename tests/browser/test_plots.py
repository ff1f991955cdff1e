"""The plots of Statistics, in the page."""

import pytest
from playwright.sync_api import expect

from engine.play.statistics.measure_table import PACE_COLUMNS
from tests.support.accessibility import violations
from tests.support.checkout import answer_cdn, served_checkout
from tests.support.device import Storage, Tab, result, tab_with
from tests.support.records import import_file

NARROW = {"viewport": {"width": 320, "height": 640}}
PACE = dict(dict.fromkeys(PACE_COLUMNS, 0), number_moves=10)
NEVER_OPENS = """{
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, version) {
    if (name === "surefoot-data") throw new DOMException("blocked", "UnknownError");
    return open.call(this, name, version);
  };
}"""
# Whether some pixel of the canvas has the colour that the key gives to a sign.
PAINTED = """(sign) => {
  const canvas = document.querySelector("#plot canvas");
  const wanted = getComputedStyle(document.querySelector(`#plot-key .${sign}`)).color.match(/\\d+/g).map(Number);
  const data = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  return data.some((_, at) => at % 4 === 0 && wanted.every((part, channel) => data[at + channel] === part));
}"""


def history(count):
    """Wins that get faster, of which all but the first five have their pace; and before them, two of other kinds."""
    wins = [result(2 + number, time_ms=60_000 - 200 * number + number * 7919 % 20 * 900) for number in range(count)]
    for win in wins[5:]:
        win.update(PACE, number_ms=win["time_ms"] // 15)
    return tab_with([result(0, assisted=1), result(1, time_ms=5000, imported=1), *wins])


def open_plots(player, tab):
    player.from_menu("Your data")
    expect(import_file(player, tab.export().encode())).to_contain_text("Added")
    player.page.keyboard.press("Escape")
    player.from_menu("Statistics")
    player.page.wait_for_selector("#plot canvas")
    player.page.wait_for_function(PAINTED, arg="record")
    return player.page


def test_each_figure_is_a_plot_and_a_table_on_a_narrow_dark_screen(new_player, runtime):
    page = open_plots(new_player(color_scheme="dark", **NARROW).visit(runtime=runtime), history(120))
    page.get_by_text("The figures as a table").click()
    rows = page.locator("#plots tbody tr")
    expect(rows).to_have_count(10)
    expect(rows.first.locator("th, td")).to_have_text(["1\u201312", "Dec 25, 2026", "70.85 s", "60.00 s"])
    assert page.eval_on_selector("#statistics-dialog", "(dialog) => dialog.scrollWidth <= dialog.clientWidth")
    assert page.locator("#plot canvas").bounding_box() == page.locator("#plot").bounding_box()
    assert not violations(page)
    page.select_option("[name=span]", label="Latest 100")
    expect(rows.first.locator("th")).to_have_text("21\u201330")
    for label, median in (("3BV/s", "0.48"), ("Efficiency", "80%"), ("Easy moves", "0.28 s")):
        page.select_option("[name=figure]", label=label)
        expect(page.locator("#plots caption")).to_have_text(label)
        expect(rows.last.locator("td").nth(1)).to_have_text(median)
    page.wait_for_function(PAINTED, arg="median")
    page.select_option("[name=figure]", label="Guesses")
    expect(page.get_by_role("img", name="None of these wins")).to_be_empty()
    page.select_option("[name=group]", label="Beginner, random, imported")
    expect(page.locator("#plot-key")).to_contain_text("Imported win")
    page.select_option("[name=group]", label="Beginner, random, assisted")
    expect(page.locator("#plots")).to_be_hidden()


def test_an_older_game_joins_the_plot_as_it_gains_its_pace_even_with_no_locale(player):
    player.page.add_init_script('Object.defineProperty(Navigator.prototype, "language", { get: () => "C" })')
    tab = Tab(Storage())
    tab.win(tab.start(level="intermediate"), 250)
    page = open_plots(player.visit(), tab)
    page.select_option("[name=figure]", label="Easy moves")
    expect(page.locator("#plots tbody td").last).to_have_text("0.25 s")


@pytest.mark.parametrize("way", ["single file", "checkout"])
def test_the_plots_need_no_built_site(new_player, site, tmp_path, way):
    file = tmp_path / "surefoot.html"
    file.write_bytes(site["surefoot.html"])
    with served_checkout() as address:
        player = new_player(base=address if way == "checkout" else file.as_uri())
        if way == "checkout":
            answer_cdn(player.page.context)
        page = open_plots(player.visit(), history(6))
        expect(page.locator("#plot .u-over")).to_have_css("position", "absolute")  # by uPlot's own style sheet
    assert b"uplot 1." in site["notices.txt"]


def test_a_database_that_will_not_open_is_not_taken_for_an_empty_one(player):
    player.page.add_init_script(NEVER_OPENS)
    player.visit().from_menu("Statistics")
    expect(player.page.locator("#no-games")).to_contain_text("would not open its storage")
