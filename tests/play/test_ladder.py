import json
from itertools import permutations
from pathlib import Path

import pytest

from engine.core.work import finish
from engine.play.learn.ideas import PAIR_KINDS, SAFE, SUPPOSE
from engine.play.learn.lessons import LESSONS
from engine.play.learn.progress import Progress
from engine.play.puzzles import pack
from engine.play.puzzles.attempts import PUZZLES
from engine.play.puzzles.ladder import DAYS_AWAY, LadderSeries, SizeSeries, puzzle_exercise
from engine.play.puzzles.rating import FIRST_RATING
from engine.play.storage.erasing import erase
from tests.support.climbers import FIRST_DAY, Climber, long_history
from tests.support.device import Storage
from tests.support.interpreters import INTERPRETERS, run_script


def shape(position):
    """The same for all of a puzzle's turns."""
    return min(repr(pack.turned(position, turn)) for turn in range(pack.TURNS))


def after(outcomes, **options):
    climber = Climber(**options)
    climber.play(outcomes)
    return climber


def seen_afresh(storage, day=FIRST_DAY):
    climber = Climber(storage, day)
    return climber.series.rating(), repr(climber.position)


@pytest.mark.parametrize(("strength", "spread"), [(3, 1), (5, 1), (8, 1), (4.5, 0.05), (7, 2)])
def test_about_three_in_four_are_solved(strength, spread):
    climber, tries = Climber(), []
    for day in range(20):
        climber.day += 1
        tries += climber.climb(15, strength, spread, str(day))
    assert 0.7 < sum(solved for _size, solved in tries) / len(tries) < 0.8


def test_a_strong_player_reaches_the_hard_sizes_within_ten_even_after_a_slip():
    assert after("+" * 8).size == 9
    assert min(after("+" * slip + "-" + "+" * (8 - slip)).size for slip in range(9)) >= 6


def test_a_player_who_misses_everything_stays_at_the_first_size_and_can_climb_later():
    climber = after("-" * 6)
    assert (climber.series.rating(), climber.size) == (0, 1)
    climber.day += DAYS_AWAY
    climber.play("+" * 25)
    assert climber.size > 1


def test_the_status_tells_what_the_first_try_did():
    climber = after("+")
    assert climber.series.status(0) == "Size 1 of 9. Your rating: 250, up 100."
    assert climber.status() == "Size 2 of 9. Your rating: 250."
    climber.series.miss()
    climber.series.miss()
    climber.series.record(True, 1.0)
    climber.series.miss()  # a wrong answer after starting the solved puzzle again
    assert climber.series.status(1) == "Size 2 of 9. Your rating: 150, down 100."


def test_a_reload_brings_an_untried_puzzle_back_and_cannot_undo_a_miss():
    climber = after("+++")
    assert seen_afresh(climber.storage) == (450, repr(climber.position))
    climber.series.miss()
    assert seen_afresh(climber.storage)[0] == 350


@pytest.mark.parametrize("right", [True, False])
def test_the_address_leads_back_to_a_puzzle_that_was_just_missed_which_counts_no_more(right):
    climber = after("+++")
    task = climber.series.address()["task"]
    climber.series.miss()
    reloaded = Climber(climber.storage, task=task)
    assert (repr(reloaded.position), reloaded.series.is_at_stake(0)) == (repr(climber.position), False)
    reloaded.play("+" if right else "-")
    assert (reloaded.series.rating(), reloaded.series.is_at_stake(1)) == (350, True)
    reloaded.play("+")
    assert repr(Climber(climber.storage, task=task).position) == repr(reloaded.position)


def test_none_repeats_until_its_size_is_used_up_and_then_it_is_turned():
    climber, count = after("+" * 8), pack.count(9)
    first, second = climber.play("+" * count), climber.play("+" * 3)
    assert len({shape(position) for position in first}) == count
    for earlier, later in zip(first, second, strict=False):
        assert shape(earlier) == shape(later) and repr(earlier) != repr(later)


@pytest.mark.parametrize("days", [DAYS_AWAY, 400, -400])
def test_a_missed_puzzle_comes_back_days_later_and_turned(days):
    climber = after("++")
    (missed,) = climber.play("-")
    climber.day += DAYS_AWAY - 1
    assert shape(missed) not in map(shape, climber.play("+++"))
    later = Climber(climber.storage, FIRST_DAY + days)
    assert shape(later.position) == shape(missed) and repr(later.position) != repr(missed)
    assert later.status().endswith("You missed this one before.")
    later.play("+")
    assert shape(missed) not in map(shape, Climber(climber.storage, FIRST_DAY + 800).play("++++"))


def test_missed_puzzles_come_back_among_new_ones_and_again_if_missed_again():
    climber = after("+")
    missed = [shape(position) for position in climber.play("---")]
    back = [shape(position) for position in Climber(climber.storage, FIRST_DAY + 5).play("-++++++")]
    assert [one if one in missed else "" for one in back] == [missed[0], "", "", missed[1], "", "", missed[2]]
    assert missed[0] in map(shape, Climber(climber.storage, FIRST_DAY + 10).play("+++"))


def test_a_missed_puzzle_far_above_the_rating_waits():
    climber = after("+" * 8)
    hardest = shape(climber.play("-" * 5)[0])
    later = Climber(climber.storage, FIRST_DAY + 5)
    assert later.size < 8
    assert hardest in map(shape, later.play("+" * 25))


def test_a_clock_set_back_does_not_change_the_rating():
    climber = after("+++-")
    climber.day -= 1
    climber.play("+-+")
    assert seen_afresh(climber.storage)[0] == after("+++-+-+").series.rating()


