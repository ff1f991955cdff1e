"""The Hint button's states, on a stage with no page."""

import pytest

from engine.core.minefield import minefield_of
from engine.core.record import MARK, OPEN, Record
from engine.formats.boards.board_text import read_board
from engine.play.study.hints import IDLE, MOVE, WHERE, WHY, Hints
from engine.play.study.proof_frames import ALSO_SAFE, CLUE, GUESS, PROVEN_SAFE
from tests.support.positions import no_guess_board, picture
from tests.support.stage import Page, Played, Still

# Opening the last cell shows 1 1 2 1 1 under the top row, which proves cells 0, 2 and 4 safe.
BOARD, LAST = ".*.*./...../.....", 14
COIN_TOSS = "*./../.."


class Player(Page):
    """Stands in for the message line and the proof's panel too."""

    def __init__(self):
        super().__init__()
        self.said = self.announced = ""
        self.proof, self.marks, self.errors = None, {}, []
        self.hints = Hints(self.stage, self, self, self.errors.append)
        (self.runner,) = self.runners

    def play(self, text=BOARD, *cells, start=None):
        board = read_board(text)
        if start is not None:
            board.start = start
        self.stage.show(Played(self.stage, Record(board)))
        for cell in cells:
            self.stage.act(OPEN, cell)
        return self

    def study(self, text, mines):
        self.stage.show(Still(self.stage, minefield_of(picture(text, mines))))
        return self

    def press(self, times=1):
        for _ in range(times):
            self.hints.press()
        return self.hints.state

    def opened(self):
        return [cell for cell in range(self.stage.field.grid.size) if self.stage.field.is_open(cell)]

    def marked(self, note):
        return sorted(cell for cell in self.marks if self.marks[cell] == note)

    def say(self, text, _kind):
        self.said = text

    def announce(self, text):
        self.announced = text

    def clear(self, _kind):
        self.said = ""

    def explain(self, proof, whole, notes):
        self.proof, self.notes = proof, notes

    def mark(self, notes):
        self.marks = notes

    def close(self):
        self.proof = None


@pytest.fixture
def player():
    return Player().play(BOARD, LAST)


def test_three_presses_show_where_then_why_and_then_move(player):
    before = player.opened()
    assert (player.hints.state, player.stage.scene.assisted) == (IDLE, False)
    assert player.press() == WHERE
    assert player.said.startswith("Look at the") and "row 2" in player.announced
    assert player.in_view in player.marked(CLUE) and not player.proof and player.stage.scene.assisted
    assert player.press() == WHY
    cell = player.proof.cell
    assert cell in (0, 2, 4) and player.opened() == before and player.marks == {}
    assert player.press() == IDLE
    assert player.opened() == [cell, *before]
    assert (player.runner.starts, player.said) == (1, "")


def test_pressing_only_hint_wins_a_no_guess_expert_game():
    player, board = Player(), no_guess_board(0, level="expert")
    player.stage.show(Played(player.stage, Record(board)))
    player.stage.act(OPEN, board.start)
    while not player.stage.field.outcome:
        before = player.opened()
        assert player.press(2) == WHY and not player.notes
        assert player.press() == IDLE and player.opened() != before
    assert (player.stage.field.outcome, player.stage.scene.assisted) == ("won", True)


def test_a_closed_proof_is_shown_again_before_the_move(player):
    before = player.opened()
    player.press(2)
    player.close()
    assert player.press() == WHY
    assert player.proof and player.opened() == before
    assert player.press() == IDLE


def test_a_hint_stays_through_a_flag_and_opens_its_cell_even_so(player):
    player.press(2)
    cell = player.proof.cell
    player.stage.act(MARK, cell)
    assert player.hints.state == WHY
    player.press()
    assert cell in player.opened()


