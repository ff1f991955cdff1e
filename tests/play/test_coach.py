import json
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

from engine.core.board import FLAGGED
from engine.core.record import MARK, OPEN, Record
from engine.core.seeded_random import SeededRandom
from engine.core.work import finish
from engine.play.coach import words
from engine.play.coach.advice import Advice, advise, last_games
from engine.play.coach.habits import Figure
from engine.play.coach.moments import MomentSeries, slowest_moments
from engine.play.coach.training import BETTER, KEY, TOO_SOON, UNCLEAR, WORSE, Change, Training, Trainings, new_advice
from engine.play.coach.waste_marks import WasteMarks
from engine.play.learn.progress import Progress
from engine.play.statistics.measure_table import PACE_COLUMNS
from tests.support.device import Storage, Tab
from tests.support.interpreters import run_script
from tests.support.made_up_players import entry, route, timed
from tests.support.stage import Page, Played

LEVEL = "expert"
WEAKNESSES = {
    "wasted": {"wasted": 250},
    "jump": {"jump": 2000},
    "number": {"number": 450, "pair": 800, "jump": 1100, "guess": 700},
    "guess": {"guess": 4000},
    "1-1": {"1-1": 4000},
    "1-2-1": {"1-2-1": 6000},
}


@cache
def routes(wastes):
    return [route(f"coach {number}", wastes=wastes) for number in range(20)]


@cache
def entries(weakness="", first=0):
    chance, played = SeededRandom(str(first)), routes(25 if weakness == "wasted" else 3)
    return [entry(first + at, timed(one, chance, WEAKNESSES.get(weakness))) for at, one in enumerate(played)]


def games(weakness="", first=0):
    return [dict(one[0]) for one in entries(weakness, first)]


def tab_of(stored):
    tab = Tab(Storage())
    finish(tab.results.merge([(dict(result), link, track) for result, link, track in stored]))
    return tab


def last(tab, level=LEVEL):
    return finish(last_games(tab.results, tab.summary(), level))


@pytest.mark.parametrize("weakness", WEAKNESSES)
def test_a_known_weakness_is_found(weakness):
    advice = advise(last(tab_of(entries(weakness)))[0])
    assert advice.habit == weakness
    assert "{" not in words.headline(advice) + words.evidence(advice) + words.training_label(advice)


def test_a_player_with_no_weakness_gets_no_advice():
    assert advise(games()) is None
    assert words.no_advice(20).startswith("No habit stands out")


@pytest.mark.parametrize("weakness", ["jump", "guess", "1-1", "wasted"])
def test_the_worth_is_most_of_what_the_weakness_costs_and_no_more(weakness):
    cost_ms = (sum(game["time_ms"] for game in games(weakness)) - sum(game["time_ms"] for game in games())) / 20
    assert 0.6 * cost_ms < advise(games(weakness)).worth_ms < 1.05 * cost_ms


def test_a_lost_game_counts_as_its_share_of_a_whole_one():
    halves = games("jump")
    for game in halves:
        game.update({name: game[name] / 2 for name in PACE_COLUMNS + ["time_ms", "solved_bbbv"]})
    assert advise(halves).worth_ms == pytest.approx(advise(games("jump")).worth_ms)


def test_one_long_pause_is_no_habit():
    played = games()
    for name in ("jump_ms", "guess_ms", "time_ms"):
        played[3][name] += 60_000
    assert advise(played) is None


def test_only_the_last_unassisted_games_at_the_level_count():
    def changed(first, **facts):
        return [(dict(result, id=f"0{first + at:08}", **facts), "", "") for at, (result, *_) in enumerate(slow)]

    slow = entries("jump")
    others = changed(100, assisted=1) + changed(200, level="intermediate") + changed(300, auto_flagged=1)
    tab = tab_of(slow + entries("guess", 20) + others)
    assert [game["id"] for game in last(tab)[0]] == [game["id"] for game in reversed(games("guess", 20))]
    assert advise(last(tab, "intermediate")[0]).habit == "jump"
    assert last(tab, "beginner") == ([], False)


def test_too_few_games_say_how_many_more():
    unpaced = entry(50, timed(routes(3)[0], SeededRandom("a")), paced=False)
    found, is_due = last(tab_of(entries("jump")[:17] + [unpaced]))
    assert (advise(found), is_due) == (None, True)
    assert words.no_advice(len(found)).startswith("Advice needs 3 more games")


def change(before, habit, since):
    advice = Advice(habit, games(before))
    return Change(Training(habit, games(before)[-1]["id"], Figure(advice.figure, advice.error)), since)


