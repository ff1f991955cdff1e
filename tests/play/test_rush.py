import json
from pathlib import Path

from engine.core.work import finish
from engine.play.puzzles import pack
from engine.play.puzzles.rush import DEAF_MS, LEFT, OUT_OF_TIME, OUT_OF_TRIES, RECORD, RUN_MS, MissedSeries, Rush
from tests.support.device import Storage, Tab


def rush_in(tab, seed="a", known=False):
    return Rush(tab.store, tab.clock, seed, known)


def show(rush):
    exercise = finish(rush.exercise())
    rush.show(exercise)
    return exercise


def wrong_cell(task):
    return next(cell for cell in range(task.field.grid.size) if not (task.field.is_open(cell) or cell in task.answers))


def play(rush, tab, marks):
    """Answer a puzzle a second, rightly for each + and wrongly for each -. Return their positions."""
    positions = []
    for mark in marks:
        task = show(rush).task
        tab.clock.ms += 1000
        assert rush.takes_answer()
        assert rush.answer(min(task.answers) if mark == "+" else wrong_cell(task)) == (mark == "+")
        positions.append(task.position)
    return positions


def size_of(position):
    views = {repr(pack.turned(position, turn)) for turn in range(pack.TURNS)}
    return next(s for s in pack.SIZES for i in range(pack.count(s)) if repr(pack.puzzle(s, i)) in views)


def test_the_clock_starts_with_the_first_puzzle_and_ends_the_run():
    tab = Tab(Storage())
    rush = rush_in(tab)
    tab.clock.ms += 2 * RUN_MS
    assert (rush.left_ms(), rush.takes_answer()) == (RUN_MS, False)
    last = show(rush)
    tab.clock.ms += RUN_MS - 1
    assert (rush.left_ms(), rush.takes_answer()) == (1, True)
    tab.clock.ms += 1
    assert not rush.takes_answer()  # even if no timer has fired, as in a hidden tab
    assert (rush.left_ms(), rush.ending, rush.mistakes, rush.missed) == (0, OUT_OF_TIME, 0, [last])


def test_a_clock_that_is_put_back_gives_no_time():
    tab = Tab(Storage())
    rush = rush_in(tab)
    play(rush, tab, "+")
    tab.clock.ms -= 3_600_000
    assert rush.left_ms() == RUN_MS - 1000
    tab.clock.ms += 1000
    assert rush.left_ms() == RUN_MS - 2000


def test_a_double_click_answers_only_one_puzzle():
    tab = Tab(Storage())
    rush = rush_in(tab)
    play(rush, tab, "+")
    assert not rush.takes_answer()
    show(rush)
    tab.clock.ms += DEAF_MS - 1
    assert not rush.takes_answer()
    tab.clock.ms += 1
    assert rush.takes_answer()


def test_sizes_rise_to_the_largest_and_none_repeats():
    tab = Tab(Storage())
    positions = play(rush_in(tab), tab, "+" * 28)
    assert [size_of(position) for position in positions] == sorted([*pack.SIZES] * 3) + [9]
    assert len(set(map(repr, positions))) == 28


def test_the_third_mistake_ends_it_and_the_missed_come_again_unmarked():
    tab = Tab(Storage())
    rush = rush_in(tab)
    positions = play(rush, tab, "-+-+-")
    tab.clock.ms += RUN_MS
    rush.leave()
    assert (rush.ending, rush.tally()) == (OUT_OF_TRIES, "Solved: 2. Mistakes: 3 of 3.")
    series = MissedSeries(rush.missed, {})
    for position, missed in zip(positions[::2], rush.missed, strict=True):
        missed.task.mistakes = 1
        exercise = finish(series.exercise())
        assert (repr(exercise.task.position), exercise.task.mistakes) == (repr(position), 0)
        assert exercise.framed == [wrong_cell(exercise.task)]
        series.record(True, 1)
    assert series.is_over()


def test_a_seed_fixes_the_order_and_a_known_one_sets_no_best():
    tab = Tab(Storage())
    runs = [("a", "++++"), ("a", "-+-+"), ("b", "++++")]
    first, same, other = [repr(play(rush_in(tab, seed, True), tab, marks)) for seed, marks in runs]
    assert first == same != other
    assert tab.store.keys("") == []


def test_the_best_is_stored_at_each_answer_and_nothing_else_is():
    storage = Storage()
    tab = Tab(storage)
    rush = rush_in(tab)
    play(rush, tab, "++-")
    assert (rush_in(Tab(storage)).best_words(), tab.store.keys("")) == ("Your best: 2.", [RECORD])
    rush.leave()
    assert (rush.ending, rush.best_words()) == (LEFT, "That is your best yet.")
    equal = rush_in(tab)
    play(equal, tab, "++")
    assert equal.best_words() == "Your best: 2."


def test_two_tabs_and_an_import_keep_the_greater_best():
    storage = Storage()
    one, other, elsewhere = Tab(storage), Tab(storage), Tab(Storage())
    low, high = rush_in(one), rush_in(other)
    play(high, other, "+++")
    play(low, one, "++")
    assert (low.best(), low.is_new_best(), high.is_new_best()) == (3, False, True)
    play(rush_in(elsewhere), elsewhere, "+")
    lesser = elsewhere.export()
    elsewhere.take(one.export())
    one.take(lesser)
    assert rush_in(elsewhere).best() == rush_in(one).best() == 3


def test_a_best_of_version_1_opens():
    stored = json.loads((Path(__file__).parent / "fixtures/rush-1.json").read_text())
    assert rush_in(Tab(Storage(stored))).best() == 14


def test_an_embed_has_no_best():
    tab = Tab(Storage())
    rush = Rush(None, tab.clock, "a")
    play(rush, tab, "+")
    assert (rush.score, rush.best_words(), rush.is_new_best()) == (1, "", False)
