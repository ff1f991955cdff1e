"""The site and the single file in Firefox and WebKit. `make test-browsers` runs this, and `make test` does not."""

import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from engine.site.assemble import make_site
from tests.publishing.pages_host import SUB_PATH, PagesHost
from tests.support.replays import file_of, won_game
from tests.support.screenshots import screenshot

ROWS = ["0001HHH", "0002HHH", "1112HHH", "HHHHHHH", "HHHHHHH"]
WATCH = """
window.heard = [];
for (const type of ["auxclick", "paste"]) addEventListener(type, () => heard.push(type), true);
addEventListener("mousemove", (event) => (window.corner = [event.screenX - event.x, event.screenY - event.y]));
"""
ON_SCREEN = """
const box = document.querySelector(arguments[0]).getBoundingClientRect();
return [corner[0] + box.x + box.width / 2, corner[1] + box.y + box.height / 2].map(Math.round);
"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    options.set_preference("security.fileuri.strict_origin_policy", True)  # as in a player's browser
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    )


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as running:
        running.set_window_size(1200, 900)
        running.implicitly_wait(60)
        yield running


@pytest.mark.parametrize("way", ["site", "single file"])
def test_a_game_is_won_and_a_late_part_loads(driver, way, tmp_path):
    def find(selector):
        return driver.find_element("css selector", selector)

    with PagesHost(tmp_path) as host:
        host.publish(make_site())
        page = host.url if way == "site" else (tmp_path / SUB_PATH / "surefoot.html").as_uri()
        driver.get(page + "#board=.*.*./11211/00000")
        find('#mine-wrap[data-state="ready"]')
        find("#hint").click()
        assert find(".hint-clue").text in ("1", "2")
        for col in (0, 2, 4):
            find(f"#mine-0-{col}").click()
        find('#mine-wrap[data-state="won"]')
        if way == "site":
            WebDriverWait(driver, 60).until(
                lambda _: driver.execute_script("return navigator.serviceWorker.controller != null")
            )
    driver.get(page + "?level=mini")  # with the server stopped
    find('#mine-wrap[data-state="ready"] #mine-9-4').click()
    assert find("#mine-9-4.reveal").is_displayed()


def test_a_screenshot_is_solved_a_puzzle_explained_and_imported_games_drawn(driver, tmp_path):
    def find(selector):
        return driver.find_element("css selector", selector)

    def press(name):
        path = f'//dialog[@open]//button[starts-with(normalize-space(), "{name}")]'
        button = driver.find_element("xpath", path)
        WebDriverWait(driver, 60).until(lambda _: button.is_displayed())
        driver.execute_script("arguments[0].click()", button)

    def choose(selector, *paths):
        chooser = find(selector)
        driver.execute_script("arguments[0].hidden = false", chooser)  # WebKit's driver fills only what is shown
        chooser.send_keys("\n".join(map(str, paths)))

    screenshot(ROWS, side=40).save(tmp_path / "board.png")
    replays = [tmp_path / f"{number}.evf" for number in range(3)]
    for number, path in enumerate(replays):
        path.write_bytes(file_of(won_game(9, 9, 10, idle_clicks=81 * number), ".evf"))
    with PagesHost(tmp_path) as host:
        driver.get(host.publish(make_site()).url + "#solve")
        choose("#solve-file", tmp_path / "board.png")
        assert find("#reading").get_attribute("data-rows") == "/".join(ROWS)
        find("#reading-accept").click()
        find('#mine-3-2[data-odds="0"]')

        driver.get(host.url + "#puzzle=4&seed=a")
        find('#mine-wrap[data-task="open"]')
        find("#show-me").click()
        assert find('#proof[data-verdict="safe"]').is_displayed()

        find("#menu").click()
        press("Statistics")
        press("Bring your history")
        choose('[name="replays"]', *replays)
        press("Statistics")
        assert find("#plot canvas").size["width"] > 200
        find("#history button")
        press("Replay")
        for line in ("own", "best"):
            drawn = find(f'#graph .{line}[points*=","]')
            assert driver.execute_script("return arguments[0].getBoundingClientRect().width", drawn) > 50


def test_the_middle_button_pastes_nothing_on_the_board(driver, tmp_path):
    """On Linux it pastes the text last selected. WebDriver's clicks do not, so this moves the real pointer."""

    def mouse(*command, until):
        subprocess.run(["xdotool", *map(str, command)], check=True)
        WebDriverWait(driver, 60).until(lambda _: driver.execute_script("return " + until))

    with PagesHost(tmp_path) as host:
        host.publish(make_site())
        driver.get(host.url + "#board=.*.*./11211/00000")
        driver.find_element("css selector", '#mine-wrap[data-state="ready"]')
        driver.execute_script(WATCH)
        mouse("mousemove", 300, 400, "mousemove", 310, 410, until="window.corner")
        title, clue = (driver.execute_script(ON_SCREEN, selector) for selector in ("h1", "#mine-1-0"))
        mouse("mousemove", *title, "click", "--repeat", 2, 1, until="getSelection() == 'Surefoot'")
        mouse("mousemove", *clue, "click", 2, "sleep", 1, until="heard.length")
        assert driver.execute_script("return heard") == ["auxclick"]
