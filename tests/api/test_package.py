import copy
import itertools
import random
import subprocess
import sys

import pytest

import engine as surefoot
from engine import Error, Game, Position, TooHard, evaluate
from engine.cli.main import run
from engine.formats.links.link import write_link
from engine.site.checkout import PROJECT
from tests.support.replays import careless_win, forced_loss


def careful(position):
    return position.safe_cells() or position.covered[0]


def play_by_logic(game):
    """Until the game ends, or needs a guess."""
    while game.state == "playing" and (safe := game.position.safe_cells()):
        for cell in safe:
            game.open(*cell)


def test_a_seed_gives_the_board_that_the_command_line_deals(capsys):
    run(["generate", "--level", "intermediate", "--logic", "medium", "--seed", "a"])
    text = capsys.readouterr().out.strip()
    given, dealt = Game(board=text), Game(level="intermediate", logic="medium", seed="a")
    for game in (given, dealt):
        game.open(8, 8)
        play_by_logic(game)
    assert (dealt.state, repr(dealt)) == ("won", repr(given))


def test_a_position_is_a_snapshot_and_undo_takes_back_a_loss():
    game = Game(board="*.*/.../...")
    game.open(2, 0)
    before = game.position
    game.flag(0, 2)
    game.open(0, 0)
    assert game.state == "lost"
    game.open(0, 1)  # after the end, a move changes nothing
    game.undo()
    assert (game.state, repr(game), repr(before)) == ("playing", "??F\n121\n000", "???\n121\n000")
    game.undo()
    assert game.position == before == Position("???/121/000", mines=2)


@pytest.mark.parametrize("deal", ["forgiving", "strict"])
def test_a_forced_guess_is_safe_in_a_fair_deal(deal):
    guesses = 0
    for seed in range(5):
        game = Game(width=8, height=8, mines=16, deal=deal, seed=seed)
        game.open(4, 4)
        play_by_logic(game)
        while game.state == "playing":
            odds = game.position.odds()
            game.open(*max((cell for cell in odds if odds[cell] < 1), key=odds.get))
            guesses += 1
            play_by_logic(game)
        assert game.state == "won"
    assert guesses > 5


