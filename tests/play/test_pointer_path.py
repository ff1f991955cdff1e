import random

import pytest

from engine.core.work import finish
from engine.formats.links.link import write_link
from engine.play.session.pointer_path import MOST_POINTS, extend_track, restore_track, track_text
from engine.play.study.playback import Playback
from tests.support.interpreters import run_script
from tests.support.replays import careless_win

POINTS = "00100508" + "0?X11o0o"
STORED = "2 AwiwiAAHzYwHWBfA"


@pytest.mark.parametrize("interpreter", ["cpython", "micropython"])
def test_points_are_unpacked_and_stored(interpreter):
    script = f"""
        import json
        from engine.core.record import Record
        from engine.core.work import finish
        from engine.play.session.pointer_path import extend_track, restore_track, track_text
        played, stored = Record(None), Record(None)
        extend_track(played, {POINTS!r})
        text = finish(track_text(played.track))
        finish(restore_track(stored, text))
        print(json.dumps([text, list(stored.track.events), stored.track.events[-1]]))
    """
    last = [15 * 4096 + 40 * 64 + 1, "mv", 127, 63]
    assert run_script(interpreter, script) == [STORED, [[64, "mv", 5, 8], last], last]


def written(points):
    """As the script writes them."""
    numbers = [time << 24 | x << 12 | y for time, x, y in points]
    return "".join(chr(48 + (number >> shift) % 64) for number in numbers for shift in range(42, -1, -6))


def stored_and_read(points):
    played, read = careless_win(), careless_win()
    extend_track(played, written(points))
    text = finish(track_text(played.track))
    finish(restore_track(read, text))
    assert [(time, x, y) for time, _name, x, y in read.track.events] == points
    return text


@pytest.mark.parametrize("count", [1, 99, 100, 101, MOST_POINTS])
def test_any_points_come_back_exactly(count):
    chance = random.Random(count)
    stored_and_read([tuple(chance.randrange(64**digits) for digits in (4, 2, 2)) for _ in range(count)])
    stored_and_read([(64**4 - 1, 4095, 4095) if number % 2 else (0, 0, 0) for number in range(count)])


def test_a_smooth_path_takes_under_two_characters_a_point():
    points = [
        (number * 50 // 3, abs(number * 3 % 900 - 450), abs(number * 7 // 5 % 500 - 250)) for number in range(3000)
    ]
    assert len(stored_and_read(points)) < 2 * len(points)


def test_a_track_of_version_1_is_read():
    record = careless_win()
    finish(restore_track(record, "1 " + POINTS))
    assert list(record.track.events) == [(64, "mv", 5, 8), (64001, "mv", 127, 63)]


def test_a_track_is_bounded_and_stays_out_of_links():
    record = careless_win()
    for _ in range(3):
        extend_track(record, POINTS * (MOST_POINTS // 5 + 1))
    assert len(record.track.events) == MOST_POINTS
    assert write_link(record) == write_link(careless_win())


@pytest.mark.parametrize(
    "text", ["", "1 ", "1 " + POINTS[:-1], "2 ", STORED[:-1], STORED[:-4], "2 SSQ=", "3" + STORED[1:], POINTS]
)
def test_a_replay_does_without_a_track_that_cannot_be_read(text):
    record = careless_win()
    finish(restore_track(record, text))
    assert record.track is None


def test_the_pointer_rests_on_moves_that_the_track_does_not_tell_of():
    record = careless_win()
    extend_track(record, POINTS[:8])
    playback = Playback(record)
    finish(playback.prepare())
    playback.go_to_time(100)
    assert playback.pointer() == (5 / 16, 8 / 16)
    playback.go_to_time(7000)
    assert [int(at) for at in playback.pointer()] == [0, 2]
