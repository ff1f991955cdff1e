"""The committed pack of puzzles."""

import gzip

import pytest

from engine.core.work import finish
from engine.play.puzzles import pack
from engine.site.pack_table import EACH, TABLE, lines_of
from engine.solver.proofs.proof import SAFE, all_steps
from engine.solver.proofs.prove import hint
from tests.support.interpreters import run_script
from tests.support.puzzle_checker import measure, turns


def puzzles(size):
    return [pack.puzzle(size, index) for index in range(pack.count(size))]


@pytest.mark.parametrize("size", pack.SIZES)
def test_every_puzzle_has_its_size_few_answers_and_a_short_proof(size):
    for position in puzzles(size):
        line = pack.puzzle_line(position)
        found, safe = measure(line)
        assert (found, len(safe) <= 2, "0" in line) == (size, True, False), line
        assert max(position.grid.width, position.grid.height) <= 9
        proof = finish(hint(position))
        assert (proof.verdict, position.grid.place(proof.cell) in safe) == (SAFE, True), line
        assert len(all_steps(proof.steps)) <= size + 3, line


@pytest.mark.parametrize("size", pack.SIZES)
def test_puzzles_differ_by_more_than_a_turn_and_are_found_by_id(size):
    assert len({min(turns(pack.puzzle_line(position))) for position in puzzles(size)}) == pack.count(size) >= 150
    assert [pack.find(size, pack.puzzle_id(size, index)) for index in range(EACH)] == list(range(EACH))
    assert pack.find(size, "unknown") is None


def test_the_eight_turns():
    position = pack.puzzle(9, 0)
    lines = [pack.puzzle_line(pack.turned(position, turn)) for turn in range(pack.TURNS)]
    assert lines[0] == pack.puzzle_line(position)
    assert sorted(lines) == sorted(turns(lines[0]))


def test_the_pack_is_small_and_is_what_the_dealer_writes():
    assert len(gzip.compress(TABLE.read_bytes())) < 60_000
    assert "\n\n" + "\n".join(lines_of(4, 5)) in TABLE.read_text()


def test_micropython_reads_the_same_puzzles():
    script = """
        import json
        from engine.play.puzzles import pack
        print(json.dumps([
            [pack.count(size), pack.find(size, pack.puzzle_id(size, size)), pack.puzzle_id(size, size),
             pack.puzzle_line(pack.puzzle(size, size))] for size in pack.SIZES]))
    """
    assert run_script("micropython", script) == run_script("cpython", script)