@pytest.mark.parametrize(("first", "second", "rating"), [("-", "+", 250), ("+", "-", 450)])
def test_a_puzzle_that_is_open_in_two_tabs_has_one_first_try(first, second, rating):
    one = after("++")
    other = Climber(one.storage)
    one.play(first)
    other.play(second)
    assert one.series.rating() == other.series.rating() == rating
    assert repr(one.position) == repr(other.position)


def test_tabs_that_write_before_they_hear_of_each_other_lose_no_try():
    storage = after("++").storage
    one, other = Climber(storage, seed="a"), Climber(storage, seed="bc")
    storage.slow = True
    one.play("+-")
    other.play("++-")
    storage.answer()
    assert not storage.under("aside:")
    assert len(json.loads(storage.content[PUZZLES + "00000"])["missed"]) == 2
    one.next()
    other.next()
    assert one.series.rating() == other.series.rating() == seen_afresh(storage)[0]


def test_exports_merged_in_any_order_agree_even_in_a_ladder_that_is_open():
    start, exports = Climber(), []
    start.climb(90, 5)
    for strength in (3, 5, 8):
        device = Climber(Storage(start.storage.content), FIRST_DAY + strength)
        device.climb(25, strength, seed=str(strength))
        exports.append(device.tab.export())
    seen = set()
    for order in permutations(exports):
        climber = Climber()
        for export in order + order[:1]:
            climber.tab.take(export)
            climber.next()
        seen.add(seen_afresh(climber.storage))
        assert climber.series.rating() == seen_afresh(climber.storage)[0]
    assert len(seen) == 1


def test_the_climbs_of_two_devices_do_not_add_up():
    one = after("+++", seed="a")
    one.tab.take(after("+++", seed="bc").tab.export())
    assert Climber(one.storage).size == 4


def test_the_ladder_goes_on_while_storage_is_full_and_with_none():
    storage = Storage()
    storage.room = 0
    climber = after("++-", storage=storage)
    storage.room = 10**9
    climber.tab.store.retry()
    embedded = LadderSeries(Progress(None), lambda: 0)
    for right in (True, True, False):
        finish(embedded.exercise())
        embedded.record(right, 1.0)
    assert embedded.rating() == climber.series.rating() == seen_afresh(storage)[0] == 250


def test_erasing_the_history_keeps_the_rating_as_it_keeps_the_lessons():
    climber = after("+++")
    finish(erase(climber.tab.history))
    assert seen_afresh(climber.storage)[0] == 450


@pytest.mark.parametrize(
    "text",
    [
        "{not json",
        '{"version":2,"solved":{"1 1 a":5}}',
        '{"version":1,"solved":[1],"missed":{"x":5,"1 99 a":5,"a 1 a":5,"1 1 a":"5"}}',
    ],
)
def test_a_record_that_cannot_be_read_is_kept_and_the_ladder_goes_on(text):
    storage = Storage({PUZZLES + "00000": text})
    climber = Climber(storage)
    assert climber.series.rating() == FIRST_RATING and text in storage.content.values()
    climber.play("++")
    assert climber.series.rating() == 350


def test_a_try_late_in_a_long_history_writes_one_small_record():
    climber = Climber(Storage(long_history(10_098)))
    climber.play("+")
    assert 0 < climber.storage.written < 3000


def test_a_size_is_gone_through_whole_in_the_order_of_its_seed():
    def boards(series, count):
        for _ in range(count):
            yield finish(series.exercise()).task.position
            series.record(len(series.answers) > 0, 1.0)

    series, count = SizeSeries(2, "a"), pack.count(2)
    assert series.status(0) == "Size 2 of 9."
    shown = list(boards(series, count + 1))
    assert len({shape(position) for position in shown[:count]}) == count
    assert shape(shown[0]) == shape(shown[-1]) and repr(shown[0]) != repr(shown[-1])
    assert series.status(count) == f"Size 2 of 9. Right at the first try: {count} of {count + 1}."
    assert series.address() == {"puzzle": "2", "seed": "a", "task": str(count + 2)}
    assert repr(list(boards(SizeSeries(2, "a", "2"), 2))) == repr(shown[1:3])
    assert repr(list(boards(SizeSeries(2, "b"), 3))) != repr(shown[:3])


@pytest.mark.parametrize("size", pack.SIZES)
def test_every_puzzle_has_an_answer_and_a_lesson(size):
    for index in range(pack.count(size)):
        exercise = finish(puzzle_exercise(pack.puzzle(size, index)))
        assert exercise.task.answers and exercise.idea in LESSONS
        assert exercise.idea in ((SAFE,) if size == 1 else (*PAIR_KINDS, SUPPOSE))


REOPEN = """
import json
from tests.support.climbers import Climber
from tests.support.device import Storage

climber = Climber(Storage(json.loads(open(DATA + "/puzzles-1.json").read())))
opened = climber.series.rating()
climber.day += 10
tries = climber.climb(30, 5)
other = Climber()
other.tab.take(climber.tab.export())
other.next()
print(json.dumps([opened, other.series.rating() == climber.series.rating(), tries, repr(climber.position)]))
"""


def test_the_stored_tries_open_and_the_ladder_goes_on_alike_on_every_interpreter():
    files = [Path(__file__).parent / "fixtures/puzzles-1.json"]
    first, *others = [run_script(interpreter, REOPEN, files) for interpreter in INTERPRETERS]
    assert first[:2] == [575, True]
    assert others == [first, first]
