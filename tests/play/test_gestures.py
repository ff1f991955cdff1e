"""Each test sends what a browser sends, trailing `click` and `contextmenu` included."""

import random

import pytest

from engine.core.board import FLAGGED
from engine.core.record import CHORD, MARK, OPEN, QUESTION
from engine.play.input.gestures import Gestures
from engine.play.storage.settings import Settings
from tests.support.device import Storage, Tab
from tests.support.pictures import game_of

LEFT, MIDDLE, RIGHT = range(3)
MINE, NUMBER, COVERED, OTHER, OFF = 0, 1, 6, 7, -1


class Table:
    """A game, and the gestures that play it."""

    def __init__(self, board="*1..../.....*/*...*."):
        tab = Tab(Storage())
        self.game, self.clock, self.settings = game_of(board), tab.clock, Settings(tab.store)
        self.field = self.game
        self.hand = Gestures(self, self.settings, self.clock)
        self.moves, self.sunken = [], []

    def act(self, action, cell):
        self.moves.append((action, cell))
        self.game.play((0, action, cell))

    def sink(self, cells):
        self.sunken = cells

    def trailing_click(self, cell):
        self.hand.click(cell, self.clock())

    def click(self, cell):
        self.hand.press(LEFT, cell)
        self.hand.release(LEFT, cell)
        self.trailing_click(cell)

    def tap(self, cell):
        self.hand.touch_down(1, cell, 0, 0)
        self.hand.touch_up(1)
        self.trailing_click(cell)

    def hold(self, cell, system):
        self.hand.touch_down(1, cell, 0, 0)
        if system != "android, before our timer":
            self.hand.long_press()
        if system.startswith("android"):
            self.hand.context_menu(cell)
        self.hand.long_press()
        self.clock.ms += 2000
        self.hand.touch_up(1)
        if system == "windows":
            self.hand.context_menu(cell)
        if system == "ios":
            self.trailing_click(cell)


@pytest.fixture
def table():
    return Table()


def test_a_plain_click_acts_only_through_the_cells_own_click(table):
    table.hand.press(LEFT, COVERED)
    assert table.sunken == [COVERED]
    table.hand.release(LEFT, COVERED)
    assert (table.moves, table.sunken) == ([], [])
    table.trailing_click(COVERED)
    assert table.moves == [(OPEN, COVERED)]


@pytest.mark.parametrize("end", [OTHER, OFF])
def test_a_drag_moves_the_target(table, end):
    table.hand.press(LEFT, MINE)
    table.hand.hover(end)
    assert table.sunken == ([] if end == OFF else [end])
    table.hand.release(LEFT, end)
    assert table.moves == [(OPEN, end)]
    table.trailing_click(MINE)  # a script's: the browser sends none to a cell after a drag
    assert table.moves[1:] == [(OPEN, MINE)]


@pytest.mark.parametrize("menu_comes", ["on press", "after release"])
def test_a_right_click_flags_once_on_press(table, menu_comes):
    table.hand.press(RIGHT, MINE)
    assert table.moves == [(MARK, MINE)]
    if menu_comes == "on press":
        table.hand.context_menu(MINE)
    table.clock.ms += 3000
    table.hand.release(RIGHT, OTHER)
    if menu_comes == "after release":
        table.hand.context_menu(OTHER)
    assert table.moves == [(MARK, MINE)]
    table.hand.context_menu(OTHER)  # the menu key
    assert table.moves == [(MARK, MINE), (MARK, OTHER)]


def test_control_click_flags_once_and_never_opens(table):
    for _ in range(2):
        table.hand.press(LEFT, MINE, control=True)
        table.hand.context_menu(MINE)
        table.hand.release(LEFT, MINE)
        table.trailing_click(MINE)
    assert table.moves == [(MARK, MINE)] * 2


@pytest.mark.parametrize("presses", [(LEFT, RIGHT), (RIGHT, LEFT), (MIDDLE,)])
@pytest.mark.parametrize("order", [1, -1])
def test_a_chord_acts_once_on_the_first_release(table, presses, order):
    table.game.play((0, MARK, MINE))
    for button in presses:
        table.hand.press(button, NUMBER)
    assert table.sunken == [2, 6, 7, 8]
    for button in presses[::order]:
        table.hand.release(button, NUMBER)
        assert (table.moves, table.sunken) == ([(CHORD, NUMBER)], [])
        if button != MIDDLE:
            (table.trailing_click if button == LEFT else table.hand.context_menu)(NUMBER)
    assert table.moves == [(CHORD, NUMBER)]


def test_settings_turn_off_the_left_chord_but_not_the_taps(table):
    table.settings.left_chords = False
    table.click(NUMBER)
    table.tap(NUMBER)
    assert table.moves == [(OPEN, NUMBER), (CHORD, NUMBER)]


def test_question_marks(table):
    table.settings.question_marks = True
    table.hold(MINE, "ios")
    table.hand.press(RIGHT, MINE)
    assert table.moves == [(MARK, MINE), (QUESTION, MINE)]


