import re

import pytest

from engine.core.board import laid_board
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.grid import Grid
from engine.core.record import MARK, OPEN, Record, Track
from engine.core.rules import CLASSIC
from engine.formats import losses, table
from engine.formats.boards.board_text import read_board
from engine.formats.document import Document
from tests.formats.games import played_game
from tests.formats.peer import our_figures, peer_figures
from tests.formats.samples import BOARD, BOARDS, PLAYER, REPLAYS, SCRIPT, avf, evf, rawvf, read, write
from tests.support.interpreters import ROOT, run_script
from tests.support.replays import careless_win, won_game

BOARD_FORMATS = [format for format in table.FORMATS.values() if table.BOARD in format.writes]


@pytest.mark.parametrize("format", BOARD_FORMATS, ids=lambda format: format.name)
@pytest.mark.parametrize("size", [(2, 1), (1, 7), (9, 9), (16, 16), (30, 16), (8, 30), (120, 5), (78, 255)])
def test_a_board_comes_back_the_same(format, size):
    grid = Grid(*size)
    board = laid_board(CLASSIC, grid, bytes(cell % 7 == 0 for cell in range(grid.size)))
    data, dropped = write(Document([Record(board)]), format.endings[0])
    document = read(data)
    back = document.records[0].board
    assert (document.format_name, back.grid.width, back.layout, dropped) == (format.name, grid.width, board.layout, [])


def test_boards_are_written_as_other_programs_write_them():
    assert write(read(BOARD), ".hex")[0] == BOARDS["hex.mbf"]
    assert write(read(BOARD), ".pttacg")[0] == BOARDS["pttacg.txt"]
    assert write(read("F.*/121/000"), ".mine")[0] == b"3x3x2\nFH?\n121\n000\n"


@pytest.mark.parametrize("ending", [".rawvf", ".evf"])
@pytest.mark.parametrize("name", REPLAYS)
def test_an_imported_replay_keeps_its_moves_track_and_player(name, ending):
    source = read(REPLAYS[name])
    back = read(write(source, ending)[0])
    before, after = source.records[0], back.records[0]
    assert (after.moves, back.player) == (before.moves, PLAYER)
    assert [event[:2] for event in after.track.events] == [event[:2] for event in before.track.events]


@pytest.mark.parametrize("ending", [".rawvf", ".evf"])
@pytest.mark.parametrize("question_marks", [False, True])
def test_games_played_here_keep_their_figures(ending, question_marks):
    for seed in range(25):
        game = played_game(seed, question_marks)
        data, dropped = write(Document([game.record]), ending)
        back = Game(read(data).records[0])
        assert (our_figures(back), back.outcome) == (our_figures(game), game.outcome), seed
        if ending == ".rawvf":
            assert (back.record.moves, dropped) == (game.record.moves, [])


def test_ms_toollib_agrees_with_the_evf_of_games_played_here(tmp_path):
    games = [played_game(seed, question_marks=seed % 2) for seed in range(40)]
    assert {game.outcome for game in games} == {"won", "lost", ""}
    files = [write(Document([game.record]), ".evf")[0] for game in games]
    assert peer_figures(files, tmp_path) == [our_figures(game) for game in games]


def test_left_click_chords_become_plain_chords_along_the_same_path():
    script = [*SCRIPT[:5], (700, "rr", 1, 1), *SCRIPT[5:7]]
    source = read(rawvf(script, "SuperClick: On\n"))
    data, dropped = write(source, ".rawvf")
    assert read(data).records[0].moves == source.records[0].moves
    assert b"0.200 mv 1 2 (3 20)\n" in data
    assert b"0.900 mr 2 2 (19 20)\n" in data
    assert "buttons" in dropped[0]


def test_given_flags_and_assistance_are_kept_in_a_replay():
    record = Record(read_board("F../.../..*"), [(0, OPEN, 4)], assisted=True)
    for ending in (".evf", ".rawvf"):
        back = read(write(Document([record]), ending)[0]).records[0]
        assert (back.moves, back.assisted) == ([(0, MARK, 0), (0, OPEN, 4)], True)


@pytest.mark.parametrize(("deal", "mode"), [("", 0), ("random", 0), ("no-guess", 5), ("strict", 7), ("forgiving", 8)])
def test_evf_has_the_mode_of_the_deal_and_is_not_marked_as_converted(deal, mode):
    record = careless_win()
    data, dropped = write(Document([record], deal=deal), ".evf")
    assert (int.from_bytes(data[8:10]), data[1] & 0x08, dropped) == (mode, 0, [])
    assert read(data).records[0].moves == record.moves


def test_a_converted_evf_says_so_and_keeps_the_mode_the_date_and_the_country():
    start_us = 1_700_000_000_123_456
    source = evf(4, mode=5).replace(b"XX" + bytes(8), b"CN" + start_us.to_bytes(8))
    data = write(read(source), ".evf")[0]
    origin = read(data).origin
    assert (data[1] & 0x08, origin.mode, origin.country, origin.start_us) == (0x08, 5, "CN", start_us)
    assert b"Sample\0Surefoot\0utf-8\0" in data
    origin = read(write(read(source), ".rawvf")[0]).origin
    assert (origin.country, origin.start_us) == ("CN", start_us)


@pytest.mark.parametrize(("old", "mode"), [(9, 7), (10, 8)])
def test_our_earlier_evf_opens_and_is_converted_to_the_right_mode_while_another_programs_keeps_its_own(old, mode):
    data = write(Document([careless_win()]), ".evf")[0]
    earlier = read(data[:8] + old.to_bytes(2) + data[10:])
    assert earlier.records[0].moves == careless_win().moves
    assert read(write(earlier, ".evf")[0]).origin.mode == mode
    assert read(write(read(evf(4, mode=old)), ".evf")[0]).origin.mode == old