CHANGES = {
    "a cell opens": lambda player: player.stage.act(OPEN, 0),
    "undo": lambda player: player.stage.redraw(),
    "another scene": lambda player: player.play(BOARD, LAST),
    "cancel": lambda player: player.runner.cancelled(),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("slow", [False, True])
def test_a_hint_starts_again_after(player, change, slow):
    player.slow = slow
    player.press(2)
    CHANGES[change](player)
    assert (player.hints.state, player.said, player.runner.busy()) == (IDLE, "", False)
    assert player.press() == WHERE
    assert player.runner.starts == 2


@pytest.mark.parametrize(
    ("presses", "waiting", "then"), [(1, WHERE, WHERE), (2, WHY, WHY), (3, MOVE, IDLE), (5, MOVE, IDLE)]
)
def test_presses_count_while_the_solver_is_at_work(player, presses, waiting, then):
    player.slow, before = True, len(player.opened())
    assert player.press(presses) == waiting
    assert (player.said, player.proof, player.runner.starts) == ("", None, 1)
    player.runner.run()
    assert player.hints.state == then
    assert (bool(player.proof), len(player.opened()) - before) == (then == WHY, waiting == MOVE)


def test_a_failed_search_is_reported_and_forgotten(player):
    player.slow, error = True, MemoryError()
    player.press(2)
    player.runner.fail(error)
    assert (player.hints.state, player.errors) == (IDLE, [error])


def test_with_nothing_open_it_names_a_safe_cell_and_opens_that():
    player = Player().play()
    player.press()
    assert player.said.startswith("Nothing is open yet") and player.marks == {}
    player.press()
    (cell,) = player.marked(PROVEN_SAFE)
    assert player.said.startswith("A safe place to begin") and player.opened() == []
    assert player.press() == IDLE
    assert cell in player.opened() and player.stage.scene.assisted


def test_the_marked_start_is_no_help():
    player = Player().play(start=LAST)
    player.press(3)
    assert LAST in player.opened() and not player.stage.scene.assisted


def test_the_marked_start_comes_before_a_guess():
    player = Player().play(COIN_TOSS, 5)
    player.stage.field.board.start = 1
    player.press(2)
    assert (player.marked(PROVEN_SAFE), player.proof) == ([1], None)
    player.press()
    assert player.stage.field.outcome == "won"


def test_a_guess_is_called_a_guess():
    player = Player().play(COIN_TOSS, 5)
    player.press()
    assert "best guess, with a risk of 50%" in player.said
    player.press()
    assert player.notes == {player.proof.cell: GUESS}


@pytest.mark.parametrize(
    ("text", "mines", "safe"), [("...../11211/00000", 2, [0, 2, 4]), ("......./11...11", 3, [2, 4, 9, 11])]
)
def test_in_a_position_it_goes_through_the_safe_cells_and_starts_again(text, mines, safe):
    player, proven = Player().study(text, mines), []
    assert player.press() == WHERE
    for state in [WHERE] * (len(safe) - 1) + [IDLE]:
        assert player.press() == WHY
        proven.append(player.proof.cell)
        assert player.press() == state
        assert player.marked(ALSO_SAFE) == sorted(proven)
    assert sorted(proven) == safe
    assert player.said.startswith("No other cell is provably safe")
    assert player.press() == WHERE
    assert player.marked(ALSO_SAFE) == []


def test_in_a_position_a_guess_is_never_marked_safe():
    player = Player().study("../11/00", 1)
    player.press(4)
    assert player.notes == {player.proof.cell: GUESS} and player.marks == {}


def test_a_paused_game_goes_on_first(player):
    player.stage.scene.session.pause()
    assert player.press() == WHERE
    assert player.stage.scene.state() == "playing"


@pytest.mark.parametrize("why", ["over", "task", "dealing"])
def test_there_is_no_hint_and_no_mark_of_help(player, why):
    scene = player.stage.scene
    scene.allows_advice, scene.session.dealing = why != "task", why == "dealing"
    if why == "over":
        scene.field.play((0, OPEN, 1))
    assert player.press() == IDLE
    assert not (scene.assisted or player.runner.starts)
    words = {"over": "This game is over.", "task": "There is no help until this is solved.", "dealing": ""}
    assert player.said + player.announced == words[why]