@pytest.mark.parametrize("system", ["ios", "android", "android, before our timer", "windows"])
@pytest.mark.parametrize("flagging", [False, True])
def test_a_long_press_acts_once_and_the_switch_swaps_it_with_a_tap(table, system, flagging):
    table.hand.flagging = flagging
    table.hold(COVERED, system)
    table.tap(OTHER)
    table.hold(NUMBER, system)
    held, tapped = (OPEN, MARK) if flagging else (MARK, OPEN)
    assert table.moves == [(held, COVERED), (tapped, OTHER), (CHORD, NUMBER)]


@pytest.mark.parametrize(
    "interruption",
    [
        lambda hand: hand.touch_move(0, 11),
        lambda hand: hand.touch_down(2, OTHER, 50, 50),
        lambda hand: hand.touch_down(2, OFF, 50, 50),
        lambda hand: hand.touch_up(1, cancelled=True),
        lambda hand: hand.cancel(),
    ],
)
def test_an_interrupted_touch_never_acts(table, interruption):
    table.hand.touch_down(1, COVERED, 0, 0)
    interruption(table.hand)
    table.hand.long_press()
    table.hand.context_menu(COVERED)
    table.hand.touch_up(2)
    table.hand.touch_up(1)
    table.trailing_click(COVERED)
    assert (table.moves, table.sunken) == ([], [])


def test_a_trembling_finger_still_presses(table):
    table.hand.touch_down(1, MINE, 0, 0)
    table.hand.touch_move(6, -6)
    assert table.hand.long_press()


@pytest.mark.parametrize("way", ["click", "tap"])
@pytest.mark.parametrize("marked", [False, True])
def test_in_xmas_two_quick_clicks_dig_once_and_leave_no_mark(way, marked):
    table = Table("P.*/..G")
    if marked:
        table.game.play((0, MARK, 0))
    getattr(table, way)(0)
    assert table.game.flags == (not marked)
    table.clock.ms += 400
    getattr(table, way)(0)
    table.hand.double_click(0)
    assert (table.moves, table.game.flags, table.game.score()) == ([(MARK, 0), (OPEN, 0)], 0, 2)


def test_in_xmas_a_tap_straight_after_a_long_press_unmarks_and_does_not_dig():
    table = Table("P.*/..G")
    table.hold(2, "ios")
    table.tap(2)
    table.hand.double_click(2)
    assert table.moves == [(MARK, 2), (MARK, 2)]


def test_in_xmas_slow_clicks_or_clicks_on_two_cells_only_mark():
    table = Table("P.*/..G")
    table.click(0)
    table.clock.ms += 401
    table.click(0)
    table.click(1)
    assert table.moves == [(MARK, 0), (MARK, 0), (MARK, 1)]


@pytest.mark.parametrize("seed", range(40))
def test_random_input_leaves_nothing_sunken_and_the_counts_right(seed):
    chance, table = random.Random(seed), Table("/".join(["*.......*.", ".........."] * 4))
    hand, game = table.hand, table.game
    for _ in range(300):
        cell, button = chance.randrange(-1, 80), chance.randrange(3)
        on_board = max(cell, 0)
        flagged = {cell for cell, cover in enumerate(game.cover) if cover == FLAGGED}
        made = len(table.moves)
        action, *arguments = chance.choice(
            [
                (hand.press, button, cell),
                (hand.release, button, cell),
                (hand.hover, cell),
                (table.trailing_click, on_board),
                (hand.context_menu, on_board),
                (hand.touch_down, button, cell, 0, 0),
                (hand.touch_move, 0, chance.randrange(20)),
                (hand.touch_up, button, chance.random() < 0.2),
                (hand.long_press,),
                (hand.dig, on_board),
                (hand.cancel,),
            ]
        )
        action(*arguments)
        table.clock.ms += chance.randrange(300)
        assert len(table.moves) - made <= 1
        assert hand.held() or table.sunken == []
        assert not any(game.is_open(cell) for cell in flagged)
        assert game.mines_left() == 8 - game.cover.count(FLAGGED)
        if game.outcome:
            game.seek(game.cursor - 1)


@pytest.mark.parametrize("seed", range(20))
def test_random_buttons_on_and_off_the_board_are_counted_as_the_player_would_count_them(seed):
    chance, table = random.Random(seed), Table("/".join(["*.*."] * 30))
    hand, game = table.hand, table.game
    table.settings.left_chords = False
    table.click(1)
    left, right, double = 1, 0, 0
    for _ in range(60):
        buttons = chance.choice([[LEFT], [RIGHT], [MIDDLE], [LEFT, RIGHT], [RIGHT, LEFT]])
        down, up = (chance.choice([OFF, 1, 1 + 4 * chance.randrange(30)]) for _ in range(2))
        left += buttons == [LEFT]
        right += buttons == [RIGHT] or (buttons[0] == RIGHT and down != OFF and not game.is_open(down))
        double += buttons not in ([LEFT], [RIGHT]) and up != OFF
        for button in buttons:
            hand.press(button, down)
        for button in chance.sample(buttons, len(buttons)):
            hand.release(button, up)
            if button == LEFT and down == up != OFF:
                table.trailing_click(up)
        assert (game.left, game.right, game.double) == (left, right, double)


def test_taps_on_two_neighbours_are_no_double_tap_whatever_the_system_says():
    table = Table("P..../....*")
    table.tap(1)
    table.clock.ms += 250
    table.tap(2)
    table.hand.double_click(2)
    assert table.moves == [(MARK, 1), (MARK, 2)]
