import json

import pytest

from engine.core.record import MARK, OPEN
from engine.core.work import finish
from engine.formats.boards.board_text import read_board
from engine.play.learn.ideas import IDEAS
from engine.play.learn.mistakes import MOST_GAMES, most_missed, recent_mistakes
from engine.play.learn.path import next_stop, path_of, stop_after
from engine.play.learn.progress import DONE, STREAK, Progress
from engine.play.learn.series import DrillSeries, LessonSeries, MistakeSeries
from engine.play.session.session import given_session
from engine.play.storage.documents import merged_progress
from engine.play.storage.erasing import erase
from engine.play.storage.saves import Save
from tests.support.device import Storage, Tab, result

# For each lesson, the answers that its examples' words point to.
TAUGHT = {
    "mines": [[(2, 3)], [(2, 1), (2, 2), (2, 3)]],
    "safe": [[(3, 3)]],
    "chord": [[(0, 4)]],
    "1-1": [[(1, 2)]],
    "1-2": [[(1, 1)]],
    "1-2-1": [[(1, 0), (1, 2), (1, 4)]],
    "1-2-2-1": [[(1, 1), (1, 2), (1, 5), (1, 6)]],
    "reduce": [[(1, 0), (1, 2), (1, 4)]],
    "corner": [[(3, 2)]],
    "count": [[(3, 0), (4, 0), (4, 1)]],
    "suppose": [[(6, 0)]],
    "guess": [[(0, 2)]],
}


def progress_in(storage):
    return Progress(Tab(storage).store)


def lose(tab, text, *cells):
    save = Save(tab.saves, given_session(read_board(text), tab.clock))
    for cell in cells:
        tab.move(save, OPEN, cell)
    tab.archive()
    return save


def mistakes_of(tab):
    return [(mistake.name, mistake.cell) for mistake in finish(recent_mistakes(tab.store))]


@pytest.mark.parametrize("idea", IDEAS)
def test_a_lesson_is_done_after_its_examples_and_three_drills(idea):
    progress = progress_in(Storage())
    lesson = LessonSeries(progress, idea, "a")
    for answers in TAUGHT[idea] + [None] * 3:
        assert progress.table("done") == {}
        task = finish(lesson.exercise()).task
        cells = [task.field.grid.cell(*place) for place in answers] if answers else task.missing()[:1]
        for cell in cells:
            assert not task.solved
            task.play(MARK if task.wants_flags else OPEN, cell)
        assert (task.solved, task.mistakes) == (True, 0)
        lesson.record(True, 1.0)
    assert (lesson.is_over(), progress.table("done")) == (True, {idea: 1})


def test_a_run_of_drills_tells_its_accuracy_and_time_and_keeps_the_best_streak():
    progress = progress_in(Storage())
    run = DrillSeries(progress, "1-2", "a")
    for right, seconds in ((True, 1), (True, 2), (False, 4.5)):
        run.record(right, seconds)
    assert run.status(3) == "Right at the first try: 2 of 3 (67%). Mean time: 2.5 s."
    run.record(True, 1)
    assert (run.is_over(), progress.table("streak")) == (False, {"1-2": 2})


def test_progress_of_two_tabs_and_of_an_import_adds_up():
    here, there = Storage(), Storage()
    first, second = progress_in(here), progress_in(here)
    first.raise_to("done", "mines", 1)
    second.raise_to("streak", "1-1", 9)
    progress_in(there).raise_to("streak", "1-1", 4)
    progress_in(there).raise_to("done", "count", 1)
    merged = merged_progress(*[json.loads(each.read("progress:lessons")) for each in (here, there)])
    assert merged == {"version": 1, "done": {"mines": 1, "count": 1}, "streak": {"1-1": 9}}


def test_damaged_progress_loses_only_what_is_damaged():
    stored = {"version": 1, "done": {"mines": 1, "safe": "yes"}, "streak": []}
    progress = progress_in(Storage({"progress:lessons": json.dumps(stored)}))
    progress.raise_to("streak", "safe", 2)
    assert (progress.table("done"), progress.table("streak")) == ({"mines": 1}, {"safe": 2})


