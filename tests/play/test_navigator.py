"""Which game is on the board, which waits, and what the address says."""

import random
from urllib.parse import parse_qsl, urlencode

import pytest

from engine.core.deal import deal_random
from engine.core.errors import InputError
from engine.core.record import MARK, OPEN
from engine.core.work import finish
from engine.formats.boards.board_text import read_board
from engine.play.navigator import Navigator
from engine.play.session.session import daily_session, given_session
from engine.play.storage.archive import MOST_GIVEN_UP
from engine.play.storage.settings import Settings
from engine.play.storage.stamps import Stamps
from tests.support.device import Storage, Tab
from tests.support.pictures import game_of

BOARD = "*..../...../...**/*.*.."


class Page:
    """A browser and a screen, with no elements in it."""

    def __init__(self, address="", storage=None, holders=None):
        self.address = dict(parse_qsl(address, keep_blank_values=True))
        self.storage = storage or Storage()
        self.tab = Tab(self.storage, holders)
        self.upright = False
        self.history = []
        self.shown, self.errors, self.requests = None, [], []
        self.navigator = Navigator(self, self.tab.saves, Settings(self.tab.store), self.tab.clock)
        self.navigator.start(self)
        finish(self.tab.saves.follow_results())
        self.tab.locks.answer()

    def parameters(self):
        return list(self.address.items())

    def rewrite_address(self, dropped, added, push=False):
        if push:
            self.history.append(urlencode(self.address))
        self.address = {name: value for name, value in self.address.items() if name not in dropped} | added

    def is_upright(self):
        return self.upright

    def new_seed(self):
        return self.storage.stamp()

    def show_game(self, session):
        self.shown = session

    def show_error(self, error):
        self.errors.append(str(error))

    def open_request(self, request):
        self.requests.append(request)

    def record_results(self):
        self.tab.archive()

    def play(self, action=OPEN, cell=0):
        session = self.shown
        if session.needs_deal(action, cell):
            session.deal(deal_random(session.game.board, cell, session.setup.first, session.seed), cell)
        session.resume()
        self.tab.clock.ms += 100
        if session.play(action, cell):
            self.navigator.moved()
        self.navigator.save_game(bool(session.game.outcome))
        return self

    def flag(self):
        """Mark a mine, or take its mark off."""
        return self.play(MARK, self.shown.game.layout.rfind(b"\1"))

    def open_daily(self, today):
        board = read_board("*...*/...*./S..../....*")
        self.navigator.open(daily_session(board, self.address["daily"] or today, False, self.tab.clock))
        return self

    def visit(self, address=None):
        self.shown = None
        return self.navigator.visit(address)

    def type_address(self, address):
        self.address = dict(parse_qsl(address, keep_blank_values=True))
        return self.navigator.follow_address()

    def reload(self):
        return Page(urlencode(self.address), self.storage)

    def picture(self):
        return repr(self.shown.game)

    def results(self):
        return len(self.tab.rows())


def test_a_reload_finds_the_game_that_the_address_names():
    page = Page("level=expert").play()
    assert page.reload().picture() == page.picture()
    assert not Page("level=mini", page.storage).shown.game.started
    assert Page("", page.storage).picture() == page.picture()


def test_each_address_resumes_its_own_game_and_an_embed_touches_none():
    storage, own, fixed = Storage(), "level=expert", "board=" + BOARD
    pictures = [Page(address, storage).play(OPEN, 1).picture() for address in (own, fixed)]
    embed = Page("embed&" + own, storage)
    assert embed.shown.state() == "ready"
    embed.play().navigator.new_game()
    assert [Page(address, storage).picture() for address in (own, fixed, "")] == [*pictures, pictures[0]]


@pytest.mark.parametrize(("address", "way_out"), [("board=" + BOARD, "back"), ("level=expert", "new_game")])
def test_a_reload_after_a_visit_to_the_editor_finds_the_game_that_waited(address, way_out):
    page = Page(address).play(OPEN, 1)
    before = page.picture()
    page.visit({"editor": "board"})
    getattr(page.navigator, way_out)()
    assert page.reload().picture() == before


@pytest.mark.parametrize("embed", ["", "&embed"])
@pytest.mark.parametrize("replace", ["new_game", "repeat", "choose"])
def test_undo_brings_back_a_game_that_was_replaced(replace, embed):
    page = Page("level=expert" + embed).play()
    before, address = page.picture(), dict(page.address)
    for _ in range(2):
        getattr(page.navigator, replace)(*[{"level": "mini"}] * (replace == "choose"))
    assert not page.shown.game.started
    assert page.results() == (0 if embed else 1)
    page.navigator.restore()
    assert (page.picture(), page.address, page.shown.state()) == (before, address, "playing")
    assert (page.shown.game.record.assisted, page.results(), page.navigator.can_restore()) == (False, 0, False)