def test_a_lost_strict_game_comes_back_and_an_assisted_one_says_that_it_drops_its_mode():
    record = Record(read_board(BOARD), [(0, OPEN, 15), (900, OPEN, 0)])
    assert Game(read(write(Document([record], deal="strict"), ".evf")[0]).records[0]).outcome == "lost"
    record.assisted = True
    assert write(Document([record], deal="strict"), ".evf")[1] == [losses.MODE]


@pytest.mark.parametrize("version", [3, 4])
def test_a_competition_id_is_kept_in_evf_and_said_to_be_dropped_elsewhere(version):
    name = PLAYER.encode() + b"\0"
    source = read(evf(version).replace(name, name + b"G1234"))
    data, dropped = write(source, ".evf")
    assert (read(data).origin.competition, losses.COMPETITION in dropped) == ("G1234", False)
    assert all(losses.COMPETITION in write(source, ending)[1] for ending in (".rawvf", ".link", ".txt"))


def test_a_file_of_our_own_keeps_its_date_and_country():
    source = read(rawvf(header="Program: Surefoot\nCountry: PL\nTimestamp: 1700000000123456\n"))
    origin = read(write(source, ".evf")[0]).origin
    assert (origin.country, origin.start_us) == ("PL", 1_700_000_000_123_456)


def test_a_track_of_a_game_played_here_goes_into_evf_and_not_into_a_link():
    record = Record(read_board(BOARD), [(0, OPEN, 15), (900, OPEN, 1)], track=Track(16, [(400, "mv", 30, 40)]))
    data, dropped = write(Document([record]), ".evf")
    assert ((400, "mv", 30, 40) in list(read(data).records[0].track.events), dropped) == (True, [])
    assert write(Document([record]), ".link") == (
        write(Document([Record(record.board, record.moves)]), ".link")[0],
        [losses.TRACK],
    )


@pytest.mark.parametrize("ending", [".evf", ".rawvf", ".link"])
def test_a_long_replay_is_written_in_slices(ending):
    document = Document([won_game(9, 9, 10, 5000)])
    assert len(list(table.write(document, table.for_ending(ending)))) > 40


def test_every_loss_has_words_in_the_save_dialog():
    named = {name for name in vars(losses) if name.isupper() and isinstance(getattr(losses, name), str)}
    worded = set(re.findall(r"losses\.(\w+): _", (ROOT / "engine/web/files/save_as.py").read_text()))
    assert named - worded == {"XMAS_ITEMS", "UNKNOWN_MINES", "NO_TOTAL"}  # these are refused, not dropped


def test_a_name_cannot_add_a_line_or_end_a_string():
    document = Document(read(rawvf()).records, player="a\nLives: 3\0b")
    assert [read(write(document, ending)[0]).player for ending in (".rawvf", ".evf")] == ["a Lives: 3 b"] * 2


@pytest.mark.parametrize(
    ("source", "ending", "words"),
    [
        (rawvf(), ".mbf", ["moves", "track", "name"]),
        (rawvf(), ".link", ["track", "name"]),
        ("S.*/X2F/...", ".pttacg", ["start", "open cells", "flags"]),
        ("S.*/X2F/...", ".mine", ["start", "flags on empty cells"]),
        (avf(), ".mine", ["moves", "track", "name", "date", "program", "details"]),
        (evf(4, mode=5), ".rawvf", ["details", "fine detail", "mode"]),
        (rawvf(header="Mode: Lucky\nSkin: 3.1\n"), ".rawvf", ["mode", "details"]),
        (rawvf(header="Mode: Density\n"), ".link", ["track", "name", "mode"]),
        (rawvf(header="Mode: Density\n"), ".rawvf", []),
        ("https://example.org/#board=*.*/121/000&task=safe", ".link", ["task"]),
        (rawvf(header="Country: Poland\nTimestamp: 2021-10-16T16:06:24\n"), ".evf", ["outside", "date", "country"]),
        ("S.*/X2F/...", ".txt", []),
        ("*./..\n.*/..", ".mbf", ["first board"]),
        ("3x2x1\n1HH\n11H", ".mine", []),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_conversion_says_what_it_drops(source, ending, words):
    dropped = write(read(source), ending)[1]
    assert len(dropped) == len(words)
    assert all(loss in sentence for loss, sentence in zip(words, dropped))


@pytest.mark.parametrize(
    ("document", "ending", "cause"),
    [
        (read("3x2x1\n1HH\n11H"), ".txt", "unknown"),
        (read("P*/.."), ".mbf", "Xmas"),
        (read(BOARD), ".evf", "no moves"),
        (read(rawvf()), ".avf", "cannot write"),
        (read(BOARD), ".png", "names no format"),
        (Document([Record(read_board("*.*/121/000"), [(0, OPEN, 1)])]), ".rawvf", "open cells"),
    ],
)
def test_a_conversion_that_cannot_be_made_is_refused(document, ending, cause):
    with pytest.raises(InputError, match=cause):
        write(document, ending)


def test_micropython_writes_the_same_bytes():
    script = f"""
        import json
        from engine.core.work import finish
        from engine.formats import losses, table
        document = finish(table.read({REPLAYS["game4.evf"]!r}, ""))
        written = [finish(table.write(document, table.for_ending(ending))) for ending in table.writable_endings()]
        print(json.dumps([[list(data), dropped] for data, dropped in written]))
    """
    assert run_script("micropython", script) == run_script("cpython", script)


def test_board_text_that_could_not_be_read_back_is_not_written():
    only_a_wrong_flag = Document([Record(read_board("..X/..."))])
    with pytest.raises(InputError, match="flags and no mine"):
        write(only_a_wrong_flag, ".txt")