def test_mistakes_become_tasks_until_they_are_put_right():
    tab = Tab(Storage())
    lose(tab, "*./11/00", 0)  # a 50/50 is no mistake
    lose(tab, "*..../.*F.*/12221/00000", 6)  # nor is a true one beside a safer cell
    lose(tab, "1./*./2./*./*.", 2)  # nor is the bot's choice
    lose(tab, "..*./*.F./14F./02F.", 4)
    lose(tab, "*..**..*/11122111/00000000", 3)
    lose(tab, "*..*./.*.*./11211/00000", 1, 0)
    mistakes = finish(recent_mistakes(tab.store))
    assert [(each.cell, each.idea) for each in mistakes] == [(0, "1-1"), (1, "1-1"), (3, "1-1"), (4, "guess")]
    assert most_missed(mistakes) == ("1-1", 3)
    progress = Progress(tab.store)
    series = MistakeSeries(progress, mistakes)
    assert series.status(0) == "Task 1 of 4. What you miss most, in 3 of 4 mistakes: The 1-1."
    for right in (True, True, True):
        series.record(right, 1)
    assert finish(series.exercise()).task.answers == {0, 1, 2, 3, 7, 11, 15}
    series.record(False, 1)
    assert MistakeSeries(progress, mistakes).length == 1


def test_a_guess_beside_an_unopened_start_is_not_set_as_a_task_that_it_would_solve():
    tab = Tab(Storage())
    lose(tab, "S...*/...../**.../*.*..", 9, 4)
    assert [row["outcome"] for row in tab.rows()] == ["lost"]
    assert mistakes_of(tab) == []


def test_after_an_undo_each_mistake_comes_once_and_keeps_its_name():
    tab = Tab(Storage())
    save = lose(tab, "*..*./.*.*./11211/00000", 1, 6)
    first = mistakes_of(tab)
    assert [cell for _name, cell in first] == [6, 1]
    save.session.undo()
    tab.move(save, OPEN, 8)
    tab.archive()
    second = mistakes_of(tab)
    assert (second[0][1], second[1:]) == (8, first)
    save.session.undo()
    for cell in (5, 7, 9, 2, 4):
        tab.move(save, OPEN, cell)
    tab.archive()
    assert [row["outcome"] for row in tab.rows()] == ["lost", "won"]
    assert [each for each in mistakes_of(tab) if each[1] in (8, 6, 1)] == second


def test_games_lost_again_are_kept_until_they_are_erased():
    storage = Storage()
    tab = Tab(storage)
    save = lose(tab, "*..*./.*.*./11211/00000", 1, 6)
    for _ in range(30):
        save.session.undo()
        tab.lose(save)
    assert (len(storage.under("retry:")), storage.under("game:")) == (30, [])
    finish(erase(tab.history))
    assert storage.under("retry:") == []


@pytest.mark.parametrize(("game", "cells"), [("xmas", [6]), ("classic", [])])
def test_only_the_latest_classic_games_are_searched_for_mistakes(game, cells):
    tab = Tab(Storage(name="a"))
    lose(tab, "*..*./.*.*./11211/00000", 6)
    finish(tab.results.merge([(result(number, game=game), "", "") for number in range(2 * MOST_GAMES)]))
    assert [cell for _name, cell in mistakes_of(tab)] == cells


def test_a_damaged_or_missing_replay_spoils_no_other_mistake():
    tab = Tab(Storage())
    for cell in (0, 3, 6):
        lose(tab, "*..*./.*.*./11211/00000", cell)
    for key, text in zip(finish(tab.store.scan_keys("replay:")), ("", "damaged")):
        tab.store.write(key, text)
    assert [cell for _name, cell in mistakes_of(tab)] == [6]


def test_the_address_of_a_lesson_leads_back_to_its_task():
    lesson = LessonSeries(Progress(None), "1-2", "a")
    for _ in range(2):
        lesson.record(True, 1)
    assert lesson.address() == {"learn": "1-2", "seed": "a", "task": "3"}
    again = LessonSeries(Progress(None), "1-2", "a", "3")
    assert repr(finish(again.exercise()).task.position) == repr(finish(lesson.exercise()).task.position)
    for no_task in ("0", "5", "safe", ""):
        assert LessonSeries(Progress(None), "1-2", "a", no_task).answers == []


def test_the_path_points_at_the_first_lesson_left_even_after_a_skip():
    progress = Progress(Tab(Storage()).store)
    assert next_stop(path_of(progress)).address == {"learn": "mines"}
    for idea in ("mines", "chord"):
        progress.raise_to(DONE, idea, 1)
    progress.raise_to(STREAK, "safe", 7)
    stops = path_of(progress)
    assert [stop.done for stop in stops[:4]] == [True, False, True, False]
    upcoming = next_stop(stops)
    assert (upcoming.address, upcoming.drills, upcoming.streak) == ({"learn": "safe"}, {"drill": "safe"}, 7)
    assert stop_after(stops, upcoming.address).address == {"learn": "chord"}


def test_the_path_ends_after_its_last_lesson():
    progress = Progress(Tab(Storage()).store)
    for idea in IDEAS:
        progress.raise_to(DONE, idea, 1)
    assert next_stop(path_of(progress)) is None
    assert stop_after(path_of(progress), {"learn": IDEAS[-1]}) is None
