from html.parser import HTMLParser

import pytest

from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.minefield import minefield_of
from engine.core.record import OPEN, Record
from engine.core.work import finish
from engine.formats.boards.board_text import read_board
from engine.formats.boards.mine import read_position
from engine.formats.links.link import read_link
from engine.play.address import Address
from engine.play.faces import Faces
from engine.play.scene import Blank, Scene
from engine.play.session.options import read_setup
from engine.play.session.session import daily_session, dealt_session
from engine.play.study.picture import describe
from engine.play.study.sharing import Home, fragment_of, offers_of, parameters_of, pictured, snippets

BASE = "https://example.org/game/"
AS_SET = "A Minesweeper board of 3 by 2, with 2 mines. Row 1: covered (3 cells). Row 2: 1; 2; 1."


@pytest.mark.parametrize(
    "page",
    ["file:///game.html", "http://localhost:8000/", "http://127.0.0.2/", "http://[::1]:80/", "http://a.localhost/"],
)
def test_a_page_on_this_computer_shares_the_base_url_or_warns(page):
    assert Home(page, "", False).private
    home = Home(page, BASE, False)
    assert (home.page, home.private) == (BASE, False)


@pytest.mark.parametrize("host", ["mirror.example", "127.example.org", "localhost.example"])
def test_a_public_page_shares_its_own_address(host):
    home = Home(f"https://{host}/a/index.html", BASE, False)
    assert (home.page, home.private) == (f"https://{host}/a/", False)


def test_a_single_file_on_the_web_shares_itself_and_has_no_script():
    home = Home("https://example.org/mines.html", "", True)
    assert (home.page, home.has_script) == ("https://example.org/mines.html", False)


class Playing(Scene):
    """A game on the board `S.*.`, whose clock reads `time_ms` from its second move on."""

    def __init__(self, cells, time_ms=41_200, assisted=False, daily=""):
        given, times = read_board("S.*."), [0]
        if daily:
            self.session = daily_session(given, daily, False, lambda: times[0])
        else:
            self.session = dealt_session(read_setup({"width": "4", "height": "1", "mines": "1"}), "", lambda: times[0])
            if cells:
                self.session.deal(given.layout, cells[0])
        self.field = self.session.game
        self.field.record.assisted = assisted
        for cell in cells:
            self.session.play(OPEN, cell)
            times[0] = time_ms

    def content(self):
        return self.field.record


@pytest.mark.parametrize(
    ("scene", "kinds"),
    [
        (Playing([]), "level"),
        (Playing([0]), "level board! position replay!"),
        (Playing([0], assisted=True), "board level replay position"),
        (Playing([0, 3]), "challenge board level replay position"),
        (Playing([0, 3], assisted=True), "board level replay position"),
        (Playing([0, 3], time_ms=0), "board level replay position"),
        (Playing([0, 2]), "board level replay position"),
        (Playing([], daily="2026-01-01"), "daily board!"),
        (Playing([0, 3], daily="2026-01-01"), "challenge daily board replay position"),
    ],
)
def test_the_first_offer_fits_the_game_and_gives_no_mines_away(scene, kinds):
    assert " ".join(offer.kind + "!" * offer.reveals for offer in offers_of(scene)) == kinds


@pytest.mark.parametrize(("time_ms", "beat"), [(41_200, "41.2"), (40_000, "40"), (7, "0.007"), (100_050, "100.05")])
def test_a_challenge_is_the_board_with_its_start_and_the_time(time_ms, beat):
    offer = offers_of(Playing([3, 0], time_ms))[0]
    link, time = fragment_of(finish(parameters_of(offer.content, offer.extra))).split("&")
    record = read_link(link.removeprefix("link="))
    assert (record.board.layout, record.board.start, record.moves, time) == (b"\0\0\1\0", 3, [], f"beat={beat}")


def test_a_win_with_flags_set_for_the_player_is_no_challenge():
    scene = Playing([0, 3])
    scene.field.record.auto_flagged = True
    assert offers_of(scene)[0].kind == "board"


def test_a_place_with_no_board_is_shared_by_its_address():
    scene = Blank()
    scene.address = {"learn": ""}
    (offer,) = offers_of(scene)
    assert fragment_of(finish(parameters_of(offer.content, offer.extra))) == "learn="


def test_snippets_escape_their_values():
    folder = "https://example.org/\"><b a='&amp;/"
    setup, prompt = read_setup({"width": "5", "height": "4", "mines": "2-3"}), '"><i> &amp; 100% é'
    parameters = finish(parameters_of(setup, {"prompt": prompt}))
    iframe, element = snippets(setup, parameters, Home(folder, "", False))
    escaped = "height=4&mines=2-3&prompt=%22%3E%3Ci%3E+%26amp%3B+100%25+%C3%A9&width=5"
    assert fragment_of(parameters) == escaped
    tags = {}
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.update({tag: dict(attributes)})
    parser.feed(iframe + element)
    assert list(tags) == ["iframe", "script", "surefoot-game"]
    assert tags["iframe"]["src"] == f"{folder}#embed&{escaped}"
    assert tags["script"]["src"] == folder + "embed.js"
    assert tags["surefoot-game"] == {"width": "5", "height": "4", "mines": "2-3", "prompt": prompt}


@pytest.mark.parametrize(
    ("content", "extra", "cause"),
    [
        (Record(read_board("*./..")), {"task": "safe"}, "no answer"),
        (Record(read_board("F.F/121")), {"task": "mines"}, "no answer"),
        (read_position("2x2x1/HH/11"), {"task": "all-safe"}, "no answer"),
        (read_position("3x2x2/HHH/181"), {}, "row 2, column 2"),
    ],
)
def test_a_link_that_would_not_open_is_not_made(content, extra, cause):
    with pytest.raises(InputError, match=cause):
        finish(parameters_of(content, extra))


def test_the_picture_of_a_drawn_task_or_position_has_no_mines():
    record = Record(read_board("*.*/121"))
    editor = Faces(Game(record))
    editor.peek, editor.layers = True, {"verdict": {0: ("stuck", "stuck")}}
    assert finish(describe(pictured(record, {"task": "safe"}, editor))) == AS_SET
    assert finish(describe(pictured(editor.field.position(), {}, editor))) == AS_SET
    assert pictured(record, {}, editor) is editor


def test_the_picture_of_a_position_keeps_its_odds_unless_it_is_a_task():
    position = read_position("3x2x2/HHH/121")
    on_show = Faces(minefield_of(position))
    on_show.odds = [("1", "100"), ("0", "0"), ("1", "100"), None, None, None]
    assert pictured(position, {}, on_show) is on_show
    assert finish(describe(pictured(position, {"task": "mines"}, on_show))) == AS_SET


def test_the_picture_of_a_lost_games_position_has_no_mines():
    game = Game(Record(read_board("*.*/121")))
    game.play((0, OPEN, 0))
    assert finish(describe(pictured(game.position(), {}, Faces(game)))) == AS_SET


def test_an_embed_cannot_open_the_readers_drafts():
    assert Address([("editor", "bot")]).error is None
    for embed in (("embed", ""), ("view", "bare")):
        assert "full page" in str(Address([("editor", "bot"), embed]).error)