@pytest.mark.parametrize("reload", [False, True])
@pytest.mark.parametrize("tap", [False, True])
@pytest.mark.parametrize("older_game", [False, True])
def test_undo_reaches_a_replaced_game_after_a_tap_or_a_reload_and_past_an_older_game(reload, tap, older_game):
    page = Page("level=intermediate")
    if older_game:
        page.play().navigator.go({"level": "expert"})
    before = page.play().picture()
    page.navigator.choose({"level": "intermediate"})
    if tap:
        page.play()
    if reload:
        page = page.reload()
    elif tap:
        assert not page.navigator.can_restore(), "Undo takes back the tap first"
        page.shown.undo()
        page.navigator.moved()
        page.navigator.save_game()
    assert page.navigator.can_restore()
    page.navigator.restore()
    assert (page.picture(), page.shown.game.record.assisted, page.results()) == (before, False, 0)
    assert page.reload().picture() == before
    assert all(save.session.game.started for save in page.tab.saves.in_progress())


def test_the_last_few_abandoned_games_can_be_finished_and_then_lose_their_result():
    page, pictures = Page("level=expert"), []
    for _ in range(MOST_GIVEN_UP + 1):
        pictures.insert(0, page.play().flag().picture())
        page.navigator.new_game()
    page = page.play().flag().reload()
    assert not page.navigator.can_restore()
    saves = list(page.tab.saves.given_up())
    assert [repr(save.session.game) for save in saves] == pictures[:-1]
    page.navigator.resume(saves[-1])
    assert page.reload().picture() == pictures[-2]
    page.tab.win(saves[-1])
    assert sorted((row["outcome"], row["assisted"]) for row in page.tab.rows()) == [
        *[("abandoned", 0)] * MOST_GIVEN_UP,
        ("won", 0),
    ]


@pytest.mark.parametrize("by_undo", [False, True])
def test_a_game_whose_board_was_played_again_comes_back_assisted(by_undo):
    page = Page("level=expert").play()
    page.navigator.repeat()
    page = page.play(OPEN, 1).reload()
    if by_undo:
        page.navigator.restore()
    else:
        page.navigator.resume(next(page.tab.saves.given_up()))
    game = page.reload().shown.game
    assert (game.record.moves[0][2], game.record.assisted) == (0, True)


def two_tabs():
    """The first has a game under way, paused, and the second has opened the same address."""
    holders = {}
    one = Page("level=expert", holders=holders).play()
    one.shown.pause()
    one.navigator.save_game()
    return one, Page("level=expert", one.storage, holders)


@pytest.mark.parametrize(
    "action",
    [
        lambda page: page.navigator.new_game(),
        lambda page: page.navigator.choose({"level": "expert"}),
        lambda page: page.navigator.repeat(),
        lambda page: (page.navigator.new_game(), page.navigator.restore()),
        lambda page: page.shown.resume(),
        lambda page: page.shown.assist(),
        lambda page: page.play(OPEN, 0),  # which is open already
        lambda page: page.navigator.resume(next(page.tab.saves.in_progress())),
    ],
)
def test_a_tab_leaves_alone_a_game_that_another_is_playing(action):
    one, two = two_tabs()
    stored = {key: one.storage.read(key) for key in one.storage.keys("game:")}
    assert (one.navigator.would_abandon(), two.navigator.would_abandon()) == (True, False)
    action(two)
    two.tab.locks.answer()
    two.navigator.save_game()  # as the clock does
    assert stored.items() <= one.storage.content.items()
    one.flag()
    assert (one.shown.game.record.assisted, one.results(), len(one.tab.saves.heads())) == (False, 0, 1)


def test_a_move_takes_a_game_over_from_another_tab():
    one, two = two_tabs()
    two.flag()
    one.navigator.new_game()
    assert (two.flag().shown.game.record.assisted, two.results()) == (False, 0)
    two.navigator.new_game()
    assert two.results() == 1


def test_new_game_abandons_a_saved_game_that_no_other_tab_is_playing():
    holders = {}
    one = Page("level=expert", holders=holders).play()
    one.navigator.go({"level": "mini"})
    two = Page("level=expert", one.storage, holders)
    two.navigator.new_game()
    assert two.results() == 1


def test_with_the_clock_set_back_the_game_played_last_is_resumed_and_results_keep_their_order():
    storage = Storage()
    storage.stamps = 5000
    page = Page("level=expert", storage).play()
    page.tab.lose(page.navigator.current.save)
    for level in ("expert", "intermediate"):
        storage.stamps -= 1000
        page = Page("level=" + level, storage).play()
    assert Page("", storage).picture() == page.picture()
    page.tab.win(page.navigator.current.save)
    assert [row["outcome"] for row in page.tab.rows()] == ["lost", "won"]


def test_a_stamp_carries_and_passes_over_names_that_are_no_stamps():
    stamps = Stamps(lambda: "000000001tabs")
    stamps.follow(["0000000zzelse", "zzzzzzzzz", "my game 1", "x"])
    assert [stamps.make(), stamps.make()] == ["000000100tabs", "000000101tabs"]