@pytest.mark.parametrize("weakness", WEAKNESSES)
def test_a_cure_is_seen_and_noise_is_not(weakness):
    assert change(weakness, weakness, games("", 20)).verdict == BETTER
    assert change(weakness, weakness, games(weakness, 20)).verdict == UNCLEAR
    assert change("", weakness, games(weakness, 20)).verdict == WORSE


def test_games_from_before_the_training_tell_nothing():
    found = change("jump", "jump", games("jump")[4:] + games("", 20)[:4])
    assert (found.verdict, found.needed) == (TOO_SOON, 6)
    assert "at least 6 more games" in words.change_words(found)


def test_a_training_keeps_its_beginning_and_the_card_stops_offering_it():
    tab, advice = tab_of(entries("jump")), advise(games("jump"))
    trainings, result = Trainings(tab.store), games("jump")[-1]
    assert finish(new_advice(tab.results, tab.summary(), result)).habit == "jump"
    assert finish(new_advice(tab.results, tab.summary(), dict(result, assisted=1))) is None
    trainings.take_up(LEVEL, advice, "1")
    trainings.take_up("beginner", advice, "2")
    trainings.take_up(LEVEL, advice, "3")
    assert (trainings.at(LEVEL).began, trainings.at("beginner").began, trainings.latest_level()) == ("1", "2", LEVEL)
    assert finish(new_advice(tab.results, tab.summary(), result)) is None
    elsewhere = Tab(Storage())
    elsewhere.take(tab.export())
    assert Trainings(elsewhere.store).at(LEVEL).before.value == advice.figure


def test_a_training_of_version_1_opens():
    stored = json.loads((Path(__file__).parent / "fixtures/coach-1.json").read_text())
    trainings = Trainings(Tab(Storage(stored)).store)
    found = trainings.at(trainings.latest_level())
    assert (found.habit, found.began, found.before.value, found.before.error) == ("jump", "0mjq8x2k0", 1980.5, 84.25)


@pytest.mark.parametrize("damage", [{"habit": "x"}, {"habit": []}, {"began": 3}, {"figure": "1"}, {"error": -1}])
def test_a_damaged_training_is_not_read(damage):
    fields = dict({"habit": "jump", "began": "1", "figure": 1, "error": 1}, **damage)
    store = Tab(Storage({KEY: json.dumps({"version": 1, "levels": {LEVEL: fields}})})).store
    assert Trainings(store).at(LEVEL) is None


@pytest.mark.parametrize("weakness", ["jump", "number"])
def test_the_slowest_moments_are_tasks_that_can_be_answered(weakness):
    tab = tab_of(entries(weakness))
    assert finish(slowest_moments(tab.history)) == []
    advice = advise(games(weakness))
    Trainings(tab.store).take_up(LEVEL, advice, "1")
    moments = finish(slowest_moments(tab.history))
    assert len(moments) == 10 and sum(moment.time_ms for moment in moments) / 10 > advice.figure
    series = MomentSeries(Progress(None), moments)
    while not series.is_over():
        task = finish(series.exercise()).task
        task.play(MARK if task.wants_flags else OPEN, min(task.missing()))
        series.record(task.solved, 0.8)
    assert all(right for right, _seconds in series.answers)
    assert series.status(9).endswith("This time: 0.8 s.")


def test_micropython_gives_the_same_advice_and_verdict():
    script = f"""
        import json
        from engine.play.coach import advice, habits, training, words
        before, since = json.loads({json.dumps([games("1-1"), games("", 20)])!r})
        found = advice.advise(before)
        begun = training.Training(found.habit, before[-1]["id"], habits.Figure(found.figure, found.error))
        verdict = words.change_words(training.Change(begun, since))
        print(json.dumps([words.headline(found), words.evidence(found), verdict]))
    """
    assert run_script("micropython", script) == run_script("cpython", script)


def test_the_marks_are_on_the_clicks_that_the_pace_calls_wasted():
    (record, pace), page, said = routes(25)[0], Page(), []
    marks = WasteMarks(page.stage, SimpleNamespace(say=lambda text, *_: said.append(text)))
    scene = Played(page.stage, Record(record.board))
    page.stage.show(scene)
    marks.start()
    for _time, action, cell in record.moves[:-1]:
        page.stage.act(action, cell)
    wasted = {move[2] for move, kind in zip(record.moves, pace.kinds) if kind == "wasted"}
    assert page.cells_with("wasted-click") == sorted(wasted)
    assert said[-1] == f"Wasted clicks: {pace.moves['wasted']}" and not scene.field.record.assisted
    page.stage.act(MARK, scene.field.cover.index(FLAGGED))  # taking a flag off is wasted too
    assert said[-1] == f"Wasted clicks: {pace.moves['wasted'] + 1}"
    marks.stop()
    page.stage.act(OPEN, record.moves[0][2])
    assert page.cells_with("wasted-click") == []
