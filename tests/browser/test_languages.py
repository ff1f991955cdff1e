"""The page in another language. These tests use a pseudo-language, which stands in for Russian."""

import re

import pytest
from playwright.sync_api import expect

from engine.site.messages import extract
from tests.support.checkout import answer_cdn, served_checkout
from tests.support.pseudo import pseudo, pseudo_po

TITLE = "Surefoot: Minesweeper with no guessing"


def expect_language(player, code):
    expect(player.page.locator("html")).to_have_attribute("lang", code)
    player.loaded()
    expect(player.page).to_have_title(TITLE if code == "en" else pseudo(TITLE))


@pytest.mark.parametrize(("locale", "code"), [("de-AT", "de"), ("zh-CN", "zh-Hans"), ("zh-TW", "en")])
def test_the_browsers_language_finds_its_catalogue_and_no_other_is_fetched(new_player, pseudo_pages, locale, code):
    pseudo_pages.requests.clear()
    expect_language(new_player(base=pseudo_pages.url, locale=locale).visit(), code)
    fetched = {path.split("/")[-1].split(".")[0] for path in pseudo_pages.requests if "/locales/" in path}
    assert fetched == {code} - {"en"}


def test_the_address_overrules_the_setting_and_that_the_browser(new_player, pseudo_pages):
    player = new_player(base=pseudo_pages.url, locale="de").visit("#lang=EN")
    expect_language(player, "en")
    player.from_menu("Settings")
    chooser = player.page.get_by_label("Language")
    expect(chooser.locator("option")).to_contain_text(["English", "Deutsch", "Русский", "简体中文"])
    chooser.select_option(label="Русский")
    expect_language(player, "ru")
    player.page.evaluate("location.hash = 'lang=zh-cn'")
    expect_language(player, "zh-Hans")


def test_an_unknown_language_is_an_error_that_lists_the_known(new_player, pseudo_pages):
    player = new_player(base=pseudo_pages.url).visit("#lang=klingon")
    expect(player.message).to_contain_text('lang "klingon" is not one of en, de, ru, zh-Hans.')


def test_no_english_shows_while_the_catalogue_is_on_its_way(new_player, pseudo_pages):
    player, held = new_player(base=pseudo_pages.url), []
    player.page.route("**/ru.json", lambda route: held.append(route))
    with player.page.expect_request("**/ru.json"), player.page.expect_response("**/*.wasm"):
        player.page.goto(pseudo_pages.url + "?lang=ru")
    player.page.wait_for_function("surefootHost.files")
    assert (player.page.title(), player.page.inner_text("body").replace("Surefoot", "").strip()) == ("Surefoot", "")
    held[0].continue_()
    expect_language(player, "ru")
    player.page.click("#menu")
    expect(player.page.locator("#menu-dialog")).to_contain_text(pseudo("Watch the bot"))
    one = next(message.id[0] for message in extract() if message.pluralizable)
    forms = player.page.evaluate("(one) => [1, 2, 5, 21].map((count) => surefootHost.translatePlural(one, count))", one)
    assert [form.count("·") for form in forms] == [0, 1, 2, 0]
    assert player.page.evaluate("surefootHost.formatNumber(1.5, 2)") == "1,50"
    assert player.page.evaluate("surefootHost.formatDate('2026-03-01')").startswith("1 мар")


def test_a_failure_is_told_in_the_language_and_a_lost_catalogue_leaves_english(new_player, pseudo_pages):
    player = new_player(base=pseudo_pages.url)
    player.allow_errors("")
    player.page.route("**/*.wasm", lambda route: route.abort())
    player.page.goto(pseudo_pages.url + "?lang=ru")
    expect(player.page.get_by_role("alert")).to_contain_text(pseudo("Check the connection."))
    player.page.unroute("**/*.wasm")
    player.page.route("**/ru.json", lambda route: route.abort())
    expect_language(player.reload(), "en")


def test_a_custom_boards_errors_have_no_english(new_player, pseudo_pages):
    player = new_player(base=pseudo_pages.url, locale="ru").visit()
    page = player.page
    page.click("#level")
    player.press(pseudo("Custom Any"))
    classic = [{"width": "0"}, {"height": ""}, {"mines": "?"}, {"mines": "81"}, {"width": "200", "height": "200"}]
    for game, faults in (("classic", classic), ("xmas", [{"density": "99"}, {"width": "1", "height": "1"}])):
        for fault in faults:
            page.select_option("#custom-dialog [name=game]", game)
            for name, value in fault.items():
                page.fill(f"#custom-dialog [name={name}]", value)
            page.keyboard.press("Enter")
            expect(page.locator("#custom-dialog .problem:visible")).to_have_text(re.compile("^[^A-Za-z]+$"))


@pytest.mark.parametrize("tag", ["en-US@posix", "en_GB"])
def test_an_odd_browser_language_still_has_numbers_and_a_calendar(player, tag):
    player.page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: ['{tag}'] }})")
    expect(player.visit().page.locator("#daily-note")).not_to_be_empty()
    formats = """[surefootHost.formatDay("2026-03-01", '{"month": "long"}'), surefootHost.formatNumber(1.5, 2)]"""
    assert player.page.evaluate(formats) == ["March", "1.50"]


def test_the_element_speaks_the_language_of_its_attribute(player, pseudo_pages):
    markup = f'<script src="{pseudo_pages.url}embed.js"></script><surefoot-game lang="de-AT"></surefoot-game>'
    player.page.goto(pseudo_pages.post(markup))
    frame = player.page.locator("surefoot-game iframe")
    expect(frame).to_have_attribute("title", pseudo("Minesweeper"), timeout=90_000)
    expect(frame.content_frame.locator("html")).to_have_attribute("lang", "de")


def test_the_single_file_has_its_languages(new_player, pseudo_pages):
    file = next(pseudo_pages.root.rglob("surefoot.html"))
    player = new_player(base=file.as_uri()).visit("#lang=de")
    expect_language(player, "de")
    expect(player.page.locator("#level-name")).to_have_text(pseudo("Beginner"))


def test_the_checkout_has_its_languages(new_player):
    def with_russian(route):
        route.fulfill(body=re.sub(r"(?m)^languages = .*", 'languages = ["ru"]', route.fetch().text()))

    with served_checkout() as address:
        player = new_player(base=address)
        answer_cdn(player.page.context)
        player.page.route("**/pyscript.toml", with_russian)
        player.page.route("**/locales/ru.po", lambda route: route.fulfill(body=pseudo_po()))
        expect_language(player.visit("#lang=ru"), "ru")
        expect(player.page.locator("#level-name")).to_have_text(pseudo("Beginner"))