def test_a_daily_puzzle_has_its_date_in_the_address_only_while_it_is_under_way():
    page = Page("daily=").open_daily("2026-12-25")
    assert page.address == {"daily": ""}
    page.play(OPEN, 10).navigator.day_changed()
    assert len(page.requests) == 1
    assert page.reload().open_daily("2026-12-26").picture() == page.picture()
    assert page.play(OPEN, 0).address == {"daily": ""}


@pytest.mark.parametrize(("date", "requests"), [("", 2), ("2026-12-25", 1)])
def test_at_midnight_an_untouched_daily_puzzle_gives_way_unless_its_date_was_asked_for(date, requests):
    page = Page("daily=" + date).open_daily("2026-12-25")
    page.navigator.day_changed()
    assert len(page.requests) == requests


def test_a_daily_puzzle_is_repeated_only_once_its_first_try_is_over():
    page = Page("daily=").open_daily("2026-12-25").play(OPEN, 10)
    first = page.shown
    assert (page.navigator.repeat(), page.shown) == (False, first)
    assert page.play(OPEN, 0).navigator.repeat()
    assert page.play(OPEN, 10).shown.game.record.assisted
    assert page.navigator.repeat()


def test_a_game_waits_behind_a_visitor_and_the_address_leads_back_to_it():
    page = Page("level=expert&ref=post").play()
    game = page.shown
    page.visit({"learn": "mines"})
    assert (game.state(), page.address) == ("paused", {"ref": "post", "learn": "mines"})
    page.navigator.practise(given_session(game_of(BOARD).board, page.tab.clock))
    assert page.address["board"] == BOARD
    page.visit()
    assert page.address == {"ref": "post", "level": "expert"}
    page.navigator.back()
    assert page.shown is game


def test_a_game_that_waits_behind_practice_is_listed_after_a_reload():
    page = Page("level=expert").play()
    own = page.picture()
    page.navigator.practise(given_session(game_of(BOARD).board, page.tab.clock))
    practice = page.play(OPEN, 1).picture()
    page = page.reload()
    assert page.picture() == practice
    saves = list(page.tab.saves.in_progress())
    assert [repr(save.session.game) for save in saves] == [practice, own]
    page.navigator.resume(saves[1])
    assert (page.picture(), page.address) == (own, {"level": "expert"})
    assert page.reload().picture() == own


def test_a_visitor_keeps_the_address_that_opened_it():
    page = Page("link=abc")
    assert [(request.name, request.text) for request in page.requests] == [("link", "abc")]
    assert page.visit() == page.address == {"link": "abc"}
    page.navigator.back()
    assert (page.address, page.shown.setup.level) == ({}, "beginner")


def test_a_request_ends_when_the_player_moves_on():
    page = Page("link=abc")
    assert page.type_address("level=mini")
    assert not page.requests[0].is_current()
    page.requests[0].refuse(InputError("Too late."))
    assert (page.errors, page.shown.setup.level) == ([], "mini")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("level=easy", 'level "easy"'),
        ("board=*2/..", 'board "*2/..": The 2'),
        ("theme=pink", 'theme "pink"'),
        ("accent=red", 'accent "red"'),
        ("view=naked", 'view "naked"'),
        ("task=safe", "task needs a board"),
        ("prompt=" + "x" * 301, "longer than 300"),
    ],
)
def test_a_mistake_gets_its_cause_and_a_default_game_that_outlasts_a_reload(address, cause):
    page = Page("ref=post&" + address)
    assert cause in page.errors[0]
    assert page.play().address == {"ref": "post"}
    again = page.reload()
    assert (again.picture(), again.shown.state()) == (page.picture(), "paused")


def test_only_an_untouched_board_turns_with_the_screen():
    page = Page("level=expert")
    page.upright = True
    page.navigator.fit_screen()
    assert page.shown.game.grid.width == 16
    page.play(MARK, 3).upright = False
    page.navigator.fit_screen()
    assert page.shown.game.grid.width == 16


def test_an_embed_stores_nothing():
    page = Page("embed&level=expert").play()
    page.navigator.choose({"level": "mini"})
    assert page.play().storage.content == {}


@pytest.mark.parametrize("seed", range(20))
def test_whatever_the_player_does_a_reload_finds_the_game_on_the_board(seed):
    choose, page = random.Random(seed).choice, Page("level=expert")
    for _ in range(25):
        navigator = page.navigator
        choose(
            [
                navigator.new_game,
                navigator.repeat,
                navigator.back,
                page.visit,
                lambda navigator=navigator: navigator.can_restore() and navigator.restore(),
                lambda navigator=navigator: navigator.choose({"level": choose(["expert", "intermediate"])}),
                lambda navigator=navigator: navigator.practise(given_session(game_of(BOARD).board, page.tab.clock)),
            ]
        )()
        if page.shown and choose([True, False]):
            page.play(OPEN, 1)
            if page.shown.under_way():
                assert page.reload().picture() == page.picture()


def test_an_error_that_names_its_parameter_is_not_made_to_name_it_twice():
    page = Page("learn=2-2")
    page.requests[0].refuse(InputError('learn "2-2" is not a lesson.', "learn"))
    assert page.errors == ['learn "2-2" is not a lesson.']