@pytest.mark.parametrize("cell", [(9, 0), (0, 9), (-1, 0), (0, -2), (1.0, 2), ("1", 2), (None, None)])
def test_a_bad_cell_is_named_and_changes_nothing(cell):
    game = Game(seed="a")
    position = game.position
    for call in (game.open, game.flag, game.chord, position.neighbours, position.why, lambda *at: position[at]):
        with pytest.raises(Error) as raised:
            call(*cell)
        assert repr(cell) in str(raised.value)
    assert (game.state, game.position) == ("ready", position)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Game(levle="expert"), "levle is not a keyword"),
        (lambda: Game(level="easy"), 'level "easy"'),
        (lambda: Game(width=2.5), "width has to be"),
        (lambda: Game(logic="hard", deal="random"), "logic"),
        (lambda: Game(daily="yesterday"), "not a date"),
        (lambda: Game(board="*.*/121/000", deal="strict"), "deal 'strict' conflicts with board"),
        (lambda: Game(board="*.*/121/000", level="expert"), "level 'expert' conflicts"),
        (lambda: Game(board="*.*/121/000", mines=3), "mines '3' conflicts"),
        (lambda: Game(board="*.*/121/000", daily="2026-12-25"), "daily .* conflicts with board"),
        (lambda: Game(board="P.*/...", game="classic"), "game 'classic' conflicts"),
        (lambda: Game(daily="2026-12-21", seed="a"), "seed 'a' conflicts with daily"),
        (lambda: evaluate(lambda position: itertools.cycle(position.covered), seed="a"), "does not end"),
        (lambda: Position(b"???"), "is text"),
        (lambda: Position("???/121/000"), "how many mines"),
        (lambda: Position("???/121/000", mines="2"), "whole number"),
        (lambda: Position("???/121/000", mines=2).why(1, 1), r"\(1, 1\) is open"),
        (lambda: Game(game="xmas").position.odds(), "classic"),
        (lambda: surefoot.read("no such file"), "no such file: No such file"),
        (lambda: evaluate("bot"), "is a function"),
        (lambda: evaluate(careful, games=0), "games"),
        (lambda: evaluate(lambda position: None, seed="a"), "returned None"),
        (lambda: evaluate(lambda position: [], seed="a"), "nothing new"),
        (lambda: evaluate(lambda position: (3, 3), seed="a"), "nothing new"),
        (lambda: evaluate(lambda position: (-1, 0), seed="a"), "off the board"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        call()
    assert raised.type is Error


@pytest.mark.parametrize("question", ["safe_cells", "mine_cells", "odds", "hint"])
def test_no_question_is_answered_about_an_impossible_position(question):
    with pytest.raises(Error):
        getattr(Position("3x3x1/HHH/121/000"), question)()


def test_keywords_that_are_true_of_a_given_board_are_taken():
    assert Game(board="*.*/121/000", game="classic", width=3, height=3, mines=2).position.mines == 2


@pytest.mark.parametrize("copy_of", [copy.copy, copy.deepcopy])
@pytest.mark.parametrize("deal", ["no-guess", "strict"])
def test_a_copy_is_the_same_game_and_plays_on_by_itself(copy_of, deal):
    game, untouched = (Game(level="intermediate", deal=deal, seed="a") for _ in range(2))
    copy_of(game).open(0, 0)
    assert game.state == "ready"
    for each in (game, untouched):
        each.open(8, 8)
    guesses = [cell for cell, chance in game.position.odds().items() if 0 < chance < 1][:5]
    for cell in guesses:
        twin = copy_of(game)
        twin.open(*cell)
        assert twin.position != game.position or twin.state == "lost"
        assert deal != "strict" or twin.state == "lost"
    twin = copy_of(game)
    for each in (game, untouched, twin):
        play_by_logic(each)
    assert (len(guesses), repr(game), repr(twin)) == (5, repr(untouched), repr(untouched))


def test_a_bot_may_be_a_generator_and_its_stop_iteration_reaches_the_caller():
    def lazy(position):
        yield from position.safe_cells() or position.covered[:1]

    assert evaluate(lazy, games=5, seed="a") == evaluate(careful, games=5, seed="a")
    with pytest.raises(StopIteration):
        evaluate(lambda position: next(iter([])), seed="a")


def test_a_deal_past_its_budget_leaves_the_game_as_it_was():
    game = Game(width=2, height=2, mines=1)
    with pytest.raises(TooHard):
        game.open(0, 0)
    assert (game.state, repr(game)) == ("ready", "??\n??")


def test_the_solvers_answers_agree():
    game = Game(level="intermediate", logic="evil", seed="b")
    game.open(8, 8)
    while game.state == "playing":
        position = game.position
        odds, proof = position.odds(), position.hint()
        assert list(odds) == position.covered
        assert position.safe_cells() == [cell for cell in odds if odds[cell] == 0]
        assert position.mine_cells() == [cell for cell in odds if odds[cell] == 1]
        assert (proof.verdict, odds[proof.cell]) == ("safe", 0)
        assert proof.cell in proof.steps[-1]["safe"]
        for cell in position.safe_cells():
            game.open(*cell)
    assert game.position.hint().cell is None
    assert "Its risk is 50%" in str(Position("??/11", mines=1).why(0, 0))


def test_a_file_gives_games_at_their_end_and_positions(tmp_path):
    path = tmp_path / "file.txt"
    for record, state in ((careless_win(), "won"), (forced_loss(), "lost")):
        path.write_text(write_link(record))
        assert [game.state for game in surefoot.read(path)] == [state]
    path.write_text("???\n121\n000\n")
    assert surefoot.read(path, mines=2) == [Position("???/121/000", mines=2)]


def test_a_random_bot_scores_the_same_each_time_and_the_callers_dice_are_left_alone():
    def bot(position):
        return position.safe_cells() or random.choice(position.covered)

    state = random.getstate()
    first = evaluate(bot, width=5, height=5, mines=7, games=60, seed=1)
    assert random.getstate() == state
    random.random()
    assert first == evaluate(bot, width=5, height=5, mines=7, games=60, seed=1)
    assert 0 < first.wins < first.games == 60
    assert str(surefoot.Score(1, 0)).endswith("0.0% to 79.3%)")


def test_neither_the_first_move_nor_a_command_loads_the_package(sources):
    assert [path for path in sources.first if path.startswith(("engine/api/", "engine/__init__"))] == []
    script = "import sys, engine.cli.generate; print('engine.api' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT, text=True) == "False\n"
