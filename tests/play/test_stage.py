"""The stage: one scene at a time, whose work and layers end with it."""

import pytest

from engine.core.record import MARK, OPEN, Record
from engine.formats.boards.board_text import read_board
from tests.support.stage import Page, Played

BOARD = "*.*/.../..."
NOTE = ("noted", "")


class Logged(Played):
    """A scene that logs what happens to it."""

    def __init__(self, stage, name, log):
        super().__init__(stage, Record(read_board(BOARD)))
        self.enter, self.arrive, self.leave = (
            lambda event=event: log.append(f"{name} {event}") for event in ("enters", "arrives", "leaves")
        )


@pytest.fixture
def page():
    page = Page()
    page.log = []
    page.scene = lambda name="": Logged(page.stage, name, page.log)
    page.stage.show(page.scene("first"))
    page.log.clear()
    return page


def answer():
    yield 0
    return "done"


def test_a_change_of_scene_goes_in_order(page):
    stage, log = page.stage, page.log
    stage.on_leave(lambda: log.append("work ends"))
    stage.on_scene(lambda scene: log.append(("scene", scene is stage.scene is second)))
    stage.on_change(lambda changed: log.append(("change", changed)))
    stage.show(second := page.scene("second"), lambda: log.append("then"))
    expected = ["work ends", "first leaves", ("scene", True), "second enters", ("change", None), "second arrives"]
    assert log == [*expected, "then"]


@pytest.mark.parametrize("same_scene", [False, True])
def test_all_work_ends_with_its_scene(page, same_scene):
    page.slow, results = True, []
    runners = [page.stage.runner(), page.stage.runner("Thinking.")]
    for runner in runners:
        runner.start(answer(), results.append)
    page.stage.show(page.stage.scene if same_scene else page.scene())
    for runner in runners:
        runner.run()
    assert results == []


def test_work_begun_as_a_scene_enters_goes_on_through_its_moves(page):
    page.slow, results, runner = True, [], page.stage.runner()
    page.stage.on_scene(lambda _scene: runner.start(answer(), results.append))
    page.stage.show(page.scene())
    page.stage.act(MARK, 0)
    page.stage.redraw()
    runner.run()
    assert results == ["done"]


def test_a_late_callback_is_dropped_once_its_scene_has_gone(page):
    heard = []
    callback = page.stage.for_scene(heard.append)
    callback("in time")
    page.stage.show(page.scene())
    callback("too late")
    assert heard == ["in time"]


@pytest.mark.parametrize("same_scene", [False, True])
def test_layers_odds_and_pressed_cells_end_with_their_scene(page, same_scene):
    stage = page.stage
    stage.show_layer("proof", {1: NOTE})
    stage.sink([2])
    stage.faces.odds = [("5", "50")] * 9
    assert (page.cells_with("noted"), page.cells_with("sunken")) == ([1], [2])
    stage.show(stage.scene if same_scene else page.scene())
    assert (page.cells_with("noted"), page.cells_with("sunken"), stage.faces.odds) == ([], [], ())


def test_a_layer_replaces_only_the_one_of_its_name(page):
    page.stage.show_layer("proof", {0: NOTE, 1: NOTE})
    page.stage.show_layer("review", {1: NOTE, 2: NOTE})
    page.stage.show_layer("proof", {3: NOTE})
    assert page.cells_with("noted") == [1, 2, 3]
    page.stage.show_layer("review", {})
    assert page.cells_with("noted") == [3]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_late_scene_never_overtakes_a_newer_one(page, order):
    stage, ready = page.stage, []
    stage.prepare = lambda _scene, then: ready.append(then)
    stage.show(page.scene("older"), lambda: page.log.append("after older"))
    stage.show(newer := page.scene("newer"))
    assert page.log == []
    for index in order:
        ready[index]()
    assert stage.scene is newer
    assert page.log == ["first leaves", "newer enters", "newer arrives"]


def test_a_scene_keeps_its_work_while_the_next_is_prepared(page):
    page.slow, runner = True, page.stage.runner()
    runner.start(answer(), print)
    page.stage.prepare = lambda _scene, _ready: None
    page.stage.show(page.scene())
    assert runner.busy()


def test_a_scene_that_leaves_before_it_is_drawn_never_arrives(page):
    page.slow_drawing = True
    page.stage.show(page.scene("huge"), lambda: page.log.append("after huge"))
    page.stage.show(page.scene("next"))
    page.finish_drawing()
    assert page.log == ["first leaves", "huge enters", "huge leaves", "next enters", "next arrives"]


def test_the_header_waits_for_the_cells(page):
    page.slow_drawing = True
    page.stage.act(OPEN, 0)
    assert page.state == "ready"
    page.finish_drawing()
    assert (page.state, page.cells_with("boom")) == ("lost", [0])
    page.stage.show(page.scene())
    assert page.state is None


def test_listeners_can_tell_a_move_from_another_change(page):
    heard = []
    page.stage.on_change(heard.append)
    page.stage.act(MARK, 2)
    page.stage.redraw([2])
    page.stage.refresh()
    assert heard == [[2], None]


def test_an_intercepted_move_does_not_reach_the_scene(page):
    page.stage.intercept = lambda _action, cell: cell == 0
    page.stage.act(MARK, 0)
    page.stage.act(MARK, 2)
    assert page.cells_with("mark") == [2]


def test_peek_follows_the_scene(page):
    page.stage.scene.peek = True
    page.stage.refresh()
    assert page.cells_with("mine") == [0, 2]
    page.stage.show(page.scene())
    assert page.cells_with("mine") == []


def test_a_flag_dims_the_numbers_that_it_finishes(page):
    page.settings.dim_numbers = True
    page.stage.show(Played(page.stage, Record(read_board("*.../..../..../.*.*"))))
    page.stage.act(OPEN, 3)
    assert page.cells_with("done") == []
    page.stage.act(OPEN, 4)
    page.stage.act(MARK, 0)
    assert page.cells_with("done") == [1]


def test_cells_sink_only_while_the_game_goes_on(page):
    page.stage.sink([1])
    page.stage.sink([3, 4])
    assert (page.cells_with("sunken"), page.pressing) == ([3, 4], True)
    page.stage.act(OPEN, 0)
    page.stage.sink([5])
    assert (page.cells_with("sunken"), page.pressing) == ([], False)
